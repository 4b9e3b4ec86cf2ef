import {
  attributeOf,
  closest,
  contains,
  isHidden,
  liesHidden,
  ownTextLength,
  type Page,
  type PageNode,
} from '../../page/tree';
import { groupBy } from '../../text/grouping';
import { memoizeByObject } from '../../text/memoize';
import { CONSENT_NAME } from '../../vocabulary/headings';
import { following, isOutOfSight } from './paging';

/** An introduction may stand between the filters and the first card. */
const MAX_TEXT_BETWEEN = 1200;
const MAX_HIDDEN_TEXT = 3000;
export const TAB_NAME = /(?:^|[\s_-])tabs?(?:list)?(?:$|[\s_-])|[a-z]Tabs?|^Tabs?/;
export const FILTER_NAME = /filter|facet|categor|pill|segment|switch|toggle/i;
export const PANEL_NAME = /tabs?[-_]{0,2}(?:pane|panel|content)/i;
const OTHER_PURPOSE = new RegExp(`${CONSENT_NAME.source}|newsletter|subscri|preferences|settings`, 'i');
const PERSONAL_FIELD = 'textarea, input[type="email"], input[type="password"], input[type="tel"], input[type="file"]';

/** Whether the class, id or role of one of the nodes matches. */
export const markupMatches = (nodes: (PageNode | undefined)[], name: RegExp): boolean =>
  nodes.some(
    (node) =>
      node && [node.className, attributeOf(node, 'id'), attributeOf(node, 'role')].some((text) => name.test(text)),
  );

export const isSiteHeaderOrFooter = (node: PageNode): boolean =>
  (node.tag === 'header' || node.tag === 'footer') && !node.element.closest('main, section');

/** A consent dialog or a contact form, whose options also read "Marketing" or "Germany". */
export function servesOtherPurpose(node: PageNode): boolean {
  return (
    markupMatches([node], OTHER_PURPOSE) || (node.tag === 'form' && node.element.querySelector(PERSONAL_FIELD) !== null)
  );
}

/** The cards of the commonest kind, and so not those of a featured strip. */
const mainCards = memoizeByObject(
  (cards: PageNode[]): PageNode[] =>
    [...groupBy(cards, ({ tag, className }) => [`${tag} ${className.split(/[ \d]/, 1)[0]}`]).values()].sort(
      (a, b) => b.length - a.length,
    )[0] ?? [],
);

/** The cards on show, unless the main list is still hidden for a script to show. */
export const cardsInPlace = memoizeByObject((cards: PageNode[]): PageNode[] => {
  const isInHidden = memoizeByObject(liesHidden as (node: PageNode) => boolean);
  const shown = new Set(cards.filter((card) => !isHidden(card) && !(card.parent && isInHidden(card.parent))));
  return shown.size === cards.length || !mainCards(cards).some((card) => shown.has(card)) ? cards : [...shown];
});

/** The elements among which a list's filters are looked for. They may stand between a featured strip and the rest. */
export function surroundingsOf(page: Page, cards: PageNode[]): PageNode[] {
  const main = mainCards(cards);
  const all = new Set(cards);
  const between =
    main[0] === cards[0] ? [] : nodesAround(page, main).filter((node) => !closest(node, (outer) => all.has(outer)));
  return [...new Set([...nodesAround(page, cards), ...between])].sort((a, b) => a.id - b.id);
}

/** The elements close above some cards, and a sidebar after them. */
function nodesAround(page: Page, cards: PageNode[]): PageNode[] {
  const [first, last] = [cards[0], cards.at(-1)];
  if (!first || !last) return [];
  const found: PageNode[] = [];
  let text = 0;
  function visit(node: PageNode): void {
    if (text > MAX_TEXT_BETWEEN || /^(?:head|script|style|svg)$/.test(node.tag) || isSiteHeaderOrFooter(node)) return;
    const isUnseen = isOutOfSight(node);
    if ((isUnseen && node.textLength > MAX_HIDDEN_TEXT) || servesOtherPurpose(node)) return;
    const before = text;
    found.push(node);
    if (node.tag !== 'select') node.children.toReversed().forEach(visit);
    // Other filters and the filled panels of other tabs are not in the way, however long.
    const isPassed = isUnseen || /^(?:select|label|button)$/.test(node.tag) || PANEL_NAME.test(node.className);
    if (isPassed || FILTER_NAME.test(node.className)) text = before;
    else text += ownTextLength(node);
  }
  const isHeaded = (around: PageNode): boolean => {
    const heading = around.element.querySelector('h2');
    return heading !== null && !first.element.contains(heading);
  };
  climbing: for (let node = first; node.parent && node.tag !== 'main'; node = node.parent) {
    const siblings = node.parent.children;
    for (const sibling of siblings.slice(0, siblings.indexOf(node)).reverse()) {
      // Buttons in a section that has a heading of its own serve that section.
      if (sibling.tag === 'section' && sibling.element.querySelector('h2') && isHeaded(node)) break climbing;
      visit(sibling);
    }
  }
  text = 0;
  const isSidebar = (node: PageNode): boolean =>
    node.id > last.end && (node.tag === 'aside' || /filter|sidebar/i.test(node.className));
  const list = closest(first, (node) => contains(node, last));
  for (const around of [list, list?.parent, list?.parent?.parent])
    around?.parent?.children.filter(isSidebar).forEach(visit);
  // An index of letters may stand under the list.
  const isIndex = ({ children, textLength }: PageNode): boolean =>
    children.length > 2 && textLength <= children.length + 4;
  return [...found, ...[...following(page, last)].filter(isIndex)];
}
