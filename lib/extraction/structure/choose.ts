import { addressKind } from '../../discovery/addresses';
import { cardAround } from '../grid/card';
import { likeness, type Outline } from '../grid/outline';
import type { List } from './list';
import { judge, type Verdict } from './score';

/** Above this, a list's cards are taken for whole companies, and the lists inside them are not judged. */
const CONVINCING = 3;
const cardsOf = (list: List) => list.candidate?.cards ?? [];

/** The share of `inner`'s cards that lie in cards of `outer`, by a few probes. */
function shareInside(inner: List, outer: List): number {
  const cards = cardsOf(inner);
  const probes = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((at) => cards[Math.floor(cards.length * at)] ?? []);
  return probes.filter((card) => (cardAround(cardsOf(outer), card.first)?.last ?? -1) >= card.last).length / 5;
}

const overlap = (a: List, b: List): boolean => shareInside(a, b) > 0.5 || shareInside(b, a) > 0.5;

/** Judges the lists, outermost first. Best first. */
export async function judgeAll(
  lists: List[],
  bonus: (list: List) => number,
  breathe: () => Promise<void>,
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const list of lists) {
    const isPart = verdicts.some(
      (outer) =>
        outer.score > CONVINCING &&
        outer.companies > 5 &&
        outer.richness < 60 &&
        list.size < outer.list.size * 1.5 + 1e9 * Number(outer.score > CONVINCING + 2) &&
        shareInside(list, outer.list) > 0.7,
    );
    if (isPart && bonus(list) === 0) continue;
    const verdict = judge(list);
    verdict.score += bonus(list);
    verdicts.push(verdict);
    await breathe();
  }
  return verdicts.sort((a, b) => b.score - a.score);
}

/** Of two readings of the same cards, the one that finds more companies, or else more about each. */
function beats(a: Verdict, b: Verdict): boolean {
  if (a.score < b.score - 2.5) return false;
  if (b.score < a.score - 2.5) return true;
  const ratio = a.companies / b.companies;
  if (ratio > 1.35 || ratio < 1 / 1.35) return ratio > 1 ? a.score > b.score - 1 : a.score > b.score + 1;
  return a.score + Math.log2(a.richness + 1) > b.score + Math.log2(b.richness + 1);
}

function sharesTemplate(a: List, b: List, { shape }: Outline): boolean {
  const typical = (list: List): number => shape[cardsOf(list)[list.size >> 1]?.node.id ?? -1] ?? 0;
  return typical(a) !== 0 && likeness(typical(a), typical(b)) >= 0.75;
}

/** The folder of the investor's pages that most of a list's rows link to. */
function folderOf(list: List): string | undefined {
  const { links } = list.sample();
  const folders = links.flatMap(
    (row) =>
      row
        .find((link) => link.leads === 'own' && link.rows < 3 && addressKind(link.url) === 'company')
        ?.identity.replace(/[^/]*$/, '') ?? [],
  );
  return folders.filter((folder) => folder === folders[0]).length >= links.length * 0.6 ? folders[0] : undefined;
}

export interface Chosen {
  verdict: Verdict;
  /** It stands as a portfolio by itself. Otherwise it only adds to the companies of the others. */
  standsAlone: boolean;
}

/** The page's lists that hold the portfolio, best first. `bar` is the score that the best has to reach. */
export function chooseLists(verdicts: Verdict[], bar: number, outline: Outline): Chosen[] {
  const viable = verdicts.filter((verdict) => verdict.score > bar - 2.5);
  const winners = viable.filter(
    (verdict) =>
      !viable.some(
        (other) =>
          other !== verdict && overlap(verdict.list, other.list) && beats(other, verdict) && !beats(verdict, other),
      ),
  );
  const [best] = winners;
  if (!best || best.score < bar) return [];
  const chosen: Chosen[] = [];
  for (const verdict of winners) {
    if (chosen.some((other) => overlap(verdict.list, other.verdict.list))) continue;
    const { list, score, against } = verdict;
    const isKin =
      sharesTemplate(list, best.list, outline) ||
      (folderOf(list) !== undefined && folderOf(list) === folderOf(best.list));
    const needed = isKin
      ? bar - 1.5
      : list.headed === 'portfolio' && list.candidate?.headedDirectly
        ? Math.max(bar + 0.5, best.score - 4.5)
        : Math.max(bar + 1.5, best.score - 2);
    chosen.push({ verdict, standsAlone: verdict === best || (!against && score >= needed) });
  }
  return chosen;
}
