import { Quote } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Row } from '../../../lib/companies/row';
import { FIELDS, type Field } from '../../../lib/model/fields';
import { IconButton } from '../../shared/button';
import { editRecords } from '../../shared/record-actions';
import { CellEditor } from '../cell-editor';
import { DataTable, type TableHandle } from '../data-table';
import { deliver } from '../exports/deliver';
import { openRecord } from '../record-panel';
import { amendRoute, route } from '../route';
import { type Selection, selectionColumn } from '../use-selection';
import { filter, grouped, setSort, sort } from './address';
import { text } from './cells';
import { chosenColumns, resizeColumn } from './column-menu';
import type { Column } from './columns';
import { exportOf, filtered } from './view';

const ROW_HEIGHT = 36;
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

interface GridProps {
  rows: readonly Row[];
  selection: Selection<Row>;
}

const clamped = <T,>(items: readonly T[], index: number) => items[Math.max(0, Math.min(items.length - 1, index))];

/** A company's fact is edited at all its investors. A fact about a holding belongs to one of them. */
function recordsToEdit(row: Row, field: Field) {
  if (FIELDS[field].about === 'company') return row.holdings;
  const holdings = filtered.value.holdingsOf(row);
  return holdings.length === 1 ? holdings : [];
}

const sourceOf = (row: Row, field?: Field) =>
  field &&
  recordsToEdit(row, field).find(
    ({ values }) => values[field] && (FIELDS[field].about === 'holding' || values[field] === row.values[field]),
  );

const openRow = (row: Row) => (grouped.value ? amendRoute({ company: row.id, record: undefined }) : openRecord(row.id));

function showEvidence(row: Row, field?: Field): void {
  const source = sourceOf(row, field);
  openRow(row);
  if (source) openRecord(source.id, field);
}

/** The rows as a spreadsheet: one tab stop, with a cursor that the arrow keys move and an open detail follows. */
export function Grid({ rows, selection }: GridProps) {
  const openId = grouped.value ? route.value.company : route.value.record;
  const [cursor, setCursor] = useState({ id: openId, key: 'name', editing: false });
  // An edit shows at once, until the stored record takes the edited one's place.
  const [typed, setTyped] = useState<{ before: Row; field: Field; value: string }>();
  const handle = useRef<TableHandle>(null);
  const columns = chosenColumns();
  const isAt = (row: Row, key: string) => row.id === cursor.id && key === cursor.key;
  const cursorCell = () => document.getElementById(CURSOR_ID);

  useLayoutEffect(() => cursorCell()?.scrollIntoView({ block: 'nearest', inline: 'nearest' }), [cursor.key]);

  useLayoutEffect(() => handle.current?.reveal(0), [filter.value, sort.value]);

  const moveTo = (row: Row, { key }: Column, open = openId !== undefined) => {
    setCursor({ id: row.id, key, editing: false });
    if (open) openRow(row);
  };
  const edit = (row: Row, { key, field }: Column) => {
    if (field && recordsToEdit(row, field).length > 0) setCursor({ id: row.id, key, editing: true });
    else openRow(row);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget || event.altKey) return;
    const index = rows.findIndex(({ id }) => id === cursor.id);
    const [down, right] = MOVES[event.key] ?? [0, 0];
    const row = clamped(rows, index + down);
    const column = clamped(columns, columns.findIndex(({ key }) => key === cursor.key) + right);
    if (!row || !column) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.key === 'a') selection.setAll(true);
      else if (event.key === 'c' && selection.rows.length > 0) void deliver('tsv', exportOf(selection.rows));
      else return;
    } else if (down || right) {
      moveTo(row, column);
      handle.current?.reveal(rows.indexOf(row));
    } else if (event.key === 'Enter') moveTo(row, column, true);
    else if (event.key === 'v') showEvidence(row, column.field);
    else if (event.key === 'F2' || event.key === 'e') edit(row, column);
    else if (event.key === ' ') selection.toggle(row, event.shiftKey);
    else return;
    event.preventDefault();
  };

  const content = (row: Row, column: Column) => {
    const { field, label } = column;
    if (field && cursor.editing && isAt(row, column.key)) {
      const onDone = (value?: string) => {
        setCursor((now) => ({ ...now, editing: false }));
        if (cursorCell()?.contains(document.activeElement))
          cursorCell()?.closest('table')?.focus({ preventScroll: true });
        if (value === undefined) return;
        setTyped({ before: row, field, value });
        void editRecords(recordsToEdit(row, field), field, value).then((made) => made || setTyped(undefined));
      };
      return (
        <CellEditor
          label={`${label} of ${row.values.name}`}
          value={sourceOf(row, field)?.values[field] ?? ''}
          onDone={onDone}
        />
      );
    }
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the grid takes the keys.
      <div
        class="cell"
        onClick={() => moveTo(row, column, field === 'name' || openId !== undefined)}
        onDblClick={() => edit(row, column)}
      >
        {row === typed?.before && field === typed.field
          ? text(typed.value)
          : column.cell(row, filtered.value.holdingsOf(row), column.width)}
        {sourceOf(row, field) && (
          <IconButton
            compact
            icon={Quote}
            tabIndex={-1}
            label={`Evidence for ${label}`}
            onClick={(event) => {
              event.stopPropagation();
              moveTo(row, column, false);
              showEvidence(row, field);
            }}
          />
        )}
      </div>
    );
  };

  return (
    <DataTable
      label={grouped.value ? 'Companies' : 'Records'}
      rows={rows}
      rowHeight={ROW_HEIGHT}
      keyOf={({ id }) => id}
      columns={[
        selectionColumn(selection, { shown: rows.length, nameOf: (row) => row.values.name ?? '', tabIndex: -1 }),
        ...columns.map((column) => ({ ...column, sortable: true, cell: (row: Row) => content(row, column) })),
      ]}
      sort={sort.value}
      onSort={setSort}
      onResize={resizeColumn}
      handle={handle}
      cursor={{ id: CURSOR_ID, isAt, onKeyDown }}
      isSelected={selection.has}
    />
  );
}
