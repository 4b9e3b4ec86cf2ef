import { ArrowDown, ArrowUp } from 'lucide-preact';
import type { ComponentChildren, RefObject } from 'preact';
import { useImperativeHandle, useRef } from 'preact/hooks';
import { useVirtualRows } from '../shared/use-virtual-rows';

const HEADER_HEIGHT = 34;
const NARROWEST = 60;

export interface TableColumn<Row> {
  key: string;
  label: string;
  /** What the column means, as its header's tooltip. */
  about?: string;
  /** Stands in the header in place of the label. */
  header?: ComponentChildren;
  /** In pixels. A column that `grows` takes at least this, and what the others leave. */
  width: number;
  grows?: boolean;
  sortable?: boolean;
  cell(row: Row): ComponentChildren;
}

export interface TableSort {
  key: string;
  descending: boolean;
}

export interface TableHandle {
  /** Scrolls just enough to show a row. */
  reveal(index: number): void;
}

interface DataTableProps<Row> {
  label: string;
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  rowHeight: number;
  keyOf(row: Row): string;
  sort?: TableSort;
  /** Told of the next order: ascending, descending, then none. */
  onSort?(sort: TableSort | undefined): void;
  /** Lets the user drag the edges of the sortable columns. */
  onResize?(key: string, width: number): void;
  handle?: RefObject<TableHandle | null>;
  isSelected?(row: Row): boolean;
  /** Makes it a grid: it takes the focus itself, and one cell, which gets the `id`, is the cursor. */
  cursor?: { id: string; isAt(row: Row, key: string): boolean; onKeyDown(event: KeyboardEvent): void };
}

function Header<Row>({
  column,
  sort,
  onSort,
  onResize,
}: { column: TableColumn<Row> } & Pick<DataTableProps<Row>, 'sort' | 'onSort' | 'onResize'>) {
  const { key, label, about, header = label, width, grows, sortable } = column;
  const order = sort?.key === key ? (sort.descending ? 'descending' : 'ascending') : undefined;
  const Arrow = sort?.descending ? ArrowDown : ArrowUp;
  const next = order === 'descending' ? undefined : { key, descending: order === 'ascending' };
  return (
    <th scope="col" title={about} aria-sort={order} style={grows ? {} : { width: `${width}px` }}>
      {sortable ? (
        <button type="button" onClick={() => onSort?.(next)}>
          <span class="truncate">{label}</span>
          {order && <Arrow aria-hidden />}
        </button>
      ) : (
        header
      )}
      {sortable && onResize && (
        <span
          class="column-edge"
          onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
          onPointerMove={({ currentTarget: edge, pointerId, clientX }) =>
            edge.hasPointerCapture(pointerId) &&
            onResize(
              key,
              Math.max(NARROWEST, Math.round(clientX - (edge.parentElement?.getBoundingClientRect().left ?? 0))),
            )
          }
        />
      )}
    </th>
  );
}

/** A table of any length that fills a flex column. Only the rows in view exist. */
export function DataTable<Row>(props: DataTableProps<Row>) {
  const { label, columns, rows, rowHeight, keyOf, sort, onSort, onResize, handle, isSelected, cursor } = props;
  const scroller = useRef<HTMLElement>(null);
  const { start, end, before, after, reveal } = useVirtualRows(scroller, rows.length, rowHeight, HEADER_HEIGHT);
  useImperativeHandle(handle ?? null, () => ({ reveal }));
  const minWidth = `${columns.reduce((sum, column) => sum + column.width, 0)}px`;
  const sizes = { minWidth, '--header-height': `${HEADER_HEIGHT}px`, '--row-height': `${rowHeight}px` };
  const inView = rows.slice(start, end);
  const cursorInView = inView.some((row) => columns.some(({ key }) => cursor?.isAt(row, key)));
  const grid = cursor && {
    role: 'grid' as const,
    tabIndex: 0,
    'aria-multiselectable': true,
    'aria-activedescendant': cursorInView ? cursor.id : undefined,
    onKeyDown: cursor.onKeyDown,
  };
  return (
    <section ref={scroller} class="table-scroller" aria-label={label} tabIndex={grid ? undefined : 0}>
      <table class="data-table" aria-label={label} aria-rowcount={rows.length + 1} style={sizes} {...grid}>
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((column) => (
              <Header key={column.key} {...{ column, sort, onSort, onResize }} />
            ))}
          </tr>
        </thead>
        <tbody style={{ '--before': `${before}px`, '--after': `${after}px` }}>
          {inView.map((row, offset) => (
            <tr key={keyOf(row)} aria-rowindex={start + offset + 2} aria-selected={isSelected?.(row)}>
              {columns.map((column) => (
                <td key={column.key} {...(cursor?.isAt(row, column.key) && { id: cursor.id, class: 'cursor' })}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
