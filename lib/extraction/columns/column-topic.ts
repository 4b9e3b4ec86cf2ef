import { type Features, logOdds, probability } from '../../discovery/classify/model';
import { linkAround, textOf } from '../../page/tree';
import { evenSample, shareOf } from '../../text/grouping';
import { squash } from '../../text/normalise';
import { PLACEHOLDER, SECOND_CHOICES, type Topic } from '../../vocabulary/labels';
import { wordsOf } from '../../vocabulary/words';
import { isRole } from '../fields/deal';
import { type Fact, LIKELY } from '../fields/facts';
import { isOnlyIndustry, soundsLikeIndustry, splitIndustries } from '../fields/industries';
import { fieldByWords, isOfKind } from '../fields/kinds';
import { hasGivenName, isPeople, peopleIn } from '../fields/people';
import { readAs } from '../fields/read-text';
import { readParts, readTopic } from '../fields/read-topic';
import { nameFromSlug } from '../names/tidy';
import type { Caption } from './captions';
import type { Cell } from './card';
import model from './column.weights.json';
import type { Filters } from './filters';
import type { Column, Grid } from './grid';

/** One field that a column might hold, with the evidence and the fitted chance that it does. */
export interface Proposal {
  topic: Topic;
  /** What proposed it. */
  source: 'label' | 'markup' | 'values';
  /** The share of the values that show by their own words to be of the topic. */
  shown: number;
  features: Features;
  chance: number;
  /** What a cell gives if the column holds the topic. */
  read(cell: Cell): Fact[];
}

/** A column, and what is known of its list when it is judged. */
export interface ColumnContext {
  column: Column;
  grid: Grid;
  /** A sample of what the cells say. */
  texts: string[];
  caption: Caption | undefined;
  /** By topic, the earlier columns that were found to hold it. */
  earlier: Map<Topic, Column[]>;
  filters: () => Filters;
}

const SAMPLE = 16;
/** A text of this many words is a phrase rather than a tag. */
const PHRASE = 4;

/** Items from all over a column. */
export const sampleOfColumn = <T>(items: T[]): T[] => evenSample(items, SAMPLE);

export const isData = (column: Column): boolean => column.filled[0]?.node === undefined;

/** Data writes "Series A" as the key "seriesA" or "SERIES_A". */
const KEY = /(?<=^|; )(?:[a-z]{3,}(?:[A-Z][a-z]*)+|[a-z]+(?:_[a-z]+)+|[A-Z]+(?:_[A-Z]+)+)(?=$|; )/g;
/** The cell's text, with the keys of embedded data written as words. */
export const readableText = ({ text, node }: Cell): string =>
  node ? text : text.replace(KEY, (key) => nameFromSlug(wordsOf(key, true).replaceAll(' ', '-')) ?? key);

/** The place that a column shares with the other entries of its tag list. */
const placeOf = ({ key }: Column): string => key.replace(/\|?(?:#\d+)?$/, '');
const isPhrase = (text: string): boolean => text.split(' ').length >= PHRASE;
const gives = (topic: Topic) => (text: string) => readParts(text).some(({ field }) => field === topic);

/** Whether a text shows by its own words that it is of the topic. These topics need no label. */
const SHOWS: Partial<Record<Topic, (text: string) => boolean>> = {
  description: (text) => (isPhrase(text) || !text.includes(' ')) && isOfKind('description', text),
  industry: (text) => splitIndustries(text).some((tag) => soundsLikeIndustry(tag) && isOfKind('industry', tag)),
  location: gives('location'),
  stage: gives('stage'),
  // One name with no label may as well be the CEO or the investor's own partner.
  founders: (text) =>
    isPeople(text) && peopleIn(text).length > 1 && peopleIn(text).some(({ name }) => hasGivenName(name)),
  role: isRole,
};

/** The features that only one topic has. */
const OWN_FEATURES: Partial<Record<Topic, (context: ColumnContext) => Features>> = {
  description: ({ column, earlier }) => ({
    'in links': shareOf(sampleOfColumn(column.filled), ({ node }) => {
      return linkAround(node)?.textLength === node?.textLength && node !== undefined;
    }),
    'rows described already': shareOf(
      sampleOfColumn([...column.cells.keys()].filter((row) => column.cells[row])),
      (row) => earlier.get('description')?.some(({ cells }) => cells[row]) ?? false,
    ),
  }),
  industry: ({ column, texts, filters }) => {
    const tags = texts.flatMap(splitIndustries);
    return {
      'plain markup': Number(column.hint === 'industry' && !SECOND_CHOICES.test(wordsOf(column.identifier, true))),
      phrases: shareOf(tags, isPhrase),
      'small words': shareOf(tags, (tag) => /^\p{Lu}.* (?!and )\p{Ll}/u.test(tag)),
      'in filters': column.variety < 1 ? shareOf(tags, (tag) => filters().has(squash(tag))) : 0,
    };
  },
};

/** The share of the texts that read as the topic. A tag that is plainly another field's is no evidence either way. */
function readableShare(topic: Topic | undefined, texts: string[]): number {
  if (!topic) return 0;
  if (!SHOWS[topic]) return shareOf(texts, (text) => readTopic(topic, text).length > 0);
  const read = texts.map((text) => readTopic(topic, text));
  const isOwn = (facts: Fact[]): boolean => facts.some(({ field }) => field === topic);
  return shareOf(
    read.filter((facts) => facts.length === 0 || isOwn(facts)),
    isOwn,
  );
}

/** Judges whether a column holds the topic. It cannot, where most of its values are not of that kind. */
export function judge(topic: Topic, context: ColumnContext, read: Proposal['read']): Proposal | undefined {
  const { column, grid, caption, earlier, filters } = context;
  const texts = context.texts.filter((text) => !PLACEHOLDER.test(text));
  const source = caption?.topic === topic ? 'label' : column.hint === topic ? 'markup' : 'values';
  const shows = SHOWS[topic];
  // Industries share their tag lists with places, rounds and funds.
  const open = topic === 'industry' ? texts.filter((text) => !fieldByWords(text)) : texts;
  const isCode = (text: string): boolean => topic === 'location' && source !== 'values' && /^[A-Z]{2}$/.test(text);
  const shown = shows ? shareOf(open, (text) => shows(text) || isCode(text)) : 0;
  const isInList =
    topic !== 'description' && (earlier.get(topic) ?? []).some((other) => placeOf(other) === placeOf(column));
  // Firms coin industries of their own, which only their filters or their other tags bear out.
  const mayBeCoined = (): boolean =>
    topic === 'industry' &&
    (isInList || (column.variety < 1 && column.distinct > 1 && texts.some((text) => filters().has(squash(text)))));
  if (source === 'values' && shown === 0 && !mayBeCoined()) return undefined;
  // The rest of a line such as "Main customers: …" does not stand alone.
  const isRestOfLine = (): boolean =>
    column.filled.some(({ node, text }) => node && textOf(node).includes(`: ${text}`));
  if (source === 'values' && topic === 'description' && caption && isRestOfLine()) return undefined;
  // Under "Platform" or "Sister company", "Pike Health" is a name.
  const isUnderUnknown = source === 'values' && caption !== undefined && !caption.topic;
  if (isUnderUnknown && topic === 'industry' && !texts.flatMap(splitIndustries).some(isOnlyIndustry)) return undefined;
  const readable = readableShare(topic, texts);
  if (readable < LIKELY) return undefined;
  const isUnnamed = source === 'values';
  const own: Features = {
    start: 1,
    'values show it': shown,
    variety: column.variety,
    filled: column.filled.length / grid.size,
    'only values': Number(isUnnamed),
    'unknown label': Number(isUnderUnknown),
    ...OWN_FEATURES[topic]?.(context),
  };
  const features: Features = {
    label: Number(source === 'label'),
    markup: Number(column.hint === topic),
    'readable values': readable,
    'no test of values': Number(!shows),
    'label names another field': source === 'label' ? 0 : readableShare(caption?.topic, texts),
    'markup names another field': isUnnamed ? (column.hint === 'other' ? 1 : readableShare(column.hint, texts)) : 0,
    'unnamed data': Number(isUnnamed && isData(column)),
    'in a list of its like': Number(isInList),
  };
  for (const [name, value] of shows ? Object.entries(own) : []) features[`${topic}: ${name}`] = value;
  const chance = Number(probability(logOdds(model, features)).toFixed(2));
  return { topic, source, shown, read, features, chance };
}

/** In a list of mixed tags, a word that no table knows is more likely an industry than a town or a round. */
function readerOf(topic: Topic, { column, texts, caption }: ColumnContext): Proposal['read'] {
  const isOtherTag = (text: string): boolean => isOnlyIndustry(text) || (fieldByWords(text) ?? topic) !== topic;
  const isNamed = caption?.topic === topic || column.hint === topic;
  const isMixed = !isNamed && (topic === 'stage' || (topic === 'location' && texts.some(isOtherTag)));
  return (cell) =>
    isMixed ? readParts(readableText(cell), true) : readAs(topic, topic in SHOWS ? readableText(cell) : cell.text);
}

/** All that a column of text might hold, the likeliest first. */
export function proposalsFor(context: ColumnContext): Proposal[] {
  const topics = new Set([context.caption?.topic, context.column.hint, ...(Object.keys(SHOWS) as Topic[])]);
  return [...topics]
    .flatMap(
      (topic) =>
        (topic && topic !== 'name' && topic !== 'website' && judge(topic, context, readerOf(topic, context))) || [],
    )
    .sort((a, b) => b.chance - a.chance);
}
