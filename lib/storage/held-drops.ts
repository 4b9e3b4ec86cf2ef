import { changeOf } from '../trust/history/changes';
import { markRemoved } from '../trust/history/removal';
import { db } from './database';
import { requireInvestor } from './investors';
import { saveRevised } from './merge-candidates';
import { readRecords } from './save-records';

/** Marks the companies of a held drop as removed, or lets them stay. */
export async function settleDrop(investorId: string, accept: boolean): Promise<void> {
  const { heldDrop, ...investor } = await requireInvestor(investorId);
  await db.investors.put(investor);
  if (!heldDrop || !accept) return;
  const unseen = (await readRecords(heldDrop.recordIds)).filter(({ sightings }) =>
    sightings.every(({ role, collectedAt }) => role !== 'listing' || collectedAt < heldDrop.at),
  );
  const now = Date.now();
  await saveRevised(
    investor.id,
    unseen.map((stored) => markRemoved(stored, now)),
  );
  await db.changes.bulkPut(
    unseen.map((stored) => changeOf(stored, { kind: 'removed', fields: [] }, heldDrop.runId, now)),
  );
}
