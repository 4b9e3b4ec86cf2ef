import { cleanText } from '../../text/normalise';
import type { Topic } from '../../vocabulary/labels';
import { paragraphsOf } from '../embedded/plain-text';
import { type Fact, titledPeople } from './facts';
import { factsInProse, factsInRound } from './prose';
import { readTag, readTopic } from './read-topic';

const CALL_TO_ACTION =
  /^(?:learn|read|view|visit|see|find out|show|go to|discover|explore|click|open|why we)\b.{0,40}$/i;

/** Whether a text is long enough to describe something, and no button's. */
export const isWordy = (text: string): boolean =>
  (text.includes(' ') ? text.length >= 12 : text.length >= 10 && /[\u2e80-\ud7ff]/.test(text)) &&
  !CALL_TO_ACTION.test(text);

/** What a text says by its own words, whatever its column. */
export function readAlone(text: string): Fact[] {
  const tags = text.length <= 80 ? text.split(/\s\/\s|(?<=[\p{Ll}\d])\.(?: (?=\p{Lu})|$)/u).flatMap(readTag) : [];
  const round = factsInRound(text);
  const people = text.length <= 60 && /CEO|ounder/.test(text) && !/ by /.test(text) ? titledPeople(text) : [];
  return [...round, ...tags, ...people, ...(text.length > 3 ? factsInProse(text) : [])];
}

/** Like `readTopic`, and a description also gives the facts that it states. One that is only a fact describes nothing. */
export function readAs(topic: Topic, text: string): Fact[] {
  if (topic !== 'description') return readTopic(topic, text);
  const prose = /[<&]/.test(text) ? cleanText(paragraphsOf(text).join(' ')) : text;
  const stated = readAlone(prose);
  const isOnlyFacts = stated.some(
    ({ quote = prose }) =>
      quote.length > prose.length * 0.7 ||
      (prose.length < 90 && /^acq/i.test(quote) && prose.startsWith(quote) && !/\p{Ll}\. /u.test(prose)),
  );
  return [...(isOnlyFacts || !isWordy(prose) ? [] : readTopic('description', prose)), ...stated];
}
