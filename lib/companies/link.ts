import type { Holding } from '../model/record';
import { compareText, groupBy } from '../text/grouping';
import { compatibleNames, nameKey } from '../text/names';
import { type Company, companyOf } from './company';
import { type Likeness, likenessOf } from './likeness';

/** A company is compared with this many of its namesakes at most, so that a very common name costs no more than others. */
const MAX_NAMESAKES = 12;

const answersOf = ({ holdings }: Company) => holdings.flatMap(({ answers = [] }) => answers);

/** Whether a person's latest word on the two is that they differ. */
function wereParted(one: Company, other: Company): boolean {
  const theirs = answersOf(other);
  const onBoth = answersOf(one).filter((mine) => theirs.some(({ id, side }) => id === mine.id && side !== mine.side));
  return onBoth.sort((a, b) => b.at - a.at)[0]?.same === false;
}

/** Whether one firm lists both. Its own site then tells them apart. */
const shareAFirm = (one: Company, other: Company): boolean =>
  one.investorIds.some((id) => other.investorIds.includes(id));

const nameOf = ({ values }: Company): string => values.name ?? '';

/** "Brine" is "Brine Labs", but "Brine AI" need not be. */
function haveOneName(one: Company, other: Company): boolean {
  const [a, b] = [nameKey(nameOf(one)), nameKey(nameOf(other))];
  return a === b || a === other.comparable.stem || b === one.comparable.stem;
}

function areOne(one: Company, other: Company): boolean {
  if (shareAFirm(one, other)) return false;
  // Under unlike names, one domain may be that of an acquirer.
  if (one.domain && one.domain === other.domain) return compatibleNames(nameOf(one), nameOf(other));
  const { agreeing, differing } = likenessOf(one, other);
  return haveOneName(one, other) && agreeing.length > 0 && differing.length === 0;
}

/** Those with a domain come first, and give the linked company its id. */
const domainsFirst = (a: Company, b: Company): number =>
  Number(!a.domain) - Number(!b.domain) || compareText(a.id, b.id);

const inKeyOrder = <Item>(groups: Map<string, Item[]>): Item[][] =>
  [...groups].sort(([a], [b]) => compareText(a, b)).map(([, group]) => group);

/** The items that share a domain, and then those that share a name, where they are not all of one company. */
function namesakeGroups<Item extends Company | Holding>(
  items: readonly Item[],
  idOf: (item: Item) => string,
): Item[][] {
  const keys = [({ domain = '' }: Item) => domain, ({ comparable }: Item) => comparable.stem];
  return keys.flatMap((keyOf) => {
    const firstIds = new Map<string, string>();
    const shared = new Set<string>();
    for (const item of items) {
      const key = keyOf(item);
      const first = firstIds.get(key);
      if (first === undefined) firstIds.set(key, idOf(item));
      else if (key && first !== idOf(item)) shared.add(key);
    }
    return inKeyOrder(
      groupBy(
        items.filter((item) => shared.has(keyOf(item))),
        (item) => [keyOf(item)],
      ),
    );
  });
}

/** The company of each record, while companies are being joined. */
class Joins {
  private readonly companies = new Map<Holding, Company>();

  add(id: string, records: Holding[]): void {
    const company = companyOf(id, records);
    for (const record of records) this.companies.set(record, company);
  }

  companiesOf(records: readonly Holding[]): Company[] {
    return [...new Set(records.flatMap((record) => this.companies.get(record) ?? []))].sort(domainsFirst);
  }

  join(companies: Company[]): Company {
    const [{ id }] = companies.sort(domainsFirst) as [Company];
    const records = companies.flatMap(({ holdings }) => holdings);
    this.add(id, records);
    return this.companies.get(records[0] as Holding) as Company;
  }

  idOf(record: Holding): string {
    return this.companies.get(record)?.id ?? record.companyId;
  }
}

/** Records stored with one `companyId` are one company, apart from those that a person has parted from the rest. */
function addUnlessParted(joins: Joins, id: string, records: Holding[]): void {
  const parts: Holding[][] = [];
  const wasSplitOff = ({ answers }: Holding) => Number(answers?.some(({ same, side }) => !same && side === 1) ?? false);
  for (const record of records.sort((a, b) => wasSplitOff(a) - wasSplitOff(b) || compareText(a.id, b.id))) {
    const fits = (part: Holding[]) => !record.answers || !wereParted(companyOf(id, [...part]), companyOf(id, [record]));
    const part = parts.find(fits);
    if (part) part.push(record);
    else parts.push([record]);
  }
  for (const [index, part] of parts.entries()) joins.add(index === 0 ? id : (part[0]?.id ?? id), part);
}

/** Joins the companies of these records where they fit. A company that fits two others joins neither. */
function joinFitting(joins: Joins, records: Holding[], fit: (one: Company, other: Company) => boolean): void {
  const apart: Company[] = [];
  for (const company of joins.companiesOf(records)) {
    const [fitting, another] = apart.filter((other) => !wereParted(company, other) && fit(company, other));
    if (fitting && !another) apart[apart.indexOf(fitting)] = joins.join([fitting, company]);
    else if (apart.length < MAX_NAMESAKES) apart.push(company);
  }
}

/** A record's linked copy is reused until its company changes, so that views can compare records by identity. */
const copies = new WeakMap<Holding, Holding>();

function linkedTo(companyId: string, record: Holding): Holding {
  if (companyId === record.companyId) return record;
  if (copies.get(record)?.companyId !== companyId) copies.set(record, { ...record, companyId });
  return copies.get(record) as Holding;
}

/**
 * The records in their order, with one `companyId` for those of one company. It links by a person's answers, by domain,
 * and by name where another fact agrees and none differs. The order of the records does not bear on the result.
 */
export function linkCompanies(holdings: readonly Holding[]): Holding[] {
  const unrejected = holdings.filter(({ rejected }) => !rejected);
  const groups = namesakeGroups(unrejected, ({ companyId }) => companyId);
  const answered = unrejected.filter(({ answers }) => answers);
  const involvedIds = new Set([...groups.flat(), ...answered].map(({ companyId }) => companyId));
  const joins = new Joins();
  const involved = unrejected.filter(({ companyId }) => involvedIds.has(companyId));
  for (const [id, records] of groupBy(involved, ({ companyId }) => [companyId])) addUnlessParted(joins, id, records);
  const answeredSame = groupBy(answered, ({ answers = [] }) => answers.flatMap(({ id, same }) => (same ? id : [])));
  for (const group of inKeyOrder(answeredSame)) joinFitting(joins, group, () => true);
  for (const group of groups) joinFitting(joins, group, areOne);
  return holdings.map((record) => (involvedIds.has(record.companyId) ? linkedTo(joins.idOf(record), record) : record));
}

/** A company that a person is asked about: "Same company?" */
export interface Offer extends Likeness {
  company: Company;
}

/** The offer of `other` as the same company as `one`, or none where the two are known to differ. */
export function offerOf(one: Company, other: Company): Offer[] {
  if (one.id === other.id || shareAFirm(one, other) || wereParted(one, other)) return [];
  const likeness = likenessOf(one, other);
  // Sites class one company differently and companies move, so one such fact is no answer. Two, or a domain, are.
  const against = likeness.differing.length + Number(likeness.differing.includes('domain'));
  return against < 2 + likeness.agreeing.length ? [{ company: other, ...likeness }] : [];
}

/** By company id, its namesakes that are not linked to it and may be the same company. */
export function sameCompanyOffers(companies: readonly Company[]): Map<string, Offer[]> {
  const offers = new Map<string, Offer[]>();
  for (const group of namesakeGroups(companies, ({ id }) => id)) {
    const compared = group.sort(domainsFirst).slice(0, MAX_NAMESAKES);
    for (const company of compared) {
      const known = offers.get(company.id) ?? [];
      const fresh = compared.filter((other) => !known.some((offer) => offer.company === other));
      const found = [...known, ...fresh.flatMap((other) => offerOf(company, other))];
      if (found.length > 0) offers.set(company.id, found);
    }
  }
  return offers;
}
