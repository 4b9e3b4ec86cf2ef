import { COMPANY_FIELDS, type Company, groupCompanies, isHeld } from '../companies/company';
import type { Holding } from '../model/record';
import { exportable } from './record-sheet';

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

/** A row cannot do without its name, so that alone stays when sources contradict each other. */
const contradictedFields = ({ holdings }: Company) =>
  COMPANY_FIELDS.filter(
    (field) => field !== 'name' && holdings.some((record) => record.disputedFields.includes(field)),
  );

const surestFirst = ({ holdings: [a] }: Company, { holdings: [b] }: Company): number =>
  Number(b.reviewed === true) - Number(a.reviewed === true) || b.confidence - a.confidence;

/**
 * One row for each company of the `wanted` records, or with one of the `wanted` ids. A row is made from all `records` of
 * its company, since an import replaces what the CRM holds. Each value comes from the surest record, and of companies
 * that share a domain, the surest keeps it.
 */
export function listCompanies(records: readonly Holding[], wanted: readonly Holding[] | Set<string>): CompanyList {
  const all = exportable(records);
  const chosen = wanted instanceof Set ? all.filter(({ companyId }) => wanted.has(companyId)) : exportable(wanted);
  const ids = new Set(chosen.filter(isHeld).map(({ companyId }) => companyId));
  const removed = chosen.filter(({ removedAt }) => removedAt !== undefined).length;
  const titleOnly = chosen.filter((record) => !isHeld(record)).length - removed;
  const unheld = wanted instanceof Set ? wanted.size - ids.size : 0;
  const list: CompanyList = { matched: [], setApart: [], leftOut: { removed, titleOnly, contradicted: 0 }, unheld };
  const domains = new Set<string | undefined>([undefined]);
  for (const company of groupCompanies(all.filter(isHeld)).sort(surestFirst)) {
    const contradicted = contradictedFields(company);
    const domain = contradicted.includes('website') ? undefined : company.domain;
    const isMatched = !domains.has(domain);
    domains.add(domain);
    if (!ids.has(company.id)) continue;
    list.leftOut.contradicted += contradicted.length;
    const values = { ...company.values };
    for (const field of contradicted) delete values[field];
    if (isMatched) list.matched.push({ ...company, values });
    else list.setApart.push({ ...company, domain: undefined, values: { ...values, website: undefined } });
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
