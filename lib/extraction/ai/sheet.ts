import type { Finding, Receipt } from '../../model/finding';
import { fingerprint } from '../../text/fingerprint';
import { shareOf } from '../../text/grouping';
import type { Cell } from '../columns/card';
import { type Column, gridOf } from '../columns/grid';
import type { RowLink } from '../columns/row-links';
import { SAME_SET } from '../lists/gather';
import type { List } from '../lists/list';
import type { Structure } from '../lists/read-structure';
import type { Row } from '../lists/rows';
import type { RowName } from '../names/name-rows';
import { addressesAModel } from './lines';

/** A row of a list, with what the local tiers make of it. */
export interface SheetRow {
  index: number;
  /** Tells the row on a later load of the page. */
  key: string;
  cells: Map<Column, Cell>;
  links: RowLink[];
  /** Absent where it has no name. */
  read: Row | undefined;
  /** The exported company that it is. */
  company: Finding | undefined;
  /** It gives no company, even if its list is taken. */
  isLeftOut: boolean;
}

/** A list as the model is shown it, and as its rules are applied to it. */
export interface Sheet {
  list: List;
  isExported: boolean;
  columns: Column[];
  rows: SheetRow[];
}

/** Where more of a list's rows than this look like strays, the judgement of strays does not fit the list. */
const FEW_STRAYS = 0.3;

/** The heading over each row, as one more column. */
function headingsOf({ candidate }: List): Column[] {
  const cells = (candidate?.sections ?? []).map((section): Cell[] =>
    section ? [{ kind: 'text', place: 'heading above', text: section.text, receipt: section.receipt }] : [],
  );
  return gridOf(cells).columns;
}

/** Reads a whole list and pairs its rows with the exported companies. `names` replace the local tiers' own. */
export function sheetOf(list: List, structure: Structure, names?: Map<number, RowName>): Sheet {
  const { grid, links } = list.whole();
  const columns = [...grid.columns, ...headingsOf(list)];
  const read = structure.readAll(list, names);
  const byIndex = new Map(read.map((row) => [row.index, row]));
  const byName = new Map(structure.companies.rows.map((row) => [row.name.cell, row]));
  const matches = structure.companies.match(read, SAME_SET);
  const isExported = structure.listKeys.includes(list.key);
  const hasFewStrays = shareOf(read, ({ odds }) => odds < 0) <= FEW_STRAYS;

  const rows = links.map((links, index): SheetRow => {
    const row = byIndex.get(index);
    const company = row && (byName.get(row.name.cell) ?? matches.get(row))?.finding;
    const cells = new Map(
      columns.flatMap((column) => {
        const cell = column.cells[index];
        return cell && !addressesAModel(cell.text) ? [[column, cell] as const] : [];
      }),
    );
    const said = [...cells.values()].find(({ kind }) => kind !== 'classes' && kind !== 'attribute')?.text;
    const key = fingerprint(row?.name.key ?? said ?? '', links[0]?.identity ?? '');
    const isLeftOut = !row || (!company && (isExported || (row.odds < 0 && hasFewStrays)));
    return { index, key, cells, links, read: row, company, isLeftOut };
  });
  return { list, isExported, columns, rows };
}

/** The column that a value was read from, where that is one of this row's. */
export function sourceOf({ cells }: SheetRow, { node, attribute, pointer, quote }: Receipt): Column | undefined {
  const isSource = ({ receipt, text }: Cell): boolean =>
    receipt.node === node && receipt.attribute === attribute && receipt.pointer === pointer && text.includes(quote);
  return [...cells].find(([, cell]) => isSource(cell))?.[0];
}

export const columnsOf = ({ columns }: Sheet, keys: string[]): Column[] =>
  keys.flatMap((key) => columns.find((column) => column.key === key) ?? []);
