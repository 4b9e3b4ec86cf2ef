import type { ColumnUse } from '../../model/lists';
import { domainMatch, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import { kindOf, type RowLink } from './row-links';

export interface Company {
  name: string;
  exited: boolean;
  acquirer: string | undefined;
}

const SHARED_BY = 3;
const NOT_ABOUT_ONE =
  /\/(?:tags?|categor(?:y|ies)|sectors?|industr(?:y|ies)|search|author|funds?|stages?|locations?)(?:\/|$)|[?&](?:s|q|search|filter|category|tag|sector)=/i;

const isArticle = ({ pathname }: URL): boolean =>
  pathname.split(/[-/_]/).length > 5 || /news|press|blog|\/20\d\d\//.test(pathname);

/** The row's link to the company's own site. An exited company's link to an unlike name is its buyer's. */
export function websiteAmong(
  links: RowLink[],
  company: Company,
  uses: Record<string, ColumnUse> = {},
): RowLink | undefined {
  const outward = links.filter((link) => link.target !== 'own' && (uses[link.column.key] ?? 'website') === 'website');
  const chosen = outward.filter((link) => uses[link.column.key] === 'website');
  const candidates = chosen.length > 0 ? chosen : outward;
  const named = candidates.filter((link) =>
    link.target === 'platform'
      ? squash(link.identity) === nameKey(company.name)
      : domainMatch(company.name, link.url.hostname),
  );
  const own = named.find((link) => !isArticle(link.url)) ?? named[0];
  if (own) return own;
  const comparable = /[a-z]/.test(nameKey(company.name));
  if (company.exited && comparable) return undefined;
  const possible = candidates.filter(
    (link) =>
      link.target === 'site' &&
      link.rows < SHARED_BY &&
      !isArticle(link.url) &&
      !(company.acquirer && domainMatch(company.acquirer, link.url.hostname)),
  );
  return possible.find((link) => link.calledWebsite) ?? possible[0];
}

/** The row's link to the investor's page about the company. */
export function detailLinkAmong(
  links: RowLink[],
  name: string,
  uses: Record<string, ColumnUse> = {},
): RowLink | undefined {
  const own = links.filter((link) => link.target === 'own' && (uses[link.column.key] ?? 'detailUrl') === 'detailUrl');
  const key = nameKey(name);
  const isAboutOne = (link: RowLink): boolean => !NOT_ABOUT_ONE.test(link.identity);
  const isNamed = ({ identity }: RowLink): boolean => squash(identity.slice(identity.lastIndexOf('/'))) === key;
  const mayBe = (link: RowLink): boolean => link.column.variety >= 0.45 && isAboutOne(link) && kindOf(link) !== 'avoid';
  return (
    own.find((link) => uses[link.column.key] === 'detailUrl') ??
    own.find((link) => isNamed(link) && isAboutOne(link)) ??
    own.find((link) => mayBe(link) && squash(link.identity).includes(key) && !isArticle(link.url)) ??
    own.find((link) => mayBe(link) && link.rows <= SHARED_BY && link.url.pathname.split('-').length < 8)
  );
}
