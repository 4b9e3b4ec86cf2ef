import { attributeOf, type PageNode } from '../../page/tree';
import { memoizeByObject } from '../../text/memoize';

/** The HTML standard's limit. */
const MAX_COLSPAN = 1000;

/** Lays out the rows of one table section. A `rowspan` of 0 reaches to the section's end. */
const layOut = memoizeByObject(({ children: rows }: PageNode) => {
  const slotsByRow = new Map<PageNode, PageNode[]>();
  let above: { cell: PageNode; rowsLeft: number }[] = [];
  for (const row of rows) {
    const slots: typeof above = [];
    above.forEach(({ cell, rowsLeft }, slot) => {
      if (rowsLeft > 1) slots[slot] = { cell, rowsLeft: rowsLeft - 1 };
    });
    let slot = 0;
    for (const cell of row.children) {
      const rowsLeft = Number(attributeOf(cell, 'rowspan') || 1) || rows.length;
      while (slots[slot]) slot++;
      const end = Math.min(slot + (Number(attributeOf(cell, 'colspan')) || 1), MAX_COLSPAN);
      while (slot < end) slots[slot++] = { cell, rowsLeft };
    }
    slotsByRow.set(
      row,
      slots.map(({ cell }) => cell),
    );
    above = slots;
  }
  return slotsByRow;
});

/** The cell in each column of a table row. A cell that spans rows or columns is in each of its slots. */
export const slotsOf = (row: PageNode): PageNode[] => (row.parent && layOut(row.parent).get(row)) ?? [];

/** The first column that a `td` or `th` lies in. */
export const slotOf = (cell: PageNode): number => (cell.parent ? slotsOf(cell.parent).indexOf(cell) : 0);
