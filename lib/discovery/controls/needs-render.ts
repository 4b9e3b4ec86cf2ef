import { hasPrograms, saysLoading } from '../../page/loading';
import { attributeOf, type Page, type PageNode, textOf } from '../../page/tree';
import { findPaging } from './paging';
import { findTabs, type StatusTest } from './tabs';

/** What the chain has learnt of the page. */
export interface ListFacts {
  /** How many companies it found. */
  found: number;
  statedCount?: number;
  /** Whether a link leads to the rest, so that fetching will do. */
  hasNextPage: boolean;
  namesStatus: StatusTest;
}

/** A shell has at most a heading and a sentence outside its menus. */
const MAX_SHELL_TEXT = 150;
const MOUNT_POINT = /^(?:root|app|__next|__nuxt|___gatsby)$/;
const LIST_NAME =
  /^(?:[\w-]*[-_])?(?:portfolio|companies|investments)(?:[-_]{0,2}(?:grid|list|items|results|root|app))?$/i;
const BOILERPLATE_TAGS = new Set(['header', 'nav', 'footer']);

function textOutsideMenus(node: PageNode): number {
  if (BOILERPLATE_TAGS.has(node.tag)) return 0;
  return node.children.reduce((sum, child) => sum - child.textLength + textOutsideMenus(child), node.textLength);
}

/** An element that is named for the app or the list, and has nothing in it yet. */
function awaitsContent(node: PageNode): boolean {
  if (!/^(?:div|ul|section|main|tbody)$/.test(node.tag) || node.end - node.id > 3) return false;
  if (node.textLength > 0) return node.children.length === 0 && saysLoading(textOf(node));
  const id = attributeOf(node, 'id');
  const isNamed = MOUNT_POINT.test(id) || [id, ...node.className.split(' ')].some((name) => LIST_NAME.test(name));
  return isNamed && !node.element.querySelector('img');
}

/** Whether a page without companies looks as if a script were yet to fill it. */
export const isShell = (page: Page): boolean =>
  textOutsideMenus(page.body) <= MAX_SHELL_TEXT || page.nodes.some(awaitsContent);

/** Why a fetched page must be opened in a real window to be read whole, if it must. `cards` are in page order. */
export function needsRender(page: Page, cards: PageNode[], facts: ListFacts): 'shell' | 'more' | undefined {
  if (!hasPrograms(page.document)) return undefined;
  if (facts.found === 0) return isShell(page) ? 'shell' : undefined;
  if (findTabs(page, cards, facts.namesStatus)?.showsAll === false) return 'more';
  if (facts.hasNextPage) return undefined;
  const { more, pager, sentinel } = findPaging(page, cards);
  return more.length > 0 || pager || sentinel || (facts.statedCount ?? 0) > facts.found ? 'more' : undefined;
}
