import { db } from './database';
import { type Address, type Directory, type DirectoryEntry, directoryOf } from './packs';

/** The latest version that was read of each investor's directory. A write gives it a new key, as it does a block. */
const known = new Map<string, { mark: string; entries: DirectoryEntry[] }>();

const keysOf = (investorId: string) =>
  db.directories.where(':id').between([investorId], [investorId, []]).primaryKeys();

async function search(keys: Directory['key'][], isWanted: (entry: DirectoryEntry) => boolean): Promise<Address[]> {
  const unread = keys.filter(([investorId, mark]) => known.get(investorId)?.mark !== mark);
  for (const row of await db.directories.bulkGet(unread))
    if (row) known.set(row.key[0], { mark: row.key[1], entries: JSON.parse(row.entries) });
  return keys.flatMap(([investorId]) =>
    (known.get(investorId)?.entries ?? [])
      .filter(isWanted)
      .map(([id, block, companyId]) => ({ id, investorId, block, companyId })),
  );
}

async function searchAll(wanted: string[], keyOf: (entry: DirectoryEntry) => string | undefined): Promise<Address[]> {
  if (wanted.length === 0) return [];
  const keys = new Set<string | undefined>(wanted);
  return search(await db.directories.toCollection().primaryKeys(), (entry) => keys.has(keyOf(entry)));
}

/** Call these two inside a transaction. */
export const addressesOfRecords = (ids: string[]): Promise<Address[]> => searchAll(ids, (entry) => entry[0]);
export const addressesOfCompanies = (companyIds: string[]): Promise<Address[]> =>
  searchAll(companyIds, (entry) => entry[2]);

/** Replaces the addresses of the investor's records that have these ids, and gives those of its other records. */
export async function replaceAddresses(investorId: string, ids: Set<string>, added: Address[]): Promise<Address[]> {
  const keys = await keysOf(investorId);
  const before = await search(keys, () => true);
  const others = before.filter(({ id }) => !ids.has(id));
  const companies = new Map(before.map(({ id, companyId = '' }) => [id, companyId]));
  const after = [...others, ...added];
  if (after.length !== before.length || added.some(({ id, companyId = '' }) => companies.get(id) !== companyId)) {
    const directories = after.length > 0 ? [directoryOf(investorId, after)] : [];
    await Promise.all([db.directories.bulkDelete(keys), db.directories.bulkPut(directories)]);
  }
  return others;
}
