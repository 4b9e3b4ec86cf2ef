import { kindOfBlock } from '../../discovery/classify/block-page';
import type { Reading } from '../../model/reading';
import type { AccessNeed, Failure } from '../../model/run';
import { messageOf, parseRetryAfter } from '../../text/parse';

/** A page could not be had. The message is a sentence for the user. */
export class FetchError extends Error {
  override name = 'FetchError';

  /** `retryAfter` is the wait, in milliseconds, that the server asked for. */
  constructor(
    readonly kind: Failure['kind'],
    message: string,
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** A page cannot be had without host access that the user has not given. */
export class AccessMissing extends Error {
  override name = 'AccessMissing';

  constructor(readonly need: AccessNeed) {
    super(need.reason);
  }
}

/** A write failed. What was stored before is whole, and nothing more can be stored until the cause is gone. */
export class StorageFault extends Error {
  override name = 'StorageFault';
  readonly quota: boolean;

  constructor(cause: unknown) {
    const quota = /quota/i.test(String(cause));
    super(quota ? 'There is no room left to store records.' : `Records could not be stored. ${messageOf(cause)}`);
    this.quota = quota;
  }
}

/** What an HTTP status means for the crawl. Undefined for a page that can be read. */
export function errorOfStatus(status: number, headers?: Headers): FetchError | undefined {
  if (headers?.get('cf-mitigated') === 'challenge') return new FetchError('refused', 'The site asks for a bot check.');
  if (status < 300) return undefined;
  if (status === 404 || status === 410) return new FetchError('gone', `The page does not exist (HTTP ${status}).`);
  if ([401, 403, 451].includes(status)) return new FetchError('refused', `The site refused access (HTTP ${status}).`);
  if (status === 429 || status === 503) {
    const cause = status === 429 ? 'The site asks for fewer requests' : 'The site is unavailable';
    return new FetchError('busy', `${cause} (HTTP ${status}).`, parseRetryAfter(headers?.get('retry-after')) ?? 0);
  }
  if (status >= 500 || status === 408) return new FetchError('busy', `The site had an error (HTTP ${status}).`);
  return new FetchError('unreadable', `The site answered with HTTP ${status}.`);
}

/** The same for a block or error page that came under status 200. */
export function errorOfBlockPage({ cause = 'The site showed a block page.' }: Reading): FetchError {
  return new FetchError(kindOfBlock(cause), cause);
}
