import Dexie from 'dexie';
import type { Run } from '../model/run';
import type { Step } from '../model/step';
import { db } from './database';

const RUNS_KEPT = 10;

/** The oldest first. */
export const runsOf = (investorId: string) =>
  db.runs.where('[investorId+startedAt]').between([investorId, Dexie.minKey], [investorId, Dexie.maxKey]);

export function getRun(id: string): Promise<Run | undefined> {
  return db.runs.get(id);
}

/** The run whose outcome is shown for the firm. A run of one company's page counts only where there is no other. */
export async function latestRun(investorId: string): Promise<Run | undefined> {
  const ofFirm = runsOf(investorId).filter(({ trigger }) => trigger !== 'company-page');
  return (await ofFirm.last()) ?? runsOf(investorId).last();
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
export function pruneRunsBefore({ investorId, id, trigger }: Run): Promise<void> {
  return db.transaction('rw', db.runs, db.steps, async () => {
    const ids = await runsOf(investorId).primaryKeys();
    const onePageRuns = await runsOf(investorId)
      .filter((run) => run.trigger === 'company-page' && run.state === 'ended' && run.id !== id)
      .primaryKeys();
    // A run of one company's page replaces only others of its kind, and none of those is kept.
    const earlier = trigger === 'company-page' ? onePageRuns : ids.slice(0, Math.max(0, ids.indexOf(id)));
    const oldest = earlier.filter((each) => !onePageRuns.includes(each)).slice(0, 1 - RUNS_KEPT);
    await db.runs.bulkDelete([...onePageRuns, ...oldest]);
    await Promise.all(earlier.map((runId) => db.steps.where({ runId }).delete()));
  });
}

/** After the clock has been set back, keeps a firm's earlier runs from passing for later than this one. */
export async function backdateRunsAfter({ investorId, id, startedAt }: Run): Promise<void> {
  const ahead = await runsOf(investorId)
    .filter((run) => run.id !== id && run.startedAt >= startedAt)
    .primaryKeys();
  for (const [index, runId] of ahead.entries())
    await db.runs.update(runId, { startedAt: startedAt - ahead.length + index });
}

/** Deletes a run with its queue, and what was cached of its site. */
export function eraseRun({ id: runId, url }: Run): Promise<void> {
  return db.transaction('rw', db.runs, db.steps, db.cache, async () => {
    await db.runs.delete(runId);
    await db.steps.where({ runId }).delete();
    await db.cache
      .where('url')
      .startsWith(`${new URL(url).origin}/`)
      .delete();
  });
}
