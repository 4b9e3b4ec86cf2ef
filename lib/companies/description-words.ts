import { FILLER_WORDS } from '../vocabulary/sectors';
import { phrases, wordList } from '../vocabulary/words';

const FILLER = phrases(FILLER_WORDS);
/** How many characters of a description are read. Its opening says what the company does. */
export const OPENING = 400;

const singular = (word: string): string => word.replace(/(?<=...)ies$/, 'y').replace(/(?<=..[^siu])s$/, '');

/** The words of a description that can tell what the company does, each once and in the singular. */
export function tellingWords(description: string, name = ''): Set<string> {
  const own = wordList(name);
  const words = wordList(description.slice(0, OPENING));
  return new Set(
    words.filter((word) => /\p{L}.|.\p{L}/u.test(word) && !FILLER.has(word) && !own.includes(word)).map(singular),
  );
}
