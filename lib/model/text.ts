const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const NOT_ASCII = /[^ -~]/;
const LEGAL_SUFFIX =
  /[\s,]+(?:inc|incorporated|llc|llp|l\.?p|ltd|limited|pvt|private|pte|pty|corp|corporation|co|gmbh|ag|ab|as|a\/s|aps|oy|plc|b\.?v|n\.?v|s\.?a\.?s?|s\.?r\.?l|s\.?l|s\.?p\.?a)\.?$/;

const UNTIDY = /[^ -~]| {2}/;

export const isAscii = (text: string): boolean => !NOT_ASCII.test(text);

/** Text as a reader sees it: no invisible characters, single spaces. */
export function cleanText(text: string): string {
  return (UNTIDY.test(text) ? text.replace(INVISIBLE, '').replace(/\s+/g, ' ') : text).trim();
}

/** Lower case without accents. */
export function fold(text: string): string {
  return (NOT_ASCII.test(text) ? text.normalize('NFKD').replace(/\p{M}/gu, '').normalize('NFC') : text).toLowerCase();
}

/** Only the letters and digits, folded: "Café-Noir" and "cafenoir" are equal. */
export function squash(text: string): string {
  return NOT_ASCII.test(text)
    ? fold(text).replace(/[^\p{L}\p{N}]+/gu, '')
    : text.toLowerCase().replace(/[^a-z0-9]+/g, '');
}

/** What two spellings of one company's name share: "ABC Capital, LLC" and "ABC Capital" are equal. */
export function nameKey(name: string): string {
  if (!/[\s,]/.test(name)) return squash(name);
  return squash(fold(name).trim().replace(LEGAL_SUFFIX, '').replace(LEGAL_SUFFIX, '')) || squash(name);
}
