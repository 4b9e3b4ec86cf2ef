import { LIST_SEPARATOR } from '../model/fields';
import type { Holding } from '../model/record';
import type { Differences, GoneRow, RowChange } from './differences';
import { type Column, type Sheet, timeColumn } from './sheet';

type ChangedRow = { change: RowChange } & ({ record: Holding } | GoneRow);

const LEADING: Column<ChangedRow>[] = [
  { header: 'change', cell: ({ change }) => change.kinds.join(LIST_SEPARATOR) },
  timeColumn('changed_at', ({ change }) => change.at),
  { header: 'changed_fields', cell: ({ change }) => change.details.join(LIST_SEPARATOR) },
];

/** The table's changed rows and then those that are gone, each led by what changed. */
export function withChanges({ columns, rows }: Sheet<Holding>, { changed, gone }: Differences): Sheet<ChangedRow> {
  const own = columns.map(
    ({ header, cell, isTime }): Column<ChangedRow> => ({
      header,
      isTime,
      cell(row) {
        if ('record' in row) return cell(row.record);
        // An import that knows no `gone` still sees that the row is no longer a holding.
        return header === 'removed_at' ? new Date(row.change.at) : row.cells[header];
      },
    }),
  );
  const present = rows.flatMap((record) => {
    const change = changed.get(record.id);
    return change ? { record, change } : [];
  });
  return { columns: [...LEADING, ...own], rows: [...present, ...gone] };
}
