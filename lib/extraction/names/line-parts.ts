import type { Column } from '../columns/grid';
import { hasGivenName } from '../fields/people';
import { isSentence } from './tidy';

/** A line's name, and what else it says. */
export type LineSplitter = (text: string) => [name: string, rest: string];

const SEPARATOR = /(?:,| ?:| [-–—/]) (?!(?:Inc|LLC|Ltd|L\.?P|Corp|Co|S\.A|GmbH)\b)/;
const LEAD_IN = /^(?:\p{L}+ (?:in|into|of|with|de|dans|bei|an) |[+@])(?=[\p{Lu}\d])/u;
const SLOGAN = /(?: [-–—|]|:) (?=.* \p{Ll})/u;
const TITLES = /^(?:(?:co-?)?founder|ceo|and|&|of|at|@|[ ,])+/i;
const MAX_LINE = 80;
const MOST = 0.75;

const whole: LineSplitter = (text) => [text, ''];

function atSeparator(text: string, separator = SEPARATOR): [string, string] {
  const match = separator.exec(text);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text, ''];
}

/**
 * Where the name stands in a column's lines: "Acme: robots", "Ann Lee, Acme", "Investment in Acme". One such line
 * may be a name with a comma in it, so the column decides.
 */
export function lineSplitter({ filled }: Column): LineSplitter {
  const texts = filled.slice(0, 20).map((cell) => cell.text);
  const share = (test: (text: string) => boolean): number => texts.filter(test).length / texts.length;
  if (texts.length < 3) return whole;
  const leadIn = LEAD_IN.exec(texts[0] ?? '')?.[0];
  if (leadIn && share((text) => text.startsWith(leadIn)) >= MOST) return (text) => [text.replace(LEAD_IN, ''), ''];
  if (share((text) => text.length <= MAX_LINE && SEPARATOR.test(text) && !isSentence(atSeparator(text)[0])) < MOST)
    return share((text) => text.length <= MAX_LINE) < MOST ? whole : (text) => atSeparator(text, SLOGAN);
  if (share((text) => hasGivenName(atSeparator(text)[0])) < 0.3) return atSeparator;
  return (text) => [atSeparator(text)[1].replace(TITLES, ''), ''];
}
