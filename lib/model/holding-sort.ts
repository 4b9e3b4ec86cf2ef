import { FIELDS, type Field } from './fields';
import type { Holding } from './record';
import { fold } from './text';

type Key = string | number | undefined;
type Measure = 'position' | 'confidence' | 'completeness' | 'firstSeenAt' | 'lastObservedAt' | 'lastVerifiedAt';

export type SortColumn = Field | Measure | 'removedAt' | 'domain' | 'method' | 'state' | 'badge';

export interface HoldingSort {
  /** A column, or a function for what a row does not hold itself, such as its investor's name. */
  by: SortColumn | ((holding: Holding) => Key);
  descending?: boolean;
}

const isField = (column: SortColumn): column is Field => column in FIELDS;

function keyReader(by: HoldingSort['by']): (holding: Holding) => Key {
  if (typeof by === 'function') return by;
  // Padded so that 5% comes before 40%.
  if (by === 'ownership') return ({ values }) => values.ownership?.replace(/^\d+/, (digits) => digits.padStart(3, '0'));
  return isField(by) ? ({ values }) => values[by] : (holding) => holding[by];
}

/**
 * A sorted copy. Ties keep their given order, and empty values come last in both directions.
 * Rows are grouped by key and only the keys are sorted, natively: several times quicker than comparing rows.
 */
export function sortHoldings<Row extends Holding>(rows: readonly Row[], { by, descending }: HoldingSort): Row[] {
  const read = keyReader(by);
  const groups = new Map<string | number, Row[]>();
  const empty: Row[] = [];
  for (const row of rows) {
    const value = read(row);
    if (value === undefined || value === '') {
      empty.push(row);
      continue;
    }
    const key = typeof value === 'string' ? fold(value) : value;
    const group = groups.get(key);
    if (group) group.push(row);
    else groups.set(key, [row]);
  }
  const distinct = [...groups.keys()];
  const keys = typeof distinct[0] === 'number' ? Float64Array.from(distinct, Number).sort() : distinct.sort();
  if (descending) keys.reverse();
  const sorted: Row[] = [];
  for (const key of keys) for (const row of groups.get(key) ?? []) sorted.push(row);
  return sorted.concat(empty);
}
