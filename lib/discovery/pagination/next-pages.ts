import { attributeOf, closest, contains, type Page, type PageNode, textOf } from '../../page/tree';
import { resolveLink, samePage } from '../../text/addresses';
import { memoizeByObject } from '../../text/memoize';
import { ALL_WORDS } from '../../vocabulary/controls';
import { wordsOf } from '../../vocabulary/words';
import { addressKind } from '../classify/address-kind';
import { sectionOf } from '../classify/sections';
import { saysFund, withoutCount } from '../controls/control';
import { coreOf } from '../controls/meaning';
import { type SiteLink, siteLinks } from '../portfolio/site-links';
import { nextLinks, numberOn } from './next-links';
import { type Position, positionOf } from './page-number';

/** Tells whether a label names a status. The vocabulary is the field readers'. */
type StatusTest = (label: string) => unknown;

export interface PagingContext {
  namesStatus: StatusTest;
  /** The collection starts on this page, so the pages before it are still to be read. */
  isStart?: boolean;
}

interface PagerLink extends SiteLink {
  /** The parameter that numbers the pages. */
  pager: string;
  number: number;
}

const CURSOR = /cursor|after|token|before|offset|^page$/i;
const NOT_A_FILTER = /^(?:utm_|ref$|\w+clid$)/;
const MAX_PAGER_LINKS = 40;
const MAX_SIBLINGS = 12;

/** The site's links outside the cards. Both are in page order. */
function linksBeside(page: Page, cards: PageNode[]): SiteLink[] {
  let at = 0;
  const beside = page.anchors.filter((node) => {
    while ((cards[at]?.end ?? Infinity) < node.id) at++;
    const card = cards[at];
    return !card || !contains(card, node);
  });
  return siteLinks(page, beside);
}

/** A pager serves another list if Webflow says so, or if a heading such as "News", or one over dated posts, parts it from the cards. */
function servesAnotherList(page: Page, cards: PageNode[], link: PageNode): boolean {
  if (cards.length === 0) return false;
  const list = closest(link, ({ className }) => className.includes('w-dyn-list'));
  if (list) return !cards.some((card) => contains(list, card));
  const between = page.nodes.slice(cards.findLast((card) => card.id < link.id)?.end ?? link.id, link.id);
  const headings = between.filter(({ tag, textLength }) => /^h[1-4]$/.test(tag) && textLength <= 40);
  if (headings.length > 0 && between.some(({ tag }) => tag === 'time')) return true;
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

/** The parameter of unknown name in which a pager's link differs from this page, as in ?grid=2. */
function turnedParameter(page: Page, { url, node }: SiteLink): string | undefined {
  if (positionOf(url).numbers.size > 0) return undefined;
  const shown = numberOn(node);
  const turns = ([name, value]: [string, string]): boolean => {
    const step = Number(value) - Number(page.url.searchParams.get(name) ?? 1);
    // Years and page sizes are offered as numbers too, so a number must be the very next.
    return (
      /^\d{1,4}$/.test(value) &&
      (shown === undefined ? step > 0 : step === 1 && shown === Number(value) && shown < 1000)
    );
  };
  return [...url.searchParams].find(turns)?.[0];
}

/** Where the link leads further into this listing: by which pager, and how far. */
function pagerLinkOf(page: Page, link: SiteLink, saysNext: boolean): PagerLink | undefined {
  const isPagerLink = saysNext || numberOn(link.node) !== undefined;
  const parameter = isPagerLink ? turnedParameter(page, link) : undefined;
  const there = positionOf(link.url, isPagerLink, parameter);
  if (there.numbers.size === 0 && !saysNext) return undefined;
  const readings = [positionOf(page.url, isPagerLink, parameter), positionOf(page.url, false, parameter)];
  const here = readings.find((each) => showsListing(each, there));
  if (!here) return undefined;
  // Some sites count from 0, so that their second page is ?page=1.
  const first = saysNext || (numberOn(link.node) ?? 0) > 1 ? 0 : 1;
  const hasCursor = there.numbers.size === 0 && [...there.filters.keys()].some((name) => CURSOR.test(name));
  const ahead = [...there.numbers].find(([name, number]) => number > (here.numbers.get(name) ?? first));
  // WordPress also writes a post's id as ?p=, so that one needs a pager around it.
  if (ahead ? ahead[0] === 'p' && !isPagerLink : !hasCursor) return undefined;
  const [pager, number] = ahead ?? ['', 0];
  return { pager, number, node: link.node, url: keepToListing(link.url, here, there, pager) };
}

/** For each of the listing's pagers, the nearest page after this one. */
function pagesAhead(page: Page, cards: PageNode[], links: SiteLink[]): URL[] {
  const declared = page.nodes
    .filter((node) => node.tag === 'link' && attributeOf(node, 'rel') === 'next')
    .flatMap((node) => {
      const url = resolveLink(page, attributeOf(node, 'href'));
      return url?.host === page.url.host ? [{ node, url }] : [];
    });
  const candidates = links.filter(({ url }) => url.search !== '' || /\d/.test(url.pathname));
  const claimed = new Set([...nextLinks(page, candidates), ...declared]);
  const steps = [...new Set([...claimed, ...candidates])].flatMap(
    (link) => pagerLinkOf(page, link, claimed.has(link)) ?? [],
  );
  const nearest = new Map<string, URL>();
  for (const { pager, node, url } of steps.sort((a, b) => a.number - b.number).slice(0, MAX_PAGER_LINKS)) {
    if (!nearest.has(pager) && !servesAnotherList(page, cards, node)) nearest.set(pager, url);
  }
  return [...nearest.values()];
}

/** Tabs that are real links: "Realised", "Fund II". A company's badge that links to its page is none. */
function siblingListings(page: Page, links: SiteLink[], namesStatus: StatusTest): URL[] {
  const here = positionOf(page.url);
  const folder = here.stem.slice(0, here.stem.lastIndexOf('/'));
  return links.flatMap(({ node, url }) => {
    const label = node.textLength > 2 && node.textLength <= 40 ? withoutCount(textOf(node)) : '';
    const isFund = /\s(?:[IVX]+|\d+)$/.test(label) && saysFund(label);
    if (!isFund && !namesStatus(label) && !namesStatus(coreOf(label).replace(ALL_WORDS, ''))) return [];
    const there = positionOf(url);
    const kind = addressKind(url);
    if (there.numbers.size > 0 || kind === 'avoid') return [];
    if (there.stem === here.stem) return [keepToListing(url, here, there, '')];
    const slug = wordsOf(there.stem.slice(there.stem.lastIndexOf('/')));
    const isNear = [here.stem, folder].some((stem) => stem !== '' && there.stem.startsWith(`${stem}/`));
    return kind === 'listing' || namesStatus(slug) || (isNear && slug.includes(wordsOf(label))) ? [url] : [];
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

const pagerPagesOn = memoizeByObject((page: Page) =>
  memoizeByObject((cards: PageNode[]) => pagesAhead(page, cards, linksBeside(page, cards))),
);

/** The pages that the list's own pagers lead to next. Worked out once for a list. */
export const pagerPages = (page: Page, cards: PageNode[]): URL[] => pagerPagesOn(page)(cards);

/** The further pages of the listing that the cards stand in, the next one first. */
export function nextPages(page: Page, cards: PageNode[], { namesStatus, isStart }: PagingContext): string[] {
  const links = linksBeside(page, cards);
  const urls = [
    ...pagerPages(page, cards),
    ...(isStart ? firstPage(page) : []),
    ...siblingListings(page, links, namesStatus).slice(0, MAX_SIBLINGS),
  ];
  return [...new Set(urls.map(({ href }) => href))].filter((url) => !samePage(url, page.url));
}
