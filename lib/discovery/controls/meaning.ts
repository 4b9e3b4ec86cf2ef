import type { Field } from '../../model/fields';
import { ALL_WORDS, CHOICE_FILLER, FUND_KINDS, HIDE_WORDS, LIST_WORDS, UNFILTERED } from '../../vocabulary/controls';
import { FUND_WORDS } from '../../vocabulary/deals';
import { wordList, wordsOf } from '../../vocabulary/words';
import { withoutCount } from './control';

/** What the label of a tab or option stands for. `heading` is a part of the list that fills no field. */
export interface Meaning {
  kind: 'all' | 'letter' | 'heading' | Field;
  /** The field's value. */
  value?: string;
}

/** How the field readers take a short text. It is passed in, since they lie above discovery. */
export interface Wording {
  /** The status, stage, place or sector that a text is, with no other word in it. */
  valueOf(text: string): Meaning | undefined;
  /** The field that a caption such as "Sector" names. */
  fieldOf(text: string): Field | undefined;
}

const LETTERS = /^(?:\p{L}(?: ?[-–] ?\p{L})?|0 ?[-–] ?9|#)$/u;
const NUMERAL = /^(?:[ivx]{1,5}|\d{1,4}|one|two|three)$/;
const EVERY_FILLER = new RegExp(CHOICE_FILLER, 'g');

/** A label's words without "show", "only" and the like. */
export const coreOf = (label: string): string =>
  wordList(wordsOf(withoutCount(label)).replace(EVERY_FILLER, ' ')).join(' ');

/** The field that a filter's caption names: "Filter by sector", "Branchen". */
export function fieldOfCaption(caption: string, wording: Wording): Field | undefined {
  const core = coreOf(caption);
  return [core, core.replace(/[sn]$/, ''), core.replace(/e[sn]$/, '')].map(wording.fieldOf).find(Boolean);
}

/** What an empty drop-down shows: "Sector", "Filter", "Please select". */
export const isPlaceholder = (label: string, wording: Wording): boolean =>
  coreOf(label) === '' || UNFILTERED.has(wordsOf(label)) || fieldOfCaption(label, wording) !== undefined;

/** "Fund II", "Growth Fund" and the firm's name with a numeral are funds. "Withdraw funds" is none. */
function namesFund(label: string, wording: Wording, title: string): boolean {
  const words = wordList(label);
  const isNumbered = words.length > 1 && NUMERAL.test(words.at(-1) ?? '');
  const rest = words.filter((word) => !FUND_WORDS.test(word) && !NUMERAL.test(word));
  const firm = wordList(title).filter((word) => !LIST_WORDS.has(word));
  if (!FUND_WORDS.test(words.join(' ')))
    return isNumbered && rest.length > 0 && rest.every((word) => firm.includes(word));
  const isKind = (word: string): boolean =>
    FUND_KINDS.has(word) || firm.includes(word) || wording.valueOf(word) !== undefined;
  return (isNumbered || rest.length > 0) && rest.every(isKind);
}

/**
 * What a label means as a choice of a list's filter, if every word of it is known. One unknown word makes it
 * something else: "All" is a choice, and "Delete all" is not. `title` is the page's, for the firm's name.
 */
export function meaningOf(text: string, wording: Wording, title: string): Meaning | undefined {
  const label = withoutCount(text);
  if (LETTERS.test(label) && !/^(?:a.+z|z.+a)$/i.test(label) && !ALL_WORDS.test(label))
    return { kind: 'letter', value: label };
  if (/^(?:19|20)\d\d$/.test(label)) return { kind: 'heading' };
  const whole = wording.valueOf(label);
  if (whole) return whole;
  if (namesFund(label, wording, title)) return { kind: 'fund', value: label };
  const core = coreOf(label);
  if (HIDE_WORDS.test(core))
    return wording.valueOf(core.replace(HIDE_WORDS, '').trim())?.value === 'exited'
      ? { kind: 'status', value: 'active' }
      : undefined;
  const rest = core.replace(ALL_WORDS, '').trim();
  const status = rest ? wording.valueOf(rest) : undefined;
  if (status?.kind === 'status') return status;
  if (rest !== core)
    return rest === '' || LIST_WORDS.has(rest) || fieldOfCaption(rest, wording) ? { kind: 'all' } : undefined;
  return LIST_WORDS.has(core) ? { kind: 'heading' } : undefined;
}
