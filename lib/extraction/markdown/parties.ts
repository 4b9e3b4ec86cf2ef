import { nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import { NOT_A_SUBJECT } from '../../vocabulary/names';
import { THE_COMPANY, THE_INVESTOR } from '../../vocabulary/prose';
import { wordList } from '../../vocabulary/words';
import { yearsIn } from '../fields/facts';
import { isPlace } from '../fields/places';
import { PROPER } from '../fields/prose';
import type { InvestorKeys } from '../names/investor';

/** Whom a company page's sentence can speak of. `other` is a buyer, an add-on, a co-investor. */
export type Party = 'company' | 'investor' | 'other';

export interface Mention {
  party: Party;
  /** By its name, and not as "we" or "the company". */
  isNamed: boolean;
  start: number;
  end: number;
}

/** The parties that a text mentions, in order. */
export type MentionFinder = (text: string) => Mention[];

const WORD = /[\p{L}\p{N}]+/gu;
const PROPER_NAME = new RegExp(PROPER, 'gu');
/** After a name, these words begin to tell of it. */
const TELLS_OF_IT =
  /^(?:,? (?:was|has been|had been|is an?|wurde|ist eine?|a été|est une?|fue|werd) |, (?:an?|based|headquartered|which|founded|une?|ein\p{L}*|una|een) )/u;
const SHORTEST_NAME = 3;

const initialsOf = (name: string): string =>
  wordList(name)
    .map((word) => word[0])
    .join('')
    .toUpperCase();

const mention = (party: Party, { index, 0: text }: RegExpExecArray, isNamed = true): Mention => ({
  party,
  isNamed,
  start: index,
  end: index + text.length,
});

/** Prose shortens both names to their first word or their initials. */
export function mentionFinder(name: string, investor: InvestorKeys, investorName = ''): MentionFinder {
  const own = [nameKey(name), wordList(name).find((word) => !NOT_A_SUBJECT.test(word))];
  const firm = wordList(investorName).find((word) => !NOT_A_SUBJECT.test(word));
  function partyOf(word: string): Party | undefined {
    if (word === word.toLowerCase() && !name.startsWith(word) && !investorName.startsWith(word)) return undefined;
    const key = squash(word);
    if (own.includes(key) || (word.length > 1 && word === initialsOf(name))) return 'company';
    const opensKey = key.length > SHORTEST_NAME && investor.some((each) => each.startsWith(key));
    const isInitials = word.length > 1 && initialsOf(investorName).startsWith(word);
    return opensKey || isInitials || (key === firm && investor.some((each) => each.includes(key)))
      ? 'investor'
      : undefined;
  }
  return (text) => {
    const known = [
      ...[...text.matchAll(WORD)].flatMap((word) => {
        const party = partyOf(word[0]);
        return party ? mention(party, word) : [];
      }),
      ...[...text.matchAll(THE_COMPANY)].map((words) => mention('company', words, false)),
      ...[...text.matchAll(THE_INVESTOR)].map((words) => mention('investor', words, false)),
    ];
    const named = [...text.matchAll(PROPER_NAME)].flatMap((words) => {
      const other = mention('other', words);
      const within = known.find(({ start, end }) => start < other.end && end > other.start);
      if (within) within.end = Math.max(within.end, other.end);
      const isName = !NOT_A_SUBJECT.test(words[0]) && yearsIn(words[0]).length === 0;
      return !within && isName && TELLS_OF_IT.test(text.slice(other.end)) && !isPlace(words[0]) ? other : [];
    });
    return [...known, ...named].sort((a, b) => a.start - b.start);
  };
}
