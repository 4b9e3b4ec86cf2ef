import type { ColumnUse } from '../../model/lists';
import type { Outline } from '../../page/outline';
import type { Page } from '../../page/tree';
import type { Subject } from '../../vocabulary/headings';
import type { Card, Cell } from '../columns/card';
import { type Grid, gridOf, gridOfCards } from '../columns/grid';
import { linksOf, type RowLink } from '../columns/row-links';
import type { DataTable } from '../embedded/shapes';
import { type Names, type NamingOptions, nameRows } from '../names/name-rows';
import { atOnce, mapInSteps, type Steps } from '../steps';
import type { Candidate } from './candidates';
import { subjectOfIdentifier } from './subjects';

/** A grid with its rows' links and names: enough to judge whether it lists companies. */
export interface NamedGrid {
  grid: Grid;
  links: RowLink[][];
  names: Names;
}

/** A candidate list of the page or of its embedded data. Judging reads a sample; only a chosen list is read whole. */
export interface List {
  key: string;
  size: number;
  /** Absent for embedded data. */
  candidate?: Candidate;
  headed: Subject | undefined;
  marked: Subject | undefined;
  sample(): NamedGrid;
  whole(uses?: Record<string, ColumnUse>): NamedGrid;
  wholeInSteps(uses?: Record<string, ColumnUse>): Steps<NamedGrid>;
}

const SAMPLE_RUN = 3;
const SAMPLE_RUNS = 5;
const PICTURE = /\.(?:png|jpe?g|svg|webp|gif|avif)(?:\?|$)|^wix:image/i;

function* named(grid: Grid, page: Page, options?: NamingOptions): Steps<NamedGrid> {
  yield;
  const links = linksOf(grid, page);
  return { grid, links, names: yield* nameRows(grid, links, options) };
}

/** Neighbouring rows from the start, middle and end, so that a sample shows repeats as the list has them. */
export function sampleOfRows<T>(rows: T[]): T[] {
  if (rows.length <= SAMPLE_RUN * (SAMPLE_RUNS + 1)) return rows;
  const starts = Array.from({ length: SAMPLE_RUNS }, (_, run) =>
    Math.floor(((rows.length - SAMPLE_RUN) * run) / (SAMPLE_RUNS - 1)),
  );
  return starts.flatMap((start) => rows.slice(start, start + SAMPLE_RUN));
}

/** A list's ways to be read, each worked out once. */
function readers<T>(
  rows: T[],
  toGrid: (rows: T[]) => Steps<Grid>,
  page: Page,
): Omit<List, 'key' | 'headed' | 'marked'> {
  const sampled = sampleOfRows(rows);
  let grid: Grid | undefined;
  let sample: NamedGrid | undefined;
  let plain: NamedGrid | undefined;
  function* wholeInSteps(uses: Record<string, ColumnUse> = {}): Steps<NamedGrid> {
    grid ??= yield* toGrid(rows);
    if (Object.keys(uses).length > 0) return yield* named(grid, page, { uses });
    plain ??= yield* named(grid, page, { sampled: sample?.names });
    return plain;
  }
  return {
    size: rows.length,
    wholeInSteps,
    whole: (uses) => atOnce(wholeInSteps(uses)),
    sample: () => (sample ??= atOnce(sampled === rows ? wholeInSteps() : named(atOnce(toGrid(sampled)), page))),
  };
}

export function listOfCards(candidate: Candidate, outline: Outline): List {
  const { key, headed, marked, cards } = candidate;
  return { key, candidate, headed, marked, ...readers(cards, (some) => gridOfCards(some, outline), outline.page) };
}

function kindOfData(place: string, text: string): Cell['kind'] {
  if (PICTURE.test(text)) return 'file';
  if (/^(?:https?:\/\/|\/)\S+$/.test(text)) return 'link';
  if (/(?:^|\.)(?:alt|alt_?text|alternativeText)$/i.test(place)) return 'alt';
  return /slug|handle/i.test(place) ? 'attribute' : 'text';
}

/** An embedded table's rows as cells. */
export function* gridOfData(rows: DataTable['rows']): Steps<Grid> {
  return gridOf(
    yield* mapInSteps(rows, (row) =>
      Array.from(row, ([place, { text, receipt }]) => ({ kind: kindOfData(place, text), place, text, receipt })),
    ),
  );
}

export function listOfData(table: DataTable, page: Page): List {
  const marked = subjectOfIdentifier(table.words);
  return { key: `data:${table.key}`, headed: undefined, marked, ...readers(table.rows, gridOfData, page) };
}

export const cardsOf = (list: List): Card[] => list.candidate?.cards ?? [];
