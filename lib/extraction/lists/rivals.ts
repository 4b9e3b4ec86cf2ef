import { type Features, logOdds, type Model } from '../../discovery/classify/model';
import { textOf } from '../../page/tree';
import { shareOf } from '../../text/grouping';
import { squash } from '../../text/normalise';
import { type Card, cardAround, firstFrom, overlaps } from '../columns/card';
import { cardsOf, type List, sampleOfRows } from './list';
import weights from './rival.weights.json';
import type { ScoredList } from './score';

export const RIVAL_MODEL: Model = weights;

const MIN_SECTION_SIZE = 2;

export const isWithin = (card: Card, list: List): boolean =>
  (cardAround(cardsOf(list), card.first)?.last ?? -1) >= card.last;

/** Whether a list's cards are parts of another's. */
export const liesIn = (inner: List, outer: List): boolean =>
  inner.candidate !== undefined && shareOf(sampleOfRows(cardsOf(inner)), (card) => isWithin(card, outer)) > 0.8;

/** Whether most of `list` is another reading of what `other` reads: its cards lie in, or hold, the other's. */
export const isCoveredBy = (list: List, other: List): boolean =>
  shareOf(sampleOfRows(cardsOf(list)), (card) => overlaps(cardsOf(other), card)) > 0.5;

/** Whether the cards of `list` are the headings over groups of the other's cards, such as batches. */
export function headsSectionsOf(list: List, other: List): boolean {
  if (other.size < MIN_SECTION_SIZE * list.size) return false;
  const headings = new Set(other.candidate?.sections.map((heading) => heading?.receipt.node));
  return shareOf(sampleOfRows(cardsOf(list)), ({ first }) => headings.has(first)) > 0.8;
}

/** The share of the outer cards that name their company outside the inner list, which is then its founders or tags. */
function namedOutside({ list: outer }: ScoredList, { list: inner }: ScoredList): number {
  if (!liesIn(inner, outer) || !isCoveredBy(outer, inner)) return 0;
  return shareOf(
    outer.sample().names.rows,
    (name) => name?.from === 'text' && name.backedBy.length > 0 && !cardAround(cardsOf(inner), name.cell.receipt.node),
  );
}

/** By how much one reading of some cards leads another. Swapping the two changes every sign. */
export function rivalFeatures(a: ScoredList, b: ScoredList): Features {
  const lead = (measure: (scored: ScoredList) => number): number => measure(a) - measure(b);
  const moreOf = (count: 'companies' | 'linked' | 'richness'): number =>
    Math.tanh(lead((scored) => Math.log2(scored[count] + 1)));
  return {
    score: Math.asinh(lead(({ score }) => score)),
    companies: moreOf('companies'),
    linked: moreOf('linked'),
    richness: moreOf('richness'),
    noNames: lead(({ features: { unnamed = 0, tags = 0, phrases = 0 } }) => unnamed + tags + phrases),
    severalInCard: lead(({ features }) => features.severalInCard ?? 0),
    namedOutside: namedOutside(a, b) - namedOutside(b, a),
  };
}

/** Whether `inner` is the details that only some of the outer list's cards hold, of the companies that those name. */
function isDetailsOf({ list: inner }: ScoredList, { list: outer, score }: ScoredList): boolean {
  if (score < 0 || outer.size <= inner.size || !liesIn(inner, outer)) return false;
  const details = cardsOf(inner);
  const repeatsName = outer.sample().names.rows.flatMap((name) => {
    const card = name && cardAround(cardsOf(outer), name.cell.receipt.node);
    const held = card && details[firstFrom(details, card.first)];
    return held && held.last <= card.last ? squash(textOf(held.node)).includes(squash(name.name)) : [];
  });
  return shareOf(repeatsName, Boolean) > 0.8;
}

const beats = (a: ScoredList, b: ScoredList): boolean =>
  isDetailsOf(b, a) ||
  (!isDetailsOf(a, b) && logOdds(RIVAL_MODEL, rivalFeatures(a, b)) > logOdds(RIVAL_MODEL, rivalFeatures(b, a)));

/** One reading of each part of the page, best first. A list that has lost no longer counts against others. */
export function withoutRivals(lists: ScoredList[]): ScoredList[] {
  const betters = new Map(
    lists.map((scored) => [
      scored,
      lists.filter((other) => other !== scored && isCoveredBy(scored.list, other.list) && beats(other, scored)),
    ]),
  );
  const winners: ScoredList[] = [];
  let left = lists;
  while (left[0]) {
    const winner = left.find((scored) => !betters.get(scored)?.some((other) => left.includes(other))) ?? left[0];
    winners.push(winner);
    left = left.filter(
      ({ list }) => list !== winner.list && !isCoveredBy(list, winner.list) && !liesIn(winner.list, list),
    );
  }
  return winners.sort((a, b) => b.score - a.score);
}
