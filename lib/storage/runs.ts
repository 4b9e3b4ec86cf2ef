import Dexie from 'dexie';
import type { Run } from '../model/run';
import type { Step } from '../model/step';
import { db } from './database';

const RUNS_KEPT = 10;

const runsOf = (investorId: string) =>
  db.runs.where('[investorId+startedAt]').between([investorId, Dexie.minKey], [investorId, Dexie.maxKey]);

export function getRun(id: string): Promise<Run | undefined> {
  return db.runs.get(id);
}

export function latestRun(investorId: string): Promise<Run | undefined> {
  return runsOf(investorId).last();
}

/** The newest first. */
export async function allRuns(): Promise<Run[]> {
  return (await db.runs.toArray()).sort((a, b) => b.startedAt - a.startedAt);
}

/** The oldest first. */
export function runsIn(...states: Run['state'][]): Promise<Run[]> {
  return db.runs.where('state').anyOf(states).sortBy('startedAt');
}

export function stepsOf(runId: string): Promise<Step[]> {
  return db.steps.where({ runId }).toArray();
}

/** Stores a run with its changed steps, all or nothing, so that a page is never done while its links are lost. */
export function putRun(run: Run, steps: Step[]): Promise<void> {
  return db.transaction('rw', db.runs, db.steps, async () => {
    await Promise.all([db.runs.put(run), db.steps.bulkPut(steps)]);
  });
}

/** Only a firm's latest run can be taken up again, so the earlier ones lose their queue, and the oldest go. */
export function pruneRunsBefore({ investorId, id }: Run): Promise<void> {
  return db.transaction('rw', db.runs, db.steps, async () => {
    const ids = await runsOf(investorId).primaryKeys();
    const earlier = ids.slice(0, Math.max(0, ids.indexOf(id)));
    await db.runs.bulkDelete(earlier.slice(0, 1 - RUNS_KEPT));
    await Promise.all(earlier.map((runId) => db.steps.where({ runId }).delete()));
  });
}
