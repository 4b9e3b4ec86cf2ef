import { qualityLog } from '../storage/history';
import { holdingDetails } from '../storage/holding-details';
import { allHoldings } from '../storage/holdings';
import { withChanges } from './change-sheet';
import { type Company, describeLeftOut, listCompanies } from './companies';
import { type Crm, crmSheet, withoutBlanks } from './crm-presets';
import { type Companion, FORMATS, type Format, fileStem, saveFile } from './formats';
import { toJson } from './json';
import { type Selected, type Selection, select } from './selection';
import { type Sheet, toCsv, toTabbed } from './sheet';

interface Written<Content> {
  file: Content;
  /** The rows of `file`. */
  count: number;
  /** The further files of a CRM preset. */
  companions: Partial<Record<Companion, Content>>;
  /** What was left out or set apart, as sentences. */
  notes: string[];
}

export interface ExportResult extends Written<File> {
  /**
   * Call it once `file` has been handed over, and again if the companies set apart follow. Unless the export leaves out
   * some of a firm's records by a filter or a date, it then is that firm's last export in its format.
   */
  noteDelivery(delivered: { setApart: boolean }): Promise<void>;
}

type Draft = Written<Blob> & { setApart?: Company[] };

async function writeForCrm(crm: Crm, { sheet, names, differences }: Selected): Promise<Draft> {
  const list = listCompanies(await allHoldings(), names, differences?.companyIds ?? sheet.rows);
  const write = (table: Sheet<Company>) => toCsv(table, 'importer');
  const full = crmSheet(crm, list.matched);
  const safe = withoutBlanks(crm, full);
  const dropped = full.columns.filter((column) => !safe.columns.includes(column)).map(({ header }) => header);
  const notes = describeLeftOut(list);
  if (dropped.length > 0) notes.push(`Columns left out, as a blank would erase a stored value: ${dropped.join(', ')}.`);
  const companions = {
    ...(list.setApart.length > 0 && { 'no-domain': write(crmSheet(crm, list.setApart)) }),
    ...(dropped.length > 0 && { 'all-columns': write(full) }),
  };
  return { file: write(safe), count: list.matched.length, companions, notes, setApart: list.setApart };
}

async function writeTable<Row>(format: 'csv' | 'tsv' | 'xlsx', table: Sheet<Row>): Promise<Draft> {
  const writer = format === 'csv' ? toCsv : format === 'tsv' ? toTabbed : (await import('./xlsx')).toXlsx;
  return { file: await writer(table), count: table.rows.length, companions: {}, notes: [] };
}

async function writeJson({ sheet: whole, investors, events, differences }: Selected): Promise<Draft> {
  const sheet = { ...whole, rows: whole.rows.filter(({ id }) => differences?.changed.has(id) ?? true) };
  const reports = await qualityLog();
  const file = await toJson({ sheet, investors, changes: events, differences, reports, detailsOf: holdingDetails });
  return { file, count: sheet.rows.length + (differences?.gone.length ?? 0), companions: {}, notes: [] };
}

function write(format: Format, selected: Selected): Promise<Draft> {
  const { sheet, differences } = selected;
  switch (format) {
    case 'csv':
    case 'tsv':
    case 'xlsx':
      return differences ? writeTable(format, withChanges(sheet, differences)) : writeTable(format, sheet);
    case 'json':
      return writeJson(selected);
    default:
      return writeForCrm(format, selected);
  }
}

/** Writes a selection of records in a format. It stores nothing until `noteDelivery` is called. */
export async function exportRecords({ format, ...selection }: Selection & { format: Format }): Promise<ExportResult> {
  const selected = await select(format, selection);
  const { file, companions, setApart = [], ...facts } = await write(format, selected);
  const subject = (selected.investors.length === 1 && selected.investors[0]?.name) || 'records';
  const stem = fileStem(selected.differences ? `changes ${subject}` : subject);
  const named = (blob: Blob, name: string) => new File([blob], name + FORMATS[format].ending, { type: blob.type });
  return {
    ...facts,
    file: named(file, stem),
    companions: Object.fromEntries(
      Object.entries(companions).map(([kind, blob]) => [kind, named(blob, `${stem}-${kind}`)]),
    ),
    // A full disk must not stand between people and their data. Unnoted, the next "changes since" only repeats rows.
    noteDelivery: (delivered) =>
      selected.mark(new Set(delivered.setApart ? [] : setApart.map(({ id }) => id))).catch(() => undefined),
  };
}

/** Downloads one investor's records as CSV. */
export async function exportCsv(investorId: string): Promise<void> {
  const { file, noteDelivery } = await exportRecords({ format: 'csv', investorIds: [investorId] });
  saveFile(file);
  await noteDelivery({ setApart: false });
}
