import { likeness, type Outline } from '../../page/outline';
import { type Card, cardAround, overlaps } from '../columns/card';
import { kindOf } from '../columns/row-links';
import { cardsOf, type List } from './list';
import { maxScoreOf, type ScoredList, scoreList } from './score';

/** Above this, a list's cards are taken for whole companies, and the lists inside them are not judged. */
const CONVINCING = 3;
const PROBES = [0.1, 0.3, 0.5, 0.7, 0.9];

const probesOf = (list: List): Card[] => PROBES.flatMap((at) => cardsOf(list)[Math.floor(list.size * at)] ?? []);

/** Whether a list's cards are parts of another's. */
export const liesIn = (inner: List, outer: List): boolean =>
  inner.candidate !== undefined &&
  probesOf(inner).every((card) => (cardAround(cardsOf(outer), card.first)?.last ?? -1) >= card.last);

/** Whether most of `list` is another reading of what `other` reads: its cards lie in, or hold, the other's. */
export function isCoveredBy(list: List, other: List): boolean {
  return probesOf(list).filter((card) => overlaps(cardsOf(other), card)).length > PROBES.length / 2;
}

/** Judges the lists that have a chance, outermost first. Best first. */
export async function scoreLists(
  lists: List[],
  threshold: number,
  bonus: (list: List) => number,
  yieldToPage: () => Promise<void>,
): Promise<ScoredList[]> {
  const scoredLists: ScoredList[] = [];
  for (const list of lists) {
    const isPart = scoredLists.some(
      (outer) =>
        outer.score > CONVINCING &&
        outer.companies > 5 &&
        (list.size < outer.list.size * 1.5 || outer.score > CONVINCING + 2) &&
        liesIn(list, outer.list),
    );
    if (isPart ? bonus(list) < CONVINCING : maxScoreOf(list) + bonus(list) < threshold) continue;
    const scored = scoreList(list);
    scored.score += bonus(list);
    scoredLists.push(scored);
    await yieldToPage();
  }
  return scoredLists.sort((a, b) => b.score - a.score);
}

/** A list inside cards that name their company outside it is their founders, press or tags. */
function isDetailOf(inner: List, outer: ScoredList): boolean {
  if (
    outer.score < 0 ||
    outer.linked < outer.companies * 0.6 ||
    !liesIn(inner, outer.list) ||
    !isCoveredBy(outer.list, inner)
  )
    return false;
  const names = outer.list.sample().names.rows;
  const outside = names.filter(
    (name) =>
      name?.from === 'text' && name.backedBy.includes('domain') && !cardAround(cardsOf(inner), name.cell.receipt.node),
  );
  return outside.length >= names.length * 0.6;
}

/** Bare lines inside another list's cards, many of which are no names, are its fields. */
const areFieldsOf = (inner: ScoredList, outer: ScoredList): boolean =>
  inner.richness <= 1 &&
  outer.richness >= 2 &&
  inner.odd >= 0.25 &&
  outer.score > inner.score - 2 &&
  liesIn(inner.list, outer.list);

/** Of two readings of the same cards, the one that finds more companies, or else more about each. */
function beats(a: ScoredList, b: ScoredList): boolean {
  if (isDetailOf(a.list, b) || areFieldsOf(a, b)) return false;
  if (isDetailOf(b.list, a) || areFieldsOf(b, a)) return true;
  if (a.score < b.score - 2.5) return false;
  if (b.score < a.score - 2.5) return true;
  // Where rows link to companies, a reading finds more of them only if it finds more links.
  const ratio =
    Math.min(a.linked, b.linked) > 0 || Math.max(a.linked, b.linked) >= 3
      ? (a.linked + 0.5) / (b.linked + 0.5)
      : a.companies / b.companies;
  if (ratio > 1.35 || ratio < 1 / 1.35) return ratio > 1 ? a.score > b.score - 1 : a.score > b.score + 1;
  return a.score + Math.log2(a.richness + 1) > b.score + Math.log2(b.richness + 1);
}

function sharesTemplate(a: List, b: List, { shape, images }: Outline): boolean {
  const [one = -1, other = -1] = [a, b].map((list) => cardsOf(list)[list.size >> 1]?.node.id);
  return images[one] === images[other] && likeness(shape[one] ?? 0, shape[other] ?? 0) >= 0.75;
}

/** The folder of the investor's pages that most of a list's rows link to. */
function folderOf(list: List): string | undefined {
  const { links } = list.sample();
  const folders = links.flatMap(
    (row) =>
      row
        .find((link) => link.target === 'own' && link.rows < 3 && kindOf(link) === 'company')
        ?.identity.replace(/[^/]*$/, '') ?? [],
  );
  return folders.filter((folder) => folder === folders[0]).length >= links.length * 0.6 ? folders[0] : undefined;
}

const headingOf = (list: List): number | undefined => list.candidate?.sections[0]?.receipt.node;

export interface Chosen {
  scored: ScoredList;
  /** It stands as a portfolio by itself. Otherwise it only adds to the companies of the others. */
  standsAlone: boolean;
}

/** The page's lists that hold the portfolio, best first. `threshold` is the score that the best has to reach. */
export function chooseLists(scoredLists: ScoredList[], threshold: number, outline: Outline): Chosen[] {
  const viable = scoredLists.filter((scored) => scored.score > threshold - 2.5);
  const winners = viable.filter(
    (scored) =>
      !viable.some(
        (other) =>
          other !== scored && isCoveredBy(scored.list, other.list) && beats(other, scored) && !beats(scored, other),
      ),
  );
  const [best] = winners;
  if (!best || best.score < threshold) return [];
  const chosen: Chosen[] = [];
  for (const scored of winners) {
    if (chosen.some((other) => isCoveredBy(scored.list, other.scored.list) || liesIn(other.scored.list, scored.list)))
      continue;
    const { list, score, against } = scored;
    const isKin =
      sharesTemplate(list, best.list, outline) ||
      (folderOf(list) !== undefined && folderOf(list) === folderOf(best.list));
    const needed = isKin
      ? threshold - 1.5
      : list.headed === 'portfolio' && list.candidate?.headedDirectly && headingOf(list) !== headingOf(best.list)
        ? Math.max(threshold - 0.6, best.score - 6)
        : Math.max(threshold + 1.5, best.score - 2);
    chosen.push({ scored, standsAlone: scored === best || (!against && score >= needed) });
  }
  return chosen;
}

/** A portfolio page that has no other list may head its companies "Our partners" or "The people we back". */
export function chooseDespiteHeadings(scoredLists: ScoredList[], threshold: number, outline: Outline): Chosen[] {
  const rescored = scoredLists
    .filter(
      ({ list, linked, companies, against }) =>
        (linked >= 3 || companies >= 6) && against === list.headed && against !== 'articles' && against !== 'related',
    )
    .map((scored) => ({ ...scored, score: scored.score + scored.lostToHeading - 1, against: undefined }));
  return chooseLists(
    rescored.sort((a, b) => b.score - a.score),
    threshold,
    outline,
  );
}
