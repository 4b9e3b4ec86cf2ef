import type { Investor } from '../model/investor';
import { regroup } from '../trust/identity/regroup';
import { blocksOf } from './blocks';
import { atomically, db, type Firm } from './database';
import { getInvestor, requireInvestor } from './investors';
import { eldestFirst, readRecords, rederiveCompanies, saveAndDerive, storedRecordsOf } from './save-records';

const AUTHORITY: Investor['namedBy'][] = ['address', 'page', 'person'];

async function firmOf(investor: Investor): Promise<Firm> {
  const ofFirm = { investorId: investor.id };
  return {
    investor,
    dossiers: (await storedRecordsOf(investor.id)).map(({ block, companyId, decisionIds, print, ...stored }) => stored),
    changes: await db.changes.where(ofFirm).toArray(),
    reports: await db.reports.where(ofFirm).toArray(),
  };
}

export function readFirm(id: string): Promise<Firm | undefined> {
  return db.transaction('r', db.investors, db.dossiers, db.changes, db.reports, async () => {
    const investor = await getInvestor(id);
    return investor && firmOf(investor);
  });
}

/** Removes a firm and gives what was stored of it. Its evidence and runs stay. */
async function takeOut(id: string, now: number): Promise<Firm> {
  const firm = await firmOf(await requireInvestor(id));
  const { id: investorId } = firm.investor;
  const unsettled = await saveAndDerive(investorId, await storedRecordsOf(investorId), [], now);
  await db.blocks.bulkDelete(await blocksOf(investorId).primaryKeys());
  await db.changes.bulkDelete(firm.changes.map((change) => change.id));
  await db.reports.bulkDelete(firm.reports.map(({ runId }) => runId));
  await db.tallies.delete(investorId);
  await db.investors.delete(investorId);
  await rederiveCompanies(unsettled, now);
  return firm;
}

/** What is stored here stands, unless the other side has a person's word or a later override. Consent is never taken over. */
function pooled(own: Investor, other: Investor): Investor {
  const outranks = (by: 'namedBy' | 'portfolioUrlBy') => AUTHORITY.indexOf(other[by]) > AUTHORITY.indexOf(own[by]);
  return {
    ...own,
    sites: [...new Set([...own.sites, ...other.sites])],
    ...(outranks('namedBy') && { name: other.name, namedBy: other.namedBy }),
    ...(outranks('portfolioUrlBy') && { portfolioUrl: other.portfolioUrl, portfolioUrlBy: other.portfolioUrlBy }),
    ...((other.choiceAt ?? 0) > (own.choiceAt ?? 0) && { choice: other.choice, choiceAt: other.choiceAt }),
    ...((other.collectedAt ?? 0) > (own.collectedAt ?? 0) && {
      collectedAt: other.collectedAt,
      heldDrop: other.heldDrop,
    }),
    refreshDays: own.refreshDays ?? other.refreshDays,
    createdAt: Math.min(own.createdAt, other.createdAt),
  };
}

async function mergeInto(own: Investor | undefined, firm: Firm, now: number): Promise<void> {
  const investor = own ? pooled(own, firm.investor) : firm.investor;
  const investorId = investor.id;
  await db.investors.put({ ...investor, sites: [...new Set([investorId, ...investor.sites])] });
  const rows = await storedRecordsOf(investorId);
  const clashing = (await readRecords(firm.dossiers.map(({ id }) => id))).filter(
    (row) => row.investorId !== investorId,
  );
  const storedRecords = regroup(
    investorId,
    [...rows, ...[...firm.dossiers].sort(eldestFirst)],
    new Set(clashing.map(({ id }) => id)),
  );
  const unsettled = await saveAndDerive(investorId, rows, storedRecords, now);
  await rederiveCompanies(unsettled, now);
  await db.changes.bulkPut(firm.changes.map((change) => ({ ...change, investorId })));
  await db.reports.bulkPut(firm.reports.map((report) => ({ ...report, investorId })));
}

/** Makes two investors one. The first keeps its id, and both sites lead to it from then on. */
export async function joinInvestors(investorId: string, otherId: string): Promise<void> {
  const [own, other] = [await requireInvestor(investorId), await requireInvestor(otherId)];
  if (own.id === other.id) throw new Error('Choose another firm to join this one with.');
  const now = Date.now();
  await mergeInto(own, await takeOut(other.id, now), now);
  await db.runs.filter((run) => run.investorId === other.id).modify({ investorId: own.id });
  await db.collections.where({ investorId: other.id }).modify({ investorId: own.id });
}

/**
 * Adds a firm from a backup to what is stored, and derives its records. Nothing of either side is lost, and merging the
 * same firm again changes nothing. It gives the id under which the firm is stored.
 */
export function mergeFirm(firm: Firm): Promise<string> {
  return atomically(async () => {
    const { id, sites } = firm.investor;
    const [ownId, ...otherIds] = new Set(
      await db.investors
        .where('sites')
        .anyOf([id, ...sites])
        .primaryKeys(),
    );
    if (ownId) for (const otherId of otherIds) await joinInvestors(ownId, otherId);
    await mergeInto(ownId ? await requireInvestor(ownId) : undefined, firm, Date.now());
    return ownId ?? id;
  });
}

/** Moves a firm to the trash, and gives the id by which it can be brought back. A run that is under way is dropped. */
export async function deleteInvestor(investorId: string): Promise<string> {
  const [id, deletedAt] = [crypto.randomUUID(), Date.now()];
  const firm = await takeOut(investorId, deletedAt);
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
  await mergeFirm(deleted.firm);
  await db.runs.bulkPut(deleted.runs);
  await db.trash.delete(trashId);
}
