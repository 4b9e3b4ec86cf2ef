import { type Features, logOdds, type Model } from '../../discovery/classify/model';
import { likeness, type Outline } from '../../page/outline';
import { closest } from '../../page/tree';
import { shareOf } from '../../text/grouping';
import { SELECTION_WORDS } from '../../vocabulary/controls';
import { wordsOf } from '../../vocabulary/words';
import type { Card } from '../columns/card';
import type { PageContext } from '../page-context';
import type { Steps } from '../steps';
import weights from './further-list.weights.json';
import { cardsOf, type List } from './list';
import { headsSectionsOf, isWithin, liesIn, withoutRivals } from './rivals';
import { LIST_MODEL, maxScoreOf, type ScoredList, scoreList } from './score';

export const FURTHER_LIST_MODEL: Model = weights;

/** Above this, a list's cards are taken for whole companies, and the lists inside them are not judged. */
const CONVINCING = 5;
/** Added to the score of the best list on a page that calls itself the portfolio. */
const BEST_ON_PORTFOLIO = 1.8;
const NEARLY_ALL = 0.9;
/** Below this, a list is not even a further part or a second view of the portfolio. */
export const HOPELESS = -3;

const textIn = (cards: Card[]): number => cards.reduce((sum, { node }) => sum + node.textLength, 0);

/** Whether the outer cards are only wrappers of the inner ones, as the rows of a grid are. */
const fills = (inner: Card[], outer: Card[]): boolean =>
  inner.length > outer.length &&
  textIn(inner) > textIn(outer) * NEARLY_ALL &&
  inner.every(({ node }) => node.children.length > 1);

/** Lists that are made only when they are asked for, and all their cards. Embedded data has none. */
export interface LazyLists {
  key: string;
  cards: Card[];
  lists(): List[];
}

/** Judges the lists that have a chance, outermost first. Best first. */
export function* scoreLists(groups: LazyLists[], context: PageContext): Steps<ScoredList[]> {
  const { like = [] } = context.request;
  const scoredLists: ScoredList[] = [];
  const isPart = (cards: Card[], liesInList: (outer: List) => boolean): boolean =>
    scoredLists.some(
      ({ score, features, list }) =>
        score > CONVINCING && !features.severalInCard && liesInList(list) && !fills(cards, cardsOf(list)),
    );
  for (const { key, cards, lists } of groups) {
    const isWanted = like.some((each) => each.startsWith(key));
    if (!isWanted && cards.length > 0 && isPart(cards, (outer) => cards.every((card) => isWithin(card, outer))))
      continue;
    for (const list of lists()) {
      const isSpared = !like.includes(list.key) && isPart(cardsOf(list), (outer) => liesIn(list, outer));
      if (!isSpared && maxScoreOf(list, context) >= -BEST_ON_PORTFOLIO) scoredLists.push(scoreList(list, context));
      yield;
    }
  }
  return scoredLists.filter(({ companies }) => companies > 0).sort((a, b) => b.score - a.score);
}

/** The folders of the investor's pages about companies that a list's rows link to. */
const foldersOf = ({ rows }: ScoredList): string[] =>
  rows.map((row) => [...row.companyPages][0] ?? '').map((path) => path.slice(0, path.lastIndexOf('/')));

const liesInMain = (list: List): boolean => closest(cardsOf(list)[0]?.node, ({ tag }) => tag === 'main') !== undefined;

/** How a list compares with the page's best one. */
function furtherFeatures(scored: ScoredList, best: ScoredList, { shape, images }: Outline): Features {
  const both = <T>(measure: (list: List) => T): [T, T] => [measure(scored.list), measure(best.list)];
  const same = (measure: (list: List) => unknown): number => Number(new Set(both(measure)).size === 1);
  const middleOf = (list: List): number => cardsOf(list)[list.size >> 1]?.node.id ?? -1;
  const sameHeading = same((list) => list.candidate?.sections[0]?.receipt.node);
  const lacks = (...names: string[]): number =>
    Math.max(
      0,
      names.reduce((sum, name) => sum + (best.features[name] ?? 0) - (scored.features[name] ?? 0), 0),
    );
  const exceeds = (name: string): number => Math.max(0, (scored.features[name] ?? 0) - (best.features[name] ?? 0));
  const isSelection = SELECTION_WORDS.has(wordsOf(scored.list.candidate?.sections[0]?.text ?? ''));
  const ownStatus = (1 - sameHeading) * (scored.features.headedStatus ?? 0);
  const isOwnPart = ownStatus || (isSelection ? (scored.features.ownSite ?? 0) : 0);
  const folders = foldersOf(best).filter(Boolean);
  return {
    // Under a heading such as "Exits" or "Featured" a list is the best of its own section.
    score: Math.min(scored.score + isOwnPart * BEST_ON_PORTFOLIO, CONVINCING),
    behindBest: Math.log2(best.score - scored.score + 1),
    sameShape: same((list) => images[middleOf(list)]) * likeness(...both((list) => shape[middleOf(list)] ?? 0)) ** 2,
    sameContainer: same(({ key }) => key.split('@')[0]),
    sameFolder: shareOf(foldersOf(scored), (folder) => folders.includes(folder)),
    sameHeading,
    ownHeading: (1 - sameHeading) * (scored.features.headedPortfolio ?? 0),
    ownStatus,
    unknownHeading: (1 - sameHeading) * Number(!scored.features.headedPortfolio),
    outsideSection: scored.features.headedStatus ? 0 : lacks('portfolioSection'),
    against: Number(scored.against !== undefined && scored.against !== best.against),
    outsideMain: Number(liesInMain(best.list) && !liesInMain(scored.list)),
    moreInvestors: scored.features.headedPortfolio && !sameHeading ? 0 : exceeds('investors'),
    otherFolder: exceeds('otherPage'),
    lacksLinks: lacks('ownSite', 'companyPage', 'otherPage'),
    inSentence: scored.features.inSentence,
    lacksPictures: lacks('picture'),
  };
}

export interface Chosen {
  scored: ScoredList;
  /** The log odds that it is a part of the portfolio. Below 0 it only adds facts to the companies of the others. */
  odds: number;
  /** How it compares with the best list. Absent for that one. */
  comparison?: Features;
}

/** The page's lists that hold the portfolio or may add to it, best first. */
export function chooseLists(scoredLists: ScoredList[], outline: Outline): Chosen[] {
  const [best, ...others] = withoutRivals(scoredLists.filter(({ score }) => score > HOPELESS));
  const odds = best ? best.score + BEST_ON_PORTFOLIO * (best.features.portfolioPage ?? 0) : HOPELESS;
  if (!best || odds < 0) return [];
  const further = others
    .filter(({ list }) => !headsSectionsOf(list, best.list))
    .map((scored) => {
      const comparison = furtherFeatures(scored, best, outline);
      return { scored, comparison, odds: logOdds(FURTHER_LIST_MODEL, comparison) };
    });
  return [{ scored: best, odds }, ...further];
}

/**
 * A portfolio page that has no other list may head its companies "Our partners", or show them in its theme's block for
 * news or services.
 */
export function chooseDespiteHeadings(lists: List[], context: PageContext): Chosen[] {
  const rescored = lists
    .filter(({ headed = 'portfolio', marked = 'portfolio' }) => headed !== 'portfolio' || marked !== 'portfolio')
    .filter(({ headed, marked }) => headed !== 'articles' && headed !== 'related' && marked !== 'navigation')
    .map((list) => scoreList(list, context))
    .map((scored) => {
      const features = { ...scored.features, headedOther: 0, markedOther: 0 };
      return { ...scored, features, score: logOdds(LIST_MODEL, features), against: undefined };
    });
  return chooseLists(
    rescored.sort((a, b) => b.score - a.score),
    context.outline,
  );
}
