import { isHeading, type Outline, TEXT } from '../../page/outline';
import { closest, isHidden, isInline, type PageNode, receiptAt, textOf } from '../../page/tree';
import { cleanText } from '../../text/normalise';
import { peopleByLine } from '../fields/facts';
import { attributeCells, namedAttributeCells } from './attribute-cells';
import type { Card, Cell } from './card';
import { slotOf, slotsOf } from './table';

type Part = PageNode | string;

const EMPHASIS = new Set(['a', 'b', 'strong', 'em', 'span']);
const MAX_BADGE = 40;
const STEPS_IN_PLACE = 3;
/** A shorter line with bars or dots in it is several values. */
const MAX_TAG_LINE = 200;
const MAX_CELLS = 400;

const isElement = (part: Part): part is PageNode => typeof part !== 'string';

/** Such a font draws a word such as "place" as a picture. */
const isIcon = ({ className }: PageNode): boolean => /\bmaterial-(?:icons|symbols)/.test(className);

/** Whether the page hides a badge by itself. Only a small wrapper counts: what a hidden modal holds is still true. */
export const isHiddenBadge = ({ node }: Cell): boolean =>
  (closest(node, (up) => up.textLength > (node?.textLength ?? 0) + 3 || isHidden(up))?.textLength ?? Infinity) <=
  Math.min(MAX_BADGE, (node?.textLength ?? 0) + 3);

/** Spans that part one word or title for styling, as against spans that are each a tag. */
function isSplitText(host: PageNode, parts: Part[]): boolean {
  const pieces = parts.filter(isElement).filter((part) => part.textLength > 0);
  if (pieces.length < 2 || pieces.some((piece) => piece.tag === 'a' || piece.className !== pieces[0]?.className))
    return false;
  const unspaced = !parts.includes(' ');
  const joinsMidWord =
    unspaced && /^\p{Lu}/u.test(textOf(host)) && pieces.slice(1).some((piece) => /^\p{Ll}/u.test(textOf(piece)));
  return isHeading(host) || joinsMidWord || pieces.every((piece) => piece.textLength === 1);
}

/** A small element that ends a title is a badge or tagline, not a part of the name. */
const isBadge = (node: PageNode, host: PageNode): boolean =>
  node.textLength > 0 &&
  (node.tag === 'small' ||
    node.tag === 'sup' ||
    (node.tag === 'span' && node.className !== '' && (isHeading(host) || host.tag === 'a') && host.textLength < 70));

/** Reads a card into cells, in page order. */
export function cellsOf(card: Card, outline: Outline, limit = MAX_CELLS): Cell[] {
  const cells: Cell[] = [];
  const { holds, classesOf } = outline;

  function addText(kind: 'text' | 'emphasis', node: PageNode, place: string, text: string): void {
    if (!/[\p{L}\p{N}]/u.test(text)) return;
    const cell: Cell = {
      kind,
      place: kind === 'emphasis' ? `${place}^` : place,
      text,
      receipt: receiptAt(node, text),
      node,
    };
    cells.push(cell);
  }

  /** Inline parts between two breaks are one line where the host has words of its own among them. */
  function readLine(host: PageNode, parts: Part[], steps: string[], depth: number, quiet: boolean): void {
    const last = parts.findLast((part) => part !== ' ');
    if (!quiet && last && isElement(last) && parts.length > 1 && isBadge(last, host) && typeof parts[0] === 'string') {
      readLine(host, parts.slice(0, parts.indexOf(last)), steps, depth, quiet);
      visit(last, steps, depth + 1, quiet);
      return;
    }
    const hasOwnWords = parts.some((part) => !isElement(part) && /[\p{L}\p{N}]/u.test(part));
    const isLine = !quiet && (hasOwnWords || (parts.length > 1 && isSplitText(host, parts)));
    if (isLine) {
      const place = steps.join('>');
      const raw = parts.map((part) => (isElement(part) ? spacedText(part) : part)).join('');
      const line = cleanText(raw);
      const pieces = line.length < MAX_TAG_LINE ? (peopleByLine(raw) ?? line.split(/ [|•·] /)) : [line];
      for (const [index, piece] of pieces.entries()) addText('text', host, index === 0 ? place : `${place}|`, piece);
      const emphasis =
        hasOwnWords && parts.filter(isElement).find((part) => EMPHASIS.has(part.tag) && part.textLength > 0);
      if (emphasis) addText('emphasis', emphasis, place, textOf(emphasis));
    }
    for (const part of parts) if (isElement(part)) visit(part, steps, depth + 1, quiet || isLine);
  }

  function readParts(host: PageNode, parts: Part[], steps: string[], depth: number, quiet: boolean): void {
    let line: Part[] = [];
    for (const part of parts) {
      if (isElement(part) && (!isInline(part) || holdsBlock(part))) {
        if (line.length > 0) readLine(host, line, steps, depth, quiet);
        line = [];
        visit(part, steps, depth + 1, quiet);
      } else if (line.length > 0 || part !== ' ') line.push(part);
    }
    if (line.length > 0) readLine(host, line, steps, depth, quiet);
  }

  function stepOf(node: PageNode): string | undefined {
    if (node.tag === 'td' || node.tag === 'th') return `td${slotOf(node)}`;
    const name = classesOf(node)[0];
    if (name) return `${node.tag}.${name}`;
    return isHeading(node) || node.tag === 'p' || node.tag === 'li' || node.tag === 'dd' ? node.tag : undefined;
  }

  function visit(node: PageNode, above: string[], depth: number, quiet: boolean): void {
    const held = holds[node.id] ?? 0;
    if (cells.length > limit || isIcon(node)) return;
    if (held === 0 && depth > 0 && node.tag !== 'use') {
      // An empty element may carry the card's facts for the page's filters.
      const carrier = node.children[0] ?? node;
      if (carrier.tag === 'div' && node.textLength === 0) namedAttributeCells(carrier, cells);
      return;
    }
    const step = depth === 0 ? undefined : stepOf(node);
    const steps = step ? [...above.slice(1 - STEPS_IN_PLACE), step] : above;
    attributeCells(node, steps.join('>'), depth, cells);
    if (node.tag === 'svg') readDrawing(node, steps, depth);
    else if (node.tag === 'noscript') for (const child of node.children) visit(child, steps, depth + 1, true);
    else readParts(node, node.content, steps, depth, quiet || !(held & TEXT));
  }

  function readDrawing(svg: PageNode, steps: string[], depth: number): void {
    for (const child of svg.children) {
      if (child.tag === 'use') visit(child, steps, depth + 1, true);
      const title = child.tag === 'title' ? cleanText(child.element.textContent ?? '') : '';
      if (title)
        cells.push({
          kind: 'alt',
          place: `${steps.join('>')}@title`,
          text: title,
          receipt: receiptAt(child, title),
          node: child,
        });
    }
  }

  const around = closest(
    card.node.parent,
    (node) => node.tag === 'a' || node.end - node.id > card.last - card.first + 8,
  );
  if (around?.tag === 'a' && around.textLength === card.node.textLength) attributeCells(around, '<a', 0, cells);
  if (card.run) readParts(card.run.host, card.run.parts, [], 0, false);
  else visit(card.node, [], 0, false);
  // A cell of an earlier row may span this one.
  for (const cell of new Set(card.node.tag === 'tr' ? slotsOf(card.node) : []))
    if (cell && cell.parent !== card.node) visit(cell, [], 1, false);
  return cells;
}

function holdsBlock(node: PageNode): boolean {
  return (
    node.tag !== 'svg' &&
    node.children.some(
      (child) => child.tag === 'br' || (child.textLength > 0 && (!isInline(child) || holdsBlock(child))),
    )
  );
}

/** An inline element's text with the spaces at its edges, which part it from its neighbours. */
function spacedText(node: PageNode): string {
  if (isIcon(node)) return '';
  return node.content.map((part) => (isElement(part) ? spacedText(part) : part)).join('');
}
