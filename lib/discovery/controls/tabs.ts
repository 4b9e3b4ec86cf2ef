import { saysLoading } from '../../page/loading';
import { attributeOf, contains, type Page, type PageNode, textOf } from '../../page/tree';
import { cannotBeTab, isControl, isDisabled, isSelected, labelOf, saysAll, saysFund, staysOnPage } from './control';
import { isOutOfSight } from './paging';

export interface Tab {
  node: PageNode;
  label: string;
  selected: boolean;
  /** "All": it shows every company, so it says nothing of any. */
  all: boolean;
  /** Its label speaks of a status, as "Current" and "Realised" do. */
  ofStatus: boolean;
}

/** A row of buttons above the list, each of which shows a part of the portfolio. */
export interface TabRow {
  node: PageNode;
  tabs: Tab[];
  /** Every company is in the markup already: "All" is selected, or each tab's panel is filled. */
  showsAll: boolean;
}

/** Tells whether a label names a status. The vocabulary is the field readers'. */
export type StatusTest = (label: string) => unknown;

const MAX_TABS = 30;
const MAX_LABEL = 48;
/** An introduction and other filters may stand between the tabs and the first card. */
const MAX_TEXT_BETWEEN = 1200;
const TAB_NAME = /(?:^|[\s_-])tabs?(?:$|[\s_-])|[a-z]Tabs?|^Tabs?/;
const FILTER_NAME = /filter|categor|pill|segment|switch|toggle/i;
const PANEL_NAME = /tabs?[-_]{0,2}(?:pane|panel|content)/i;
const MIN_PANEL_TEXT = 20;

/** The control in a row's item: `li > a` gives the link. */
function controlIn(item: PageNode): PageNode {
  let inner = item;
  while (!isControl(inner.element) && inner.children.length === 1) inner = inner.children[0] as PageNode;
  return isControl(inner.element) ? inner : item;
}

function tabsIn(row: PageNode, page: Page, namesStatus: StatusTest): Tab[] {
  const items = row.children.filter((item) => /[\p{L}\p{N}]/u.test(textOf(item)) && !isOutOfSight(item));
  const controls = items.map(controlIn);
  // A caption such as "Status:" may share the row. Where nothing is marked as a control, the items must be alike.
  const marked = controls.filter((node) => isControl(node.element));
  const nodes = marked.length > 0 ? marked : controls.filter((node) => node.tag === controls.at(-1)?.tag);
  if (nodes.length < items.length - 1 || nodes.some((node) => node.textLength > MAX_LABEL)) return [];
  if (nodes.some((node) => /^(?:t[hd]|option|h\d|p)$/.test(node.tag))) return [];
  const tabs = nodes.map((node) => {
    const label = labelOf(node.element);
    const ofStatus = Boolean(namesStatus(withoutCount(label)));
    return { node, label, selected: isSelected(node.element), all: saysAll(label), ofStatus };
  });
  const safe = tabs.filter(({ node, label }) => staysOnPage(node.element, page.url) && !cannotBeTab(label));
  // Beside a link or a menu's word, only a pair of statuses is still surely the list's.
  const isMixed = safe.length < tabs.length;
  if (isMixed && safe.filter((tab) => tab.ofStatus).length < 2) return [];
  const own = isMixed ? safe.filter((tab) => tab.ofStatus || tab.all) : tabs;
  const looksPressable = marked.length > 0 || tabs.some((tab) => tab.selected) || isNamed(row, nodes, TAB_NAME);
  return looksPressable ? own.filter((tab) => tab.selected || !isDisabled(tab.node.element)) : [];
}

/** "Exited (12)" and "Exited12" are "Exited"; "Fund 2" stays. */
export const withoutCount = (label: string): string =>
  label.replace(saysFund(label) ? / ?[([]\d+[)\]]$/ : /(?<=\p{L}) ?(?:[([]\d+[)\]]|\d{1,3})$/u, '');

const isNamed = (row: PageNode, items: PageNode[], name: RegExp): boolean =>
  [row, ...items].some((node) => ['class', 'id', 'role'].some((key) => name.test(attributeOf(node, key))));

/** How surely the row divides the portfolio. Zero for any other row of buttons. */
function rank(row: PageNode, tabs: Tab[]): number {
  if (tabs.length < 2) return 0;
  if (tabs.some((tab) => tab.ofStatus)) return 3;
  const nodes = tabs.map((tab) => tab.node);
  if (isNamed(row, nodes, TAB_NAME) || tabs.filter((tab) => saysFund(tab.label)).length >= 2) return 2;
  const hasOneSelected = tabs.filter((tab) => tab.selected).length === 1;
  return hasOneSelected && (isNamed(row, nodes, FILTER_NAME) || tabs.some((tab) => tab.all)) ? 1 : 0;
}

function hasFilledPanels(page: Page, row: PageNode, tabs: Tab[]): boolean {
  const pointers = ['aria-controls', 'href', 'data-target', 'data-bs-target', 'data-tab'];
  const ids = new Set(tabs.flatMap(({ node }) => pointers.map((name) => attributeOf(node, name).replace(/^#/, ''))));
  ids.delete('');
  const panels = page.nodes
    .slice(row.end + 1)
    .filter(
      (node) => ids.has(attributeOf(node, 'id')) || PANEL_NAME.test(`${node.className} ${attributeOf(node, 'role')}`),
    );
  const innermost = panels.filter((panel, index) => !contains(panel, panels[index + 1] ?? row));
  const isFilled = (panel: PageNode): boolean =>
    panel.element.querySelector('a, img[alt]') !== null ||
    (panel.textLength > MIN_PANEL_TEXT && !saysLoading(textOf(panel)));
  return innermost.filter(isFilled).length >= tabs.length;
}

/** The rows of buttons that lie close above the first card, nearest first. */
function* rowsAbove(first: PageNode): Generator<PageNode> {
  let text = 0;
  function isHeaded(around: PageNode): boolean {
    const heading = around.element.querySelector('h2');
    return heading !== null && !first.element.contains(heading);
  }
  function* within(node: PageNode): Generator<PageNode> {
    if (isOutOfSight(node) || node.textLength === 0 || text > MAX_TEXT_BETWEEN) return;
    if (node.tag === 'header' && !node.element.closest('main, section')) return;
    const before = text;
    if (node.children.length >= 2 && node.children.length <= MAX_TABS) yield node;
    for (const child of node.children.toReversed()) yield* within(child);
    // A filled panel of another tab is not in the way, however long.
    text = before + (PANEL_NAME.test(node.className) ? 0 : node.textLength);
  }
  for (let node = first; node.parent; node = node.parent) {
    const siblings = node.parent.children;
    for (const sibling of siblings.slice(0, siblings.indexOf(node)).reverse()) {
      // Buttons in a section that has a heading of its own serve that section.
      if (sibling.tag === 'section' && sibling.element.querySelector('h2') && isHeaded(node)) return;
      yield* within(sibling);
    }
    if (node.parent.tag === 'main') return;
  }
}

/** The row of tabs that belongs to the list. Of several, one that hides companies comes first, then one of statuses. */
export function findTabs(page: Page, cards: PageNode[], namesStatus: StatusTest): TabRow | undefined {
  let best: { row: TabRow; score: number } | undefined;
  for (const node of cards[0] ? rowsAbove(cards[0]) : []) {
    const tabs = tabsIn(node, page, namesStatus);
    const rowRank = rank(node, tabs);
    if (rowRank === 0) continue;
    const current = tabs.find((tab) => tab.selected) ?? tabs.find((tab) => tab.all);
    const showsAll = current?.all === true || hasFilledPanels(page, node, tabs);
    const score = rowRank + (showsAll ? 0 : 10);
    if (score > (best?.score ?? 0)) best = { row: { node, tabs, showsAll }, score };
  }
  return best?.row;
}
