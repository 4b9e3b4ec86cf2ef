import type { Investor } from '../model/investor';
import type { StoredRecord } from '../model/stored-record';
import { changesNotAmong, union, withoutDiscarded } from '../trust/history/pooling';
import { regroup } from '../trust/identity/regroup';
import { blocksOf } from './blocks';
import { db, type Firm } from './database';
import { refsOfRecords } from './directory';
import { getInvestor, requireInvestor } from './investors';
import { rederiveCompanies, saveAndDerive } from './save-records';
import { eldestFirst, storedRecordsOf } from './stored-records';

async function firmOf(investor: Investor): Promise<Firm> {
  const ofFirm = { investorId: investor.id };
  return {
    investor,
    dossiers: (await storedRecordsOf(investor.id)).map(({ block, companyId, linkKeys, print, ...stored }) => stored),
    changes: await db.changes.where(ofFirm).toArray(),
    reports: await db.reports.where(ofFirm).toArray(),
  };
}

export function readFirm(id: string): Promise<Firm | undefined> {
  return db.transaction('r', db.investors, db.packs, db.changes, db.reports, async () => {
    const investor = await getInvestor(id);
    return investor && firmOf(investor);
  });
}

/** Removes a firm and gives what was stored of it. Its evidence and runs stay. */
export async function removeFirm(id: string): Promise<Firm> {
  const now = Date.now();
  const firm = await firmOf(await requireInvestor(id));
  const { id: investorId } = firm.investor;
  const unsettled = await saveAndDerive(investorId, await storedRecordsOf(investorId), [], now);
  await db.blocks.bulkDelete(await blocksOf(investorId).primaryKeys());
  await db.changes.bulkDelete(firm.changes.map((change) => change.id));
  await db.reports.bulkDelete(firm.reports.map(({ runId }) => runId));
  await db.tallies.delete(investorId);
  await db.versions.delete(investorId);
  await db.investors.delete(investorId);
  await rederiveCompanies(unsettled, now);
  return firm;
}

/** The id that each arriving record has after regrouping. It differs where the company was here under another. */
function newIds(arriving: StoredRecord[], regrouped: StoredRecord[]): Map<string, string | undefined> {
  const homes = new Map(regrouped.flatMap(({ id, sightings }) => sightings.map((sighting) => [sighting.id, id])));
  return new Map(arriving.map(({ id, sightings }) => [id, homes.get(sightings[0]?.id ?? '')]));
}

/**
 * Stores the investor as given, adds the firm's contents to those that it has, and gives all its records. Nothing of
 * either side is lost, and doing it again changes nothing. With `sameEvents`, both sides have collected the
 * same site, so a change that both found is kept once.
 */
export async function putFirm(firm: Firm, { sameEvents = true } = {}): Promise<StoredRecord[]> {
  const { investor } = firm;
  const [investorId, now] = [investor.id, Date.now()];
  await db.investors.put({ ...investor, sites: union([investorId], investor.sites) });
  await db.versions.delete(investorId);
  const rows = await storedRecordsOf(investorId);
  const ownIds = new Set(rows.map(({ id }) => id));
  const clashing = await refsOfRecords(firm.dossiers.map(({ id }) => id).filter((id) => !ownIds.has(id)));
  const otherIds = new Set(clashing.map(({ id }) => id));
  let storedRecords = regroup(investorId, [...rows, ...firm.dossiers.toSorted(eldestFirst)], otherIds);
  if (investor.discarded) {
    const discarded = new Set(investor.discarded);
    storedRecords = regroup(
      investorId,
      storedRecords.map((stored) => withoutDiscarded(stored, discarded, now)),
      otherIds,
    );
  }
  await rederiveCompanies(await saveAndDerive(investorId, rows, storedRecords, now), now);

  const ids = newIds(firm.dossiers, storedRecords);
  const changes = firm.changes.map((change) => ({
    ...change,
    investorId,
    recordId: ids.get(change.recordId) ?? change.recordId,
  }));
  await db.changes.bulkPut(
    sameEvents ? changesNotAmong(await db.changes.where({ investorId }).toArray(), changes) : changes,
  );
  await db.reports.bulkPut(firm.reports.map((report) => ({ ...report, investorId })));
  return storedRecords;
}
