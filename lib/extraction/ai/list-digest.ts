import type { Answer } from '../../model/ai';
import type { ListChoice, ListSummary } from '../../model/lists';
import { addressesAModel } from './lines';

type Column = ListSummary['columns'][number];

const MAX_LISTS = 8;
const MAX_CHARACTERS = 4200;
const SAMPLES = 3;
const PICTURE = /^\S*\/([^/?\s]+\.(?:png|jpe?g|svg|webp|gif|avif))(?:\?\S*)?$/i;
/** A list that the labeller passed over needs only enough to be recognised. */
const WIDTH = { likely: { columns: 14, cell: 40 }, other: { columns: 4, cell: 30 } };

/** The candidate lists as the model sees them. Its size depends on their shapes, never on their rows. */
export interface ListDigest {
  text: string;
  /** What L1, L2… and their c1, c2… stand for. */
  lists: { list: ListSummary; columns: Column[] }[];
}

/** A picture is told by its file name, another address by its host and its end, and text by its start. */
function shorten(cell: string, length: number): string {
  if (addressesAModel(cell)) return '…';
  const text = PICTURE.exec(cell)?.[1] ?? cell.replace(/^https?:\/\/(?:www\.)?/, '');
  if (text.length <= length) return text;
  return /\s/.test(text) ? `${text.slice(0, length)}…` : `${text.slice(0, length / 2)}…${text.slice(-length / 2)}`;
}

const filledIn = ({ samples }: Column): number => samples.filter(Boolean).length;

/** Rows that have no cell in common are usually parts of the page's layout. */
const isRegular = ({ columns }: ListSummary): boolean =>
  columns.some((column) => filledIn(column) === column.samples.length);

/** The columns worth their tokens, in their own order: no copies, and first those that the labeller can use. */
function columnsToShow({ columns }: ListSummary, most: number): Column[] {
  const worth = (column: Column): number =>
    (column.field === 'name' ? 2 : column.field ? 1 : 0) * SAMPLES + new Set(column.samples.filter(Boolean)).size;
  const seen = new Set<string>(['']);
  const distinct = columns
    .toSorted((one, other) => worth(other) - worth(one))
    .filter(({ samples }) => !seen.has(samples.join('')) && seen.add(samples.join('')));
  const shown = new Set(distinct.slice(0, most));
  return columns.filter((column) => shown.has(column));
}

/** Page text is quoted as JSON, so that none of it can pass for a line of ours. The labeller's guesses are not shown. */
export function digestLists(title: string, candidates: ListSummary[]): ListDigest {
  const digest: ListDigest = { text: `Page ${JSON.stringify(shorten(title, 80))}`, lists: [] };
  for (const [rank, list] of candidates
    .filter((list) => list.chosen || isRegular(list))
    .slice(0, MAX_LISTS)
    .entries()) {
    const width = list.chosen || rank === 0 ? WIDTH.likely : WIDTH.other;
    const columns = columnsToShow(list, width.columns);
    const heading = list.heading ? ` under ${JSON.stringify(shorten(list.heading, 60))}` : '';
    const names = isRegular(list) ? [] : list.names.slice(0, SAMPLES).map((name) => shorten(name, width.cell));
    const examples = names.length > 0 ? `, such as ${JSON.stringify(names)}` : '';
    const lines = columns.map(({ title, samples }, index) => {
      const cells = samples.slice(0, SAMPLES).map((cell) => shorten(cell, width.cell));
      return `c${index + 1} ${shorten(title, 30).replace(/\s+/g, ' ')}: ${JSON.stringify(cells)}`;
    });
    const text = [`\nL${digest.lists.length + 1}: ${list.rows} rows${heading}${examples}`, ...lines].join('\n');
    if (columns.length === 0 || (rank > 0 && digest.text.length + text.length > MAX_CHARACTERS)) continue;
    digest.text += text;
    digest.lists.push({ list, columns });
  }
  return digest;
}

/** "L2", "l2" and "2" all mean the second. */
const indexIn = (label: string): number => Number(/^\D?(\d+)\b/.exec(label.trim())?.[1]) - 1;

/** The answer in the structure tier's keys, and how many lists and columns it named that do not exist. */
export function choiceFrom(digest: ListDigest, answer: Answer<'listing'>): { choice: ListChoice; unknown: number } {
  const choice = new Map<string, ListChoice[number]>();
  let unknown = 0;
  for (const labelled of answer.lists) {
    const shown = digest.lists[indexIn(labelled.list)];
    if (!shown) {
      unknown++;
      continue;
    }
    const columns: ListChoice[number]['columns'] = {};
    for (const { column, field } of labelled.columns) {
      const key = shown.columns[indexIn(column)]?.key;
      if (key === undefined) unknown++;
      else columns[key] ??= field;
    }
    choice.set(shown.list.key, { key: shown.list.key, columns });
  }
  return { choice: [...choice.values()], unknown };
}
