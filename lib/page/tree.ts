import type { Receipt } from '../model/finding';
import { memoizeByObject } from '../text/memoize';
import { cleanText } from '../text/normalise';
import { checkPageShape } from './limits';

/** A live snapshot sets this attribute on the outermost elements that the browser did not show. */
export const HIDDEN_MARK = 'data-assay-hidden';

/** An element, read from the DOM once, so that every later step works on plain objects. */
export interface PageNode {
  /** The position in document order: a receipt's `node`. */
  id: number;
  /** The id of the last descendant, so that containment is two comparisons. */
  end: number;
  tag: string;
  className: string;
  element: Element;
  parent: PageNode | undefined;
  children: PageNode[];
  /** Child elements and text, in order. Empty for scripts, styles and drawings. */
  content: (PageNode | string)[];
  /** How many characters of text lie below. */
  textLength: number;
  /** Cache of `textOf`. */
  text: string | undefined;
  /** Cache of `attributeNamesOf`. */
  attributeNames: string[] | undefined;
}

export interface Page {
  document: Document;
  url: URL;
  /** What relative links resolve against. */
  base: URL;
  title: string;
  /** Every element, by id. */
  nodes: PageNode[];
  body: PageNode;
  /** Every `a` that has an `href`. */
  anchors: PageNode[];
}

const WITHOUT_TEXT = new Set(['script', 'style', 'noscript', 'template', 'svg', 'head', 'iframe', 'textarea', 'video']);
const INLINE = new Set(
  'a abbr b bdi cite code em font i mark q s small span strong sub sup time u wbr img svg'.split(' '),
);
const MAX_QUOTE = 160;

export const isInline = (node: PageNode): boolean => INLINE.has(node.tag);
export const contains = (outer: PageNode, inner: PageNode): boolean => inner.id >= outer.id && inner.id <= outer.end;

export function attributeNamesOf(node: PageNode): string[] {
  node.attributeNames ??= node.element.getAttributeNames();
  return node.attributeNames;
}

/** Most questions are for attributes that are not there, and the names answer those without a call into the DOM. */
export const hasAttribute = (node: PageNode, name: string): boolean => attributeNamesOf(node).includes(name);
export const attributeOf = (node: PageNode, name: string): string =>
  hasAttribute(node, name) ? (node.element.getAttribute(name) ?? '') : '';

/** Indexes a parsed snapshot. It needs no layout and changes nothing. */
export function indexPage(document: Document, address: string): Page {
  const nodes: PageNode[] = [];
  const anchors: PageNode[] = [];

  function visit(element: Element, parent: PageNode | undefined, depth: number, mute: boolean): PageNode {
    checkPageShape(nodes.length, depth);
    const tag = element.localName;
    const node: PageNode = {
      id: nodes.length,
      end: 0,
      tag,
      className: element.getAttribute('class') ?? '',
      element,
      parent,
      children: [],
      content: [],
      textLength: 0,
      text: undefined,
      attributeNames: undefined,
    };
    nodes.push(node);
    if (tag === 'a' && element.hasAttribute('href')) anchors.push(node);
    const silent = mute || WITHOUT_TEXT.has(tag);
    for (let child = element.firstChild; child; child = child.nextSibling) {
      const type = child.nodeType;
      if (type === 1) {
        const below = visit(child as Element, node, depth + 1, silent);
        node.children.push(below);
        if (!silent) node.content.push(below);
        node.textLength += below.textLength;
      } else if (type === 3 && !silent) {
        const text = (child as Text).data;
        const length = text.trim().length;
        if (length > 0) node.content.push(text);
        else if (node.content.length > 0) node.content.push(' ');
        node.textLength += length;
      }
    }
    node.end = nodes.length - 1;
    return node;
  }

  const root = visit(document.documentElement, undefined, 0, false);
  const url = new URL(address);
  const baseHref =
    nodes.find((node) => node.tag === 'base' && hasAttribute(node, 'href'))?.element.getAttribute('href') ?? '';
  const base = URL.canParse(baseHref, address) ? new URL(baseHref, address) : url;
  const body = root.children.find((child) => child.tag === 'body') ?? root;
  return { document, url, base, title: cleanText(document.title), nodes, body, anchors };
}

function rawText(node: PageNode): string {
  let text = '';
  for (const part of node.content) {
    if (typeof part === 'string') text += part;
    else if (isInline(part)) text += rawText(part);
    else text += ` ${rawText(part)} `;
  }
  return text;
}

/** The element's text as a reader sees it: blocks apart, inline runs joined, no scripts. */
export function textOf(node: PageNode): string {
  node.text ??= node.textLength === 0 ? '' : cleanText(rawText(node));
  return node.text;
}

/** How many characters of text the element has outside its children. */
export const ownTextLength = (node: PageNode): number =>
  node.children.reduce((length, child) => length - child.textLength, node.textLength);

/** The nearest of the node and its ancestors that passes the test. */
export function closest(node: PageNode | undefined, test: (node: PageNode) => boolean): PageNode | undefined {
  let current = node;
  while (current && !test(current)) current = current.parent;
  return current;
}

/** The link that the node is, or lies in. */
export const linkAround = (node: PageNode | undefined): PageNode | undefined => closest(node, ({ tag }) => tag === 'a');

const HIDING_CLASS = /(?:^| )(?:hidden|hide|d-none|is-hidden)(?: |$)/;
/** "hidden md:flex" and "d-none d-lg-block" hide only on a small screen. */
const WIDE_SCREEN_CLASS = /(?:^| )(?:d-)?(?:sm|md|lg|\d?x+l)[:-](?:inline|block|flex|grid|table)/;

/** Whether the element hides itself: by a live snapshot's word, or by markup that needs no style sheet to tell. */
export function isHidden(node: PageNode): boolean {
  return (
    hasAttribute(node, HIDDEN_MARK) ||
    hasAttribute(node, 'hidden') ||
    (HIDING_CLASS.test(node.className) && !WIDE_SCREEN_CLASS.test(node.className)) ||
    /display:\s*none/.test(attributeOf(node, 'style'))
  );
}

/** Whether the element or one around it is hidden. */
export const liesHidden = (node: PageNode | undefined): boolean => closest(node, isHidden) !== undefined;

/** A receipt for words that stand in the node's text or in one of its attributes. */
export function receiptAt(node: PageNode, quote: string, attribute?: string): Receipt {
  const cut = quote.slice(0, MAX_QUOTE);
  return attribute ? { node: node.id, attribute, quote: cut } : { node: node.id, quote: cut };
}

/** The deepest element that holds all of the node's text. */
export function innermostText(node: PageNode): PageNode {
  const inner = node.children.find((child) => child.textLength === node.textLength);
  return inner && node.textLength > 0 ? innermostText(inner) : node;
}

const nodesByElement = memoizeByObject(({ nodes }: Page) => new Map(nodes.map((node) => [node.element, node])));

/** The element with that `id` attribute. */
export function nodeWithId(page: Page, id: string): PageNode | undefined {
  const element = page.document.getElementById(id);
  return element ? nodesByElement(page).get(element) : undefined;
}
