import { IMAGE, isHeading, LINK, likeness, type Outline } from '../../page/outline';
import { type PageNode, textOf } from '../../page/tree';
import { groupBy } from '../../text/grouping';
import { type Card, cardOf } from '../columns/card';
import { readTag } from '../fields/read-topic';
import type { Steps } from '../steps';
import { adoptLooseCards } from './loose-cards';
import { captionedPictures, runsIn } from './runs';

/** Cards of one template, from wherever on the page that template is used at one depth. */
export interface Repeat {
  /** Names the container, not the cards, so that it is the same however many cards a page has. */
  key: string;
  cards: Card[];
}

const SAME_TEMPLATE = 0.5;
const MAX_TEMPLATES = 24;
const MAX_TITLE = 40;
/** The walk yields before a level with more parents than this. */
const MANY = 100;

/** The items with equal keys together. Most often all are alike, which is quick to see. */
function partBy<T, K>(items: T[], keyOf: (item: T) => K): T[][] {
  if (items.length === 0) return [];
  const first = keyOf(items[0] as T);
  return items.every((item) => keyOf(item) === first) ? [items] : [...groupBy(items, (item) => [keyOf(item)]).values()];
}

/** Parts elements by their commonest class, since a card's other classes are its filters and states. */
function byMainClass(nodes: PageNode[], outline: Outline): PageNode[][] {
  if (nodes.every(({ className }) => className === nodes[0]?.className)) return [nodes];
  const uses = new Map<string, number>();
  for (const node of nodes) for (const name of outline.classesOf(node)) uses.set(name, (uses.get(name) ?? 0) + 1);
  const mainClass = (node: PageNode): string => {
    let [best, most] = ['', 1];
    for (const name of outline.classesOf(node)) {
      const count = uses.get(name) ?? 0;
      if (count > most) [best, most] = [name, count];
    }
    return best;
  };
  return partBy(nodes, mainClass);
}

/** The sibling whose shape is the commonest. */
function typicalOf(nodes: PageNode[], { shape }: Outline): PageNode | undefined {
  if (nodes.length < 3) return nodes[0];
  return partBy(nodes, (node) => shape[node.id]).reduce((most, group) =>
    group.length > most.length ? group : most,
  )[0];
}

/** Whether one card is the other with more at its end, as where only some companies have details. */
function extendsOther(a: PageNode, b: PageNode, { shape }: Outline): boolean {
  const [short, long] = a.children.length < b.children.length ? [a.children, b.children] : [b.children, a.children];
  const isOfOneClass = a.className !== '' && a.className === b.className;
  return (
    isOfOneClass &&
    short.length > 0 &&
    short.length < long.length &&
    short.every((child, at) => child.className === long[at]?.className && shape[child.id] === shape[long[at].id])
  );
}

const saysTag = (node: PageNode): boolean => node.textLength <= MAX_TITLE && readTag(textOf(node)).length > 0;

/** Whether some tiles of a grid are titles: each has cards after it, and they open the grid or read "Exited" or the like. */
function areTitles(tiles: PageNode[], siblings: PageNode[]): boolean {
  const all = new Set(tiles);
  const isBeforeCard = (node: PageNode, at: number): boolean =>
    !all.has(node) || (at < siblings.length - 1 && !all.has(siblings[at + 1] as PageNode));
  return (
    tiles.every(({ textLength }) => textLength > 0 && textLength <= MAX_TITLE) &&
    siblings.every(isBeforeCard) &&
    (tiles[0] === siblings[0] || tiles.some(saysTag))
  );
}

/**
 * Siblings that are cards of one list stay together. A heading or filter bar among them stands apart, and so does each
 * of the loose boxes that a page builder puts side by side, to be joined with its like.
 */
function unitsOf(nodes: PageNode[], outline: Outline): PageNode[][] {
  const typical = typicalOf(nodes, outline);
  // Two siblings are as often a card's halves as two cards.
  if (nodes.length === 2 || !typical) return nodes.map((node) => [node]);
  if (nodes.length < 4) return [nodes];
  const { shape, holds, size } = outline;
  const marks = (holds[typical.id] ?? 0) & (IMAGE | LINK);
  const fits = (node: PageNode): boolean => {
    if (node.tag === 'tr' && node.children.length === 1 && typical.children.length > 1) return false;
    if (likeness(shape[node.id] ?? 0, shape[typical.id] ?? 0) >= 0.3) return true;
    if (marks === 0) return (holds[node.id] ?? 0) === (holds[typical.id] ?? 0);
    return ((holds[node.id] ?? 0) & marks) !== 0 && (size[node.id] ?? 0) < (size[typical.id] ?? 0) * 4 + 8;
  };
  const variants = nodes.filter((node) => extendsOther(node, typical, outline) && (!fits(node) || saysTag(node)));
  const [isVariant, areCards] = [new Set(variants), !areTitles(variants, nodes)];
  const stays = (node: PageNode): boolean => (isVariant.has(node) ? areCards : fits(node));
  return [nodes.filter(stays), ...nodes.filter((node) => !stays(node)).map((node) => [node])];
}

/** Shapes can be alike by chance: two lone lines of text, a logo and a whole section, or a card and an arrow. */
function areOfAKind(a: PageNode | undefined, b: PageNode | undefined, { images, size }: Outline): boolean {
  if (!a || !b || (a.tag === 'button') !== (b.tag === 'button')) return false;
  const dwarfs = (one: number, other: number): boolean =>
    (images[one] ?? 0) > Math.max(2, (images[other] ?? 0) * 2) || (size[one] ?? 0) > (size[other] ?? 0) * 3 + 3;
  if (dwarfs(a.id, b.id) || dwarfs(b.id, a.id)) return false;
  return a.tag === b.tag || [a, b].every((node) => node.children.length > 0 || node.tag === 'img');
}

/** Joins sibling groups of like shape: rows of a grid, sections, and cards whose wrapper differs. */
function byTemplate(groups: PageNode[][], outline: Outline): PageNode[][] {
  const { shape } = outline;
  const templates: { shape: number; example: PageNode | undefined; nodes: PageNode[] }[] = [];
  const shapeOf = (node: PageNode | undefined): number => (node ? (shape[node.id] ?? 0) : 0);
  const units = groups.flatMap((group) => unitsOf(group, outline)).filter((unit) => unit.length > 0);
  for (const unit of units.sort((a, b) => b.length - a.length)) {
    const example = typicalOf(unit, outline);
    const typical = shapeOf(example);
    const template = templates.find(
      (known) => likeness(known.shape, typical) >= SAME_TEMPLATE && areOfAKind(known.example, example, outline),
    );

    if (template) for (const node of unit) template.nodes.push(node);
    else if (templates.length < MAX_TEMPLATES) templates.push({ shape: typical, example, nodes: [...unit] });
  }
  return templates.map(({ nodes }) => nodes.sort((a, b) => a.id - b.id));
}

/** A drawing's shapes and a title's spans are no rows. */
const mayHoldList = (node: PageNode): boolean =>
  node.children.length > 0 &&
  node.tag !== 'svg' &&
  !(isHeading(node) && node.children.every((child) => child.tag === 'span'));

/**
 * Every set of like siblings and cousins. Cousins that are each alone in their parent are left to the parents,
 * which are the fuller cards. Keys in `wanted` are found even as a single card.
 */
export function* findRepeats(outline: Outline, wanted: Set<string>): Steps<Repeat[]> {
  const repeats: Repeat[] = [];
  const loners: PageNode[] = [];
  const captioned: { card: Card; depth: number }[] = [];
  const keyOf = (host: PageNode | undefined, what: string, depth: number): string =>
    `${host?.tag}.${host?.className.match(/[a-z][a-z_-]*/i)?.[0] ?? ''}>${what}@${depth}`;

  function* descend(parents: PageNode[], depth: number): Steps {
    const children: PageNode[] = [];
    const runs: Card[][] = [];
    let siblings = false;
    for (const parent of parents) {
      const before = children.length;
      for (const child of parent.children) if (outline.holds[child.id]) children.push(child);
      siblings ||= children.length - before > 1;
      for (const card of captionedPictures(parent, outline)) captioned.push({ card, depth });
      if (parent.children.length > 2) runs.push(...runsIn(parent, outline));
    }
    for (const alike of partBy(runs, (cards) => cards[1]?.node.tag)) {
      const cards = alike.flat();
      repeats.push({ key: keyOf(cards[0]?.run?.host, `${cards[1]?.node.tag}+`, depth), cards });
    }

    const groups = partBy(children, (child) => child.tag).flatMap((nodes) => byMainClass(nodes, outline));
    if (children.length > MANY) yield;
    if (siblings || wanted.size > 0 || children.length <= 2) {
      const siblingGroups = groups.flatMap((group) => partBy(group, (node) => node.parent));
      for (const nodes of byTemplate(siblingGroups, outline)) {
        const key = keyOf(nodes[0]?.parent, nodes[0]?.tag ?? '', depth);
        const repeatsInParent = nodes.some((node, index) => node.parent === nodes[index - 1]?.parent);
        const fewOfItsParents = nodes.length > 2 && nodes.length < parents.length * 0.6;
        if (repeatsInParent || fewOfItsParents || wanted.has(key)) repeats.push({ key, cards: nodes.map(cardOf) });
        else if (nodes.length <= 2) loners.push(...nodes);
      }
    }
    if (children.length > MANY) yield;
    for (const group of groups) if (group.some(mayHoldList)) yield* descend(group, depth + 1);
  }

  yield* descend([outline.page.body], 0);
  yield;
  adoptLooseCards(repeats, loners, outline);
  // Builders nest their columns freely, so these are gathered across depths.
  for (const alike of partBy(captioned, ({ card }) => outline.classesOf(card.node)[0])) {
    const depths = new Set(alike.map(({ depth }) => depth));
    const cards = alike.map(({ card }) => card).sort((a, b) => a.first - b.first);
    if (depths.size > 1 && cards.length > 2)
      repeats.push({ key: keyOf(cards[0]?.node, 'captioned', Math.min(...depths)), cards });
  }
  return repeats;
}
