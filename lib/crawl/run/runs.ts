import PQueue from 'p-queue';
import { DAY } from '../../model/limits';
import type { Run } from '../../model/run';
import { clearAlarm, setAlarm, whileAwake } from '../../platform/alarms';
import { backdateRunsAfter, getRun, latestRun, pruneRunsBefore, runsIn, stepsOf } from '../../storage/runs';
import { waitOutLastWorker } from '../fetch/pacer';
import { finishStopped } from './conclude';
import { Crawl } from './crawl';
import { drive, releaseHeld } from './drive';
import { noticesFromReading, stopped } from './status';

export const REPLACED = 'A new run replaced this one.';
export const STOPPED_BY_USER = 'You stopped this run.';

/** A run that has rested longer than a day goes on only when the user resumes it: the site may have changed. */
export const isRecent = ({ updatedAt }: Run): boolean => Math.abs(Date.now() - updatedAt) < DAY;

/** Firms of a list that are crawled at once. At 5 pages a second each, they keep two cores busy. */
const batchRuns = new PQueue({ concurrency: 16 });
const loaded = new Map<string, Promise<Crawl | undefined>>();
const driven = new Set<Crawl>();

/** The one `Crawl` that this worker has for a run. */
export function crawlOf(runId: string): Promise<Crawl | undefined> {
  const load = async () => {
    const [run, steps] = await Promise.all([getRun(runId), stepsOf(runId)]);
    return run && new Crawl(run, steps);
  };
  const crawl = loaded.get(runId) ?? load();
  loaded.set(runId, crawl);
  return crawl;
}

/** The firm's latest run, unless it has ended. */
export async function unfinishedCrawl(investorId: string): Promise<Crawl | undefined> {
  const run = await latestRun(investorId);
  const crawl = run && run.state !== 'ended' ? await crawlOf(run.id) : undefined;
  return crawl?.run.state === 'ended' ? undefined : crawl;
}

export function newCrawl(
  run: Pick<Run, 'investorId' | 'url' | 'trigger' | 'tabId' | 'options'>,
  id: string = crypto.randomUUID(),
): Crawl {
  const now = Date.now();
  return new Crawl({
    ...run,
    id,
    state: 'running',
    startedAt: now,
    updatedAt: now,
    progress: { done: 0, queued: 0, read: 0, cached: 0 },
    found: 0,
    failures: [],
    notices: [],
    listKeys: [],
    traces: [],
  });
}

/** A run that began with a click does not wait for a list of firms. */
async function startDriving(crawl: Crawl): Promise<void> {
  if (driven.has(crawl)) return crawl.changed();
  driven.add(crawl);
  setAlarm('wake');
  while (crawl.isRunning) await whileAwake(crawl.isInBatch ? batchRuns.add(() => drive(crawl)) : drive(crawl));
  driven.delete(crawl);
}

/** Stores a new run as running and sets it going. */
export async function launch(crawl: Crawl): Promise<void> {
  loaded.set(crawl.run.id, Promise.resolve(crawl));
  await backdateRunsAfter(crawl.run);
  await crawl.save();
  startDriving(crawl);
  pruneRunsBefore(crawl.run).catch(console.error);
}

export async function resume(crawl: Crawl): Promise<void> {
  crawl.setState({ state: 'running', notices: noticesFromReading(crawl.run) });
  await crawl.save();
  startDriving(crawl);
}

/** Resolves once nothing of the run is under way any more. */
export async function stop(crawl: Crawl, reason: string): Promise<void> {
  if (crawl.run.state === 'ended') return;
  crawl.setState(stopped(crawl.run, reason));
  while (crawl.queue.active.size > 0) await crawl.nextChange(100);
  await finishStopped(crawl);
  await crawl.save();
}

/** Takes up the runs that a killed worker or a closed browser left running. With none left, the alarm can rest. */
export async function resumeInterruptedRuns(): Promise<void> {
  const running = await runsIn('running');
  if (running.length > 0 && driven.size === 0) waitOutLastWorker();
  for (const { id } of running) {
    const crawl = await crawlOf(id);
    if (crawl?.isRunning && !driven.has(crawl)) startDriving(crawl);
  }
  if (running.length === 0 && driven.size === 0) await clearAlarm('wake');
}

/** Lets every recent run go on that lacked only the access that has just been granted. */
export async function useNewAccess(): Promise<void> {
  for (const { id } of await runsIn('running', 'waiting', 'paused')) {
    const crawl = await crawlOf(id);
    const mayGoOn = crawl && (crawl.isRunning || (crawl.run.access && isRecent(crawl.run)));
    if (mayGoOn && (await releaseHeld(crawl))) await resume(crawl);
  }
}
