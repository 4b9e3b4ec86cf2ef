import { aiAccess } from '../../ai/access';
import type { Step } from '../../model/step';
import { canFetch, isGranted } from '../../platform/access';
import { groupBy } from '../../text/grouping';
import { messageOf } from '../../text/parse';
import { AccessMissing, FetchError, StorageFault } from '../fetch/errors';
import { STRONG_LINK } from '../queue/links';
import { isCompanyStep, isSearch, isSecondLook } from '../queue/queue';
import { Retries } from '../queue/retries';
import { conclude } from './conclude';
import type { Crawl } from './crawl';
import { visit } from './visit';

const LONGEST_SLEEP = 5000;

function isOverLimit({ run, queue }: Crawl, step: Step): boolean {
  if (isCompanyStep(step) || isSecondLook(step) || step.kind === 'reveal' || step.lastResort) return false;
  const read = queue.steps.filter(
    (each) => !isCompanyStep(each) && (each.status === 'done' || each.status === 'failed'),
  );
  return read.length >= run.options.pageLimit;
}

function pauseForStorage(crawl: Crawl, { message }: StorageFault): void {
  crawl.setState({ state: 'paused', pausedBy: 'storage', cause: message, notices: crawl.run.notices });
}

/** Holds a step until its access is granted. */
async function holdForAccess({ run, queue }: Crawl, step: Step, { need }: AccessMissing): Promise<void> {
  const lostTab = new URL(step.url).origin === new URL(run.url).origin && !(await canFetch(step.url));
  queue.update(step, { status: 'held', access: need, lostTab });
  if (!isSearch(step) || (step.score ?? 0) < STRONG_LINK) return;
  // Weaker links wait with it: they would only find a lesser list in its place.
  for (const other of queue.steps) {
    const isWeaker = isSearch(other) && !other.lastResort && (other.score ?? 0) < STRONG_LINK;
    if (isWeaker && other.status === 'queued') queue.update(other, { status: 'held', access: need, lostTab });
  }
}

async function attempt(crawl: Crawl, step: Step, retries: Retries, signal: AbortSignal): Promise<void> {
  const { queue } = crawl;
  if (isOverLimit(crawl, step)) return queue.update(step, { status: 'over-limit' });
  const { lastResort } = step;
  try {
    await visit(crawl, step, signal);
    const isPutOff = step.lastResort && !lastResort;
    if (!isPutOff) queue.update(step, { status: 'done' });
    retries.succeeded(step);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof StorageFault) pauseForStorage(crawl, error);
    else if (error instanceof AccessMissing) await holdForAccess(crawl, step, error);
    else retries.failed(step, error instanceof FetchError ? error : new FetchError('unreadable', messageOf(error)));
  }
  if (crawl.pace && !step.cached) crawl.pace.pages++;
}

/** Queues the held steps whose access has been granted since. */
export async function releaseHeld({ queue }: Crawl): Promise<boolean> {
  const held = queue.steps.filter(({ status }) => status === 'held');
  let released = false;
  for (const steps of groupBy(held, ({ access }) => [String(access?.origins)]).values()) {
    if (!(await isGranted(steps[0]?.access?.origins ?? []))) continue;
    const granted = new Set(steps);
    queue.requeue((step) => granted.has(step));
    released = true;
  }
  return released;
}

async function doSteps(crawl: Crawl, signal: AbortSignal): Promise<void> {
  const { queue } = crawl;
  const retries = new Retries(queue);
  const begin = (step: Step) =>
    attempt(crawl, step, retries, signal).finally(() => {
      queue.active.delete(step);
      crawl.changed();
    });
  while (!signal.aborted && !queue.isExhausted) {
    const now = Date.now();
    for (let step = queue.take(now); step; step = queue.take(now)) begin(step);
    await crawl.nextChange(Math.min(queue.nextRetry(now) ?? Infinity, now + LONGEST_SLEEP) - now);
  }
}

/** Does a running run's steps until it is paused or stopped, or has nothing left that it can do. */
export async function drive(crawl: Crawl): Promise<void> {
  crawl.pace = { since: performance.now(), pages: 0 };
  try {
    while (crawl.isRunning) {
      crawl.usesAi = (await aiAccess(crawl.run.url)) !== undefined;
      await doSteps(crawl, crawl.signal);
      await releaseHeld(crawl);
      await conclude(crawl);
    }
  } catch (error) {
    pauseForStorage(crawl, new StorageFault(error));
  }
}
