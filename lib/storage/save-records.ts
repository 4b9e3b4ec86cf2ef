import { comparableOf } from '../companies/comparable';
import type { Holding } from '../model/record';
import type { StoredRecord } from '../model/stored-record';
import { fingerprint } from '../text/fingerprint';
import { groupBy, mapDefined } from '../text/grouping';
import { derive } from '../trust/derive';
import { withStateHistory } from '../trust/history/state-history';
import { lookupKeysOf, lookupKeysOfRecord } from '../trust/identity/mentions';
import { identityKeyOf } from '../trust/identity/sightings';
import { type ResolvedRecord, resolveRecord } from '../trust/resolve';
import { blockNumberer, blocksOf, type Placement, writeBlocks } from './blocks';
import { db } from './database';
import { citedBy, type RecordRow } from './packs';
import { readPeers, recordsOfCompanies } from './peers';
import { getSettings } from './settings';
import { writeRecords } from './stored-records';

/** Finds the records last seen in a snapshot. Unlike an identity's key, sharing it does not make records merge candidates. */
export const snapshotKey = (snapshot: string): string => `@${snapshot}`;

function lookupKeys({ stored, values }: ResolvedRecord): string[] {
  const snapshots = stored.sightings.map(({ snapshot }) => snapshotKey(snapshot));
  const { site } = identityKeyOf('', values.website);
  return [...new Set([...lookupKeysOfRecord(stored), ...lookupKeysOf({ site }), ...snapshots])];
}

/** What other investors' checks can depend on. Seeing a page again does not change it. */
const peerViewOf = (row?: RecordRow): string =>
  JSON.stringify(
    row && [
      row.companyId,
      row.sightings.map(({ id, goneAt }) => [id, goneAt]),
      row.decisions.map(({ id, undoneAt }) => [id, undoneAt]),
    ],
  );

function rowOf(stored: StoredRecord, holding: Holding, keys: string[], block: number): RecordRow {
  const { id, investorId, firstSeenAt, firstCollectedAt, sightings, decisions, deadLinks, ground, lapses, neighbours } =
    stored;
  return {
    id,
    investorId,
    firstSeenAt,
    firstCollectedAt,
    sightings,
    decisions,
    deadLinks,
    ground,
    lapses,
    neighbours,
    block,
    companyId: holding.companyId === id ? undefined : holding.companyId,
    linkKeys: mapDefined([holding.domain, holding.comparable.stem], (key) => key || undefined),
    print: fingerprint(JSON.stringify(holding), ...keys),
  };
}

/**
 * Replaces some of an investor's stored records, derives their records, and writes what differs.
 * It gives the unsettled companies, whose records at other investors `rederiveCompanies` must bring up to date.
 */
export async function saveAndDerive(
  investorId: string,
  before: RecordRow[],
  after: StoredRecord[],
  now: number,
): Promise<string[]> {
  const old = new Map(before.map((row) => [row.id, row]));
  const records = after.map(resolveRecord);
  const companyIds = [
    ...before.flatMap(({ companyId }) => companyId ?? []),
    ...records.filter(({ site }) => site).map(({ companyId }) => companyId),
  ];
  const [{ staleDays }, peers, blockKeys] = await Promise.all([
    getSettings(),
    readPeers(investorId, companyIds),
    blocksOf(investorId).primaryKeys(),
  ]);
  const nextBlock = await blockNumberer(blockKeys);
  const changed: RecordRow[] = [];
  const placements: Placement[] = [];
  const unsettled = new Set<string>();
  const unsettle = (row?: RecordRow) => {
    if (row?.companyId && peers.bearsOnOthers(row.companyId, row.id)) unsettled.add(row.companyId);
  };
  for (const record of records) {
    const { holding: assessed, checks } = derive(record, peers.peersOf(record.companyId), { now, staleDays });
    const holding = { ...assessed, comparable: comparableOf(assessed.values) };
    const former = old.get(holding.id);
    old.delete(holding.id);
    const keys = lookupKeys(record);
    const row = rowOf(withStateHistory(record.stored, checks, now), holding, keys, former?.block ?? nextBlock());
    if (former?.print === row.print && JSON.stringify(former) === JSON.stringify(row)) continue;
    changed.push(row);
    placements.push({ id: row.id, block: row.block, holding, keys });
    if (peerViewOf(former) !== peerViewOf(row)) [former, row].forEach(unsettle);
  }
  for (const row of old.values()) {
    placements.push({ id: row.id, block: row.block });
    unsettle(row);
  }
  const released = new Set(before.flatMap(citedBy));
  for (const checksum of after.flatMap(citedBy)) released.delete(checksum);
  await Promise.all([
    db.released.bulkPut([...released].map((checksum) => ({ checksum }))),
    writeBlocks(investorId, blockKeys, placements),
    writeRecords(investorId, changed, [...old.values()]),
  ]);
  return [...unsettled];
}

/** Derives records again although their stored records are as they were, because the time or another record has changed. */
export async function rederive(rows: RecordRow[], now: number): Promise<void> {
  for (const [investorId, own] of groupBy(rows, (row) => [row.investorId]))
    await saveAndDerive(investorId, own, own, now);
}

/** Brings the other investors' records of these companies up to date. */
export async function rederiveCompanies(companyIds: string[], now: number): Promise<void> {
  await rederive(await recordsOfCompanies(companyIds), now);
}
