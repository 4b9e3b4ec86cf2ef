import { NOT_COMPARED } from '../model/comparable';
import { EMPTY_TALLY, type Tally } from '../model/investor';
import type { Holding } from '../model/record';
import { type BlockRow, db } from './database';
import { newVersion } from './packs';

/** Small enough that rewriting one for a single record is cheap, and that browsers store it inline. */
const BLOCK_SIZE = 64;

type BlockKey = BlockRow['key'];

/** A block as read. It is shared between callers, so nothing in it may be changed. */
export interface Block {
  key: BlockKey;
  holdings: Holding[];
  /** For each holding, the keys by which its stored record is found. Only the writer needs them parsed. */
  keys: () => string[][];
}

/** A record's place in the blocks. One with no holding is taken out. */
export interface Placement {
  id: string;
  block: number;
  holding?: Holding;
  keys?: string[];
}

/** The latest version that was read of each block. A write gives the block a new key, so no entry can be out of date. */
const known = new Map<string, Block>();
const slotOf = ([investorId, number]: BlockKey): string => `${number} ${investorId}`;

function remember({ key, holdings, keys }: BlockRow): void {
  let parsed: string[][] | undefined;
  const records: Holding[] = JSON.parse(holdings);
  // A record of release 0.1 has no comparable fields until it is derived again.
  for (const record of records) record.comparable ??= NOT_COMPARED;
  known.set(slotOf(key), {
    key,
    holdings: records,
    keys: () => (parsed ??= JSON.parse(keys) as string[][]),
  });
}

export const blocksOf = (investorId: string) => db.blocks.where(':id').between([investorId], [investorId, []]);

/** Reads those of the blocks that have changed since they were last read here. Call it inside a transaction. */
export async function readBlocks(keys: BlockKey[]): Promise<Block[]> {
  const found = keys.map((key) => known.get(slotOf(key)));
  const unread = keys.filter((key, index) => found[index]?.key[2] !== key[2]);
  for (const row of await db.blocks.bulkGet(unread)) if (row) remember(row);
  return keys.flatMap((key) => known.get(slotOf(key)) ?? []);
}

/** The records in some of an investor's blocks. Call it inside a transaction. */
export async function holdingsInBlocks(investorId: string, numbers: number[]): Promise<Holding[]> {
  const keys = (await blocksOf(investorId).primaryKeys()).filter(([, number]) => numbers.includes(number));
  return (await readBlocks(keys)).flatMap(({ holdings }) => holdings);
}

/** Gives each call the number of a block with room for one more record. Pass the keys of all the investor's blocks. */
export async function blockNumberer(blockKeys: BlockKey[]): Promise<() => number> {
  const [last] = await readBlocks(blockKeys.slice(-1));
  let place = last ? last.key[1] * BLOCK_SIZE + last.holdings.length : 0;
  return () => Math.floor(place++ / BLOCK_SIZE);
}

function addToTally(tally: Tally, { rejected, removedAt, badge }: Holding, by: 1 | -1): void {
  const counted = rejected ? (['rejected'] as const) : removedAt ? (['removed'] as const) : (['total', badge] as const);
  for (const name of counted) tally[name] += by;
}

/** Rewrites only the blocks that the placements name, and keeps the investor's tally in step. */
export async function writeBlocks(investorId: string, blockKeys: BlockKey[], placements: Placement[]): Promise<void> {
  if (placements.length === 0) return;
  const contents = new Map(placements.map(({ block }) => [block, new Map<string, [Holding, string[]]>()]));
  const oldKeys = blockKeys.filter(([, number]) => contents.has(number));
  for (const { key, holdings, keys } of await readBlocks(oldKeys)) {
    for (const [index, holding] of holdings.entries())
      contents.get(key[1])?.set(holding.id, [holding, keys()[index] ?? []]);
  }
  const tally = { ...EMPTY_TALLY, ...(await db.tallies.get(investorId)) };
  for (const { id, block, holding, keys = [] } of placements) {
    const entries = contents.get(block);
    const [old] = entries?.get(id) ?? [];
    if (old) addToTally(tally, old, -1);
    if (holding) addToTally(tally, holding, 1);
    if (holding) entries?.set(id, [holding, keys]);
    else entries?.delete(id);
  }
  const version = newVersion();
  const rows = [...contents].map(([number, entries]): BlockRow => {
    const packed = (part: 0 | 1) => JSON.stringify([...entries.values()].map((entry) => entry[part]));
    return { key: [investorId, number, version], holdings: packed(0), keys: packed(1) };
  });
  await Promise.all([db.blocks.bulkDelete(oldKeys), db.blocks.bulkPut(rows), db.tallies.put(tally, investorId)]);
}
