import type { Features, Model } from '../../discovery/classify/model';
import type { ColumnUse } from '../../model/lists';
import { domainMatch, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import { addressKindOf, type RowLink } from './row-links';
import weights from './website.weights.json';

export interface Company {
  name: string;
  exited: boolean;
  acquirer: string | undefined;
}

const SHARED_BY = 3;
const NOT_ABOUT_ONE =
  /\/(?:tags?|categor(?:y|ies)|sectors?|industr(?:y|ies)|search|author|funds?|stages?|locations?)(?:\/|$)|[?&](?:s|q|search|filter|category|tag|sector)=/i;

/** A template's empty value, or a headline. */
const EMPTY_OR_HEADLINE = /\/(?:none|null|undefined)$|%20|(?:-[^-]+){7}/i;

const isArticleAddress = ({ pathname }: URL): boolean =>
  pathname.split(/[-/_]/).length > 5 || /news|press|blog|\/20\d\d\//.test(pathname);

/** Whether the link that was taken for a company's website is its own. */
export const WEBSITE_MODEL: Model = weights;

export const websiteFeatures = (name: string, { hostname, pathname }: URL): Features => ({
  [domainMatch(name, hostname) ?? 'unlike']: 1,
  innerPage: Number(pathname !== '/'),
});

/**
 * The row's link to the company's own site. After an exit a link often leads to the buyer, so it then has to spell the
 * name.
 */
export function websiteAmong(
  links: RowLink[],
  { name, exited, acquirer }: Company,
  uses: Record<string, ColumnUse> = {},
): RowLink | undefined {
  const outward = links.filter((link) => link.target !== 'own' && (uses[link.column.key] ?? 'website') === 'website');
  if (outward.length === 0) return undefined;
  const chosen = outward.filter((link) => uses[link.column.key] === 'website');
  const key = nameKey(name);
  const isBuyers = ({ identity, url }: RowLink): boolean =>
    acquirer !== undefined && squash(identity) !== key && domainMatch(acquirer, url.hostname) === 'spells';
  const candidates = (chosen.length > 0 ? chosen : outward).filter((link) =>
    link.target === 'platform' ? squash(link.identity) === key : !isBuyers(link),
  );
  const matching = (match: string): RowLink[] =>
    candidates.filter(({ url }) => domainMatch(name, url.hostname) === match);
  const spelling = matching('spells');
  const own = spelling.find(({ url }) => spelling.length === 1 || !isArticleAddress(url)) ?? spelling[0];
  if (own || (exited && /[a-z]/.test(key))) return own;
  const possible = [...matching('resembles'), ...candidates.filter(({ rows }) => rows < SHARED_BY)].filter(
    ({ url }) => !isArticleAddress(url),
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
  if (own.length === 0) return undefined;
  const key = nameKey(name);
  const isAboutOne = (link: RowLink): boolean => !NOT_ABOUT_ONE.test(link.identity);
  const isNamed = ({ identity }: RowLink): boolean => squash(identity.slice(identity.lastIndexOf('/'))) === key;
  const mayBe = (link: RowLink): boolean =>
    link.column.variety >= 0.45 && isAboutOne(link) && addressKindOf(link) !== 'avoid';
  const named = own.filter((link) => isNamed(link) && isAboutOne(link));
  const [first] = named;
  if (first && own.every(({ url }) => url === first.url) && !own.some(({ column }) => uses[column.key])) return first;
  const bearsName = (link: RowLink): boolean =>
    mayBe(link) && squash(link.identity).includes(key) && !isArticleAddress(link.url);
  // A link that does not bear the name is the company's page only if most cards have one there, or its folder says so.
  const isUsual = (link: RowLink): boolean =>
    link.column.filled.length * 2 > link.column.cells.length || addressKindOf(link) === 'company';
  const isNameless = (link: RowLink): boolean =>
    mayBe(link) && isUsual(link) && link.rows <= SHARED_BY && !EMPTY_OR_HEADLINE.test(link.identity);
  const preferred = [...named, ...own.filter(bearsName)];
  return (
    own.find((link) => uses[link.column.key] === 'detailUrl') ??
    preferred.find((link) => addressKindOf(link) === 'company') ??
    preferred[0] ??
    own.find(isNameless)
  );
}
