import type { Receipt } from '../../model/finding';
import { wordsOf } from '../../model/vocabulary';
import { attributeOf, innermostText, type PageNode, receiptAt, textOf } from '../../page/tree';
import { readTag } from '../fields/read-topic';
import { bareStatus } from '../fields/status';
import { type Card, overlaps } from '../grid/card';
import { HEADING, IMAGE, isHeading, LINK, type Outline } from '../grid/outline';
import { subjectOfHeading } from './subjects';

/** A heading over a card, with the headings over that one. */
export interface Section {
  text: string;
  receipt: Receipt;
  /** 1 to 6 for `h1` to `h6`; text that only acts as a heading ranks below them. */
  rank: number;
  outer: Section | undefined;
}

const ACTS_AS_HEADING = 7;
const MAX_HEADER_TEXT = 900;
const MAX_HEADER_ELEMENTS = 250;
const CHROME = new Set(['nav', 'footer', 'aside', 'form', 'button', 'label', 'a']);

export function* outwards(section: Section | undefined): Generator<Section> {
  for (let current = section; current; current = current.outer) yield current;
}

function under(outer: Section | undefined, node: PageNode, rank: number, attribute?: string): Section {
  const text = attribute ? attributeOf(node, attribute) : textOf(node);
  return { text, receipt: receiptAt(node, text, attribute), rank, outer };
}

/** Finds the headings over each of one list's cards. A heading holds until one of its rank, or its container's end. */
export function sectionsOf(cards: Card[], outline: Outline): (Section | undefined)[] {
  const { holds, page } = outline;
  const before = new Map<PageNode, Section | undefined>();
  const holdsCard = (node: PageNode): boolean => overlaps(cards, { first: node.id, last: node.end });

  /** Plain text is a heading where it says what a heading would, and is not one of a row of filters. */
  function actsAsHeading(node: PageNode): boolean {
    if (node.textLength > 40 || (holds[node.id] ?? 0) & LINK) return false;
    const siblings = node.parent?.children ?? [];
    const index = siblings.indexOf(node);
    const isTwin = (other: PageNode | undefined): boolean =>
      other?.tag === node.tag &&
      other.textLength > 0 &&
      other.textLength <= 40 &&
      !holdsCard(other) &&
      other.className.split(' ')[0] === node.className.split(' ')[0];
    if (isTwin(siblings[index - 1]) || isTwin(siblings[index + 1])) return false;
    const leaf = innermostText(node);
    if (
      leaf.children.filter((child) => child.textLength > 0).length > 1 ||
      (CHROME.has(leaf.tag) && !leaf.element.hasAttribute('aria-expanded'))
    )
      return false;
    const text = textOf(node);
    return subjectOfHeading(text) !== undefined || readTag(text).length > 0;
  }

  /** The headings that a sibling sets over what follows it. A sibling with a list of its own keeps its headings. */
  function headingsIn(node: PageNode): [PageNode, number][] {
    if (node.textLength === 0 || !holds[node.id] || holdsCard(node)) return [];
    if (!((holds[node.id] ?? 0) & HEADING)) return actsAsHeading(node) ? [[node, ACTS_AS_HEADING]] : [];
    if (CHROME.has(node.tag) || node.textLength > MAX_HEADER_TEXT || node.end - node.id > MAX_HEADER_ELEMENTS)
      return [];
    const inside = page.nodes.slice(node.id, node.end + 1);
    const headings = inside.filter((inner) => isHeading(inner) && inner.textLength > 0);
    const pictures = inside.filter((inner) => inner.tag === 'img').length;
    if (headings.length > 3 || pictures > 2) return [];
    return headings.map((heading) => [heading, Number(heading.tag[1])]);
  }

  /** A tab pane, table column or anchor can name its content without a heading. */
  function ownLabel(node: PageNode, outer: Section | undefined): Section | undefined {
    if (node.tag === 'td' && (holds[node.id] ?? 0) & (IMAGE | LINK)) {
      const row = node.parent;
      const header =
        row?.parent?.parent &&
        page.nodes.slice(row.parent.parent.id, row.id).findLast((inner) => inner.tag === 'th')?.parent;
      const title = header?.children[row?.children.indexOf(node) ?? 0];
      if (title && bareStatus(textOf(title))) return under(outer, title, ACTS_AS_HEADING);
    }
    const attribute = ['data-w-tab', 'aria-label', 'id'].find((name) => {
      const words = wordsOf(attributeOf(node, name), true).replace(
        /\b(?:tab|pane|panel|section|list|grid|content)\b/g,
        '',
      );
      return words !== '' && bareStatus(words);
    });
    if (attribute) return under(outer, node, ACTS_AS_HEADING, attribute);
    const labelId = attributeOf(node, 'role') === 'tabpanel' && attributeOf(node, 'aria-labelledby');
    const tab =
      labelId &&
      page.nodes.find((other) => other.textLength > 0 && other.textLength < 40 && other.element.id === labelId);
    return tab ? under(outer, tab, ACTS_AS_HEADING) : outer;
  }

  /** Goes once through a parent's children, noting the heading in force at each. */
  function scan(parent: PageNode): void {
    const inherited = ownLabel(parent, sectionAt(parent));
    let current = inherited;
    for (const child of parent.children) {
      before.set(child, current);
      for (const [heading, rank] of headingsIn(child)) {
        while (current && current !== inherited && current.rank >= rank) current = current.outer;
        current = under(current, heading, rank);
      }
    }
  }

  function sectionAt(node: PageNode): Section | undefined {
    if (!node.parent || node === page.body) return undefined;
    if (!before.has(node)) scan(node.parent);
    return before.get(node);
  }

  return cards.map((card) => sectionAt(card.node));
}
