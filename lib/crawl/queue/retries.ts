import type { Failure } from '../../model/run';
import type { Step } from '../../model/step';
import type { FetchError } from '../fetch/errors';
import { pacerFor } from '../fetch/pacer';
import { type CrawlQueue, waitLeft } from './queue';

const FIRST_WAIT = 1000;
const ATTEMPTS = { overloaded: 5, other: 3 };
/** A site that asks for a longer wait is left alone until the user retries. */
const LONGEST_WAIT = 10 * 60_000;
/** After this many requests in a row have been refused or have failed, the rest of the host is not asked. */
const MAX_FAULTS_IN_A_ROW = 16;
const HOST_FAULTS = new Set<Failure['kind']>(['refused', 'busy', 'unreachable']);

const hostOf = ({ url }: Step): string => new URL(url).host;

/** Decides, while a run goes on, which failed pages are tried again and when. */
export class Retries {
  private readonly faultsInARow = new Map<string, number>();

  /** A wait that a site asked of an earlier worker still holds. */
  constructor(private readonly queue: CrawlQueue) {
    for (const step of queue.steps) {
      const wait = step.status === 'queued' ? waitLeft(step, Date.now()) : 0;
      if (wait > 0) pacerFor(step.url).hold(wait);
    }
  }

  succeeded(step: Step): void {
    if (!step.cached) this.faultsInARow.delete(hostOf(step));
  }

  failed(step: Step, fetchError: FetchError): void {
    const { kind, retryAfter } = fetchError;
    const host = hostOf(step);
    const faults = (this.faultsInARow.get(host) ?? 0) + Number(HOST_FAULTS.has(kind));
    this.faultsInARow.set(host, faults);
    const attempts = (step.attempts ?? 0) + 1;
    const most = retryAfter === undefined ? ATTEMPTS.other : ATTEMPTS.overloaded;

    if (faults >= MAX_FAULTS_IN_A_ROW || (retryAfter ?? 0) > LONGEST_WAIT) {
      for (const other of this.queue.steps) {
        const isWaiting = other.status === 'queued' && !this.queue.active.has(other);
        if (other === step || (isWaiting && hostOf(other) === host)) this.fail(other, fetchError);
      }
      return;
    }
    // An overloaded host is left alone for as long as it asks, or else for longer with each fault.
    const hostWait = retryAfter === undefined ? 0 : retryAfter || FIRST_WAIT * 2 ** ((faults - 1) / 4);
    pacerFor(step.url).hold(hostWait);
    if ((kind === 'busy' || kind === 'unreachable') && attempts < most) {
      const failedAt = Date.now();
      const notBefore = failedAt + Math.max(hostWait, FIRST_WAIT * 2 ** (attempts - 1));
      this.queue.update(step, { attempts, failedAt, notBefore });
    } else this.fail(step, fetchError);
  }

  private fail(step: Step, { kind, message, retryAfter = 0 }: FetchError): void {
    const wait = retryAfter > LONGEST_WAIT ? ` It asks to wait ${Math.ceil(retryAfter / 60_000)} minutes.` : '';
    this.queue.update(step, { status: 'failed', failure: { url: step.url, kind, cause: message + wait } });
  }
}
