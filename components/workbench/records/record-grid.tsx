import { Quote } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Holding } from '../../../lib/model/record';
import { IconButton } from '../../shared/button';
import { CellEditor } from '../cell-editor';
import { DataTable, type TableHandle } from '../data-table';
import { deliver } from '../exports/deliver';
import { openRecord } from '../record-panel';
import { route } from '../route';
import { type Selection, selectionColumn } from '../use-selection';
import { chosenColumns, resizeColumn } from './column-menu';
import type { RecordColumn } from './columns';
import { editRecords } from './record-actions';
import { filter, sort } from './view';

const ROW_HEIGHT = 34;
const PAGE = 15;
const CURSOR_ID = 'record-cursor';
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowLeft: [0, -1],
  PageDown: [PAGE, 0],
  PageUp: [-PAGE, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

interface RecordGridProps {
  rows: readonly Holding[];
  selection: Selection<Holding>;
}

const clamped = <T,>(items: readonly T[], index: number) => items[Math.max(0, Math.min(items.length - 1, index))];

/** The records as a spreadsheet: one tab stop, with a cursor that the arrow keys move and an open detail follows. */
export function RecordGrid({ rows, selection }: RecordGridProps) {
  const openId = route.value.record;
  const [cursor, setCursor] = useState({ id: openId, key: 'name', editing: false });
  // An edit shows at once, until the stored record takes the edited one's place.
  const [typed, setTyped] = useState<{ before: Holding; after: Holding }>();
  const handle = useRef<TableHandle>(null);
  const columns = chosenColumns();
  const isAt = (row: Holding, key: string) => row.id === cursor.id && key === cursor.key;
  const cursorCell = () => document.getElementById(CURSOR_ID);

  useLayoutEffect(() => cursorCell()?.scrollIntoView({ block: 'nearest', inline: 'nearest' }), [cursor.key]);

  useLayoutEffect(() => handle.current?.reveal(0), [filter.value, sort.value]);

  const moveTo = (row: Holding, { key }: RecordColumn, open = openId !== undefined) => {
    setCursor({ id: row.id, key, editing: false });
    if (open) openRecord(row.id);
  };
  const edit = (row: Holding, { key, field }: RecordColumn) => field && setCursor({ id: row.id, key, editing: true });

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget || event.altKey) return;
    const index = rows.findIndex(({ id }) => id === cursor.id);
    const [down, right] = MOVES[event.key] ?? [0, 0];
    const row = clamped(rows, index + down);
    const column = clamped(columns, columns.findIndex(({ key }) => key === cursor.key) + right);
    if (!row || !column) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key === 'a') selection.setAll(true);
      else if (event.key === 'c' && selection.rows.length > 0) void deliver('tsv', { records: selection.rows });
      else return;
    } else if (down || right) {
      moveTo(row, column);
      handle.current?.reveal(rows.indexOf(row));
    } else if (event.key === 'Enter') moveTo(row, column, true);
    else if (event.key === 'v') openRecord(row.id, column.field);
    else if (event.key === 'F2' || event.key === 'e') edit(row, column);
    else if (event.key === ' ') selection.toggle(row, event.shiftKey);
    else return;
    event.preventDefault();
  };

  const content = (row: Holding, column: RecordColumn) => {
    const { field, label } = column;
    if (field && cursor.editing && isAt(row, column.key)) {
      const onDone = (value?: string) => {
        setCursor((now) => ({ ...now, editing: false }));
        if (cursorCell()?.contains(document.activeElement))
          cursorCell()?.closest('table')?.focus({ preventScroll: true });
        if (value === undefined) return;
        setTyped({ before: row, after: { ...row, values: { ...row.values, [field]: value } } });
        void editRecords([row], field, value).then((made) => made || setTyped(undefined));
      };
      return <CellEditor label={`${label} of ${row.values.name}`} value={row.values[field] ?? ''} onDone={onDone} />;
    }
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the grid takes the keys.
      <div
        class="cell"
        onClick={() => moveTo(row, column, field === 'name' || openId !== undefined)}
        onDblClick={() => edit(row, column)}
      >
        {column.cell(row === typed?.before ? typed.after : row)}
        {field && row.values[field] && (
          <IconButton
            compact
            icon={Quote}
            tabIndex={-1}
            label={`Evidence for ${label}`}
            onClick={(event) => {
              event.stopPropagation();
              moveTo(row, column, false);
              openRecord(row.id, field);
            }}
          />
        )}
      </div>
    );
  };

  return (
    <DataTable
      label="Records"
      rows={rows}
      rowHeight={ROW_HEIGHT}
      keyOf={({ id }) => id}
      columns={[
        selectionColumn(selection, { shown: rows.length, nameOf: (row) => row.values.name ?? '', tabIndex: -1 }),
        ...columns.map((column) => ({ ...column, sortable: true, cell: (row: Holding) => content(row, column) })),
      ]}
      sort={sort.value}
      onSort={(next) => {
        sort.value = next;
      }}
      onResize={resizeColumn}
      handle={handle}
      cursor={{ id: CURSOR_ID, isAt, onKeyDown }}
      isSelected={selection.has}
    />
  );
}
