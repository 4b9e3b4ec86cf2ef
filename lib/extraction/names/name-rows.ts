import type { ColumnUse } from '../../model/lists';
import { shareOf } from '../../text/grouping';
import { keySimilarity, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import type { Cell } from '../columns/card';
import type { Column, Grid } from '../columns/grid';
import type { RowLink } from '../columns/row-links';
import { agreementWithOthers, isLink, nameColumnScore } from './score';
import { type NameCandidate, type NameSource, type NameSourceKind, nameSourcesOf } from './sources';
import { isUnnamed, printedName } from './tidy';

export interface RowName {
  name: string;
  key: string;
  cell: Cell;
  from: NameSourceKind;
  /** The other kinds of name source that give the same name. */
  backedBy: NameSourceKind[];
  /** Two other kinds of name source agree with each other and not with the name. */
  contradicted: boolean;
  /** It stands in a column that is labelled as names or that the name sources bear out. */
  sureColumn: boolean;
}

export interface Names {
  rows: (RowName | undefined)[];
  /** The columns whose text is the names, best first. */
  columns: Column[];
  /** The readings, as "kind column", that had their say on some row and never bore out or gave its name. */
  idle: Set<string>;
}

/** How good a name each kind gives when it is right about the company. */
const WORTH: Record<NameSourceKind, number> = {
  text: 1,
  description: 0.95,
  caption: 0.9,
  slug: 0.7,
  domain: 0.6,
  file: 0.5,
};
const MIN_SAMPLED = 10;

/** The name as a sentence of the card spells it: "acmelabs" finds "Acme Labs". */
function mentionOf(key: string, sentence: Cell): string | undefined {
  const words = sentence.text.slice(0, 300).split(' ');
  for (let start = 0; start < words.length; start++) {
    let joined = '';
    for (let end = start; end < Math.min(words.length, start + 4); end++) {
      joined += squash((words[end] ?? '').replace(/['’]s$/, ''));
      if (joined === '' || !key.startsWith(joined)) break;
      const phrase = words.slice(start, end + 1).join(' ');
      if (joined === key && (/[\p{Lu}\d]/u.test(phrase) || start === 0))
        return printedName(phrase.replace(/['’]s$|[.,;:!?)"”]+$/, ''));
    }
  }
  return undefined;
}

/** Without a column of names, the row's name sources vote, each by how far its column can be trusted. */
function vote(candidates: NameCandidate[], trust: Map<NameSource, number>): NameCandidate | undefined {
  const weigh = (candidate: NameCandidate): number => {
    const support = new Map<NameSourceKind, number>();
    for (const other of candidates) {
      const { kind } = other.source;
      if (kind === candidate.source.kind || other.cell === candidate.cell) continue;
      support.set(kind, Math.max(support.get(kind) ?? 0, keySimilarity(candidate.key, other.key) * WORTH[kind]));
    }
    const backed = [...support.values()].reduce((sum, value) => sum + value, 0);
    const own = trust.get(candidate.source) ?? 0;
    return backed > 0 ? WORTH[candidate.source.kind] * (1.6 + own) + backed : WORTH[candidate.source.kind] * own;
  };
  let [best, most]: [NameCandidate | undefined, number] = [undefined, 0.12];
  for (const candidate of candidates) {
    const weight = weigh(candidate);
    if (weight > most) [best, most] = [candidate, weight];
  }
  return best;
}

function trustIn(source: NameSource, byRow: NameCandidate[][]): number {
  const backed = agreementWithOthers(source, byRow, () => true);
  if (source.kind === 'text') return 0;
  if (source.kind === 'description') {
    const opensMost = source.count / source.column.filled.length;
    return (backed ?? (opensMost > 0.7 ? 0.8 : 0)) * Math.min(1, opensMost + 0.3);
  }
  const floor = isLink(source.kind) ? 0.75 : 0.3;
  return Math.max(floor, backed ?? 0.8);
}

function describe(winner: NameCandidate, candidates: NameCandidate[], sureColumn: boolean): RowName {
  const others = candidates.filter((other) => other.source.kind !== winner.source.kind && other.cell !== winner.cell);
  const backedBy = [
    ...new Set(others.filter((other) => keySimilarity(winner.key, other.key) > 0.5).map((other) => other.source.kind)),
  ];
  const contradicted =
    backedBy.length === 0 &&
    others.some((a) => others.some((b) => a.source.kind !== b.source.kind && a.cell !== b.cell && a.key === b.key));
  return {
    name: winner.name,
    key: winner.key,
    cell: winner.cell,
    from: winner.source.kind,
    backedBy,
    contradicted,
    sureColumn,
  };
}

/** What is known of a grid's columns beforehand. */
export interface NamingOptions {
  /** What a person or a model says the columns hold, by key. */
  uses?: Record<string, ColumnUse>;
  /** The naming of a sample of the same list, which shows the readings that can be spared. */
  sampled?: Names;
}

const readingOf = (kind: NameSourceKind, column: Column): string => `${kind} ${column.key}`;

/** Where the text names every row, files and sentences add little; elsewhere a reading is idle if it is never right. */
function idleReadings(grid: Grid, sources: NameSource[], rows: Names['rows']): Set<string> {
  const isSettled =
    rows.every((name) => name?.sureColumn) && shareOf(rows, (name) => name?.backedBy.some(isLink) ?? false) >= 0.8;
  const isRight = (source: NameSource): boolean =>
    source.candidates.some((candidate, row) => candidate && keySimilarity(candidate.key, rows[row]?.key ?? '') > 0);
  const useful = new Set(
    sources
      .filter((source) => isRight(source) && !(isSettled && (source.kind === 'file' || source.kind === 'description')))
      .map(({ kind, column }) => readingOf(kind, column)),
  );
  const wellSampled = grid.columns.filter(
    (column) => column.filled.length >= MIN_SAMPLED && (isSettled || column.kind === 'text'),
  );
  const readings = wellSampled.flatMap((column) =>
    (['text', 'description', 'file'] as const).map((kind) => readingOf(kind, column)),
  );
  return new Set(readings.filter((reading) => !useful.has(reading)));
}

/** Names each row of a grid. */
export function nameRows(grid: Grid, links: RowLink[][], { uses = {}, sampled }: NamingOptions = {}): Names {
  const given = grid.columns.find((column) => uses[column.key] === 'name');
  const skips = (kind: NameSourceKind, column: Column): boolean =>
    (uses[column.key] ?? 'name') !== 'name' || (sampled?.idle.has(readingOf(kind, column)) ?? false);
  const sources = nameSourcesOf(grid, links, skips);
  const byRow = Array.from({ length: grid.size }, (_, row) =>
    sources.flatMap((source) => source.candidates[row] ?? []),
  );
  const scores = new Map(
    sources.filter(({ kind }) => kind === 'text').map((source) => [source, nameColumnScore(source, byRow)]),
  );
  const weight = (source: NameSource): number => (scores.get(source) ?? 0) * (0.5 + source.count / grid.size);
  const ranked = [...scores.keys()]
    .filter((source) => (scores.get(source) ?? 0) > 0.45)
    .sort((a, b) => weight(b) - weight(a));
  // Further columns serve cards of another layout, and need the name sources' word.
  const isSure = (source: NameSource): boolean => (scores.get(source) ?? 0) >= 2;
  // A name that is linked on some rows and plain on others makes two columns that never meet in a row.
  const alternatives = ranked.filter(
    (source) =>
      source === ranked[0] || source.candidates.every((candidate, row) => !candidate || !ranked[0]?.column.cells[row]),
  );
  const areNames = alternatives.reduce((sum, { count }) => sum + count, 0) >= grid.size * 0.4;
  const printed = [
    ...sources
      .filter((source) => source.column === given)
      .sort((a, b) => b.count - a.count)
      .slice(0, 1),
    ...(areNames ? alternatives : []),
    ...ranked.filter((source) => isSure(source) && !(areNames && alternatives.includes(source))),
  ];
  const trust = new Map(sources.map((source) => [source, trustIn(source, byRow)]));
  const texts = grid.columns.filter((column) => column.kind === 'text');

  const rows = byRow.map((candidates, row) => {
    const inColumn = printed.map((source) => source.candidates[row]).find(Boolean);
    if (inColumn) return isUnnamed(inColumn.name) ? undefined : describe(inColumn, candidates, isSure(inColumn.source));
    const winner = vote(candidates, trust);
    if (!winner || isUnnamed(winner.name)) return undefined;
    const named = describe(winner, candidates, false);
    const cells = texts.flatMap((column) => column.cells[row] ?? []);
    if (
      (named.backedBy.length === 0 || !candidates.some((other) => isLink(other.source.kind))) &&
      [...cells.map((cell) => cell.text), ...candidates.map((other) => other.name)].some(isUnnamed)
    )
      return undefined;
    if (named.from === 'text' || named.from === 'description') return named;
    for (const cell of cells) {
      const name = cell.text.length > winner.name.length + 10 ? mentionOf(squash(winner.name), cell) : undefined;
      if (name)
        return {
          ...named,
          name,
          key: nameKey(name),
          cell,
          from: 'description' as const,
          backedBy: [...new Set([named.from, ...named.backedBy])].filter((kind) => kind !== 'description'),
          contradicted: false,
        };
    }
    return named;
  });
  return { rows, columns: printed.map((source) => source.column), idle: idleReadings(grid, sources, rows) };
}
