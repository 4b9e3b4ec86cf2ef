import { COMPANY_FIELDS, type Company, groupCompanies, isHeld } from '../companies/company';
import type { Holding } from '../model/record';
import { exportable } from './record-sheet';

export interface CrmCompanies {
  /** Each has a domain of its own, by which a CRM can match it. */
  withDomain: Company[];
  /** Those without. Their website is left out, since a CRM would use it to merge them with another company. */
  setApart: Company[];
  /** How many records (`removed`, `titleOnly`) and values (`contradicted`) were left out. */
  leftOut: { removed: number; titleOnly: number; contradicted: number };
  /** How many changed companies no investor holds any more. */
  noLongerHeld: number;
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
export function crmCompanies(records: readonly Holding[], wanted: readonly Holding[] | Set<string>): CrmCompanies {
  const all = exportable(records);
  const chosen = wanted instanceof Set ? all.filter(({ companyId }) => wanted.has(companyId)) : exportable(wanted);
  const ids = new Set(chosen.filter(isHeld).map(({ companyId }) => companyId));
  const removed = chosen.filter(({ removedAt }) => removedAt !== undefined).length;
  const titleOnly = chosen.filter((record) => !isHeld(record)).length - removed;
  const noLongerHeld = wanted instanceof Set ? wanted.size - ids.size : 0;
  const list: CrmCompanies = {
    withDomain: [],
    setApart: [],
    leftOut: { removed, titleOnly, contradicted: 0 },
    noLongerHeld,
  };
  const domains = new Set<string | undefined>([undefined]);
  for (const company of groupCompanies(all.filter(isHeld)).sort(surestFirst)) {
    const contradicted = contradictedFields(company);
    const domain = contradicted.includes('website') ? undefined : company.domain;
    const hasOwnDomain = !domains.has(domain);
    domains.add(domain);
    if (!ids.has(company.id)) continue;
    list.leftOut.contradicted += contradicted.length;
    const values = { ...company.values };
    for (const field of contradicted) delete values[field];
    if (hasOwnDomain) list.withDomain.push({ ...company, values });
    else list.setApart.push({ ...company, domain: undefined, values: { ...values, website: undefined } });
  }
  return list;
}

/** What a preset held back, as sentences. */
export function describeLeftOut({ setApart, leftOut, noLongerHeld }: CrmCompanies): string[] {
  const counts: [number, string][] = [
    [setApart.length, 'Companies set apart, without a domain of their own'],
    [leftOut.removed, 'Records left out as no longer listed'],
    [leftOut.titleOnly, 'Records left out as known from a page title only'],
    [leftOut.contradicted, 'Values left out because sources contradict each other'],
    [noLongerHeld, 'Companies rejected, merged or no longer held, which an import does not take out of the CRM'],
  ];
  return counts.filter(([count]) => count > 0).map(([count, what]) => `${what}: ${count}.`);
}
