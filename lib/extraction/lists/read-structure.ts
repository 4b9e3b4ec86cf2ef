import { sectionOf } from '../../discovery/classify/sections';
import type { Finding } from '../../model/finding';
import type { ColumnUse, ListChoice, ListSummary } from '../../model/lists';
import type { PageNode } from '../../page/tree';
import { wordsOf } from '../../vocabulary/words';
import { cardAround } from '../columns/card';
import { type Filters, findFilters } from '../columns/filters';
import { embeddedLists } from '../embedded/lists';
import { type UnnamedCard, unnamedCards } from '../names/unnamed';
import type { PageContext } from '../page-context';
import { findCandidates } from './candidates';
import { type Chosen, chooseDespiteHeadings, chooseLists, liesIn, scoreLists } from './choose';
import { Portfolio } from './gather';
import { cardsOf, type List, listOfCards, listOfData } from './list';
import { type JudgedList, judgeLists, rejectionNotes } from './rejections';
import { type Row, readRows } from './rows';
import { type ScoredList, scoreList } from './score';
import { summarise } from './summary';

/** What the structure tier makes of a page. */
export interface Structure {
  /** The companies of the chosen lists, joined, in page order. Empty where no list looks like a portfolio. */
  findings: Finding[];
  /** From 0 to 1: how sure it is that the best list is a portfolio. */
  certainty: number;
  /** The keys of the chosen lists. */
  listKeys: string[];
  /** The candidate lists, best first. They are worked out when first asked for. */
  readonly lists: ListSummary[];
  /** The cards of the chosen lists, in page order. */
  cards: PageNode[];
  /** Those of them that stand for a company which could not be named. */
  unnamed: UnnamedCard[];
  /** The request's `choice` matched no list, so the labeller decided. */
  choiceMissed: boolean;
  /** What was dropped, and why. */
  notes: string[];
  /** Every candidate list, best first, with why it was passed over. It judges those that were spared. */
  judgeAll(): JudgedList[];
  /** Reads every row again as a person or a model decided. Unknown keys are passed over. */
  readWith(choice: ListChoice): Finding[];
  /** The candidate list that has this node in one of its cards. */
  listAt(node: PageNode): ListSummary | undefined;
}

/** For a page whose lists are not looked at. */
export const NO_STRUCTURE: Structure = {
  findings: [],
  certainty: 0,
  listKeys: [],
  lists: [],
  cards: [],
  unnamed: [],
  choiceMissed: false,
  notes: ["No list was judged, since the site does not look like an investor's."],
  judgeAll: () => [],
  readWith: () => [],
  listAt: () => undefined,
};

const LIKE_BONUS = 4;
const OWN_SECTION_BONUS = 1.2;
/** By how much a list clears the threshold to be called sure, or fails to clear it to be called doubtful. */
const SURE_MARGIN = 3;
const DOUBTFUL_MARGIN = 1;
const LONG_LIST = 15;
const MAX_SUMMARIES = 6;

/** What a list gains from outside its cards: it was chosen before, or it is the "Portfolio" part of a longer page. */
function bonusOf({ key, headed, candidate }: List, wanted: Set<string>, { topic }: PageContext): number {
  if (wanted.has(key) && (headed ?? 'portfolio') === 'portfolio') return LIKE_BONUS;
  const isTitled = sectionOf(wordsOf(candidate?.sections[0]?.text ?? '')) === 'portfolio';
  return isTitled && (topic === 'home' || topic === 'other') ? OWN_SECTION_BONUS : 0;
}

/** The page's own filter controls, indexed when a column first asks for them. */
function lazyFilters({ page }: PageContext, shown: Chosen[]): () => Filters {
  let filters: Filters | undefined;
  const cards = shown.flatMap(({ scored, standsAlone }) => (standsAlone ? cardsOf(scored.list) : []));
  return () =>
    (filters ??= findFilters(
      page,
      cards.sort((a, b) => a.first - b.first),
    ));
}

function rowsOf(
  { list, score, companies }: ScoredList,
  { threshold, investor, topic }: PageContext,
  filters: () => Filters,
  uses?: Record<string, ColumnUse>,
): Row[] {
  const rows = readRows(list, filters, investor, uses).filter(
    ({ name, finding }) => !investor.includes(name.key) || finding.values.website,
  );
  // Bare names score little, but a long list of them on the portfolio page leaves no doubt what it is.
  const isDoubtful = score - threshold < DOUBTFUL_MARGIN && !(topic === 'portfolio' && companies >= LONG_LIST);
  const signal = score - threshold >= SURE_MARGIN ? 'list-sure' : isDoubtful ? 'list-doubtful' : undefined;
  if (signal) for (const { finding } of rows) finding.signals.push({ name: signal });
  return rows;
}

/** Gathers the lists that the page shows, then the embedded data that belongs to them or stands in for them. */
async function gather(
  portfolio: Portfolio,
  shown: Chosen[],
  inData: ScoredList[],
  { threshold, yieldToPage }: PageContext,
): Promise<void> {
  for (const chosen of shown) {
    if (chosen.standsAlone) await chosen.scored.list.prepare(yieldToPage);
    portfolio.offer(chosen, chosen.standsAlone || (chosen.scored.score > threshold && !chosen.scored.against));
    await yieldToPage();
  }
  for (const scored of inData.filter(({ score }) => score > threshold - 2.5)) {
    const { list, score, against } = scored;
    const isPortfolio = score > threshold + DOUBTFUL_MARGIN && !against;
    // Data that shares no company with the visible list is another page's, or what a single-page app showed before.
    const extendsIt = score > threshold + SURE_MARGIN && list.marked === 'portfolio' && portfolio.shareKnown(list) > 0;
    portfolio.offer({ scored, standsAlone: isPortfolio && (portfolio.size === 0 || extendsIt) }, isPortfolio);
    await yieldToPage();
  }
}

/** The structure tier: finds the page's lists, chooses those that are the portfolio, reads and joins them. */
export async function readStructure(context: PageContext): Promise<Structure> {
  const { page, outline, request, threshold, yieldToPage } = context;
  const wanted = new Set([...(request.choice ?? []).map(({ key }) => key), ...(request.like ?? [])]);
  const pageLists = findCandidates(outline, wanted, context.investorName).map((found) => listOfCards(found, outline));
  await yieldToPage();
  const dataLists = embeddedLists(page).map((table) => listOfData(table, page));
  await yieldToPage();
  const bonus = (list: List): number => bonusOf(list, wanted, context);
  const onPage = await scoreLists(pageLists, threshold, bonus, yieldToPage);
  const inData = await scoreLists(dataLists, threshold, bonus, yieldToPage);
  const scoredLists = [...onPage, ...inData];
  const scoredOf = (list: List): ScoredList => scoredLists.find((scored) => scored.list === list) ?? scoreList(list);

  const plain = chooseLists(onPage, threshold, outline);
  const shown =
    plain.length === 0 && context.topic === 'portfolio'
      ? chooseDespiteHeadings(
          pageLists.filter(({ headed }) => headed && headed !== 'portfolio').map(scoredOf),
          threshold,
          outline,
        )
      : plain;
  const filters = lazyFilters(context, shown);

  function portfolioOf(choice: ListChoice): Portfolio {
    const chosen = new Portfolio((scored) => rowsOf(scored, context, filters));
    for (const { key, columns } of choice) {
      const list = [...pageLists, ...dataLists].find((each) => each.key === key);
      if (list) chosen.take(list, rowsOf(scoredOf(list), context, filters, columns));
    }
    return chosen;
  }

  const portfolio = portfolioOf(request.choice ?? []);
  const choiceMissed = request.choice !== undefined && portfolio.size === 0;
  if (portfolio.size === 0) await gather(portfolio, shown, inData, context);

  const used = [...portfolio.used].map(scoredOf);
  const others = (): ScoredList[] =>
    [...pageLists, ...dataLists]
      .filter((list) => !used.some((each) => each.list === list || liesIn(list, each.list)))
      .map(scoredOf)
      .filter(({ companies }) => companies > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, Math.max(2, MAX_SUMMARIES - used.length));
  const judge = (some: ScoredList[]): JudgedList[] => judgeLists(some, used, threshold);
  let summaries: ListSummary[] | undefined;
  const summaryOf = (scored: ScoredList): ListSummary => summarise(scored, portfolio.used.has(scored.list), filters);
  const holds = (list: List, node: PageNode): boolean => cardAround(cardsOf(list), node.id) !== undefined;
  const worth = ({ score, companies }: ScoredList): number => score + Math.log2(companies + 1);
  const findings = portfolio.findings();
  return {
    findings,
    unnamed: unnamedCards([...portfolio.used], findings, page),
    certainty: used[0] ? 1 / (1 + Math.exp(threshold + DOUBTFUL_MARGIN - used[0].score)) : 0,
    listKeys: used.map(({ list }) => list.key),
    get lists() {
      summaries ??= [...used, ...others()].map(summaryOf);
      return summaries;
    },
    cards: used.flatMap(({ list }) => cardsOf(list).map((card) => card.node)).sort((a, b) => a.id - b.id),
    choiceMissed,
    notes: [...portfolio.notes, ...rejectionNotes(judge(scoredLists))],
    judgeAll: () => judge([...pageLists, ...dataLists].map(scoredOf)),
    readWith: (choice) => portfolioOf(choice).findings(),
    listAt(node) {
      const [scored] = pageLists
        .filter((list) => holds(list, node))
        .map(scoredOf)
        .sort((a, b) => worth(b) - worth(a));
      return scored && summaryOf(scored);
    },
  };
}
