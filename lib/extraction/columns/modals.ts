import { attributeNamesOf, attributeOf, nodeWithId, type Page, type PageNode } from '../../page/tree';
import { countBy } from '../../text/grouping';
import { type Card, cardAround } from './card';

const POINTER = /^(?:href|aria-controls|for|data-.*(?:target|modal|popup|src|open|toggle|id))$/;
const MAX_MODAL_TEXT = 6000;
const MAX_PROBED = 40;

function modalOf(card: Card, cards: Card[], page: Page): PageNode | undefined {
  for (const node of page.nodes.slice(card.first, Math.min(card.last + 1, card.first + MAX_PROBED))) {
    for (const name of attributeNamesOf(node)) {
      if (!POINTER.test(name)) continue;
      const value = attributeOf(node, name);
      const target =
        /^#?[\w-]+$/.test(value) && (name !== 'href' || value.startsWith('#'))
          ? nodeWithId(page, value.replace('#', ''))
          : undefined;
      const isApart = target && (target.end < card.first || target.id > card.last) && !cardAround(cards, target.id);
      if (isApart && target.children.length > 0 && target.textLength > 0 && target.textLength < MAX_MODAL_TEXT)
        return target;
    }
  }
  return undefined;
}

/** By card: the element elsewhere on the page that it opens. One that several cards open belongs to none. */
export function modalsOf(cards: Card[], page: Page): (PageNode | undefined)[] {
  const probes = [cards[0], cards[cards.length >> 1], cards.at(-1)];
  if (!probes.some((card) => card && modalOf(card, cards, page))) return [];
  const modals = cards.map((card) => modalOf(card, cards, page));
  const uses = countBy(modals, (modal) => modal);
  return modals.map((modal) => (uses.get(modal) === 1 ? modal : undefined));
}
