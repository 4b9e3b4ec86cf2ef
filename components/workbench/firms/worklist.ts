import type { Failure, Run } from '../../../lib/model/run';
import type { TalliedInvestor } from '../../../lib/storage/investors';
import { samePage } from '../../../lib/text/addresses';
import { countOf } from '../../../lib/text/counts';
import { type Advice, controlRun, runAdvice } from '../../shared/run-advice';
import { goTo } from '../route';
import { refreshFirms } from './firm-actions';

const DUE_AFTER = 30 * 24 * 3_600_000;

/** A firm with how its collections went. */
export interface WorkItem extends TalliedInvestor {
  run?: Run;
  /** The latest run that reached the listing, and the one before it. */
  listing?: Run;
  listingBefore?: Run;
  toReview: number;
}

export interface NextStep {
  text: string;
  action?: Advice['actions'][number];
}

/** `runs` come newest first. */
export function worklist(firms: TalliedInvestor[], runs: Run[], reviews: ReadonlyMap<string, number>): WorkItem[] {
  const runsByFirm = Map.groupBy(runs, (run) => run.investorId);
  return firms.map((firm) => {
    const own = runsByFirm.get(firm.id) ?? [];
    const [listing, listingBefore] = own.filter((run) => run.portfolioUrl && run.found > 0);
    return {
      ...firm,
      run: own.find(({ trigger }) => trigger !== 'company-page') ?? own[0],
      listing,
      listingBefore,
      toReview: reviews.get(firm.id) ?? 0,
    };
  });
}

/** Asking again for an address that answers 404 gives the same answer. */
const isStartGone = (run: Run, { kind, url }: Failure) => kind === 'gone' && samePage(url, run.url);

/** The one thing most worth doing about a firm. */
export function nextStep(item: WorkItem, editAddress: () => void): NextStep {
  const { id, run, heldDrop, toReview } = item;
  const step = (text: string, label: string, perform: () => unknown) => ({
    text,
    action: { label, perform: async () => perform() },
  });
  const refresh = () => refreshFirms([item]);
  if (!run) return step('Not collected here yet.', 'Collect', refresh);
  if (run.state === 'running') {
    return step(`${run.progress.done} of ${countOf(run.progress.done + run.progress.queued, 'page')}`, 'Pause', () =>
      controlRun(run, 'pause'),
    );
  }
  const missing = run.state === 'ended' && run.found === 0 && run.failures.find((failure) => isStartGone(run, failure));
  if (missing) {
    return samePage(item.portfolioUrl, run.url)
      ? step(missing.cause, 'Edit address', editAddress)
      : step('Not collected at this address yet.', 'Collect', refresh);
  }
  const [advice] = runAdvice(run);
  const remedy = advice?.actions[0] && { text: advice.text, action: advice.actions[0] };
  if (remedy && run.outcome !== 'complete') return remedy;
  if (heldDrop) {
    const text = `${heldDrop.recordIds.length} of ${heldDrop.listed} are no longer listed.`;
    return step(text, 'Check the drop', () => goTo({ screen: 'changes', investor: id }));
  }
  if (run.outcome !== 'complete') {
    const text = advice?.text ?? run.cause ?? 'The run did not finish.';
    return run.notices.some(({ kind }) => kind === 'no-portfolio')
      ? step(text, 'Edit address', editAddress)
      : step(text, 'Refresh', refresh);
  }
  if (toReview > 0)
    return step(`${countOf(toReview, 'question')} to answer.`, 'Review', () =>
      goTo({ screen: 'review', investor: id }),
    );
  if (remedy) return remedy;
  return Date.now() - run.startedAt > DUE_AFTER
    ? step('Collected over a month ago.', 'Refresh', refresh)
    : { text: 'Up to date.' };
}
