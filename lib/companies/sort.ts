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

/** The rows' indexes in sorted order. Ties keep their given order, and empty values come last in both directions. */
export function sortOrder<Row>(rows: readonly Row[], read: (row: Row) => SortKey, descending = false): number[] {
  const [filled, empty]: [number[], number[]] = [[], []];
  const keys = rows.map((row, index) => {
    const value = read(row) ?? '';
    const key = typeof value === 'string' ? fold(value) : value;
    (key === '' ? empty : filled).push(index);
    return key;
  });
  const direction = descending ? -1 : 1;
  filled.sort((a, b) => {
    const one = keys[a] ?? '';
    const other = keys[b] ?? '';
    return one < other ? -direction : one === other ? 0 : direction;
  });
  return filled.concat(empty);
}

/** A sorted copy. */
export const sortHoldings = <Row extends Holding>(rows: readonly Row[], { by, descending }: HoldingSort): Row[] =>
  sortOrder(rows, keyReader(by), descending).map((index) => rows[index] as Row);
