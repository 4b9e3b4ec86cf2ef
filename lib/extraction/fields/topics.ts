import { memoize } from '../../text/grouping';
import { LABELS, NOT_THE_VALUE, type Topic, VAGUE_IN_CODE } from '../../vocabulary/labels';
import { phrases, wordsOf } from '../../vocabulary/words';

const TOPIC_OF_LABEL = new Map(
  Object.entries(LABELS).flatMap(([topic, list]) =>
    [...phrases(list)].map((label) => [label, topic as Topic] as const),
  ),
);
const MAX_LABEL_LENGTH = 36;

/** The topic of a text that is nothing but a label, such as "Year of investment:". */
export function topicOfLabel(text: string): Topic | undefined {
  return text.length <= MAX_LABEL_LENGTH ? TOPIC_OF_LABEL.get(wordsOf(text)) : undefined;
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
