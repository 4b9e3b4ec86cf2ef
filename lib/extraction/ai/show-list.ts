import { FIELD_NAMES } from '../../model/fields';
import type { Finding } from '../../model/finding';
import { countBy, groupBy } from '../../text/grouping';
import { domainMatch } from '../../text/names';
import { isSpelled } from '../columns/finding';
import type { Column } from '../columns/grid';
import { quoted } from './lines';
import { type Sheet, type SheetRow, sourceOf } from './sheet';

/** How much of a list is shown at scale 1, and at least. */
const SIZES = { rows: [10, 2], columns: [40, 6], cell: [150, 30], values: [30, 4], names: [120, 6] } as const;
/** A column with this few different cells for each row holds tags, so its values are listed. */
const TAGS_VARIETY = 0.5;
const NEARLY_ALL = 0.9;
const RARE = 0.04;

const sizeAt = (scale: number, what: keyof typeof SIZES): number =>
  Math.max(SIZES[what][1], Math.round(SIZES[what][0] * scale));

/** Each different text with how often it occurs, the commonest first. */
const countsOf = (texts: string[]): [text: string, count: number][] =>
  [...countBy(texts, (text) => text)].sort((a, b) => b[1] - a[1]);

/** A row with what is exported of it. */
interface RowReading {
  row: SheetRow;
  finding: Finding | undefined;
}

/** What the model calls columns and rows, by their places here, so that its answer can be read back. */
export class Numbering {
  readonly columns: Column[] = [];
  readonly rows: SheetRow[] = [];
  /** The keys of the rows that are shown with their cells. */
  readonly inFull: string[] = [];

  private static numberIn<T>(items: T[], item: T): number {
    return items.indexOf(item) + 1 || items.push(item);
  }

  column = (column: Column): string => `c${Numbering.numberIn(this.columns, column)}`;
  row = (row: SheetRow): number => Numbering.numberIn(this.rows, row);
}

const sourcesOf = ({ row, finding }: RowReading) =>
  FIELD_NAMES.flatMap((field) => {
    const value = finding?.values[field];
    return value ? [{ field, value: value.value, column: sourceOf(row, value.receipt) }] : [];
  });

/** From 0 up: how likely it is that the row is misread, or no company. */
export function oddness({ row: { read, isLeftOut, cells }, finding }: RowReading): number {
  if (!read || !finding || isLeftOut) return cells.size > 1 ? 1.5 : 0;
  const { name, features, odds } = read;
  const site = finding.values.website?.value;
  const doubts = [
    !isSpelled(name),
    name.backedBy.length === 0 && Boolean(name.features?.rivalAgreed),
    (name.chance ?? 1) < 0.8,
    name.name.split(' ').length > 4,
    odds < 2,
    features.offTemplate === 1,
    finding.signals.some((signal) => signal.name === 'fact-from-prose'),
    site !== undefined && !domainMatch(name.name, new URL(site).hostname),
  ];
  return doubts.filter(Boolean).length;
}

/** Hashes and generated ids tell a model nothing, and take much room. */
const holdsIds = ({ kind, filled }: Column): boolean =>
  kind !== 'link' && filled.slice(0, 5).every(({ text }) => /^(?:\w+-)?(?=\S*\d\D+\d\D+\d)[\w+=-]{16,}$/.test(text));

/** A list's rows and columns in the order in which they are worth showing. It is worked out once for all scales. */
export function rankForShowing({ columns }: Sheet, readings: RowReading[]) {
  const sources = new Map(readings.map((reading) => [reading, sourcesOf(reading)]));
  const fieldsOf = groupBy([...sources.values()].flat(), ({ column }) => [column]);
  const texts = new Set<string>();
  // A label or button says the same in nearly every row, and a stray paragraph is in hardly any.
  const isTelling = ({ distinct, filled, cells }: Column): boolean =>
    cells.length < 3 ||
    (distinct === 1 ? filled.length < cells.length * NEARLY_ALL : filled.length > cells.length * RARE);
  const worth = (column: Column): number =>
    Number(fieldsOf.has(column)) +
    (column.filled.length / readings.length) ** 0.5 *
      (column.kind === 'classes' || column.kind === 'attribute' ? 0.4 : 1);
  const isNew = ({ filled }: Column): boolean => texts.size < texts.add(filled.map(({ text }) => text).join()).size;
  const telling = columns
    .toSorted((a, b) => worth(b) - worth(a))
    .filter((column) => (isNew(column) && isTelling(column) && !holdsIds(column)) || fieldsOf.has(column));

  // Each further row shows the most that the rows before it do not: where its fields are read, and which cells it has.
  const traitsOf = (reading: RowReading): string[] => [
    ...(sources.get(reading) ?? []).map(
      ({ field, value, column }) => `${field} ${column?.key} ${field === 'status' && value}`,
    ),
    ...telling.flatMap((column) => (column.kind === 'text' && reading.row.cells.has(column) ? column.key : [])),
    `odd ${oddness(reading)} ${reading.row.isLeftOut}`,
  ];
  const traits = new Map(readings.map((reading) => [reading, traitsOf(reading)]));
  const weights = new Map(countsOf([...traits.values()].flat()).map(([trait, rows]) => [trait, Math.sqrt(rows)]));
  const gain = (reading: RowReading): number =>
    (traits.get(reading) ?? []).reduce((sum, trait) => sum + (weights.get(trait) ?? 0), 0);
  const rows: RowReading[] = [];
  for (let left = readings; left.length > 0 && rows.length < SIZES.rows[0]; ) {
    const best = left.reduce((a, b) => (gain(b) > gain(a) ? b : a));
    for (const trait of traits.get(best) ?? []) weights.set(trait, (weights.get(trait) ?? 0) / 20);
    rows.push(best);
    left = left.filter((other) => other !== best);
  }
  return { all: columns, telling, fieldsOf, rows, byOddness: readings.toSorted((a, b) => oddness(b) - oddness(a)) };
}

type Ranked = ReturnType<typeof rankForShowing>;

function showTags({ filled }: Column, most: number): string {
  const counts = countsOf(filled.map(({ text }) => text));
  const shown = counts.slice(0, most).map(([text, rows]) => `${quoted(text, 40)}×${rows}`);
  return [...shown, ...(counts.length > most ? ['…'] : [])].join(' ');
}

/** A column's markup, less all but its last element, with its label, its tags and what is read from it. */
function showColumn(column: Column, { fieldsOf }: Ranked, scale: number): string {
  const { key, label, filled, distinct, kind } = column;
  const [tag, place = ''] = [filled[0]?.node?.tag, key.split('>').at(-1)];
  const markup = tag ? place.replace(/^(?=[@#^|]|$)/, tag) : key;
  const fields = groupBy(fieldsOf.get(column) ?? [], ({ field }) => [field]);
  const areTags = distinct <= filled.length * TAGS_VARIETY && (kind === 'text' || fields.size > 0);
  return [
    label ? `labelled ${quoted(label.text, 30)}` : quoted(markup, 36),
    `in ${filled.length} rows`,
    ...[...fields].map(([field, all]) => `read as ${field} in ${all.length}`),
    ...(areTags ? [showTags(column, sizeAt(scale / 2, 'values'))] : []),
  ].join(', ');
}

/** A row's cells, and what is read from them. A value that is its whole cell is not repeated. */
export function showRow(reading: RowReading, columns: Column[], numbering: Numbering, scale: number): string {
  const { row } = reading;
  numbering.inFull.push(row.key);
  const length = sizeAt(scale, 'cell');
  const cells = columns.flatMap((column) => {
    const cell = row.cells.get(column);
    return cell ? `${numbering.column(column)} ${quoted(cell.text, length)}` : [];
  });
  const values = sourcesOf(reading).map(({ field, value, column }) => {
    const source = column && columns.includes(column) ? numbering.column(column) : '';
    const isWhole =
      column && source && (column.kind === 'link' ? field !== 'name' : row.cells.get(column)?.text === value);
    return `${field}=${isWhole ? source : `${quoted(value, Math.min(length, 50))}${source && `(${source})`}`}`;
  });
  return `Row ${numbering.row(row)}: ${cells.join(' ')}\n ${row.isLeftOut ? 'left out; ' : ''}reads ${values.join(' ') || 'no name'}`;
}

export const columnsAt = ({ all, telling }: Ranked, scale: number): Column[] => {
  const shown = new Set(telling.slice(0, sizeAt(scale, 'columns')));
  return all.filter((column) => shown.has(column));
};

/** A list's columns, the rows that show most of it, and the names of others, the oddest first. */
export function showList(list: Ranked, numbering: Numbering, scale: number): string {
  const columns = columnsAt(list, scale);
  const rows = list.rows.slice(0, sizeAt(scale, 'rows'));
  const others = list.byOddness.filter((reading) => reading.finding && !rows.includes(reading));
  const inOrder = (some: RowReading[]): RowReading[] => some.toSorted((a, b) => a.row.index - b.row.index);
  const lines = [
    ...columns.map((column) => `${numbering.column(column)}: ${showColumn(column, list, scale)}`),
    ...inOrder(rows).map((reading) => showRow(reading, columns, numbering, scale)),
  ];
  const names = inOrder(others.slice(0, sizeAt(scale, 'names'))).map(
    ({ row, finding }) =>
      `${numbering.row(row)} ${quoted(finding?.values.name?.value ?? '', 50)}${row.isLeftOut ? ' (left out)' : ''}`,
  );
  const title = names.length < others.length ? `The oddest of ${others.length} other rows` : 'Other rows';
  return [...lines, ...(names.length > 0 ? [`${title}, by name: ${names.join(', ')}`] : [])].join('\n');
}
