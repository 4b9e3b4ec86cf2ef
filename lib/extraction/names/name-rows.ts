import { type Features, probability } from '../../discovery/classify/model';
import type { ColumnUse } from '../../model/lists';
import { countWhere, mapDefined } from '../../text/grouping';
import { keySimilarity, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import type { Cell } from '../columns/card';
import type { Column, Grid } from '../columns/grid';
import type { RowLink } from '../columns/row-links';
import { mapInSteps, type Steps } from '../steps';
import { likeliest, type NameOption, nameOptions } from './features';
import { cellCount, isLink, type NameSource, type NameSourceKind, nameSourcesOf } from './sources';
import { isUnnamed, mentionOf } from './tidy';

export interface RowName {
  name: string;
  key: string;
  cell: Cell;
  from: NameSourceKind;
  /** The other kinds of name source that give the same name. */
  backedBy: NameSourceKind[];
  /** The fitted chance that this is the name, and the features of its row. A name that a model gave has neither. */
  chance?: number;
  features?: Features;
}

export interface Names {
  rows: (RowName | undefined)[];
  /** The columns whose text is the names. */
  columns: Column[];
  /** The sources, as "kind column", that gave or bore out none of the names, so that a whole list can skip them. */
  idle: Set<string>;
}

/** What is known of a grid's columns beforehand. */
export interface NamingOptions {
  /** What a person or a model says the columns hold, by key. */
  uses?: Record<string, ColumnUse>;
  /** The naming of a sample of the same list, which shows the readings that can be spared. */
  sampled?: Names;
}

/** A doubtful name that goes to review serves the user better than none. */
const LEAST_CHANCE = 0.2;
const MIN_SAMPLED = 10;
const HALF = 0.5;

function describe(option: NameOption, options: NameOption[], chance: number): RowName {
  const { key, candidates, features } = option;
  const [{ name, cell, source }] = candidates;
  const backedBy: NameSourceKind[] = [];
  for (const alike of options.filter((other) => keySimilarity(key, other.key) > HALF)) {
    for (const other of alike.candidates) {
      const { kind } = other.source;
      if (kind !== source.kind && other.cell !== cell && !backedBy.includes(kind)) backedBy.push(kind);
    }
  }
  return { name, key, cell, from: source.kind, backedBy, chance, features };
}

/** A name from a link, a file or a caption, as a sentence of the card spells it. */
function respelled(named: RowName, texts: Cell[]): RowName {
  if (named.from === 'text' || named.from === 'description') return named;
  for (const cell of texts) {
    const name = mentionOf(squash(named.name), cell.text);
    if (!name) continue;
    const backedBy = [named.from, ...named.backedBy].filter((kind) => kind !== 'description');
    return { ...named, name, key: nameKey(name), cell, from: 'description', backedBy };
  }
  return named;
}

function chooseName(options: NameOption[], texts: Cell[]): RowName | undefined {
  const best = likeliest(options);
  if (!best || probability(best.odds) < LEAST_CHANCE) return undefined;
  const named = describe(best.option, options, probability(best.odds));
  // "Stealth" may be a stage too, so it voids only a name that no link bears out.
  const isLinked = named.backedBy.length > 0 && [named.from, ...named.backedBy].some(isLink);
  const saysSo = (): boolean =>
    options.some(({ candidates }) => isUnnamed(candidates[0].name)) || texts.some(({ text }) => isUnnamed(text));
  const isStealth = isUnnamed(named.name) || (!isLinked && named.from !== 'text' && saysSo());
  return isStealth ? undefined : respelled(named, texts);
}

/** One "Stealth Robotics" may be a company's name. Several such give an industry in place of a name. */
function withoutStealth(rows: Names['rows']): Names['rows'] {
  const keys = new Set(mapDefined(rows, (name) => (name?.key.startsWith('stealth') ? name.key : undefined)));
  return keys.size > 1 ? rows.map((name) => (name && keys.has(name.key) ? undefined : name)) : rows;
}

const readingOf = (kind: NameSourceKind, column: Column): string => `${kind} ${column.key}`;

/** Reading long texts is costly, so a column's text is not read further where it said nothing of the sampled names. */
function idleReadings(grid: Grid, sources: NameSource[], rows: Names['rows']): Set<string> {
  const isRight = ({ candidates }: NameSource): boolean =>
    candidates.some((candidate, row) => candidate && keySimilarity(candidate.key, rows[row]?.key ?? '') > 0);
  const useful = new Set(
    sources.filter(isRight).flatMap(({ kind, columns }) => columns.map((column) => readingOf(kind, column))),
  );
  const readings = grid.columns
    .filter((column) => column.filled.length >= MIN_SAMPLED)
    .flatMap((column) => (['text', 'description', 'file'] as const).map((kind) => readingOf(kind, column)));
  return new Set(readings.filter((reading) => !useful.has(reading)));
}

/** The sources that are left to read, after what a person, a model or a sample has ruled out. */
export function sourcesToRead(
  grid: Grid,
  links: RowLink[][],
  { uses = {}, sampled }: NamingOptions,
): Steps<NameSource[]> {
  return nameSourcesOf(
    grid,
    links,
    (kind, column) => (uses[column.key] ?? 'name') !== 'name' || (sampled?.idle.has(readingOf(kind, column)) ?? false),
  );
}

/** Names each row of a grid. */
export function* nameRows(grid: Grid, links: RowLink[][], known: NamingOptions = {}): Steps<Names> {
  const sources = yield* sourcesToRead(grid, links, known);
  const [given] = sources
    .filter(({ columns }) => columns.some(({ key }) => known.uses?.[key] === 'name'))
    .sort((a, b) => b.count - a.count);
  const textColumns = grid.columns.filter((column) => column.kind === 'text');
  const rows = yield* mapInSteps(yield* nameOptions(sources, grid.size), (options, row) => {
    const chosen = given?.candidates[row];
    const option = chosen && options.find(({ key }) => key === chosen.key);
    if (option) return isUnnamed(chosen.name) ? undefined : describe({ ...option, candidates: [chosen] }, options, 1);
    return chooseName(
      options,
      mapDefined(textColumns, (column) => column.cells[row]),
    );
  });
  const givesNames = (source: NameSource): boolean =>
    source === given ||
    (source.kind === 'text' &&
      countWhere(source.candidates, (candidate, row) => candidate && candidate.key === rows[row]?.key) >
        cellCount(source) * HALF);
  const columns = sources.filter(givesNames).flatMap((source) => source.columns);
  return { rows: withoutStealth(rows), columns, idle: idleReadings(grid, sources, rows) };
}
