import { type Profile, profileOf } from '../trust/profile';
import { db } from './database';

/**
 * How many of a company's records are heard when one of them is checked. One is enough to corroborate, and without a
 * bound a company that every firm holds would make each collection read them all. Ids are hashes, so the lowest are a
 * fair panel that does not depend on the order of collection.
 */
const PANEL = 5;

export interface Panels {
  /** The panel's records of this company at other investors. */
  peersOf(companyId: string): Profile[];
  /** Whether a change to this record can bear on another investor's. */
  bearsOnOthers(companyId: string, recordId: string): boolean;
}

/** `ownIds` are records of the investor that are already at hand. */
export async function readPanels(investorId: string, companyIds: string[], ownIds: Set<string>): Promise<Panels> {
  const wanted = (await db.investors.count()) > 1 ? [...new Set(companyIds)] : [];
  const ids = await Promise.all(
    wanted.map((id) =>
      db.dossiers
        .where('companyId')
        .equals(id)
        .limit(PANEL + 1)
        .primaryKeys(),
    ),
  );
  const panelIds = new Map(wanted.map((companyId, index) => [companyId, ids[index] ?? []]));
  const rows = await db.dossiers.bulkGet(ids.flat().filter((id) => !ownIds.has(id)));
  const peers = new Map(rows.flatMap((row) => (row && row.investorId !== investorId ? [[row.id, row]] : [])));
  const othersOf = (companyId: string) => (panelIds.get(companyId) ?? []).flatMap((id) => peers.get(id) ?? []);
  return {
    peersOf: (companyId) => othersOf(companyId).slice(0, PANEL).map(profileOf),
    bearsOnOthers: (companyId, recordId) =>
      othersOf(companyId).length > 0 && recordId <= (panelIds.get(companyId)?.[PANEL] ?? recordId),
  };
}
