import { addressKind, searchDepth } from '../../discovery/classify/address-kind';
import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { Reading } from '../../model/reading';
import type { QueuedLink } from '../../model/step';
import { pageKey, samePage } from '../../text/addresses';
import { groupBy } from '../../text/grouping';
import { sameSite } from '../../text/hosts';
import { mayFollow } from '../../text/private-hosts';

/** A link that scores this much says that it is the portfolio. */
export const STRONG_LINK = 0.5;
/** A link that scores this much can mean nothing else, so a run that does not get its list is partial. */
export const SURE_LINK = 0.77;
/** Words such as "Startups" and "Partnerships" score this much. They usually mean the portfolio. */
export const LIKELY_LINK = 0.7;
/** Nothing speaks for a link below this, so it is not followed from the user's own tab, which may show their mail. */
export const PROMISING_LINK = 0.25;
/** The sitemap and the home page are tried after the strong links and before the weak ones. */
export const HOME_SCORE = 0.45;
export const SITEMAP_SCORE = 0.4;
/** A page with a few of the companies waits behind the strong links, and is taken if none of them gives a list. */
export const TEASER = { lastResort: true, score: STRONG_LINK - 0.01 };

/**
 * A link's address if it stays on the page's site. One that differs from the page only by scheme or `www.` is moved to
 * the page's origin, where it needs neither a redirect nor further access.
 */
export function linkWithinSite(page: string, link: string): string | undefined {
  if (!mayFollow(page, link)) return undefined;
  const [from, to] = [new URL(page), new URL(link)];
  if (!sameSite(from, to)) return undefined;
  return samePage(from.origin, to.origin) ? from.origin + to.href.slice(to.origin.length) : to.href;
}

/** The address that a user gave for a firm. Unless it is a front page or the like, a list on it is the portfolio. */
export function startLink(url: string): QueuedLink {
  return {
    kind: 'search',
    url,
    isStart: true,
    score: isFrontPage(url) || addressKind(new URL(url)) === 'avoid' ? 0 : 1,
  };
}

export function nextPagesToQueue({ url: page, nextPages }: Reading): QueuedLink[] {
  return nextPages.flatMap((link) => linkWithinSite(page, link) ?? []).map((url) => ({ kind: 'listing', url }));
}

export function embedsToQueue(reading: Reading, inView: boolean, entry = reading.url): QueuedLink[] {
  const { url: page, embeds, findings, investorName } = reading;
  const vouchedFor = findings.length <= 1;
  return embeds
    .filter(({ url }) => mayFollow(page, url))
    .map(({ url, kind }) => ({ kind: 'embed', url, inView, isPdf: kind === 'pdf', vouchedFor, entry, investorName }));
}

/** The pages about single companies. A page to which several companies link is about none of them. */
export function companyPagesToQueue(page: string, companies: NonNullable<QueuedLink['company']>[]): QueuedLink[] {
  const queuedLinks = companies.flatMap((company): QueuedLink[] => {
    const url = linkWithinSite(page, company.link);
    return url && !samePage(url, page) ? [{ kind: 'company', url, company }] : [];
  });
  return [...groupBy(queuedLinks, ({ url }) => [pageKey(url)]).values()].flatMap((sharing) => {
    const names = new Set(sharing.flatMap(({ company }) => company?.name ?? []));
    return names.size > 1 ? [] : sharing.slice(0, 1);
  });
}

export function linkedCompanies({ findings, companyLinks }: Reading): NonNullable<QueuedLink['company']>[] {
  const listed = findings.flatMap(({ values }) =>
    values.detailUrl ? [{ name: values.name?.value, link: values.detailUrl.value }] : [],
  );
  return [...listed, ...companyLinks.map((link) => ({ link }))];
}

export function searchesToQueue(page: string, links: Reading['portfolioLinks'], levelsLeft: number): QueuedLink[] {
  return links.flatMap(({ url: link, score, press }): QueuedLink[] => {
    const url = linkWithinSite(page, link);
    if (!url || levelsLeft <= 0) return [];
    const way = press && (samePage(url, page) ? { press } : score >= LIKELY_LINK && { via: { url: page, press } });
    return [{ kind: 'search', url, score, levelsLeft: levelsLeft - 1, ...way }];
  });
}

/** The page that an investor's site calls its portfolio need not say again that the firm invests. */
function searchesFrom({ url, isInvestors }: Reading, links: Reading['portfolioLinks'], levels: number): QueuedLink[] {
  return searchesToQueue(url, links, levels).map((link) => ({
    ...link,
    vouchedFor: isInvestors && (link.score ?? 0) >= SURE_LINK,
  }));
}

export function partsToQueue({ url: page, parts = [], isInvestors }: Reading): QueuedLink[] {
  const links = parts.map((url) => ({ url, score: LIKELY_LINK }));
  return searchesToQueue(page, links, 1).map((link) => ({ ...link, isPart: true, vouchedFor: isInvestors }));
}

const sitemapLink = (page: string): QueuedLink => ({
  kind: 'sitemap',
  url: new URL('/sitemap.xml', page).href,
  score: SITEMAP_SCORE,
});

const MOST_LINKS_FROM_FRONT = 4;
const MOST_GUESSES_FROM_FRONT = 6;

/** Where the whole portfolio may be, if a front page's list is only a part of it or another list altogether. */
export function searchesPastFront(reading: Reading): QueuedLink[] {
  const { url, signedIn } = reading;
  const links = reading.portfolioLinks.filter((link) => link.press || !isFrontPage(link.url));
  const strong = links.filter(({ score }) => score >= STRONG_LINK);
  if (strong.length > 0) return searchesFrom(reading, strong.slice(0, MOST_LINKS_FROM_FRONT), 2);
  // The menu may call it anything. Such a page counts only if it has the front page's companies and more.
  const guesses = searchesToQueue(url, signedIn ? [] : links.slice(0, MOST_GUESSES_FROM_FRONT), 1);
  return [...guesses, { ...sitemapLink(url), unlinked: true }];
}

/**
 * A sure link to the whole portfolio, from a list that may be only a part. That is an overview whose link leads beneath
 * its own path, or a page that the user gave (`isGiven`) at an address that names no portfolio.
 */
export function searchesPastList(reading: Reading, isGiven: boolean): QueuedLink[] {
  const page = new URL(reading.url);
  const isSidePage = isGiven && addressKind(page) !== 'listing';
  const isBeneath = ({ pathname, search }: URL) => !search && pathname.startsWith(page.pathname.replace(/\/?$/, '/'));
  const sure = reading.portfolioLinks.filter(
    ({ url, score }) => score >= SURE_LINK && (isSidePage || isBeneath(new URL(url))),
  );
  return searchesFrom(reading, sure.slice(0, 1), 2);
}

/** Where to look on from a page that is not the portfolio. The first page of a search sets how deep it goes. */
export function furtherSearches(from: QueuedLink, reading: Reading): QueuedLink[] {
  const { url, portfolioLinks, linkCount } = reading;
  if (from.levelsLeft !== undefined) return searchesFrom(reading, portfolioLinks, from.levelsLeft);
  const levels = searchDepth(linkCount);
  return [
    ...searchesFrom(reading, [...portfolioLinks, { url: new URL('/', url).href, score: HOME_SCORE }], levels),
    sitemapLink(url),
  ];
}
