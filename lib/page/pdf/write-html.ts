import { escapeHtml } from '../html';
import {
  type Block,
  BULLET,
  blocksOf,
  commonest,
  type Line,
  type TextRun,
  textOfBlock,
  textOfLine,
  withoutRunningLines,
} from './blocks';
import { type Table, withTables } from './tables';

// Stored receipts count the elements written here. A change to what a given PDF yields voids them.

interface BodyText {
  size: number;
  font: string | undefined;
}

const ADDRESS = /((?<![\w@.-])(?:https?:\/\/|www\.)[^\s,;()<>]*[^\s,;()<>.:]|^ ?[a-z\d-]{2,63}\.[a-z]{2,12}$)/;
const NAME_HEADER =
  /^(?:portfolio )?(?:company|companies|name|investment|unternehmen|soci[eé]t[eé]|empresa)(?: name)?$/i;
const MAX_HEADING = 100;
/** Prose wraps before any word. Where nearly all lines start with a capital, each is an entry of its own. */
const LIST_SHARE = 0.8;

const link = (href: string, text: string): string => `<a href="${escapeHtml(href)}">${escapeHtml(text)}</a>`;

function writeRun({ text, href }: TextRun): string {
  if (href) return link(href, text);
  const write = (part: string, index: number): string =>
    index % 2 === 0 ? escapeHtml(part) : link(part.trim().replace(/^(?!https?:)/, 'https://'), part);
  return text.split(ADDRESS).map(write).join('');
}

/** Joins the lines. What is set in another font than `plain` is marked as strong. */
function writeLines(lines: Line[], plain?: string): string {
  const runs: TextRun[] = [];
  for (const line of lines) {
    line.forEach((run, index) => {
      const before = runs.at(-1);
      const text = index > 0 ? run.text : before ? ` ${run.text}` : run.text;
      if (before && before.font === run.font && before.href === run.href) before.text += text;
      else runs.push({ ...run, text });
    });
  }
  const write = (run: TextRun): string => {
    const html = writeRun(run);
    const isStrong =
      plain !== undefined && run.font !== plain && /\p{L}/u.test(run.text) && (run.href || !html.includes('<a'));
    return isStrong ? `<strong>${html}</strong>` : html;
  };
  return runs.map(write).join('').replace(BULLET, '');
}

function headingLevel(block: Block, body: BodyText): number | undefined {
  const text = textOfBlock(block);
  if (text.length > MAX_HEADING || ADDRESS.test(text) || BULLET.test(text)) return undefined;
  if (block.size >= 1.6 * body.size) return 1;
  if (block.size >= 1.15 * body.size && block.lines.length <= 2) return block.size >= 1.3 * body.size ? 2 : 3;
  const isSetOff =
    block.size >= body.size && block.lines.length === 1 && block.lines[0].every(({ font }) => font !== body.font);
  return isSetOff ? 4 : undefined;
}

/** Splits lines before each one that passes the test. */
function splitBefore(lines: Line[], starts: (line: Line, above: Line) => boolean): Line[][] {
  const groups: Line[][] = [];
  lines.forEach((line, index) => {
    const above = lines[index - 1];
    if (!above || starts(line, above)) groups.push([]);
    groups.at(-1)?.push(line);
  });
  return groups;
}

function writeBlock(block: Block, body: BodyText): string {
  const level = headingLevel(block, body);
  if (level) return `<h${level}>${writeLines(block.lines)}</h${level}>`;
  const runs = block.lines.flat();
  const plain = runs.some(({ font }) => font === body.font) ? body.font : commonest(runs, ({ font }) => font);
  const isBulleted = (line: Line): boolean => BULLET.test(textOfLine(line));
  const capitals = block.lines.filter((line) => /^[\p{Lu}\d]/u.test(textOfLine(line))).length;
  const isList =
    !block.lines.some(isBulleted) && block.lines.length >= 3 && capitals >= LIST_SHARE * block.lines.length;
  const hasLeadIn = (line: Line, above: Line): boolean =>
    line[0].font !== plain && above.at(-1)?.font === plain && !ADDRESS.test(line[0].text);
  return splitBefore(block.lines, (line, above) => isList || isBulleted(line) || hasLeadIn(line, above))
    .map((lines) => {
      const html = writeLines(lines, plain);
      return isList || isBulleted(lines[0] as Line) ? `<ul><li>${html}</li></ul>` : `<p>${html}</p>`;
    })
    .join('')
    .replaceAll('</ul><ul>', '');
}

/** A caption between rows becomes a heading, with a table of its own under the same header. */
function writeTable({ rows }: Table): string {
  const writeRow = (cells: Block[][], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${writeLines(cell.flatMap(({ lines }) => lines))}</${tag}>`).join('')}</tr>`;
  const fontOf = (cells: Block[][]): string | undefined => cells[1]?.[0]?.lines[0][0].font;
  const first = rows[0] as Block[][];
  const isSetOff = rows.slice(1).every((row) => !Array.isArray(row) || fontOf(row) !== fontOf(first));
  const hasHeader = isSetOff || first.flat().some((block) => NAME_HEADER.test(textOfBlock(block)));
  const start = `<table>${hasHeader ? `<thead>${writeRow(first, 'th')}</thead>` : ''}<tbody>`;
  const end = '</tbody></table>';
  const written = rows.map((row) =>
    Array.isArray(row) ? writeRow(row, 'td') : `${end}<h4>${writeLines(row.lines)}</h4>${start}`,
  );
  const body = hasHeader ? written.filter((row) => row !== written[0]) : written;
  return `${start}${body.join('')}${end}`.replaceAll(start + end, '');
}

/** A PDF's text as plain HTML: headings, paragraphs, lists, links and tables. The same text gives the same markup. */
export function writeHtml(title: string, pages: TextRun[][]): string {
  const runs = pages.flat();
  const body = { size: commonest(runs, ({ size }) => size) ?? 0, font: commonest(runs, ({ font }) => font) };
  const parts = withTables(withoutRunningLines(pages.map(blocksOf)));
  const isItem = (part: Block | Table | undefined): boolean =>
    part !== undefined && 'lines' in part && BULLET.test(textOfBlock(part));
  const html = parts.map((part, index) => {
    const written = 'rows' in part ? writeTable(part) : writeBlock(part, body);
    // Bullets that are set apart are still one list.
    const joined = isItem(part) && isItem(parts[index + 1]) ? written.replace(/<\/ul>$/, '') : written;
    return isItem(part) && isItem(parts[index - 1]) ? joined.replace(/^<ul>/, '') : joined;
  });
  return `<!doctype html><title>${escapeHtml(title)}</title><main>${html.join('\n')}</main>`;
}
