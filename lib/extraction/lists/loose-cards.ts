import { HEADING, likeness, type Outline } from '../../page/outline';
import { attributeOf, contains, type Page, type PageNode } from '../../page/tree';
import { shareOf } from '../../text/grouping';
import { isThirdPartyHost, siteLabel } from '../../text/hosts';
import { type Card, cardAround, cardOf, firstFrom, overlaps } from '../columns/card';

const SAME_CARD = 0.75;
const SEVERAL = '';

/** The page's links to other sites, and by element the one site that its links lead to, or `SEVERAL`. */
function outwardLinksOf({ anchors, url }: Page) {
  const sites = new Map<PageNode, string>();
  const links: PageNode[] = [];
  const own = siteLabel(url.hostname);
  for (const anchor of anchors) {
    const [scheme, , host] = attributeOf(anchor, 'href').split('/');
    const site = scheme?.startsWith('http') && host && !isThirdPartyHost(host) ? siteLabel(host) : own;
    if (site === own) continue;
    links.push(anchor);
    for (let node: PageNode | undefined = anchor; node; node = node.parent) {
      const known = sites.get(node);
      if (known === site || known === SEVERAL) break;
      sites.set(node, known === undefined ? site : SEVERAL);
    }
  }
  return { sites, links };
}

/**
 * Gives each list the cards that stand apart from it: a featured company, or the boxes that a site builder has grouped
 * or put at another depth. `loners` are elements without like siblings.
 */
export function adoptLooseCards(repeats: { cards: Card[] }[], loners: PageNode[], outline: Outline): void {
  const { shape, holds, images, size, classesOf, page } = outline;
  const { sites, links } = outwardLinksOf(page);
  const lists = repeats
    .filter(({ cards }) => cards.length > 1 && !cards[0]?.run)
    .sort((a, b) => b.cards.length - a.cards.length);
  const isLike = (node: PageNode, { node: card }: Card): boolean =>
    likeness(shape[node.id] ?? 0, shape[card.id] ?? 0) >= SAME_CARD && node.children.length > 0;
  const insert = (cards: Card[], node: PageNode): void => {
    if (!overlaps(cards, cardOf(node))) cards.splice(firstFrom(cards, node.id), 0, cardOf(node));
  };

  const tagAndClassOf = (node: PageNode): string | undefined =>
    classesOf(node)[0] && `${node.tag}.${classesOf(node)[0]}`;
  const byTagAndClass = new Map(
    lists.toReversed().map(({ cards }) => [cards[0] && tagAndClassOf(cards[0].node), cards]),
  );
  for (const node of loners) {
    const cards = tagAndClassOf(node) ? byTagAndClass.get(tagAndClassOf(node)) : undefined;
    if (cards?.[0] && isLike(node, cards[0])) insert(cards, node);
  }

  // Without a class in common, a card is known by its link to one site and by its shape.
  const linked = lists.filter(({ cards }) => shareOf(cards, ({ node }) => Boolean(sites.get(node))) > 0.5);
  for (const link of links) {
    const around = linked.map(({ cards }) => cardAround(cards, link.id)?.node);
    for (const [index, { cards }] of linked.entries()) {
      const group = around[index];
      const isLoose = group ? sites.get(group) === SEVERAL : !around.some((node) => node && sites.get(node));
      const typical = isLoose ? cards.find(({ node }) => sites.get(node)) : undefined;
      if (!typical) continue;
      const fits = (node: PageNode): boolean =>
        [holds, images, size].every((measure) => measure[node.id] === measure[typical.node.id]) &&
        (isLike(node, typical) || ((holds[node.id] ?? 0) & HEADING) > 0);
      const cardAt = (node: PageNode | undefined): PageNode | undefined =>
        node && sites.get(node) ? (fits(node) ? node : cardAt(node.parent)) : undefined;
      const found = (group ? links.filter((other) => contains(group, other)) : [link]).flatMap(
        (each) => cardAt(each) ?? [],
      );
      if (group && found.length < 2) continue;
      if (group) cards.splice(firstFrom(cards, group.id), 1);
      for (const node of found) insert(cards, node);
      if (found.length > 0) around[index] = found[0];
    }
  }
}
