import { type Features, logOdds } from '../../discovery/classify/model';
import type { Finding } from '../../model/finding';
import type { ColumnUse } from '../../model/lists';
import type { Card } from '../columns/card';
import type { Filters } from '../columns/filters';
import { claimsInRow, findingOf } from '../columns/finding';
import { claimsOfHeadings } from '../columns/heading-claims';
import { labelColumns } from '../columns/labeller';
import type { InvestorKeys } from '../names/investor';
import type { RowName } from '../names/name-rows';
import { mapInSteps, type Steps } from '../steps';
import type { List, NamedGrid } from './list';
import { ROW_MODEL, rowFeatureReader } from './strays';

/** A company as one list gives it. */
export interface Row {
  finding: Finding;
  name: RowName;
  card: Card | undefined;
  /** Its place among the list's rows. */
  index: number;
  /** What it was judged by, and the log odds that it is a company and no stray. */
  features: Features;
  odds: number;
}

const startOf = ({ card }: Row): number => card?.first ?? Number.MAX_SAFE_INTEGER;

/** The rows' companies in page order, with those that only the embedded data has at the end. */
export const findingsInPageOrder = (rows: Row[]): Finding[] =>
  rows.toSorted((a, b) => startOf(a) - startOf(b)).map(({ finding }) => finding);

const withNames = ({ grid, links, names }: NamedGrid, renamed: Map<number, RowName>): NamedGrid => ({
  grid,
  links,
  names: { ...names, rows: names.rows.map((name, row) => renamed.get(row) ?? name) },
});

/** Reads every row of a list by the decisions made once for its columns. Strays are among them. */
export function* readRows(
  list: List,
  filters: () => Filters,
  investor: InvestorKeys,
  uses: Record<string, ColumnUse> = {},
  renamed?: Map<number, RowName>,
): Steps<Row[]> {
  const read = yield* list.wholeInSteps(uses);
  const whole = renamed ? withNames(read, renamed) : read;
  const { grid, links, names } = whole;
  const featuresOf = rowFeatureReader(whole, investor);
  const readers = labelColumns(grid, names.columns, uses, filters);
  const ofHeadings = claimsOfHeadings(list.candidate?.sections ?? [], names, grid);
  const rows = yield* mapInSteps(names.rows, (name, row) => {
    if (!name) return undefined;
    const claims = [...claimsInRow(readers, row), ...(ofHeadings[row] ?? [])];
    const found = findingOf(name, claims, links[row] ?? [], investor, uses);
    const features = featuresOf(row, found.values);
    const odds = logOdds(ROW_MODEL, features);
    const method = list.candidate ? ('page-structure' as const) : ('structured-data' as const);
    return { finding: { ...found, method }, name, card: list.candidate?.cards[row], index: row, features, odds };
  });
  return rows.filter((row) => row !== undefined);
}
