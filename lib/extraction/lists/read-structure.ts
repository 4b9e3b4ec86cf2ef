import { type Features, probability } from '../../discovery/classify/model';
import type { Finding } from '../../model/finding';
import type { ColumnUse, ListSummary } from '../../model/lists';
import { attributeOf, type PageNode } from '../../page/tree';
import { parseAddress, resolveLink } from '../../text/addresses';
import { once } from '../../text/memoize';
import { cardAround } from '../columns/card';
import { type Filters, findFilters } from '../columns/filters';
import { embeddedLists } from '../embedded/lists';
import type { RowName } from '../names/name-rows';
import { type UnnamedCard, unnamedCards } from '../names/unnamed';
import type { PageContext } from '../page-context';
import { atOnce, type Steps } from '../steps';
import { findCandidates } from './candidates';
import { type Chosen, chooseDespiteHeadings, chooseLists, HOPELESS, scoreLists } from './choose';
import { Portfolio } from './gather';
import { CompanySet } from './join';
import { cardsOf, type List, listOfCards, listOfData } from './list';
import { type JudgedList, judgeLists, rejectionNotes } from './rejections';
import { liesIn } from './rivals';
import { findingsInPageOrder, type Row, readRows } from './rows';
import { type ScoredList, scoreList } from './score';
import { siteFeatures } from './site-features';
import { summarise } from './summary';

/** What the structure tier makes of a page. */
export interface Structure {
  /** The companies of the chosen lists, joined, in page order. Empty where no list looks like a portfolio. */
  findings: Finding[];
  /** From 0 to 1: how sure it is that the best list is a portfolio. */
  certainty: number;
  /** What the best list says of whose site this is. */
  siteFeatures: Features;
  /** It shows linked logos that may be a teaser of the portfolio, or partners. Only the portfolio's page can tell. */
  hasUnclaimedLogos: boolean;
  /** The keys of the chosen lists. */
  listKeys: string[];
  /** The candidate lists, best first. They are worked out when first asked for. */
  readonly lists: ListSummary[];
  /** The cards of the chosen lists, in page order. */
  cards: PageNode[];
  /** Those of them that stand for a company which could not be named. */
  unnamed: UnnamedCard[];
  /** The request's `choice` matched no list, so the lists were chosen as without it. */
  choiceMissed: boolean;
  /** What was dropped, and why. */
  notes: string[];
  /** Every candidate list, best first, with why it was passed over. It judges those that were spared. */
  judgeAll(): JudgedList[];
  /** Every named row of a list, strays included, read as the request's `choice` says, and under a model's `names`. */
  readAll(list: List, names?: Map<number, RowName>): Row[];
  /** The `findings`, for looking a row up among them. */
  companies: CompanySet;
  /** The candidate list that has this node in one of its cards. */
  listAt(node: PageNode): ListSummary | undefined;
}

/** For a page whose lists are not looked at. */
export const NO_STRUCTURE: Structure = {
  findings: [],
  certainty: 0,
  siteFeatures: {},
  hasUnclaimedLogos: false,
  listKeys: [],
  lists: [],
  cards: [],
  unnamed: [],
  choiceMissed: false,
  notes: ["No list was taken, since the site does not look like an investor's."],
  judgeAll: () => [],
  readAll: () => [],
  companies: new CompanySet(),
  listAt: () => undefined,
};

/** The log odds from which a list is sure. */
const SURE = 3;
const MAX_SUMMARIES = 6;

/** The page's own filter controls, indexed when a column first asks for them. */
function lazyFilters({ page }: PageContext, shown: Chosen[]): () => Filters {
  return once(() => {
    const cards = shown.flatMap(({ scored, odds }) => (odds >= 0 ? cardsOf(scored.list) : []));
    return findFilters(
      page,
      cards.sort((a, b) => a.first - b.first),
    );
  });
}

/** A list's companies, less its strays, each with how sure the list is. */
function* rowsOf(
  { scored, odds }: Chosen,
  { investor }: PageContext,
  filters: () => Filters,
  uses?: Record<string, ColumnUse>,
): Steps<Row[]> {
  const rows = (yield* readRows(scored.list, filters, investor, uses)).filter((row) => row.odds >= 0);
  // A second view adds a company on the strength of its own score.
  const listOdds = odds < 0 ? scored.score : odds;
  for (const { finding, odds } of rows) {
    finding.chances = { ...finding.chances, list: probability(listOdds), row: probability(odds) };
  }
  return rows;
}

/** The sites that the page links to. A company of the embedded data that is among them is shown on the page. */
const linkedHosts = ({ page }: PageContext): Set<string | undefined> =>
  new Set(page.anchors.map((anchor) => resolveLink(page, attributeOf(anchor, 'href'))?.hostname));

/** Gathers the lists that the page shows, then the embedded data that belongs to them or stands in for them. */
function* gather(portfolio: Portfolio, shown: Chosen[], inData: ScoredList[], context: PageContext): Steps {
  for (const chosen of shown) {
    const { score, against } = chosen.scored;
    yield* portfolio.offer(chosen, () => chosen.odds >= 0 || (score > 0 && !against));
  }
  const linked = once(() => linkedHosts(context));
  // What the page shows outside the chosen lists, such as its partners, is no holding for being in the same data.
  const isShownElsewhere = ({ finding: { values } }: Row): boolean =>
    values.website !== undefined && linked().has(parseAddress(values.website.value)?.hostname);
  for (const scored of inData.filter(({ score }) => score > HOPELESS)) {
    const { list, score, against } = scored;
    const isPortfolio = score > 0 && !against;
    // Data that shares no company with the visible list is another page's, or what a single-page app showed before.
    const extendsIt = score > SURE && list.marked === 'portfolio' && portfolio.shareKnown(list) > 0;
    const odds = isPortfolio && (portfolio.size === 0 || extendsIt) ? score : HOPELESS;
    yield* portfolio.offer({ scored, odds }, (row) => isPortfolio && (extendsIt || !isShownElsewhere(row)));
  }
}

/** A key ends in what the list's heading says against it, which it may not have said when the choice was saved. */
function onlyListOfRepeat(key: string, lists: List[]): List | undefined {
  const [list, another] = lists.filter((each) => each.key.split(' ')[0] === key);
  return another ? undefined : list;
}

/** The structure tier: finds the page's lists, chooses those that are the portfolio, reads and joins them. */
export function* readStructure(context: PageContext): Steps<Structure> {
  const { page, outline, request } = context;
  const wanted = new Set([...(request.choice ?? []).map(({ key }) => key), ...(request.like ?? [])]);
  const repeats = (yield* findCandidates(context, wanted)).map(({ key, cards, candidates }) => ({
    key,
    cards,
    lists: once(() => candidates().map((found) => listOfCards(found, outline))),
  }));
  const pageLists = once(() => repeats.flatMap(({ lists }) => lists()));
  yield;
  const dataLists = embeddedLists(page).map((table) => listOfData(table, page));
  yield;
  const onPage = yield* scoreLists(repeats, context);
  const inData = yield* scoreLists([{ key: 'data', cards: [], lists: () => dataLists }], context);
  const plain = chooseLists(onPage, outline);
  const shown =
    plain.length === 0 && context.topic === 'portfolio' ? chooseDespiteHeadings(pageLists(), context) : plain;
  const scores = new Map(
    [...onPage, ...inData, ...shown.map(({ scored }) => scored)].map((scored) => [scored.list, scored]),
  );
  const scoredOf = (list: List): ScoredList => scores.get(list) ?? scoreList(list, context);
  const filters = lazyFilters(context, shown);

  const portfolio = new Portfolio((each) => rowsOf(each, context, filters));
  for (const { key, columns } of request.choice ?? []) {
    const list = [...pageLists(), ...dataLists].find((each) => each.key === key) ?? onlyListOfRepeat(key, pageLists());
    if (!list) continue;
    const scored = scoredOf(list);
    yield* portfolio.take(list, yield* rowsOf({ scored, odds: scored.score }, context, filters, columns));
  }
  const choiceMissed = request.choice !== undefined && portfolio.size === 0;
  if (portfolio.size === 0) yield* gather(portfolio, shown, inData, context);

  const used = [...portfolio.used].map(scoredOf);
  const others = (): ScoredList[] =>
    [...pageLists(), ...dataLists]
      .filter((list) => !used.some((each) => each.list === list || liesIn(list, each.list)))
      .map(scoredOf)
      .filter(({ companies }) => companies > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, Math.max(2, MAX_SUMMARIES - used.length));
  const judge = (some: ScoredList[]): JudgedList[] => judgeLists(some, used, shown);
  const summaries = once(() => [...used, ...others()].map(summaryOf));
  const summaryOf = (scored: ScoredList): ListSummary => summarise(scored, portfolio.used.has(scored.list), filters);
  const holds = (list: List, node: PageNode): boolean => cardAround(cardsOf(list), node.id) !== undefined;
  const worth = ({ score, companies }: ScoredList): number => score + Math.log2(companies + 1);
  const findings = findingsInPageOrder(portfolio.companies.rows);
  // A person has said that this list is the portfolio, so review need not ask.
  if (request.choice && !choiceMissed)
    for (const each of findings) each.chances = { ...each.chances, page: 1, list: 1 };
  return {
    findings,
    unnamed: unnamedCards([...portfolio.used], findings, page),
    certainty: used[0] ? probability(used[0].score) : 0,
    siteFeatures: used[0] ? siteFeatures(used[0], findings.length) : {},
    hasUnclaimedLogos: onPage.some(
      ({ score, features }) => features.portfolioElsewhere && features.picture && features.ownSite && score > HOPELESS,
    ),
    listKeys: used.map(({ list }) => list.key),
    get lists() {
      return summaries();
    },
    cards: used.flatMap(({ list }) => cardsOf(list).map((card) => card.node)).sort((a, b) => a.id - b.id),
    choiceMissed,
    notes: [...portfolio.notes, ...rejectionNotes(judge([...scores.values()]))],
    judgeAll: () => judge([...pageLists(), ...dataLists].map(scoredOf)),
    readAll: (list, names) =>
      atOnce(
        readRows(list, filters, context.investor, request.choice?.find(({ key }) => key === list.key)?.columns, names),
      ),
    companies: portfolio.companies,
    listAt(node) {
      const [scored] = pageLists()
        .filter((list) => holds(list, node))
        .map(scoredOf)
        .sort((a, b) => worth(b) - worth(a));
      return scored && summaryOf(scored);
    },
  };
}
