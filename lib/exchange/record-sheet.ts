import { FIELD_NAMES, FIELDS, type Field, LIST_SEPARATOR } from '../model/fields';
import type { Holding } from '../model/record';
import { type Cell, type Column, type Sheet, timeColumn } from './sheet';

/** Investors' names by id. */
export type InvestorNames = ReadonlyMap<string, string>;

/** People's formulas and imports count on this order. A column that is not named here comes last. */
const ORDER = `name domain website description industry stage status investment_year founded_year location ceo
  founders role ownership investor detail_url source_url method confidence completeness badge state flags
  last_observed_at last_verified_at exit_year acquirer fund listed_under record_id company_id first_seen_at
  removed_at sector sector_basis country region round`.split(/\s+/);

const rank = ({ header }: Column<Holding>) => (ORDER.includes(header) ? ORDER.indexOf(header) : ORDER.length);

/** A year is a number, which a spreadsheet can sort. */
export const yearCell = (year?: string): Cell => (/^[1-9]\d{3}$/.test(year ?? '') ? Number(year) : year);

export function fieldColumn(field: Field): Column<Pick<Holding, 'values'>> {
  const { column, type } = FIELDS[field];
  return {
    header: column,
    cell: ({ values: { [field]: value } }) => (type === 'year' ? yearCell(value) : value),
  };
}

const listCell = (items: string[]): Cell => items.join(LIST_SEPARATOR) || undefined;

export const COMPARABLE_COLUMNS: Column<Pick<Holding, 'comparable'>>[] = [
  { header: 'sector', cell: ({ comparable }) => listCell(comparable.sectors) },
  { header: 'sector_basis', cell: ({ comparable }) => comparable.sectorBasis },
  { header: 'country', cell: ({ comparable }) => listCell(comparable.countries) },
  { header: 'region', cell: ({ comparable }) => listCell(comparable.regions) },
  { header: 'round', cell: ({ comparable }) => listCell(comparable.rounds) },
];

/** The records that may leave Assay: all but those that a reviewer rejected. */
export function exportable<T extends Holding>(records: readonly T[]): T[] {
  return records.filter((record) => !record.rejected);
}

/** One row a record, with every field, score and time. */
export function recordSheet(records: readonly Holding[], investors: InvestorNames): Sheet<Holding> {
  const columns: Column<Holding>[] = [
    ...FIELD_NAMES.map(fieldColumn),
    ...COMPARABLE_COLUMNS,
    { header: 'domain', cell: (record) => record.domain },
    { header: 'investor', cell: (record) => investors.get(record.investorId) },
    { header: 'source_url', cell: (record) => record.sourceUrl },
    { header: 'method', cell: (record) => record.method },
    { header: 'confidence', cell: (record) => record.confidence },
    { header: 'completeness', cell: (record) => record.completeness },
    { header: 'badge', cell: (record) => record.badge },
    { header: 'state', cell: (record) => record.state },
    { header: 'flags', cell: (record) => record.flags.join(LIST_SEPARATOR) },
    timeColumn('last_observed_at', (record) => record.lastObservedAt),
    timeColumn('last_verified_at', (record) => record.lastVerifiedAt),
    { header: 'record_id', cell: (record) => record.id },
    { header: 'company_id', cell: (record) => record.companyId },
    timeColumn('first_seen_at', (record) => record.firstSeenAt),
    timeColumn('removed_at', (record) => record.removedAt),
  ];
  return { columns: columns.sort((a, b) => rank(a) - rank(b)), rows: exportable(records) };
}
