import { type Field, labelOf } from '../../lib/model/fields';
import type { Cause } from '../../lib/model/question';
import { countOf, formatNumber } from '../../lib/text/counts';
import type { Question } from '../../lib/trust/review/questions';

/** Plurals that an "s" does not make. */
const PLURALS: Partial<Record<Field, string>> = {
  industry: 'industries',
  status: 'statuses',
  founders: 'founders',
  ownership: 'ownership stakes',
};

export const pluralOf = (field: Field): string => PLURALS[field] ?? `${labelOf(field)}s`;

/** "Is this value", "Are these 19 values". */
const these = (count: number, one: string, many = `${one}s`): string =>
  count === 1 ? `Is this ${one}` : `Are these ${formatNumber(count)} ${many}`;

const areRight = ({ rows, field }: Question): string =>
  `${field ? these(rows.length, labelOf(field), pluralOf(field)) : these(rows.length, 'record')} right?`;

function areOfField(question: Question): string {
  const { rows, field = 'name' } = question;
  if (field === 'name' || field === 'website' || field === 'detailUrl' || field === 'status') return areRight(question);
  return `${these(rows.length, 'value')} ${rows.length === 1 ? `the ${labelOf(field)}` : pluralOf(field)}?`;
}

function areCompanies({ rows }: Question): string {
  const noun = rows.every(({ concern }) => concern?.isLogo) ? 'logo' : 'row';
  return `${these(rows.length, noun)} ${rows.length === 1 ? 'a portfolio company' : 'portfolio companies'}?`;
}

const records = ({ rows }: Question): string =>
  rows.length === 1 ? (rows[0]?.holding.values.name ?? '') : countOf(rows.length, 'record');

/** For each cause: the question, its name in the list, and why it is asked. */
const WORDING: Record<Cause, [ask: (question: Question) => string, label: string, why: string]> = {
  'unsure-company': [areCompanies, 'Unsure list', 'The page does not plainly present them as the portfolio.'],
  'unsure-value': [areOfField, 'Unsure reading', 'They are filled in, but the page does not say so plainly.'],
  'left-out': [
    areOfField,
    'Left empty',
    'The page does not say what they are, so the field is empty until you keep them.',
  ],
  'same-on-all-pages': [
    areRight,
    'Same on most pages',
    'Most company pages give the same, so it may be the firm’s own. The field is empty until you keep them.',
  ],
  'year-too-early': [areRight, 'Before 1990', 'A year this early is often a founding year.'],
  'year-in-future': [areRight, 'In the future', 'A year that has not come is often a target or another number.'],
  'year-unreadable': [areRight, 'Not a year', 'A year has four digits.'],
  'founded-after-investment': [areRight, 'After the investment', 'The founding year lies after the investment year.'],
  'ownership-out-of-range': [areRight, 'Out of range', 'A stake lies between 0 and 100%.'],
  'website-not-url': [areRight, 'Not an address', 'A website is a web address.'],
  'too-many-industries': [areOfField, 'Many tags', 'Five or more on one company may be a menu or a list of filters.'],
  disputed: [
    (question) => `Which source is right on ${records(question)}?`,
    'Disputed',
    'Sources contradict each other. Press 1 or 2 to take a value.',
  ],
  'opposing-decisions': [
    (question) => `Whose decision stands on ${records(question)}?`,
    'Opposing decisions',
    'Two people decided differently, as the history shows.',
  ],
  'conflicting-edits': [
    (question) => `Whose edit stands on ${records(question)}?`,
    'Conflicting edits',
    'Two people gave one field different values. The later one is in force.',
  ],
  'source-changed': [areRight, 'Source changed', 'The page has changed since a person decided.'],
  'probable-duplicate': [
    ({ rows }) => (rows.length === 1 ? 'Is this record a duplicate?' : `${these(rows.length, 'record')} duplicates?`),
    'Similar names',
    'Merge a record with its twin, or confirm that it is a company of its own.',
  ],
  'low-confidence': [areRight, 'Low confidence', 'The history says what speaks against each.'],
  audit: [areRight, 'Audit', 'Green records, drawn at random to keep the badges honest.'],
};

export function wordingOf(question: Question): { title: string; label: string; why: string } {
  const [ask, label, why] = WORDING[question.cause];
  return { title: ask(question), label, why };
}
