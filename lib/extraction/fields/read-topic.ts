import { type Field, LIST_SEPARATOR } from '../../model/fields';
import { memoize } from '../../text/memoize';
import { BATCH_WORDS } from '../../vocabulary/deals';
import { PLACEHOLDER, type Topic } from '../../vocabulary/labels';
import { wordList } from '../../vocabulary/words';
import { bareStatus, isStage, stageIn, statusOf } from './deal';
import { type Fact, fact, isFullDate, namesOf, titledPeople, yearsIn } from './facts';
import { isOnlyIndustry, splitIndustries } from './industries';
import { fieldByWords, isOfKind } from './kinds';
import { isCeoTitle, peopleIn } from './people';
import { FOUNDED_BY, factsInProse, factsInRound } from './prose';

const YES = /^(?:true|yes|1)$/i;
const MAX_SHORT = 80;
const MAX_DESCRIPTION = 1200;
const DATE_ALONE = /^(?:(?:(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?|q\d) |\d\d?\/)?\d{4}$/i;
const BETWEEN_PARTS = /([,;:|•·()]| [-–—/] |(?<=[\p{Ll}\d]{3})\.(?: |$))/u;
/** It ends a word, unlike that of "D.C." */
const FULL_STOP = /(?<=\p{Ll}{3})\.$/u;
const BEFORE_FOUNDERS = new RegExp(`^(?:[Cc]o-?)?${FOUNDED_BY}`, 'u');
/** The chance of a year with nothing to say whether it dates the founding, the investment or the exit. */
const BARE_YEAR = 0.4;

const short = (text: string): string | undefined => (text.length <= MAX_SHORT ? text : undefined);

const withoutFlags = (text: string): string => text.replace(/\p{RI}/gu, '').trim();

/** A year under "Invested" may be a span ("2015–2020"), and may come with its round. */
function readInvestment(text: string): Fact[] {
  if (!short(text) || /^(?:acquired by|exit|ipo|sold|founded|est|(?:pre|before).\d)/i.test(text)) return [];
  const [first, second] = yearsIn(text);
  const isOpen = /\d{4} ?(?:[-–—]|to) ?(?:present|today|current|now)/i.test(text);
  const isSpan = /\d{4} ?(?:[-–—]|to) ?(?:\p{L}+ )?\d{4}/u.test(text);
  return [
    ...fact('investmentYear', first),
    ...(isSpan ? [...fact('exitYear', second), ...fact('status', 'exited')] : []),
    ...fact('status', isOpen ? 'active' : undefined),
    ...fact('stage', stageIn(text)),
    ...(second ? factsInProse(text) : []),
  ];
}

function readExit(text: string): Fact[] {
  // In "Exited: Series A, 2012" the year is the round's.
  if (stageIn(text)) return [...fact('status', 'exited'), ...readParts(text), ...factsInProse(text)];
  const [year] = yearsIn(text);
  const exited = year !== undefined || YES.test(text) || statusOf(text) === 'exited';
  return exited ? [...fact('status', 'exited'), ...fact('exitYear', year), ...factsInProse(text)] : [];
}

function readFounders(text: string): Fact[] {
  const people = peopleIn(text.replace(BEFORE_FOUNDERS, ''));
  return [
    ...fact('founders', namesOf(people)),
    ...fact('ceo', namesOf(people.filter(({ title }) => isCeoTitle(title)))),
  ];
}

/** A tag says what it is by its own words: sites file "Exited", "Seed" and "Berlin" under "Category" too. */
export const readTag = memoize((text: string): Fact[] => {
  const field = short(text) && fieldByWords(text);
  if (field !== 'status') return field ? fact(field, withoutFlags(text).replace(FULL_STOP, '')) : [];
  const status = bareStatus(text);
  return [...fact('status', status), ...fact('exitYear', status === 'exited' ? yearsIn(text)[0] : undefined)];
});

/** "Winter 2021", "Class of 2019", "2020 investments". */
export function batchYear(text: string): string | undefined {
  const [year] = yearsIn(text);
  return year && wordList(text).every((word) => word === year || BATCH_WORDS.has(word)) ? year : undefined;
}

function readPart(part: string): Fact[] {
  if (DATE_ALONE.test(part))
    return fact('investmentYear', yearsIn(part)[0]).map((year) => ({ ...year, chance: BARE_YEAR }));
  const typed = readTag(part);
  return typed.length > 0 ? typed : [...factsInRound(part), ...fact('investmentYear', batchYear(part))];
}

/** A cell taken apart into what its parts say by their own words, and the parts that say nothing. */
const takeApart = memoize((text: string): { facts: Fact[]; rest: string[] } => {
  const pieces = text.split(BETWEEN_PARTS);
  const [facts, rest]: [Fact[], string[]] = [[], []];
  for (let start = 0, end = 0; start < pieces.length; start = end + 1) {
    const partTo = (last: number): string => pieces.slice(start, last).join('').trim();
    // The longest run of pieces that reads as one, so that "Austin, TX" stays whole.
    end = pieces.length;
    while (end > start + 1 && readTag(partTo(end)).length === 0) end -= 2;
    const found = readPart(partTo(end));
    if (found.length > 0) facts.push(...found);
    else if (partTo(end)) rest.push(partTo(end));
  }
  const has = (wanted: string): boolean => facts.some(({ field, value }) => field === wanted || value === wanted);
  const dated = has('stage') ? 'investmentYear' : has('exited') ? 'exitYear' : undefined;
  return { facts: facts.map((found) => (found.chance && dated ? { field: dated, value: found.value } : found)), rest };
});

/**
 * What the parts of a short cell say: "Exited: Series A, 2012", "Fintech, Berlin". Industries count only beside another
 * field, or where `tagsOnly` asks for a text that is nothing but such parts.
 */
export function readParts(text: string, tagsOnly = false): Fact[] {
  if (!short(text) || isFullDate(text)) return [];
  const { facts, rest } = takeApart(text);
  const industries = rest.filter(isOnlyIndustry);
  // After "Acquired by Granite," or a phrase, a place or a year may be about something else.
  if (industries.length < rest.length) return tagsOnly || rest.some((part) => part.split(' ').length > 2) ? [] : facts;
  return tagsOnly || facts.length > 0 ? [...facts, ...industries.flatMap((tag) => fact('industry', tag))] : [];
}

/** A cell of tags. Those that are no other field's are industries. */
function readIndustries(text: string): Fact[] {
  const { facts, rest } = short(text) ? takeApart(text) : { facts: [], rest: [] };
  const read = (tag: string): Fact[] => (fieldByWords(tag) ? readTag(tag) : fact('industry', tag));
  return [...facts, ...(facts.length > 0 ? rest : splitIndustries(text)).flatMap(read)];
}

/** The parts of a cell where it holds other fields too, and else the whole of it. */
function partsOr(field: Field, text: string): Fact[] {
  const parts = readParts(text);
  return parts.some((part) => part.field !== field) ? parts : fact(field, short(text));
}

function readStage(text: string): Fact[] {
  const stated = fieldByWords(text) ? [] : factsInProse(text);
  if (stated.length > 0) return stated;
  return yearsIn(text).length > 0 ? [...readParts(text), ...readInvestment(text)] : partsOr('stage', text);
}

const READERS: Record<Topic, (text: string) => Fact[]> = {
  name: (text) => fact('name', short(text)),
  website: (text) => fact('website', /^(?:https?:\/\/)?[\p{L}\d-]+\.[^\s@]{2,}$/u.test(text) ? text : undefined),
  detailUrl: (text) => fact('detailUrl', /^\S+$/.test(text) ? text : undefined),
  description: (text) => fact('description', text.slice(0, MAX_DESCRIPTION)),
  industry: readIndustries,
  stage: readStage,
  status: (text) => [...fact('status', statusOf(text)), ...factsInProse(text), ...readParts(text)],
  investmentYear: readInvestment,
  foundedYear: (text) => fact('foundedYear', yearsIn(short(text) ?? '')[0]),
  exitYear: readExit,
  acquirer: (text) =>
    short(text) && isOfKind('acquirer', text) ? [...fact('acquirer', text), ...fact('status', 'exited')] : [],
  location: (text) => (fieldByWords(text) === 'location' ? readTag(text) : partsOr('location', withoutFlags(text))),
  ceo: (text) => fact('ceo', namesOf(peopleIn(text))),
  founders: readFounders,
  people: titledPeople,
  milestones: (text) => [...factsInProse(text.replace(/^(\d{4})\W+(.+)/, '$2 $1')), ...factsInRound(text)],
  role: (text) => fact('role', short(text)),
  ownership: (text) => fact('ownership', short(text)),
  fund: (text) => fact(isStage(text) ? 'stage' : 'fund', short(text)),
  listedUnder: (text) => fact('listedUnder', short(text)),
  other: () => [],
};

/** The facts in a text whose topic is known. None where the text is not of that kind. Links are not resolved here. */
export function readTopic(topic: Topic, text: string): Fact[] {
  if (PLACEHOLDER.test(text) && !(topic === 'exitYear' && YES.test(text))) return [];
  return READERS[topic](text).filter(({ field, value }) => isOfKind(field, value));
}

/** One field's tidy value from words that are said to state it. */
export function readField(field: Field, text: string): string | undefined {
  const values = readTopic(field, text).flatMap((found) => (found.field === field ? found.value : []));
  return [...new Set(values)].join(LIST_SEPARATOR) || undefined;
}
