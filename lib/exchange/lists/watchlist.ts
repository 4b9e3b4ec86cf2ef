import { LIMITS, MB } from '../../model/limits';
import type { StoredCell, StoredTable, Watchlist } from '../../model/watchlist';
import { LimitError } from '../../page/limits';
import { type CompanyTable, companyIn } from './company-list';
import { cellOf, type ListCell, type ListRow } from './source';

function storedCell({ value, link }: ListCell): StoredCell {
  if (value instanceof Date) return { date: value.getTime() };
  return link ? { value, link } : value;
}

function openedCell(cell: StoredCell): ListCell {
  if (cell === null || typeof cell !== 'object') return cellOf(cell);
  return 'date' in cell ? cellOf(new Date(cell.date)) : cellOf(cell.value, cell.link);
}

/** A list as it is kept, with every column. One that a backup could not hold is refused. */
export function watchlistOf({ table, roles }: CompanyTable, id: string, name: string): Watchlist {
  const cellsOf = ({ cells }: ListRow) => cells.map(storedCell);
  const stored: StoredTable = {
    header: table.header && cellsOf(table.header),
    rows: table.rows.map(cellsOf),
    roles: Array.from({ length: table.width }, (_, column) => roles[column] ?? null),
  };
  const companies = table.rows.map((row) => companyIn(row, roles));
  const watchlist = { id, name, companies, table: JSON.stringify(stored) };
  if (JSON.stringify(watchlist).length > LIMITS.listBytes)
    throw new LimitError(`A watchlist may be up to ${LIMITS.listBytes / MB} MB. Leave out some columns.`);
  return watchlist;
}

export function openWatchlist({ table }: Watchlist): CompanyTable {
  const stored: StoredTable = JSON.parse(table);
  const rowOf = (cells: StoredCell[], line: number): ListRow => ({ line, cells: cells.map(openedCell) });
  return {
    table: {
      header: stored.header && rowOf(stored.header, 1),
      rows: stored.rows.map((cells, index) => rowOf(cells, index + 2)),
      width: stored.roles.length,
      outside: [],
    },
    roles: stored.roles.map((role) => role ?? undefined),
  };
}
