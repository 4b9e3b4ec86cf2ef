import type { Failure } from '../../model/run';
import { type Page, textOf } from '../../page/tree';
import { BLOCK_PAGES, LOGIN, SIGN_OUT } from '../../vocabulary/block-pages';
import { wordsOf } from '../../vocabulary/words';
import { metadataOf } from './metadata';

const LOGIN_CAUSE = 'This page asks for a password.';
/** Beyond these, a page has content of its own. */
const BARE = { text: 900, links: 8, items: 3 };
const WALL_TEXT = 300;
const TEMPLATE_TEXT = 6000;
const MAX_HEADLINE = 70;

/** How the crawl treats a page that was blocked for this cause. */
export const kindOfBlock = (cause: string): Failure['kind'] =>
  BLOCK_PAGES.find((block) => block.cause === cause)?.kind ?? 'refused';

/** Why the page is not the one that was asked for, as a sentence for the user. Undefined for a real page. */
export function blockCause(page: Page): string | undefined {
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

const SIGN_OUT_ADDRESS = /\b(?:log|sign)[-_]?(?:out|off)\b/i;
const SESSION_SELECTORS = `body.logged-in, body.user-logged-in, #wpadminbar, form[action*="logout" i], form[action*="signout" i],
  form[action*="sign_out" i], button[aria-label*="account menu" i], button[aria-label*="user menu" i],
  button[aria-label*="profile menu" i], a[aria-label*="account:" i]`;

/** Whether the page offers to sign out, or otherwise shows a session, so that it may hold what is not public. */
export function looksSignedIn(page: Page): boolean {
  const { labels, meta } = metadataOf(page);
  return (
    Boolean(meta.get('user-login')) ||
    SIGN_OUT.test([...labels].filter((label) => label.length <= 40).join(' | ')) ||
    page.anchors.some(({ element }) => SIGN_OUT_ADDRESS.test(element.getAttribute('href') ?? '')) ||
    page.document.querySelector(SESSION_SELECTORS) !== null
  );
}
