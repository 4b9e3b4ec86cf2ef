import type { Holding } from '../model/record';
import { type Question, questionsOf } from '../trust/review/questions';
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

/** Of one investor or of all, with those that are not worth asking. */
export async function allQuestions(investorId?: string): Promise<Question[]> {
  const { reviewThreshold } = await getSettings();
  return questionsOf(await (investorId ? holdingsOf(investorId) : allHoldings()), reviewThreshold);
}

export const reviewQueue = async (investorId?: string): Promise<Question[]> =>
  (await allQuestions(investorId)).filter(({ isWorthAsking }) => isWorthAsking);
