import { FIELDS, type Field, LIST_SEPARATOR } from '../../model/fields';
import { sameSite } from '../../text/hosts';
import { compatibleNames } from '../../text/names';
import { squash } from '../../text/normalise';
import { webAddress } from '../../text/sites';
import { HONORIFIC, NICKNAMES } from '../../vocabulary/people';
import { wordList } from '../../vocabulary/words';

/** Shorter texts can be equal by chance. */
const SHORTEST_COPY = 30;
const COPIED_SHARE = 0.8;

/** Folds the ways of writing a name without its accents: Müller, Mueller and Muller. */
const plain = (word: string): string =>
  word
    .replace(/ß/g, 'ss')
    .replace(/ø/g, 'o')
    .replace(/([aou])e/g, '$1')
    .replace(/(.)\1/g, '$1');

/** One family name, and given names that could be forms of each other. Either may come first. */
function samePerson(one: string, other: string): boolean {
  const [a = [], b = []] = [one, other].map((name) =>
    wordList(name)
      .filter((word) => !HONORIFIC.test(word))
      .map(plain),
  );
  if (a.every((word) => b.includes(word)) || b.every((word) => a.includes(word)) || a.join('') === b.join(''))
    return true;
  const initials = ([given = '']: string[]) => [given[0], NICKNAMES[given]].filter(Boolean);
  const sameFamily = b.slice(1).includes(a.at(-1) ?? '') || a.slice(1).includes(b.at(-1) ?? '');
  return sameFamily && initials(a).some((initial) => initials(b).includes(initial));
}

function sameWebsite(one: string, other: string): boolean {
  const [a, b] = [webAddress(one), webAddress(other)];
  return a !== undefined && b !== undefined && sameSite(a, b);
}

/** Whether two values of a field state one fact, however they spell it. */
export function agree(field: Field, one: string, other: string): boolean {
  if (one === other) return true;
  if (field === 'name') return compatibleNames(one, other);
  if (field === 'website') return sameWebsite(one, other);
  if (field === 'ceo' || field === 'founders') {
    return one.split(LIST_SEPARATOR).some((a) => other.split(LIST_SEPARATOR).some((b) => samePerson(a, b)));
  }
  return FIELDS[field].type !== 'year' && squash(one) === squash(other);
}

/** Whether one text was taken from the other, perhaps cut short or lightly edited. */
export function isCopied(one: string, other: string): boolean {
  if (Math.min(one.length, other.length) < SHORTEST_COPY) return false;
  const [a = [], b = []] = [one, other].map((text) =>
    wordList(text).map((word, index, words) => `${words[index - 1]} ${word}`),
  );
  const [shorter, longer] = a.length < b.length ? [a, new Set(b)] : [b, new Set(a)];
  return shorter.filter((pair) => longer.has(pair)).length >= COPIED_SHARE * shorter.length;
}
