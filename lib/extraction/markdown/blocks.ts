import TurndownService from 'turndown';
import { isInline, type Page, type PageNode, textOf } from '../../page/tree';
import { memoizeByObject } from '../../text/memoize';
import { cleanText, hasWords, squash } from '../../text/normalise';

/** A heading, list item or paragraph of the page's markdown, tied back to the element that it came from. */
export interface Block {
  kind: 'heading' | 'item' | 'paragraph';
  text: string;
  /** The bold or linked words with which it opens. */
  emphasis: string | undefined;
  node: PageNode;
}

const EMPHASIS = /^(?:\*\*(.{1,80}?)\*\*|⟦(.{1,80}?)⟧)/;
/** How far past the last match a block's element is looked for. */
const LOOK_AHEAD = 400;

function markdownOf(root: HTMLElement): string {
  const service = new TurndownService({ headingStyle: 'atx', bulletListMarker: '-', emDelimiter: '_' });
  service.escape = (text): string => text;
  service.addRule('plain', { filter: ['em', 'i', 'code', 'blockquote'], replacement: (content) => content });
  service.addRule('link', {
    filter: 'a',
    replacement: (content) => (content.includes('\n') ? content : `⟦${content}⟧`),
  });
  service.addRule('chrome', {
    filter: ['script', 'style', 'noscript', 'nav', 'footer', 'img', 'select', 'button', 'template', 'iframe'],
    replacement: () => ' ',
  });
  return service.turndown(root);
}

/**
 * The blocks of text of the page, or with `article` those of them that stand in it.
 * A block that cannot be found in the page is left out, since it would have no receipt.
 */
export function blocksOf(page: Page, article?: HTMLElement): Block[] {
  const root = page.body;
  const holders = page.nodes
    .slice(root.id, root.end + 1)
    .filter(
      (node) =>
        node.textLength > 0 &&
        (node === root || !isInline(node)) &&
        node.content.some((part) => (typeof part === 'string' ? part !== ' ' : isInline(part) && part.textLength > 0)),
    );
  const ownTextOf = memoizeByObject(({ content }: PageNode) =>
    squash(content.map((part) => (typeof part === 'string' ? part : isInline(part) ? textOf(part) : '')).join('')),
  );
  let cursor = 0;
  function holderOf(text: string): PageNode | undefined {
    const wanted = squash(text);
    const ahead = holders.slice(cursor, cursor + LOOK_AHEAD).findIndex((node) => ownTextOf(node).includes(wanted));
    if (ahead >= 0) cursor += ahead;
    return ahead >= 0 ? holders[cursor] : undefined;
  }

  const markdown = markdownOf(article ?? (root.element as HTMLElement));
  return markdown.split('\n').flatMap((line): Block | [] => {
    const [, mark = '', rest = ''] = /^\s*((?:#{1,6} |- +|\d+\. +)*)(.*)/.exec(line) ?? [];
    const text = cleanText(rest.replace(/\*\*|[⟦⟧]/g, ''));
    const node = hasWords(text) ? holderOf(text) : undefined;
    if (!node) return [];
    const emphasis = EMPHASIS.exec(rest)
      ?.slice(1)
      .find(Boolean)
      ?.replace(/\*\*|[⟦⟧]/g, '');
    return {
      kind: mark.includes('#') ? 'heading' : mark ? 'item' : 'paragraph',
      text,
      emphasis: emphasis && cleanText(emphasis),
      node,
    };
  });
}
