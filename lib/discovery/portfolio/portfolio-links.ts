import { hasPrograms } from '../../page/loading';
import { attributeOf, type Page, type PageNode } from '../../page/tree';
import { pageKey, resolveLink, samePage } from '../../text/addresses';
import { wordsOf } from '../../vocabulary/words';
import { addressKind, addressScore } from '../classify/address-kind';
import { portfolioScore, sectionOf } from '../classify/sections';
import { ANY_ITEM, menuButton, partsInMenu, scriptedItems } from './menu';
import { shortLabel, siteLinks } from './site-links';

export interface ScoredLink {
  url: string;
  score: number;
  /** The words to press in the page's menu, where the address may not lead there or is the page's own. */
  press?: string;
}

const MAX_LINKS = 25;
/** Links that promise nothing are still the way on where the portfolio lies under "About" or "Platform". */
const ANY_PAGE = 0.1;
const HOME_PAGE = 0.2;
/** For a link that its place marks as the portfolio or a part of it, whatever its words. */
const BY_PLACE = 0.7;
const MAX_PRESSES = 2;
/** Links past these are a list's own; the menus stand before and after them. */
const LINKS_AT_EACH_END = 80;

/** The best few, each address once. */
export function bestLinks(links: ScoredLink[]): ScoredLink[] {
  const best = new Map<string, ScoredLink>();
  for (const link of links.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)) {
    if (!best.has(pageKey(link.url))) best.set(pageKey(link.url), link);
    if (best.size >= MAX_LINKS) break;
  }
  return [...best.values()];
}

function scoreOf(url: URL, label: string): number {
  const words = wordsOf(label);
  const byLabel = portfolioScore(words);
  const kind = addressKind(url);
  // A logo's text is the firm's name, which may well end in "Investments".
  if (kind !== 'avoid' && /^\/(?:index\.\w+)?$/.test(url.pathname) && !url.search && byLabel < 0.9)
    return Math.max(HOME_PAGE, addressScore(url));

  // The label knows better where "Portfolio" leads to /jobs/companies or to /portfolio/everything.
  if (kind === 'avoid' || kind === 'company') return byLabel >= 0.9 && !/\.\w{3,4}$/.test(url.pathname) ? 0.5 : 0;
  const byAddress = addressScore(url);
  if (byLabel + byAddress > 0) return 0.85 * Math.max(byLabel, byAddress) + 0.15 * Math.min(byLabel, byAddress);
  if (sectionOf(words) || url.search || url.pathname.endsWith('.pdf')) return 0;
  return ANY_PAGE / url.pathname.split(/\/./).length ** 0.5;
}

const languageOf = ({ pathname }: URL): string | undefined => /^\/([a-z]{2})(?:-[a-z]{2})?\//i.exec(pathname)?.[1];

/** A single-page app's own routes, such as `#/portfolio`, where they name the portfolio. */
function routeLinks(page: Page): ScoredLink[] {
  return page.anchors.flatMap((node) => {
    const href = attributeOf(node, 'href');
    const route = /^\/?#!?(\/\w.*)/.exec(href)?.[1];
    if (!route) return [];
    const [url, score] = [new URL(href, page.url), scoreOf(new URL(route, page.url), shortLabel(node))];
    return score > HOME_PAGE && pageKey(url) !== pageKey(page.url) ? [{ url: url.href, score }] : [];
  });
}

/** Where a page sends its visitors at once, as a site's root often does to a language. */
function forwardOf(page: Page): string {
  const refresh = page.document.querySelector('meta[http-equiv="refresh" i]')?.getAttribute('content');
  return /url\s*=\s*['"]?([^'"]+)/i.exec(refresh ?? '')?.[1] ?? '';
}

function linksByPlace(page: Page, viewAll?: PageNode): ScoredLink[] {
  const hrefs = [forwardOf(page), viewAll && attributeOf(viewAll, 'href')];
  const urls = [...hrefs.flatMap((href) => (href && resolveLink(page, href)) || []), ...partsInMenu(page)];
  return urls
    .filter((url) => url.host === page.url.host && addressKind(url) !== 'avoid' && !samePage(url, page.url))
    .map((url) => ({ url: url.href, score: BY_PLACE }));
}

function itemsToPress(page: Page): ScoredLink[] {
  const items = scriptedItems(page);
  if (items.length === 0 && menuButton(page)) return [{ url: page.url.href, score: BY_PLACE, press: ANY_ITEM }];
  return [...new Set(items.map(shortLabel))]
    .map((press) => ({ url: page.url.href, score: 0.85 * portfolioScore(wordsOf(press)), press }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_PRESSES);
}

/**
 * The site's links that may lead to the portfolio, best first. From 0.5 a link says that it is the portfolio; around
 * 0.3 it may lead there; below, it is only not known to lead elsewhere. `viewAll` is the link that follows
 * the page's own list.
 */
export function portfolioLinks(page: Page, viewAll?: PageNode): ScoredLink[] {
  const isScripted = hasPrograms(page.document);
  const links = siteLinks(page);
  const scored = new Map<string, ScoredLink>();
  for (const [index, { node, url }] of links.entries()) {
    const label = shortLabel(node);
    const isInMenus = index < LINKS_AT_EACH_END || index >= links.length - LINKS_AT_EACH_END;
    const isFilter = url.search !== '' && url.pathname === page.url.pathname && !/^\/$|\./.test(url.pathname);
    const key = `${url.href} ${label}`;
    if (isFilter || scored.has(key) || !(isInMenus || /portfolio|companies|investments/i.test(label))) continue;
    const isTranslation = languageOf(url) !== undefined && languageOf(url) !== languageOf(page.url);
    const press = isScripted && portfolioScore(wordsOf(label)) > 0.5 ? label : undefined;
    scored.set(key, { url: url.href, score: scoreOf(url, label) * (isTranslation ? 0.8 : 1), press });
  }
  const best = bestLinks([...scored.values(), ...routeLinks(page), ...linksByPlace(page, viewAll)]);
  return isScripted && (best[0]?.score ?? 0) < BY_PLACE ? [...itemsToPress(page), ...best] : best;
}
