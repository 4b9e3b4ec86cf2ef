import {
  ACTIVE_WORDS,
  BROAD_STAGES,
  EXITED_WORDS,
  FUND_NAME,
  MIXED_STATUS,
  ROLE_FILLER,
  ROLE_WORDS,
  STAGE,
  STAGE_FILLER,
  STATUS_ALONE,
  STATUS_FILLER,
} from '../../vocabulary/deals';
import { wordsOf } from '../../vocabulary/words';

/** The longest name of a stage, fund or status. */
const MAX_NAME = 45;
const FINAL_DATE = /,? (?:in |[-–—] )?(?:\p{L}+ )?\(?\d{4}\)?$/u;

/** The funding stage or deal type that the text names, as written. */
export function stageIn(text: string): string | undefined {
  const undated = /\d\)?$/.test(text) ? text.replace(FINAL_DATE, '') : text;
  return BROAD_STAGES.has(wordsOf(undated)) ? undated : STAGE.exec(text)?.[0];
}

/** Whether the text is a stage, or several ("Pre-Seed & Seed"), and little else. */
export const isStage = (text: string): boolean =>
  text.length <= MAX_NAME &&
  text.split(/ ?[&/,] ?| and /).every((part) => {
    const stage = stageIn(part);
    return stage !== undefined && STAGE_FILLER.has(wordsOf(part.replace(stage, '')));
  });

export const isFund = (text: string): boolean =>
  text.length <= MAX_NAME && text.includes(' ') && /f[uo]nd|spv/i.test(text) && FUND_NAME.test(text);

/** Whether the text is the investor's part in the company and nothing else: "Lead investor", "Board observer". */
export function isRole(text: string): boolean {
  if (text.length > MAX_NAME) return false;
  const words = wordsOf(text).split(' ');
  return (
    words.some((word) => ROLE_WORDS.has(word)) && words.every((word) => ROLE_WORDS.has(word) || ROLE_FILLER.has(word))
  );
}

export type Status = 'active' | 'exited';
const MAX_WORDS = 12;

/** The status that a badge, tab, heading or labelled value speaks of. "Current and past" speaks of none. */
export function statusOf(text: string): Status | undefined {
  const words = wordsOf(text);
  if (STATUS_ALONE.exited.has(words)) return 'exited';
  if (STATUS_ALONE.active.has(words)) return 'active';
  const exited = EXITED_WORDS.test(words);
  if (exited === ACTIVE_WORDS.test(words) || words.split(' ').length > MAX_WORDS || MIXED_STATUS.test(words))
    return undefined;
  return exited ? 'exited' : 'active';
}

/** Like `statusOf`, for text that nothing marks as a status: "Exited 2021" is one, "Active Wear" is not. */
export function bareStatus(text: string): Status | undefined {
  const status = text.length <= MAX_NAME ? statusOf(text) : undefined;
  if (!status || /(?:portfolio|companies|investments) ?(?:[&+/,]|and|und|et) /i.test(text)) return undefined;
  const words = wordsOf(text);
  const rest = words.split(' ').filter((word) => !STATUS_FILLER.has(word) && !/^\d+$/.test(word));
  const isStatusWord = (word: string): boolean => EXITED_WORDS.test(word) || ACTIVE_WORDS.test(word);
  const wholePhrase = (EXITED_WORDS.exec(words) ?? ACTIVE_WORDS.exec(words))?.[0] === words;
  return wholePhrase || STATUS_ALONE[status].has(words) || rest.every(isStatusWord) ? status : undefined;
}
