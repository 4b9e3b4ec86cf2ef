import type { Region } from '../model/comparable';
import { FIELD_NAMES, LIST_SEPARATOR } from '../model/fields';
import type { Holding } from '../model/record';
import { memoize } from '../text/memoize';
import { hasField, leastSure, type Row, rowOf } from './row';
import { type NamedFirm, searchTest } from './search';

/** What the rows do not know themselves. */
export interface FilterContext {
  firms: readonly NamedFirm[];
  /** The firms that list the row's company now. */
  holdersOf(row: Row): readonly string[];
  /** Whether "Same company?" is still asked about the row's company. */
  hasOffer?(row: Row): boolean;
  regionOf?(country: string): Region | undefined;
}

type Values = readonly string[];

/**
 * How a criterion's values are read: from the row, or from one of its holdings. With `optional`, no value means that
 * it is unknown, unless `rulesOut` finds that the row's other facts allow none of the choices.
 */
type Reader = { optional?: true } & (
  | {
      ofRow(row: Row, context: FilterContext): Values;
      rulesOut?(row: Row, choices: Values, context: FilterContext): boolean;
    }
  | { ofHolding(holding: Holding): Values }
);

/** Rows share a few cells between them, so each cell is taken apart once. */
const partsOf = memoize((cell): Values => (cell ? cell.split(LIST_SEPARATOR) : []));
const listOf = (cell = '') => partsOf(cell);

/** A company that its firm no longer lists is not known to be active. */
const statusOf = ({ values: { status }, removedAt }: Holding) => (removedAt && status === 'active' ? '' : status);

const liesElsewhere = ({ comparable: { regions } }: Row, countries: Values, { regionOf }: FilterContext): boolean =>
  regions.length > 0 && !regions.some((region) => countries.some((country) => regionOf?.(country) === region));

const READERS = {
  investor: { ofHolding: ({ investorId }) => listOf(investorId) },
  sector: { optional: true, ofRow: ({ comparable }) => comparable.sectors },
  region: { optional: true, ofRow: ({ comparable }) => comparable.regions },
  country: { optional: true, ofRow: ({ comparable }) => comparable.countries, rulesOut: liesElsewhere },
  round: { optional: true, ofHolding: ({ comparable }) => comparable.rounds },
  status: { optional: true, ofHolding: (holding) => listOf(statusOf(holding)) },
  year: { optional: true, ofHolding: ({ values }) => listOf(values.investmentYear) },
  holders: { ofRow: (row, { holdersOf }) => listOf(String(holdersOf(row).length)) },
  coInvestor: { ofRow: (row, { holdersOf }) => holdersOf(row) },
  industry: { optional: true, ofRow: ({ holdings }) => holdings.flatMap(({ values }) => listOf(values.industry)) },
  badge: { ofRow: (row) => listOf(leastSure(row).badge) },
  state: { ofHolding: ({ state }) => listOf(state) },
  method: { ofHolding: ({ method }) => listOf(method) },
  namesake: { ofRow: (row, { hasOffer }) => listOf(hasOffer?.(row) ? 'open' : '') },
  missing: { ofRow: (row) => FIELD_NAMES.filter((field) => !hasField(row, field)) },
} satisfies Record<string, Reader>;

export type Criterion = keyof typeof READERS;
export const CRITERIA = Object.keys(READERS) as Criterion[];

/**
 * A row must pass every criterion, and those about a holding with one and the same holding. Within a criterion any
 * choice will do, and an empty one asks for nothing. The choices of `year` and `holders` are ranges: "2020..", "2..4".
 */
export type Filter = Partial<Record<Criterion, Values>> & {
  search?: string;
  /** The criteria that also let a row pass whose value is unknown. */
  unknown?: Values;
};

export interface Filtered {
  /** In their given order. */
  rows: Row[];
  /** A passing row's holdings, less those that the filter turns away. */
  holdingsOf(row: Row): Holding[];
  /** For each criterion, the rows that are shown or hidden just by whether it lets unknown values pass. */
  unknown: Partial<Record<Criterion, number>>;
  /** How many rows are hidden only because a value is unknown. */
  undecided: number;
}

/** Either end may be left out. */
export function readRange(choice = ''): { from?: number; to?: number } {
  const [, from, to] = /^(\d*)\.\.(\d*)$/.exec(choice) ?? [];
  return { from: from ? Number(from) : undefined, to: to ? Number(to) : undefined };
}

function accepts(criterion: Criterion, choices: Values): (value: string) => boolean {
  const chosen = new Set(choices);
  if (criterion !== 'year' && criterion !== 'holders') return (value) => chosen.has(value);
  const { from = 0, to = Infinity } = readRange(choices[0]);
  return (value) => Number(value) >= from && Number(value) <= to;
}

/** A verdict is a bit mask, with a bit for each criterion whose value is unknown. Verdicts are combined with `|`. */
const PASSED = 0;
const FAILED = -1;
const bitOf = (criterion: Criterion) => 1 << CRITERIA.indexOf(criterion);
/** Whether a verdict passes, given the bits of the criteria that include unknown values. */
const passes = (verdict: number, included: number): boolean => (verdict & ~included) === PASSED;
type Judge<Subject> = (subject: Subject) => number;

function judges(filter: Filter, context: FilterContext) {
  const ofRow: Judge<Row>[] = [];
  const ofHolding: Judge<Holding>[] = [];
  for (const criterion of CRITERIA) {
    const choices = filter[criterion];
    if (!choices?.length) continue;
    const reader: Reader = READERS[criterion];
    const [isChosen, ifEmpty] = [accepts(criterion, choices), reader.optional ? bitOf(criterion) : FAILED];
    const judge = (values: Values) => (values.length === 0 ? ifEmpty : values.some(isChosen) ? PASSED : FAILED);
    if ('ofRow' in reader)
      ofRow.push((row) => {
        const values = reader.ofRow(row, context);
        return values.length === 0 && reader.rulesOut?.(row, choices, context) ? FAILED : judge(values);
      });
    else ofHolding.push((holding) => judge(reader.ofHolding(holding)));
  }
  return { ofRow, ofHolding };
}

function verdictOn<Subject>(subject: Subject, all: Judge<Subject>[]): number {
  let verdict = PASSED;
  for (const judge of all) {
    verdict |= judge(subject);
    if (verdict === FAILED) break;
  }
  return verdict;
}

export function filterRows(rows: readonly Row[], filter: Filter, context: FilterContext): Filtered {
  const { ofRow, ofHolding } = judges(filter, context);
  const isFound = searchTest(filter.search ?? '', rows, context.firms);
  const optional = CRITERIA.filter((criterion) => filter[criterion]?.length && 'optional' in READERS[criterion]);
  const included = optional.reduce((bits, each) => bits | (filter.unknown?.includes(each) ? bitOf(each) : 0), 0);
  const narrowed = new Map<Row, Holding[]>();
  const result: Filtered = {
    rows: [],
    holdingsOf: (row) => narrowed.get(row) ?? row.holdings,
    unknown: {},
    undecided: 0,
  };

  /** For a row that has an unknown value, or a verdict for each of several holdings. */
  function addWithVerdicts(row: Row, verdicts: number[]): void {
    if (verdicts.every((each) => each === FAILED) || !isFound(row)) return;
    const passesWith = (bits: number) => verdicts.some((each) => passes(each, bits));
    if (passesWith(included)) result.rows.push(row);
    else result.undecided++;
    if (verdicts.every((each) => each === PASSED)) return;
    const isPassing = (_: Holding, at: number) => passes(verdicts[at] ?? PASSED, included);
    if (verdicts.length > 1) narrowed.set(row, row.holdings.filter(isPassing));
    for (const criterion of optional) {
      const bit = bitOf(criterion);
      if (passesWith(included | bit) && !passesWith(included & ~bit))
        result.unknown[criterion] = (result.unknown[criterion] ?? 0) + 1;
    }
  }

  for (const row of rows) {
    const own = verdictOn(row, ofRow);
    if (own === FAILED) continue;
    // Most rows pass or fail as a whole, which needs no list of verdicts.
    const isWhole = ofHolding.length === 0 || row.holdings.length === 1;
    const verdict = isWhole ? own | verdictOn(row.holdings[0], ofHolding) : undefined;
    if (verdict === PASSED && isFound(row)) result.rows.push(row);
    if (verdict === PASSED || verdict === FAILED) continue;
    const verdicts = row.holdings.map((holding) => own | verdictOn(holding, ofHolding));
    addWithVerdicts(row, verdicts);
  }
  return result;
}

/** For each value of a criterion, how many of the rows that pass the rest of the filter have it. */
export function countValues(
  rows: readonly Row[],
  filter: Filter,
  criterion: Criterion,
  context: FilterContext,
): Map<string, number> {
  const passing = filterRows(rows, { ...filter, [criterion]: [] }, context);
  const reader: Reader = READERS[criterion];
  const counts = new Map<string, number>();
  const read = (row: Row): Values => {
    if ('ofRow' in reader) return reader.ofRow(row, context);
    const holdings = passing.holdingsOf(row);
    return holdings.length === 1 ? reader.ofHolding(holdings[0] as Holding) : holdings.flatMap(reader.ofHolding);
  };
  for (const row of passing.rows) {
    read(row).forEach((value, at, values) => {
      if (values.indexOf(value) === at) counts.set(value, (counts.get(value) ?? 0) + 1);
    });
  }
  return counts;
}

/** The holdings of one firm that pass, in their given order. */
export const filterHoldings = (holdings: readonly Holding[], filter: Filter): Holding[] =>
  filterRows(holdings.map(rowOf), filter, { firms: [], holdersOf: () => [] }).rows.flatMap((row) => row.holdings);
