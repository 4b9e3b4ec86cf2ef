import Papa from 'papaparse';
import { LEGAL_SUFFIX } from '../../vocabulary/names';
import { fold } from '../../vocabulary/words';
import { isAddressCell } from './addresses';
import { cellOf, checkListSize, type Grid, type ListRow, type ListSource } from './source';

/** A user's list as rows and columns, whatever form it came in. */
export interface Table {
  /** Set where a workbook has several sheets. */
  sheet?: string;
  header?: ListRow;
  /** Under the header, less empty rows and repeats of the header. */
  rows: ListRow[];
  width: number;
  /** The lines of a Markdown file that come after the header and are in no table. */
  outside: ListRow[];
}

/** What each column holds, by position. */
export type Roles<Role> = (Role | undefined)[];

/** How many of a row's cells are headings that the caller knows. 0 for a row that is no header. */
export type CountHeadings = (texts: string[], position: number) => number;

/** Of two that fit equally, the earlier counts. So "Acme, Inc." stays one cell unless commas show a header or addresses. */
const DELIMITERS = ['\t', ';', ',', '|'];
/** Titles and notes may stand above the header. */
const HEADER_WITHIN = 20;
const ROWS_SAMPLED = 200;
const COLUMNS_SAMPLED = 200;
const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

export const textsOf = ({ cells }: ListRow): string[] => cells.map(({ text }) => text);
const isFilled = ({ cells }: ListRow): boolean => cells.some(({ text }) => /[\p{L}\p{N}]/u.test(text));

function split(text: string, delimiter: string, preview = 0): ListRow[] {
  const options = { delimiter, newline: '\n', preview } as const;
  const whole = Papa.parse<string[]>(text, options);
  // A stray quotation mark would swallow every row after it, so each line is then read by itself.
  const valuesIn = (line: string): string[] => {
    const quoted = line.includes('"') ? Papa.parse<string[]>(line, options) : undefined;
    return (quoted?.errors.length === 0 && quoted.data[0]) || line.split(delimiter);
  };
  const data = whole.errors.length > 0 ? text.split('\n', preview || undefined).map(valuesIn) : whole.data;
  let next = 1;
  return data.map((values) => {
    const line = next;
    next += values.join('').split('\n').length;
    return { line, cells: values.map((value) => cellOf(value)) };
  });
}

/** The early row with the most headings, above the first row that lists an address. "Source:" and an address is a note. */
function findHeader(rows: ListRow[], countHeadings: CountHeadings): { index: number; headings: number } {
  let best = { index: -1, headings: 0 };
  for (const [index, row] of rows.slice(0, HEADER_WITHIN).entries()) {
    const cells = row.cells.slice(0, COLUMNS_SAMPLED);
    if (cells.some(isAddressCell)) {
      if (cells[0]?.text.endsWith(':')) continue;
      break;
    }
    const headings = countHeadings(textsOf({ ...row, cells }), index);
    const followsTitle = headings > 0 && headings === best.headings && index === best.index + 1;
    if (headings > best.headings || followsTitle) best = { index, headings };
  }
  return best;
}

/** "Acme, Inc." without quotation marks makes a cell too many, and would shift the rest of its row. */
function withWholeName({ line, cells }: ListRow): ListRow {
  const at = cells.findIndex(
    ({ text }, index) => index > 0 && text && `x ${fold(text)}`.replace(LEGAL_SUFFIX, '') === 'x',
  );
  if (at < 0) return { line, cells };
  return { line, cells: cells.toSpliced(at - 1, 2, cellOf(`${cells[at - 1]?.text}, ${cells[at]?.text}`)) };
}

function tableOf(header: ListRow | undefined, body: ListRow[], outside: ListRow[] = []): Table {
  const repeated = header && textsOf(header).join();
  const rows = body
    .filter((row) => isFilled(row) && textsOf(row).join() !== repeated)
    .map((row) => (header && row.cells.length > header.cells.length ? withWholeName(row) : row));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);
  return { header, rows, width, outside };
}

function underHeader(all: ListRow[], countHeadings: CountHeadings): Table {
  const rows = all.filter(isFilled);
  const { index } = findHeader(rows, countHeadings);
  return tableOf(rows[index], rows.slice(index + 1));
}

/** Of several ways to read a source, the one that shows the most headings, and then the most addresses. */
function bestOf<Way extends Grid>(ways: Way[], countHeadings: CountHeadings): Way | undefined {
  const scored = ways.map((way) => {
    const rows = way.rows.filter(isFilled).slice(0, ROWS_SAMPLED);
    const addresses = rows.flatMap(({ cells }) => cells.slice(0, COLUMNS_SAMPLED)).filter(isAddressCell).length;
    return { way, headings: findHeader(rows, countHeadings).headings, addresses, isEmpty: Number(rows.length === 0) };
  });
  return scored.sort((a, b) => b.headings - a.headings || b.addresses - a.addresses || a.isEmpty - b.isEmpty)[0]?.way;
}

/** All the tables of a Markdown text as one, with their columns matched by heading. */
function markdownTable(lines: string[]): Table | undefined {
  const cellsIn = (line: string) =>
    line
      .replace(/^\s*\||\|\s*$/g, '')
      .split(/(?<!\\)\|/)
      .map((value) => cellOf(value.trim().replaceAll('\\|', '|')));
  let header: ListRow | undefined;
  /** Where each column of the present table goes. Unset between tables. */
  let places: number[] | undefined;
  const [rows, outside]: [ListRow[], ListRow[]] = [[], []];
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (!text.includes('|')) places = undefined;
    if (!places && text.includes('|') && MARKDOWN_RULE.test(lines[line] ?? '')) {
      const earlier = header ? textsOf(header) : [];
      header ??= { line, cells: [] };
      const { cells } = header;
      places = cellsIn(text).map((cell) =>
        earlier.includes(cell.text) ? earlier.indexOf(cell.text) : cells.push(cell) - 1,
      );
    } else if (places && header) {
      const [own, at] = [cellsIn(text), places];
      rows.push({ line, cells: header.cells.map((_, column) => own[at.indexOf(column)] ?? cellOf('')) });
    } else if (header) outside.push({ line, cells: [cellOf(text)] });
  }
  return header && tableOf(header, rows, outside);
}

/** Reads CSV with any usual separator, cells copied from a spreadsheet, Markdown tables, plain lines or a workbook. */
export function readTable(source: ListSource, countHeadings: CountHeadings): Table {
  if (typeof source !== 'string') {
    const best = bestOf(source, countHeadings);
    return { ...underHeader(best?.rows ?? [], countHeadings), sheet: source.length > 1 ? best?.sheet : undefined };
  }
  checkListSize(source.length);
  // Excel's "sep=;" and the fence around text from a chat leave an empty line, so that the lines keep their numbers.
  const text = source.replace(/\r\n?/g, '\n').replace(/^\ufeff?(?:"?sep=."?|```\w*)$/gim, '');
  const markdown = markdownTable(text.split('\n'));
  if (markdown) return markdown;
  const ways = DELIMITERS.map((delimiter) => ({ delimiter, rows: split(text, delimiter, ROWS_SAMPLED) }));
  return underHeader(split(text, bestOf(ways, countHeadings)?.delimiter ?? ','), countHeadings);
}

/** The cells by which columns are judged: those of the first rows, a column at a time. */
export function sampleColumns({ rows, width }: Table) {
  const sample = rows.slice(0, ROWS_SAMPLED);
  return Array.from({ length: Math.min(width, COLUMNS_SAMPLED) }, (_, column) =>
    sample.map(({ cells }) => cells[column] ?? cellOf('')),
  );
}

/** The first column with the highest score, if that is above 0. */
export function bestColumn<Column>(columns: Column[], score: (column: Column) => number): Column | undefined {
  const scores = columns.map(score);
  return columns[scores.indexOf(Math.max(Number.MIN_VALUE, ...scores))];
}
