import type { Change } from '../model/collection';
import { FIELDS, LIST_SEPARATOR } from '../model/fields';
import type { Holding } from '../model/record';
import { groupBy } from '../text/grouping';
import type { Column, Sheet } from './sheet';

/** Each record's changes, the oldest first. */
export type ChangesByRecord = ReadonlyMap<string, Change[]>;

export function changesByRecord(changes: readonly Change[]): ChangesByRecord {
  return groupBy(
    changes.toSorted((a, b) => a.at - b.at),
    (change) => [change.recordId],
  );
}

/** "Status: active → exited". */
export function describeDifference({ field, before, after }: Change['fields'][number]): string {
  return `${FIELDS[field].label}: ${before || '(empty)'} → ${after || '(empty)'}`;
}

/** The same table, led by what changed about each record. */
export function withChanges({ columns, rows }: Sheet<Holding>, changes: ChangesByRecord): Sheet<Holding> {
  const of = (record: Holding) => changes.get(record.id) ?? [];
  const leading: Column<Holding>[] = [
    {
      header: 'change',
      cell: (record) =>
        of(record)
          .map(({ kind }) => kind)
          .join(LIST_SEPARATOR),
    },
    { header: 'changed_at', cell: (record) => new Date(Math.max(...of(record).map(({ at }) => at))) },
    {
      header: 'changed_fields',
      cell: (record) =>
        of(record)
          .flatMap(({ fields }) => fields.map(describeDifference))
          .join(LIST_SEPARATOR),
    },
  ];
  return { columns: [...leading, ...columns], rows };
}
