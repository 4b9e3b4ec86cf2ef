import { writeXlsxStream } from 'hucre/xlsx';
import { type Cell, cellText, type Sheet } from './sheet';

const ROWS_SAMPLED = 200;
const [NARROWEST, WIDEST] = [10, 48];

const TIME_COLUMN = { numFmt: 'yyyy-mm-dd hh:mm:ss', width: 21 };

/** One of these makes the whole workbook unreadable, and the writer lets them through. */
const NOT_XML = /[\ufffe\uffff]/g;

/** Text is written as a string cell, which a spreadsheet never evaluates, so it needs no guard. */
const typed = (cell: Cell) => (typeof cell === 'string' ? cellText(cell).replace(NOT_XML, '') || null : (cell ?? null));

/** A workbook of one sheet, with real numbers and dates and a header row that stays in view. */
export function toXlsx<Row>({ columns, rows }: Sheet<Row>): Promise<Blob> {
  const sample = rows.slice(0, ROWS_SAMPLED);
  function* cells() {
    for (const row of rows) yield columns.map(({ cell }) => typed(cell(row)));
  }
  const workbook = writeXlsxStream(cells(), {
    name: 'Companies',
    freezePane: { rows: 1 },
    columns: columns.map(({ header, cell, isTime }) => {
      const longest = Math.max(header.length, ...sample.map((row) => cellText(cell(row)).length));
      const width = Math.min(WIDEST, Math.max(NARROWEST, longest + 2));
      return isTime ? { header, ...TIME_COLUMN } : { header, width };
    }),
  });
  return new Response(workbook).blob();
}
