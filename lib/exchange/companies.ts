import { type ByField, FIELD_NAMES, FIELDS } from '../model/fields';
import type { Holding } from '../model/record';
import { groupBy } from '../text/grouping';
import { exportable, type InvestorNames } from './record-sheet';

/** All the records of one company, as the single row that a CRM wants. */
export interface Company {
  id: string;
  values: ByField<string>;
  domain?: string;
  investors: string[];
  /** What each investor says of its holding. */
  holdings: ByField<string>[];
  confidence: number;
  lastObservedAt: number;
}

export interface CompanyList {
  /** Each has a domain of its own, so a CRM can match it. */
  matched: Company[];
  /** No domain of their own, so a CRM cannot match them. They carry no website, by which it would merge them with another. */
  setApart: Company[];
  /** How many records (`removed`, `titleOnly`) and values (`contradicted`) were left out. */
  leftOut: { removed: number; titleOnly: number; contradicted: number };
  /** How many changed companies no investor holds any more. */
  unheld: number;
}

const COMPANY_FIELDS = FIELD_NAMES.filter((field) => FIELDS[field].about === 'company');

const reviewed = (record: Holding) => Number(record.reviewed === true);
const surestFirst = (a: Holding, b: Holding) => reviewed(b) - reviewed(a) || b.confidence - a.confidence;

/** A title-only record that a person has confirmed is no longer a guess. */
const isTitleOnly = (record: Holding) => record.method === 'global-fallback-title' && !reviewed(record);

/** A row cannot do without its name, so that alone stays when sources contradict each other. */
const contradictedFields = (records: Holding[]) =>
  COMPANY_FIELDS.filter((field) => field !== 'name' && records.some((record) => record.disputedFields.includes(field)));

function domainOf(records: Holding[]): string | undefined {
  if (records.some((record) => record.disputedFields.includes('website'))) return undefined;
  return records.find((record) => record.values.website)?.domain;
}

function toCompany(id: string, records: Holding[], investors: InvestorNames): Company {
  const contradicted = contradictedFields(records);
  const values: ByField<string> = {};
  for (const field of COMPANY_FIELDS) {
    if (!contradicted.includes(field)) values[field] = records.find((record) => record.values[field])?.values[field];
  }
  return {
    id,
    values,
    investors: [...new Set(records.flatMap((record) => investors.get(record.investorId) ?? []))].sort(),
    holdings: records.map((record) => record.values),
    confidence: Math.max(...records.map((record) => record.confidence)),
    lastObservedAt: Math.max(...records.map((record) => record.lastObservedAt)),
  };
}

const isHeld = (record: Holding) => record.removedAt === undefined && !isTitleOnly(record);

/**
 * One row for each company of the `wanted` records, or with one of the `wanted` ids. A row is made from all `records` of
 * its company, since an import replaces what the CRM holds. Each value comes from the surest record, and of companies
 * that share a domain, the surest keeps it.
 */
export function listCompanies(
  records: readonly Holding[],
  investors: InvestorNames,
  wanted: readonly Holding[] | Set<string>,
): CompanyList {
  const all = exportable(records);
  const chosen = wanted instanceof Set ? all.filter(({ companyId }) => wanted.has(companyId)) : exportable(wanted);
  const ids = new Set(chosen.filter(isHeld).map(({ companyId }) => companyId));
  const removed = chosen.filter(({ removedAt }) => removedAt !== undefined).length;
  const titleOnly = chosen.filter((record) => !isHeld(record)).length - removed;
  const unheld = wanted instanceof Set ? wanted.size - ids.size : 0;
  const list: CompanyList = { matched: [], setApart: [], leftOut: { removed, titleOnly, contradicted: 0 }, unheld };
  const domains = new Set<string | undefined>([undefined]);
  for (const [id, group] of groupBy(all.filter(isHeld).sort(surestFirst), (record) => [record.companyId])) {
    const domain = domainOf(group);
    const isMatched = !domains.has(domain);
    domains.add(domain);
    if (!ids.has(id)) continue;
    const company = toCompany(id, group, investors);
    list.leftOut.contradicted += contradictedFields(group).length;
    if (isMatched) list.matched.push({ ...company, domain });
    else list.setApart.push({ ...company, domain: undefined, values: { ...company.values, website: undefined } });
  }
  return list;
}

/** What a preset held back, as sentences. */
export function describeLeftOut({ setApart, leftOut, unheld }: CompanyList): string[] {
  const counts: [number, string][] = [
    [setApart.length, 'Companies set apart, without a domain of their own'],
    [leftOut.removed, 'Records left out as no longer listed'],
    [leftOut.titleOnly, 'Records left out as known from a page title only'],
    [leftOut.contradicted, 'Values left out because sources contradict each other'],
    [unheld, 'Companies rejected, merged or no longer held, which an import does not take out of the CRM'],
  ];
  return counts.filter(([count]) => count > 0).map(([count, what]) => `${what}: ${count}.`);
}
