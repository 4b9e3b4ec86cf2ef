import { isOutdated, rereadRecords } from '../../trust/reread/records';
import type { RereadPage } from '../../trust/reread/sightings';
import { extendAnswers } from '../answers';
import { atomically, db } from '../database';
import { saveFirmValues } from '../firm-values';
import { getInvestor } from '../investors';
import { saveRevised } from '../merge-candidates';
import { storedRecordsOf } from '../stored-records';
import { currentVersions, isCurrent, markCurrent } from '../versions';

/** Derives all of a firm's records, with their lookup keys and company ids, unless this build has done so. */
export async function rederiveFirm(investorId: string): Promise<void> {
  if (await isCurrent(investorId, 'records')) return;
  await atomically(async () => {
    if (!(await db.investors.get(investorId))) return;
    // A state that only the new rules end is no event in the record's history.
    const storedRecords = (await storedRecordsOf(investorId)).map((row) => ({ ...row, ground: undefined }));
    await saveRevised(investorId, storedRecords);
    await markCurrent(investorId, 'records');
  });
}

/** Replaces outdated sightings by what their pages give now. Saving the same pages again changes nothing. */
export function saveRereadPages(investorId: string, pages: RereadPage[]): Promise<void> {
  return atomically(async () => {
    const investor = await getInvestor(investorId);
    if (investor?.id !== investorId) return;
    await rederiveFirm(investorId);
    const rows = await storedRecordsOf(investorId);
    const { records, joins } = rereadRecords(investor, rows, pages, currentVersions().extractor);
    await saveRevised(investorId, records);
    if (joins) await db.investors.put({ ...investor, joins });
  });
}

/**
 * Compares the new readings across pages and applies the answers on columns to them. Then marks the firm as read by
 * this build, unless a restore or a join has brought it sightings that were not `tried`.
 */
export function finishRereading(investorId: string, tried: Set<string>): Promise<void> {
  return atomically(async () => {
    const { extractor } = currentVersions();
    const rows = await storedRecordsOf(investorId);
    await saveFirmValues(investorId, rows);
    await extendAnswers(investorId, rows);
    const sightings = rows.flatMap((row) => row.sightings);
    const isDone = sightings.every((sighting) => !isOutdated(sighting, extractor) || tried.has(sighting.id));
    if (isDone && (await db.investors.get(investorId))) await markCurrent(investorId, 'extractor');
  });
}
