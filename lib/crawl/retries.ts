import type { Failure } from '../model/run';
import type { Step } from '../model/step';
import type { Frontier } from './frontier';
import { pacerFor } from './pacer';
import type { Setback } from './setback';

const FIRST_WAIT = 1000;
const ATTEMPTS = { overloaded: 5, other: 3 };
/** A site that asks for a longer wait is left alone until the user retries. */
const LONGEST_WAIT = 10 * 60_000;
/** After this many pages in a row have been refused or have failed, the rest of the host is not asked. */
const HOPELESS = 12;
const HOST_FAULTS = new Set<Failure['kind']>(['refused', 'busy', 'unreachable']);

const hostOf = ({ url }: Step): string => new URL(url).host;

/** Decides, for one spell of a run, which failed pages are tried again and when. */
export class Retries {
  private readonly failingInARow = new Map<string, Set<Step>>();
  private readonly givenUp = new Map<string, Setback>();

  /** A wait that a site asked of an earlier worker still holds. */
  constructor(private readonly frontier: Frontier) {
    for (const { url, notBefore, status } of frontier.steps) {
      if (notBefore && status === 'queued') pacerFor(url).holdUntil(notBefore);
    }
  }

  succeeded(step: Step): void {
    if (!step.cached) this.failingInARow.delete(hostOf(step));
  }

  failed(step: Step, setback: Setback): void {
    const { kind, retryAfter } = setback;
    const host = hostOf(step);
    if (HOST_FAULTS.has(kind)) {
      const failing = (this.failingInARow.get(host) ?? new Set<Step>()).add(step);
      this.failingInARow.set(host, failing);
      if (failing.size >= HOPELESS || (retryAfter ?? 0) > LONGEST_WAIT) this.giveUpOn(host, setback);
    }
    const attempts = (step.attempts ?? 0) + 1;
    const most = retryAfter === undefined ? ATTEMPTS.other : ATTEMPTS.overloaded;
    const mayPass = (kind === 'busy' || kind === 'unreachable') && !this.givenUp.has(host);
    if (mayPass && attempts < most) this.putOff(step, attempts, retryAfter);
    else this.fail(step, setback);
  }

  private putOff(step: Step, attempts: number, retryAfter: number | undefined): void {
    const notBefore = Date.now() + Math.max(retryAfter ?? 0, FIRST_WAIT * 2 ** (attempts - 1));
    // The page backs off further at each attempt; the rest of the host waits only as long as it asked.
    if (retryAfter !== undefined) pacerFor(step.url).holdUntil(Date.now() + Math.max(retryAfter, FIRST_WAIT));
    this.frontier.update(step, { attempts, notBefore });
  }

  private fail(step: Step, { kind, message, retryAfter = 0 }: Setback): void {
    const wait = retryAfter > LONGEST_WAIT ? ` It asks to wait ${Math.ceil(retryAfter / 60_000)} minutes.` : '';
    this.frontier.update(step, { status: 'failed', failure: { url: step.url, kind, cause: message + wait } });
  }

  private giveUpOn(host: string, setback: Setback): void {
    this.givenUp.set(host, setback);
    for (const step of this.frontier.steps) {
      const isWaiting = step.status === 'queued' && !this.frontier.active.has(step);
      if (isWaiting && hostOf(step) === host) this.fail(step, setback);
    }
  }
}
