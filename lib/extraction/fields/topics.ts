import { memoize } from '../../text/memoize';
import {
  DATE_WORDS,
  DATED_EVENTS,
  ENTRY_WORDS,
  LABEL_FILLER,
  LABELS,
  NOT_THE_VALUE,
  OTHER_MATTERS,
  type Topic,
  VAGUE_IN_CODE,
} from '../../vocabulary/labels';
import { phrases, wordsOf } from '../../vocabulary/words';

const TOPIC_OF_LABEL = new Map(
  Object.entries(LABELS).flatMap(([topic, list]) =>
    [...phrases(list)].map((label) => [label, topic as Topic] as const),
  ),
);
const MAX_LABEL_LENGTH = 36;

function topicOfDate(words: string[]): Topic | undefined {
  if (!words.some((word) => DATE_WORDS.has(word))) return undefined;
  const event = words.filter((word) => !DATE_WORDS.has(word) && !LABEL_FILLER.has(word)).join(' ');
  const topics = Object.keys(DATED_EVENTS) as (keyof typeof DATED_EVENTS)[];
  return topics.find((topic) => TOPIC_OF_LABEL.get(event) === topic || DATED_EVENTS[topic].has(event));
}

const topicOfWords = memoize((text) => {
  const words = wordsOf(text);
  return TOPIC_OF_LABEL.get(words) ?? topicOfDate(words.split(' '));
});

/** The topic of a text that is nothing but a label, such as "Year of investment:". */
export const topicOfLabel = (text: string): Topic | undefined =>
  text === '' || text.length > MAX_LABEL_LENGTH ? undefined : topicOfWords(text);

/** The topic of a text that the layout shows to be a label, which may have words of its own: "Primary sector". */
export function topicOfCaption(text: string): Topic | undefined {
  const known = topicOfLabel(text);
  // "Founded / Invested" heads two things.
  if (known || new Set(text.split('/').flatMap((part) => topicOfLabel(part) ?? [])).size > 1) return known;
  const words = wordsOf(text);
  if (OTHER_MATTERS.test(words)) return 'other';
  const topic = topicOfIdentifier(text) ?? (words.endsWith(' investment') ? 'investmentYear' : undefined);
  return topic === 'investmentYear' && !ENTRY_WORDS.test(words) ? undefined : topic;
}

/** The topic that a class name, attribute name or JSON key suggests: "card__sector", "initialInvestmentDate". */
export const topicOfIdentifier = memoize((identifier: string): Topic | undefined => {
  const words = wordsOf(identifier, true).split(' ');
  let found: Topic | undefined;
  for (let end = words.length; end > 0; end--) {
    for (let start = Math.max(0, end - 3); start < end; start++) {
      const phrase = words.slice(start, end).join(' ');
      const topic = VAGUE_IN_CODE.has(phrase) ? undefined : TOPIC_OF_LABEL.get(phrase);
      if (!topic) continue;
      // "sector.name" and "founder.title" are about the sector and the founder.
      if (topic !== 'name' && topic !== 'description' && topic !== 'website' && phrase !== 'year') {
        return found && found !== 'name' && found !== 'investmentYear' ? 'other' : topic;
      }
      found ??= topic;
      break;
    }
    if (end === words.length && !found && NOT_THE_VALUE.has(words[end - 1] ?? '')) return undefined;
  }
  return found;
});
