import { groupCompanies } from '../../lib/companies/company';
import { comparableOf } from '../../lib/companies/comparable';
import { linkCompanies, sameCompanyOffers } from '../../lib/companies/link';
import type { Comparable } from '../../lib/model/comparable';
import type { Field } from '../../lib/model/fields';
import type { Holding } from '../../lib/model/record';
import { parseAddress } from '../../lib/text/addresses';
import { groupBy, shareOf } from '../../lib/text/grouping';
import { siteOf } from '../../lib/text/sites';
import { percent } from '../evaluate/report';
import { labelledRows } from './labelled-rows';

const USAGE = `Usage: npm run evaluate:companies -- FOLDER [--errors] [--values]

Measures, on the labels of saved pages, how many places, industries and stages become comparable, and how companies are
linked when one firm's websites are hidden.

  --errors  the values that give nothing, and the wrong and missed links
  --values  every distinct value with what it gives`;

const shows = (flag: string): boolean => process.argv.includes(flag);

const holdings = labelledRows(process.argv[2], USAGE).map(({ investor, values }, position): Holding => {
  const url = parseAddress(values.website ?? '');
  const domain = url && siteOf(url);
  return {
    ...{ id: `r${position}`, investorId: investor, companyId: domain ?? `r${position}`, values, domain, position },
    ...{ comparable: comparableOf(values), method: 'page-structure', confidence: 80, completeness: 0, badge: 'green' },
    ...{ state: 'machine_verified', flags: [], disputedFields: [], rejected: false, firstSeenAt: 0, lastObservedAt: 0 },
  };
});

function printCoverage(field: Field, read: (comparable: Comparable) => string[]): void {
  const stated = holdings.filter(({ values }) => values[field]);
  const given = shareOf(stated, ({ comparable }) => read(comparable).length > 0);
  console.log(`${field}: ${percent(given)} of ${stated.length} stated values become comparable`);
  for (const [value, [{ comparable }, ...others]] of groupBy(stated, ({ values }) => [values[field]]) as Map<
    string,
    [Holding]
  >) {
    const result = read(comparable).join('; ');
    if (shows('--values') || (shows('--errors') && !result))
      console.log(`  ${others.length + 1} × ${value} → ${result}`);
  }
}

const describe = ({ values: { name, description = '' }, domain }: Holding): string =>
  `${name} (${domain}): ${description.slice(0, 70)}`;

/** Each pair of one of the firm's records and another firm's that share a name or a domain, with the firm's websites hidden. */
function pairsOf(investorId: string, sited: Holding[]) {
  const keysOf = ({ domain, comparable }: Holding) => [domain, comparable.stem];
  const own = sited.filter((each) => each.investorId === investorId);
  const keys = new Set(own.flatMap(keysOf));
  const related = holdings.filter((each) => keysOf(each).some((key) => key && keys.has(key)));
  const linked = linkCompanies(
    related.map((each) => (each.investorId === investorId ? { ...each, domain: undefined, companyId: each.id } : each)),
  );
  const idOf = new Map(linked.map(({ id, companyId }) => [id, companyId]));
  const offers = sameCompanyOffers(groupCompanies(linked));
  const others = groupBy(
    related.filter((each) => each.investorId !== investorId && each.domain),
    keysOf,
  );
  return own.flatMap((hidden) =>
    [...new Set(keysOf(hidden).flatMap((key) => others.get(key) ?? []))].map((other) => ({
      text: `${describe(hidden)} | ${describe(other)}`,
      isOne: hidden.domain === other.domain,
      isLinked: idOf.get(hidden.id) === idOf.get(other.id),
      isOffered: (offers.get(idOf.get(hidden.id) ?? '') ?? []).some(({ company }) => company.id === idOf.get(other.id)),
    })),
  );
}

function printLinking(): void {
  const sited = holdings.filter(({ domain }) => domain);
  const pairs = [...new Set(sited.map(({ investorId }) => investorId))].flatMap((id) => pairsOf(id, sited));
  const [links, twins] = [pairs.filter(({ isLinked }) => isLinked), pairs.filter(({ isOne }) => isOne)];
  const namesakes = pairs.filter(({ isOne }) => !isOne);
  console.log(`links: ${percent(shareOf(links, ({ isOne }) => isOne))} of ${links.length} join records of one domain`);
  const [linked, offered] = [shareOf(twins, ({ isLinked }) => isLinked), shareOf(twins, ({ isOffered }) => isOffered)];
  console.log(`pairs of one domain: of ${twins.length}, ${percent(linked)} are linked and ${percent(offered)} offered`);
  console.log(
    `namesakes on other domains: ${percent(shareOf(namesakes, ({ isLinked }) => !isLinked))} of ${namesakes.length} stay apart`,
  );
  for (const { text, isOne, isLinked, isOffered } of shows('--errors') ? pairs : []) {
    if (isOne ? !isLinked && !isOffered : isLinked) console.log(`  ${isOne ? 'missed' : 'wrong '} ${text}`);
  }
}

printCoverage('location', ({ countries, regions }) => [...countries, ...regions]);
printCoverage('industry', ({ sectors, sectorBasis }) => (sectorBasis === 'stated' ? sectors : []));
printCoverage('stage', ({ rounds }) => rounds);
printLinking();
