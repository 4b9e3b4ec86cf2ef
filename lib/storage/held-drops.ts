import type { HeldDrop } from '../model/investor';
import type { StoredRecord } from '../model/stored-record';
import { changeOf } from '../trust/history/changes';
import { markDropped, markRemoved } from '../trust/history/removal';
import { db } from './database';
import { requireInvestor } from './investors';
import { saveRevised } from './merge-candidates';
import { readRecords } from './stored-records';

/** The drop's records that no collection has seen since. */
async function stillMissing({ recordIds, at }: HeldDrop): Promise<StoredRecord[]> {
  return (await readRecords(recordIds)).filter(({ sightings }) =>
    sightings.every(({ role, collectedAt }) => role !== 'listing' || collectedAt < at),
  );
}

const removalOf = (stored: StoredRecord, { runId, at: order }: HeldDrop, at: number) =>
  changeOf(stored, { kind: 'removed', fields: [] }, { runId, at, order });

/** Marks the companies of a held drop as removed, or lets them stay without the question being asked again. */
export async function settleDrop(investorId: string, accept: boolean): Promise<void> {
  const { heldDrop, ...investor } = await requireInvestor(investorId);
  if (!heldDrop) return;
  await db.investors.put(investor);
  const [missing, now] = [await stillMissing(heldDrop), Date.now()];
  await saveRevised(
    investor.id,
    missing.map((stored) => (accept ? markRemoved(stored, now) : markDropped(stored, 'kept'))),
  );
  if (accept) await db.changes.bulkPut(missing.map((stored) => removalOf(stored, heldDrop, now)));
}

/** Undoes `settleDrop`. */
export async function reopenDrop(investorId: string, heldDrop: HeldDrop): Promise<void> {
  const investor = await requireInvestor(investorId);
  const missing = await stillMissing(heldDrop);
  const relisted = missing.map((stored) => ({
    ...stored,
    sightings: stored.sightings.map(({ goneAt: _, ...sighting }) => sighting),
  }));
  await saveRevised(
    investor.id,
    relisted.map((stored) => markDropped(stored, 'held')),
  );
  await db.changes.bulkDelete(missing.map((stored) => removalOf(stored, heldDrop, 0).id));
  if (missing.length > 0) await db.investors.put({ ...investor, heldDrop });
}
