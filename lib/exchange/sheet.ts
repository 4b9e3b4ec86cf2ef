/** Excel opens a longer cell as a damaged file or spills it into the next row. */
const LONGEST_CELL = 32_767;

/** A number or a date where a spreadsheet should sort it as one. Unknown is `undefined`. */
export type Cell = string | number | Date | undefined;

export interface Column<Row> {
  header: string;
  cell(row: Row): Cell;
}

/** A table on its way into a file. Cells are made as they are written, so a large one is never held twice. */
export interface Sheet<Row> {
  columns: readonly Column<Row>[];
  rows: readonly Row[];
}

/** A cell as text, short enough to leave room for the apostrophe that guards against formulas. */
export function cellText(cell: Cell): string {
  if (cell instanceof Date) return cell.toISOString();
  const text = String(cell ?? '');
  return text.length < LONGEST_CELL ? text : `${text.slice(0, LONGEST_CELL - 2).toWellFormed()}…`;
}
