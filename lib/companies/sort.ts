import { FIELDS, type Field } from '../model/fields';
import type { Holding } from '../model/record';
import { fold } from '../vocabulary/words';

export type SortKey = string | number | undefined;
type Measure = 'position' | 'confidence' | 'completeness' | 'firstSeenAt' | 'lastObservedAt' | 'lastVerifiedAt';

type SortColumn = Field | Measure | 'removedAt' | 'domain' | 'method' | 'state' | 'badge';

export interface HoldingSort {
  /** A column, or a function for what a row does not hold itself, such as its investor's name. */
  by: SortColumn | ((holding: Holding) => SortKey);
  descending?: boolean;
}

const isField = (column: SortColumn): column is Field => column in FIELDS;

export function keyReader(by: HoldingSort['by']): (holding: Holding) => SortKey {
  if (typeof by === 'function') return by;
  // Padded so that 5% comes before 40%.
  if (by === 'ownership') return ({ values }) => values.ownership?.replace(/^\d+/, (digits) => digits.padStart(3, '0'));
  return isField(by) ? ({ values }) => values[by] : (holding) => holding[by];
}

/**
 * The rows' indexes in sorted order. Ties keep their given order, and empty values come last in both directions.
 * Rows are grouped by key and only the keys are sorted, natively: several times quicker than comparing rows.
 */
export function sortOrder<Row>(rows: readonly Row[], read: (row: Row) => SortKey, descending = false): number[] {
  const groups = new Map<string | number, number[]>();
  const empty: number[] = [];
  rows.forEach((row, index) => {
    const value = read(row);
    const key = typeof value === 'string' ? fold(value) : value;
    const group = key === undefined || key === '' ? empty : groups.get(key);
    if (group) group.push(index);
    else if (key !== undefined) groups.set(key, [index]);
  });
  const distinct = [...groups.keys()];
  const keys = typeof distinct[0] === 'number' ? Float64Array.from(distinct, Number).sort() : distinct.sort();
  if (descending) keys.reverse();
  const order: number[] = [];
  for (const key of keys) for (const index of groups.get(key) ?? []) order.push(index);
  return order.concat(empty);
}

/** A sorted copy. */
export const sortHoldings = <Row extends Holding>(rows: readonly Row[], { by, descending }: HoldingSort): Row[] =>
  sortOrder(rows, keyReader(by), descending).map((index) => rows[index] as Row);
