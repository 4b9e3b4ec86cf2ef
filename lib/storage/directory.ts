import { db } from './database';
import { type Directory, type DirectoryEntry, directoryOf, type RecordRef } from './packs';

/** The latest version that was read of each investor's directory. A write gives it a new key, as it does a block. */
const known = new Map<string, { version: string; entries: DirectoryEntry[] }>();

/** By investor, the entries of these directories. */
async function readDirectories(keys: Directory['key'][]): Promise<Map<string, DirectoryEntry[]>> {
  const unread = keys.filter(([investorId, version]) => known.get(investorId)?.version !== version);
  for (const row of await db.directories.bulkGet(unread))
    if (row) known.set(row.key[0], { version: row.key[1], entries: JSON.parse(row.entries) });
  return new Map(keys.map(([investorId]) => [investorId, known.get(investorId)?.entries ?? []]));
}

const refOf = (investorId: string, [id, block, companyId]: DirectoryEntry): RecordRef => ({
  id,
  investorId,
  block,
  companyId,
});

async function search(
  wanted: string[],
  isAmong: (entry: DirectoryEntry, keys: Set<unknown>) => boolean,
): Promise<RecordRef[]> {
  if (wanted.length === 0) return [];
  const keys = new Set(wanted);
  const found: RecordRef[] = [];
  for (const [investorId, entries] of await readDirectories(await db.directories.toCollection().primaryKeys())) {
    for (const entry of entries) if (isAmong(entry, keys)) found.push(refOf(investorId, entry));
  }
  return found;
}

// Call all that follow inside a transaction.
export const refsOfRecords = (ids: string[]): Promise<RecordRef[]> => search(ids, (entry, keys) => keys.has(entry[0]));

export const refsOfCompanies = (companyIds: string[]): Promise<RecordRef[]> =>
  search(companyIds, (entry, keys) => keys.has(entry[2]));

/** Of the records that have one of these domains or name stems. */
export const refsLinkedBy = (linkKeys: string[]): Promise<RecordRef[]> =>
  search(linkKeys, (entry, keys) => keys.has(entry[3]) || keys.has(entry[4]));

/** Replaces the entries of the investor's records that have these ids, and gives the refs of its other records. */
export async function replaceEntries(
  investorId: string,
  ids: Set<string>,
  added: DirectoryEntry[],
): Promise<RecordRef[]> {
  const keys = await db.directories.where(':id').between([investorId], [investorId, []]).primaryKeys();
  const before = (await readDirectories(keys)).get(investorId) ?? [];
  const others = before.filter(([id]) => !ids.has(id));
  const replaced = new Set(before.filter(([id]) => ids.has(id)).map(String));
  if (replaced.size !== added.length || !added.every((entry) => replaced.has(String(entry)))) {
    const after = [...others, ...added];
    await Promise.all([
      db.directories.bulkDelete(keys),
      after.length > 0 && db.directories.put(directoryOf(investorId, after)),
    ]);
  }
  return others.map((entry) => refOf(investorId, entry));
}
