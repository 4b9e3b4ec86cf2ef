import { type ByField, FIELD_NAMES, FIELDS } from '../model/fields';
import type { Holding } from '../model/record';
import { exportable, type InvestorNames } from './record-sheet';

/** All the records of one company, as the single row that a CRM wants. */
export interface Company {
  id: string;
  values: ByField<string>;
  domain?: string;
  investors: string[];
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
}

const COMPANY_FIELDS = FIELD_NAMES.filter((field) => FIELDS[field].about === 'company');

const reviewed = (record: Holding) => Number(record.reviewed === true);
const surestFirst = (a: Holding, b: Holding) => reviewed(b) - reviewed(a) || b.confidence - a.confidence;

/** A title-only record that a person has confirmed is no longer a guess. */
const isTitleOnly = (record: Holding) => record.method === 'global-fallback-title' && !reviewed(record);

/** A row cannot do without its name, so that alone stays when sources contradict each other. */
const contradictedFields = (records: Holding[]) =>
  COMPANY_FIELDS.filter((field) => field !== 'name' && records.some((record) => record.disputedFields.includes(field)));

function toCompany(id: string, records: Holding[], investors: InvestorNames): Company {
  const contradicted = contradictedFields(records);
  const values: ByField<string> = {};
  for (const field of COMPANY_FIELDS) {
    if (!contradicted.includes(field)) values[field] = records.find((record) => record.values[field])?.values[field];
  }
  return {
    id,
    values,
    domain: values.website && records.find((record) => record.values.website)?.domain,
    investors: [...new Set(records.flatMap((record) => investors.get(record.investorId) ?? []))].sort(),
    confidence: Math.max(...records.map((record) => record.confidence)),
    lastObservedAt: Math.max(...records.map((record) => record.lastObservedAt)),
  };
}

/** One row a company, each value from its surest record. Of companies that share a domain, the surest keeps it. */
export function listCompanies(records: readonly Holding[], investors: InvestorNames): CompanyList {
  const list: CompanyList = { matched: [], setApart: [], leftOut: { removed: 0, titleOnly: 0, contradicted: 0 } };
  const byCompany = new Map<string, Holding[]>();
  for (const record of exportable(records).sort(surestFirst)) {
    if (record.removedAt !== undefined) list.leftOut.removed++;
    else if (isTitleOnly(record)) list.leftOut.titleOnly++;
    else if (byCompany.has(record.companyId)) byCompany.get(record.companyId)?.push(record);
    else byCompany.set(record.companyId, [record]);
  }
  const domains = new Set<string>();
  for (const [id, group] of byCompany) {
    const company = toCompany(id, group, investors);
    list.leftOut.contradicted += contradictedFields(group).length;
    if (company.domain && !domains.has(company.domain)) {
      domains.add(company.domain);
      list.matched.push(company);
    } else list.setApart.push({ ...company, domain: undefined, values: { ...company.values, website: undefined } });
  }
  return list;
}

/** What a preset held back, as sentences. */
export function describeLeftOut({ setApart, leftOut }: CompanyList): string[] {
  const counts: [number, string][] = [
    [setApart.length, 'Companies set apart, without a domain of their own'],
    [leftOut.removed, 'Records left out as no longer listed'],
    [leftOut.titleOnly, 'Records left out as known from a page title only'],
    [leftOut.contradicted, 'Values left out because sources contradict each other'],
  ];
  return counts.filter(([count]) => count > 0).map(([count, what]) => `${what}: ${count}.`);
}
