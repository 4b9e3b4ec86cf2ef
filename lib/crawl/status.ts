import { kindOfBlock } from '../discovery/block-cause';
import type { Reading } from '../model/reading';
import { Setback } from './setback';

/** `Retry-After` is a number of seconds or a date. */
function retryAfter(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

/** What an HTTP status means for the crawl. Undefined for a page that can be read. */
export function setbackOf(status: number, headers?: Headers): Setback | undefined {
  if (headers?.get('cf-mitigated') === 'challenge') return new Setback('refused', 'The site asks for a bot check.');
  if (status < 300) return undefined;
  if (status === 404 || status === 410) return new Setback('gone', `The page does not exist (HTTP ${status}).`);
  if ([401, 403, 451].includes(status)) return new Setback('refused', `The site refused access (HTTP ${status}).`);
  if (status === 429 || status === 503) {
    const cause = status === 429 ? 'The site asks for fewer requests' : 'The site is unavailable';
    return new Setback('busy', `${cause} (HTTP ${status}).`, retryAfter(headers?.get('retry-after')) ?? 0);
  }
  if (status >= 500 || status === 408) return new Setback('busy', `The site had an error (HTTP ${status}).`);
  return new Setback('unreadable', `The site answered with HTTP ${status}.`);
}

/** The same for a block or error page that came under status 200. */
export function setbackOfBlock({ cause = 'The site showed a block page.' }: Reading): Setback {
  return new Setback(kindOfBlock(cause), cause);
}
