import { topicOfLabel } from '../../extraction/fields/topics';
import { type ByField, FIELD_NAMES, FIELDS, type Field } from '../../model/fields';
import { LimitError } from '../../page/limits';
import { squash } from '../../text/normalise';
import { ADDRESS_HEADERS, FIRM_HEADERS, NOT_THE_SITE } from '../../vocabulary/list-headers';
import { wordsOf } from '../../vocabulary/words';
import { isAddressCell } from './addresses';
import type { ListSource } from './source';
import { type CountHeadings, type Roles, readTable, sampleColumns, type Table, textsOf } from './table';

export interface PastedRows {
  rows: ByField<string>[];
  table: Table;
  roles: Roles<Field>;
  /** What was passed over, as sentences. */
  notes: string[];
}

const MOST_ROWS = 10_000;
/** A sum under a table. */
const TOTAL = /^(?:grand )?totals?:?$/i;

const ownField = (header: string) =>
  FIELD_NAMES.find((field) => [FIELDS[field].column, FIELDS[field].label].map(squash).includes(squash(header)));

/** Assay's own headers count first, so that an export can be pasted back. A field takes only one column. */
function fieldsOf(headers: string[]): Roles<Field> {
  const own = headers.map(ownField);
  const fields = headers.map((header, index) => {
    const topic = squash(header) === 'domain' ? 'website' : topicOfLabel(header);
    return own[index] ?? FIELD_NAMES.find((field) => field === topic && !own.includes(field));
  });
  return fields.map((field, index) => (fields.indexOf(field) === index ? field : undefined));
}

/** A company may be called "Space" or "Title", so such a word alone makes a header only in the first row. */
const countFieldHeadings: CountHeadings = (texts, position) => {
  const fields = fieldsOf(texts).filter(Boolean);
  const isHeader = fields.includes('name')
    ? fields.length > 1 || position === 0 || texts.some((text) => /^(?:company|name|company name)$/i.test(text))
    : fields.length > 1 && position === 0;
  return isHeader ? fields.length : 0;
};

/** Values alone tell two columns: the one with most addresses, and without a header the first other one with words. */
function chooseFields(table: Table): Roles<Field> {
  const columns = sampleColumns(table).map((cells) => cells.filter(({ text }) => text));
  const headed = fieldsOf(table.header ? textsOf(table.header) : []);
  const addresses = columns.map((cells, index) => {
    const count = cells.filter((cell) => !cell.link && isAddressCell(cell)).length;
    const heading = wordsOf(table.header?.cells[index]?.text ?? '');
    const isOpen = !headed[index] && (!heading || (ADDRESS_HEADERS.test(heading) && !NOT_THE_SITE.test(heading)));
    return isOpen && 2 * count >= cells.length && !FIRM_HEADERS.test(heading) ? count : 0;
  });
  const found = !headed.includes('website') && addresses.some(Boolean);
  const website = found ? addresses.lastIndexOf(Math.max(...addresses)) : -1;
  if (table.header) return columns.map((_, index) => (index === website ? 'website' : headed[index]));
  const name = columns.findIndex((cells, index) => index !== website && cells.some(({ text }) => /\p{L}/u.test(text)));
  // With no other column, "Cargo.io" is a name.
  const named = name < 0 && !columns[website]?.some(({ text }) => /^(?:https?:|www\.)/i.test(text)) ? website : name;
  return columns.map((_, index) => (index === named ? 'name' : index === website ? 'website' : undefined));
}

/** Reads companies from a table, or from a list with a name on each line. Values stay as typed. `chosen` overrides the choice of columns. */
export function readPastedRows(source: ListSource, chosen?: Roles<Field>): PastedRows {
  const table = readTable(source, countFieldHeadings);
  if (table.rows.length > MOST_ROWS) throw new LimitError(`Paste at most ${MOST_ROWS} rows at once.`);
  const roles = chosen ?? chooseFields(table);
  const body = table.rows.filter((row) => !TOTAL.test(textsOf(row).find(Boolean) ?? ''));
  const all = body.map(({ cells }) => {
    const row: ByField<string> = {};
    for (const [index, field] of roles.entries()) {
      const { text, link } = cells[index] ?? {};
      if (field && text) row[field] = (FIELDS[field].type === 'url' && link) || text;
    }
    return row;
  });
  const rows = all.filter((row) => row.name);
  const unread = roles.flatMap((field, index) =>
    field || !body.some(({ cells }) => cells[index]?.text)
      ? []
      : table.header?.cells[index]?.text || `column ${index + 1}`,
  );
  const notes = [
    unread.length > 0 && `Not read: ${unread.join(', ')}.`,
    !roles.includes('name') && 'No column is read as the name. Choose one.',
    roles.includes('name') &&
      rows.length < all.length &&
      `Rows left out for want of a name: ${all.length - rows.length}.`,
  ];
  return { rows, table, roles, notes: notes.filter((note) => note !== false) };
}
