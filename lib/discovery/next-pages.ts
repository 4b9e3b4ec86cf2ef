import { wordsOf } from '../model/vocabulary';
import { attributeOf, closest, contains, type Page, type PageNode, textOf } from '../page/tree';
import { addressKind } from './addresses';
import { type StatusTest, withoutCount } from './controls-tabs';
import { saysFund } from './controls-words';
import { resolveLink } from './links';
import { nextLinks, numberOn } from './next-links';
import { type Position, positionOf } from './page-number';
import { sectionOf } from './sections';
import { placeOf, type SiteLink, shortLabel, siteLinks } from './site-links';

export interface PagingContext {
  namesStatus: StatusTest;
  /** The collection starts on this page, so the pages before it are still to be read. */
  isStart?: boolean;
}

const CURSOR = /cursor|after|token|before/i;
const NOT_A_FILTER = /^(?:utm_|ref$|\w+clid$)/;
const MAX_SIBLINGS = 12;

/** The site's links outside the cards. Both are in page order. */
function linksBeside(page: Page, cards: PageNode[]): SiteLink[] {
  let at = 0;
  return siteLinks(page).filter(({ node }) => {
    while ((cards[at]?.end ?? Infinity) < node.id) at++;
    const card = cards[at];
    return !card || !contains(card, node);
  });
}

/** A pager serves another list if Webflow says so, or if a heading such as "News" parts it from the cards. */
function servesAnotherList(page: Page, cards: PageNode[], link: PageNode): boolean {
  if (cards.length === 0) return false;
  const list = closest(link, ({ className }) => className.includes('w-dyn-list'));
  if (list) return !cards.some((card) => contains(list, card));
  const between = page.nodes.slice(cards.findLast((card) => card.id < link.id)?.end ?? link.id, link.id);
  const headings = between.filter(({ tag, textLength }) => /^h[1-4]$/.test(tag) && textLength <= 40);
  return headings.some((heading) => /news|team|careers/.test(sectionOf(wordsOf(textOf(heading))) ?? ''));
}

/** The link with the filters of this page put back, and without the page numbers of the page's other lists. */
function keepToListing(link: URL, here: Position, there: Position, turned: string): URL {
  const url = new URL(link);
  if (there.stem !== here.stem) url.pathname = here.stem + (there.pathMark || (link.pathname.endsWith('/') ? '/' : ''));
  for (const name of there.numbers.keys()) if (name !== turned && name.endsWith('_page')) url.searchParams.delete(name);
  for (const [name, value] of here.filters) {
    if (!there.filters.has(name) && !NOT_A_FILTER.test(name) && !CURSOR.test(name)) url.searchParams.set(name, value);
  }
  return url;
}

/** Whether the link shows this listing, or this listing less a filter in its path. */
function showsListing(here: Position, there: Position): boolean {
  const changesFilter = [...there.filters].some(
    ([name, value]) => !CURSOR.test(name) && (here.filters.get(name) ?? value) !== value,
  );
  return !changesFilter && (there.stem === here.stem || (there.stem !== '' && here.stem.startsWith(`${there.stem}/`)));
}

/** For each of the listing's pagers, the nearest page after this one. */
function pagesAhead(page: Page, cards: PageNode[], links: SiteLink[]): URL[] {
  const head = page.nodes.filter((node) => node.tag === 'link' && attributeOf(node, 'rel') === 'next');
  const declared = head.flatMap((node) => {
    const url = resolveLink(page, attributeOf(node, 'href'));
    return url?.hostname === page.url.hostname ? [{ node, url }] : [];
  });
  const claimed = new Set([...nextLinks(page, links), ...declared]);
  const nearest = new Map<string, { url: URL; number: number }>();
  for (const link of [...claimed, ...links.filter(({ url }) => /\d/.test(url.pathname + url.search))]) {
    const isPagerLink = claimed.has(link) || numberOn(link.node) !== undefined;
    const there = positionOf(link.url, isPagerLink);
    if (there.numbers.size === 0 && !claimed.has(link)) continue;
    const here = [positionOf(page.url), positionOf(page.url, isPagerLink)].findLast((each) =>
      showsListing(each, there),
    );
    if (!here) continue;
    const first = claimed.has(link) || (numberOn(link.node) ?? 0) > 1 ? 0 : 1;
    const ahead = [...there.numbers].find(([name, number]) => number > (here.numbers.get(name) ?? first));
    const hasCursor =
      claimed.has(link) && there.numbers.size === 0 && there.stem === here.stem && link.url.search !== '';
    // WordPress also writes a post's id as ?p=, so that one needs a pager around it.
    if ((!ahead && !hasCursor) || (ahead?.[0] === 'p' && !isPagerLink)) continue;
    const [pager, number] = ahead ?? ['cursor', 0];
    if (number >= (nearest.get(pager)?.number ?? Infinity) || servesAnotherList(page, cards, link.node)) continue;
    nearest.set(pager, { url: keepToListing(link.url, here, there, pager), number });
  }
  return [...nearest.values()].map(({ url }) => url);
}

/** Tabs that are real links: "Realised", "Fund II". A filter's value that leads elsewhere in the site is none. */
function siblingListings(page: Page, links: SiteLink[], namesStatus: StatusTest): URL[] {
  const here = positionOf(page.url);
  const folder = here.stem.slice(0, here.stem.lastIndexOf('/'));
  return links.flatMap(({ node, url }) => {
    const label = node.textLength <= 40 ? withoutCount(shortLabel(node)) : '';
    const isFund = /\s(?:[IVX]+|\d+)$/.test(label) && saysFund(label);
    if (!isFund && !namesStatus(label)) return [];
    const there = positionOf(url);
    if (there.numbers.size > 0 || addressKind(url) === 'avoid') return [];
    if (there.stem === here.stem) return [keepToListing(url, here, there, '')];
    const isNear = [here.stem, folder].some((stem) => stem !== '' && `${there.stem}/`.startsWith(`${stem}/`));
    return isNear || addressKind(url) === 'listing' || (!isFund && namesStatus(wordsOf(there.stem))) ? [url] : [];
  });
}

function firstPage(page: Page): URL[] {
  const { stem, pathMark, numbers } = positionOf(page.url);
  if (![...numbers].some(([name, number]) => number > 1 && name !== 'p')) return [];
  const url = new URL(page.url);
  if (pathMark) url.pathname = stem + (/(?:\.\w+|\/)$/.exec(pathMark)?.[0] ?? '');
  for (const name of numbers.keys()) url.searchParams.delete(name);
  return [url];
}

/** The further pages of the listing that the cards stand in, the next one first. */
export function nextPages(page: Page, cards: PageNode[], { namesStatus, isStart }: PagingContext): string[] {
  const links = linksBeside(page, cards);
  const urls = [
    ...pagesAhead(page, cards, links),
    ...(isStart ? firstPage(page) : []),
    ...siblingListings(page, links, namesStatus).slice(0, MAX_SIBLINGS),
  ];
  return [...new Set(urls.map(({ href }) => href))].filter((url) => placeOf(url) !== placeOf(page.url));
}
