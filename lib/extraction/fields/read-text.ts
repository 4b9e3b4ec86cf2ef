import { cleanText } from '../../text/normalise';
import type { Topic } from '../../vocabulary/labels';
import { paragraphsOf } from '../embedded/plain-text';
import { type Fact, titledPeople } from './facts';
import { isPeople } from './people';
import { factsInProse } from './prose';
import { readParts, readTopic } from './read-topic';

/** A text of which one stated fact takes up this share is that fact, and describes nothing. */
const ONLY_A_FACT = 0.7;
const DEAL_FIELDS = new Set(['status', 'acquirer', 'exitYear', 'investmentYear', 'foundedYear', 'stage', 'role']);

/** What a text says by its own words, whatever its column. It may be a headline, which names other people and places. */
export function readAlone(text: string): Fact[] {
  const stated = factsInProse(text).filter(
    ({ field, quote = '' }) => DEAL_FIELDS.has(field) || text.endsWith('.') || quote.length > text.length * ONLY_A_FACT,
  );
  return [...readParts(text), ...(isPeople(text) && !text.includes(' by ') ? titledPeople(text) : []), ...stated];
}

/** Like `readTopic`, and a description also gives the facts that it states. */
export function readAs(topic: Topic, text: string): Fact[] {
  if (topic !== 'description') return readTopic(topic, text);
  const paragraphs = paragraphsOf(text).map(cleanText);
  const prose = cleanText(paragraphs.join(' '));
  const tags = readParts(prose, true);
  if (tags.some(({ field }) => field !== 'industry')) return tags;
  const stated = paragraphs.flatMap(factsInProse);
  const isOnlyFacts = stated.some(
    ({ field, quote = '' }) =>
      quote.length > prose.length * ONLY_A_FACT ||
      (field === 'status' && prose.startsWith(quote) && !/\p{Ll}{3}\. /u.test(prose)),
  );
  const people = isPeople(prose) ? titledPeople(prose) : [];
  return [...(isOnlyFacts ? [] : readTopic('description', prose)), ...people, ...stated];
}
