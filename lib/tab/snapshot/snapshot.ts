import { parseHtml } from '../../page/html';
import { checkPageBytes } from '../../page/limits';
import type { PageNode } from '../../page/tree';
import { isInPage } from '../elements';
import { yieldToPage } from '../wait';
import { type Markup, type StartTag, type Substitute, serialise } from './serialise';

/** The page in view at one moment. */
export interface Snapshot {
  /** The evidence. */
  html: string;
  /** What `html` was written from. */
  markup: Markup;
  /** How many elements the page had as the snapshot began. */
  pageSize: number;
  /** The parse of exactly `html`, so that receipts taken here resolve in the stored evidence. */
  document: Document;
  /** The element that a node of `document` was written from. The parser adds a few, such as `tbody`, that have none. */
  liveOf(node: PageNode): Element | undefined;
}

const NUMBER = 'data-assay-number';

function write(markup: Markup, numbered: boolean): string {
  const pieces = [document.compatMode === 'BackCompat' ? '' : '<!doctype html>'];
  let number = 0;
  for (const piece of markup) {
    if (typeof piece === 'string') pieces.push(piece);
    else pieces.push(`<${piece.tag}${numbered ? ` ${NUMBER}="${number++}"` : ''}${piece.attributes}>`);
  }
  return pieces.join('');
}

/** The live elements by node id. Where the parser added, dropped or moved elements, a numbered copy shows how. */
function matchElements(markup: Markup, parsed: Document): (Element | undefined)[] {
  const written = markup.filter((piece): piece is StartTag => typeof piece !== 'string');
  const elements = parsed.querySelectorAll('*');
  const isSameTree =
    elements.length === written.length && written.every(({ tag }, id) => elements[id]?.localName === tag);
  if (isSameTree) return written.map(({ element }) => element);
  const numbered = parseHtml(write(markup, true)).querySelectorAll('*');
  return Array.from(numbered, (element) => written[Number(element.getAttribute(NUMBER) ?? -1)]?.element);
}

/** Tells the parse, and not the evidence, which options are chosen and which search boxes are filled. */
function markState(markup: Markup, parsed: Document): void {
  const fields = markup.filter(
    (piece): piece is StartTag => typeof piece !== 'string' && (piece.tag === 'option' || piece.tag === 'input'),
  );
  const copies = parsed.querySelectorAll('option, input');
  if (copies.length !== fields.length) return;
  fields.forEach(({ tag, element }, index) => {
    if (element.matches(':checked')) copies[index]?.setAttribute(tag === 'option' ? 'selected' : 'checked', '');
    const { type, value } = element as HTMLInputElement;
    if ((type === 'search' || type === 'text') && value.trim() !== '') copies[index]?.setAttribute('value', '…');
  });
}

const countElements = (): number => document.getElementsByTagName('*').length;

/** Whether the page has gained or lost an element since the snapshot. */
export const isOutdated = ({ markup, pageSize }: Snapshot): boolean =>
  countElements() !== pageSize || markup.some((piece) => typeof piece !== 'string' && !isInPage(piece.element));

/** Takes a snapshot of the page that this script runs in. Throws `LimitError` for a page past the limits. */
export async function takeSnapshot(substitute?: Substitute): Promise<Snapshot> {
  const pageSize = countElements();
  return parseSnapshot(await serialise(document.documentElement, substitute), pageSize);
}

export async function parseSnapshot(markup: Markup, pageSize: number): Promise<Snapshot> {
  const html = write(markup, false).toWellFormed();
  checkPageBytes(html.length);
  await yieldToPage();
  const parsed = parseHtml(html);
  markState(markup, parsed);
  await yieldToPage();
  let live: (Element | undefined)[] | undefined;
  return {
    html,
    markup,
    pageSize,
    document: parsed,
    liveOf(node) {
      live ??= matchElements(markup, parsed);
      return live[node.id];
    },
  };
}
