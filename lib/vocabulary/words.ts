/** Marks that writers may leave off. In other scripts a mark makes another letter: パ is not バ, and й is not и. */
const ACCENTS = /(?<=^|[\p{sc=Latin}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}ـеЕ]|[^\p{L}\p{M}])\p{M}+/gu;
/** Most text that is not ASCII only has typographic quotes and dashes, which need no Unicode tables. */
const NOT_PLAIN = /[^ -~‘’“”–—•·]/;
/** What stands between two words, unless it is one space already. */
const PLAIN_GAP = /[^a-z0-9 ][^a-z0-9]*| [^a-z0-9]+/g;

/** Whether the text's letters are all of a to z, so that quicker rules do for it. */
export const isPlain = (text: string): boolean => !NOT_PLAIN.test(text);

/** Lower case without accents. */
export function fold(text: string): string {
  return (isPlain(text) ? text : text.normalize('NFKD').replace(ACCENTS, '').normalize('NFC')).toLowerCase();
}

/** Folded words with single spaces. Punctuation parts words, and so does camelCase where `identifier` is set. */
export function wordsOf(text: string, identifier = false): string {
  const parted = identifier ? text.replace(/([a-z])([A-Z])/g, '$1 $2') : text;
  return (
    isPlain(parted) ? parted.toLowerCase().replace(PLAIN_GAP, ' ') : fold(parted).replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
  ).trim();
}

/** A vocabulary written as comma-separated phrases. */
export function phrases(list: string): Set<string> {
  return new Set(list.split(',').map((phrase) => wordsOf(phrase)));
}

/** A pattern that finds any of the comma-separated phrases in `wordsOf` text. A trailing `*` allows any ending. */
export function anyOf(list: string): RegExp {
  const sources = list.split(',').map((phrase) => wordsOf(phrase) + (phrase.trim().endsWith('*') ? '*' : ''));
  // Scripts without spaces between words have no word boundary to ask for.
  const isUnspaced = (words: string): boolean => /[\u2e80-\ud7ff]/.test(words);
  const spaced = sources
    .filter((words) => !isUnspaced(words))
    .map((words) => (words.endsWith('*') ? words.slice(0, -1) : `${words}(?![^ ])`));
  const unspaced = sources.filter(isUnspaced).map((words) => words.replace('*', ''));
  return new RegExp([...(spaced.length > 0 ? [`(?<![^ ])(?:${spaced.join('|')})`] : []), ...unspaced].join('|'));
}

/** Like `anyOf`, but it finds each of the phrases in text as it is written, so that their places are known. */
export function finderOf(list: string): RegExp {
  const sources = list.split(',').map((phrase) => phrase.trim().replace('*', '\\p{L}*'));
  return new RegExp(`(?<![\\p{L}-])(?:${sources.join('|')})(?!\\p{L})`, 'giu');
}

export const wordList = (text: string): string[] => wordsOf(text).split(' ').filter(Boolean);
