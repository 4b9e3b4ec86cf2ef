import { groupBy } from '../text/grouping';
import { type ResolvedRecord, resolveRecord } from '../trust/resolve';
import { db, type RecordRow } from './database';

/**
 * At most this many other investors are compared when a record is checked. One is enough to corroborate, and without a
 * bound a company that every firm holds would make each collection read them all. Ids are hashes, so the lowest are a
 * fair sample that does not depend on the order of collection.
 */
const MAX_PEERS = 5;

export const recordsOf = (companyId: string) => db.dossiers.where('companyId').equals(companyId);

export interface Peers {
  /** The compared records of this company at other investors. */
  peersOf(companyId: string): ResolvedRecord[];
  /** Whether a change to this record can bear on another investor's. */
  bearsOnOthers(companyId: string, recordId: string): boolean;
}

/** The companies that have more records than these. Counting is several times cheaper than listing, and most have none. */
async function heldElsewhere(companyIds: string[], own: RecordRow[]): Promise<string[]> {
  if (companyIds.length === 0 || (await db.investors.count()) < 2) return [];
  const atHand = groupBy(own, ({ companyId }) => (companyId ? [companyId] : []));
  const counts = await Promise.all(companyIds.map((id) => recordsOf(id).count()));
  return companyIds.filter((id, index) => (counts[index] ?? 0) > (atHand.get(id)?.length ?? 0));
}

/** `own` are stored rows of the investor that are already at hand. */
export async function readPeers(investorId: string, companyIds: string[], own: RecordRow[]): Promise<Peers> {
  const wanted = await heldElsewhere([...new Set(companyIds)], own);
  const ids = await Promise.all(
    wanted.map((id) =>
      recordsOf(id)
        .limit(MAX_PEERS + 1)
        .primaryKeys(),
    ),
  );
  const peerIds = new Map(wanted.map((companyId, index) => [companyId, ids[index] ?? []]));
  const ownIds = new Set(own.map(({ id }) => id));
  const rows = await db.dossiers.bulkGet(ids.flat().filter((id) => !ownIds.has(id)));
  const peers = new Map(rows.flatMap((row) => (row && row.investorId !== investorId ? [[row.id, row]] : [])));
  const othersOf = (companyId: string) => (peerIds.get(companyId) ?? []).flatMap((id) => peers.get(id) ?? []);
  return {
    peersOf: (companyId) => othersOf(companyId).slice(0, MAX_PEERS).map(resolveRecord),
    bearsOnOthers: (companyId, recordId) =>
      othersOf(companyId).length > 0 && recordId <= (peerIds.get(companyId)?.[MAX_PEERS] ?? recordId),
  };
}
