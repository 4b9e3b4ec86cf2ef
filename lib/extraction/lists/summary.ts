import type { Field } from '../../model/fields';
import type { ListSummary } from '../../model/lists';
import type { Filters } from '../columns/filters';
import type { Column } from '../columns/grid';
import { type ColumnReader, labelColumns } from '../columns/labeller';
import type { NamedGrid } from './list';
import type { ScoredList } from './score';

const SAMPLES = 3;
const MAX_COLUMNS = 24;
const MAX_SAMPLE_LENGTH = 120;
const KIND_TITLES = {
  text: 'text',
  emphasis: 'bold or linked words',
  alt: 'image caption',
  file: 'image file',
  link: 'link',
};

function titleOf(column: Column): string {
  const [cell] = column.filled;
  if (column.label) return column.label.text;
  if (!cell?.node) return column.key;
  if (column.kind === 'attribute' || column.kind === 'classes') return cell.receipt.attribute ?? '';
  return column.kind === 'text' && /^h\d$/.test(cell.node.tag) ? 'heading' : KIND_TITLES[column.kind];
}

function fieldOf(column: Column, { names, links }: NamedGrid, readers: ColumnReader[]): Field | undefined {
  if (names.rows.filter((name) => name && column.filled.includes(name.cell)).length * 2 > column.filled.length) {
    if (column.kind !== 'link' && (column.kind !== 'text' || names.columns.includes(column))) return 'name';
  }
  const target = links.flat().find((link) => link.column === column && column.kind === 'link')?.target;
  if (target) return target === 'platform' ? undefined : target === 'site' ? 'website' : 'detailUrl';
  const reader = readers.find((each) => each.column === column);
  return reader && column.filled.slice(0, SAMPLES).flatMap(reader.read)[0]?.field;
}

/** A list as a person or a model gets to see it. */
export function summarise({ list, against }: ScoredList, chosen: boolean, filters: () => Filters): ListSummary {
  const sample = list.sample();
  const { grid, names } = sample;
  const readers = labelColumns(grid, names.columns, {}, filters);
  const rows = [
    ...new Set(Array.from({ length: SAMPLES }, (_, index) => Math.floor((grid.size * (index + 0.5)) / SAMPLES))),
  ];
  const telling = grid.columns
    .filter((column) => column.distinct > 1 || column.filled.length < grid.size || grid.size === 1 || column.label)
    .map((column) => ({ column, field: fieldOf(column, sample, readers) }))
    .filter(({ column, field }) => field || (column.kind !== 'classes' && rows.some((row) => column.cells[row])));
  const kept = new Set(telling.toSorted((a, b) => Number(!a.field) - Number(!b.field)).slice(0, MAX_COLUMNS));
  return {
    key: list.key,
    source: list.candidate ? 'page' : 'data',
    heading: list.candidate?.sections[0]?.text.slice(0, MAX_SAMPLE_LENGTH),
    rows: list.size,
    chosen,
    against,
    names: names.rows.flatMap((name) => name?.name ?? []).slice(0, 5),
    columns: telling
      .filter((entry) => kept.has(entry))
      .map(({ column, field }) => ({
        key: column.key,
        title: titleOf(column),
        field,
        samples: rows.map((row) => column.cells[row]?.text.slice(0, MAX_SAMPLE_LENGTH) ?? ''),
      })),
  };
}
