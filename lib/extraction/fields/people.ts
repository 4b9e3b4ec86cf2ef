import { memoize } from '../../text/memoize';
import { EXECUTIVE_TITLE, GIVEN_NAMES, JOB_TITLES, NOT_A_PERSON, PARTICLE } from '../../vocabulary/people';
import { fold, wordsOf } from '../../vocabulary/words';

const WORD = String.raw`(?:[dl]['’])?\p{Lu}[\p{L}'’-]{0,30}\.?`;
/** The source of a pattern for a person's name of two to four words. */
export const PERSON = `${WORD}(?: (?:${PARTICLE} ){0,2}${WORD}){1,3}`;

/** The longest line of people. */
const MAX_LINE = 200;
/** Eight plain words in a row, before any sign that parts a name from a title. */
const IN_SENTENCE = /^[\w ]{0,30}?(?: [a-z-]+){8}/;
const WHOLE_PERSON = new RegExp(`^${PERSON}$`, 'u');

export const isCeoTitle = (text: string): boolean =>
  /\b(?:ceo|chief executive|pdg)\b/i.test(text) && !/\b(?:former|ex|previous|deputy)[- ](?:ceo|chief)/i.test(text);
export const isFounderTitle = (text: string): boolean =>
  /founder|fondat(?:eur|rice)|fundador|gründer/i.test(text) && !/partner/i.test(text);

/** Whether a short text is a position at a firm, as under a team member's photo. */
export const isJobTitle = (text: string): boolean =>
  text.length <= 60 && !/\d|\.$/.test(text) && JOB_TITLES.test(wordsOf(text));

export const looksLikePerson = (text: string): boolean =>
  text.length <= 40 && WHOLE_PERSON.test(text) && !NOT_A_PERSON.test(wordsOf(text));

export interface Person {
  name: string;
  /** The titles written after the name, if any. */
  title: string;
}

/** The people of "Ann Lee (CEO), Bo Chan & Cy Dorn, CTO". */
export function peopleIn(text: string): Person[] {
  const people: Person[] = [];
  for (const part of text.split(/[,;&+/|()•·–—:\n]| - |\s(?:and|und|et|y|en|och)\s/)) {
    const title = part.match(EXECUTIVE_TITLE)?.join(' ') ?? '';
    const name = part
      .replace(EXECUTIVE_TITLE, '')
      .replace(/\b(?:Dr|Prof(?:essor)?|Mr|Mrs|Ms)\b\.?|\bPh\.?D\.?|\bM\.?D\b\.?| ["“].+["”]|\. *$/g, '')
      .trim();
    const last = people.at(-1);
    if (looksLikePerson(name) || /^[\u2e80-\ud7ff ]{2,8}$/.test(name)) people.push({ name, title });
    else if (last) last.title += ` ${title}`;
  }
  return people;
}

/** Whether two to four words begin with a given name. It speaks for a column; a single name proves little. */
export function hasGivenName(text: string): boolean {
  if (!text.includes(' ')) return false;
  const words = text.replace(/^(?:Dr|Prof)\.? /, '').split(' ', 5);
  return words.length > 1 && words.length < 5 && GIVEN_NAMES.has(fold(words[0] ?? ''));
}

/** Whether a text is people's names, perhaps with their titles, and little else. */
export const isPeople = memoize((text: string): boolean => {
  if (text.length > MAX_LINE || IN_SENTENCE.test(text)) return false;
  const named = peopleIn(text).reduce((sum, { name, title }) => sum + name.length + title.length, 0);
  return named * 2 > text.length;
});
