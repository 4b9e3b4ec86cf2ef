import { FIELD_NAMES, FIELDS, type Field, labelOf } from '../../lib/model/fields';
import { causeKey } from '../../lib/model/question';
import type { Decided } from '../../lib/storage/decide';
import { countOf } from '../../lib/text/counts';
import type { Question, QuestionRow } from '../../lib/trust/review/questions';
import { decide } from '../shared/decide';
import { pluralOf } from './wording';

/** An answer, for all of a question's rows or for some. */
export interface Answer {
  label: string;
  give: (rows: QuestionRow[]) => Promise<Decided | undefined>;
}

const idsOf = (rows: QuestionRow[]): string[] => rows.map(({ holding }) => holding.id);

const companiesIn = (rows: QuestionRow[]): string =>
  rows.length === 1 ? (rows[0]?.holding.values.name ?? '') : countOf(rows.length, 'company', 'companies');

/** A year can be another year, and words can be another field of words. */
function otherFieldsFor(field: Field): Field[] {
  const kindOf = (each: Field) => (each === 'name' ? 'name' : FIELDS[each].type.replace('list', 'text'));
  if (FIELDS[field].type === 'url') return [];
  return FIELD_NAMES.filter((other) => other !== field && other !== 'listedUnder' && kindOf(other) === kindOf(field));
}

/** What can be said to a question about a list or a column. */
export function answersTo(question: Question): { keep: Answer; drop: Answer; moves: Answer[] } {
  const { field } = question;
  const reject: Answer = {
    label: 'Reject',
    give: (rows) => decide('reject', { ids: idsOf(rows) }, `Rejected ${companiesIn(rows)}.`),
  };
  if (!field) {
    const give: Answer['give'] = (rows) =>
      decide('confirmCompanies', { ids: idsOf(rows) }, `Kept ${companiesIn(rows)}.`);
    return { keep: { label: 'Keep', give }, drop: reject, moves: [] };
  }
  const assign = (label: string, to: Field | undefined, done: (values: string) => string): Answer => ({
    label,
    give: (rows) =>
      decide(
        'assign',
        { ids: idsOf(rows), cause: causeKey(question), to, isWhole: rows === question.rows },
        done(`the ${rows.length === 1 ? labelOf(field) : pluralOf(field)} of ${companiesIn(rows)}`),
      ),
  });
  return {
    keep: assign('Keep', field, (values) => `Kept ${values}.`),
    drop: field === 'name' ? reject : assign('Drop', undefined, (values) => `Dropped ${values}.`),
    moves: otherFieldsFor(field).map((to) =>
      assign(FIELDS[to].label, to, (values) => `Moved ${values} to ${FIELDS[to].label}.`),
    ),
  };
}
