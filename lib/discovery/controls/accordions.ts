import { saysLoading } from '../../page/loading';
import { attributeOf, closest, contains, liesHidden, type Page, type PageNode, textOf } from '../../page/tree';
import { isControl, staysOnPage } from './control';
import { MAX_LABEL, nextSibling, type Option, targetOf } from './option-groups';
import { isSiteHeaderOrFooter, servesOtherPurpose } from './surroundings';

const MIN_PANEL_TEXT = 20;
const HEADER_NAME = /(?:accordion|collaps\w*)[-_]{0,2}(?:head|title|toggle|trigger|button)/i;

/** Whether a panel has its content already, be it shown or not. */
export const isFilled = (panel: PageNode | undefined): boolean =>
  panel !== undefined &&
  (panel.element.querySelector('a, img[alt], li, h3, h4') !== null ||
    (panel.textLength > MIN_PANEL_TEXT && !saysLoading(textOf(panel))));

function isHeader(node: PageNode): boolean {
  const { element } = node;
  const opens =
    node.tag === 'summary' ||
    HEADER_NAME.test(node.className) ||
    (element.hasAttribute('aria-expanded') && isControl(element));
  return opens && !element.matches('[aria-haspopup], [role="combobox"], [role="tab"]');
}

/** The headers of the page's accordions, outside its menus and cards. */
export function findAccordionHeaders(page: Page, cards: PageNode[]): Option[] {
  const inCards = new Set(cards);
  const isElsewhere = (node: PageNode): boolean =>
    node.tag === 'nav' ||
    isSiteHeaderOrFooter(node) ||
    inCards.has(node) ||
    (node.id > page.body.id && servesOtherPurpose(node));
  const found = page.nodes.filter(
    (node) =>
      node.textLength > 0 &&
      node.textLength <= MAX_LABEL &&
      isHeader(node) &&
      !closest(node, isElsewhere) &&
      !liesHidden(node) &&
      staysOnPage(node.element, page.url),
  );
  const headers = found.filter((node, index) => !contains(node, found[index + 1] ?? page.body));
  return headers.map((node) => {
    const bar =
      closest(node, ({ parent }) => !parent || nextSibling(node) !== undefined || parent.children.length > 1) ?? node;
    const next =
      nextSibling(bar) ??
      (bar.parent && bar.parent.textLength === node.textLength ? nextSibling(bar.parent) : undefined);
    const panel = targetOf(page, node) ?? (next && !headers.some((other) => contains(next, other)) ? next : undefined);
    const state =
      node.tag === 'summary' ? String(node.parent?.element.hasAttribute('open')) : attributeOf(node, 'aria-expanded');
    const selected = state ? state === 'true' : isFilled(panel) && !liesHidden(panel);
    return {
      node,
      labelNode: node,
      label: textOf(node).replace(/^[^\p{L}\p{N}]+|\s*[^\p{L}\p{N})\]]+$/gu, ''),
      selected,
      panel,
    };
  });
}
