import type { Fact } from '../../model/ai';
import { FIELDS, type Field, LIST_SEPARATOR } from '../../model/fields';
import type { Finding, SourcedValue } from '../../model/finding';
import { closest, contains, type Page, receiptAt, textOf } from '../../page/tree';
import { cleanWebsite, parseAddress } from '../../text/addresses';
import { isThirdPartyHost, sameSite } from '../../text/hosts';
import { cleanText, hasWords } from '../../text/normalise';
import { mayBeOfKind } from '../fields/kinds';
import { factsInProse } from '../fields/prose';
import { readField } from '../fields/read-topic';
import type { Line } from './lines';

/** A claim that was found in the page. `quote` is the page's own spelling. */
export interface Grounded {
  field: Field;
  value: string;
  quote: string;
  line: Line;
}

const MAX_CLAIM = 1500;
/** Scripts that set words apart. In the others, a name may begin in the middle of a run of letters. */
const SPACED = String.raw`[\p{Lu}\p{Ll}\p{N}]`;
const STARTS_SPACED = new RegExp(`^${SPACED}`, 'u');
const ENDS_SPACED = new RegExp(`${SPACED}$`, 'u');

/** Finds whole words, whatever their letter case and the style of their quotes and dashes: "Box" is not in "Lockbox". */
export function patternFor(words: string): RegExp {
  const source = words
    .slice(0, MAX_CLAIM)
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['‘’"“”]/g, `['‘’"“”]`)
    .replace(/[-–—]/g, '[-–—]');
  const before = STARTS_SPACED.test(words) ? `(?<!${SPACED})` : '';
  return new RegExp(`${before}${source}${ENDS_SPACED.test(words) ? `(?!${SPACED})` : ''}`, 'iu');
}

/** The address as a company's website: never the investor's own site, a social network or a directory. */
export function websiteFrom(page: Page, address: string): string | undefined {
  const link = parseAddress(address);
  const url = link && cleanWebsite(link);
  return url && !sameSite(url, page.url) && !isThirdPartyHost(url.hostname) ? url.href : undefined;
}

/**
 * The field's value in the page's words, or none where the words are not of that kind. Words that stand by themselves,
 * as a cell's do, need only not be plainly something else: no word table knows every stake, place or person.
 */
export function valueIn(page: Page, field: Field, quote: string, standsAlone = false): string | undefined {
  if (field === 'website') return websiteFrom(page, quote);
  if (field === 'detailUrl') return undefined;
  const value = readField(field, quote) ?? factsInProse(quote).find((found) => found.field === field)?.value;
  if (field === 'status') return value?.split(LIST_SEPARATOR)[0];
  return value ?? (standsAlone && mayBeOfKind(field, quote) ? quote : undefined);
}

export const INLINE_LABEL = /^[^:]{2,30}: /;

/** A line less the label that opens it. */
export const withoutLabel = (text: string): string => text.replace(INLINE_LABEL, '');

function groundWords(page: Page, field: Field, words: string, lines: Line[]): Grounded[] {
  if (!hasWords(words) || words.length > MAX_CLAIM) return [];
  const pattern = patternFor(words);
  for (const line of lines) {
    if (line.attribute === 'href' && field !== 'website') continue;
    const found = pattern.exec(line.text)?.[0];
    const quote = found && line.attribute === 'href' ? line.text : found;
    const value = quote && valueIn(page, field, quote, quote === withoutLabel(line.text));
    if (quote && value) return [{ field, value, quote, line }];
  }
  return [];
}

/** A model may answer "exited" for "Acquired by…". The line that it cites must then say so by itself. */
function groundStatus(page: Page, words: string, cited: Line[]): Grounded[] {
  const value = readField('status', words);
  return cited.flatMap((line) => {
    const stated = factsInProse(line.text).find(({ field }) => field === 'status')?.quote ?? line.text;
    return value && valueIn(page, 'status', stated) === value ? [{ field: 'status', value, quote: stated, line }] : [];
  });
}

/** Looks for a claim in the line that it cites, then in the others, since models miscount. Empty if it is in none. */
export function ground(page: Page, { field, value, line }: Fact, shown: Line[], lines = shown): Grounded[] {
  const words = cleanText(value);
  const cited = lines.filter((each) => each === shown[line - 1]);
  // "Active" or "public" is in many a sentence that says nothing of the holding.
  const searched = field === 'status' ? cited : [...cited, ...lines];
  const whole = groundWords(page, field, words, searched);
  if (whole.length > 0) return whole;
  if (field === 'status') return groundStatus(page, words, cited);
  if (FIELDS[field].type !== 'list') return [];
  return words.split(/[;,] ?| and /).flatMap((part) => groundWords(page, field, part, searched));
}

/** One value from a field's claims. Several people or industries share a receipt at the element that holds them all. */
function sourced(first: Grounded, more: Grounded[]): SourcedValue {
  const { node, attribute } = first.line;
  const parts = FIELDS[first.field].type === 'list' && !attribute ? more.filter(({ line }) => !line.attribute) : [];
  const holder = closest(node, (outer) => parts.every(({ line }) => contains(outer, line.node))) ?? node;
  const text = parts.length > 0 ? textOf(holder) : '';
  const spans = [first, ...parts].map(({ quote }) => ({ start: text.indexOf(quote), length: quote.length }));
  if (spans.some(({ start }) => start < 0)) {
    return { value: first.value, receipt: receiptAt(node, first.quote, attribute) };
  }
  const quote = text.slice(
    Math.min(...spans.map(({ start }) => start)),
    Math.max(...spans.map(({ start, length }) => start + length)),
  );
  const values = new Set([first, ...parts].flatMap(({ value }) => value.split(LIST_SEPARATOR)));
  return { value: [...values].join(LIST_SEPARATOR), receipt: receiptAt(holder, quote) };
}

export function valuesFrom(claims: Grounded[]): Finding['values'] {
  const values: Finding['values'] = {};
  for (const claim of claims) {
    values[claim.field] ??= sourced(
      claim,
      claims.filter((other) => other !== claim && other.field === claim.field),
    );
  }
  return values;
}
