import { IMAGE, LINK } from '../../page/outline';
import { shareOf } from '../../text/grouping';
import type { Subject } from '../../vocabulary/headings';
import type { Cell } from '../columns/card';
import { isFund } from '../fields/deal';
import { factsInRound } from '../fields/prose';
import { isSentence } from '../names/tidy';
import type { List } from './list';
import {
  companyPages,
  hasPersonsName,
  holdsSeveral,
  isArticle,
  isPerson,
  isTag,
  ownPages,
  ownSites,
  type SampleRow,
  sampleRowReader,
} from './sample-rows';

/** How much a list looks like a portfolio. `score` is in log odds, so 0 is an even chance. */
export interface ScoredList {
  list: List;
  score: number;
  /** About how many different companies it names. */
  companies: number;
  /** The share of its rows that have no name, or a tag or sentence for one. */
  odd: number;
  /** About how many of its rows link to a company. */
  linked: number;
  /** The part of the score that a heading against the list took away. */
  lostToHeading: number;
  /** How many kinds of thing a typical row holds. It decides between a card and its parts. */
  richness: number;
  /** What the rows are, where there is evidence that they are not companies. */
  against: Subject | undefined;
}

/** What each trait adds to the log odds when every row has it. */
const WEIGHTS = {
  start: -3.4,
  perDoubling: 0.5,
  tooFew: -1,
  ownSite: 2.3,
  companyPage: 2.2,
  otherPage: 0.6,
  picture: 0.7,
  logo: 0.5,
  isBacked: 1,
  described: 0.5,
  dealFacts: 1.3,
  person: -5,
  article: -4,
  fund: -4,
  tag: -4,
  severalCompanies: -3,
  unnamed: -2.5,
  headedPortfolio: 1.5,
  underPortfolio: 0.6,
  headedOther: -4.5,
  markedPortfolio: 0.9,
  markedOther: -2,
  navigation: -5,
} as const;

function contextScore({ headed, marked, candidate }: List): number {
  const asPortfolio = candidate?.headedDirectly ? WEIGHTS.headedPortfolio : WEIGHTS.underPortfolio;
  const byHeading = headed && (headed === 'portfolio' ? asPortfolio : WEIGHTS.headedOther);
  const byMarkup =
    marked &&
    (marked === 'portfolio'
      ? WEIGHTS.markedPortfolio
      : marked === 'navigation'
        ? WEIGHTS.navigation
        : WEIGHTS.markedOther);
  return (byHeading ?? 0) + (byMarkup ?? 0);
}

/** Judges a list by a sample of its rows and by what stands around it. */
export function scoreList(list: List): ScoredList {
  const sample = list.sample();
  const sampleRow = sampleRowReader(sample);
  const rows = sample.links.map((_, row) => sampleRow(row));
  const share = (test: (row: SampleRow) => boolean): number => shareOf(rows, test);
  const companies = (new Set(rows.flatMap((row) => row.name?.toLowerCase() ?? [])).size / rows.length) * list.size;
  const isPicture = (cell: Cell): boolean => cell.kind === 'file' || cell.node?.tag === 'img';
  const [people, articles] = [
    Math.max(share(isPerson), Math.min(1, 2.5 * share(hasPersonsName) - 0.3)),
    share(isArticle),
  ];
  const traits = [
    WEIGHTS.start + WEIGHTS.perDoubling * Math.log2(Math.min(Math.max(companies, 1), 128)),
    rows.reduce(
      (sum, row) =>
        sum +
        (ownSites(row).size > 0
          ? WEIGHTS.ownSite
          : companyPages(row).size > 0
            ? WEIGHTS.companyPage
            : ownPages(row).length > 0
              ? WEIGHTS.otherPage
              : 0),
      0,
    ) / rows.length,
    WEIGHTS.picture * share((row) => row.cells.some(isPicture)),
    WEIGHTS.logo * share((row) => row.cells.some((cell) => cell.kind !== 'text' && /logo/i.test(cell.text))),
    WEIGHTS.isBacked * share((row) => row.isBacked),
    WEIGHTS.described *
      share((row) => row.printed && row.cells.some((cell) => cell.kind === 'text' && cell.text.length > 30)),
    WEIGHTS.dealFacts * share((row) => row.statesDeal),
    WEIGHTS.person * people,
    WEIGHTS.article * articles,
    WEIGHTS.fund * share((row) => isFund(row.name ?? '')),
    WEIGHTS.tag * Math.max(0, share(isTag) - 0.2),
    WEIGHTS.severalCompanies * share(holdsSeveral),
    WEIGHTS.unnamed * share((row) => row.name === undefined),
    companies < 3 ? WEIGHTS.tooFew : 0,
    contextScore(list),
  ];
  const said = [list.headed, list.marked].find((subject) => subject && subject !== 'portfolio');
  const kinds = rows.map(
    (row) => new Set(row.cells.filter((cell) => cell.kind !== 'classes').map((cell) => cell.place)).size,
  );
  return {
    list,
    score: companies === 0 ? -9 : traits.reduce((sum, trait) => sum + trait, 0),
    companies,
    odd: share(
      (row) => row.name === undefined || isTag(row) || isSentence(row.name) || factsInRound(row.name).length > 0,
    ),
    linked: Math.min(
      companies,
      (new Set(rows.flatMap((row) => [...ownSites(row), ...companyPages(row)][0] ?? [])).size / rows.length) *
        list.size,
    ),
    lostToHeading: list.headed && list.headed !== 'portfolio' ? -WEIGHTS.headedOther : 0,
    richness: kinds.sort((a, b) => a - b)[kinds.length >> 1] ?? 0,
    against: people > 0.5 ? 'people' : articles > 0.5 ? 'articles' : said,
  };
}

/** About the most that a list can score, from what its cards hold. It spares reading menus and paragraphs. */
export function maxScoreOf(list: List): number {
  const held = list.candidate?.holds ?? LINK | IMAGE;
  const { start, perDoubling, tooFew, ownSite, picture, logo, isBacked, dealFacts } = WEIGHTS;
  const fromCards =
    (held & LINK ? ownSite : 0) + (held & IMAGE ? picture + logo : 0) + (held & (LINK | IMAGE) ? isBacked : 0);
  return (
    start + perDoubling * Math.log2(list.size) + (list.size < 3 ? tooFew : dealFacts) + fromCards + contextScore(list)
  );
}
