import type { Holding } from '../../lib/model/record';
import { decide } from '../shared/decide';

export const confirmRecord = ({ id, values }: Holding) => decide('confirm', { ids: [id] }, `Confirmed ${values.name}.`);

export const rejectRecord = ({ id, values }: Holding) => decide('reject', { ids: [id] }, `Rejected ${values.name}.`);
