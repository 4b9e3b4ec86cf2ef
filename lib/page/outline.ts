import { countBy } from '../text/grouping';
import { attributeOf, hasAttribute, type Page, type PageNode } from './tree';

export const TEXT = 1;
export const IMAGE = 2;
export const LINK = 4;
export const HEADING = 8;

/** What each element holds, worked out once from the leaves up, so that comparing two subtrees costs nothing. */
export interface Outline {
  page: Page;
  /** By node id: which of TEXT, IMAGE, LINK and HEADING lie in the subtree. */
  holds: Uint8Array;
  /** By node id: one bit for each kind of leaf in the subtree. Cards of one template have nearly the same bits. */
  shape: Int32Array;
  /** By node id: how many `img` elements lie in the subtree. */
  images: Uint32Array;
  /** By node id: how many elements with content lie in the subtree. A drawing counts as one, however many shapes it has. */
  size: Uint32Array;
  /** The node's classes that belong to a template: no per-element ids, no states. */
  classesOf(node: PageNode): string[];
}

const STATE_CLASS =
  /^(?:is-.*|active|current|selected|odd|even|first|last|hidden|show|visible|open|loaded|lazyloaded)$/;
const NEVER_CONTENT = new Set(['script', 'style', 'template', 'head', 'select', 'input', 'textarea', 'iframe']);
/** Site builders leave a card's switched-off parts in the markup under these classes. */
const SWITCHED_OFF = /w-condition-invisible|w-dyn-bind-empty|w-dyn-hide|w-dyn-empty/;

export const isHeading = (node: PageNode): boolean => node.tag.length === 2 && node.tag >= 'h1' && node.tag <= 'h6';

function bitOf(key: string): number {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (hash * 31 + key.charCodeAt(index)) | 0;
  return 1 << ((hash >>> 0) % 31);
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** From 0 to 1: how alike two `shape` values are. */
export const likeness = (a: number, b: number): number => (a === b ? 1 : countBits(a & b) / countBits(a | b));

function templateClasses(page: Page): Map<string, string[]> {
  const uses = countBy(page.nodes, ({ className }) => className);
  const tokenUses = new Map<string, number>();
  const parsed = new Map<string, string[]>();
  for (const [className, count] of uses) {
    const tokens = className.split(/\s+/).filter((token) => token !== '' && !STATE_CLASS.test(token));
    for (const token of tokens) tokenUses.set(token, (tokenUses.get(token) ?? 0) + count);
    parsed.set(className, tokens);
  }
  const isShared = (token: string): boolean => (tokenUses.get(token) ?? 0) > 1 && !/\d{3}|^comp-|^wixui/.test(token);
  for (const [className, tokens] of parsed) parsed.set(className, tokens.filter(isShared));
  return parsed;
}

function isPicture(node: PageNode): boolean {
  if (node.tag === 'img' || node.tag === 'svg') return true;
  if (
    node.textLength > 0 ||
    node.children.length > 1 ||
    (node.tag !== 'div' && node.tag !== 'a' && node.tag !== 'span')
  ) {
    return false;
  }
  return attributeOf(node, 'style').includes('url(') || hasAttribute(node, 'data-bg');
}

export function outlineOf(page: Page): Outline {
  const { nodes } = page;
  const classes = templateClasses(page);
  const classesOf = (node: PageNode): string[] => classes.get(node.className) ?? [];
  const holds = new Uint8Array(nodes.length);
  const shape = new Int32Array(nodes.length);
  const images = new Uint32Array(nodes.length);
  const size = new Uint32Array(nodes.length);
  for (const anchor of page.anchors) holds[anchor.id] = LINK;

  for (let id = page.body.end; id >= page.body.id; id--) {
    const node = nodes[id];
    if (!node) continue;
    let held = holds[id] ?? 0;
    let bits = 0;
    let textBelow = 0;
    let elements = 1;
    let imagesBelow = Number(node.tag === 'img');
    for (const child of node.children) {
      held |= holds[child.id] ?? 0;
      bits |= shape[child.id] ?? 0;
      textBelow += child.textLength;
      elements += size[child.id] ?? 0;
      imagesBelow += images[child.id] ?? 0;
    }
    if (node.textLength > textBelow) {
      held |= TEXT;
      bits |= bitOf(node.tag + (classesOf(node)[0] ?? (node.parent && classesOf(node.parent)[0]) ?? ''));
    }
    if (isPicture(node)) {
      held |= IMAGE;
      bits |= bitOf(node.tag);
    }
    if (isHeading(node) && node.textLength > 0) held |= HEADING;
    const isOff = NEVER_CONTENT.has(node.tag) || (node.className.includes('w-') && SWITCHED_OFF.test(node.className));
    holds[id] = isOff ? 0 : held;
    shape[id] = isOff ? 0 : bits;
    images[id] = imagesBelow;
    size[id] = holds[id] ? elements : 0;
  }
  return { page, holds, shape, images, size, classesOf };
}
