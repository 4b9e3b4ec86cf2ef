import { FIELDS, type Field } from '../../lib/model/fields';
import type { Holding } from '../../lib/model/record';
import { decide } from '../shared/decide';

export const confirmRecord = ({ id, values }: Holding) => decide('confirm', { ids: [id] }, `Confirmed ${values.name}.`);

export const rejectRecord = ({ id, values }: Holding) => decide('reject', { ids: [id] }, `Rejected ${values.name}.`);

export const setField = ({ id }: Holding, field: Field, value: string) =>
  decide('edit', { ids: [id], field, value }, `${FIELDS[field].label} ${value ? 'saved' : 'cleared'}.`);
