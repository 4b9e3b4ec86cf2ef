import type { IdentityKey } from '../../model/sighting';
import { compareText, groupBy } from '../../text/grouping';
import { compatibleNames, domainMatch, nameKey } from '../../text/names';

/** Comparing pairs is quadratic, and more companies than this with one site or name are not the same one. */
const MAX_SHARING = 40;

/** One mention of a company. */
export interface Mention {
  mark: IdentityKey;
  /** Its name and its site count only where no mention of the company with a lower rank gives one. */
  rank: number;
  source?: string;
  /** The first and the last collection that had it. */
  from: number;
  to: number;
}

interface Company<T> {
  mentions: T[];
  names: string[];
  sites: string[];
  joined?: Company<T>;
}

/** The names or the sites that the mentions of the best rank give. */
export function preferred(mentions: Mention[], part: 'name' | 'site'): string[] {
  const having = mentions.filter(({ mark }) => mark[part]);
  const best = having.reduce((least, { rank }) => Math.min(least, rank), Infinity);
  return [...new Set(having.filter(({ rank }) => rank === best).map(({ mark }) => mark[part] ?? ''))];
}

const folderOf = (page: string): string => page.replace(/[^/?#=]*$/, '');

/** One listing that shows two pages at the same time shows two companies. A page that moved is not that. */
function listedApart(one: Company<Mention>, other: Company<Mention>): boolean {
  return one.mentions.some((a) =>
    other.mentions.some(
      (b) =>
        a.mark.page &&
        b.mark.page &&
        a.rank === b.rank &&
        a.from <= b.to &&
        b.from <= a.to &&
        (a.source === b.source || folderOf(a.mark.page) === folderOf(b.mark.page)),
    ),
  );
}

const sitesDiffer = (one: Company<Mention>, other: Company<Mention>): boolean =>
  one.sites.length > 0 && other.sites.length > 0 && !one.sites.some((site) => other.sites.includes(site));

const namesFit = (one: Company<Mention>, other: Company<Mention>): boolean =>
  one.names.some((name) => other.names.some((another) => compatibleNames(name, another)));

/** Whether one was last seen before the other was first seen. What a person typed belongs to no time. */
function succeeds(one: Company<Mention>, other: Company<Mention>): boolean {
  const isBefore = (earlier: Company<Mention>, later: Company<Mention>) =>
    earlier.mentions.every((a) => later.mentions.every((b) => a.source && b.source && a.to < b.from));
  return isBefore(one, other) || isBefore(other, one);
}

/** Its sites or, without any, those that it links to since its exit. */
const linksOf = ({ sites, mentions }: Company<Mention>): string[] =>
  sites.length > 0 ? sites : mentions.flatMap(({ mark }) => mark.link ?? []);

/** A site that bears neither name may be an acquirer's, to which one company after another links. */
const isRenamed = (one: Company<Mention>, other: Company<Mention>): boolean =>
  succeeds(one, other) &&
  [one, other].some((each) => each.names.some((name) => linksOf(each).some((site) => domainMatch(name, site))));

function rootOf<T>(company: Company<T>): Company<T> {
  return company.joined ? rootOf(company.joined) : company;
}

function join<T>([first, ...rest]: Company<T>[]): void {
  if (!first) return;
  for (const company of rest) {
    first.mentions.push(...company.mentions);
    first.names = [...new Set([...first.names, ...company.names])];
    first.sites = [...new Set([...first.sites, ...company.sites])];
    company.joined = first;
  }
}

/** Joins companies that share a key and fit. One that fits two which do not fit each other could be either, so it stays apart. */
function joinWhere<T extends Mention>(
  companies: Company<T>[],
  keysOf: (company: Company<T>) => string[],
  fit?: (one: Company<T>, other: Company<T>) => boolean,
): Company<T>[] {
  const shared = [...groupBy(companies, keysOf)].filter(([, group]) => group.length > 1);
  for (const [, group] of shared.sort(([a], [b]) => compareText(a, b))) {
    const siblings = [...new Set(group.map(rootOf))];
    if (!fit) join(siblings);
    if (!fit || siblings.length > MAX_SHARING) continue;
    const fitting = new Map(siblings.map((one) => [one, siblings.filter((other) => one === other || fit(one, other))]));
    for (const [company, fits] of fitting) {
      const isClique = fits.every((member) => {
        const theirs = fitting.get(member) ?? [];
        return theirs.length === fits.length && theirs.every((other, index) => other === fits[index]);
      });
      if (isClique && fits[0] === company) join(fits);
    }
  }
  return companies.filter(({ joined }) => !joined);
}

/**
 * Sorts one investor's mentions into companies. The result depends on the set of mentions, not on their order.
 * The investor's page decides first, then the site with the name, then the name alone. Last, a company that takes
 * another's place with the same name, or else the same site, is that company, moved or renamed.
 */
export function identify<T extends Mention>(mentions: T[]): T[][] {
  const alike = groupBy(mentions, ({ mark }) => [mark.page ?? ` ${nameKey(mark.name)} ${mark.site ?? ''}`]);
  let companies = [...alike.values()].map(
    (group): Company<T> => ({ mentions: group, names: preferred(group, 'name'), sites: preferred(group, 'site') }),
  );
  companies = joinWhere(companies, ({ names, sites }) =>
    sites.flatMap((site) => names.map((name) => `${site} ${nameKey(name)}`)),
  );
  companies = joinWhere(
    companies,
    ({ sites }) => sites,
    (a, b) => namesFit(a, b) && !listedApart(a, b),
  );
  companies = joinWhere(
    companies,
    ({ names }) => names.map(nameKey),
    (a, b) => !sitesDiffer(a, b) && !listedApart(a, b),
  );
  companies = joinWhere(companies, ({ names }) => names.map(nameKey), succeeds);
  companies = joinWhere(companies, linksOf, isRenamed);
  return companies.map((company) => company.mentions);
}
