import type { DecisionOf } from '../../model/decision';
import { FIELDS, type Field, LIST_SEPARATOR } from '../../model/fields';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { squash } from '../../text/normalise';
import { activeDecisions } from './decisions';
import { withoutFirmValues } from './firm-values';

const isSame = (one: string | undefined, other: string): boolean => one !== undefined && squash(one) === squash(other);

function assign(sighting: Sighting, { field, value, to }: DecisionOf<'assign'>): Sighting {
  const { [field]: filled, ...others } = sighting.values;
  const doubt = sighting.doubts?.find((each) => each.field === field && isSame(each.value, value));
  const said = doubt ?? (isSame(filled?.value, value) ? filled : undefined);
  if (!said || (said === filled && to?.field === field)) return sighting;
  const values: Sighting['values'] = doubt ? { ...sighting.values } : others;
  const chances = { ...sighting.chances };
  const held = to && values[to.field];
  if (to && !held) {
    values[to.field] = { value: to.value, receipt: said.receipt };
    chances[to.field] = doubt?.chance ?? chances[field];
  } else if (to && held && FIELDS[to.field].type === 'list') {
    const entries = new Set([held.value, to.value].flatMap((list) => list.split(LIST_SEPARATOR)));
    values[to.field] = { ...held, value: [...entries].join(LIST_SEPARATOR) };
  }
  return { ...sighting, values, chances, doubts: sighting.doubts?.filter((each) => each !== doubt) };
}

/**
 * What a sighting says once people's answers apply. An answer is about the words on the page, so it holds for as long
 * as any reading gives them, and hides no better value that a later reading finds. It never replaces another value.
 */
export const asAnswered = (sighting: Sighting, answers: DecisionOf<'assign'>[]): Sighting =>
  answers.reduce(assign, withoutFirmValues(sighting));

/** Whether a person has answered that this value belongs in this field. */
export const isAssignedTo = (stored: StoredRecord, field: Field, value: string | undefined): boolean =>
  activeDecisions(stored, 'assign').some(({ to }) => to?.field === field && isSame(value, to.value));
