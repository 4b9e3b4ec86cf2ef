import type { StoredRecord } from '../model/stored-record';
import { compareText } from '../text/grouping';
import { db } from './database';
import { refsOfRecords, replaceEntries } from './directory';
import { entryOf, type Pack, packNumberOf, packsOf, type RecordRef, type RecordRow, unpack } from './packs';

/** What a transaction needs in order to read stored records. */
export const RECORD_TABLES = [db.packs, db.directories];

export const eldestFirst = (a: StoredRecord, b: StoredRecord): number =>
  a.firstSeenAt - b.firstSeenAt || compareText(a.id, b.id);

export const inIdOrder = (a: { id: string }, b: { id: string }): number => compareText(a.id, b.id);

export async function storedRecordsOf(investorId: string): Promise<RecordRow[]> {
  return unpack(await db.packs.where(':id').between([investorId], [investorId, []]).toArray()).sort(eldestFirst);
}

/** In the order of `refs`. */
export async function recordsAt(refs: RecordRef[]): Promise<RecordRow[]> {
  const keys = refs.map((ref): Pack['key'] => [ref.investorId, packNumberOf(ref)]);
  const packs = await db.packs.bulkGet([...new Map(keys.map((key) => [key.join(), key])).values()]);
  const rows = new Map(unpack(packs).map((row) => [row.id, row]));
  return refs.flatMap(({ id }) => rows.get(id) ?? []);
}

/** In the order of `ids`, less those that no record has. */
export function readRecords(ids: string[]): Promise<RecordRow[]> {
  return db.transaction('r', RECORD_TABLES, async () => {
    const refs = new Map((await refsOfRecords(ids)).map((ref) => [ref.id, ref]));
    return recordsAt(ids.flatMap((id) => refs.get(id) ?? []));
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
  const staying = await recordsAt(others.filter((ref) => numbers.has(packNumberOf(ref))));
  const packs = packsOf(investorId, [...staying, ...changed]);
  for (const { key } of packs) numbers.delete(key[1]);
  await Promise.all([db.packs.bulkDelete([...numbers].map((number) => [investorId, number])), db.packs.bulkPut(packs)]);
}
