import model from '../../lib/extraction/columns/column.weights.json';
import type { Filters } from '../../lib/extraction/columns/filters';
import { type ColumnReader, labelColumns } from '../../lib/extraction/columns/labeller';
import { LIKELY } from '../../lib/extraction/fields/facts';
import type { NamedGrid } from '../../lib/extraction/lists/list';
import { quoted, sharesText } from './shares';

const SAMPLES = 2;

function evidenceFor({ column: { label, hint, identifier }, reason, proposals = [] }: ColumnReader): string {
  const naming = label ? `labelled ${quoted(label.text)}` : hint && `marked ${quoted(identifier)}`;
  const [best] = proposals;
  return [naming, reason, best && sharesText(model, best.features)].filter(Boolean).join('; ');
}

/** One line for each column of a list: what it gives, and why. */
export function columnLines({ grid, names, links }: NamedGrid, filters: () => Filters): string[] {
  const readers = labelColumns(grid, names.columns, {}, filters);
  return readers.map((reader) => {
    const { column } = reader;
    const named = names.rows.filter((name, row) => name && name.cell === column.cells[row]).length;
    const targets = links.flat().flatMap((link) => (link.column === column ? `${link.target} link` : []));
    const facts = column.filled.flatMap((cell) => reader.read(cell));
    const fields = facts.map(({ field, chance = 1 }) => (chance < LIKELY ? `a question about ${field}` : field));
    const gives = [...new Set([...(named > 0 ? [`name of ${named} rows`] : []), ...targets, ...fields])];
    const samples = [...new Set(column.filled.map(({ text }) => text))].slice(0, SAMPLES).map(quoted);
    const what = `${column.kind} ${column.key} (${column.filled.length} of ${grid.size}: ${samples.join(', ')})`;
    return `${what} → ${gives.join(', ') || 'no field'}; ${evidenceFor(reader)}`;
  });
}
