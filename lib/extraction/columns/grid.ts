import type { Outline } from '../../page/outline';
import { attributeOf, closest, type PageNode, textOf } from '../../page/tree';
import { groupBy } from '../../text/grouping';
import { memoize } from '../../text/memoize';
import type { Topic } from '../../vocabulary/labels';
import { topicOfCaption, topicOfIdentifier, topicOfLabel } from '../fields/topics';
import { mapInSteps, type Steps } from '../steps';
import { type Card, type Cell, type CellKind, cardOf } from './card';
import { cellsOf } from './cells';
import { pairLabels } from './labels';
import { modalsOf } from './modals';
import { type OwnLabels, ownLabelsOf } from './own-labels';
import { Place } from './place';
import { slotOf, slotsOf } from './table';

/** The cells at one place in every row. */
export interface Column {
  key: string;
  kind: CellKind;
  /** What the page calls it in so many words: a label or table header. */
  label: Cell['label'];
  /** The class, attribute name or JSON key that says most about it. */
  identifier: string;
  /** What that suggests. */
  hint: Topic | undefined;
  /** The text before this one, in the first row that has it. */
  before?: Column;
  /** By row. */
  cells: (Cell | undefined)[];
  /** The same cells without gaps. */
  filled: Cell[];
  distinct: number;
  /** From 0 to 1: how many of its cells differ, not counting copies of whole rows. */
  variety: number;
}

/** Cards, table rows, a JSON array or PDF lines, as one thing. */
export interface Grid {
  size: number;
  columns: Column[];
}

/** Cards with a class of their own each would otherwise give a column each. */
const MAX_COLUMNS = 400;
const NAMING_ATTRIBUTES = ['fs-list-field', 'fs-cmsfilter-field', 'itemprop', 'data-label', 'data-field', 'data-th'];

const tellingClass = memoize((className) => {
  const telling = className.split(/\s+/).filter((name) => name && !name.includes(':') && topicOfIdentifier(name));
  // Beside "sector", a class "title" only says how the text is set.
  return telling.find((each) => !/^(?:name|description)$/.test(topicOfIdentifier(each) ?? '')) ?? telling[0];
});

function identifierOf({ node, receipt, kind, place }: Cell): string {
  if (!node) return place;
  if (kind !== 'text') return kind === 'attribute' ? (receipt.attribute ?? '') : '';
  let up: PageNode | undefined = node;
  for (let level = 0; up && level < 4 && up.textLength < node.textLength * 6 + 20; level++, up = up.parent) {
    const holder: PageNode = up;
    const declared = NAMING_ATTRIBUTES.map((name) => attributeOf(holder, name)).find(Boolean);
    if (declared) return declared;
    const name = tellingClass(holder.className);
    // Themes use their "team-member" box for companies too, so these two count only on the text itself.
    if (name && (up.textLength === node.textLength || !/^(?:name|other)$/.test(topicOfIdentifier(name) ?? '')))
      return name;
  }
  return '';
}

function newColumn(key: string, cell: Cell, size: number, before: Column | undefined): Column {
  const identifier = identifierOf(cell);
  const hint = identifier ? topicOfIdentifier(identifier) : undefined;
  return {
    key,
    kind: cell.kind,
    label: cell.label,
    identifier,
    hint,
    before,
    cells: new Array(size),
    filled: [],
    distinct: 0,
    variety: 0,
  };
}

/** Buyout firms date their own purchase "Acquired"; where only some rows have it, it dates a sale. */
function relabelAcquired(columns: Column[], size: number): void {
  if (columns.some(({ label }) => label?.topic === 'investmentYear')) return;
  const column = columns.find(({ label }) => /^acquired:?$/i.test(label?.text ?? ''));
  if (column?.label && column.filled.length >= size * 0.8) column.label = { ...column.label, topic: 'investmentYear' };
}

/** Sorts rows of cells into columns. A place that recurs within a row gives further columns. */
export function gridOf(rows: Cell[][]): Grid {
  const all: Column[] = [];
  const byPlace = new Map<string, Column[]>();
  rows.forEach((cells, row) => {
    let before: Column | undefined;
    for (const cell of cells) {
      const atPlace = byPlace.get(cell.place) ?? [];
      let column = atPlace.find((each) => !each.cells[row]);
      if (!column) {
        if (all.length >= MAX_COLUMNS && rows.length > 1) continue;
        column = newColumn(
          atPlace.length === 0 ? cell.place : `${cell.place}#${atPlace.length}`,
          cell,
          rows.length,
          before,
        );
        all.push(column);
        byPlace.set(cell.place, [...atPlace, column]);
      }
      if (cell.kind === 'text') before = column;
      column.cells[row] = cell;
      column.filled.push(cell);
    }
  });
  for (const column of all) column.distinct = new Set(column.filled.map((cell) => cell.text)).size;
  const said = (cells: Cell[]): string =>
    cells.map(({ kind, text }) => (kind === 'text' || kind === 'link' ? text : '')).join('') ||
    (cells.find(({ kind }) => kind === 'file')?.text ?? '');
  const tellsRowsApart = ({ kind, distinct }: Column): boolean =>
    (kind === 'text' || kind === 'link') && distinct === rows.length;
  const copies = all.some(tellsRowsApart) ? 1 : rows.length / new Set(rows.map(said)).size;
  for (const column of all) column.variety = Math.min(1, (column.distinct * copies) / column.filled.length);
  relabelAcquired(all, rows.length);
  return { size: rows.length, columns: all };
}

/** The header row of a table, or of a list that is laid out as one: the row before the cards that is all labels. */
function headerOf(first: Card, { page }: Outline): PageNode | undefined {
  const isHeader = (row: PageNode): boolean => {
    if (row.children.length < 2 || row.textLength > 200) return false;
    const titles = row.children.filter((title) => title.textLength > 0);
    return titles.length > 1 && titles.filter((title) => topicOfLabel(textOf(title))).length > titles.length * 0.55;
  };
  if (first.node.tag === 'tr') {
    const table = closest(first.node, (node) => node.tag === 'table');
    const top = table && page.nodes.slice(table.id, first.last + 1).find((node) => node.tag === 'tr');
    // Under a row that groups the columns, the last row of the head names them.
    const titles = top?.parent?.tag === 'thead' ? top.parent.children.at(-1) : top;
    return titles && (titles.children.every(({ tag }) => tag === 'th') || isHeader(titles)) ? titles : undefined;
  }
  const header = page.nodes.slice(Math.max(0, first.first - 80), first.first + 4).findLast(isHeader);
  const isRow = header && (header.id < first.first || header.textLength === first.node.textLength);
  return isRow && header.children.some((title) => topicOfLabel(textOf(title)) === 'name') ? header : undefined;
}

/** The header's cell that a node of a card lies under. */
function titleOver(node: PageNode | undefined, header: PageNode, card: Card): PageNode | undefined {
  if (card.node.tag === 'tr') {
    const cell = closest(node, ({ parent }) => parent?.parent === card.node.parent);
    return cell && slotsOf(header)[slotOf(cell)];
  }
  const box = closest(
    node,
    ({ id, parent }) =>
      id > card.first &&
      parent?.children.length === header.children.length &&
      parent.textLength >= card.node.textLength * 0.2,
  );
  return box?.parent && header.children[box.parent.children.indexOf(box)];
}

/** Gives each text the title that it lies under. Labels pair only under one title: "Realized" beside a year is a status. */
function applyHeader(header: PageNode, card: Card, cells: Cell[], own: OwnLabels): Cell[] {
  return [...groupBy(cells, ({ node }) => [titleOver(node, header, card)])].flatMap(([title, under]) => {
    const text = title ? textOf(title) : '';
    const label = text ? { text, topic: topicOfCaption(text) } : undefined;
    return pairLabels(under, own).map((cell) => (cell.kind === 'text' && !cell.label ? { ...cell, label } : cell));
  });
}

/** Reads cards of the page into a grid. A header row among them comes out empty. */
export function* gridOfCards(cards: Card[], outline: Outline): Steps<Grid> {
  const header = cards[0] && headerOf(cards[0], outline);
  const modals = modalsOf(cards, outline.page);
  const root = new Place();
  const ofCards = yield* mapInSteps(cards, (card) => cellsOf(card, outline, undefined, root));
  const ofModals = yield* mapInSteps(modals, (modal) =>
    modal ? cellsOf(cardOf(modal), outline, undefined, root) : [],
  );
  const own = ownLabelsOf([...ofCards, ...ofModals]);
  return gridOf(
    yield* mapInSteps(cards, (card, row) => {
      if (header && header.id >= card.first && header.id <= card.last && header.textLength === card.node.textLength)
        return [];
      const cells = ofCards[row] ?? [];
      const paired = header ? applyHeader(header, card, cells, own) : pairLabels(cells, own);
      const details = ofModals[row];
      return details
        ? [...paired, ...pairLabels(details, own).map((cell) => ({ ...cell, place: `modal ${cell.place}` }))]
        : paired;
    }),
  );
}
