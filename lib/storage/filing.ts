import type { Dossier } from '../model/dossier';
import { compareText, groupBy } from '../model/groups';
import type { Holding } from '../model/record';
import { derive } from '../trust/derive';
import { fingerprint } from '../trust/fingerprint';
import { withLapses } from '../trust/lapses';
import { keysOfDossier, keysOfMark } from '../trust/mentions';
import { type Profile, profileOf } from '../trust/profile';
import { markOf } from '../trust/sightings';
import { blocksOf, nextPlaces, type Placement, place } from './blocks';
import { type DossierRow, db } from './database';
import { readPanels, recordsOf } from './peers';
import { getSettings } from './settings';

export const eldestFirst = (a: Dossier, b: Dossier): number => a.firstSeenAt - b.firstSeenAt || compareText(a.id, b.id);

export const readDossiers = async (ids: string[]): Promise<DossierRow[]> =>
  (await db.dossiers.bulkGet(ids)).flatMap((row) => row ?? []);

export const dossiersOf = async (investorId: string): Promise<DossierRow[]> =>
  (await db.dossiers.where({ investorId }).toArray()).sort(eldestFirst);

/** Unlike the keys of marks, it does not make the dossiers that share it neighbours. */
export const snapshotKey = (snapshot: string): string => `@${snapshot}`;

function lookupKeys({ dossier, values }: Profile): string[] {
  const snapshots = dossier.sightings.map(({ snapshot }) => snapshotKey(snapshot));
  const { site } = markOf('', values.website);
  return [...new Set([...keysOfDossier(dossier), ...keysOfMark({ site }), ...snapshots])];
}

/** What other investors' checks can depend on. Seeing a page again does not change it. */
const testimonyOf = (row?: DossierRow): string =>
  JSON.stringify(
    row && [row.companyId, row.sightings.map(({ id }) => id), row.decisions.map(({ id, undoneAt }) => [id, undoneAt])],
  );

function rowOf(dossier: Dossier, holding: Holding, block: number): DossierRow {
  const { id, investorId, firstSeenAt, sightings, decisions, deadLinks, ground, lapses, neighbours } = dossier;
  return {
    ...{ id, investorId, firstSeenAt, sightings, decisions, deadLinks, ground, lapses, neighbours, block },
    companyId: holding.companyId === id ? undefined : holding.companyId,
    decisionIds: [...new Set(decisions.map((decision) => decision.id))],
    print: fingerprint(JSON.stringify(holding)),
  };
}

/**
 * Replaces some of an investor's dossiers, derives their records, and writes what differs.
 * It gives the companies that `settle` must be called with.
 */
export async function refile(
  investorId: string,
  before: DossierRow[],
  after: Dossier[],
  now: number,
): Promise<string[]> {
  const old = new Map(before.map((row) => [row.id, row]));
  const profiles = after.map(profileOf);
  const companyIds = [
    ...before.map((row) => row.companyId),
    ...profiles.map(({ site, companyId }) => site && companyId),
  ];
  const [{ staleDays }, panels, blockKeys] = await Promise.all([
    getSettings(),
    readPanels(
      investorId,
      companyIds.flatMap((id) => id || []),
      before,
    ),
    blocksOf(investorId).primaryKeys(),
  ]);
  const nextPlace = await nextPlaces(blockKeys);
  const changed: DossierRow[] = [];
  const placements: Placement[] = [];
  const unsettled = new Set<string>();
  const unsettle = (row?: DossierRow) => {
    if (row?.companyId && panels.bearsOnOthers(row.companyId, row.id)) unsettled.add(row.companyId);
  };
  for (const profile of profiles) {
    const { holding, checks } = derive(profile, panels.peersOf(profile.companyId), { now, staleDays });
    const former = old.get(holding.id);
    old.delete(holding.id);
    const row = rowOf(withLapses(profile.dossier, checks, now), holding, former?.block ?? nextPlace());
    if (former?.print === row.print && JSON.stringify(former) === JSON.stringify(row)) continue;
    changed.push(row);
    placements.push({ id: row.id, block: row.block, holding, keys: lookupKeys(profile) });
    if (testimonyOf(former) !== testimonyOf(row)) [former, row].forEach(unsettle);
  }
  for (const row of old.values()) {
    placements.push({ id: row.id, block: row.block });
    unsettle(row);
  }
  await Promise.all([
    place(investorId, blockKeys, placements),
    db.dossiers.bulkDelete([...old.keys()]),
    db.dossiers.bulkPut(changed),
  ]);
  return [...unsettled];
}

/** Derives records again although their dossiers are as they were, because the time or another record has changed. */
export async function rederive(ids: string[], now: number): Promise<void> {
  for (const [investorId, rows] of groupBy(await readDossiers(ids), (row) => [row.investorId])) {
    await refile(investorId, rows, rows, now);
  }
}

/** Brings the other investors' records of these companies up to date. */
export async function settle(companyIds: string[], now: number): Promise<void> {
  if (companyIds.length === 0) return;
  const ids = await Promise.all([...new Set(companyIds)].map((companyId) => recordsOf(companyId).primaryKeys()));
  await rederive(ids.flat(), now);
}
