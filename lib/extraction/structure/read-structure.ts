import { siteLabel } from '../../model/hosts';

import type { ListChoice } from '../../model/lists';
import type { ReadRequest } from '../../model/reading';
import { nameKey } from '../../model/text';
import { embeddedLists } from '../embedded/lists';
import { cardAround } from '../grid/card';
import { type Filters, findFilters } from '../grid/filters';
import type { Outline } from '../grid/outline';
import { findCandidates } from './candidates';
import { chooseLists, judgeAll } from './choose';
import { Portfolio } from './gather';
import { type List, listOfCards, listOfData } from './list';
import { type Row, readRows } from './rows';
import { judge, type Verdict } from './score';
import type { Structure } from './structure';
import { summarise } from './summary';

/** What the rest of the page says about its lists. */
export interface Setting {
  /** The score that a list needs on this page. */
  bar: number;
  investorName: string | undefined;
  breathe: () => Promise<void>;
}

const LIKE_BONUS = 4;
const SURE_MARGIN = 3;
const DOUBTFUL_MARGIN = 1;
const MAX_SUMMARIES = 6;

/** The structure tier: finds the page's lists, chooses those that are the portfolio, reads and joins them. */
export async function readStructure(outline: Outline, request: ReadRequest, setting: Setting): Promise<Structure> {
  const { page } = outline;
  const { bar, breathe } = setting;
  const wanted = new Set([...(request.choice ?? []).map(({ key }) => key), ...(request.like ?? [])]);
  const pageLists = findCandidates(outline, wanted, setting.investorName).map((found) => listOfCards(found, outline));
  await breathe();
  const dataLists = embeddedLists(page).map((table) => listOfData(table, page));
  await breathe();
  const bonus = (list: List): number =>
    wanted.has(list.key) && (list.headed ?? 'portfolio') === 'portfolio' ? LIKE_BONUS : 0;
  const onPage = await judgeAll(pageLists, bonus, breathe);
  const inData = await judgeAll(dataLists, bonus, breathe);
  const lists = [...pageLists, ...dataLists];
  const verdictOf = (list: List): Verdict =>
    [...onPage, ...inData].find((verdict) => verdict.list === list) ?? judge(list);

  const shown = chooseLists(onPage, bar, outline);
  let index: Filters | undefined;
  const filters = (): Filters =>
    (index ??= findFilters(
      page,
      shown
        .filter(({ standsAlone }) => standsAlone)
        .flatMap(({ verdict }) => verdict.list.candidate?.cards ?? [])
        .sort((a, b) => a.first - b.first),
    ));
  const firmKeys = [nameKey(setting.investorName ?? ''), siteLabel(page.url.hostname)];
  const isFirm = ({ name, finding }: Row): boolean => firmKeys.includes(name.key) && !finding.values.website;

  function rowsOf(verdict: Verdict, columns = {}): Row[] {
    const margin = verdict.score - bar;
    const rows = readRows(verdict.list, filters, columns).filter((row) => !isFirm(row));
    if (margin >= SURE_MARGIN || margin < DOUBTFUL_MARGIN) {
      for (const { finding } of rows)
        finding.signals.push({ name: margin >= SURE_MARGIN ? 'list-sure' : 'list-doubtful' });
    }
    return rows;
  }

  function chosenPortfolio(choice: ListChoice): Portfolio {
    const portfolio = new Portfolio(rowsOf);
    for (const { key, columns } of choice) {
      const list = lists.find((each) => each.key === key);
      if (list) portfolio.take(list, rowsOf(verdictOf(list), columns));
    }
    return portfolio;
  }

  const portfolio = chosenPortfolio(request.choice ?? []);
  const choiceMissed = request.choice !== undefined && portfolio.size === 0;
  if (portfolio.size === 0) {
    for (const chosen of shown) {
      if (chosen.standsAlone) chosen.verdict.list.whole();
      await breathe();
      portfolio.offer(chosen, chosen.standsAlone || (chosen.verdict.score > bar && !chosen.verdict.against));
    }
    for (const verdict of inData.filter(({ score }) => score > bar - 2.5)) {
      const isPortfolio = verdict.score > bar + 1 && !verdict.against;
      // Data that shares no company with the visible list is another page's, or what a single-page app showed before.
      const belongs =
        portfolio.size === 0 ||
        (verdict.score > bar + SURE_MARGIN &&
          verdict.list.marked === 'portfolio' &&
          portfolio.shareKnown(verdict.list) > 0);
      portfolio.offer({ verdict, standsAlone: isPortfolio && belongs }, isPortfolio);
      await breathe();
    }
  }
  const { used, notes } = portfolio;

  const ranked = [...onPage, ...inData].sort(
    (a, b) => Number(used.has(b.list)) - Number(used.has(a.list)) || b.score - a.score,
  );
  for (const { list, against } of ranked)
    if (against && !used.has(list) && notes.length < 8) notes.push(`Passed over a list of ${list.size}: ${against}.`);
  const best = ranked[0];
  return {
    findings: portfolio.findings(),
    certainty: best && used.has(best.list) ? 1 / (1 + Math.exp(bar + 1 - best.score)) : 0,
    lists: ranked
      .filter((verdict) => verdict.companies > 0)
      .slice(0, Math.max(MAX_SUMMARIES, used.size))
      .map((verdict) => summarise(verdict, used.has(verdict.list), filters)),
    cards: [...used]
      .flatMap((list) => list.candidate?.cards.map((card) => card.node) ?? [])
      .sort((a, b) => a.id - b.id),
    choiceMissed,
    notes,
    readWith: (choice) => chosenPortfolio(choice).findings(),
    listAt(node) {
      const around = pageLists.filter((list) => cardAround(list.candidate?.cards ?? [], node.id)).map(verdictOf);
      const [verdict] = around.sort(
        (a, b) => b.score + Math.log2(b.companies + 1) - a.score - Math.log2(a.companies + 1),
      );
      return verdict && summarise(verdict, used.has(verdict.list), filters);
    },
    verdicts: ranked,
  } as Structure;
}
