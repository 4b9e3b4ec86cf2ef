import type { Dossier } from '../model/dossier';
import { groupBy } from '../model/groups';
import { keysOfDossier } from '../trust/mentions';
import { regroup } from '../trust/regroup';
import { blocksOf, readBlocks } from './blocks';
import type { DossierRow } from './database';
import { eldestFirst, readDossiers, refile, settle, snapshotKey } from './filing';

/** Some of an investor's dossiers, with every other that could be merged with them or say something of them. */
interface Neighbourhood {
  rows: DossierRow[];
  /** The ids of the investor's remaining records. */
  otherIds: Set<string>;
}

/** `keys` are those of marks, or a snapshot's fingerprint for the dossiers that were last seen in it. */
export async function readNeighbourhood(
  investorId: string,
  keys: string[],
  ids: string[] = [],
): Promise<Neighbourhood> {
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
  return {
    rows: (await readDossiers([...reached])).sort(eldestFirst),
    otherIds: new Set([...keysById.keys()].filter((id) => !reached.has(id))),
  };
}

/** Puts changed and new dossiers in their places, and gives every dossier that was looked at on the way. */
export async function revise(investorId: string, revised: Dossier[]): Promise<Dossier[]> {
  if (revised.length === 0) return [];
  const byId = new Map(revised.filter(({ id }) => id).map((dossier) => [dossier.id, dossier]));
  const { rows, otherIds } = await readNeighbourhood(investorId, revised.flatMap(keysOfDossier), [...byId.keys()]);
  const dossiers = regroup(
    investorId,
    [...rows.map((row) => byId.get(row.id) ?? row), ...revised.filter(({ id }) => !id)],
    otherIds,
  );
  const now = Date.now();
  await settle(await refile(investorId, rows, dossiers, now), now);
  return dossiers;
}
