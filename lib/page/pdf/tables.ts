import { type Block, textOfBlock } from './blocks';

/** A row has a place for each column, and a cell may have several blocks. A lone block between rows is a caption. */
export type TableRow = Block[][] | Block;

export interface Table {
  rows: TableRow[];
}

interface Span {
  left: number;
  right: number;
}

const MIN_ROWS = 3;
const MAX_CAPTION = 60;
/** Cells longer than this on average are the paragraphs of a page that is set in columns. */
const MAX_CELL = 100;

/** Blocks that follow each other from left to right at one height. */
function bandsOf(blocks: Block[]): Block[][] {
  const bands: Block[][] = [];
  for (const block of blocks) {
    const band = bands.at(-1);
    const before = band?.at(-1);
    const isLevel = band?.some(({ top, bottom }) => block.top < bottom && top < block.bottom);
    if (band && before && isLevel && block.left >= before.right) band.push(block);
    else bands.push([block]);
  }
  return bands;
}

/** The band's blocks by column, unless two fall into one column. Columns widen to take in what falls into them. */
function place(band: Block[], columns: Span[]): Block[][] | undefined {
  const places = band.map((block) => {
    const overlaps = columns.map(({ left, right }) => Math.min(right, block.right) - Math.max(left, block.left));
    return overlaps.indexOf(Math.max(...overlaps));
  });
  if (new Set(places).size < band.length) return undefined;
  return columns.map((column, index) => {
    const block = band[places.indexOf(index)];
    if (!block) return [];
    column.left = Math.min(column.left, block.left);
    column.right = Math.max(column.right, block.right);
    return [block];
  });
}

/** The table that starts at a band, and how many bands it takes up. */
function tableAt(bands: Block[][], start: number): { table: Table; length: number } | undefined {
  const columns = (bands[start] ?? []).map(({ left, right }) => ({ left, right }));
  if (columns.length < 2) return undefined;
  const rows: TableRow[] = [];
  let end = start;
  for (; end < bands.length; end++) {
    const band = bands[end] as Block[];
    const [first] = band as [Block];
    const above = rows.at(-1);
    const isCaption = band.length === 1 && first.left < (columns[0] as Span).right;
    if (isCaption && textOfBlock(first).length <= MAX_CAPTION && (bands[end + 1]?.length ?? 0) > 1) {
      rows.push(first);
      continue;
    }
    const cells = isCaption ? undefined : place(band, columns);
    if (!cells) break;
    const isWrapped = cells[0]?.length === 0 && Array.isArray(above);
    if (isWrapped && !above.flat().some(({ bottom }) => Math.abs(first.top - bottom) < first.size)) break;
    if (isWrapped) for (const [index, cell] of cells.entries()) above[index]?.push(...cell);
    else rows.push(cells);
  }
  if (!Array.isArray(rows.at(-1))) {
    rows.pop();
    end--;
  }
  const names = rows.flatMap((row) => (Array.isArray(row) ? (row[0] ?? []) : []));
  const isProse = names.map(textOfBlock).join('').length > MAX_CELL * names.length;
  return names.length >= MIN_ROWS && !isProse ? { table: { rows }, length: end - start } : undefined;
}

/** The blocks in reading order, with those that line up in rows and columns gathered into tables. */
export function withTables(blocks: Block[]): (Block | Table)[] {
  const bands = bandsOf(blocks);
  const parts: (Block | Table)[] = [];
  for (let index = 0; index < bands.length; ) {
    const found = tableAt(bands, index);
    parts.push(...(found ? [found.table] : (bands[index] ?? [])));
    index += found?.length ?? 1;
  }
  return parts;
}
