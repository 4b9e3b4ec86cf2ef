import { FIELDS, type Field } from '../../lib/model/fields';
import type { Holding } from '../../lib/model/record';
import { countOf } from '../../lib/text/counts';
import { decide } from './decide';

const idsOf = (rows: readonly Holding[]) => rows.map(({ id }) => id);
const named = (rows: readonly Holding[]) =>
  (rows.length === 1 && rows[0]?.values.name) || countOf(rows.length, 'record');

export const confirmRecords = (rows: readonly Holding[]) =>
  decide('confirm', { ids: idsOf(rows) }, `Confirmed ${named(rows)}.`);

export const rejectRecords = (rows: readonly Holding[]) =>
  decide('reject', { ids: idsOf(rows) }, `Rejected ${named(rows)}.`);

export const mergeRecords = (rows: readonly Holding[]) =>
  decide('merge', { ids: idsOf(rows) }, `Merged ${named(rows)}.`);

/** An empty value clears the field. */
export const editRecords = (rows: readonly Holding[], field: Field, value: string) =>
  decide(
    'edit',
    { ids: idsOf(rows), field, value },
    `${FIELDS[field].label} ${value ? 'saved' : 'cleared'} for ${named(rows)}.`,
  );

/** A person's word on whether two sets of records are of one company. */
export const answerSameCompany = (rows: readonly Holding[], others: readonly Holding[], same: boolean) =>
  decide(
    'sameCompany',
    { ids: idsOf(rows), otherIds: idsOf(others), same },
    `${rows[0]?.values.name} and ${others[0]?.values.name} are ${same ? 'one company' : 'different companies'}.`,
  );
