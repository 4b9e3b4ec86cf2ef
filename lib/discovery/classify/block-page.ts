import type { Failure } from '../../model/run';
import { hasPrograms } from '../../page/loading';
import {
  attributeOf,
  closest,
  contains,
  isHidden,
  liesHidden,
  type Page,
  type PageNode,
  textOf,
} from '../../page/tree';
import { memoizeByObject } from '../../text/memoize';
import {
  BLOCK_PAGES,
  CONSENT,
  GATE,
  LOAD_ERROR,
  LOGIN,
  NO_RESULTS,
  PASS_GATE,
  SIGN_OUT,
} from '../../vocabulary/block-pages';
import { wordsOf } from '../../vocabulary/words';
import { metadataOf } from './metadata';

const LOGIN_CAUSE = 'This page asks for a password.';
const GATE_CAUSE = 'The site asks for consent or an investor type before it shows this page.';
const LOAD_ERROR_CAUSE = 'The site reported an error in place of the page’s content.';
/** Beyond these, a page has content of its own. */
const BARE = { text: 900, links: 8, items: 3 };
const WALL_TEXT = 300;
const TEMPLATE_TEXT = 6000;
const MAX_HEADLINE = 70;

/** How the crawl treats a page that was blocked for this cause. */
export const kindOfBlock = (cause: string): Failure['kind'] =>
  cause === LOAD_ERROR_CAUSE ? 'busy' : (BLOCK_PAGES.find((block) => block.cause === cause)?.kind ?? 'refused');

export const MENU_TAGS = new Set(['header', 'nav', 'footer']);
const ITEM_TAGS = new Set(['img', 'a', 'iframe', 'embed', 'object']);
/** Beside a gate, a page has a heading and a line at most. */
const BESIDE_GATE = { text: 100, items: 2 };
const GATE_LIMITS = { text: 20_000, items: 8, label: 80 };
const ERROR_TEXT = 250;

/**
 * The text in view outside the menus and `except`, and how many pictures, links and frames are among it. It stops past
 * `maxItems`.
 */
function contentOf(root: PageNode, except?: PageNode, maxItems = Infinity): { text: string; items: number } {
  const content = { text: '', items: 0 };
  function visit(node: PageNode): void {
    if (content.items > maxItems || node === except || MENU_TAGS.has(node.tag) || isHidden(node)) return;
    if (ITEM_TAGS.has(node.tag)) content.items++;
    for (const part of node.content) {
      if (typeof part !== 'string') visit(part);
      else if (part !== ' ') content.text += `${part.trim()} `;
    }
  }
  visit(root);
  return content;
}

function passesGate(node: PageNode): boolean {
  if (!/^(?:a|button|input)$/.test(node.tag) || node.textLength > GATE_LIMITS.label) return false;
  const label =
    attributeOf(node, 'type') === 'submit' && node.tag === 'input' ? attributeOf(node, 'value') : textOf(node);
  return PASS_GATE.test(wordsOf(label)) && !liesHidden(node);
}

/** Whether a request for consent or for an investor type is all that the page has. One that lies over the content is not. */
function isGate(page: Page): boolean {
  if (
    page.body.textLength > GATE_LIMITS.text ||
    contentOf(page.body, undefined, GATE_LIMITS.items).items > GATE_LIMITS.items
  )
    return false;
  const heading = metadataOf(page).headings.find(({ tag }) => tag === 'h1');
  const asks = (block: PageNode): boolean => {
    const words = wordsOf(contentOf(block).text);
    const isSubject = heading && contains(block, heading) && CONSENT.test(wordsOf(textOf(heading)));
    // Where there are scripts, a banner may only be the first thing on a page that they are yet to fill.
    return GATE.test(words) || (CONSENT.test(words) && (isSubject || !hasPrograms(page.document)));
  };
  return page.nodes.filter(passesGate).some((control) => {
    const prompt = closest(control.parent, (block) => block.textLength > control.textLength && asks(block));
    if (!prompt) return false;
    // The controls may stand in a form of their own, under the gate's heading and terms.
    const gate =
      heading && (GATE.test(wordsOf(textOf(heading))) || CONSENT.test(wordsOf(textOf(heading))))
        ? closest(prompt, (block) => contains(block, heading))
        : prompt;
    const { text, items } = contentOf(page.body, gate);
    return text.length <= BESIDE_GATE.text && items <= BESIDE_GATE.items;
  });
}

/** Whether an error message is all that stands between the site's menus. */
function isLoadError(page: Page): boolean {
  if (page.body.textLength > TEMPLATE_TEXT) return false;
  const { text, items } = contentOf(page.body, undefined, BESIDE_GATE.items);
  return text.length <= ERROR_TEXT && items <= BESIDE_GATE.items && LOAD_ERROR.test(wordsOf(text));
}

/** Whether the page says that it has nothing to list. */
export const saysEmpty = (page: Page): boolean => NO_RESULTS.test(wordsOf(contentOf(page.body).text));

function statedBlock(page: Page): string | undefined {
  if (page.body.textLength > TEMPLATE_TEXT) return undefined;
  const { titleParts, heading, headings } = metadataOf(page);
  const items = page.nodes.filter(({ tag }) => tag === 'img' || tag === 'li' || tag === 'tr').length;
  const bare = page.body.textLength <= BARE.text && page.anchors.length <= BARE.links && items <= BARE.items;
  // A lesser heading on a full page may be that of a hidden message box.
  const ownHeading = bare || headings.some(({ tag }) => tag === 'h1') ? heading : '';
  const headlines = [...titleParts, ownHeading]
    .filter((text) => text.length <= MAX_HEADLINE)
    .map((text) => wordsOf(text));

  const isShort = page.body.textLength <= 2 * BARE.text;
  const stated = BLOCK_PAGES.find(
    ({ says, alone, inTemplate }) =>
      (isShort || inTemplate) && headlines.some((words) => says.test(words) || alone?.test(words)),
  );
  if (stated) return stated.cause;
  const text = bare ? wordsOf(textOf(page.body)) : '';
  const shown = bare
    ? BLOCK_PAGES.find(
        ({ says, selectors }) => says.test(text) || (selectors && page.document.querySelector(selectors)),
      )
    : undefined;
  if (shown) return shown.cause;
  const mayBeWall = isShort && ((bare && text.length <= WALL_TEXT) || headlines.some((words) => LOGIN.test(words)));
  return mayBeWall && page.document.querySelector('input[type="password"]') ? LOGIN_CAUSE : undefined;
}

/** Why the page is not the one that was asked for, as a sentence for the user. Undefined for a real page. */
export function blockCause(page: Page): string | undefined {
  return statedBlock(page) ?? (isGate(page) ? GATE_CAUSE : isLoadError(page) ? LOAD_ERROR_CAUSE : undefined);
}

const SIGN_OUT_ADDRESS = /\b(?:log|sign)[-_]?(?:out|off)\b/i;

function showsSession(node: PageNode): boolean {
  const { tag } = node;
  if (tag === 'body') return /(?:^|\s)(?:user-)?logged-in(?:\s|$)/.test(node.className);
  if (tag === 'form') return /logout|sign_?out/i.test(attributeOf(node, 'action'));
  if (tag === 'button') return /(?:account|user|profile) menu/i.test(attributeOf(node, 'aria-label'));
  return (
    tag === 'a' &&
    (SIGN_OUT_ADDRESS.test(attributeOf(node, 'href')) || /account:/i.test(attributeOf(node, 'aria-label')))
  );
}

/** Whether the page offers to sign out, or otherwise shows a session, so that it may hold what is not public. */
export const looksSignedIn = memoizeByObject((page: Page): boolean => {
  const { labels, meta } = metadataOf(page);
  return (
    Boolean(meta.get('user-login')) ||
    SIGN_OUT.test([...labels].filter((label) => label.length <= 40).join(' | ')) ||
    page.nodes.some(showsSession) ||
    page.document.getElementById('wpadminbar') !== null
  );
});
