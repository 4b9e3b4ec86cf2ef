import { FIELD_NAMES, FIELDS, type Field } from '../model/fields';
import { BADGES, type Holding } from '../model/record';
import type { Company } from './company';

/** A row of the table: a company with all its holdings, or one holding by itself. */
export type Row = Pick<Company, 'id' | 'holdings' | 'values' | 'domain' | 'comparable'>;

export function rowOf(holding: Holding): Row {
  const { id, values, domain, comparable } = holding;
  return { id, holdings: [holding], values, domain, comparable };
}

const lessSure = (a: Holding, b: Holding): Holding =>
  (BADGES.indexOf(b.badge) - BADGES.indexOf(a.badge) || a.confidence - b.confidence) > 0 ? b : a;

/** A row shows what all its records say, so it is only as sure as the least sure of them. */
export const leastSure = ({ holdings }: Row): Holding => holdings.reduce(lessSure);

export const hasField = ({ holdings }: Row, field: Field): boolean => holdings.some(({ values }) => values[field]);

const WEIGHED = FIELD_NAMES.filter((field) => FIELDS[field].weight > 0);

/** A field counts where any of the row's records has it. */
export function completenessOf(row: Row): number {
  if (row.holdings.length === 1) return leastSure(row).completeness;
  return WEIGHED.reduce((sum, field) => sum + (hasField(row, field) ? FIELDS[field].weight : 0), 0);
}
