import type { Change } from '../model/collection';
import { FIELD_NAMES, FIELDS, LIST_SEPARATOR } from '../model/fields';
import type { Investor } from '../model/investor';
import type { QualityReport } from '../model/quality';
import type { Holding, HoldingDetail, ValueSource } from '../model/record';
import { combinedQuality } from './combined-quality';
import type { Differences } from './differences';
import type { Sheet } from './sheet';

const VERSION = 1;
const RECORDS_A_PART = 500;
const LIST_COLUMNS = new Set<string>([
  ...['flags', 'sector', 'country', 'region', 'round'],
  ...FIELD_NAMES.filter((field) => FIELDS[field].type === 'list').map((field) => FIELDS[field].column),
]);

type ChangesByRecord = ReadonlyMap<string, Change[]>;

export interface JsonExport {
  sheet: Sheet<Holding>;
  investors: readonly Investor[];
  reports: readonly QualityReport[];
  changes: ChangesByRecord;
  differences?: Differences;
  /** Receipts and history are fetched a part at a time: for a large export they do not fit in memory. */
  detailsOf(records: Holding[]): Promise<HoldingDetail[]>;
}

const dated = <T extends { at: number }>(item: T) => ({ ...item, at: new Date(item.at) });

function writeReceipt(source: ValueSource) {
  if (source.by === 'person') return dated({ by: source.by, value: source.value, at: source.at });
  const { receipt, ...rest } = source;
  return dated({ ...rest, ...receipt });
}

function writeChange({ kind, at, fields }: Change) {
  return dated({ kind, at, fields: fields.map((change) => ({ ...change, field: FIELDS[change.field].column })) });
}

function writeRecord(record: HoldingDetail, { sheet, changes, differences }: JsonExport) {
  const cells = sheet.columns.map(({ header, cell }) => {
    const value = cell(record);
    if (LIST_COLUMNS.has(header)) return [header, value ? String(value).split(LIST_SEPARATOR) : []];
    return [header, value ?? null];
  });
  const receipts = FIELD_NAMES.map((field) => [FIELDS[field].column, record.sources[field]?.map(writeReceipt)]);
  return {
    ...Object.fromEntries(cells),
    change: differences?.changed.get(record.id)?.kinds,
    investor_id: record.investorId,
    disputed_fields: record.disputedFields.map((field) => FIELDS[field].column),
    receipts: Object.fromEntries(receipts),
    history: record.checks.map(dated),
    changes: (changes.get(record.id) ?? []).map(writeChange),
  };
}

function writeInvestor({ id, name, sites, portfolioUrl }: Investor, reports: readonly QualityReport[]) {
  const runs = reports.filter((report) => report.investorId === id).sort((a, b) => b.at - a.at);
  return {
    id,
    name,
    sites,
    portfolioUrl,
    extractionQuality: runs[0]?.extractionQuality ?? null,
    runs: runs.map(dated),
  };
}

/** One JSON document with a record on each line. Records have the CSV's columns as keys, and all that backs them. */
export async function toJson(content: JsonExport): Promise<Blob> {
  const { sheet, investors, reports, differences, detailsOf } = content;
  const firms = investors.map((investor) => writeInvestor(investor, reports));
  const head = {
    format: 'assay-export',
    version: VERSION,
    exportedAt: new Date(),
    extractionQuality: combinedQuality(firms.flatMap((firm) => firm.extractionQuality ?? [])),
    investors: firms,
    gone: differences?.gone.map(({ cells, change }) => dated({ ...cells, reason: change.details[0], at: change.at })),
  };
  const parts = [new Blob([JSON.stringify(head, null, 2).replace(/\n}$/, ',\n  "records": [')])];
  for (let start = 0; start < sheet.rows.length; start += RECORDS_A_PART) {
    const details = await detailsOf(sheet.rows.slice(start, start + RECORDS_A_PART));
    const lines = details.map((record) => `\n    ${JSON.stringify(writeRecord(record, content))}`);
    if (lines.length > 0) parts.push(new Blob([parts.length > 1 ? ',' : '', lines.join(',')]));
  }
  return new Blob([...parts, '\n  ]\n}\n'], { type: 'application/json' });
}
