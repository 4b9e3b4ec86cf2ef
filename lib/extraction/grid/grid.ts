import { attributeOf, closest, type PageNode, textOf } from '../../page/tree';
import { type Topic, topicOfIdentifier, topicOfLabel } from '../fields/topics';
import type { Card } from './card';
import type { Cell, CellKind } from './cell';
import { cellsOf } from './cells';
import { pairLabels } from './labels';
import type { Outline } from './outline';

/** The cells at one place in every row. */
export interface Column {
  key: string;
  kind: CellKind;
  /** What the page calls it in so many words: a label or table header. */
  label: Cell['label'];
  /** What its class, attribute name or JSON key suggests. */
  hint: Topic | undefined;
  /** By row. */
  cells: (Cell | undefined)[];
  /** The same cells without gaps. */
  filled: Cell[];
  distinct: number;
}

/** Cards, table rows, a JSON array or PDF lines, as one thing. */
export interface Grid {
  size: number;
  columns: Column[];
}

const NAMING_ATTRIBUTES = ['fs-list-field', 'fs-cmsfilter-field', 'itemprop', 'data-label', 'data-field', 'data-th'];

function hintOf({ node, receipt, kind, place }: Cell): Topic | undefined {
  if (!node) return topicOfIdentifier(place);
  if (kind === 'attribute') return topicOfIdentifier(receipt.attribute ?? '');
  if (kind !== 'text') return undefined;
  let up: PageNode | undefined = node;
  for (let level = 0; up && level < 3 && up.textLength < node.textLength * 6 + 20; level++, up = up.parent) {
    const holder: PageNode = up;
    const names = [...NAMING_ATTRIBUTES.map((name) => attributeOf(holder, name)), ...holder.className.split(/\s+/)];
    const topics = names.flatMap((name) => (name && !name.includes(':') ? (topicOfIdentifier(name) ?? []) : []));
    // Beside "sector", a class "title" only says how the text is set.
    const topic = topics.find((found) => found !== 'name' && found !== 'description') ?? topics[0];
    if (topic && (level === 0 || up.textLength === node.textLength || topic !== 'name')) return topic;
  }
  return undefined;
}

/** Sorts rows of cells into columns. A place that recurs within a row gives further columns. */
export function gridOf(rows: Cell[][]): Grid {
  const columns = new Map<string, Column>();
  rows.forEach((cells, row) => {
    const seen = new Map<string, number>();
    for (const cell of cells) {
      const count = seen.get(cell.place) ?? 0;
      seen.set(cell.place, count + 1);
      const key = count === 0 ? cell.place : `${cell.place}#${count}`;
      let column = columns.get(key);
      if (!column) {
        column = {
          key,
          kind: cell.kind,
          label: cell.label,
          hint: hintOf(cell),
          cells: new Array(rows.length),
          filled: [],
          distinct: 0,
        };
        columns.set(key, column);
      }
      column.cells[row] = cell;
      column.filled.push(cell);
    }
  });
  for (const column of columns.values()) column.distinct = new Set(column.filled.map((cell) => cell.text)).size;
  return { size: rows.length, columns: [...columns.values()] };
}

/** The header row of a table, or of a list that is laid out as one: the row before the cards that is all labels. */
function headerOf(first: Card, { page }: Outline): PageNode | undefined {
  const isHeader = (row: PageNode): boolean =>
    row.children.length > 1 &&
    row.textLength < 200 &&
    row.children.filter((title) => topicOfLabel(textOf(title))).length >= 2;
  if (first.node.tag === 'tr') {
    const table = closest(first.node, (node) => node.tag === 'table');
    const top = table && page.nodes.slice(table.id, first.last + 1).find((node) => node.tag === 'tr');
    return top && (top.children.every((title) => title.tag === 'th') || isHeader(top)) ? top : undefined;
  }
  return page.nodes.slice(Math.max(0, first.first - 80), first.first + 4).findLast(isHeader);
}

/** Gives each text the title of the header's cell that it lies under. */
function applyHeader(header: PageNode, card: Card, cells: Cell[]): Cell[] {
  const titles = header.children;
  for (const cell of cells) {
    if (cell.kind !== 'text' || cell.label) continue;
    const box = closest(
      cell.node,
      (node) =>
        node.id > card.first &&
        node.parent?.children.length === titles.length &&
        node.parent.textLength >= card.node.textLength * 0.2 &&
        (node.parent.tag === 'tr' || card.node.tag !== 'tr'),
    );
    const title = box?.parent && titles[box.parent.children.indexOf(box)];
    if (title?.textLength)
      cell.label = { text: textOf(title), topic: topicOfLabel(textOf(title)) ?? topicOfIdentifier(textOf(title)) };
  }
  return cells;
}

/** Reads cards of the page into a grid. A header row among them comes out empty. */
export function gridOfCards(cards: Card[], outline: Outline): Grid {
  const header = cards[0] && headerOf(cards[0], outline);
  return gridOf(
    cards.map((card) => {
      if (header && header.id >= card.first && header.id <= card.last && header.textLength === card.node.textLength)
        return [];
      const cells = pairLabels(cellsOf(card, outline));
      return header ? applyHeader(header, card, cells) : cells;
    }),
  );
}
