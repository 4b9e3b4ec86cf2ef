import type { Change } from '../model/collection';
import type { Investor } from '../model/investor';
import type { Holding } from '../model/record';
import { askWorker } from '../platform/messages';
import { changesSince, qualityLog } from '../storage/history';
import { holdingDetails } from '../storage/holding-details';
import { holdingsOf } from '../storage/holdings';
import { allInvestors } from '../storage/investors';
import { getSettings } from '../storage/settings';
import { groupBy } from '../text/grouping';
import { type ChangesByRecord, changesByRecord, withChanges } from './change-sheet';
import { describeLeftOut, listCompanies } from './companies';
import { crmSheet } from './crm-presets';
import { FORMATS, type Format, fileStem, SET_APART, saveFile } from './formats';
import { toJson } from './json';
import { exportable, recordSheet } from './record-sheet';
import { toCsv, toTabbed } from './sheet';

/** Without `investorIds` or `records`, everything. */
export interface Selection {
  investorIds?: readonly string[];
  /** Just these, in this order: what a table shows. */
  records?: readonly Holding[];
  /** Only records that changed after this time, or after their firm was last exported whole. */
  since?: number | 'last-export';
}

export interface ExportResult {
  /** The export first. A CRM preset adds the companies that it set apart, if there are any. */
  files: File[];
  /** The rows of the first file. */
  count: number;
  /** What was left out or set apart, as sentences. */
  notes: string[];
}

interface Selected {
  investors: Investor[];
  records: Holding[];
  changes: ChangesByRecord;
  /** The investors of which the selection holds every record that is new since their last export. */
  covered: Investor[];
}

export async function selectChanges(since: NonNullable<Selection['since']>): Promise<Change[]> {
  if (since !== 'last-export') return changesSince(since);
  const { exportedAt } = await getSettings();
  return (await changesSince()).filter(({ at, investorId }) => at >= (exportedAt?.[investorId] ?? 0));
}

async function select({ investorIds, records, since }: Selection, withHistory: boolean): Promise<Selected> {
  const wanted = records ? new Set(records.map((record) => record.investorId)) : investorIds && new Set(investorIds);
  const investors = (await allInvestors()).filter(({ id }) => wanted?.has(id) ?? true);
  const all = exportable(records ?? (await Promise.all(investors.map(({ id }) => holdingsOf(id)))).flat());
  const changes = changesByRecord(since !== undefined || withHistory ? await selectChanges(since ?? 0) : []);
  const byInvestor = groupBy(all, (record) => [record.investorId]);
  const covered = investors.filter(
    ({ id, tally }) => typeof since !== 'number' && byInvestor.get(id)?.length === tally.total + tally.removed,
  );
  return { investors, records: since === undefined ? all : all.filter(({ id }) => changes.has(id)), changes, covered };
}

async function write(
  format: Format,
  { investors, records, changes }: Selected,
  changed: boolean,
): Promise<ExportResult> {
  const names = new Map(investors.map(({ id, name }) => [id, name]));
  const subject = (investors.length === 1 && investors[0]?.name) || 'records';
  const stem = fileStem(changed ? `changes ${subject}` : subject);
  const named = (blob: Blob, mark = '') => new File([blob], stem + mark + FORMATS[format].ending, { type: blob.type });
  const whole = (blob: Blob) => ({ files: [named(blob)], count: records.length, notes: [] });
  const sheet = recordSheet(records, names);
  const table = changed ? withChanges(sheet, changes) : sheet;
  switch (format) {
    case 'csv':
      return whole(toCsv(table));
    case 'tsv':
      return whole(toTabbed(table));
    case 'xlsx':
      return whole(await (await import('./xlsx')).toXlsx(table));
    case 'json':
      return whole(await toJson({ sheet, investors, changes, reports: await qualityLog(), detailsOf: holdingDetails }));
    default: {
      const list = listCompanies(records, names);
      const files = [named(toCsv(crmSheet(format, list.matched)))];
      if (list.setApart.length > 0) files.push(named(toCsv(crmSheet(format, list.setApart)), SET_APART));
      return { files, count: list.matched.length, notes: describeLeftOut(list) };
    }
  }
}

async function noteExport(investors: Investor[], at: number): Promise<void> {
  const exportedAt = {
    ...(await getSettings()).exportedAt,
    ...Object.fromEntries(investors.map(({ id }) => [id, at])),
  };
  await askWorker('command', { name: 'saveSettings', input: { exportedAt } });
}

/**
 * Writes a selection of records in a format. Unless it leaves out some of a firm's records by a filter or a date,
 * it becomes that firm's last export.
 */
export async function exportRecords({ format, ...selection }: Selection & { format: Format }): Promise<ExportResult> {
  const startedAt = Date.now();
  const selected = await select(selection, format === 'json');
  const result = await write(format, selected, selection.since !== undefined);
  if (selected.covered.length > 0) {
    // A full disk must not stand between people and their data. Unnoted, the next "changes since" only repeats rows.
    await noteExport(selected.covered, startedAt).catch(() => undefined);
  }
  return result;
}

/** Downloads one investor's records as CSV. */
export async function exportCsv(investorId: string): Promise<void> {
  (await exportRecords({ format: 'csv', investorIds: [investorId] })).files.forEach(saveFile);
}
