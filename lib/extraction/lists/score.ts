import { type Features, logOdds, type Model } from '../../discovery/classify/model';
import { IMAGE, LINK } from '../../page/outline';
import { shareOf } from '../../text/grouping';
import type { Subject } from '../../vocabulary/headings';
import type { Cell } from '../columns/card';
import { isFund } from '../fields/deal';
import { factsInRound } from '../fields/prose';
import { isSentence } from '../names/tidy';
import type { List } from './list';
import weights from './list.weights.json';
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
  features: Features;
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

export const LIST_MODEL: Model = weights;

function contextFeatures({ headed, marked, candidate }: List): Features {
  const asPortfolio = candidate?.headedDirectly ? 'headedPortfolio' : 'underPortfolio';
  const byMarkup = marked === 'portfolio' ? 'markedPortfolio' : marked === 'navigation' ? marked : 'markedOther';
  return {
    ...(headed && { [headed === 'portfolio' ? asPortfolio : 'headedOther']: 1 }),
    ...(marked && { [byMarkup]: 1 }),
  };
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
  const features: Features = {
    doublings: Math.log2(Math.min(Math.max(companies, 1), 128)),
    ownSite: share((row) => ownSites(row).size > 0),
    companyPage: share((row) => ownSites(row).size === 0 && companyPages(row).size > 0),
    otherPage: share((row) => ownSites(row).size + companyPages(row).size === 0 && ownPages(row).length > 0),
    picture: share((row) => row.cells.some(isPicture)),
    logo: share((row) => row.cells.some((cell) => cell.kind !== 'text' && /logo/i.test(cell.text))),
    nameBacked: share((row) => row.isBacked),
    described: share((row) => row.printed && row.cells.some((cell) => cell.kind === 'text' && cell.text.length > 30)),
    dealFacts: share((row) => row.statesDeal),
    people,
    articles,
    funds: share((row) => isFund(row.name ?? '')),
    tags: Math.max(0, share(isTag) - 0.2),
    severalInCard: share(holdsSeveral),
    unnamed: share((row) => row.name === undefined),
    tooFew: Number(companies < 3),
    ...contextFeatures(list),
  };
  const said = [list.headed, list.marked].find((subject) => subject && subject !== 'portfolio');
  const kinds = rows.map(
    (row) => new Set(row.cells.filter((cell) => cell.kind !== 'classes').map((cell) => cell.place)).size,
  );
  return {
    list,
    score: companies === 0 ? -9 : logOdds(LIST_MODEL, features),
    features,
    companies,
    odd: share(
      (row) => row.name === undefined || isTag(row) || isSentence(row.name) || factsInRound(row.name).length > 0,
    ),
    linked: Math.min(
      companies,
      (new Set(rows.flatMap((row) => [...ownSites(row), ...companyPages(row)][0] ?? [])).size / rows.length) *
        list.size,
    ),
    lostToHeading: list.headed && list.headed !== 'portfolio' ? -(LIST_MODEL.weights.headedOther ?? 0) : 0,
    richness: kinds.sort((a, b) => a - b)[kinds.length >> 1] ?? 0,
    against: people > 0.5 ? 'people' : articles > 0.5 ? 'articles' : said,
  };
}

/** About the most that a list can score, from what its cards hold. It spares reading menus and paragraphs. */
export function maxScoreOf(list: List): number {
  const held = list.candidate?.holds ?? LINK | IMAGE;
  const [hasLink, hasImage] = [Number((held & LINK) > 0), Number((held & IMAGE) > 0)];
  return logOdds(LIST_MODEL, {
    doublings: Math.log2(list.size),
    [list.size < 3 ? 'tooFew' : 'dealFacts']: 1,
    ownSite: hasLink,
    picture: hasImage,
    logo: hasImage,
    nameBacked: hasLink | hasImage,
    ...contextFeatures(list),
  });
}
