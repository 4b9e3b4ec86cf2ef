import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../lib/text/counts';
import { IconButton } from '../shared/button';
import type { TableColumn } from './data-table';

export interface Selection<Row> {
  /** Only rows that are shown count, so that an action never reaches one that a filter hides. */
  rows: Row[];
  has(row: Row): boolean;
  /** With `extend`, every row from the last one toggled follows suit. */
  toggle(row: Row, extend?: boolean): void;
  setAll(selected: boolean): void;
}

export function useSelection<Row extends { id: string }>(shown: readonly Row[]): Selection<Row> {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const anchor = useRef<string | undefined>(undefined);
  const rows = useMemo(() => (ids.size > 0 ? shown.filter(({ id }) => ids.has(id)) : []), [shown, ids]);
  const toggle = (row: Row, extend = false) => {
    const to = shown.indexOf(row);
    const from = extend ? shown.findIndex(({ id }) => id === anchor.current) : -1;
    const next = new Set(ids);
    for (const { id } of from < 0 ? [row] : shown.slice(Math.min(from, to), Math.max(from, to) + 1)) {
      if (ids.has(row.id)) next.delete(id);
      else next.add(id);
    }
    anchor.current = row.id;
    setIds(next);
  };
  const setAll = (selected: boolean) => setIds(new Set(selected ? shown.map(({ id }) => id) : []));
  return { rows, has: ({ id }) => ids.has(id), toggle, setAll };
}

/** The column of check boxes. In a grid the keyboard selects with Space, so there they are no tab stops. */
export function selectionColumn<Row>(
  selection: Selection<Row>,
  { shown, nameOf, tabIndex }: { shown: number; nameOf(row: Row): string; tabIndex?: number },
): TableColumn<Row> {
  const count = selection.rows.length;
  return {
    key: 'selected',
    label: 'Selected',
    width: 40,
    header: (
      <input
        type="checkbox"
        aria-label="Select all"
        checked={count > 0 && count === shown}
        indeterminate={count > 0 && count < shown}
        onClick={() => selection.setAll(count === 0)}
      />
    ),
    cell: (row) => (
      <input
        type="checkbox"
        tabIndex={tabIndex}
        aria-label={`Select ${nameOf(row)}`}
        checked={selection.has(row)}
        onClick={(event) => selection.toggle(row, event.shiftKey)}
      />
    ),
  };
}

/** What can be done with the selected rows of a table. */
export function SelectionBar<Row>({ selection, children }: { selection: Selection<Row>; children: ComponentChildren }) {
  return (
    <section class="selection-bar row wrap" aria-label="Selected rows">
      <strong class="numeric">{formatNumber(selection.rows.length)} selected</strong>
      {children}
      <span class="grow" />
      <IconButton icon={X} label="Clear the selection" onClick={() => selection.setAll(false)} />
    </section>
  );
}
