import { countBy } from '../../text/grouping';

/** Text in one font on one baseline. Lengths are in points, from the page's top left corner. */
export interface TextRun {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  font: string;
  href?: string;
}

export type Line = [TextRun, ...TextRun[]];

/** Lines that stand close under each other: a paragraph, a heading or a table's cell. */
export interface Block {
  lines: [Line, ...Line[]];
  left: number;
  right: number;
  top: number;
  bottom: number;
  size: number;
}

// In ems.
const WORD_GAP = 0.15;
const CELL_GAP = 1;
const BULLET_GAP = 3;
const LINE_SPACING = 1.5;
const INDENT = 2.5;

export const BULLET = /^(?:[•●▪■◦‣·\uf0b7\uf0a7]\s*|[-–*]\s+|\d{1,3}[.)]\s+)/;

const lastOf = <T>(items: [T, ...T[]]): T => items.at(-1) as T;

export const textOfLine = (line: Line): string => line.map((run) => run.text).join('');
export const textOfBlock = (block: Block): string => block.lines.map(textOfLine).join(' ');

/** The value that most of the runs' characters have. */
export function commonest<T>(runs: TextRun[], valueIn: (run: TextRun) => T): T | undefined {
  const counts = new Map<T, number>();
  for (const run of runs) counts.set(valueIn(run), (counts.get(valueIn(run)) ?? 0) + run.text.length);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

function linesOf(runs: TextRun[]): Line[] {
  const lines: Line[] = [];
  for (const run of runs) {
    const line = lines.at(-1);
    const before = line && lastOf(line);
    const gap = before ? (run.left - before.right) / run.size : Infinity;
    const widest = line?.length === 1 && `${before?.text} `.replace(BULLET, '') === '' ? BULLET_GAP : CELL_GAP;
    if (line && before && Math.abs(run.baseline - before.baseline) < run.size / 2 && gap > -1 && gap < widest) {
      line.push(gap > WORD_GAP ? { ...run, text: ` ${run.text}` } : run);
    } else lines.push([run]);
  }
  return lines;
}

function blockOf(line: Line): Block {
  const size = commonest(line, (run) => run.size) ?? 0;
  const { left, baseline } = line[0];
  return { lines: [line], left, right: lastOf(line).right, top: baseline - size, bottom: baseline, size };
}

function continues(block: Block, next: Block): boolean {
  const spacing = (next.bottom - block.bottom) / block.size;
  const isAligned = (edge: (block: Block) => number): boolean =>
    Math.abs(edge(next) - edge(block)) < INDENT * block.size;
  const standsBelow = isAligned(({ left }) => left) || isAligned(({ left, right }) => (left + right) / 2);
  return spacing > 0.5 && spacing <= LINE_SPACING && standsBelow && Math.abs(next.size - block.size) < 0.1 * block.size;
}

/** Groups a page's text. The order of drawing is the order of reading, which keeps a page's columns apart. */
export function blocksOf(runs: TextRun[]): Block[] {
  const blocks: Block[] = [];
  const lines = linesOf(runs).map(blockOf);
  lines.forEach((next, index) => {
    const block = blocks.at(-1);
    const beside = lines[index + 1];
    // A line with another to its right opens a table's row, however close it stands to the text above.
    const opensRow = beside !== undefined && beside.left > next.right && Math.abs(beside.bottom - next.bottom) < 1;
    if (block && !opensRow && continues(block, next)) {
      block.lines.push(next.lines[0]);
      block.left = Math.min(block.left, next.left);
      block.right = Math.max(block.right, next.right);
      block.bottom = next.bottom;
    } else blocks.push(next);
  });
  return blocks;
}

const PAGE_NUMBER = /^(?:page )?\d+(?: ?(?:of|\/) ?\d+)?$/i;

/** A page's topmost and bottommost line, each with what it has in common with its like on other pages. */
function edgesOf(blocks: Block[]): { blocks: Block[]; text: string; sign: string }[] {
  const top = blocks.reduce((least, block) => Math.min(least, block.bottom), Infinity);
  const bottom = blocks.reduce((most, block) => Math.max(most, block.bottom), 0);
  return [...new Set([top, bottom])].map((height) => {
    const line = blocks.filter((block) => Math.abs(block.bottom - height) < 1);
    const text = line.map(textOfBlock).join(' ');
    return { blocks: line, text, sign: `${Math.round(height)} ${text.replace(/\d+/g, '#')}` };
  });
}

/** Leaves out page numbers and running heads and feet. A head that opens the document stays there: it may be a table's. */
export function withoutRunningLines(pages: Block[][]): Block[] {
  const edges = pages.flatMap(edgesOf);
  const counts = countBy(edges, ({ sign }) => sign);
  const running = edges.filter(({ text, sign }) => PAGE_NUMBER.test(text) || (counts.get(sign) ?? 0) > 1);
  const opening = pages[0]?.[0];
  const leftOut = new Set(running.flatMap(({ blocks }) => (blocks[0] === opening ? [] : blocks)));
  return pages.flat().filter((block) => !leftOut.has(block));
}
