import Papa from 'papaparse';

/** Excel opens a longer cell as a damaged file or spills it into the next row. */
const LONGEST_CELL = 32_767;

/** A number or a date where a spreadsheet should sort it as one. Unknown is `undefined`. */
export type Cell = string | number | Date | undefined;

export interface Column<Row> {
  header: string;
  cell: (row: Row) => Cell;
  /** Its cells are dates with a time of day. */
  isTime?: boolean;
}

/** A table on its way into a file. Cells are made as they are written, so a large one is never held twice. */
export interface Sheet<Row> {
  columns: readonly Column<Row>[];
  rows: readonly Row[];
}

export function timeColumn<Row>(header: string, timeOf: (row: Row) => number | undefined): Column<Row> {
  const toDate = (time?: number) => (time === undefined ? undefined : new Date(time));
  return { header, isTime: true, cell: (row) => toDate(timeOf(row)) };
}

/** A cell as text, short enough to leave room for the apostrophe that guards against formulas. */
export function cellText(cell: Cell): string {
  if (cell instanceof Date) return cell.toISOString();
  const text = String(cell ?? '');
  return text.length < LONGEST_CELL ? text : `${text.slice(0, LONGEST_CELL - 2).toWellFormed()}…`;
}

/** Without it, Excel reads UTF-8 as the system's legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';
/** What makes a spreadsheet take a cell for a formula, also in full-width forms and after spaces that it trims. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** An importer would keep the apostrophe in "'+Plus". A sign and plain words can call no function and reach no file. */
const HARMFUL_FORMULA = new RegExp(`^(?![-+@][\\p{L}\\p{N} ]+$)${FORMULA.source}`, 'u');
/** In a user's own file, "-4.5" and "+44 20 7946 0000" go back as they came. Digits can call no function. */
const FORMULA_WITH_WORDS = new RegExp(`^(?![-+][\\d .,()%-]+$)${FORMULA.source}`);
const GUARDS = { spreadsheet: FORMULA, importer: HARMFUL_FORMULA, 'user-list': FORMULA_WITH_WORDS };
const ROWS_A_PART = 2000;

/** Which cells get an apostrophe, so that they are not run as formulas. */
export type FormulaGuard = keyof typeof GUARDS;

function* lines<Row>({ columns, rows }: Sheet<Row>, dialect: Papa.UnparseConfig): Generator<string> {
  const write = (cells: string[][]) => `${Papa.unparse(cells, dialect)}\r\n`;
  yield write([columns.map((column) => column.header)]);
  for (let start = 0; start < rows.length; start += ROWS_A_PART) {
    yield write(rows.slice(start, start + ROWS_A_PART).map((row) => columns.map(({ cell }) => cellText(cell(row)))));
  }
}

/** Every filled cell is quoted, since some locales split on semicolons. */
export function toCsv<Row>(sheet: Sheet<Row>, guard: FormulaGuard = 'spreadsheet'): Blob {
  const dialect = { quotes: (text: string) => text !== '', escapeFormulae: GUARDS[guard] };
  const parts = Array.from(lines(sheet, dialect), (part) => new Blob([part]));
  return new Blob([BYTE_ORDER_MARK, ...parts], { type: 'text/csv;charset=utf-8' });
}

/** Tab-separated text, which a spreadsheet splits into cells when it is pasted. */
export function toTabbed<Row>(sheet: Sheet<Row>, guard: FormulaGuard = 'spreadsheet'): Blob {
  return new Blob([...lines(sheet, { delimiter: '\t', escapeFormulae: GUARDS[guard] })], { type: 'text/plain' });
}
