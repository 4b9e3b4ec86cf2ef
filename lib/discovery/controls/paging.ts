import { saysLoading } from '../../page/loading';
import { attributeOf, isHidden, type Page, type PageNode, textOf } from '../../page/tree';
import { LOADING_CLASS } from '../../vocabulary/controls';
import { isDisabled, pagingRole, saysAll, staysOnPage } from './control';

/** What follows a list and lengthens it or turns its pages. */
export interface Paging {
  /** "Load more" buttons: one for each section of the list that has one. */
  more: PageNode[];
  /** A pager whose buttons are no links: one of them. */
  pager?: PageNode;
  /** A spinner, or an empty element that a script watches in order to load rows on scrolling. */
  sentinel: boolean;
}

/** Past this much other content, a button belongs to that content. */
const MAX_TEXT_BETWEEN = 160;
const MAX_IMAGES_BETWEEN = 2;
const SENTINEL_NAME = /sentinel|infinite|endless|load[-_]?more|scroll[-_]?(?:trigger|anchor|end)|waypoint|observer/i;

/** Dialogs and hidden parts lie between a list and its buttons only in the markup. */
export const isOutOfSight = (node: PageNode): boolean =>
  node.tag === 'dialog' || isHidden(node) || /(?:^|\s)(?:modal|popup|lightbox)(?:\s|$)/.test(node.className);

function startsOtherContent(node: PageNode): boolean {
  if (/^(?:h[1-6]|aside|article)$/.test(node.tag)) return true;
  return node.tag === 'footer' && !node.element.closest('main, section');
}

const ownTextLength = (node: PageNode): number =>
  node.children.reduce((length, child) => length - child.textLength, node.textLength);

/** The elements that come right after a card, up to the next card or the page's next topic. */
function* following(page: Page, card: PageNode, nextCard: PageNode | undefined): Generator<PageNode> {
  let text = 0;
  let images = 0;
  for (let id = card.end + 1; id < (nextCard?.id ?? page.nodes.length); id++) {
    const node = page.nodes[id] as PageNode;
    if (startsOtherContent(node) || text > MAX_TEXT_BETWEEN || images > MAX_IMAGES_BETWEEN) return;
    yield node;
    if (isOutOfSight(node) || node.tag === 'svg' || node.tag === 'select') id = node.end;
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
  saysAll(textOf(node)) && page.document.getElementById(attributeOf(node, 'href').replace(/^#/, '')) !== null;

export function findPaging(page: Page, cards: PageNode[]): Paging {
  const more: PageNode[] = [];
  const turners: PageNode[] = [];
  let sentinel = false;
  cards.forEach((card, index) => {
    const nextCard = cards[index + 1];
    for (const node of following(page, card, nextCard)) {
      sentinel ||= !nextCard && isSentinel(node);
      if (node.textLength > MAX_TEXT_BETWEEN || isOutOfSight(node)) continue;
      const role = pagingRole(node.element);
      if (role === undefined || isDisabled(node.element) || !staysOnPage(node.element, page.url)) continue;
      if (role === 'more' && jumpsToAll(page, node)) continue;
      if (role === 'more') more.push(node);
      else if (role === 'next' || role === 'previous' || isInRowOfNumbers(node, role)) turners.push(node);
    }
  });
  // A "More" after every few cards opens a company; it does not lengthen the list.
  const most = Math.max(1, cards.length / 3);
  return { more: more.length > most ? [] : more, pager: turners.at(-1), sentinel };
}

/** A lone number is a count or the current page. A page's button has the page before it as a neighbour. */
function isInRowOfNumbers(node: PageNode, number: number): boolean {
  const item = node.parent?.children.length === 1 ? node.parent : node;
  const before = item.parent?.children[item.parent.children.indexOf(item) - 1];
  return before !== undefined && textOf(before) === String(number - 1);
}
