import type { ExportMark } from '../model/export-mark';
import { atomically, db } from './database';
import { getSettings } from './settings';

type Key = [format: string, investorId: string, at: number];

/** The oldest first. Keys are cheap to read, and a mark holds all of a firm's rows. */
async function markKeys(format?: string): Promise<Key[]> {
  const keys = await db.exports.toCollection().primaryKeys();
  return keys.filter((key) => format === undefined || key[0] === format).sort((a, b) => a[2] - b[2]);
}

/** Each firm's latest mark in a format from before `before`, the oldest first. Without `investorIds`, deleted firms' too. */
export async function marksBefore(
  format: string,
  investorIds: ReadonlySet<string> | undefined,
  before: number,
): Promise<ExportMark[]> {
  const keys = (await markKeys(format)).filter(([, id, at]) => at < before && (investorIds?.has(id) ?? true));
  const marks = await db.exports.bulkGet([...new Map(keys.map((key) => [key[1], key])).values()]);
  return marks.filter((mark) => mark !== undefined).sort((a, b) => a.at - b.at);
}

/** The latest mark of each firm in each format, one at a time. */
export async function* latestMarks(): AsyncGenerator<{ mark: ExportMark }> {
  const keys = await db.exports.toCollection().primaryKeys();
  for (const key of new Map(keys.map((each) => [`${each[0]} ${each[1]}`, each])).values()) {
    const mark = await db.exports.get(key);
    if (mark) yield { mark };
  }
}

/** The time for a new export's marks: now, but after all earlier ones even if the clock was set back. */
export async function nextMarkTime(): Promise<number> {
  return Math.max(Date.now(), ((await markKeys()).at(-1)?.[2] ?? 0) + 1);
}

/** Stores the marks of one export. Of each firm the mark before it is kept too, so that the export can be taken back. */
export function saveMarks(marks: ExportMark[]): Promise<void> {
  return atomically(async () => {
    await db.exports.bulkPut(marks);
    const keys = await markKeys(marks[0]?.format ?? '');
    const surplus = marks.flatMap(({ investorId }) => keys.filter(([, id]) => id === investorId).slice(0, -2));
    await db.exports.bulkDelete(surplus);
  });
}

/** Takes back the latest export in a format, so that its changes are delivered again. */
export function forgetLastExport(format: string): Promise<void> {
  return atomically(async () => {
    const keys = await markKeys(format);
    await db.exports.bulkDelete(keys.filter(([, , at]) => at === keys.at(-1)?.[2]));
  });
}

/** When each format, and each firm in any format, was last exported. */
export async function lastExportTimes(): Promise<Record<'byFormat' | 'byInvestor', Map<string, number>>> {
  const keys = await markKeys();
  // Release 0.1 kept only a time for each firm.
  const { exportedAt = {} } = await getSettings();
  return {
    byFormat: new Map(keys.map(([format, , at]) => [format, at])),
    byInvestor: new Map([...Object.entries(exportedAt), ...keys.map(([, id, at]) => [id, at] as const)]),
  };
}
