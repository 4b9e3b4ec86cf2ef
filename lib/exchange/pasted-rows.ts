import Papa from 'papaparse';
import { topicOfLabel } from '../extraction/fields/topics';
import { type ByField, FIELD_NAMES, FIELDS, type Field } from '../model/fields';
import { LIMITS } from '../model/limits';
import { LimitError } from '../page/limits';
import { parseAddress } from '../text/addresses';
import { cleanText, squash } from '../text/normalise';

export interface PastedRows {
  rows: ByField<string>[];
  /** The fields that were recognised, in the order of their columns. */
  fields: Field[];
  /** What was passed over, as sentences. */
  notes: string[];
}

type Grid = string[][];
type Layout = { fields: (Field | undefined)[]; headers: string[]; body: Grid };

/** A title and empty rows may stand above the header. */
const HEADER_WITHIN = 10;
const MOST_ROWS = 10_000;
/** Between cells that are copied, saved as CSV, or written as a Markdown table. Of two that fit, the earlier counts. */
const DELIMITERS = ['\t', ';', ',', '|'];
/** A sum under a table, or the fence around one that was copied from a chat. */
const NO_COMPANY = /^(?:(?:grand )?totals?:?$|```)/i;

const isAddress = (cell = '') => !cell.includes(' ') && parseAddress(cell) !== undefined;

function gridOf(text: string, delimiter: string): Grid {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A lone quotation mark is part of a name, and must not swallow the rows after it.
  const cells = errors.length > 0 ? text.split('\n').map((line) => line.split(delimiter)) : data;
  return cells
    .map((row) => row.map((cell) => cleanText(cell).replace(/^'(?=[=+\-@])/, '')))
    .filter((row) => /[\p{L}\p{N}]/u.test(row.join('')) && !NO_COMPANY.test(row.find(Boolean) ?? ''));
}

const ownField = (header: string) =>
  FIELD_NAMES.find((field) => [FIELDS[field].column, FIELDS[field].label].map(squash).includes(squash(header)));

/** Assay's own headers count first, so that an export can be pasted back. A field takes only one column. */
function fieldsOf(headers: string[]): (Field | undefined)[] {
  const own = headers.map(ownField);
  const fields = headers.map((header, index) => {
    const topic = squash(header) === 'domain' ? 'website' : topicOfLabel(header);
    return own[index] ?? FIELD_NAMES.find((field) => field === topic && !own.includes(field));
  });
  return fields.map((field, index) => (fields.indexOf(field) === index ? field : undefined));
}

const recognised = (fields: Layout['fields']) => fields.filter(Boolean).length;

/** The header is the early row that names most fields. */
function byHeader(grid: Grid): Layout | undefined {
  const [best] = grid
    .slice(0, HEADER_WITHIN)
    .map((headers, index) => ({ headers, index, fields: fieldsOf(headers) }))
    .filter(({ fields, headers, index }) => {
      if (headers.some(isAddress)) return false;
      // A company may be called "Space" or "Title", so such a word alone makes no header.
      if (!fields.includes('name')) return index === 0 && recognised(fields) > 1;
      return (
        recognised(fields) > 1 ||
        index === 0 ||
        headers.some((header) => /^(?:company|name|company name)$/i.test(header))
      );
    })
    .sort((a, b) => recognised(b.fields) - recognised(a.fields));
  return best && { ...best, body: grid.slice(best.index + 1) };
}

/** Without a header only two columns can be told: the one with most addresses, and the first other one with words. */
function byShape(body: Grid): Layout {
  const width = body.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: Math.min(width, 100) }, (_, index) =>
    body.map((row) => row[index] ?? '').filter(Boolean),
  );
  const addresses = columns.map((cells) =>
    2 * cells.filter(isAddress).length >= cells.length ? cells.filter(isAddress).length : 0,
  );
  const website = addresses.some(Boolean) ? addresses.lastIndexOf(Math.max(...addresses)) : -1;
  const name = columns.findIndex((cells, index) => index !== website && cells.some((cell) => /\p{L}/u.test(cell)));
  // With no other column, "Cargo.io" is a name.
  const named = name < 0 && !columns[website]?.some((cell) => /^(?:https?:|www\.)/i.test(cell)) ? website : name;
  const fields = columns.map((_, index) => (index === named ? 'name' : index === website ? 'website' : undefined));
  return { fields, headers: [], body };
}

/** A comma or semicolon parts cells only where that shows a header or a column of addresses: "Acme, Inc." is a name. */
function layoutOf(text: string): Layout {
  const layouts = DELIMITERS.map((delimiter) => {
    const grid = gridOf(text, delimiter);
    return byHeader(grid) ?? byShape(grid);
  });
  const known = ({ fields, headers }: Layout) => recognised(fields) + Number(headers.length > 0);
  return layouts.reduce((best, layout) => (known(layout) > known(best) ? layout : best));
}

/** Reads companies from cells copied out of a spreadsheet, from CSV text, or from a list with a name on each line. Values stay as typed. */
export function readPastedRows(text: string): PastedRows {
  if (text.length > LIMITS.firmListBytes) throw new LimitError('That is too much text to paste at once.');
  const { fields, headers, body } = layoutOf(text.replace(/\r\n?/g, '\n').replace(/^\ufeff?sep=.\n/i, ''));
  if (headers.length > 0 && !fields.includes('name')) throw new Error('No column is headed “Name” or “Company”.');
  if (body.length > MOST_ROWS) throw new LimitError(`Paste at most ${MOST_ROWS} rows at once.`);
  const all = body.map((cells) => {
    const row: ByField<string> = {};
    fields.forEach((field, index) => {
      if (field && cells[index]) row[field] = cells[index];
    });
    return row;
  });
  const rows = all.filter((row) => row.name);
  const unread = fields.flatMap((field, index) =>
    field || !body.some((cells) => cells[index]) ? [] : headers[index] || `column ${index + 1}`,
  );
  const hint = headers.length > 0 ? '' : ' Add a header row to say what they hold.';
  const notes = [
    unread.length > 0 && `Not read: ${unread.join(', ')}.${hint}`,
    rows.length < all.length && `Rows left out for want of a name: ${all.length - rows.length}.`,
  ];
  return { rows, fields: fields.filter((field) => field !== undefined), notes: notes.filter((note) => note !== false) };
}
