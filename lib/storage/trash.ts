import { pooledInvestor } from '../trust/history/pooling';
import { db } from './database';
import { removeFirm } from './firms';
import { mergeFirm } from './join-firms';

/** Moves a firm to the trash, and gives the id by which it can be brought back. A run that is under way is dropped. */
export async function deleteInvestor(investorId: string): Promise<string> {
  const [id, deletedAt] = [crypto.randomUUID(), Date.now()];
  const firm = await removeFirm(investorId);
  const runs = await db.runs.filter((run) => run.investorId === firm.investor.id).toArray();
  const runIds = runs.map((run) => run.id);
  await db.steps.where('runId').anyOf(runIds).delete();
  await db.runs.bulkDelete(runIds);
  await db.collections.where({ investorId: firm.investor.id }).delete();
  await db.trash.add({ id, deletedAt, firm, runs: runs.filter(({ state }) => state === 'ended') });
  return id;
}

export async function undeleteInvestor(trashId: string): Promise<void> {
  const deleted = await db.trash.get(trashId);
  if (!deleted) throw new Error('This firm can no longer be brought back.');
  // The site may have been collected again meanwhile. What the user had set for the deleted firm stands.
  await mergeFirm(deleted.firm, (stored, own) => pooledInvestor({ ...own, id: stored.id }, stored));
  await db.runs.bulkPut(deleted.runs);
  await db.trash.delete(trashId);
}

/** Every id of the firms that are tracked, in the trash or only being searched for. A joined firm has several. */
export async function unerasedInvestorIds(): Promise<Set<string>> {
  const ids = new Set((await db.investors.toArray()).flatMap(({ sites }) => sites));
  await db.runs.each(({ investorId }) => ids.add(investorId));
  await db.trash.each(({ firm }) => {
    for (const site of firm.investor.sites) ids.add(site);
  });
  return ids;
}
