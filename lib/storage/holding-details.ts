import type { Holding, HoldingDetail } from '../model/record';
import { groupBy } from '../text/grouping';
import { deriveDetail } from '../trust/derive';
import { resolveRecord } from '../trust/resolve';
import { db } from './database';
import { readPeers, recordsOf } from './peers';
import { readRecords } from './save-records';
import { getSettings } from './settings';

/** In the order of `ids`, less those that no record has. */
export function holdingDetails(ids: string[]): Promise<HoldingDetail[]> {
  return db.transaction('r', db.dossiers, db.investors, db.settings, async () => {
    const [rows, { staleDays }] = await Promise.all([readRecords(ids), getSettings()]);
    const details = new Map<string, HoldingDetail>();
    for (const [investorId, own] of groupBy(rows, (row) => [row.investorId])) {
      const companyIds = own.flatMap(({ companyId }) => companyId ?? []);
      const { peersOf } = await readPeers(investorId, companyIds, own);
      for (const record of own.map(resolveRecord)) {
        details.set(record.stored.id, deriveDetail(record, peersOf(record.companyId), { now: Date.now(), staleDays }));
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
