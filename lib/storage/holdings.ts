import type { Holding, ReviewItem } from '../model/record';
import { reviewQueueOf } from '../trust/review';
import { blocksOf, readBlocks } from './blocks';
import { type BlockRow, db } from './database';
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

/** Of one investor, or of all. */
export async function reviewQueue(investorId?: string): Promise<ReviewItem[]> {
  const { reviewThreshold } = await getSettings();
  return reviewQueueOf(await (investorId ? holdingsOf(investorId) : allHoldings()), reviewThreshold);
}
