import { type Comparable, ROUNDS, SECTORS, type Sector } from '../model/comparable';
import { type ByField, FIELD_NAMES, FIELDS, type Field } from '../model/fields';
import type { Holding } from '../model/record';
import { compareText, groupBy } from '../text/grouping';

/** The records of all investors that hold one company, with their facts pooled. */
export interface Company {
  id: string;
  /** The surest first. */
  holdings: [Holding, ...Holding[]];
  investorIds: string[];
  /** Each of `COMPANY_FIELDS` from the surest record that has it. What a holding says of itself is in `holdings`. */
  values: ByField<string>;
  domain?: string;
  comparable: Comparable;
}

export const COMPANY_FIELDS = FIELD_NAMES.filter((field) => FIELDS[field].about === 'company');

const isReviewed = (record: Holding): number => Number(record.reviewed === true);
const surestFirst = (a: Holding, b: Holding): number =>
  isReviewed(b) - isReviewed(a) || b.confidence - a.confidence || compareText(a.id, b.id);

/** Whether a record says that its investor holds the company, or did until an exit. A page's title alone does not. */
export const isHeld = ({ rejected, removedAt, method, reviewed }: Holding): boolean =>
  !rejected && removedAt === undefined && (method !== 'global-fallback-title' || reviewed === true);

/** A website that is the company's own comes before any other, and a place in a country before "Europe" or "Global". */
const IS_BETTER: ByField<(record: Holding) => boolean> = {
  website: ({ domain }) => Boolean(domain),
  location: ({ comparable }) => comparable.countries.length > 0,
};

/** The record that gives a company's fact. */
export const sourceOfFact = ({ holdings }: Pick<Company, 'holdings'>, field: Field): Holding | undefined =>
  holdings.find((record) => IS_BETTER[field]?.(record)) ?? holdings.find(({ values }) => values[field]);

/** Sectors that any site states come before one that was inferred, and the one that most sites state is first. */
function pooledComparable(all: [Comparable, ...Comparable[]]): Comparable {
  const stated = all.filter(({ sectorBasis }) => sectorBasis === 'stated');
  const known = stated.length > 0 ? stated : all.filter(({ sectorBasis }) => sectorBasis).slice(0, 1);
  const votes = (sector: Sector): number => known.filter(({ sectors }) => sectors.includes(sector)).length;
  return {
    stem: all[0].stem,
    sectors: SECTORS.filter(votes).sort((a, b) => votes(b) - votes(a)),
    sectorBasis: known[0]?.sectorBasis,
    countries: [...new Set(all.flatMap(({ countries }) => countries))],
    regions: [...new Set(all.flatMap(({ regions }) => regions))],
    rounds: ROUNDS.filter((round) => all.some(({ rounds }) => rounds.includes(round))),
  };
}

/** The company that these records are of. The array is sorted in place and kept. */
export function companyOf(id: string, records: Holding[]): Company {
  const holdings = records.sort(surestFirst) as Company['holdings'];
  const [first, ...others] = holdings;
  if (others.length === 0) {
    const { investorId, values, domain, comparable } = first;
    return { id, holdings, investorIds: [investorId], values, domain, comparable };
  }
  const values: ByField<string> = {};
  for (const field of COMPANY_FIELDS) values[field] = sourceOfFact({ holdings }, field)?.values[field];
  return {
    id,
    holdings,
    investorIds: [...new Set(holdings.map(({ investorId }) => investorId))],
    values,
    domain: sourceOfFact({ holdings }, 'website')?.domain,
    comparable: pooledComparable([first.comparable, ...others.map(({ comparable }) => comparable)]),
  };
}

/** A company for each `companyId`, in the order of its first record. Pass linked records, and only those that count. */
export const groupCompanies = (holdings: readonly Holding[]): Company[] =>
  Array.from(
    groupBy(holdings, ({ companyId }) => [companyId]),
    ([id, records]) => companyOf(id, records),
  );
