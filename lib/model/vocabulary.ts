import { fold } from './text';

/** Folded words with single spaces. Punctuation parts words, and so does camelCase where `identifier` is set. */
export function wordsOf(text: string, identifier = false): string {
  const parted = identifier ? text.replace(/([a-z])([A-Z])/g, '$1 $2') : text;
  return fold(parted)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** A vocabulary written as comma-separated phrases. */
export function phrases(list: string): Set<string> {
  return new Set(list.split(',').map((phrase) => wordsOf(phrase)));
}

/** A pattern that finds any of the comma-separated phrases in `wordsOf` text. A trailing `*` allows any ending. */
export function anyOf(list: string): RegExp {
  const source = (phrase: string): string => {
    const words = wordsOf(phrase);
    // Scripts without spaces between words have no word boundary to ask for.
    if (/[\u2e80-\ud7ff]/.test(words)) return words;
    return `(?<![^ ])${words}${phrase.trim().endsWith('*') ? '' : '(?![^ ])'}`;
  };
  return new RegExp(list.split(',').map(source).join('|'));
}
