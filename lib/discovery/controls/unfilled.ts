import { saysLoading } from '../../page/loading';
import { attributeOf, closest, contains, liesHidden, type Page, type PageNode, textOf } from '../../page/tree';
import { MENU_TAGS } from '../classify/block-page';

/** A shell has at most a heading and a sentence outside its menus. */
const MAX_SHELL_TEXT = 150;
const MOUNT_POINT = /^(?:root|app|__next|__nuxt|___gatsby)$/;
const LIST_NAME =
  /^(?:[\w-]*[-_])?(?:portfolio|companies|investments)(?:[-_]{0,2}(?:grid|list|items|results|root|app))?$/i;

function textOutsideMenus(node: PageNode): number {
  if (MENU_TAGS.has(node.tag)) return 0;
  return node.children.reduce((sum, child) => sum - child.textLength + textOutsideMenus(child), node.textLength);
}

/** An element that is named for the app or the list, and has nothing in it yet. */
export function awaitsContent(node: PageNode): boolean {
  if (!/^(?:div|ul|section|main|tbody)$/.test(node.tag) || node.end - node.id > 3) return false;
  if (node.textLength > 0) return node.children.length === 0 && saysLoading(textOf(node));
  const id = attributeOf(node, 'id');
  const isNamed = MOUNT_POINT.test(id) || [id, ...node.className.split(' ')].some((name) => LIST_NAME.test(name));
  return isNamed && !node.element.querySelector('img');
}

/** Whether a page without companies looks as if a script were yet to fill it. */
export const isShell = (page: Page): boolean =>
  textOutsideMenus(page.body) <= MAX_SHELL_TEXT || page.nodes.some(awaitsContent);

/** With this many cards, a page shows its list, and not a few featured companies above it. */
const A_WHOLE_LIST = 16;
const CONTAINER_NAME = /(?:^|[\s_-])(?:list|grid|results|items|cards|portfolio|companies|root|app)(?:$|\s)/i;
const DATA_SOURCE = '[data-src], [data-endpoint], [data-api], [data-url], [data-source], [data-feed], [hx-get]';
const NO_LIST =
  /modal|popup|overlay|menu|nav|search|suggest|filter|dropdown|sizer|spac|dots|pagina|news|blog|post|team|social|tag|portal|toast|cookie|chat|fb-root/i;

/** An empty element beside a few cards, into which a script may put the rest. */
export function emptyContainer(page: Page, cards: PageNode[]): PageNode | undefined {
  if (cards.length === 0 || cards.length >= A_WHOLE_LIST) return undefined;
  const isElsewhere = (node: PageNode): boolean =>
    MENU_TAGS.has(node.tag) ||
    node.tag === 'form' ||
    (!cards.some((card) => contains(node, card)) && NO_LIST.test(`${node.className} ${attributeOf(node, 'id')}`));
  const mayBeForList = (node: PageNode): boolean =>
    /^(?:div|ul|section|tbody)$/.test(node.tag) &&
    node.end === node.id &&
    node.textLength === 0 &&
    (CONTAINER_NAME.test(attributeOf(node, 'id')) ||
      (node.element.matches(DATA_SOURCE) && !/\.(?:png|jpe?g|webp|svg|mp4)|anim|lottie/i.test(node.element.outerHTML)));
  const found = page.nodes.filter(
    (node) =>
      (awaitsContent(node) || mayBeForList(node)) &&
      !cards.some((card) => contains(card, node)) &&
      !liesHidden(node) &&
      !closest(node, isElsewhere),
  );
  return found.find(awaitsContent) ?? found[0];
}
