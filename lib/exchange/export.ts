import { type Company, groupCompanies, isHeld } from '../companies/company';
import type { Holding } from '../model/record';
import { qualityLog } from '../storage/history';
import { holdingDetails } from '../storage/holding-details';
import { withChanges } from './change-sheet';
import { companySheet } from './company-sheet';
import { crmCompanies, describeLeftOut } from './crm-companies';
import { type Crm, crmSheet, withoutBlanks } from './crm-presets';
import { fileStem, saveFile } from './files';
import { FORMATS, type Format, type TableFormat } from './formats';
import { toJson } from './json';
import { type Selected, type Selection, select } from './selection';
import { type Sheet, toCsv } from './sheet';
import { type ExportResult, tableResult, type Written, writeSheet } from './write-sheet';

type Draft = Written<Blob> & { setApart?: Company[] };

function writeForCrm(crm: Crm, { linked, sheet, names, differences }: Selected): Draft {
  const list = crmCompanies(linked, differences?.companyIds ?? sheet.rows);
  const write = (table: Sheet<Company>) => toCsv(table, 'importer');
  const full = crmSheet(crm, list.withDomain, names);
  const safe = withoutBlanks(crm, full);
  const dropped = full.columns.filter((column) => !safe.columns.includes(column)).map(({ header }) => header);
  const notes = describeLeftOut(list);
  if (dropped.length > 0) notes.push(`Columns left out, as a blank would erase a stored value: ${dropped.join(', ')}.`);
  const companions = {
    ...(list.setApart.length > 0 && { 'no-domain': write(crmSheet(crm, list.setApart, names)) }),
    ...(dropped.length > 0 && { 'all-columns': write(full) }),
  };
  return { file: write(safe), count: list.withDomain.length, companions, notes, setApart: list.setApart };
}

async function writeTable<Row>(format: TableFormat, table: Sheet<Row>): Promise<Draft> {
  return { file: await writeSheet(format, table), count: table.rows.length, companions: {}, notes: [] };
}

/** Stored details have the `companyId` from before linking, so the linked one is put in. */
async function detailsOf(records: Holding[]) {
  const companyIds = new Map(records.map(({ id, companyId }) => [id, companyId]));
  const details = await holdingDetails([...companyIds.keys()]);
  return details.map((detail) => ({ ...detail, companyId: companyIds.get(detail.id) ?? detail.companyId }));
}

async function writeJson({ sheet: whole, investors, events, differences }: Selected): Promise<Draft> {
  const sheet = { ...whole, rows: whole.rows.filter(({ id }) => differences?.changed.has(id) ?? true) };
  const reports = await qualityLog();
  const file = await toJson({ sheet, investors, changes: events, differences, reports, detailsOf });
  return { file, count: sheet.rows.length + (differences?.gone.length ?? 0), companions: {}, notes: [] };
}

function write(format: Format, selected: Selected): Draft | Promise<Draft> {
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
    // An export must work on a full disk. If it is not noted, the next export of changes only repeats rows.
    noteDelivery: (delivered) =>
      selected.saveAsLastExport(new Set(delivered.setApart ? [] : setApart.map(({ id }) => id))).catch(() => undefined),
  };
}

/** One row for each company of a selection, with all its investors. It does not count as any firm's last export. */
export async function exportCompanies({
  format,
  ...selection
}: Omit<Selection, 'since'> & { format: TableFormat }): Promise<ExportResult> {
  const { linked, sheet, names } = await select(format, selection);
  const byId = new Map(groupCompanies(linked.filter(isHeld)).map((company) => [company.id, company]));
  const companies = new Set(sheet.rows.filter(isHeld).flatMap(({ companyId }) => byId.get(companyId) ?? []));
  return tableResult('companies', format, companySheet([...companies], names));
}

/** Downloads one investor's records as CSV. */
export async function exportCsv(investorId: string): Promise<void> {
  const { file, noteDelivery } = await exportRecords({ format: 'csv', investorIds: [investorId] });
  saveFile(file);
  await noteDelivery({ setApart: false });
}
