import type { Change } from '../model/collection';
import type { GreenAudit, QualityReport } from '../model/quality';
import { greenAuditsOf } from '../trust/quality';
import { db } from './database';
import { decidedRecords } from './stored-records';

const newestFirst = (a: { at: number }, b: { at: number }): number => b.at - a.at;

/** The newest first. */
export async function changesSince(since = 0, investorId?: string): Promise<Change[]> {
  const changes = await (investorId ? db.changes.where({ investorId }) : db.changes.where('at').above(since)).toArray();
  return changes.filter(({ at }) => at > since).sort(newestFirst);
}

/** There is one once the run has ended or stopped to wait. */
export const qualityReport = (runId: string): Promise<QualityReport | undefined> => db.reports.get(runId);

/** Every run's report, the newest first. */
export async function qualityLog(): Promise<QualityReport[]> {
  return (await db.reports.toArray()).sort(newestFirst);
}

export const greenAudits = async (): Promise<GreenAudit[]> => greenAuditsOf(await decidedRecords());

/** By record, when a person last made or undid a decision, if that was after its investor's `startOf`. */
export async function decisionTimes(startOf: (investorId: string) => number): Promise<Map<string, number>> {
  const times = (await decidedRecords()).flatMap(({ id, investorId, decisions }) => {
    const latest = Math.max(...decisions.map(({ at, undoneAt }) => undoneAt ?? at));
    return latest > startOf(investorId) ? [[id, latest] as const] : [];
  });
  return new Map(times);
}
