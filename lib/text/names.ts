import type { Finding } from '../model/finding';
import { DOMAIN_ENDING, DOMAIN_OPENING, GENERIC_ENDING, LEGAL_SUFFIX } from '../vocabulary/names';
import { fold, wordList } from '../vocabulary/words';
import { siteLabel } from './hosts';
import { squash } from './normalise';

/** What two spellings of one company's name share: "ABC Capital, LLC" and "ABC Capital" are equal. */
export function nameKey(name: string): string {
  if (!/[\s,]/.test(name)) return squash(name);
  const whole = fold(name).trim();
  const short = whole.replace(LEGAL_SUFFIX, '');
  return squash(short === whole ? short : short.replace(LEGAL_SUFFIX, '')) || squash(name);
}

export const nameKeyOf = ({ values }: Finding): string => nameKey(values.name?.value ?? '');

const withoutArticle = (name: string): string => name.replace(/^the\s+/i, '');

/** What near spellings of a name share: "Acme Labs" and "Acme.io" are "acme". Equal name keys have equal stems. */
export const stemOf = (name: string): string => nameKey(name).replace(GENERIC_ENDING, '');

function opensWith(name: string, opening: string): boolean {
  let sofar = '';
  return wordList(name).some((word) => {
    sofar += word;
    return sofar === opening;
  });
}

/** Whether one company could go by both names: one is the other with more words. "Box" and "Lockbox" are not. */
export function compatibleNames(one: string, other: string): boolean {
  if (one === other) return true;
  const [a, b] = [withoutArticle(one), withoutArticle(other)];
  return (
    stemOf(a) === stemOf(b) ||
    opensWith(a, stemOf(b)) ||
    opensWith(b, stemOf(a)) ||
    opensWith(a, nameKey(b)) ||
    opensWith(b, nameKey(a))
  );
}

/** A shorter name opens too many other words to be told by that alone. */
const TELLING_LENGTH = 5;
const SHORTEST_WORD = 3;

/** Whether the letters are the first of the words and others of them in order, as "pgh" are of "pittsburgh". */
function abbreviates(letters: string, words: string): boolean {
  let next = 0;
  for (const letter of letters) next = words.indexOf(letter, next) + 1 || Infinity;
  return letters[0] === words[0] && next <= words.length;
}

function spells([first = '', ...others]: string[], stem: string, label: string): boolean {
  if (label.startsWith(stem) && (stem.length >= TELLING_LENGTH || DOMAIN_ENDING.test(label.slice(stem.length))))
    return true;
  const rest = label.slice(first.length);
  const isOpening = first.length >= SHORTEST_WORD && label.startsWith(first);
  return isOpening && (DOMAIN_ENDING.test(rest) || abbreviates(rest, others.join('')));
}

/**
 * How a host bears a name. It `spells` the name, or its first word with the rest cut short, which is enough to say
 * whose site it is; or it only `resembles` it, by a word or by initials, which is enough to choose among a card's links.
 */
export function domainMatch(name: string, host: string): 'spells' | 'resembles' | undefined {
  const label = squash(siteLabel(host));
  if (label && label === squash(name)) return 'spells';
  const plain = withoutArticle(name);
  const [words, stem] = [wordList(plain), stemOf(plain)];
  const whole = squash(host.replace(/^www\./, ''));
  if (!stem || !label) return undefined;
  if (whole === nameKey(plain) || spells(words, stem, label) || spells(words, stem, label.replace(DOMAIN_OPENING, '')))
    return 'spells';
  const initials = words.map((word) => word[0]).join('');
  const resembles =
    keySimilarity(nameKey(plain), label) > 0 ||
    words.some(
      (word, index) => word.length >= (index === 0 ? SHORTEST_WORD : TELLING_LENGTH) && whole.includes(word),
    ) ||
    (words.length > 1 && label.startsWith(initials));
  return resembles ? 'resembles' : undefined;
}

/** 1 for one name, less where one lies inside the other ("Acme" and "getacme"), 0 otherwise. */
export function keySimilarity(a: string, b: string): number {
  if (a === b) return 1;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length < 3) return long.startsWith(short) && long.length <= 5 && short.length === 2 ? 0.4 : 0;
  if (long.startsWith(short) || (short.length > 3 && long.includes(short)) || long.endsWith(short)) return 0.7;
  return short.length >= 6 && long.startsWith(short.slice(0, Math.max(5, Math.ceil(short.length * 0.6)))) ? 0.4 : 0;
}
