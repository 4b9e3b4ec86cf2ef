import { type ByField, FIELDS, type Field } from '../../lib/model/fields';
import { pageKey, parseAddress } from '../../lib/text/addresses';
import { nameKey } from '../../lib/text/names';
import { squash } from '../../lib/text/normalise';
import { fold, wordList } from '../../lib/vocabulary/words';
import { COMPARED_FIELDS, type ComparedField, type LabelledCompany, type Labels, labelledValue } from './labels';

interface Row {
  values: ByField<string>;
  badge?: string;
}

/** The labels neither back nor contradict an `unlabelled` value. */
export type Outcome = 'right' | 'wrong' | 'missed' | 'unlabelled';

export interface ComparedRow<R extends Row = Row> {
  row: R;
  /** Absent where the row is no company of the page. */
  company?: LabelledCompany;
  fields: Partial<Record<ComparedField, Outcome>>;
  /** It is a company of the page, and none of its fields is wrong. */
  right: boolean;
}

export interface Comparison<R extends Row = Row> {
  rows: ComparedRow<R>[];
  missed: LabelledCompany[];
  f1: number;
  solved: boolean;
  /** Solved, and nine in ten of the companies found are right. */
  clean: boolean;
}

/** Part of such a value is a miss, not a mistake. */
const DIVISIBLE: Field[] = ['industry', 'stage', 'location', 'founders', 'fund'];
/** A card may hold several, so another one than the label's leaves the row right. */
const HAS_ALTERNATIVES: Field[] = ['description', 'detailUrl'];
/** The share of words in common from which two values agree. Other fields must be equal. */
const WORD_SHARES: ByField<number> = {
  ...{ description: 0.7, stage: 0.6, ceo: 0.6, founders: 0.6 },
  ...{ industry: 0.5, location: 0.5, role: 0.5, ownership: 0.5, acquirer: 0.5, fund: 0.5 },
};

const hostOf = (address = ''): string | undefined => parseAddress(address)?.hostname.replace(/^www\./, '');
const distinctWords = (value: string): string[] => [...new Set(wordList(value))].filter((word) => word !== 'and');
const keysOf = (name: string): string[] => [squash(name), nameKey(name)].filter(Boolean);
const meet = (some: string[], others: string[]): boolean => some.some((item) => others.includes(item));

/** Whether a value says what its label says. */
export function agrees(field: ComparedField, value: string, labelled: string): boolean {
  if (field === 'website') return hostOf(value) === hostOf(labelled);
  if (field === 'detailUrl') return pageKey(value.split('#')[0] ?? '') === pageKey(labelled.split('#')[0] ?? '');
  const share = WORD_SHARES[field];
  if (!share) return fold(value) === fold(labelled);
  const [ours, theirs] = [distinctWords(value), distinctWords(labelled)];
  const common = ours.filter((word) => theirs.includes(word)).length;
  // A description or role may be worded at more length than its label.
  const shortest = Math.min(Math.max(ours.length, field === 'description' ? 4 : 0), theirs.length);
  const base = field === 'description' || field === 'role' ? shortest : Math.max(ours.length, theirs.length);
  return common > 0 && common >= share * base;
}

const isKnownJunk = ({ misread }: Labels, field: Field, value: string): boolean =>
  new RegExp(misread?.[FIELDS[field].column] ?? '(?!)', 'u').test(value);

export function outcomeOf(
  field: ComparedField,
  value: string | undefined,
  company: LabelledCompany,
  labels: Labels,
): Outcome | undefined {
  const labelled = labelledValue(company, field);
  if (!value) return labelled === undefined ? undefined : 'missed';
  if (labelled !== undefined && agrees(field, value, labelled)) return 'right';
  if (isKnownJunk(labels, field, value)) return 'wrong';
  if (labelled !== undefined) {
    const isPart =
      DIVISIBLE.includes(field) && distinctWords(value).every((word) => distinctWords(labelled).includes(word));
    return isPart ? 'missed' : 'wrong';
  }
  const isOthers = field === 'website' && hostOf(value) === hostOf(company.thirdPartyLink);
  return isOthers || (field === 'status' && value === 'exited') ? 'wrong' : 'unlabelled';
}

/** Whether a value makes its row wrong. */
export const makesRowWrong = (
  field: Field,
  outcome: Outcome | undefined,
  values: Row['values'],
  labels: Labels,
): boolean =>
  outcome === 'wrong' && (!HAS_ALTERNATIVES.includes(field) || isKnownJunk(labels, field, values[field] ?? ''));

const identityOf = (names: string[], website?: string, page?: string) => ({
  names: names.flatMap(keysOf),
  links: [hostOf(website) ?? [], page ? pageKey(page) : []].flat(),
});

/** The labelled company of each row. Rows pair by name and link first, so that namesakes get their own labels. */
export function pairRows<R extends Row>(rows: R[], companies: LabelledCompany[]): Map<R, LabelledCompany> {
  const ofRows = rows.map((row) => {
    const { name = '', website, detailUrl } = row.values;
    return { row, ...identityOf([name], website, detailUrl) };
  });
  const ofLabels = companies.map((company) => {
    const names = [company.name, ...(company.aliases ?? [])];
    return { company, ...identityOf(names, labelledValue(company, 'website'), labelledValue(company, 'detailUrl')) };
  });
  type Test = (found: (typeof ofRows)[number], label: (typeof ofLabels)[number]) => boolean;
  const overlap: Test = (found, label) =>
    found.names.some((a) =>
      label.names.some((b) => Math.min(a.length, b.length) > 3 && (a.includes(b) || b.includes(a))),
    );
  const tests: Test[] = [
    (found, label) => meet(found.names, label.names) && meet(found.links, label.links),
    (found, label) => meet(found.names, label.names),
    (found, label) =>
      /^(?:url|filename)$/.test(label.company.nameFrom ?? '') &&
      wordList(found.row.values.name ?? '').length <= 5 &&
      !/\b(?:logo|image|img|png|jpe?g|svg|www|website|more)\b/i.test(found.row.values.name ?? '') &&
      (label.links.length > 0 ? meet(found.links, label.links) : overlap(found, label)),
  ];
  const pairs = new Map<R, LabelledCompany>();
  const unpaired = new Set(ofLabels);
  for (const test of tests) {
    for (const label of unpaired) {
      const match = ofRows.find((found) => !pairs.has(found.row) && test(found, label));
      if (match && unpaired.delete(label)) pairs.set(match.row, label.company);
    }
  }
  return pairs;
}

export function compare<R extends Row>(found: R[], labels: Labels): Comparison<R> {
  const optional = (labels.alsoMentioned ?? []).flatMap(keysOf);
  const counted = found.filter(({ values }) => !meet(keysOf(values.name ?? ''), optional));
  const pairs = pairRows(counted, labels.companies);
  const rows = counted.map((row): ComparedRow<R> => {
    const company = pairs.get(row);
    if (!company) return { row, fields: {}, right: false };
    const outcomes = COMPARED_FIELDS.map(
      (field) => [field, outcomeOf(field, row.values[field], company, labels)] as const,
    );
    const right = !outcomes.some(([field, outcome]) => makesRowWrong(field, outcome, row.values, labels));
    return { row, company, fields: Object.fromEntries(outcomes.filter(([, outcome]) => outcome)), right };
  });
  const paired = new Set(pairs.values());
  const f1 = (2 * paired.size) / (rows.length + labels.companies.length || 1);
  const isLeftAlone = counted.length <= 1 && counted.every(({ badge }) => badge === 'red');
  const solved = labels.kind === 'none' ? isLeftAlone : f1 >= (labels.kind === 'detail' ? 1 : 0.9);
  return {
    rows,
    missed: labels.companies.filter((company) => !paired.has(company)),
    f1,
    solved,
    clean: solved && rows.filter(({ right }) => right).length >= 0.9 * paired.size,
  };
}
