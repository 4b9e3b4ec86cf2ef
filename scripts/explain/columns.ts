import type { Filters } from '../../lib/extraction/columns/filters';
import type { Column } from '../../lib/extraction/columns/grid';
import { labelColumns } from '../../lib/extraction/columns/labeller';
import type { NamedGrid } from '../../lib/extraction/lists/list';
import { quoted } from './shares';

const SAMPLES = 2;

function evidenceFor({ label, hint, identifier, distinct, filled }: Column): string {
  if (label) return `its label is ${quoted(label.text)}`;
  if (hint) return `its markup ${quoted(identifier)} suggests ${hint}`;
  return distinct === 1 && filled.length > 2 ? 'it never varies' : 'no label or markup names it, so its values decide';
}

/** One line for each column of a list: what it gives, and why. */
export function columnLines({ grid, names, links }: NamedGrid, filters: () => Filters): string[] {
  const readers = labelColumns(grid, names.columns, {}, filters);
  return grid.columns.map((column) => {
    const named = names.rows.filter((name, row) => name && name.cell === column.cells[row]).length;
    const targets = links.flat().flatMap((link) => (link.column === column ? `${link.target} link` : []));
    const reader = readers.find((each) => each.column === column);
    const fields = reader ? column.filled.flatMap((cell) => reader.read(cell)).map(({ field }) => field) : [];
    const gives = [...new Set([...(named > 0 ? [`name of ${named} rows`] : []), ...targets, ...fields])];
    const samples = [...new Set(column.filled.map(({ text }) => text))].slice(0, SAMPLES).map(quoted);
    const what = `${column.kind} ${column.key} (${column.filled.length} of ${grid.size}: ${samples.join(', ')})`;
    return `${what} → ${gives.join(', ') || 'no field'}; ${evidenceFor(column)}`;
  });
}
