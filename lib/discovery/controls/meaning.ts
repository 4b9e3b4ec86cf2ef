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

/** The extractor's readers of short texts. They are passed in, since discovery may not import extraction. */
export interface FieldReaders {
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
export function fieldOfCaption(caption: string, readers: FieldReaders): Field | undefined {
  const core = coreOf(caption);
  return [core, core.replace(/[sn]$/, ''), core.replace(/e[sn]$/, '')].map(readers.fieldOf).find(Boolean);
}

/** What an empty drop-down shows: "Sector", "Filter", "Please select". */
export const isPlaceholder = (label: string, readers: FieldReaders): boolean =>
  coreOf(label) === '' || UNFILTERED.has(wordsOf(label)) || fieldOfCaption(label, readers) !== undefined;

/** "Fund II", "Growth Fund" and the firm's name with a numeral are funds. "Withdraw funds" is none. */
function namesFund(label: string, readers: FieldReaders, title: string): boolean {
  const words = wordList(label);
  const isNumbered = words.length > 1 && NUMERAL.test(words.at(-1) ?? '');
  const rest = words.filter((word) => !FUND_WORDS.test(word) && !NUMERAL.test(word));
  const firm = wordList(title).filter((word) => !LIST_WORDS.has(word));
  if (!FUND_WORDS.test(words.join(' ')))
    return isNumbered && rest.length > 0 && rest.every((word) => firm.includes(word));
  const isKind = (word: string): boolean =>
    FUND_KINDS.has(word) || firm.includes(word) || readers.valueOf(word) !== undefined;
  return (isNumbered || rest.length > 0) && rest.every(isKind);
}

/**
 * What a label means as a choice of a list's filter, if every word of it is known. One unknown word makes it
 * something else: "All" is a choice, and "Delete all" is not. `title` is the page's, for the firm's name.
 */
export function meaningOf(text: string, readers: FieldReaders, title: string): Meaning | undefined {
  const label = withoutCount(text);
  if (LETTERS.test(label) && !/^(?:a.+z|z.+a)$/i.test(label) && !ALL_WORDS.test(label))
    return { kind: 'letter', value: label };
  if (/^(?:19|20)\d\d$/.test(label)) return { kind: 'heading' };
  const whole = readers.valueOf(label);
  if (whole) return whole;
  if (namesFund(label, readers, title)) return { kind: 'fund', value: label };
  const core = coreOf(label);
  if (HIDE_WORDS.test(core))
    return readers.valueOf(core.replace(HIDE_WORDS, '').trim())?.value === 'exited'
      ? { kind: 'status', value: 'active' }
      : undefined;
  const rest = core.replace(ALL_WORDS, '').trim();
  const status = rest ? readers.valueOf(rest) : undefined;
  if (status?.kind === 'status') return status;
  if (rest !== core)
    return rest === '' || LIST_WORDS.has(rest) || fieldOfCaption(rest, readers) ? { kind: 'all' } : undefined;
  return LIST_WORDS.has(core) ? { kind: 'heading' } : undefined;
}
