import type { Receipt } from '../../model/finding';
import { type PageNode, receiptAt } from '../../page/tree';
import type { Topic } from '../../vocabulary/labels';

/** One row of a list on the page: an element, or a run of siblings that has no element of its own. */
export interface Card {
  /** The card's first element, or the parent of a card that is only text. */
  node: PageNode;
  /** For a run: its elements and text, all children of `host`. */
  run?: { host: PageNode; parts: (PageNode | string)[] };
  /** The ids of the first and last element in the card. */
  first: number;
  last: number;
}

export const cardOf = (node: PageNode): Card => ({ node, first: node.id, last: node.end });

export const elementsOf = (card: Card): PageNode[] =>
  card.run ? card.run.parts.filter((part) => typeof part !== 'string') : [card.node];

/** The index of the first card that starts at or after the id, among cards in page order. */
export function firstFrom(cards: Card[], id: number): number {
  let [low, high] = [0, cards.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((cards[middle]?.first ?? 0) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The card that holds the element of that id, among cards in page order. */
export function cardAround(cards: Card[], id: number): Card | undefined {
  const card = cards[firstFrom(cards, id + 1) - 1];
  return card && card.last >= id ? card : undefined;
}

/** Whether a stretch of the page lies in one of the cards or holds one. */
export const overlaps = (cards: Card[], { first, last }: Pick<Card, 'first' | 'last'>): boolean =>
  cardAround(cards, first) !== undefined || (cards[firstFrom(cards, first)]?.first ?? Infinity) <= last;

/**
 * - `text`: a line of text or a JSON string. `emphasis`: the bold or linked words inside a line.
 * - `alt`: `alt`, `title` or `aria-label`. `file`: an image's address or a sprite's id.
 * - `link`: an address. `attribute`: any other attribute. `classes`: an element's class names.
 */
export type CellKind = 'text' | 'emphasis' | 'alt' | 'file' | 'link' | 'attribute' | 'classes';

export interface Cell {
  kind: CellKind;
  /** The cell's place in its card. Cells at one place form a column. */
  place: string;
  text: string;
  receipt: Receipt;
  /** Absent for embedded data. */
  node?: PageNode;
  /** The label that the page puts before the value, or over its column. */
  label?: { text: string; topic: Topic | undefined };
}

/** A cell of an element's text, or of one of its attributes. */
export const cellAt = (kind: CellKind, place: string, text: string, node: PageNode, attribute?: string): Cell => ({
  kind,
  place,
  text,
  receipt: receiptAt(node, text, attribute),
  node,
  label: undefined,
});
