import { countryName } from '../../../lib/companies/country-name';
import { type Criterion, countValues, readRange } from '../../../lib/companies/filter';
import { ROUNDS } from '../../../lib/model/comparable';
import { FIELD_NAMES, FIELDS } from '../../../lib/model/fields';
import { METHOD_NAMES, METHODS } from '../../../lib/model/methods';
import { TERMS } from '../../shared/glossary';
import { BADGE_WORDS, STATE_WORDS, STATUS_WORDS } from '../../shared/wording';
import { firmName, records } from '../library';
import { filter } from './address';
import { allRows, filterContext, listingOf } from './view';

export type FilterName = Criterion | 'listing';

export interface FilterFacts {
  label: string;
  about?: string;
  /** Always in the bar. The others are under "More filters" until they are used. */
  usual?: boolean;
  /** Every choice, in order, with its words. Without it, the rows' own values are offered, the commonest first. */
  choices?: Record<string, string>;
  wordsFor?(value: string): string;
}

const named = <Name extends string>(names: readonly Name[], label: (name: Name) => string) =>
  Object.fromEntries(names.map((name) => [name, label(name)]));

function yearsInWords(range: string): string {
  const { from, to } = readRange(range);
  if (from && to) return from === to ? String(from) : `${from}–${to}`;
  return from ? `since ${from}` : to ? `until ${to}` : 'any year';
}

export const FILTERS: Record<FilterName, FilterFacts> = {
  investor: { label: 'Investor', usual: true, wordsFor: firmName },
  sector: { ...TERMS.sector, usual: true },
  region: { ...TERMS.region, usual: true },
  country: { ...TERMS.country, usual: true, wordsFor: countryName },
  round: { ...TERMS.round, usual: true, choices: named(ROUNDS, String) },
  status: { ...TERMS.status, usual: true, choices: STATUS_WORDS },
  year: { ...TERMS.year, usual: true, wordsFor: yearsInWords },
  holders: { ...TERMS.holders, usual: true, wordsFor: (range) => `${readRange(range).from ?? 1} or more` },
  coInvestor: {
    label: 'Also held by',
    about: 'With a choice under Investor, the companies that both hold.',
    wordsFor: firmName,
  },
  namesake: {
    label: 'Namesakes',
    about: 'Companies that may be the same as one at another firm. Open one to answer “Same company?”',
    choices: { open: 'Not answered' },
  },
  industry: { label: 'Industry', about: 'In the sites’ own words.' },
  badge: { ...TERMS.confidence, choices: BADGE_WORDS },
  state: { ...TERMS.state, choices: STATE_WORDS },
  method: { ...TERMS.method, choices: named(METHOD_NAMES, (method) => METHODS[method].label) },
  missing: {
    label: 'Missing',
    about: 'Rows that lack a field.',
    choices: named(FIELD_NAMES, (field) => FIELDS[field].label),
  },
  listing: {
    ...TERMS.listing,
    choices: { listed: 'Still listed', removed: 'No longer listed', rejected: 'Rejected in review' },
  },
};

export const FILTER_NAMES = Object.keys(FILTERS) as FilterName[];

export function wordsFor(name: FilterName, value: string): string {
  const { choices = {}, wordsFor: words = String } = FILTERS[name];
  return (Object.hasOwn(choices, value) && choices[value]) || words(value);
}

/** "Fintech, Crypto", or "Fintech +2" for more. Empty without a choice. */
export function choiceInWords(name: FilterName): string {
  const words = (filter.value[name] ?? []).map((value) => wordsFor(name, value));
  return words.length > 2 ? `${words[0]} +${words.length - 1}` : words.join(', ');
}

/** How many rows each value would leave, given the other filters. */
export function countsFor(name: FilterName): Map<string, number> {
  if (name !== 'listing') return countValues(allRows.value, filter.value, name, filterContext.value);
  const groups = Map.groupBy(records.value?.rows ?? [], listingOf);
  return new Map([...groups].map(([listing, group]) => [listing, group.length]));
}
