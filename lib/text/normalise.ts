import { fold, isPlain } from '../vocabulary/words';

const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;

const UNTIDY = /[^\S ]| {2}|[\u00ad\u200b-\u200f\u202a-\u202e\u2060]/;
/** White space, unless it is one plain space already. */
const GAP = /\s{2,}|[^\S ]/g;

/** Text as a reader sees it: no invisible characters, single spaces. */
export function cleanText(text: string): string {
  const trimmed = text.trim();
  return UNTIDY.test(trimmed) ? trimmed.replace(INVISIBLE, '').replace(GAP, ' ').trim() : trimmed;
}

/** Only the letters and digits, folded: "Café-Noir" and "cafenoir" are equal. */
export function squash(text: string): string {
  return isPlain(text)
    ? text.toLowerCase().replace(/[^a-z0-9]+/g, '')
    : fold(text).replace(/[^\p{L}\p{M}\p{N}]+/gu, '');
}

/** Whether the text has a letter or a digit. The first test is the quicker, and mostly enough. */
export const hasWords = (text: string): boolean => /[a-zA-Z\d]/.test(text) || /[\p{L}\p{N}]/u.test(text);

/** About how long the text would be in Latin letters: a Chinese, Japanese or Korean character says as much as three. */
export const latinLength = (text: string): number => text.length + 2 * (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);
