import { NOT_COMPARED } from '../model/comparable';
import type { HoldingDetail } from '../model/record';
import { groupBy } from '../text/grouping';
import { deriveDetail } from '../trust/derive';
import { resolveRecord } from '../trust/resolve';
import { holdingsInBlocks } from './blocks';
import { db } from './database';
import { readPeers } from './peers';
import { getSettings } from './settings';
import { RECORD_TABLES, readRecords } from './stored-records';

/** In the order of `ids`, less those that no record has. */
export function holdingDetails(ids: string[]): Promise<HoldingDetail[]> {
  return db.transaction('r', [...RECORD_TABLES, db.blocks, db.settings], async () => {
    const [rows, { staleDays }] = await Promise.all([readRecords(ids), getSettings()]);
    const details = new Map<string, HoldingDetail>();
    for (const [investorId, own] of groupBy(rows, (row) => [row.investorId])) {
      const companyIds = own.flatMap(({ companyId }) => companyId ?? []);
      const { peersOf } = await readPeers(investorId, companyIds);
      // Comparable fields need the gazetteer, which the popup is quicker without, so they are taken as stored.
      const blocks = own.map(({ block }) => block);
      const comparables = new Map((await holdingsInBlocks(investorId, blocks)).map((one) => [one.id, one.comparable]));
      for (const record of own.map(resolveRecord)) {
        const detail = deriveDetail(record, peersOf(record.companyId), { now: Date.now(), staleDays });
        details.set(detail.id, { ...detail, comparable: comparables.get(detail.id) ?? NOT_COMPARED });
      }
    }
    return ids.flatMap((id) => details.get(id) ?? []);
  });
}

export const holdingDetail = async (id: string): Promise<HoldingDetail | undefined> => (await holdingDetails([id]))[0];
