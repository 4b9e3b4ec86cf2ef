import { fold, NOT_ASCII } from '../vocabulary/words';

const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;

const UNTIDY = /[^ -~]| {2}/;

/** Text as a reader sees it: no invisible characters, single spaces. */
export function cleanText(text: string): string {
  return (UNTIDY.test(text) ? text.replace(INVISIBLE, '').replace(/\s+/g, ' ') : text).trim();
}

/** Only the letters and digits, folded: "Café-Noir" and "cafenoir" are equal. */
export function squash(text: string): string {
  return NOT_ASCII.test(text)
    ? fold(text).replace(/[^\p{L}\p{M}\p{N}]+/gu, '')
    : text.toLowerCase().replace(/[^a-z0-9]+/g, '');
}

/** About how long the text would be in Latin letters: a Chinese, Japanese or Korean character says as much as three. */
export const latinLength = (text: string): number => text.length + 2 * (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);
