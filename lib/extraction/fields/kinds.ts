import { FIELDS, type Field, LIST_SEPARATOR } from '../../model/fields';
import { memoize } from '../../text/memoize';
import { EXCHANGES, HEADLINE, STAKE_WORDS } from '../../vocabulary/deals';
import { PLACEHOLDER, SITE_WORDS } from '../../vocabulary/labels';
import { NATIONALITIES } from '../../vocabulary/places';
import { wordsOf } from '../../vocabulary/words';
import { bareStatus, isFund, isRole, isStage, stageIn } from './deal';
import { yearsIn } from './facts';
import { isOnlyIndustry, soundsLikeIndustry } from './industries';
import { hasGivenName, isPeople, peopleIn } from './people';
import { isPlace, partsOfPlace } from './places';
import { topicOfLabel } from './topics';

/** Markup, an identifier, a hash, an address or an amount of money. */
const NOT_WORDS = /[{}<>=_@$€£]|^[\da-f-]{16,}$|^(?:https?:|www\.)|^\S+\.[a-z]{2,}\//;
const CALL_TO_ACTION =
  /^(?:learn|read|view|visit|see|find out|show|go to|discover|explore|click|open|why we)\b(?: \S+){0,3}$|^(?:link to|(?:read|learn) more about) |^(?:visit|go to) .* (?:web)?site$|opens in a? ?new/i;
/** A testimonial, a job's title, and who looks after the deal. */
const ABOUT_PEOPLE = /^[“"«].* (?:we|us|our|I|my) .*[”"»]$|\([mwf]\/[mwf]|^Led by \p{Lu}\S*(?: \S+){0,3}$/u;
/** The most words in a tag or in the name of a place, round, fund or firm. */
const MAX_WORDS = 7;

const isBrief = (text: string): boolean => text.split(' ').length <= MAX_WORDS && !/\p{Ll}{3}[.!?]$|:/u.test(text);

/** "NYSE: ACME", "IPO: LON: ACME". */
const isTicker = (text: string): boolean =>
  text.includes(':') && EXCHANGES.test(wordsOf(text)) && !/(?<!\p{L})\p{Ll}{3}/u.test(text);

/** The field that a short text is by its own words, whatever stands around it. */
export const fieldByWords = memoize((text: string): Field | undefined => {
  if (bareStatus(text)) return 'status';
  if (isStage(text)) return 'stage';
  if (isFund(text)) return 'fund';
  // In "Fintech, Spain" and "Seed, Spain" the first word is no unknown town.
  const isOtherField = (part: string): boolean =>
    isOnlyIndustry(part) || isStage(part) || isFund(part) || Boolean(bareStatus(part));
  return isPlace(text) && !partsOfPlace(text).some(isOtherField) && yearsIn(text).length === 0 ? 'location' : undefined;
});

/** A label, a menu's entry or a piece of code. */
const isSiteText = (text: string): boolean =>
  NOT_WORDS.test(text) || SITE_WORDS.has(wordsOf(text)) || topicOfLabel(text) !== undefined;

/** Words that no table knows, so that only a label or the rest of their column can say what they are. */
const isUnknownName = (text: string): boolean =>
  isBrief(text) && !isSiteText(text) && !fieldByWords(text) && !isOnlyIndustry(text) && !hasGivenName(text);

function isIndustry(text: string): boolean {
  if (fieldByWords(text) || !isBrief(text) || NOT_WORDS.test(text) || SITE_WORDS.has(wordsOf(text))) return false;
  return !text.includes('%') && (soundsLikeIndustry(text) || (isUnknownName(text) && /^\d?\p{L}./u.test(text)));
}

function isLocation(text: string): boolean {
  if (fieldByWords(text)) return fieldByWords(text) === 'location';
  const parts = partsOfPlace(text);
  const isTown = (part: string): boolean =>
    isUnknownName(part) && !soundsLikeIndustry(part) && /^[\p{Lu}\p{Lo}]\D+$/u.test(part);
  return (
    parts.length > 0 &&
    (parts.some(isPlace) ? parts.every((part) => isBrief(part) && !isOnlyIndustry(part)) : parts.every(isTown))
  );
}

function isDescription(text: string): boolean {
  const isWordy = /\p{L}\S* \P{L}*\p{L}|[\u2e80-\ud7ff]{5}/u.test(text);
  const isHeadline = !text.endsWith('.') && HEADLINE.test(text);
  const isPeopleLine = isPeople(text) && peopleIn(text).some(({ name, title }) => title.trim() || hasGivenName(name));
  return (
    isWordy &&
    !/^[{[]|^by \p{Lu}/u.test(text) &&
    !ABOUT_PEOPLE.test(text) &&
    !CALL_TO_ACTION.test(text) &&
    !isTicker(text) &&
    !isRole(text) &&
    !isHeadline &&
    !isPeopleLine
  );
}

/** A sentence may give only "a Chinese group", an initial, or the exchange of a listing. */
function isAcquirer(text: string): boolean {
  const words = wordsOf(text);
  const isExchange = EXCHANGES.exec(words)?.[0] === words && text === text.toUpperCase();
  const isInitials = words.split(' ').every((word) => word.length === 1) && !text.includes('&');
  return !(
    isSiteText(text) ||
    bareStatus(text) ||
    isTicker(text) ||
    isExchange ||
    isInitials ||
    NATIONALITIES.has(words)
  );
}

const namesPeople = (text: string): boolean => isPeople(text) && !isPlace(text) && !isOnlyIndustry(text);

const TESTS: Partial<Record<Field, (text: string) => boolean>> = {
  description: memoize(isDescription),
  industry: memoize(isIndustry),
  location: memoize(isLocation),
  stage: (text) => (stageIn(text) ? isBrief(text) : isUnknownName(text)),
  status: (text) => text === 'active' || text === 'exited',
  ceo: namesPeople,
  founders: namesPeople,
  role: (text) => !text.includes('{') && !isPlace(text),
  ownership: (text) => (text.includes('%') || STAKE_WORDS.test(wordsOf(text))) && isBrief(text),
  acquirer: isAcquirer,
  listedUnder: (text) =>
    text.split(' ').length <= MAX_WORDS &&
    // A slogan or a counter heads the list, but says nothing of one company.
    !/\.$|^We\b|^\d+\+? \p{Ll}/u.test(text) &&
    !NOT_WORDS.test(text) &&
    (!topicOfLabel(text) || soundsLikeIndustry(text)),
  fund: (text) => isBrief(text) && !isSiteText(text) && !bareStatus(text),
};

/**
 * Whether a value can be one of this field: a place is a place, a stage a round, a founder a person, and no value is a
 * label, a menu's entry or code. A town or industry that no table knows passes, unless it is plainly something else.
 */
export function isOfKind(field: Field, value: string): boolean {
  const { type } = FIELDS[field];
  if (type === 'year') return /^\d{4}$/.test(value);
  const passes = (part: string): boolean => !PLACEHOLDER.test(part) && (TESTS[field]?.(part) ?? true);
  return type === 'list' ? value.split(LIST_SEPARATOR).every(passes) : passes(value);
}

/** Whether words that `isOfKind` does not know could still be this field's, since they are plainly nothing else. */
export function mayBeOfKind(field: Field, text: string): boolean {
  const { type } = FIELDS[field];
  const isFree = (type === 'text' || type === 'list') && field !== 'description';
  const isOther = isSiteText(text) || PLACEHOLDER.test(text) || fieldByWords(text) || isOnlyIndustry(text);
  return isFree && isBrief(text) && /\p{L}/u.test(text) && !isOther && !CALL_TO_ACTION.test(text);
}
