import { type Features, logOdds, type Model } from '../../discovery/classify/model';
import { IMAGE, LINK } from '../../page/outline';
import type { Subject } from '../../vocabulary/headings';
import type { PageContext } from '../page-context';
import { contextFeatures, rowFeatures, sizeFeatures } from './features';
import type { List } from './list';
import weights from './list.weights.json';
import { type SampleRow, sampleRowReader } from './sample-rows';

/** How much a list looks like a portfolio. `score` is in log odds, so 0 is an even chance. */
export interface ScoredList {
  list: List;
  score: number;
  features: Features;
  /** The sample that it was judged on. */
  rows: SampleRow[];
  /** About how many different companies it names. */
  companies: number;
  /** About how many of its rows link to a company. */
  linked: number;
  /** How many kinds of thing a typical row holds. It decides between a card and its parts. */
  richness: number;
  /** What the rows are, where there is evidence that they are not companies. */
  against: Subject | undefined;
}

export const LIST_MODEL: Model = weights;

/** Judges a list by a sample of its rows and by what stands around it. */
export function scoreList(list: List, context: PageContext): ScoredList {
  const sample = list.sample();
  const sampleRow = sampleRowReader(sample);
  const rows = sample.links.map((_, row) => sampleRow(row));
  const countDifferent = (keyOf: (row: SampleRow) => string | undefined): number =>
    (new Set(rows.flatMap((row) => keyOf(row) ?? [])).size / rows.length) * list.size;
  const companies = countDifferent((row) => row.name?.toLowerCase());
  const features = { ...sizeFeatures(companies), ...rowFeatures(rows, context), ...contextFeatures(list, context) };
  // A firm may call its holdings "Case studies" or "Partners". The deals that they state then count for more.
  if (context.topic === 'other' && list.headed !== 'related' && features.holdingFacts === 1)
    Object.assign(features, { headedOther: 0, otherSection: 0 });
  const { people = 0, givenNames = 0, articles = 0 } = features;
  const said = [list.headed, list.marked].find((subject) => subject && subject !== 'portfolio');
  const kinds = rows.map(
    (row) => new Set(row.cells.filter((cell) => cell.kind !== 'classes').map((cell) => cell.place)).size,
  );
  return {
    list,
    score: logOdds(LIST_MODEL, features),
    features,
    rows,
    companies,
    linked: Math.min(
      companies,
      countDifferent((row) => [...row.ownSites, ...row.companyPages][0]),
    ),
    richness: kinds.sort((a, b) => a - b)[kinds.length >> 1] ?? 0,
    against: people + givenNames > 0.5 ? 'people' : articles > 0.5 ? 'articles' : said,
  };
}

/** About the most that a list can score, from what its cards hold. It spares reading menus and paragraphs. */
export function maxScoreOf(list: List, context: PageContext): number {
  const held = list.candidate?.holds ?? LINK | IMAGE;
  const [hasLink, hasImage] = [Number((held & LINK) > 0), Number((held & IMAGE) > 0)];
  return logOdds(LIST_MODEL, {
    ...sizeFeatures(list.size),
    ...contextFeatures(list, context),
    ownSite: hasLink,
    picture: hasImage,
    logo: hasImage,
    nameBacked: 1,
    dealFacts: 1,
    ...(context.topic === 'other' && { headedOther: 0, otherSection: 0 }),
  });
}
