import { shareOf } from '../../model/groups';
import { factsInRound } from '../fields/prose';
import { isFund } from '../fields/stage';
import type { Cell } from '../grid/cell';
import { IMAGE, LINK } from '../grid/outline';
import { isSentence } from '../naming/tidy';
import type { List } from './list';
import type { Subject } from './subjects';
import {
  companyPages,
  hasPersonsName,
  holdsSeveral,
  isArticle,
  isPerson,
  isTag,
  ownPages,
  ownSites,
  type Sketch,
  sketcher,
} from './traits';

/** How much a list looks like a portfolio. `score` is in log odds, so 0 is an even chance. */
export interface Verdict {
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
  witnessed: 1,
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
export function judge(list: List): Verdict {
  const sample = list.sample();
  const sketch = sketcher(sample);
  const rows = sample.links.map((_, row) => sketch(row));
  const share = (test: (row: Sketch) => boolean): number => shareOf(rows, test);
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
    WEIGHTS.witnessed * share((row) => row.witnessed),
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
export function mostFor(list: List): number {
  const held = list.candidate?.holds ?? LINK | IMAGE;
  const { start, perDoubling, tooFew, ownSite, picture, logo, witnessed, dealFacts } = WEIGHTS;
  const fromCards =
    (held & LINK ? ownSite : 0) + (held & IMAGE ? picture + logo : 0) + (held & (LINK | IMAGE) ? witnessed : 0);
  return (
    start + perDoubling * Math.log2(list.size) + (list.size < 3 ? tooFew : dealFacts) + fromCards + contextScore(list)
  );
}
