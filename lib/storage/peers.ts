import { groupBy } from '../model/groups';
import { type Profile, profileOf } from '../trust/profile';
import { type DossierRow, db } from './database';

/**
 * How many of a company's records are heard when one of them is checked. One is enough to corroborate, and without a
 * bound a company that every firm holds would make each collection read them all. Ids are hashes, so the lowest are a
 * fair panel that does not depend on the order of collection.
 */
const PANEL = 5;

export const recordsOf = (companyId: string) => db.dossiers.where('companyId').equals(companyId);

export interface Panels {
  /** The panel's records of this company at other investors. */
  peersOf(companyId: string): Profile[];
  /** Whether a change to this record can bear on another investor's. */
  bearsOnOthers(companyId: string, recordId: string): boolean;
}

/** The companies that have more records than these. Counting is several times cheaper than listing, and most have none. */
async function heldElsewhere(companyIds: string[], own: DossierRow[]): Promise<string[]> {
  if (companyIds.length === 0 || (await db.investors.count()) < 2) return [];
  const atHand = groupBy(own, ({ companyId }) => (companyId ? [companyId] : []));
  const counts = await Promise.all(companyIds.map((id) => recordsOf(id).count()));
  return companyIds.filter((id, index) => (counts[index] ?? 0) > (atHand.get(id)?.length ?? 0));
}

/** `own` are stored rows of the investor that are already at hand. */
export async function readPanels(investorId: string, companyIds: string[], own: DossierRow[]): Promise<Panels> {
  const wanted = await heldElsewhere([...new Set(companyIds)], own);
  const ids = await Promise.all(
    wanted.map((id) =>
      recordsOf(id)
        .limit(PANEL + 1)
        .primaryKeys(),
    ),
  );
  const panelIds = new Map(wanted.map((companyId, index) => [companyId, ids[index] ?? []]));
  const ownIds = new Set(own.map(({ id }) => id));
  const rows = await db.dossiers.bulkGet(ids.flat().filter((id) => !ownIds.has(id)));
  const peers = new Map(rows.flatMap((row) => (row && row.investorId !== investorId ? [[row.id, row]] : [])));
  const othersOf = (companyId: string) => (panelIds.get(companyId) ?? []).flatMap((id) => peers.get(id) ?? []);
  return {
    peersOf: (companyId) => othersOf(companyId).slice(0, PANEL).map(profileOf),
    bearsOnOthers: (companyId, recordId) =>
      othersOf(companyId).length > 0 && recordId <= (panelIds.get(companyId)?.[PANEL] ?? recordId),
  };
}
