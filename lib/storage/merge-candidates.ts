import type { StoredRecord } from '../model/stored-record';
import { groupBy } from '../text/grouping';
import { lookupKeysOfRecord } from '../trust/identity/mentions';
import { regroup } from '../trust/identity/regroup';
import { blocksOf, readBlocks } from './blocks';
import type { RecordRow } from './packs';
import { rederiveCompanies, saveAndDerive, snapshotKey } from './save-records';
import { eldestFirst, recordsAt } from './stored-records';

/** Some of an investor's stored records, with every other that could be merged with them or say something of them. */
interface MergeCandidates {
  rows: RecordRow[];
  /** The ids of the investor's remaining records. */
  otherIds: Set<string>;
}

/** `keys` are those of identities, or a snapshot's fingerprint for the stored records that were last seen in it. */
export async function readMergeCandidates(
  investorId: string,
  keys: string[],
  ids: string[] = [],
): Promise<MergeCandidates> {
  const blocks = await readBlocks(await blocksOf(investorId).primaryKeys());
  const keysById = new Map(
    blocks.flatMap((block) => block.holdings.map(({ id }, index) => [id, block.keys()[index] ?? []])),
  );
  const idsByKey = groupBy(keysById.keys(), (id) => keysById.get(id) ?? []);
  const reached = new Set(ids);
  const followed = new Set<string>();
  const follow = (key: string) => {
    if (!followed.has(key)) for (const id of idsByKey.get(key) ?? []) reached.add(id);
    followed.add(key);
  };
  keys.forEach(follow);
  for (const id of reached)
    keysById
      .get(id)
      ?.filter((key) => !key.startsWith(snapshotKey('')))
      .forEach(follow);
  const refs = blocks.flatMap(({ key: [, block], holdings }) =>
    holdings.filter(({ id }) => reached.has(id)).map(({ id }) => ({ id, investorId, block })),
  );
  return {
    rows: (await recordsAt(refs)).sort(eldestFirst),
    otherIds: new Set([...keysById.keys()].filter((id) => !reached.has(id))),
  };
}

/**
 * Puts changed and new stored records in their places, and gives every stored record that was looked at on the way.
 * Records that merge take `preferredId` if one of them has it, and otherwise the id of the eldest.
 */
export async function saveRevised(
  investorId: string,
  revised: StoredRecord[],
  preferredId?: string,
): Promise<StoredRecord[]> {
  if (revised.length === 0) return [];
  const byId = new Map(revised.filter(({ id }) => id).map((stored) => [stored.id, stored]));
  const { rows, otherIds } = await readMergeCandidates(investorId, revised.flatMap(lookupKeysOfRecord), [
    ...byId.keys(),
  ]);
  rows.sort((a, b) => Number(b.id === preferredId) - Number(a.id === preferredId));
  const storedRecords = regroup(
    investorId,
    [...rows.map((row) => byId.get(row.id) ?? row), ...revised.filter(({ id }) => !id)],
    otherIds,
  );
  const now = Date.now();
  await rederiveCompanies(await saveAndDerive(investorId, rows, storedRecords, now), now);
  return storedRecords;
}
