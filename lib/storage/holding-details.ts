import { groupBy } from '../model/groups';
import type { Holding, HoldingDetail } from '../model/record';
import { deriveDetail } from '../trust/derive';
import { profileOf } from '../trust/profile';
import { db } from './database';
import { readDossiers } from './filing';
import { readPanels, recordsOf } from './peers';
import { getSettings } from './settings';

/** In the order of `ids`, less those that no record has. */
export function holdingDetails(ids: string[]): Promise<HoldingDetail[]> {
  return db.transaction('r', db.dossiers, db.investors, db.settings, async () => {
    const [rows, { staleDays }] = await Promise.all([readDossiers(ids), getSettings()]);
    const details = new Map<string, HoldingDetail>();
    for (const [investorId, own] of groupBy(rows, (row) => [row.investorId])) {
      const companyIds = own.flatMap(({ companyId }) => companyId ?? []);
      const { peersOf } = await readPanels(investorId, companyIds, own);
      for (const profile of own.map(profileOf)) {
        details.set(
          profile.dossier.id,
          deriveDetail(profile, peersOf(profile.companyId), { now: Date.now(), staleDays }),
        );
      }
    }
    return ids.flatMap((id) => details.get(id) ?? []);
  });
}

export const holdingDetail = async (id: string): Promise<HoldingDetail | undefined> => (await holdingDetails([id]))[0];

/** The company's record at each of its investors. */
export async function holdingsOfCompany(companyId: string): Promise<Holding[]> {
  const ids = await recordsOf(companyId).primaryKeys();
  // A company with no site of its own goes by the id of its one record.
  return holdingDetails(ids.length > 0 ? ids : [companyId]);
}
