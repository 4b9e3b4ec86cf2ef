import type { Collection } from '../model/collection';
import type { StoredRecord } from '../model/stored-record';
import { type FirmValues, firmValuesIn, markFirmValues } from '../trust/history/firm-values';
import { saveRevised } from './merge-candidates';
import { storedRecordsOf } from './stored-records';

/** Compares a firm's company pages, and saves which of their values are the firm's own. Pass all its stored records. */
export async function saveFirmValues(investorId: string, storedRecords: StoredRecord[]): Promise<FirmValues> {
  const found = firmValuesIn(storedRecords);
  const marked = markFirmValues(storedRecords, found);
  await saveRevised(
    investorId,
    marked.filter((stored, index) => stored !== storedRecords[index]),
  );
  return found;
}

/** Does the same during a run, which can be exported meanwhile. To stay quick, only each time its pages have doubled. */
export async function compareDuringRun(collection: Collection): Promise<void> {
  const { investorId, pages } = collection;
  const saved = Object.keys(pages).length;
  if (saved < 4 || !Number.isInteger(Math.log2(saved))) return;
  collection.firmValues = await saveFirmValues(investorId, await storedRecordsOf(investorId));
}
