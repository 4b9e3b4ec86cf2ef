import { NOT_COMPARED } from '../model/comparable';
import type { HoldingDetail } from '../model/record';
import { groupBy } from '../text/grouping';
import { deriveDetail } from '../trust/derive';
import { resolveRecord } from '../trust/resolve';
import { blocksOf, readBlocks } from './blocks';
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
      const keys = await blocksOf(investorId).primaryKeys();
      const blocks = await readBlocks(keys.filter(([, number]) => own.some(({ block }) => block === number)));
      const comparables = new Map(blocks.flatMap(({ holdings }) => holdings.map((each) => [each.id, each.comparable])));
      for (const record of own.map(resolveRecord)) {
        const detail = deriveDetail(record, peersOf(record.companyId), { now: Date.now(), staleDays });
        details.set(detail.id, { ...detail, comparable: comparables.get(detail.id) ?? NOT_COMPARED });
      }
    }
    return ids.flatMap((id) => details.get(id) ?? []);
  });
}

export const holdingDetail = async (id: string): Promise<HoldingDetail | undefined> => (await holdingDetails([id]))[0];
