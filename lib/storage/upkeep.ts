import { DAY } from '../model/limits';
import type { Holding } from '../model/record';
import type { StoredRecord } from '../model/stored-record';
import { staleAt } from '../trust/checks/assess';
import { atomically, db } from './database';
import { allHoldings } from './holdings';
import { citedBy } from './packs';
import { rederive } from './save-records';
import { getSettings } from './settings';
import { readRecords, storedRecordsOf } from './stored-records';

const TRASH_KEPT_MS = DAY;

export interface StorageUse {
  /** All that the extension stores, as the browser reckons it. */
  bytes: number;
  records: number;
  evidencePages: number;
}

export async function storageUse(): Promise<StorageUse> {
  const [tallies, evidencePages] = await Promise.all([db.tallies.toArray(), db.evidence.count()]);
  const records = tallies.reduce((sum, { total, removed, rejected }) => sum + total + removed + rejected, 0);
  const { usage = 0 } = await navigator.storage.estimate();
  return { bytes: usage, records, evidencePages };
}

/** Deletes the evidence that no record cites, not even one in the trash, and says how much that was. */
export async function pruneEvidence(): Promise<{ pages: number; bytes: number }> {
  const uncited = new Set(await db.evidence.toCollection().primaryKeys());
  const spare = (storedRecords: StoredRecord[]) => {
    for (const checksum of storedRecords.flatMap(citedBy)) uncited.delete(checksum);
  };
  for (const investorId of await db.investors.toCollection().primaryKeys()) spare(await storedRecordsOf(investorId));
  await db.trash.each(({ firm }) => spare(firm.dossiers));
  let bytes = 0;
  for (const checksum of uncited) bytes += (await db.evidence.get(checksum))?.gzip.length ?? 0;
  await db.evidence.bulkDelete([...uncited]);
  await db.released.clear();
  return { pages: uncited.size, bytes };
}

/** Deletes the pages that later ones have superseded and that nothing cites any more. */
export async function pruneReleased(): Promise<void> {
  if ((await db.released.count()) === 0) return;
  await atomically(async () => {
    const released = await db.released.toCollection().primaryKeys();
    const citations = await Promise.all(released.map((checksums) => db.packs.where({ checksums }).count()));
    const uncited = new Set(released.filter((_, index) => citations[index] === 0));
    if (uncited.size > 0) {
      await db.trash.each(({ firm }) => {
        for (const checksum of firm.dossiers.flatMap(citedBy)) uncited.delete(checksum);
      });
    }
    await db.evidence.bulkDelete([...uncited]);
    await db.released.clear();
  });
}

/** Derives again the records whose checks the date or the setting for staleness can have overtaken. */
export async function refreshStaleness(now: number): Promise<void> {
  const { staleDays } = await getSettings();
  const isDue = ({ state, removedAt, rejected, reviewed, lastObservedAt, flags }: Holding): boolean => {
    if (flags.includes('year-in-future')) return true;
    const unseen = staleAt(lastObservedAt, staleDays) <= now;
    // A person's word counts as seeing it, and only the stored record says when that was.
    return !removedAt && !rejected && (unseen !== (state === 'stale') || (unseen && reviewed === true));
  };
  const dueIds = (await allHoldings()).filter(isDue).map(({ id }) => id);
  await atomically(async () => rederive(await readRecords(dueIds), now));
}

/** Lets records go stale, and erases the firms that were deleted over a day ago, with their evidence. */
export async function dailyUpkeep(): Promise<void> {
  const now = Date.now();
  await refreshStaleness(now);
  await atomically(async () => {
    const erased = await db.trash
      .where('deletedAt')
      .below(now - TRASH_KEPT_MS)
      .delete();
    if (erased > 0) await pruneEvidence();
  });
}
