import type { Topic } from '../../vocabulary/labels';
import { wordsOf } from '../../vocabulary/words';
import { isStage, statusOf } from '../fields/deal';
import { type Fact, fact } from '../fields/facts';
import { soundsLikeIndustry } from '../fields/industries';
import { readTag, readTopic } from '../fields/read-topic';
import { topicOfIdentifier } from '../fields/topics';
import { nameFromSlug } from '../names/tidy';
import { type Filter, type Filters, filterFor, topicOfFilter } from './filters';
import type { Column } from './grid';

/** WordPress writes a post's terms as classes: "sector-deep-tech", "portfolio_status-exited". */
const TERM_CLASS =
  /^(?:\w+[-_])?(sectors?|secteur|branche|settore|industr(?:y|ies)|categor(?:y|ies)|cat|tag|status|stage|location|country|region|fund)-+([a-z].*)$/;
const YEAR_CLASS = /^(\w*(?:invest|found|exit)\w*)-(\d{4})$/;
const SCRIPT_STATE = /^(?:\w+[-_]+)*(?:active|inactive|closed|past|previous|prior|present|live|sold)$/;
const TOPICS_OF_FILTERS = new Set<Topic>([
  'industry',
  'location',
  'stage',
  'status',
  'fund',
  'investmentYear',
  'foundedYear',
  'other',
]);

function tokensOf(text: string, column: Column, filters: Filters): string[] {
  if (column.kind === 'classes') return text.split(' ');
  const pieces = text.split(/\s*[,;|"[\]]\s*/).filter(Boolean);
  const isOneTerm = (piece: string): boolean =>
    /\p{Lu}| & /u.test(piece) || filterFor(piece, column.key, filters) !== undefined;
  return pieces.flatMap((piece) => (isOneTerm(piece) ? piece : piece.split(' ')));
}

function readFilter(filter: Filter, hint: Topic | undefined, matched: Filter[]): Fact[] {
  const topic = [topicOfFilter(filter), hint].find((known) => known && TOPICS_OF_FILTERS.has(known));
  const typed = readTag(filter.label);
  const ofStage = /^(.+) fund$/i.exec(filter.label)?.[1] ?? '';
  if (typed.length > 0) return [...typed, ...fact('stage', isStage(ofStage) ? ofStage : '')];
  if (topic) return readTopic(topic, filter.label);
  // A group with no title is taken for industries where several of its choices are used and it reads like them.
  const used = matched.filter((other) => other.group === filter.group);
  const isIndustries = used.length >= 3 || (used.length === 2 && used.some((other) => soundsLikeIndustry(other.label)));
  return isIndustries ? readTopic('industry', filter.label) : [];
}

function readBareToken(token: string, column: Column, isOnEveryCard: boolean): Fact[] {
  if (column.kind === 'attribute') {
    const words = /\p{Lu}/u.test(token) ? token : (nameFromSlug(token) ?? token);
    if (column.hint) return /^\d+$/.test(token) && token.length !== 4 ? [] : readTopic(column.hint, words);
    return isOnEveryCard || SCRIPT_STATE.test(token) ? [] : readTag(words);
  }
  const [, event = '', year = ''] = YEAR_CLASS.exec(token) ?? [];
  if (year) return readTopic(topicOfIdentifier(event) ?? 'other', year);
  if (isOnEveryCard || /\d{2}/.test(token)) return [];
  const [, prefix = '', term = ''] = TERM_CLASS.exec(token) ?? [];
  const topic = prefix === 'cat' ? 'industry' : topicOfIdentifier(prefix);
  const status = SCRIPT_STATE.test(token) && topic !== 'status' ? undefined : statusOf(wordsOf(term || token, true));
  if (status) return /(?:^|[-_])(?:no|non|not|hide)[-_]|false/.test(token) ? [] : fact('status', status);
  if (!topic) return [];
  const words = (nameFromSlug(topic === 'fund' && !term.includes('fund') ? `fund-${term}` : term) ?? '').replace(
    / [IVX][ivx]+$/,
    (numeral) => numeral.toUpperCase(),
  );
  // "location-left" and "stage-one" lay out the page, and a blog's tags may be any words.
  const isTrade = topic === 'industry' && (prefix !== 'tag' || soundsLikeIndustry(words));
  return isTrade ? readTopic(topic, words) : readTag(words);
}

/** Reads a column of class names or attribute values through the page's own filters. Gives facts by cell text. */
export function readTokens(column: Column, rows: number, filters: Filters): Map<string, Fact[]> {
  const uses = new Map<string, number>();
  const tokensByText = new Map<string, string[]>();
  for (const { text } of column.filled) {
    const tokens = tokensByText.get(text) ?? [...new Set(tokensOf(text, column, filters))];
    tokensByText.set(text, tokens);
    for (const token of tokens) uses.set(token, (uses.get(token) ?? 0) + 1);
  }
  const isOnEveryCard = (token: string): boolean => uses.get(token) === rows;
  const attribute = column.filled[0]?.receipt.attribute ?? column.key;
  const filterOf = new Map([...uses.keys()].map((token) => [token, filterFor(token, attribute, filters)]));
  const matched = [
    ...new Set([...filterOf].flatMap(([token, filter]) => (filter && !isOnEveryCard(token) ? filter : []))),
  ];

  const factsOf = new Map<string, Fact[]>();
  for (const [token, filter] of filterOf) {
    // "item-active" is the state of a script; only the bare word can be the filter "Active".
    const isState = column.kind === 'classes' && SCRIPT_STATE.test(token) && /^(?:is|item|slick|swiper|w)-/.test(token);
    const usable = filter && !isState && (!isOnEveryCard(token) || column.hint);
    factsOf.set(
      token,
      usable ? readFilter(filter, column.hint, matched) : readBareToken(token, column, isOnEveryCard(token)),
    );
  }
  return new Map(
    [...tokensByText].map(([text, tokens]) => [text, tokens.flatMap((token) => factsOf.get(token) ?? [])]),
  );
}
