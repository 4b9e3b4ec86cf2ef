import { bareSection, sectionOf } from '../../discovery/classify/sections';
import { markupMatches, TAB_NAME } from '../../discovery/controls/surroundings';
import type { Receipt } from '../../model/finding';
import { HEADING, isHeading, LINK, type Outline } from '../../page/outline';
import {
  attributeOf,
  closest,
  hasAttribute,
  innermostText,
  nodeWithId,
  type Page,
  type PageNode,
  receiptAt,
  textOf,
} from '../../page/tree';
import { groupBy } from '../../text/grouping';
import { memoize, memoizeByObject } from '../../text/memoize';
import { wordsOf } from '../../vocabulary/words';
import { type Card, firstFrom, overlaps } from '../columns/card';
import { bareStatus } from '../fields/deal';
import { soundsLikeIndustry } from '../fields/industries';
import { readTag } from '../fields/read-topic';
import { subjectOfHeading } from './subjects';

/** A heading over a card, with the headings over that one. */
export interface Heading {
  text: string;
  receipt: Receipt;
  /** 1 to 6 for `h1` to `h6`; text that only acts as a heading ranks below them. */
  rank: number;
  outer: Heading | undefined;
}

const ACTS_AS_HEADING = 7;
const MAX_PLAIN_HEADING = 40;
const MIN_SLOGAN_WORDS = 4;
const MAX_LAYOUT_ROWS = 50;
const MAX_HEADER_TEXT = 900;
const MAX_HEADER_ELEMENTS = 250;
const NAMING_ATTRIBUTES = ['data-w-tab', 'aria-label', 'id'];
const MENU_OR_CONTROL_TAGS = new Set(['nav', 'footer', 'aside', 'form', 'button', 'label', 'a']);

export function* outwards(section: Heading | undefined): Generator<Heading> {
  for (let current = section; current; current = current.outer) yield current;
}

/** Whether a heading, or one over it, is the title of the site's section on its portfolio. */
export const isPortfolioSection = (section: Heading | undefined): boolean =>
  [...outwards(section)].some(({ text }) => sectionOf(wordsOf(text)) === 'portfolio');

function under(outer: Heading | undefined, node: PageNode, rank: number, attribute?: string): Heading {
  const text = attribute ? attributeOf(node, attribute) : textOf(node);
  return { text, receipt: receiptAt(node, text, attribute), rank, outer };
}

/** Plain text is a heading where it says what a heading would, and is not one of a row of filters. */
function actsAsHeading(node: PageNode, neighbours: PageNode[]): boolean {
  const isTwin = (other: PageNode): boolean =>
    other.tag === node.tag &&
    other.textLength > 0 &&
    other.textLength <= MAX_PLAIN_HEADING &&
    other.className.split(' ')[0] === node.className.split(' ')[0];
  if (neighbours.some(isTwin)) return false;
  const leaf = innermostText(node);
  const isControl = MENU_OR_CONTROL_TAGS.has(leaf.tag) && !leaf.element.hasAttribute('aria-expanded');
  if (isControl || textOf(node).endsWith('.') || leaf.children.filter((child) => child.textLength > 0).length > 1)
    return false;
  // "Customers & products" is a sector's tab.
  return (
    textOf(node)
      .split('&')
      .every((part) => subjectOfHeading(part)) || readTag(textOf(node)).length > 0
  );
}

/** Headings side by side may be tabs, and then the last one is not over the list. */
const isTab = (node: PageNode): boolean =>
  markupMatches([node], TAB_NAME) &&
  (node.parent?.children.every(({ tag }) => tag === node.tag) ?? false) &&
  node.parent?.children.length !== 1;

/** The small title over a slogan, such as "Portfolio" over "People who build what matters". It is the truer heading. */
function eyebrowOf(heading: PageNode): PageNode | undefined {
  if (textOf(heading).split(' ').length < MIN_SLOGAN_WORDS) return undefined;
  const block = closest(heading, (node) => node.parent?.textLength !== heading.textLength);
  const before = block?.parent?.children.findLast((other) => other.id < block.id && other.textLength > 0);
  const isTitle = before && before.textLength <= MAX_PLAIN_HEADING && bareSection(wordsOf(textOf(before)));
  return isTitle && !MENU_OR_CONTROL_TAGS.has(innermostText(before).tag) ? before : undefined;
}

/** An accordion's closed part is no heading of the part after it. */
const isClosedSection = (node: PageNode, next: PageNode | undefined): boolean =>
  next?.tag === node.tag &&
  [node, next].every(({ element }) => element.querySelector(':is(h2, h3, h4) > [aria-expanded]') !== null);

/** The header over a cell of a small table whose columns are "Active" and "Exited". */
function columnTitle(cell: PageNode): PageNode | undefined {
  const row = cell.parent;
  const rows = row?.parent?.children ?? [];
  if (!row || rows.length > MAX_LAYOUT_ROWS) return undefined;
  const header = [row.parent?.parent?.children[0]?.children[0], ...rows].findLast(
    (other) => other && other.id < row.id && other.children[0]?.tag === 'th',
  );
  const title = header?.children[row.children.indexOf(cell)];
  return title && bareStatus(textOf(title)) ? title : undefined;
}

const namesStatus = memoize((name) =>
  bareStatus(wordsOf(name, true).replace(/\b(?:tab|pane|panel|section|list|grid|content)\b/g, '')),
);

const linksByAddress = memoizeByObject(({ anchors }: Page) => groupBy(anchors, (link) => [attributeOf(link, 'href')]));

/** The link to a pane, where it names an industry, a status or the like. "Skip to content" does not. */
function tabOf(pane: PageNode, page: Page): PageNode | undefined {
  const id = attributeOf(pane, 'id');
  const tab = id ? linksByAddress(page).get(`#${id}`)?.[0] : undefined;
  return tab && (soundsLikeIndustry(textOf(tab)) || readTag(textOf(tab)).length > 0) ? tab : undefined;
}

/** A tab pane, table column or anchor can name its content without a heading. */
function ownLabel(node: PageNode, outer: Heading | undefined, page: Page): Heading | undefined {
  const attribute = NAMING_ATTRIBUTES.find((name) => hasAttribute(node, name) && namesStatus(attributeOf(node, name)));
  if (attribute) return under(outer, node, ACTS_AS_HEADING, attribute);
  const tabId = attributeOf(node, 'role') === 'tabpanel' ? attributeOf(node, 'aria-labelledby') : '';
  const title = node.tag === 'td' ? columnTitle(node) : tabId ? nodeWithId(page, tabId) : tabOf(node, page);
  return title && title.textLength <= MAX_PLAIN_HEADING ? under(outer, title, ACTS_AS_HEADING) : outer;
}

/** Finds the headings over each of one list's cards. A heading holds until one of its rank, or its container's end. */
export function headingsOfCards(cards: Card[], outline: Outline): (Heading | undefined)[] {
  const { holds, page } = outline;
  const before = new Map<PageNode, Heading | undefined>();
  const holdsCard = (node: PageNode): boolean => overlaps(cards, { first: node.id, last: node.end });

  /** The headings that a sibling sets over what follows it. A sibling with a list of its own keeps its headings. */
  function headingsIn(node: PageNode, index: number): [PageNode, number][] {
    const held = holds[node.id] ?? 0;
    if (node.textLength === 0 || !held || holdsCard(node)) return [];
    if (!(held & HEADING)) {
      if (node.textLength > MAX_PLAIN_HEADING || held & LINK) return [];
      const neighbours = [index - 1, index + 1]
        .flatMap((at) => node.parent?.children[at] ?? [])
        .filter((other) => !holdsCard(other));
      return actsAsHeading(node, neighbours) ? [[node, ACTS_AS_HEADING]] : [];
    }
    if (
      MENU_OR_CONTROL_TAGS.has(node.tag) ||
      node.textLength > MAX_HEADER_TEXT ||
      node.end - node.id > MAX_HEADER_ELEMENTS
    )
      return [];
    // A list item with a link is a card of another shape, and its title is a name.
    if (node.tag === 'li' && held & LINK) return [];
    const inside = page.nodes.slice(node.id, node.end + 1);
    const headings = inside.filter((inner) => isHeading(inner) && inner.textLength > 0 && !isTab(inner));
    const pictures = inside.filter((inner) => inner.tag === 'img').length;
    if (headings.length > 3 || pictures > 2 || isClosedSection(node, node.parent?.children[index + 1])) return [];
    return headings.flatMap((heading): [PageNode, number][] => {
      const eyebrow = eyebrowOf(heading);
      const own: [PageNode, number] = [heading, Number(heading.tag[1])];
      return eyebrow && !holdsCard(eyebrow) ? [own, [eyebrow, ACTS_AS_HEADING]] : [own];
    });
  }

  /** Goes once through a parent's children as far as its last card, noting the heading in force at each. */
  function scan(parent: PageNode): void {
    const inherited = ownLabel(parent, headingAt(parent), page);
    const lastCard = cards[firstFrom(cards, parent.end + 1) - 1]?.first ?? parent.end;
    let current = inherited;
    for (const [index, child] of parent.children.entries()) {
      before.set(child, current);
      if (child.end >= lastCard) return;
      for (const [heading, rank] of headingsIn(child, index)) {
        while (current && current !== inherited && current.rank >= rank) current = current.outer;
        current = under(current, heading, rank);
      }
    }
  }

  function headingAt(node: PageNode): Heading | undefined {
    if (!node.parent || node === page.body) return undefined;
    if (!before.has(node)) scan(node.parent);
    return before.get(node);
  }

  return cards.map((card) => headingAt(card.node));
}
