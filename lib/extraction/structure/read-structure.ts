import type { Finding } from '../../model/finding';
import type { ListChoice } from '../../model/lists';
import type { ReadRequest } from '../../model/reading';
import { nameKey } from '../../model/text';
import { embeddedLists } from '../embedded/lists';
import { cardAround } from '../grid/card';
import { type Filters, findFilters } from '../grid/filters';
import type { Outline } from '../grid/outline';
import { findCandidates } from './candidates';
import { type Chosen, chooseLists, judgeAll } from './choose';
import { Gathering } from './join';
import { type List, listOfCards, listOfData } from './list';
import { isSpelled, type Row, readRows } from './rows';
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
  const firmKey = nameKey(setting.investorName ?? '');
  const notes: string[] = [];

  function rowsOf(verdict: Verdict, columns = {}): Row[] {
    const margin = verdict.score - bar;
    const rows = readRows(verdict.list, filters, columns).filter((row) => row.name.key !== firmKey);
    if (margin >= SURE_MARGIN || margin < DOUBTFUL_MARGIN) {
      for (const { finding } of rows)
        finding.signals.push({ name: margin >= SURE_MARGIN ? 'list-sure' : 'list-doubtful' });
    }
    return rows;
  }

  const used = new Set<List>();
  function gather(gathering: Gathering, { verdict, standsAlone }: Chosen): void {
    const sampled = verdict.list
      .sample()
      .names.rows.flatMap((name) =>
        name ? { name, card: undefined, finding: { method: 'page-structure' as const, values: {}, signals: [] } } : [],
      );
    if (!standsAlone && sampled.filter((row) => gathering.find(row)).length < sampled.length * 0.25) return;
    const rows = rowsOf(verdict);
    const known = rows.filter((row) => gathering.find(row)).length;
    const isSameSet = known >= Math.min(rows.length, gathering.rows.length) * 0.4 && known > 0;
    // In a second view of the same companies, a row that matches none is more often a bad guess at a name than news.
    const admits = (row: Row): boolean =>
      isSameSet
        ? !verdict.against &&
          isSpelled(row.name) &&
          (standsAlone || verdict.score > bar) &&
          Boolean(
            row.finding.values.website ??
              row.finding.values.detailUrl ??
              (row.name.from === 'text' && known >= rows.length * 0.4),
          )
        : standsAlone;
    if (!standsAlone && !isSameSet) return;
    const before = gathering.rows.length;
    for (const row of rows) gathering.add(row, admits(row));
    if (gathering.rows.length > before || known >= rows.length * 0.5) used.add(verdict.list);
    if (rows.length < verdict.list.size)
      notes.push(
        `Dropped ${verdict.list.size - rows.length} of ${verdict.list.size} cards in one list: they name no company.`,
      );
  }

  const inPageOrder = ({ rows }: Gathering): Finding[] =>
    rows
      .toSorted((a, b) => (a.card?.first ?? page.nodes.length) - (b.card?.first ?? page.nodes.length))
      .map((row) => row.finding);

  function readWith(choice: ListChoice): Finding[] {
    const gathering = new Gathering();
    for (const { key, columns } of choice) {
      const list = lists.find((each) => each.key === key);
      if (list) for (const row of rowsOf(verdictOf(list), columns)) gathering.add(row, true);
    }
    return inPageOrder(gathering);
  }

  let findings = readWith(request.choice ?? []);
  const choiceMissed = request.choice !== undefined && findings.length === 0;
  if (findings.length > 0) {
    for (const list of lists) if (request.choice?.some(({ key }) => key === list.key)) used.add(list);
  } else {
    const gathering = new Gathering();
    for (const chosen of shown) {
      chosen.verdict.list.whole();
      await breathe();
      gather(gathering, chosen);
    }
    for (const verdict of inData) {
      const standsAlone = gathering.rows.length === 0 && verdict.score > bar + 1 && !verdict.against;
      if (verdict.score > bar - 2.5) gather(gathering, { verdict, standsAlone });
      await breathe();
    }
    findings = inPageOrder(gathering);
  }

  const ranked = [...onPage, ...inData].sort(
    (a, b) => Number(used.has(b.list)) - Number(used.has(a.list)) || b.score - a.score,
  );
  for (const { list, against } of ranked)
    if (against && !used.has(list) && notes.length < 8) notes.push(`Passed over a list of ${list.size}: ${against}.`);
  const best = ranked[0];
  return {
    findings,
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
    readWith,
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
