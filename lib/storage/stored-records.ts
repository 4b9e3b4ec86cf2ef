import type { StoredRecord } from '../model/stored-record';
import { compareText } from '../text/grouping';
import { db } from './database';
import { addressesOfRecords, replaceEntries } from './directory';
import { type Address, entryOf, type Pack, packNumberOf, packsOf, type RecordRow, unpack } from './packs';

/** What a transaction needs in order to read stored records. */
export const RECORD_TABLES = [db.packs, db.directories];

export const eldestFirst = (a: StoredRecord, b: StoredRecord): number =>
  a.firstSeenAt - b.firstSeenAt || compareText(a.id, b.id);

export const inIdOrder = (a: { id: string }, b: { id: string }): number => compareText(a.id, b.id);

export async function storedRecordsOf(investorId: string): Promise<RecordRow[]> {
  return unpack(await db.packs.where(':id').between([investorId], [investorId, []]).toArray()).sort(eldestFirst);
}

/** In the order of the addresses. */
export async function recordsAt(addresses: Address[]): Promise<RecordRow[]> {
  const keys = addresses.map((address): Pack['key'] => [address.investorId, packNumberOf(address)]);
  const packs = await db.packs.bulkGet([...new Map(keys.map((key) => [key.join(), key])).values()]);
  const rows = new Map(unpack(packs).map((row) => [row.id, row]));
  return addresses.flatMap(({ id }) => rows.get(id) ?? []);
}

/** In the order of `ids`, less those that no record has. */
export function readRecords(ids: string[]): Promise<RecordRow[]> {
  return db.transaction('r', RECORD_TABLES, async () => {
    const addresses = new Map((await addressesOfRecords(ids)).map((address) => [address.id, address]));
    return recordsAt(ids.flatMap((id) => addresses.get(id) ?? []));
  });
}

/** The records that carry this decision or, without an id, any decision. */
export async function decidedRecords(decisionId?: string): Promise<RecordRow[]> {
  const packs =
    decisionId === undefined ? db.packs.orderBy('decisionIds') : db.packs.where({ decisionIds: decisionId });
  const keys = new Map((await packs.primaryKeys()).map((key) => [key.join(), key]));
  return unpack(await db.packs.bulkGet([...keys.values()]))
    .filter(({ decisions }) => decisions.some(({ id }) => id === (decisionId ?? id)))
    .sort(inIdOrder);
}

/** Writes some of an investor's stored records and deletes others. Only their packs are written anew. */
export async function writeRecords(investorId: string, changed: RecordRow[], deleted: RecordRow[]): Promise<void> {
  const replaced = [...changed, ...deleted];
  if (replaced.length === 0) return;
  const others = await replaceEntries(investorId, new Set(replaced.map(({ id }) => id)), changed.map(entryOf));
  const numbers = new Set(replaced.map(packNumberOf));
  const staying = await recordsAt(others.filter((address) => numbers.has(packNumberOf(address))));
  const packs = packsOf(investorId, [...staying, ...changed]);
  for (const { key } of packs) numbers.delete(key[1]);
  await Promise.all([db.packs.bulkDelete([...numbers].map((number) => [investorId, number])), db.packs.bulkPut(packs)]);
}
