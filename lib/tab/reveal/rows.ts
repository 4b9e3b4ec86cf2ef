import { saysLoading } from '../../page/loading';
import { childrenOf, elementsIn, type Followed, follow, isElement, isShown, parentOf } from '../elements';
import { type Markup, type Substitute, serialise } from '../snapshot/serialise';
import { MAX_YIELDING_TRIES, shouldYield, yieldToPage } from '../wait';

/** A grid that wraps each line of cards in an element has no more than this on a line. */
const MAX_ON_A_LINE = 8;
const MAX_WRAPPERS = 4;

interface Holder {
  element: Followed;
  /** Every row that has been shown here, by what it says, in the order of first sight. */
  kept: Map<string, Markup>;
  present: Set<string>;
  /** Kept rows that take a new place when they are next seen. */
  unplaced: Set<string>;
}

/** The elements whose children are the list's rows: single cards, or lines of them. */
function holdersOf(cards: Element[], wrappers = 0): Element[] {
  const parents = [...new Set(cards.flatMap((card) => parentOf(card) ?? []))];
  const areLines = parents.length > 1 && parents.every((parent) => parent.childElementCount <= MAX_ON_A_LINE);
  const areWrapped = new Set(parents.map(parentOf)).size < parents.length || parents.length === cards.length;
  return areLines && areWrapped && wrappers < MAX_WRAPPERS ? holdersOf(parents, wrappers + 1) : parents;
}

const watch = (holder: Element): Holder => ({
  element: follow(holder),
  kept: new Map(),
  present: new Set(),
  unplaced: new Set(),
});

/** What tells one row from another. An image's address counts only where nothing else does, since lazy loading swaps it. */
function keyOf(row: Element): string {
  let words = '';
  let images = '';
  const visit = (node: Node): void => {
    if (node.nodeType === Node.TEXT_NODE) words += (node as Text).data.trim();
    if (!isElement(node) || node.localName === 'style' || node.localName === 'svg') return;
    if (node.localName === 'a') words += node.getAttribute('href') ?? '';
    if (node.localName === 'img') {
      words += node.getAttribute('alt') ?? '';
      images += node.getAttribute('data-src') ?? node.getAttribute('src') ?? '';
    }
    childrenOf(node).forEach(visit);
  };
  visit(row);
  return words || images;
}

/**
 * Watches the rows of a live list. Virtualised lists and pagers take rows out of the page again; those are kept as
 * they were, so that one snapshot can hold the whole list.
 */
export class Rows {
  /** Rises with every row that is new. */
  seen = 0;
  /** Rows that have nothing in them yet. */
  blank = 0;
  /** Differs whenever other rows are showing. */
  showing = '';
  readonly #holders: Holder[];
  readonly #isRow: (child: Element) => boolean;
  /** What stood beside the last holder from the start. */
  readonly #neighbours: WeakSet<Element>;
  #keys = new WeakMap<Element, string>();

  /** `isRow` tells rows from the controls that share their parent. */
  constructor(cards: Element[], isRow: (child: Element) => boolean) {
    this.#holders = holdersOf(cards).map(watch);
    const last = this.holders.at(-1);
    this.#neighbours = new WeakSet([...(last?.parentElement?.children ?? [])]);
    this.#isRow = isRow;
  }

  get holders(): Element[] {
    return this.#holders.flatMap((holder) => holder.element() ?? []);
  }

  /** How many rows are showing. */
  get present(): number {
    return this.#holders.reduce((sum, { present }) => sum + present.size, 0);
  }

  /** Whether a row that was shown has gone. */
  get hasLost(): boolean {
    return this.#holders.some(({ kept, present }) => kept.size > present.size);
  }

  /** Puts every kept row in place of the rows that are left. A list that lost none stands as it is. */
  get substitute(): Substitute {
    const shortened = this.#holders.filter(({ kept, present }) => kept.size > present.size);
    const keptIn = new Map(shortened.map(({ element, kept }) => [element(), kept]));
    return (element) => (keptIn.has(element) ? [...(keptIn.get(element)?.values() ?? [])].flat() : undefined);
  }

  /** Lets a walk from the top put the rows in the list's own order. Those that it does not meet stay. */
  forgetOrder(): void {
    for (const holder of this.#holders) holder.unplaced = new Set(holder.kept.keys());
  }

  /** Takes note of the rows that are showing now. It starts again if the page takes them out meanwhile. */
  async note(tries = 0): Promise<void> {
    const mayYield = tries < MAX_YIELDING_TRIES;
    this.blank = 0;
    this.#adoptNewHolder();
    for (const holder of this.#holders) {
      const element = holder.element();
      holder.present = new Set();
      for (const row of element ? elementsIn(element) : []) {
        if (mayYield && shouldYield()) await yieldToPage();
        if (isShown(row)) await this.#noteRow(row, holder);
        if (mayYield && !row.isConnected) return this.note(tries + 1);
      }
    }
    this.showing = this.#holders.map(({ present }) => [...present].join()).join();
  }

  /** Some lists put each load into a box of its own, after the last one. */
  #adoptNewHolder(): void {
    const last = this.holders.at(-1);
    const next = last?.nextElementSibling;
    if (!last || !next || !this.#neighbours.has(last) || this.#neighbours.has(next)) return;
    if (next.localName !== last.localName || next.classList[0] !== last.classList[0] || next.childElementCount < 2)
      return;
    this.#neighbours.add(next);
    this.#holders.push(watch(next));
  }

  async #noteRow(row: Element, { kept, present, unplaced }: Holder): Promise<void> {
    const key = keyOf(row);
    if (key === '' || saysLoading(key)) {
      this.blank++;
      return;
    }
    if (!kept.has(key) || unplaced.has(key)) {
      if (!this.#isRow(row)) return;
      const markup = await serialise(row);
      // The page ran meanwhile, and may have reused the element for another company.
      if (keyOf(row) !== key || !isShown(row)) return;
      const earlier = this.#keys.get(row);
      // A line or column that gained cards replaces its shorter self. A reused element has no more children than before.
      if (earlier && key.startsWith(earlier) && countTags(markup) > countTags(kept.get(earlier))) kept.delete(earlier);
      if (unplaced.delete(key)) kept.delete(key);
      kept.set(key, markup);
      this.seen++;
    }
    this.#keys.set(row, key);
    present.add(key);
  }
}

const countTags = (markup: Markup = []): number => markup.filter((piece) => typeof piece !== 'string').length;
