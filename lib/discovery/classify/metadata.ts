import { attributeOf, type Page, type PageNode, textOf } from '../../page/tree';
import { memoizeByObject } from '../../text/memoize';
import { cleanText } from '../../text/normalise';
import { wordsOf } from '../../vocabulary/words';
import { shortLabel } from '../portfolio/site-links';

/** What a page says about itself, apart from its content. */
export interface PageMetadata {
  /** "Portfolio | Larkspur" as its two parts. */
  titleParts: string[];
  /** The first `h1` with words, or else the first `h2`. */
  heading: string;
  /** The first of the `h1` to `h3` elements. */
  headings: PageNode[];
  /** `meta` contents by name or property. */
  meta: Map<string, string>;
  /** The words of the first and last links and buttons, where the menus are. */
  labels: Set<string>;
}

const TITLE_SEPARATOR = /(?<=[\u2e80-\ud7ff])_|\s[-–—/>»~]+\s|\s?[|｜•·]\s?|\s?::?\s/;
const CONTROLS_AT_EACH_END = 70;
const MAX_HEADINGS = 40;
const MAX_TEXT = 300;

export const partsOfTitle = (title: string): string[] =>
  title
    .slice(0, MAX_TEXT)
    .split(TITLE_SEPARATOR)
    .map((part) => part.trim())
    .filter(Boolean);

function readMetadata(page: Page): PageMetadata {
  const meta = new Map<string, string>();
  const headings: PageNode[] = [];
  const controls: PageNode[] = [];
  for (const node of page.nodes) {
    const { tag } = node;
    if (tag === 'a' || tag === 'button') controls.push(node);
    else if (tag === 'meta') {
      const name = attributeOf(node, 'property') || attributeOf(node, 'name');
      meta.set(name.toLowerCase(), cleanText(attributeOf(node, 'content').slice(0, MAX_TEXT)));
    } else if (tag === 'h1' || ((tag === 'h2' || tag === 'h3') && headings.length < MAX_HEADINGS)) {
      if (node.textLength > 0 && node.textLength < MAX_TEXT && headings.length < 2 * MAX_HEADINGS) headings.push(node);
    }
  }
  controls.splice(CONTROLS_AT_EACH_END, Math.max(0, controls.length - 2 * CONTROLS_AT_EACH_END));
  const main = headings.find(({ tag }) => tag === 'h1') ?? headings.find(({ tag }) => tag === 'h2');
  return {
    titleParts: partsOfTitle(page.title || (meta.get('og:title') ?? '')),
    heading: main ? textOf(main) : '',
    headings,
    meta,
    labels: new Set(controls.map((node) => wordsOf(shortLabel(node)))),
  };
}

export const metadataOf = memoizeByObject(readMetadata);

/** About `length` characters from the start or the end of the page's text, without building the whole. */
export function textAtEnd(page: Page, end: 'start' | 'end', length: number): string {
  const parts: string[] = [];
  let left = length;
  function visit(node: PageNode): void {
    for (const part of end === 'start' ? node.content : node.content.toReversed()) {
      if (left <= 0) return;
      if (typeof part !== 'string') visit(part);
      else if (part !== ' ') {
        const text = end === 'start' ? part.trim().slice(0, left) : part.trim().slice(-left);
        parts.push(text);
        left -= text.length;
      }
    }
  }
  visit(page.body);
  return cleanText((end === 'start' ? parts : parts.reverse()).join(' '));
}
