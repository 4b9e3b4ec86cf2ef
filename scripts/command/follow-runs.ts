import { setTimeout as sleep } from 'node:timers/promises';
import { formatDuration } from '../../components/shared/wording';
import type { Run } from '../../lib/model/run';
import { countOf, formatNumber } from '../../lib/text/counts';
import type { Extension } from './extension';
import type { Terminal } from './terminal';

/** Each look costs the crawl some time for every run, so many runs are looked at less often. */
const pauseMs = (runs: number): number => Math.min(2000, 50 + 5 * runs);

const isUnderWay = (run: Run): boolean => run.state === 'running';
const hitPageLimit = (run: Run): boolean =>
  run.state === 'ended' && run.notices.some(({ kind }) => kind === 'page-limit');

function progressLine(runs: Run[]): string {
  const sum = (figure: (run: Run) => number) => runs.reduce((total, run) => total + figure(run), 0);
  const done = sum((run) => run.progress.done);
  const secondsLeft = Math.max(0, ...runs.filter(isUnderWay).map((run) => run.progress.secondsLeft ?? 0));
  return [
    runs.length > 1 && `${sum((run) => Number(!isUnderWay(run)))} of ${runs.length} firms`,
    `${formatNumber(done)} of ${countOf(done + sum((run) => run.progress.queued), 'page')}`,
    countOf(
      sum((run) => run.found),
      'company',
      'companies',
    ),
    secondsLeft > 0 && `about ${formatDuration(secondsLeft * 1000)} left`,
  ]
    .filter(Boolean)
    .join(', ');
}

interface Following {
  terminal: Terminal;
  allPages: boolean;
  /** Stops the runs, so that they do not go on unasked the next time the profile is opened. */
  signal: AbortSignal;
}

/** Shows the runs' progress until none has work under way, and gives them as they then stand. */
export async function followRuns(
  extension: Extension,
  runIds: string[],
  { terminal, allPages, signal }: Following,
): Promise<Run[]> {
  const latest = new Map<string, Run>();
  let open = [...new Set(runIds)];
  while (open.length > 0) {
    if (signal.aborted) await Promise.all(open.map((runId) => extension.control({ runId, action: 'stop' })));
    signal.throwIfAborted();
    await sleep(pauseMs(open.length));
    const runs = await extension.runs(open);
    for (const run of runs) latest.set(run.id, run);
    const goingOn = allPages ? runs.filter(hitPageLimit) : [];
    for (const run of goingOn) await extension.control({ runId: run.id, action: 'go-on' });
    open = [...runs.filter(isUnderWay), ...goingOn].map((run) => run.id);
    terminal.status(`Collecting: ${progressLine([...latest.values()])}`);
  }
  return [...latest.values()];
}
