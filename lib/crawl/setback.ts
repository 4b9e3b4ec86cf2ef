import { messageOf } from '../model/errors';
import type { AccessNeed, Failure } from '../model/run';

/** A page could not be had. The message is a sentence for the user. */
export class Setback extends Error {
  override name = 'Setback';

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
