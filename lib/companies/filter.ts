import { type Field, LIST_SEPARATOR } from '../model/fields';
import type { Method } from '../model/methods';
import type { Badge, Holding, State } from '../model/record';
import { memoize } from '../text/grouping';
import { fold } from '../vocabulary/words';

/** A row must pass every criterion. Within one, any choice will do, and an empty one asks for nothing. */
export interface HoldingFilter {
  /** Words that must all occur in the row's values, whatever their case or accents. */
  search?: string;
  investorIds?: readonly string[];
  badges?: readonly Badge[];
  states?: readonly State[];
  methods?: readonly Method[];
  industries?: readonly string[];
  statuses?: readonly string[];
  /** Rows that lack one of these fields. */
  missing?: readonly Field[];
}

type Test = (holding: Holding) => boolean;

/** Left out of the search: it holds the investor's own address, which would match every row. */
const UNSEARCHED: Field = 'detailUrl';
const LATIN_RANGES = [
  [0xc0, 0x24f],
  [0x1e00, 0x1eff],
] as const;

let accentedForms: Map<string, string> | undefined;

function listAccentedForms(): Map<string, string> {
  const forms = new Map<string, string>();
  for (const [first, last] of LATIN_RANGES) {
    for (let code = first; code <= last; code++) {
      const letter = String.fromCharCode(code);
      const plain = fold(letter);
      if (plain !== letter.toLowerCase()) forms.set(plain, (forms.get(plain) ?? '') + letter);
    }
  }
  return forms;
}

/** Folds the query into the pattern rather than folding every row, so a search needs no index to be quick. */
function patternOf(word: string): RegExp {
  accentedForms ??= listAccentedForms();
  const letters = [...word.normalize('NFC')].map((typed) => {
    const plain = fold(typed);
    const forms = accentedForms?.get(plain);
    const isLatin = forms && plain.length === 1 && typed.length === 1;
    return isLatin ? `[${typed}${plain}${forms}]` : typed.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
  });
  return new RegExp(letters.join(''), 'i');
}

function mentions(pattern: RegExp): Test {
  return ({ values }) => {
    for (const field in values) {
      if (field !== UNSEARCHED && pattern.test(values[field as Field] ?? '')) return true;
    }
    return false;
  };
}

function oneOf<T>(choices: readonly T[] | undefined, read: (holding: Holding) => T | undefined): Test[] {
  const chosen = new Set<T | undefined>(choices);
  return chosen.size > 0 ? [(holding) => chosen.has(read(holding))] : [];
}

/** Rows share a few cells between them, so each cell is taken apart once. */
function inIndustries(industries: readonly string[]): Test {
  const hasOne = memoize((cell) => cell.split(LIST_SEPARATOR).some((industry) => industries.includes(industry)));
  return ({ values }) => hasOne(values.industry ?? '');
}

/** Whether a row passes the filter. */
export function testOf(filter: HoldingFilter): Test {
  const { search = '', industries = [], missing = [] } = filter;
  const tests: Test[] = [
    ...oneOf(filter.investorIds, (row) => row.investorId),
    ...oneOf(filter.badges, (row) => row.badge),
    ...oneOf(filter.states, (row) => row.state),
    ...oneOf(filter.methods, (row) => row.method),
    ...oneOf(filter.statuses, (row) => row.values.status),
  ];
  if (missing.length > 0) tests.push((row) => missing.some((field) => !row.values[field]));
  if (industries.length > 0) tests.push(inIndustries(industries));
  for (const word of search.match(/\S+/g) ?? []) tests.push(mentions(patternOf(word)));
  return (row) => tests.every((test) => test(row));
}

/** The rows that pass, in their given order. */
export const filterHoldings = <Row extends Holding>(rows: readonly Row[], filter: HoldingFilter): Row[] =>
  rows.filter(testOf(filter));
