import { saysLoading } from '../../page/loading';
import {
  attributeOf,
  closest,
  contains,
  isHidden,
  ownTextLength,
  type Page,
  type PageNode,
  textOf,
} from '../../page/tree';
import {
  ACTIONS,
  ALL_WORDS,
  DETAILS_WORDS,
  LESS_WORDS,
  LOADING_CLASS,
  MORE_WORDS,
  ONWARD_WORDS,
  PAGE_BUTTON_WORDS,
  STEP_WORDS,
} from '../../vocabulary/controls';
import { CONSENT_NAME } from '../../vocabulary/headings';
import { wordsOf } from '../../vocabulary/words';
import { sectionOf } from '../classify/sections';
import { positionOf } from '../pagination/page-number';
import {
  dotNumber,
  isControl,
  isDisabled,
  labelOf,
  type PagingRole,
  pagingRole,
  staysOnPage,
  submitsForm,
} from './control';

/** What follows a list and lengthens it or turns its pages. */
export interface Paging {
  /** "Load more" buttons: one for each section of the list that has one. */
  more: PageNode[];
  /** A pager whose buttons are no links: one of them. */
  pager?: PageNode;
  /** A spinner, or an empty element that a script watches in order to load rows on scrolling. */
  sentinel: boolean;
  /** A pager or "Load more" that submits a form. */
  form?: PageNode;
  /** A button that may lead to more rows but is not surely the list's, such as a lone "Next". It is never pressed. */
  doubtful?: PageNode;
  /** A link such as "View all". */
  link?: PageNode;
}

/** Past this much other content, a button belongs to that content. */
const MAX_TEXT_BETWEEN = 160;
const MAX_IMAGES_BETWEEN = 2;
export const PAGER_NAME = /pag(?:er|ing|inat|enav|e-?(?:num|link|nav))/i;
const MORE_NAME = /(?:load|show)[-_]?more/i;
const BUTTON_NAME = /btn|button/i;
const MAX_BUTTON_TEXT = 60;
const COUNTER = /\d ?(?:\/|\p{L}{2,6}) ?\d/u;
const TYPED_FIELD =
  'textarea, input:not([type="hidden"], [type="submit"], [type="button"], [type="number"], [type="search"])';
const SENTINEL_NAME = /sentinel|infinite|endless|load[-_]?more|scroll[-_]?(?:trigger|anchor|end)|waypoint|observer/i;

/** Dialogs and hidden parts lie between a list and its buttons only in the markup. */
export const isOutOfSight = (node: PageNode): boolean =>
  node.tag === 'dialog' || isHidden(node) || /(?:^|\s)(?:modal|popup|lightbox)(?:\s|$)/.test(node.className);

function startsOtherContent(node: PageNode): boolean {
  if (/^(?:h[1-6]|aside|article)$/.test(node.tag)) return true;
  return node.tag === 'footer' && !node.element.closest('main, section');
}

/** A cookie bar, or links to other pages under a title such as "Latest news". Its buttons are its own. */
function isOtherBlock(node: PageNode): boolean {
  const [title, content] = node.children;
  if (!title || !content) return false;
  if (CONSENT_NAME.test(namesOf(node))) return true;
  if (isControl(title.element) || title.textLength > MAX_BUTTON_TEXT) return false;
  const isOfOtherSection = (sectionOf(wordsOf(textOf(title))) ?? 'portfolio') !== 'portfolio';
  return isOfOtherSection && node.element.querySelectorAll('a[href*="/"]').length > 1;
}

/** The elements that come right after a card, up to the next card or the page's next topic. */
export function* following(page: Page, card: PageNode, nextCard?: PageNode): Generator<PageNode> {
  let text = 0;
  let images = 0;
  for (let id = card.end + 1; id < (nextCard?.id ?? page.nodes.length); id++) {
    const node = page.nodes[id] as PageNode;
    if (startsOtherContent(node) || text > MAX_TEXT_BETWEEN || images > MAX_IMAGES_BETWEEN) return;
    yield node;
    if (isOutOfSight(node) || isOtherBlock(node) || node.tag === 'svg' || node.tag === 'select') id = node.end;
    else text += ownTextLength(node);
    if (node.tag === 'img') images++;
  }
}

function isSentinel(node: PageNode): boolean {
  if (node.textLength > 0) return node.children.length <= 2 && saysLoading(textOf(node));
  const names = `${node.className} ${attributeOf(node, 'id')}`;
  return SENTINEL_NAME.test(names) || LOADING_CLASS.test(names);
}

/** "View all" under a few featured companies, as a link to the full list further down. */
const jumpsToAll = (page: Page, node: PageNode): boolean =>
  ALL_WORDS.test(wordsOf(textOf(node))) &&
  page.document.getElementById(attributeOf(node, 'href').replace(/^#/, '')) !== null;

/** In a pager of links, the open page's number and the last page's "Next" lead to the page itself. */
const linksToThisPage = ({ url }: Page, node: PageNode): boolean =>
  /^(?!javascript:)[^#]*\d[^#]*$/i.test(attributeOf(node, 'href')) &&
  positionOf(url, true).numbers.size > 0 &&
  staysOnPage(node.element, url);

const namesOf = (node: PageNode): string =>
  `${node.className} ${attributeOf(node, 'id')} ${attributeOf(node, 'aria-label')}`;

/**
 * Whether "Next" and numbers turn the list's pages. A form in steps, a survey and a rating have them too, so a pager
 * must be named as one, or stand right under the list with nothing but its other buttons and a counter.
 */
function judgePager(
  turner: PageNode,
  card: PageNode,
  roles: Map<PageNode, PagingRole>,
): 'pager' | 'doubtful' | 'other' {
  const bar = closest(turner, ({ parent }) => !parent || contains(parent, card)) ?? turner;
  const around: PageNode[] = [];
  for (let node: PageNode | undefined = turner; node && contains(bar, node); node = node.parent) around.push(node);
  const near = around.filter((node) => node.textLength <= MAX_TEXT_BETWEEN);
  const text = textOf(near.at(-1) ?? turner);
  if (STEP_WORDS.test(wordsOf(`${around.map(namesOf).join(' ')} ${text}`, true))) return 'other';
  if (dotNumber(turner.element) || around.some((node) => PAGER_NAME.test(namesOf(node)))) return 'pager';
  if (near.at(-1)?.element.querySelector(TYPED_FIELD)) return 'other';
  if (COUNTER.test(text) || /page|seite|pagina/.test(wordsOf(labelOf(turner.element)))) return 'pager';
  const words = [...roles.keys()].reduce((rest, node) => rest.replace(textOf(node), ''), text);
  if (/\p{L}{3}/u.test(words) || !/[\p{L}\p{N}‹›«»<>←→]/u.test(text)) return 'other';
  return new Set(roles.values()).size > 1 ? 'pager' : 'doubtful';
}

/** Lists that load in batches start with a multiple of one of these. */
const BATCH_SIZES = [5, 6, 8, 9];
const MAX_BATCH = 100;

export const mayBeBatch = (rows: number): boolean => rows <= MAX_BATCH && BATCH_SIZES.some((size) => rows % size === 0);

/** Whether a button stands alone in the list's part of the page, and says something that is not known. */
const isLoneButton = (node: PageNode, words: string, cards: PageNode[]): boolean =>
  node.element.matches('button:not(form *)') &&
  node.element.closest('main') === cards.at(-1)?.element.closest('main') &&
  words !== '' &&
  !PAGE_BUTTON_WORDS.test(words) &&
  !node.parent?.children.some((other) => other !== node && isControl(other.element));

/**
 * A button that the markup names "load more", or whose words hint at it, though the vocabulary lacks some of them.
 * Under a full batch of rows, a lone button may be one whatever it says.
 */
function mayLoadMore(node: PageNode, page: Page, cards: PageNode[]): boolean {
  const isButton = isControl(node.element) || BUTTON_NAME.test(node.className);
  if (node.textLength === 0 || node.textLength > MAX_BUTTON_TEXT || !isButton) return false;
  const text = textOf(node);
  const words = wordsOf(text);
  const hints =
    /^[+↓⌄▼▾…]$/.test(text) ||
    (([MORE_WORDS, ONWARD_WORDS].some((hint) => hint.test(words)) ||
      (mayBeBatch(cards.length) && isLoneButton(node, words, cards))) &&
      !DETAILS_WORDS.has(words) &&
      (sectionOf(words) ?? 'portfolio') === 'portfolio');
  return (
    (hints || MORE_NAME.test(namesOf(node))) &&
    staysOnPage(node.element, page.url) &&
    !node.element.matches('[href^="#"]:not([href="#"]), :has(a[href])') &&
    !isDisabled(node.element) &&
    !saysLoading(text) &&
    !ACTIONS.test(words) &&
    !LESS_WORDS.test(words)
  );
}

/** A drop-down of page numbers, or a "Load more" whose link is meant for a script. */
const isOtherPager = (node: PageNode, role: PagingRole | undefined): boolean =>
  node.tag === 'select'
    ? node.children
        .slice(0, 2)
        .map((option) => textOf(option))
        .join() === '1,2'
    : role === 'more' && /ajax|\bapi\b|\bjson\b/i.test(attributeOf(node, 'href'));

/** `lacksRows` says that the page states a larger count, which bears out a lone "Next". */
export function findPaging(page: Page, cards: PageNode[], lacksRows = false): Paging {
  const paging: Paging = { more: [], sentinel: false };
  cards.forEach((card, index) => {
    const nextCard = cards[index + 1];
    const roles = new Map<PageNode, PagingRole>();
    for (const node of following(page, card, nextCard)) {
      paging.sentinel ||= !nextCard && isSentinel(node);
      if (node.textLength > MAX_TEXT_BETWEEN || isOutOfSight(node)) continue;
      const role = pagingRole(node.element);
      if (role !== undefined) roles.set(node, role);
      if (!nextCard && (isOtherPager(node, role) || (role === undefined && mayLoadMore(node, page, cards))))
        paging.doubtful = node;
    }
    for (const [node, role] of roles) {
      if (isDisabled(node.element) || (typeof role === 'number' && !isInRowOfNumbers(node, role))) continue;
      if (role === 'more' ? jumpsToAll(page, node) : linksToThisPage(page, node)) continue;
      const kind = role === 'more' ? role : judgePager(node, card, roles);
      if (kind === 'other') continue;
      if (submitsForm(node.element)) paging.form = node;
      else if (!staysOnPage(node.element, page.url)) paging.link = kind === 'more' && !nextCard ? node : paging.link;
      else if (kind === 'more') paging.more.push(node);
      else if (kind === 'pager' || lacksRows) paging.pager = node;
      else if (role === 'next') paging.doubtful = node;
    }
  });
  // A "More" after every few cards opens a company; it does not lengthen the list.
  return paging.more.length > Math.max(1, cards.length / 3) ? { ...paging, more: [] } : paging;
}

/** A lone number is a count or the current page. A page's button has the page before it as a neighbour. */
function isInRowOfNumbers(node: PageNode, number: number): boolean {
  const item = node.parent?.children.length === 1 ? node.parent : node;
  const before = item.parent?.children[item.parent.children.indexOf(item) - 1];
  return before !== undefined && (textOf(before) === String(number - 1) || dotNumber(node.element) > 0);
}
