import type { Field } from '../../model/fields';
import { memoize } from '../../text/grouping';
import { PLACEHOLDER, type Topic } from '../../vocabulary/labels';
import { bareStatus, isFund, isStage, stageIn, statusOf } from './deal';
import { type Fact, fact, industryFact, namesOf, titledPeople, yearsIn } from './facts';
import { isOfKind } from './kinds';
import { isCeoTitle, peopleIn } from './people';
import { isPlace } from './places';
import { factsInProse, factsInRound } from './prose';

const YES = /^(?:true|yes|1)$/i;
const MAX_SHORT = 80;
const MAX_DESCRIPTION = 1200;

const short = (text: string): string | undefined =>
  text.length <= MAX_SHORT && /\p{L}/u.test(text) ? text : undefined;

/** A year under "Invested" may be a span ("2015–2020"), and may come with its round. */
function readInvestment(text: string): Fact[] {
  if (/^(?:acquired by|exit|ipo|sold|founded|est)/i.test(text)) return [];
  const [first, second] = yearsIn(text);
  const isSpan = /\d{4} ?(?:[-–—]|to) ?(?:\p{L}+ )?\d{4}/u.test(text);
  return [
    ...fact('investmentYear', text.length <= MAX_SHORT ? first : undefined),
    ...fact('exitYear', isSpan ? second : undefined),
    ...fact('stage', text.length <= MAX_SHORT ? stageIn(text) : undefined),
  ];
}

function readExit(text: string): Fact[] {
  const [year] = yearsIn(text);
  const exited = year !== undefined || YES.test(text) || statusOf(text) === 'exited';
  return exited ? [...fact('status', 'exited'), ...fact('exitYear', year), ...factsInProse(text)] : [];
}

function readFounders(text: string): Fact[] {
  const people = peopleIn(text);
  return [
    ...fact('founders', namesOf(people)),
    ...fact('ceo', namesOf(people.filter(({ title }) => isCeoTitle(title)))),
  ];
}

/** A tag says what it is by its own words: sites file "Exited", "Seed" and "Berlin" under "Category" too. */
export const readTag = memoize((text: string): Fact[] => {
  if (text.length > 60) return [];
  const status = bareStatus(text);
  if (status)
    return [...fact('status', status), ...fact('exitYear', status === 'exited' ? yearsIn(text)[0] : undefined)];
  if (isStage(text)) return fact('stage', text);
  if (isFund(text)) return fact('fund', text);
  return isPlace(text) ? fact('location', text) : [];
});

function readIndustries(text: string): Fact[] {
  const whole = /[,;|•·]/.test(text) ? [] : readTag(text);
  if (whole.length > 0) return whole;
  const tags = industryFact(text)[0]?.value.split('; ') ?? [];
  return tags.flatMap((tag) => {
    const typed = readTag(tag);
    return typed.length > 0 ? typed : fact('industry', tag);
  });
}

const READERS: Record<Topic, (text: string) => Fact[]> = {
  name: (text) => fact('name', short(text)),
  website: (text) => fact('website', /^(?:https?:\/\/)?[\p{L}\d-]+\.[^\s@]{2,}$/u.test(text) ? text : undefined),
  detailUrl: (text) => fact('detailUrl', /^\S+$/.test(text) ? text : undefined),
  description: (text) => fact('description', text.slice(0, MAX_DESCRIPTION)),
  industry: readIndustries,
  stage: (text) =>
    bareStatus(text) ? readTag(text) : yearsIn(text).length > 0 ? readInvestment(text) : fact('stage', short(text)),
  status: (text) => [
    ...fact('status', statusOf(text)),
    ...factsInProse(text),
    ...fact('stage', isStage(text) ? text : ''),
  ],
  investmentYear: readInvestment,
  foundedYear: (text) => fact('foundedYear', text.length <= MAX_SHORT ? yearsIn(text)[0] : undefined),
  exitYear: readExit,
  acquirer: (text) => (short(text) ? [...fact('acquirer', text), ...fact('status', 'exited')] : []),
  location: (text) => fact('location', short(text)),
  ceo: (text) => fact('ceo', namesOf(peopleIn(text))),
  founders: readFounders,
  people: titledPeople,
  milestones: (text) => [...factsInProse(text.replace(/^(\d{4})\W+(.+)/, '$2 $1')), ...factsInRound(text)],
  role: (text) => fact('role', short(text)),
  ownership: (text) =>
    fact('ownership', /%|majorit|minorit|control|mehrheit|minderheit/i.test(text) && text.length <= 40 ? text : ''),
  fund: (text) => (isStage(text) ? fact('stage', text) : fact('fund', text.length <= MAX_SHORT ? text : undefined)),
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
  return [...new Set(values)].join('; ') || undefined;
}
