import { isArea, partsOfPlace } from '../extraction/fields/places';
import type { Field } from '../model/fields';
import type { Holding } from '../model/record';
import { siteLabel } from '../text/hosts';
import { agree } from '../trust/checks/agreement';
import { placeKey } from '../vocabulary/places';
import type { Company } from './company';
import { tellingWords } from './description-words';

type Fact = 'domain' | 'description' | 'place' | 'people' | 'founding year' | 'acquirer' | 'line of business';

/** What speaks for two namesakes being one company, and what against it. */
export interface Likeness {
  agreeing: Fact[];
  differing: Fact[];
}

/** Of a company that many firms hold, the surest records are compared. */
const RECORDS_COMPARED = 4;
/** Descriptions that agree share at least this much of the shorter one's words. */
const SHARED_WORDS = 0.25;
/** "Robots" and "robotics" are one word. */
const STEM_LENGTH = 5;

const stems = new WeakMap<Holding, Set<string>>();

function stemsOf(record: Holding): Set<string> {
  const known = stems.get(record);
  if (known) return known;
  const words = tellingWords(record.values.description ?? '', record.values.name);
  // Companies of every sector say it.
  words.delete('ai');
  const found = new Set(Array.from(words, (word) => word.replace(/(?<=...)ing$/, '').slice(0, STEM_LENGTH)));
  stems.set(record, found);
  return found;
}

const sharedWords = (a: Holding, b: Holding): number => [...stemsOf(a)].filter((stem) => stemsOf(b).has(stem)).length;
const fewerWords = (a: Holding, b: Holding): number => Math.min(stemsOf(a).size, stemsOf(b).size);

const townsOf = ({ values: { location = '' } }: Holding): string[] =>
  partsOfPlace(location)
    .slice(0, 1)
    .filter((part) => !isArea(part) || partsOfPlace(location).length > 1)
    .map(placeKey);

const overlap = <T>(a: T[], b: T[]): boolean | undefined =>
  a.length > 0 && b.length > 0 ? a.some((each) => b.includes(each)) : undefined;

/** Some facts count one way only: many companies share a founding year, and one company may be given two towns. */
const onlyFor = (agrees?: boolean) => (agrees ? true : undefined);
const onlyAgainst = (agrees?: boolean) => (agrees === false ? false : undefined);

const peopleOf = ({ values }: Holding): string => [values.ceo, values.founders].filter(Boolean).join('; ');

/** Two shared words are needed, or one where a description has only one. */
function descriptionsAgree(a: Holding, b: Holding): boolean {
  const fewer = fewerWords(a, b);
  return sharedWords(a, b) >= Math.max(fewer > 1 ? 2 : 1, SHARED_WORDS * fewer);
}

/** How the facts of two companies of one name compare. A fact that either lacks counts for nothing. */
export function likenessOf(one: Company, other: Company): Likeness {
  const pairs = one.holdings
    .slice(0, RECORDS_COMPARED)
    .flatMap((a) => other.holdings.slice(0, RECORDS_COMPARED).map((b) => [a, b] as const));
  /** True where any two records agree, false where some can be compared and none do. */
  const anyPair = (test: (a: Holding, b: Holding) => boolean | undefined): boolean | undefined => {
    const answers = pairs.map(([a, b]) => test(a, b));
    return answers.includes(true) || (answers.includes(false) ? false : undefined);
  };
  const byField = (field: Field, test: (a: string, b: string) => boolean) =>
    anyPair(({ values: { [field]: a } }, { values: { [field]: b } }) => (a && b ? test(a, b) : undefined));
  const byList = (list: 'sectors' | 'countries' | 'regions') =>
    overlap<string>(one.comparable[list], other.comparable[list]);

  const described = anyPair(descriptionsAgree);
  const sharesAWord = anyPair((a, b) => (fewerWords(a, b) > 1 ? sharedWords(a, b) > 0 : undefined));
  const sameSector = byList('sectors');
  const sameArea = byList('countries') ?? byList('regions');
  const sameTown = anyPair((a, b) => overlap(townsOf(a), townsOf(b)));
  // Sites differ by a year on when a company began.
  const sameYear = byField('foundedYear', (a, b) => Math.abs(Number(a) - Number(b)) <= 1);
  const verdicts: Record<Fact, boolean | undefined> = {
    domain: one.domain && other.domain ? siteLabel(one.domain) === siteLabel(other.domain) : undefined,
    description: onlyFor(described || (sharesAWord && sameSector)),
    place: onlyAgainst(sameArea) ?? onlyFor(sameTown),
    people: anyPair((a, b) => (peopleOf(a) && peopleOf(b) ? agree('founders', peopleOf(a), peopleOf(b)) : undefined)),
    'founding year': onlyAgainst(sameYear),
    acquirer: byField('acquirer', (a, b) => agree('name', a, b)),
    'line of business': described || sharesAWord ? undefined : onlyAgainst(sameSector ?? sharesAWord),
  };
  const facts = Object.keys(verdicts) as Fact[];
  return {
    agreeing: facts.filter((fact) => verdicts[fact] === true),
    differing: facts.filter((fact) => verdicts[fact] === false),
  };
}
