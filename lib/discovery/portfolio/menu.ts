import { isHeading } from '../../page/outline';
import {
  attributeOf,
  closest,
  contains,
  liesHidden,
  linkAround,
  nodeWithId,
  type Page,
  type PageNode,
  textOf,
} from '../../page/tree';
import { resolveLink, samePage } from '../../text/addresses';
import { shareOf } from '../../text/grouping';
import { INDUSTRY } from '../../vocabulary/industries';
import { NO_PART, OPENS_MENU, STRATEGIES } from '../../vocabulary/menus';
import { ABOUT_THE_FIRM, PORTFOLIO_WORDS } from '../../vocabulary/sections';
import { wordsOf } from '../../vocabulary/words';
import { addressKind } from '../classify/address-kind';
import { portfolioScore, sectionOf } from '../classify/sections';
import { isControl, labelOf, saysFund, staysOnPage } from '../controls/control';
import { shortLabel, siteLinks } from './site-links';

/** A label that scores this much names the portfolio and nothing else. */
const PLAIN_LABEL = 0.75;
const MAX_LABEL = 40;
/** The main menu begins within this many elements, and has no more. */
const MENU_REACH = 1000;
const MAX_PARTS = 12;
/** A section with less text than this, and no image, has only its heading. */
const BARE_SECTION = 120;

/** A logo, a sign-in and a language may stand beside a menu's button. */
const LINKS_BESIDE_MENU = 3;
const MENU_BUTTON = /burger|(?:menu|nav)\w*[-_](?:toggle|btn|button|trigger|icon)|[☰≡]/i;
/** Stands for the words of an item in a menu that has not been opened. */
export const ANY_ITEM = 'portfolio item';

/** A route after a hash, or a link without one. */
const HAS_ADDRESS = /#!?\/|^(?!javascript:)[^#]+$/i;

const scoreOf = (node: PageNode): number => portfolioScore(wordsOf(shortLabel(node)));
const isMenu = (node: PageNode): boolean =>
  /^(?:nav|header)$/.test(node.tag) || /(?:^|[\s_-])(?:nav|navbar|menu)(?:$|\s)/.test(node.className);
const liesInMenu = (node: PageNode): boolean => closest(node, isMenu) !== undefined;
const isPressable = ({ element, parent }: PageNode): boolean =>
  isControl(element) || (parent !== undefined && isControl(parent.element));

/** Whether this is the innermost element around words that name the portfolio. */
const isPortfolioLabel = (node: PageNode): boolean =>
  node.textLength > 1 &&
  node.textLength <= MAX_LABEL &&
  node.children.every((child) => child.textLength < node.textLength) &&
  scoreOf(node) >= PLAIN_LABEL;

/** The elements of the page's first menus. Each card of a long list may have a header too. */
function nodesInMenus({ nodes, body }: Page): PageNode[] {
  const found: PageNode[] = [];
  for (let id = body.id + 1; id < Math.min(nodes.length, body.id + MENU_REACH); id++) {
    const node = nodes[id] as PageNode;
    if (!isMenu(node) || node.end - id > MENU_REACH) continue;
    found.push(...nodes.slice(id, node.end + 1));
    id = node.end;
  }
  return found;
}

/** The links in the drop-down menu that a label heads. */
function submenuOf(page: Page, label: PageNode): PageNode[] {
  const item = closest(label, ({ textLength }) => textLength > label.textLength);
  const [head, ...rest] = item?.children.filter(({ textLength }) => textLength > 0) ?? [];
  if (!item || !head || !contains(head, label) || !liesInMenu(item)) return [];
  // In a flat menu that begins with the label, what follows is its neighbours.
  const isNested = rest.length === 1 && rest[0]?.tag !== 'a' && item.tag !== 'nav' && item.tag !== 'header';
  const links = isNested ? page.anchors.filter((link) => contains(item, link) && !contains(head, link)) : [];
  return links.length > 1 ? links : [];
}

/** The addresses of the links that may be lists: no news, people, companies or words about the firm. */
function listAddresses(page: Page, links: PageNode[]): URL[] {
  return links.flatMap((node) => {
    const url = resolveLink(page, attributeOf(node, 'href'));
    const words = wordsOf(shortLabel(node));
    const isOther =
      (sectionOf(words) ?? 'portfolio') !== 'portfolio' || ABOUT_THE_FIRM.test(words) || NO_PART.test(words);
    return url?.host === page.url.host && !isOther && addressKind(url) !== 'avoid' ? url : [];
  });
}

/** "Growth portfolio" and "Fund II". */
function namesPart(node: PageNode): boolean {
  const label = shortLabel(node);
  return PORTFOLIO_WORDS.test(wordsOf(label)) ? scoreOf(node) > 0.5 : /\s(?:[IVX]+|\d)$/.test(label) && saysFund(label);
}

/** The pages over which the menus split the portfolio: a drop-down under "Portfolio", or links that name a part. */
export function partsInMenu(page: Page): URL[] {
  const inMenus = nodesInMenus(page);
  const under = inMenus.filter(isPortfolioLabel).flatMap((label) => submenuOf(page, label));
  const links = [...under, ...inMenus.filter((node) => node.tag === 'a' && namesPart(node))];
  // "All companies" is the whole, and "Current portfolio" leads to the exits by itself.
  const parts = listAddresses(
    page,
    links.filter((node) => scoreOf(node) < PLAIN_LABEL),
  );
  return [...new Map(parts.map((url) => [url.pathname + url.search, url])).values()].slice(0, MAX_PARTS);
}

/** The other parts of the portfolio, where the menus say that this page is one. */
export function partsBeside(page: Page): URL[] {
  const parts = partsInMenu(page);
  return parts.some((url) => samePage(url, page.url)) ? parts.filter((url) => !samePage(url, page.url)) : [];
}

function namesSectorOrStrategy({ pathname }: URL): boolean {
  const slug = wordsOf(pathname.replace(/\/$|\.\w+$/, '').replace(/.*\//, ''));
  return (
    STRATEGIES.has(slug) ||
    INDUSTRY.exec(slug)?.[0] === slug ||
    shareOf(slug.split(' '), (word) => INDUSTRY.test(word)) > 0.5
  );
}

/** The parts to which a portfolio page without a list of its own leads. */
export function partsBelow(page: Page): URL[] {
  const folder = page.url.pathname.replace(/\/?(?:index)?(?:\.\w+)?$/, '');
  const links = siteLinks(page).filter(
    ({ node }) => !closest(node, (outer) => isMenu(outer) || outer.tag === 'footer'),
  );
  const slugs = links.filter(({ url }) => addressKind(url) === 'company');
  // One company may be called "Solar", but not most of them.
  const areSectors = shareOf(slugs, ({ url }) => namesSectorOrStrategy(url)) > 0.5;
  const parts = links.filter(({ node, url }) => {
    if (addressKind(url) === 'company') return areSectors;
    const isWithin = folder !== '' && url.pathname.startsWith(folder);
    return isWithin || addressKind(url) === 'listing' || scoreOf(node) > 0 || saysFund(shortLabel(node));
  });
  const nodes = parts.map(({ node }) => node);
  return listAddresses(page, nodes).slice(0, MAX_PARTS);
}

/** Whether a menu item only scrolls to a section that is there already. */
function scrollsToSection(page: Page, item: PageNode): boolean {
  const link = linkAround(item);
  const ids = [
    link ? attributeOf(link, 'href').replace(/^.*#/, '') : '',
    wordsOf(textOf(item)).split(' ').at(-1) ?? '',
  ];
  return ids.some((id) => {
    if (id && page.document.getElementsByName(id)[0]?.localName === 'a') return true;
    const section = id ? nodeWithId(page, id) : undefined;
    if (!section || liesHidden(section)) return false;
    // An empty element only marks the place.
    return section.textLength === 0 || section.textLength > BARE_SECTION || section.element.querySelector('img');
  });
}

/** The menu items that name the portfolio and have no address, so that only a script can lead there. */
export function scriptedItems(page: Page): PageNode[] {
  return page.nodes.filter(
    (node) =>
      isPortfolioLabel(node) &&
      (isPressable(node) || (liesInMenu(node) && !isHeading(node))) &&
      staysOnPage(node.element, page.url) &&
      !HAS_ADDRESS.test(node.element.closest('a')?.getAttribute('href') ?? '') &&
      !scrollsToSection(page, node),
  );
}

/** The button of a main menu whose items do not exist until it is pressed. */
export function menuButton(page: Page): Element | undefined {
  if (nodesInMenus(page).filter(({ tag }) => tag === 'a').length > LINKS_BESIDE_MENU) return undefined;
  return page.nodes.slice(page.body.id, page.body.id + MENU_REACH).find((node) => {
    const { element, className } = node;
    if (node.textLength > MAX_LABEL || !(isControl(element) || /burger/i.test(className))) return false;
    const label = labelOf(element);
    const isNamed = /\p{L}/u.test(label) ? OPENS_MENU.has(wordsOf(label)) : MENU_BUTTON.test(`${className} ${label}`);
    return isNamed && staysOnPage(element, page.url) && !element.querySelector('button');
  })?.element;
}

/** The menu item or link of the portfolio that has these words, if pressing it sends no form and opens no window. */
export function itemToPress(page: Page, label: string): Element | undefined {
  const links = siteLinks(page).flatMap(({ node }) => (attributeOf(node, 'target') === '_blank' ? [] : node));
  const items = [...scriptedItems(page), ...links.filter((node) => scoreOf(node) > 0.5)];
  if (label === ANY_ITEM) return items.sort((a, b) => scoreOf(b) - scoreOf(a))[0]?.element;
  return items.find((node) => shortLabel(node) === label)?.element;
}
