import { sectionOf } from '../../discovery/sections';
import type { ColumnUse, ListChoice, ListSummary } from '../../model/lists';
import { wordsOf } from '../../model/vocabulary';
import type { PageNode } from '../../page/tree';
import { embeddedLists } from '../embedded/lists';
import { cardAround } from '../grid/card';
import { type Filters, findFilters } from '../grid/filters';
import type { Inquiry } from '../inquiry';
import { findCandidates } from './candidates';
import { type Chosen, chooseDespiteHeadings, chooseLists, judgeAll, liesIn } from './choose';
import { Portfolio } from './gather';
import { cardsOf, type List, listOfCards, listOfData } from './list';
import { type Row, readRows } from './rows';
import { judge, type Verdict } from './score';
import type { Structure } from './structure';
import { summarise } from './summary';

const LIKE_BONUS = 4;
const OWN_SECTION_BONUS = 1.2;
/** By how much a list clears the bar to be called sure, or fails to clear it to be called doubtful. */
const SURE_MARGIN = 3;
const DOUBTFUL_MARGIN = 1;
const LONG_LIST = 15;
const MAX_SUMMARIES = 6;

/** What a list gains from outside its cards: it was chosen before, or it is the "Portfolio" part of a longer page. */
function bonusOf({ key, headed, candidate }: List, wanted: Set<string>, { topic }: Inquiry): number {
  if (wanted.has(key) && (headed ?? 'portfolio') === 'portfolio') return LIKE_BONUS;
  const isTitled = sectionOf(wordsOf(candidate?.sections[0]?.text ?? '')) === 'portfolio';
  return isTitled && (topic === 'home' || topic === 'other') ? OWN_SECTION_BONUS : 0;
}

/** The page's own filter controls, indexed when a column first asks for them. */
function lazyFilters({ page }: Inquiry, shown: Chosen[]): () => Filters {
  let filters: Filters | undefined;
  const cards = shown.flatMap(({ verdict, standsAlone }) => (standsAlone ? cardsOf(verdict.list) : []));
  return () =>
    (filters ??= findFilters(
      page,
      cards.sort((a, b) => a.first - b.first),
    ));
}

function rowsOf(
  { list, score, companies }: Verdict,
  { bar, firm, topic }: Inquiry,
  filters: () => Filters,
  uses?: Record<string, ColumnUse>,
): Row[] {
  const rows = readRows(list, filters, firm, uses).filter(
    ({ name, finding }) => !firm.includes(name.key) || finding.values.website,
  );
  // Bare names score little, but a long list of them on the portfolio page leaves no doubt what it is.
  const isDoubtful = score - bar < DOUBTFUL_MARGIN && !(topic === 'portfolio' && companies >= LONG_LIST);
  const signal = score - bar >= SURE_MARGIN ? 'list-sure' : isDoubtful ? 'list-doubtful' : undefined;
  if (signal) for (const { finding } of rows) finding.signals.push({ name: signal });
  return rows;
}

/** Gathers the lists that the page shows, then the embedded data that belongs to them or stands in for them. */
async function gather(
  portfolio: Portfolio,
  shown: Chosen[],
  inData: Verdict[],
  { bar, breathe }: Inquiry,
): Promise<void> {
  for (const chosen of shown) {
    if (chosen.standsAlone) await chosen.verdict.list.prepare(breathe);
    portfolio.offer(chosen, chosen.standsAlone || (chosen.verdict.score > bar && !chosen.verdict.against));
    await breathe();
  }
  for (const verdict of inData.filter(({ score }) => score > bar - 2.5)) {
    const { list, score, against } = verdict;
    const isPortfolio = score > bar + DOUBTFUL_MARGIN && !against;
    // Data that shares no company with the visible list is another page's, or what a single-page app showed before.
    const extendsIt = score > bar + SURE_MARGIN && list.marked === 'portfolio' && portfolio.shareKnown(list) > 0;
    portfolio.offer({ verdict, standsAlone: isPortfolio && (portfolio.size === 0 || extendsIt) }, isPortfolio);
    await breathe();
  }
}

/** The structure tier: finds the page's lists, chooses those that are the portfolio, reads and joins them. */
export async function readStructure(inquiry: Inquiry): Promise<Structure> {
  const { page, outline, request, bar, breathe } = inquiry;
  const wanted = new Set([...(request.choice ?? []).map(({ key }) => key), ...(request.like ?? [])]);
  const pageLists = findCandidates(outline, wanted, inquiry.investorName).map((found) => listOfCards(found, outline));
  await breathe();
  const dataLists = embeddedLists(page).map((table) => listOfData(table, page));
  await breathe();
  const bonus = (list: List): number => bonusOf(list, wanted, inquiry);
  const onPage = await judgeAll(pageLists, bar, bonus, breathe);
  const inData = await judgeAll(dataLists, bar, bonus, breathe);
  const verdicts = [...onPage, ...inData];
  const verdictOf = (list: List): Verdict => verdicts.find((verdict) => verdict.list === list) ?? judge(list);

  const plain = chooseLists(onPage, bar, outline);
  const shown =
    plain.length === 0 && inquiry.topic === 'portfolio'
      ? chooseDespiteHeadings(
          pageLists.filter(({ headed }) => headed && headed !== 'portfolio').map(verdictOf),
          bar,
          outline,
        )
      : plain;
  const filters = lazyFilters(inquiry, shown);

  function portfolioOf(choice: ListChoice): Portfolio {
    const chosen = new Portfolio((verdict) => rowsOf(verdict, inquiry, filters));
    for (const { key, columns } of choice) {
      const list = [...pageLists, ...dataLists].find((each) => each.key === key);
      if (list) chosen.take(list, rowsOf(verdictOf(list), inquiry, filters, columns));
    }
    return chosen;
  }

  const portfolio = portfolioOf(request.choice ?? []);
  const choiceMissed = request.choice !== undefined && portfolio.size === 0;
  if (portfolio.size === 0) await gather(portfolio, shown, inData, inquiry);

  const used = [...portfolio.used].map(verdictOf);
  const others = (): Verdict[] =>
    [...pageLists, ...dataLists]
      .filter((list) => !used.some((each) => each.list === list || liesIn(list, each.list)))
      .map(verdictOf)
      .filter(({ companies }) => companies > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, Math.max(2, MAX_SUMMARIES - used.length));
  let summaries: ListSummary[] | undefined;
  const summaryOf = (verdict: Verdict): ListSummary => summarise(verdict, portfolio.used.has(verdict.list), filters);
  const holds = (list: List, node: PageNode): boolean => cardAround(cardsOf(list), node.id) !== undefined;
  const worth = ({ score, companies }: Verdict): number => score + Math.log2(companies + 1);
  return {
    findings: portfolio.findings(),
    certainty: used[0] ? 1 / (1 + Math.exp(bar + DOUBTFUL_MARGIN - used[0].score)) : 0,
    listKeys: used.map(({ list }) => list.key),
    get lists() {
      summaries ??= [...used, ...others()].map(summaryOf);
      return summaries;
    },
    cards: used.flatMap(({ list }) => cardsOf(list).map((card) => card.node)).sort((a, b) => a.id - b.id),
    choiceMissed,
    notes: [
      ...portfolio.notes,
      ...pageLists
        .filter((list) => !portfolio.used.has(list))
        .flatMap(({ size, headed }) =>
          headed && headed !== 'portfolio' ? `Passed over a list of ${size}: its heading speaks of ${headed}.` : [],
        )
        .slice(0, MAX_SUMMARIES),
    ],
    readWith: (choice) => portfolioOf(choice).findings(),
    listAt(node) {
      const [verdict] = pageLists
        .filter((list) => holds(list, node))
        .map(verdictOf)
        .sort((a, b) => worth(b) - worth(a));
      return verdict && summaryOf(verdict);
    },
  };
}
