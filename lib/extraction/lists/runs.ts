import { HEADING, IMAGE, isHeading, LINK, type Outline, TEXT } from '../../page/outline';
import { type PageNode, textOf } from '../../page/tree';
import { countBy } from '../../text/grouping';
import type { Card } from '../columns/card';
import { topicOfLabel } from '../fields/topics';

type Part = PageNode | string;

const MIN_RUNS = 3;
const MAX_RUN_ELEMENTS = 14;
const MAX_HEADER = 30;
const BOLD = new Set(['b', 'strong', 'dt']);

function runCard(host: PageNode, parts: Part[]): Card {
  const elements = parts.filter((part) => typeof part !== 'string');
  const node = elements[0] ?? host;
  return { node, run: { host, parts }, first: node.id, last: elements.at(-1)?.end ?? host.id };
}

const isBold = (node: PageNode | undefined): boolean =>
  node !== undefined &&
  (BOLD.has(node.tag) || (node.children[0]?.textLength === node.textLength && isBold(node.children[0])));

/** Siblings of one kind play one part in their cards: the logo, the title or the text. */
function siblingKindOf(node: PageNode, { holds, classesOf }: Outline): string {
  const held = holds[node.id] ?? 0;
  // A logo may carry a badge.
  if (held & IMAGE && node.textLength < 20 && !(held & HEADING)) return 'picture';
  if (isHeading(node)) return `title ${node.tag}`;
  if (held & HEADING) return `title ${held & IMAGE}`;
  if (node.textLength > 0 && node.textLength < 60 && isBold(node)) return 'title bold';
  return `${held === (LINK | TEXT) && node.textLength < 40 ? 'link' : node.textLength < 40 ? 'short' : 'text'} ${node.tag} ${classesOf(node)[0] ?? ''}`;
}

/** The kind that opens each card: about as frequent as any, and the first of the pictures and titles to appear. */
function openingKind(kinds: string[]): string | undefined {
  const starts = countBy(
    kinds.filter((kind, index) => kind !== kinds[index - 1]),
    (kind) => kind,
  );
  const most = Math.max(...starts.values());
  if (most < MIN_RUNS || starts.size < 2) return undefined;
  const frequent = [...starts.keys()].filter((kind) => (starts.get(kind) ?? 0) >= Math.max(MIN_RUNS, most * 0.5));
  // The section's own title is often of the same kind as the cards' titles, so the second appearance decides.
  const secondAt = (kind: string): number => kinds.indexOf(kind, kinds.indexOf(kind) + 1);
  const openers = frequent.filter((kind) => kind === 'picture' || kind.startsWith('title'));
  if (openers.length === 0) return frequent.length > 1 ? frequent[0] : undefined;
  return openers.sort((a, b) => secondAt(a) - secondAt(b))[0];
}

/** Cards that are runs of siblings: logo, name, text, logo, name, text. */
function siblingRuns(host: PageNode, outline: Outline): Card[] {
  const children = host.children.filter((child) => outline.holds[child.id]);
  if (children.length < 2 * MIN_RUNS) return [];
  const kinds = children.map((child) => siblingKindOf(child, outline));
  const opener = openingKind(kinds);
  if (!opener) return [];
  const kindById = new Map(children.map((child, index) => [child.id, kinds[index] ?? '']));
  const uses = countBy(kinds, (kind) => kind);
  const isSectionTitle = (kind: string): boolean =>
    kind.startsWith('title') && (uses.get(kind) ?? 0) < (uses.get(opener) ?? 0) * 0.5;

  const runs: Part[][] = [];
  let open: Part[] | undefined;
  for (const part of host.content) {
    const kind = typeof part === 'string' ? '' : (kindById.get(part.id) ?? '');
    if (kind === opener) {
      open = [];
      runs.push(open);
    } else if (isSectionTitle(kind) || (open?.length ?? 0) > 2 * MAX_RUN_ELEMENTS) open = undefined;
    open?.push(part);
  }
  const whole = runs.filter(
    (parts) => parts.filter((part) => typeof part !== 'string' && outline.holds[part.id]).length > 1,
  );
  return whole.length >= runs.length * 0.6 ? runs.map((parts) => runCard(host, parts)) : [];
}

/** One or two pictures with their captions among a page builder's blocks: too few to be a list by themselves. */
export function captionedPictures(host: PageNode, outline: Outline): Card[] {
  if (host.children.length < 2 || host.children.length > 8) return [];
  const children = host.children.filter((child) => outline.holds[child.id]);
  const [block] = children[0] ? outline.classesOf(children[0]) : [];
  const alternates = children.every(
    (child, index) =>
      outline.classesOf(child)[0] === block && (siblingKindOf(child, outline) === 'picture') === (index % 2 === 0),
  );
  if (!block || !alternates || children.length % 2 === 1) return [];
  return children.flatMap((_, index) => (index % 2 === 0 ? runCard(host, children.slice(index, index + 2)) : []));
}

/** Cards that are the lines of one element, parted by `<br>`; by a blank line or a rule where the element has those. */
function brokenLines(host: PageNode): Card[] {
  if (host.children.filter((child) => child.tag === 'br').length < MIN_RUNS) return [];
  const lines: Part[][] = [[]];
  for (const part of host.content) {
    if (typeof part !== 'string' && part.tag === 'br') lines.push([part]);
    else if (typeof part !== 'string' && part.tag === 'hr') lines.push([], []);
    else if (part !== ' ') lines.at(-1)?.push(part);
  }
  const isBlank = (line: Part[]): boolean => line.every((part) => typeof part !== 'string' && part.tag === 'br');
  const filled = lines.filter((line) => !isBlank(line));
  if (lines.length - filled.length < MIN_RUNS) return filled.map((line) => runCard(host, line));
  const paragraphs: Part[][] = [[]];
  for (const line of lines) {
    if (isBlank(line)) paragraphs.push([]);
    else paragraphs.at(-1)?.push(...line);
  }
  return paragraphs.filter((parts) => parts.length > 0).map((parts) => runCard(host, parts));
}

/** The rows of a table that is laid out as one flat grid: its header's cells, then every row's. */
function gridRows(host: PageNode): Card[] {
  const cells = host.children;
  const width = cells.findIndex((cell) => cell.textLength > MAX_HEADER || !topicOfLabel(textOf(cell)));
  if (width < 2 || cells.length % width > 0 || topicOfLabel(textOf(cells[0] ?? host)) !== 'name') return [];
  return cells.flatMap((_, index) =>
    index > 0 && index % width === 0 ? runCard(host, cells.slice(index, index + width)) : [],
  );
}

/** The lists among an element's children whose rows have no wrapper. */
export function runsIn(host: PageNode, outline: Outline): Card[][] {
  return [siblingRuns(host, outline), brokenLines(host), gridRows(host)].filter((cards) => cards.length >= MIN_RUNS);
}
