import type { Company } from '../companies/company';
import { companyFinder, type Match } from '../companies/match';
import { LIST_SEPARATOR } from '../model/fields';
import { investorsOf, ofHoldings } from './company-sheet';
import { type CompanyTable, companyIn } from './lists/company-list';
import type { ListCell, ListRow } from './lists/source';
import { type InvestorNames, yearCell } from './record-sheet';
import type { Cell, Column, Sheet } from './sheet';

/** A row of a user's list, with the companies that it was found to be. */
export interface MatchedRow extends Match {
  row: ListRow;
}

const NAMESAKES_NAMED = 3;

export function matchList({ table, roles }: CompanyTable, companies: readonly Company[]): MatchedRow[] {
  const find = companyFinder(companies);
  return table.rows.map((row) => ({ row, ...find(companyIn(row, roles)) }));
}

const holdingsOf = ({ companies }: Match) => companies.flatMap(({ holdings }) => holdings) as Company['holdings'];

/** The names of the firms that hold a match, or held it until an exit. */
const backersOf = ({ companies }: Match, names: InvestorNames): string[] =>
  investorsOf({ investorIds: [...new Set(companies.flatMap(({ investorIds }) => investorIds))] }, names);

/** The earliest year of investment that a firm states. */
export const backedSince = (match: Match): string | undefined =>
  ofHoldings({ holdings: holdingsOf(match) }, 'investmentYear')[0];

/** What the firms' names alone would not tell: who has exited, or which namesakes were not taken for the company. */
export function noteOn(match: Match, names: InvestorNames): string {
  const exited = holdingsOf(match).flatMap(({ values, investorId }) => (values.status === 'exited' ? investorId : []));
  if (exited.length > 0) return `Exited: ${investorsOf({ investorIds: [...new Set(exited)] }, names).join(', ')}`;
  const others = match.namesakes
    .slice(0, NAMESAKES_NAMED)
    .map(
      (each) =>
        `${each.values.name}${each.domain ? ` (${each.domain})` : ''} at ${investorsOf(each, names).join(', ')}`,
    );
  return others.length > 0 ? `Not sure enough to match: ${others.join(LIST_SEPARATOR)}` : '';
}

/** A date keeps its type in a workbook. Text has it as the day alone, where it has no time. */
function cellAsGiven(cell: ListCell | undefined, keepsDates: boolean): Cell {
  const value = cell?.value ?? undefined;
  if (typeof value === 'boolean') return String(value).toUpperCase();
  return value instanceof Date && !keepsDates ? value.toISOString().replace('T00:00:00.000Z', '') : value;
}

/** The list's own rows and columns, and Assay's after them. Those of an earlier match make way for the new ones. */
export function matchedSheet(
  { table, roles }: CompanyTable,
  rows: MatchedRow[],
  names: InvestorNames,
  keepsDates: boolean,
): Sheet<MatchedRow> {
  const added: Column<MatchedRow>[] = [
    { header: 'backed_by', cell: (match) => backersOf(match, names).join(LIST_SEPARATOR) },
    { header: 'match', cell: ({ by }) => by },
    { header: 'backed_since', cell: (match) => yearCell(backedSince(match)) },
    { header: 'match_note', cell: (match) => noteOn(match, names) },
  ];
  const own = Array.from(
    { length: table.width },
    (_, index): Column<MatchedRow> => ({
      header: table.header ? String(table.header.cells[index]?.value ?? '') : (roles[index] ?? `column_${index + 1}`),
      cell: ({ row }) => cellAsGiven(row.cells[index], keepsDates),
    }),
  );
  const wasMatched = own.some(({ header }) => header === 'backed_by');
  const kept = own.filter(({ header }) => !wasMatched || !added.some((column) => column.header === header));
  return { columns: [...kept, ...added], rows };
}
