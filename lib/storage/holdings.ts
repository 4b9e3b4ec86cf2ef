import type { Holding, HoldingDetail, ReviewItem } from '../model/record';
import { deriveDetail } from '../trust/derive';
import { groupBy } from '../trust/groups';
import { profileOf } from '../trust/profile';
import { reviewQueueOf } from '../trust/review';
import { blocksOf, readBlocks } from './blocks';
import { type BlockRow, db } from './database';
import { readDossiers } from './filing';
import { readPanels } from './peers';
import { getSettings } from './settings';

/**
 * Lists include rejected and removed records. Asking again reads only the blocks that have changed and gives the same
 * objects for the rest, so callers must not change them.
 */
function holdingsIn(blocks: () => { primaryKeys(): Promise<BlockRow['key'][]> }): Promise<Holding[]> {
  return db.transaction('r', db.blocks, async () => {
    const read = await readBlocks(await blocks().primaryKeys());
    return read.flatMap(({ holdings }) => holdings);
  });
}

/** In page order. */
export async function holdingsOf(investorId: string): Promise<Holding[]> {
  return (await holdingsIn(() => blocksOf(investorId))).sort((a, b) => a.position - b.position);
}

/** Investor by investor. */
export const allHoldings = (): Promise<Holding[]> => holdingsIn(() => db.blocks.toCollection());

/** In the order of `ids`, less those that no record has. */
export function holdingDetails(ids: string[]): Promise<HoldingDetail[]> {
  return db.transaction('r', db.dossiers, db.investors, db.settings, async () => {
    const [rows, { staleDays }] = await Promise.all([readDossiers(ids), getSettings()]);
    const details = new Map<string, HoldingDetail>();
    for (const [investorId, own] of groupBy(rows, (row) => [row.investorId])) {
      const companyIds = own.flatMap(({ companyId }) => companyId ?? []);
      const { peersOf } = await readPanels(investorId, companyIds, new Set(own.map(({ id }) => id)));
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
  const ids = await db.dossiers.where({ companyId }).primaryKeys();
  // A company with no site of its own goes by the id of its one record.
  return holdingDetails(ids.length > 0 ? ids : [companyId]);
}

/** Of one investor, or of all. */
export async function reviewQueue(investorId?: string): Promise<ReviewItem[]> {
  const { reviewThreshold } = await getSettings();
  return reviewQueueOf(await (investorId ? holdingsOf(investorId) : allHoldings()), reviewThreshold);
}
