import { findFilters } from '../../lib/extraction/columns/filters';
import { embeddedLists } from '../../lib/extraction/embedded/lists';
import { findCandidates } from '../../lib/extraction/lists/candidates';
import { chooseLists, FURTHER_LIST_MODEL, HOPELESS } from '../../lib/extraction/lists/choose';
import { cardsOf, type List, listOfCards, listOfData } from '../../lib/extraction/lists/list';
import { isCoveredBy, liesIn, RIVAL_MODEL, rivalFeatures } from '../../lib/extraction/lists/rivals';
import { readRows } from '../../lib/extraction/lists/rows';
import { LIST_MODEL, type ScoredList, scoreList } from '../../lib/extraction/lists/score';
import { ROW_MODEL } from '../../lib/extraction/lists/strays';
import { type PageContext, pageContextOf } from '../../lib/extraction/page-context';
import { atOnce } from '../../lib/extraction/steps';
import type { Page } from '../../lib/page/tree';
import { pageKey } from '../../lib/text/addresses';
import { shareOf } from '../../lib/text/grouping';
import { keySimilarity, nameKey } from '../../lib/text/names';
import { type LabelledCompany, type Labels, labelledValue } from '../evaluate/labels';
import type { Judgement } from './judgement';
import priors from './priors.json';

/** A list is the portfolio's where this share of its rows are labelled companies. */
const MOSTLY = 0.55;
/** Two readings find the same companies where their counts are this close. */
const SAME_COUNT = 0.1;

/** Finds the labelled companies that a row stands for. A badly read name is no fault of the list or the row. */
function companyFinder({ companies }: Labels) {
  const known = companies.map((company) => ({
    company,
    keys: [company.name, ...(company.aliases ?? [])].map(nameKey),
    links: [labelledValue(company, 'website'), labelledValue(company, 'detailUrl')].flatMap((link) =>
      link ? pageKey(link) : [],
    ),
  }));
  return (name: string | undefined, links: { url: URL }[]): LabelledCompany[] => {
    const [key, pages] = [nameKey(name ?? ''), links.map(({ url }) => pageKey(url))];
    const linked = known.filter((each) => each.links.some((link) => pages.includes(link)));
    const named = known.filter(({ keys }) => keys.includes(key));
    const alike = (): typeof known =>
      known.filter(({ keys }) => key !== '' && keys.some((other) => keySimilarity(key, other) > 0.5)).slice(0, 1);
    const found =
      linked.length > 0 && linked.length <= pages.length ? linked : named.length > 0 ? named.slice(0, 1) : alike();
    return found.map(({ company }) => company);
  };
}

/** Every candidate list of the page and of its embedded data. */
export const candidateLists = (context: PageContext): List[] => [
  ...atOnce(findCandidates(context, new Set()))
    .flatMap(({ candidates }) => candidates())
    .map((found) => listOfCards(found, context.outline)),
  ...embeddedLists(context.page).map((table) => listOfData(table, context.page)),
];

/** Every candidate list of a page, judged. Undefined on another business's page, whose lists may be just like a portfolio. */
function judgedLists(page: Page, labels: Labels) {
  const context: PageContext = pageContextOf(page, {});
  const isOtherBusiness = labels.kind === 'none' && (labels.investor === false || !context.isInvestors);
  if (isOtherBusiness || labels.kind === 'detail') return undefined;

  const find = companyFinder(labels);
  const optional = (labels.alsoMentioned ?? []).map(nameKey);
  const scored = candidateLists(context)
    .map((list) => scoreList(list, context))
    .filter(
      ({ companies, rows }) =>
        companies > 0 && shareOf(rows, ({ name = '' }) => optional.includes(nameKey(name))) < MOSTLY,
    )
    .sort((a, b) => b.score - a.score);
  const right = new Set(
    scored.filter(
      ({ rows }) => shareOf(rows, ({ name, links }) => name !== undefined && find(name, links).length === 1) >= MOSTLY,
    ),
  );
  return { context, scored, right, find, optional };
}

type JudgedLists = NonNullable<ReturnType<typeof judgedLists>>;

const noteOn = ({ list, rows }: ScoredList): string =>
  `${list.key} (${list.size}: ${rows
    .slice(0, 3)
    .map(({ name }) => name)
    .join(', ')})`;

/**
 * The right lists that only repeat companies of a fuller one: a menu, the news, a slider of quotes. Taking one does no
 * harm, so it is no example either way. As right ones they would teach that menus and news are portfolios.
 */
function echoesAmong({ right, find }: JudgedLists): Set<ScoredList> {
  const companiesOf = ({ list }: ScoredList): Set<LabelledCompany> => {
    const { names, links } = list.whole();
    return new Set(names.rows.flatMap((name, row) => find(name?.name, links[row] ?? []).slice(0, 1)));
  };
  const lists = [...right].map((scored) => ({ scored, companies: companiesOf(scored) }));
  const known = new Set<LabelledCompany>();
  const echoes = new Set<ScoredList>();
  for (const { scored, companies } of lists.sort((a, b) => b.companies.size - a.companies.size)) {
    const isKnown = shareOf([...companies], (company) => known.has(company)) >= MOSTLY;
    if (isKnown && (scored.against || companies.size < known.size * MOSTLY)) echoes.add(scored);
    for (const company of companies) known.add(company);
  }
  return echoes;
}

const LIST_MUTATIONS: Judgement['mutations'] = ['no classes', 'no links', 'grafted', 'decoy'];

export const list: Judgement = {
  file: 'lib/extraction/lists/list.weights.json',
  model: LIST_MODEL,
  prior: priors.list,
  mutations: [...LIST_MUTATIONS, 'no headings'],
  async examples(page, labels) {
    const judged = judgedLists(page, labels);
    if (!judged) return [];
    const { scored, right } = judged;
    const echoes = echoesAmong(judged);
    // The parts of a right list's cards are for the rival judgement to turn down.
    const isPart = ({ list }: ScoredList): boolean =>
      scored.some((outer) => outer.list !== list && right.has(outer) && liesIn(list, outer.list));
    return scored
      .filter(
        (each) =>
          !echoes.has(each) &&
          !isPart(each) &&
          (right.has(each) ||
            !scored.some(
              (inner) => right.has(inner) && isCoveredBy(each.list, inner.list) && !each.features.severalInCard,
            )),
      )
      .map((each) => ({ features: each.features, right: right.has(each), note: noteOn(each) }));
  },
};

export const rival: Judgement = {
  file: 'lib/extraction/lists/rival.weights.json',
  model: RIVAL_MODEL,
  prior: priors.rival,
  mutations: ['no classes', 'no links'],
  async examples(page, labels) {
    const judged = judgedLists(page, labels);
    if (!judged) return [];
    const viable = judged.scored.filter(({ score, list }) => score > HOPELESS && list.candidate);
    const gains = new Map(
      viable.map((each) => {
        const { names, links } = each.list.whole();
        const found = names.rows.flatMap((name, row) => (name ? [judged.find(name.name, links[row] ?? [])[0]] : []));
        const wrong = found.filter((company) => !company).length;
        return [each, new Set(found.filter(Boolean)).size - wrong / 2];
      }),
    );
    const rivals = viable.flatMap((a, index) =>
      viable
        .slice(index + 1)
        .flatMap((b) => (isCoveredBy(a.list, b.list) && isCoveredBy(b.list, a.list) ? [[a, b] as const] : [])),
    );
    return rivals.flatMap(([a, b]) => {
      const [first = 0, second = 0] = [gains.get(a), gains.get(b)];
      const lead =
        Math.abs(first - second) > SAME_COUNT * Math.max(first, second) ? first - second : a.richness - b.richness;
      if (lead === 0 || !judged.right.has(lead > 0 ? a : b)) return [];
      const note = `${noteOn(a)} against ${noteOn(b)}`;
      return [
        { features: rivalFeatures(a, b), right: lead > 0, note },
        { features: rivalFeatures(b, a), right: lead < 0, note: 'the reverse' },
      ];
    });
  },
};

const chosenLists = ({ scored, context }: JudgedLists) =>
  chooseLists(
    scored.filter((each) => each.list.candidate),
    context.outline,
  );

export const furtherList: Judgement = {
  file: 'lib/extraction/lists/further-list.weights.json',
  model: FURTHER_LIST_MODEL,
  prior: priors['further-list'],
  mutations: LIST_MUTATIONS,
  async examples(page, labels) {
    const judged = judgedLists(page, labels);
    const [best, ...others] = judged ? chosenLists(judged) : [];
    if (!judged || !best || !judged.right.has(best.scored)) return [];
    const echoes = echoesAmong(judged);
    return others
      .filter(({ scored }) => !echoes.has(scored))
      .map(({ scored, comparison = {} }) => ({
        features: comparison,
        right: judged.right.has(scored),
        note: noteOn(scored),
      }));
  },
};

/** A page counts less the more examples it has, and strays are few among many rows. */
const STRAY_WEIGHT = 2;

export const row: Judgement = {
  file: 'lib/extraction/lists/row.weights.json',
  model: ROW_MODEL,
  prior: priors.row,
  mutations: ['no classes', 'no links'],
  async examples(page, labels) {
    const judged = judgedLists(page, labels);
    if (!judged) return [];
    const lists = chosenLists(judged).filter(({ scored, odds }) => odds >= 0 && judged.right.has(scored));
    return lists.flatMap(({ scored: { list } }) =>
      atOnce(readRows(list, () => findFilters(page, cardsOf(list)), judged.context.investor))
        .filter(({ name }) => !judged.optional.includes(name.key))
        .map(({ name, features, card }) => {
          const links = (card && list.whole().links[cardsOf(list).indexOf(card)]) ?? [];
          const right = judged.find(name.name, links).length > 0;
          return { features, right, weight: right ? 1 : STRAY_WEIGHT, note: name.name };
        }),
    );
  },
};
