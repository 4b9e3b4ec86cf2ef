import { aiAccess } from '../ai/access';
import { messageOf } from '../model/errors';
import { groupBy } from '../model/groups';
import type { Step } from '../model/step';
import { canFetch, isGranted } from '../platform/access';
import { finishCollection } from '../storage/finish-collection';
import type { Crawl } from './crawl';
import { isLeaf } from './frontier';
import { Retries } from './retries';
import { AccessMissing, Setback, StorageFault } from './setback';
import { judge, type Verdict } from './verdict';
import { visit } from './visit';

const LONGEST_SLEEP = 5000;

function isOverLimit({ run, frontier }: Crawl, step: Step): boolean {
  if (isLeaf(step) || step.kind === 'reveal' || step.lastResort) return false;
  const read = frontier.steps.filter((each) => !isLeaf(each) && (each.status === 'done' || each.status === 'failed'));
  return read.length >= run.options.pageLimit;
}

function pauseForStorage(crawl: Crawl, { message }: StorageFault): void {
  crawl.setState({ state: 'paused', pausedBy: 'storage', cause: message, notices: crawl.run.notices });
}

async function hold({ run, frontier }: Crawl, step: Step, { need }: AccessMissing): Promise<void> {
  const lostTab = new URL(step.url).origin === new URL(run.url).origin && !(await canFetch(step.url));
  frontier.update(step, { status: 'held', access: need, lostTab });
}

async function attempt(crawl: Crawl, step: Step, retries: Retries, signal: AbortSignal): Promise<void> {
  const { frontier } = crawl;
  if (isOverLimit(crawl, step)) return frontier.update(step, { status: 'over-limit' });
  const { lastResort } = step;
  try {
    await visit(crawl, step, signal);
    const isPutOff = step.lastResort && !lastResort;
    if (!isPutOff) frontier.update(step, { status: 'done' });
    retries.succeeded(step);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof StorageFault) pauseForStorage(crawl, error);
    else if (error instanceof AccessMissing) await hold(crawl, step, error);
    else retries.failed(step, error instanceof Setback ? error : new Setback('unreadable', messageOf(error)));
  }
  if (crawl.pace && !step.cached) crawl.pace.pages++;
}

/** Queues the held steps whose access has been granted since. */
export async function releaseHeld({ frontier }: Crawl): Promise<boolean> {
  const held = frontier.steps.filter(({ status }) => status === 'held');
  let released = false;
  for (const steps of groupBy(held, ({ access }) => [String(access?.origins)]).values()) {
    if (!(await isGranted(steps[0]?.access?.origins ?? []))) continue;
    const granted = new Set(steps);
    frontier.requeue((step) => granted.has(step));
    released = true;
  }
  return released;
}

/** Has removals marked and the quality report written. */
export async function finish(crawl: Crawl, { outcome }: Verdict): Promise<void> {
  const { id: runId, investorId, failures } = crawl.tally();
  if (outcome) await finishCollection({ investorId, runId, complete: outcome === 'complete', failures });
}

/** The run is stored as over only after it is finished, so that whoever sees it over sees its conclusions too. */
async function conclude(crawl: Crawl): Promise<void> {
  const isIdle = () => crawl.isRunning && crawl.frontier.isExhausted;
  await releaseHeld(crawl);
  if (!isIdle()) return;
  const verdict = judge(crawl.tally(), crawl.frontier.steps);
  await finish(crawl, verdict);
  if (!isIdle()) return;
  crawl.setState(verdict);
  await crawl.save();
}

async function work(crawl: Crawl, signal: AbortSignal): Promise<void> {
  const { frontier } = crawl;
  const retries = new Retries(frontier);
  const begin = (step: Step) =>
    attempt(crawl, step, retries, signal).finally(() => {
      frontier.active.delete(step);
      crawl.changed();
    });
  while (!signal.aborted && !frontier.isExhausted) {
    const now = Date.now();
    for (let step = frontier.take(now); step; step = frontier.take(now)) begin(step);
    await crawl.nextChange(Math.min(frontier.nextRetry(now) ?? Infinity, now + LONGEST_SLEEP) - now);
  }
}

/** Does a running run's steps until it is paused or stopped, or has nothing left that it can do. */
export async function drive(crawl: Crawl): Promise<void> {
  crawl.pace = { since: Date.now(), pages: 0 };
  try {
    while (crawl.isRunning) {
      crawl.usesAi = (await aiAccess(crawl.run.url)) !== undefined;
      await work(crawl, crawl.signal);
      await conclude(crawl);
    }
  } catch (error) {
    pauseForStorage(crawl, new StorageFault(error));
  }
}
