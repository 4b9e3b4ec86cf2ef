import type { Topic } from '../../vocabulary/labels';
import { soundsLikeIndustry } from '../fields/industries';
import { looksLikePerson } from '../fields/people';
import { isPlace } from '../fields/places';
import { factsInRound } from '../fields/prose';
import { isWordy } from '../fields/read-text';
import { readTopic } from '../fields/read-topic';
import type { Column } from './grid';

const SAMPLE = 16;
const DATE_ALONE = /^(?:\p{L}{3,9}\.? |\d\d?\/)?(?:19|20)\d\d$/u;
/** Values of these topics can be as long as a short description. */
const WORDY_TOPICS = new Set<Topic>(['description', 'industry', 'founders', 'ceo', 'location']);

/** The share of a column's cells that pass a test, by a sample. */
export function shareOfCells({ filled }: Column, test: (text: string) => boolean): number {
  const step = Math.ceil(filled.length / SAMPLE);
  let passed = 0;
  for (let index = 0; index < filled.length; index += step) if (test(filled[index]?.text ?? '')) passed++;
  return passed / Math.ceil(filled.length / step);
}

export const isData = (column: Column): boolean => column.filled[0]?.node === undefined;

function holdsIndustries(column: Column): boolean {
  const isTag = (tag: string): boolean => tag.split(' ').length <= 4 && !/\.$| \p{Ll}{4,} \p{Ll}/u.test(tag);
  if (column.distinct === 1 || shareOfCells(column, (text) => text.split(/\s*[,|/]\s*/).every(isTag)) < 0.8)
    return false;
  const trades = shareOfCells(column, soundsLikeIndustry);
  if (column.variety <= 0.7) return trades >= 0.3;
  // Where no two are the same, they may as well be taglines.
  const isBrief = (text: string): boolean =>
    text.split(' ').length <= (trades >= 0.8 && !/ \p{Ll}{4}/u.test(text) ? 4 : 2);
  return trades >= 0.5 && shareOfCells(column, isBrief) >= 0.7;
}

function holdsDescriptions(column: Column): boolean {
  const shortest = column.variety > 0.7 ? 0 : column.distinct > 3 ? 40 : Infinity;
  const describes = (text: string): boolean =>
    text.length > shortest && isWordy(text) && !(looksLikePerson(text) && !soundsLikeIndustry(text));
  return shareOfCells(column, describes) >= 0.6;
}

/** The topic that a column's values give away. */
export function topicByValues(column: Column): Topic | undefined {
  if (shareOfCells(column, isPlace) >= 0.5) return 'location';
  if (shareOfCells(column, (text) => DATE_ALONE.test(text) || factsInRound(text).length > 0) >= 0.7)
    return 'investmentYear';
  if (holdsIndustries(column)) return 'industry';
  return holdsDescriptions(column) ? 'description' : undefined;
}

/** The topic of a column's class name or key, where its values bear that out. Class names often only set a style. */
export function topicByHint(column: Column, byValues: Topic | undefined): Topic | undefined {
  const { hint } = column;
  if (!hint || hint === 'name' || hint === 'website') return undefined;
  if (!isData(column) && (byValues === 'description' ? !WORDY_TOPICS.has(hint) : hint === 'description'))
    return undefined;
  return hint === 'other' || shareOfCells(column, (text) => readTopic(hint, text).length > 0) >= 0.5 ? hint : undefined;
}
