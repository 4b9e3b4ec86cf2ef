import type { Run } from '../../model/run';
import type { Step } from '../../model/step';
import { isCompanyStep } from '../queue/queue';

/** Steadies the first estimates: a run counts as having already done these pages at the full rate. */
const PRIOR = { pages: 5, milliseconds: 1100 };

const ACTIVITIES = {
  reveal: 'revealing',
  embed: 'listing',
  search: 'finding',
  sitemap: 'finding',
  listing: 'listing',
  'second-look': 'listing',
  company: 'companies',
  'company-site': 'company-sites',
} as const satisfies Record<Step['kind'], Run['progress']['activity']>;

/** How many pages have been fetched since when. */
export interface Pace {
  since: number;
  pages: number;
}

export function progressOf(steps: Step[], pace: Pace | undefined): Run['progress'] {
  const read = steps.filter(({ status }) => status === 'done');
  const queued = steps.filter(({ status }) => status === 'queued' || status === 'held');
  const current = queued.find((step) => !isCompanyStep(step)) ?? queued[0];
  const perPage = pace && (performance.now() - pace.since + PRIOR.milliseconds) / (pace.pages + PRIOR.pages);
  return {
    done: read.length + steps.filter(({ status }) => status === 'failed').length,
    queued: queued.length,
    read: read.length,
    cached: read.filter(({ cached }) => cached).length,
    activity: pace && current && (current.render ? 'rendering' : ACTIVITIES[current.kind]),
    // Until company pages are queued, nothing tells how many there will be.
    secondsLeft: perPage && queued.some(isCompanyStep) ? Math.ceil((queued.length * perPage) / 1000) : undefined,
  };
}
