import type { Holding } from '../model/record';
import { compareText, groupBy } from '../text/grouping';
import type { Company } from './company';

/** One of a firm's companies, with the firm's own record of it. */
export interface Deal {
  company: Company;
  holding: Holding;
}

/** How many companies have each value, the commonest first. A company with several values counts under each. */
export interface Breakdown {
  counts: [value: string, companies: number][];
  unknown: number;
}

export interface CoInvestor {
  investorId: string;
  shared: Company[];
}

export interface FirmFigures {
  companies: number;
  active: number;
  exited: number;
  /** Every year from the first deal to the last, in order. */
  years: Breakdown;
  sectors: Breakdown;
  /** Companies whose sector is inferred from their description. */
  inferred: number;
  countries: Breakdown;
  rounds: Breakdown;
  /** Those with a year, the latest first. */
  deals: Deal[];
  /** The latest first, and those without a year last. */
  exits: Deal[];
  /** The most shared companies first. Of two that share as many, the smaller firm is the closer. */
  coInvestors: CoInvestor[];
  /** Companies that another collected firm holds too. */
  shared: number;
}

/** A mistyped year would stretch the chart over centuries. */
const FIRST_YEAR = 1950;

function breakdown(deals: Deal[], valuesOf: (deal: Deal) => readonly string[]): Breakdown {
  const counts = new Map<string, number>();
  for (const value of deals.flatMap((deal) => [...new Set(valuesOf(deal))]))
    counts.set(value, (counts.get(value) ?? 0) + 1);
  return {
    counts: [...counts].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0])),
    unknown: deals.filter((deal) => valuesOf(deal).length === 0).length,
  };
}

function withoutGaps({ counts, unknown }: Breakdown): Breakdown {
  const byYear = new Map(counts);
  const years = counts.map(([year]) => Number(year));
  const first = Math.min(...years);
  const span = Array.from({ length: Math.max(...years) - first + 1 }, (_, offset) => String(first + offset));
  return { counts: span.map((year) => [year, byYear.get(year) ?? 0]), unknown };
}

function coInvestorsOf(investorId: string, own: Company[], sizeOf: (investorId: string) => number): CoInvestor[] {
  return [...groupBy(own, ({ investorIds }) => investorIds)]
    .filter(([other]) => other !== investorId)
    .map(([other, shared]) => ({ investorId: other, shared }))
    .sort((a, b) => b.shared.length - a.shared.length || sizeOf(a.investorId) - sizeOf(b.investorId));
}

/** What a firm's page shows. `companies` are those that firms list now; sectors and places are their pooled ones. */
export function firmFigures(
  investorId: string,
  companies: readonly Company[],
  { thisYear, sizeOf }: { thisYear: number; sizeOf(investorId: string): number },
): FirmFigures {
  const own = companies.filter(({ investorIds }) => investorIds.includes(investorId));
  const all = own.flatMap((company): Deal[] => {
    const holding = company.holdings.find((each) => each.investorId === investorId);
    return holding ? [{ company, holding }] : [];
  });
  const yearOf = ({ holding }: Deal, field: 'investmentYear' | 'exitYear') => {
    const year = Number(holding.values[field]);
    return year >= FIRST_YEAR && year <= thisYear ? year : 0;
  };
  const latestFirst = (deals: Deal[], field: 'investmentYear' | 'exitYear') =>
    deals.toSorted((a, b) => yearOf(b, field) - yearOf(a, field) || a.holding.position - b.holding.position);
  const withStatus = (status: string) => all.filter(({ holding }) => holding.values.status === status);
  const years = breakdown(all, (deal) => [yearOf(deal, 'investmentYear')].filter(Boolean).map(String));
  return {
    companies: all.length,
    active: withStatus('active').length,
    exited: withStatus('exited').length,
    years: withoutGaps(years),
    sectors: breakdown(all, ({ company }) => company.comparable.sectors),
    inferred: own.filter(({ comparable }) => comparable.sectorBasis === 'inferred').length,
    countries: breakdown(all, ({ company }) => company.comparable.countries),
    rounds: breakdown(all, ({ holding }) => holding.comparable.rounds),
    deals: latestFirst(
      all.filter((deal) => yearOf(deal, 'investmentYear')),
      'investmentYear',
    ),
    exits: latestFirst(withStatus('exited'), 'exitYear'),
    coInvestors: coInvestorsOf(investorId, own, sizeOf),
    shared: own.filter(({ investorIds }) => investorIds.length > 1).length,
  };
}
