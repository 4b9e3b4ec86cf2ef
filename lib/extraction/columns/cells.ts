import { isHeading, type Outline, TEXT } from '../../page/outline';
import { closest, isHidden, isInline, type PageNode, textOf } from '../../page/tree';
import { cleanText, hasWords } from '../../text/normalise';
import { peopleByLine } from '../fields/facts';
import { topicOfIdentifier } from '../fields/topics';
import { attributeCells, namedAttributeCells } from './attribute-cells';
import { type Card, type Cell, cellAt } from './card';
import { Place } from './place';
import { slotOf, slotsOf } from './table';

type Part = PageNode | string;

const EMPHASIS = new Set(['a', 'b', 'strong', 'em', 'span']);
const MAX_BADGE = 40;
/** A shorter line with bars or dots in it is several values. */
const MAX_TAG_LINE = 200;
const MAX_CELLS = 400;

const isElement = (part: Part): part is PageNode => typeof part !== 'string';

/** Such a font draws a word such as "place" as a picture. */
const isIcon = ({ className }: PageNode): boolean =>
  className.includes('material-') && /\bmaterial-(?:icons|symbols)/.test(className);

/** A site builder's card shows the logo or else the name, and keeps the other switched off. */
const standsInForLogo = ({ textLength, className, parent }: PageNode): boolean =>
  textLength > 0 &&
  topicOfIdentifier(className.split(' ', 1)[0] ?? '') === 'name' &&
  parent?.children.some(({ tag }) => tag === 'img') === true;

const isEmphasis = (part: Part): part is PageNode => isElement(part) && EMPHASIS.has(part.tag) && part.textLength > 0;
const partsOfLine = (line: string): string[] => (/[|•·]/.test(line) ? line.split(/ [|•·] /) : [line]);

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

function stepOf(node: PageNode, outline: Outline): string | undefined {
  if (node.tag === 'td' || node.tag === 'th') return `td${slotOf(node)}`;
  const name = outline.classesOf(node)[0];
  if (name) return `${node.tag}.${name}`;
  return isHeading(node) || node.tag === 'p' || node.tag === 'li' || node.tag === 'dd' ? node.tag : undefined;
}

/** Reads a card into cells, in page order. The cards of one list are read most quickly from one `root`. */
export function cellsOf(card: Card, outline: Outline, limit = MAX_CELLS, root = new Place()): Cell[] {
  const cells: Cell[] = [];
  const { holds } = outline;

  function addText(kind: 'text' | 'emphasis', node: PageNode, place: string, text: string): void {
    if (hasWords(text)) cells.push(cellAt(kind, place, text, node));
  }

  /** Inline parts between two breaks are one line where the host has words of its own among them. */
  function readLine(host: PageNode, parts: Part[], place: Place, depth: number, skipsText: boolean): void {
    const last = parts.length > 1 && !skipsText ? parts.findLast((part) => part !== ' ') : undefined;
    if (last && isElement(last) && isBadge(last, host) && typeof parts[0] === 'string') {
      readLine(host, parts.slice(0, parts.indexOf(last)), place, depth, skipsText);
      visit(last, place, depth + 1, skipsText);
      return;
    }
    const hasOwnWords = !skipsText && parts.some((part) => !isElement(part) && hasWords(part));
    const isLine = hasOwnWords || (!skipsText && parts.length > 1 && isSplitText(host, parts));
    if (isLine) {
      const { key } = place;
      const raw = rawText(parts);
      const line = cleanText(raw);
      const pieces = line.length < MAX_TAG_LINE ? (peopleByLine(raw) ?? partsOfLine(line)) : [line];
      for (const [index, piece] of pieces.entries()) addText('text', host, index === 0 ? key : `${key}|`, piece);
      const emphasis = hasOwnWords && parts.find(isEmphasis);
      if (emphasis) addText('emphasis', emphasis, `${key}^`, textOf(emphasis));
    }
    for (const part of parts) if (isElement(part)) visit(part, place, depth + 1, skipsText || isLine);
  }

  function readContent(host: PageNode, parts: Part[], place: Place, depth: number, skipsText: boolean): void {
    let line: Part[] | undefined;
    for (const part of parts) {
      if (isElement(part) && (!isInline(part) || holdsBlock(part))) {
        if (line) readLine(host, line, place, depth, skipsText);
        line = undefined;
        visit(part, place, depth + 1, skipsText);
      } else if (line) line.push(part);
      else if (part !== ' ') line = [part];
    }
    if (line) readLine(host, line, place, depth, skipsText);
  }

  function visit(node: PageNode, above: Place, depth: number, skipsText: boolean): void {
    const held = holds[node.id] ?? 0;
    if (cells.length > limit || isIcon(node)) return;
    if (held === 0 && depth > 0 && node.tag !== 'use') {
      // An empty element may carry the card's facts for the page's filters.
      const carrier = node.children[0] ?? node;
      if (carrier.tag === 'div' && node.textLength === 0) namedAttributeCells(carrier, cells);
      else if (standsInForLogo(node)) cells.push(cellAt('alt', above.of('name'), textOf(node), node));
      return;
    }
    const step = depth === 0 ? undefined : stepOf(node, outline);
    const place = step ? above.below(step) : above;
    attributeCells(node, place, depth, cells);
    if (node.tag === 'svg') readDrawing(node, place, depth);
    else if (node.tag === 'noscript') for (const child of node.children) visit(child, place, depth + 1, true);
    else readContent(node, node.content, place, depth, skipsText || !(held & TEXT));
  }

  function readDrawing(svg: PageNode, place: Place, depth: number): void {
    for (const child of svg.children) {
      if (child.tag === 'use') visit(child, place, depth + 1, true);
      const title = child.tag === 'title' ? cleanText(child.element.textContent ?? '') : '';
      if (title) cells.push(cellAt('alt', place.of('title'), title, child));
    }
  }

  const around = closest(
    card.node.parent,
    (node) => node.tag === 'a' || node.end - node.id > card.last - card.first + 8,
  );
  if (around?.tag === 'a' && around.textLength === card.node.textLength)
    attributeCells(around, root.below('<a'), 0, cells);
  if (card.run) readContent(card.run.host, card.run.parts, root, 0, false);
  else visit(card.node, root, 0, false);
  // A cell of an earlier row may span this one.
  for (const cell of card.node.tag === 'tr' ? new Set(slotsOf(card.node)) : [])
    if (cell && cell.parent !== card.node) visit(cell, root, 1, false);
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

/** Inline text with the spaces at each element's edges, which part it from its neighbours. */
function rawText(parts: Part[]): string {
  let text = '';
  for (const part of parts) text += isElement(part) ? (isIcon(part) ? '' : rawText(part.content)) : part;
  return text;
}
