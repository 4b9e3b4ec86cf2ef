import {
  attributeOf,
  closest,
  contains,
  liesHidden,
  nodeWithId,
  type Page,
  type PageNode,
  textOf,
} from '../../page/tree';
import { resolveLink, samePage } from '../../text/addresses';
import { groupBy } from '../../text/grouping';
import { isControl, isDisabled, isSelected, labelOf, saidOnce, staysOnPage, submitsForm } from './control';
import { isOutOfSight } from './paging';
import { markupMatches, PANEL_NAME, TAB_NAME } from './surroundings';

/** One of several things to choose from, as the markup has it. */
export interface Option {
  /** What is operated. */
  node: PageNode;
  /** What holds the words: a checkbox's label, or `node`. */
  labelNode: PageNode;
  label: string;
  selected: boolean;
  /** Where choosing it leads, if it loads another page. */
  url?: URL;
  /** The element that holds what it shows, where the markup tells. */
  panel?: PageNode;
}

export interface OptionGroup {
  type: 'buttons' | 'menu' | 'select' | 'radio' | 'checkbox' | 'sections';
  node: PageNode;
  options: Option[];
  /** The button that drops a menu down. The options may not exist until it is pressed. */
  opener?: PageNode;
}

const MAX_OPTIONS = 60;
export const MAX_LABEL = 48;
const MENU_NAME = /drop-?down|select(?!ed)|combobox|listbox/i;
const POINTERS = ['aria-controls', 'aria-owns', 'href', 'data-target', 'data-bs-target', 'data-tab'];
const FIELDS = 'select, input[type="radio"], input[type="checkbox"], [role="switch"]';

/** The element that a control points to by its id. */
export const targetOf = (page: Page, control: PageNode): PageNode | undefined =>
  POINTERS.map((name) => attributeOf(control, name).replace(/^#/, ''))
    .map((id) => (id ? nodeWithId(page, id) : undefined))
    .find((target) => target && !contains(target, control));

export const nextSibling = (node: PageNode): PageNode | undefined =>
  node.parent?.children
    .slice(node.parent.children.indexOf(node) + 1)
    .find(({ tag }) => !/^(?:img|svg|i|script)$/.test(tag));

/** The control in a row's item: `li > a` gives the link. */
function controlIn(item: PageNode): PageNode {
  let inner = item;
  while (!isControl(inner.element) && inner.children.length === 1) inner = inner.children[0] as PageNode;
  return isControl(inner.element) ? inner : item;
}

function optionsInRow(page: Page, row: PageNode): Option[] {
  if (row.children.length > MAX_OPTIONS) return [];
  // Beside fields, plain words are their labels.
  const hasFields = row.element.querySelector(FIELDS) !== null;
  const items = row.children
    .filter((item) => /[\p{L}\p{N}#]/u.test(textOf(item)) && !isOutOfSight(item))
    .map(controlIn)
    .filter(
      ({ element }) => !hasFields || (isControl(element) && !element.matches(FIELDS) && !element.querySelector(FIELDS)),
    );
  const isText = (node: PageNode): boolean =>
    /^(?:t[hd]|h\d|p)$/.test(node.tag) && !isControl(node.element) && !markupMatches([node], TAB_NAME);
  const nodes = items.filter((node) => node.textLength <= MAX_LABEL && !isText(node));
  // A caption may share the row.
  if (nodes.length < items.length - 1) return [];
  return nodes.flatMap((node) => {
    const selected = isSelected(node.element);
    if (!selected && isDisabled(node.element)) return [];
    const href = attributeOf(node, 'href');
    const url = node.tag === 'a' ? resolveLink(page, href) : undefined;
    const leads = url && (!staysOnPage(node.element, page.url) || !href.includes('#'));
    return {
      node,
      labelNode: node,
      label: saidOnce(textOf(node)) || labelOf(node.element),
      selected,
      url: leads ? url : undefined,
      panel: targetOf(page, node),
    };
  });
}

/** Links that scroll to a heading further down show nothing new. */
function areJumpLinks(options: Option[]): boolean {
  const targets = options.flatMap(({ node, panel }) =>
    panel && attributeOf(node, 'href').startsWith('#') ? panel : [],
  );
  return (
    new Set(targets).size > 1 && !targets.some((target) => liesHidden(target) || markupMatches([target], PANEL_NAME))
  );
}

function buttonRow(page: Page, row: PageNode): OptionGroup[] {
  if (row.children.length < 2 || row.textLength > row.children.length * MAX_LABEL || liesHidden(row)) return [];
  const all = optionsInRow(page, row);
  const marked = all.filter(({ node }) => isControl(node.element));
  const plain = all.filter((option) => !marked.includes(option));
  const isPressable =
    marked.length > 0 || all.some(({ selected }) => selected) || markupMatches([row, plain[0]?.node], TAB_NAME);
  if (!isPressable || areJumpLinks(all)) return [];
  // Among links, the open one is often plain text.
  const open = marked.some(({ url }) => url) ? plain.filter(({ label }) => !label.endsWith(':')) : [];
  const here = open.length === 1 ? open.map((option) => ({ ...option, selected: true, url: page.url })) : [];
  const options =
    marked.length > 0 ? [...marked, ...here, ...plain.filter(({ selected }) => selected && here.length === 0)] : plain;
  return [{ type: 'buttons', node: row, options: options.sort((a, b) => a.node.id - b.node.id) }];
}

/** The row of options within a menu's wrappers. */
function rowIn(menu: PageNode): PageNode {
  const filled = menu.children.filter((child) => child.textLength > 0);
  return filled.length === 1 ? rowIn(filled[0] as PageNode) : menu;
}

/** A custom drop-down, from its button. */
function menu(page: Page, opener: PageNode, nearby: Set<PageNode | undefined>): OptionGroup[] {
  if (opener.textLength === 0 || opener.textLength > MAX_LABEL || /^(?:select|label|li|ul|h\d)$/.test(opener.tag))
    return [];
  const isDeclared = opener.element.matches(
    '[aria-haspopup]:not([aria-haspopup="dialog"], [aria-haspopup="false"]), [role="combobox"]',
  );
  const isMenuNamed = markupMatches([opener, opener.parent], MENU_NAME);
  const next = nextSibling(opener);
  const sharesWrapper =
    (isDeclared || isMenuNamed) && nearby.has(opener.parent) && (opener.parent?.children.length ?? 0) <= 3;
  const isMenu =
    next && nearby.has(next) && (sharesWrapper || isOutOfSight(next) || markupMatches([next], /menu|listbox|options/i));
  const beside = isMenu && !isControl(next.element) ? next : undefined;
  if (!isDeclared && !beside && !(isMenuNamed && opener.tag === 'button' && opener.parent?.children.length === 1))
    return [];
  const floating = (): PageNode | undefined =>
    attributeOf(opener, 'aria-expanded') === 'true'
      ? page.nodes.findLast((node) => /^(?:listbox|menu)$/.test(attributeOf(node, 'role')) && !liesHidden(node))
      : undefined;
  const box = targetOf(page, opener) ?? floating() ?? beside;
  if (liesHidden(opener) || !staysOnPage(opener.element, page.url) || box?.element.querySelector(FIELDS)) return [];
  const row = box && rowIn(box);
  const options = row && row.children.length > 1 ? optionsInRow(page, row) : [];
  if (row && options.length > 1) return [{ type: 'menu', node: row, opener, options }];
  return isDeclared || (isMenuNamed && isControl(opener.element))
    ? [{ type: 'menu', node: opener, opener, options: [] }]
    : [];
}

/** The address that a choice leads to: its own, or the one that a form which only reloads this page would ask for. */
function addressOf(page: Page, field: PageNode, value: string): URL | undefined {
  if (/^(?:https?:|\/|\?)/.test(value)) return resolveLink(page, value);
  const form = closest(field, ({ tag }) => tag === 'form');
  const name = attributeOf(field, 'name');
  if (!form || !name || /post/i.test(attributeOf(form, 'method'))) return undefined;
  const button = form.element.querySelector('button:not([type="button"], [type="reset"]), input[type="submit"]');
  const url = new URL(resolveLink(page, attributeOf(form, 'action')) ?? page.url);
  if (
    !(button || submitsForm(field.element)) ||
    !samePage(url.origin + url.pathname, page.url.origin + page.url.pathname)
  )
    return undefined;
  url.searchParams.set(name, value);
  return url;
}

function select(page: Page, node: PageNode): OptionGroup[] {
  // A script's own drop-down often hides the real one and passes choices on to it.
  if (liesHidden(node.parent)) return [];
  const nodes = page.nodes.slice(node.id, node.end + 1).filter(({ tag }) => tag === 'option');
  const chosen = nodes.filter(({ element }) => element.hasAttribute('selected'));
  if (chosen.length === 0 && nodes[0] && !node.element.hasAttribute('multiple')) chosen.push(nodes[0]);
  const options = nodes.map((option) => ({
    node: option,
    labelNode: option,
    label: textOf(option),
    selected: chosen.includes(option),
    url: addressOf(page, node, option.element.getAttribute('value') ?? textOf(option)),
  }));
  return [{ type: 'select', node, options }];
}

function inputs(page: Page, nearby: PageNode[]): OptionGroup[] {
  const labels = new Map(
    nearby
      .filter(({ tag, textLength }) => tag === 'label' && textLength > 0)
      .map((node) => [attributeOf(node, 'for'), node]),
  );
  const all = nearby.filter((node) => /^(?:input|button)$/.test(node.tag) && node.element.matches(FIELDS));
  const boxOf = (input: PageNode): PageNode | undefined => {
    const box = closest(input, (node) => all.some((other) => other !== input && contains(node, other)));
    return box && nearby.includes(box) ? box : input.parent;
  };
  const groups = groupBy(all, (input) => {
    const type = attributeOf(input, 'type');
    return [`${type} ${(type === 'radio' && attributeOf(input, 'name')) || boxOf(input)?.id}`];
  });
  return [...groups.values()].map((members) => {
    const first = members[0] as PageNode;
    const type = attributeOf(first, 'type') === 'radio' ? 'radio' : 'checkbox';
    const options = members.map((node) => {
      const wrapper = closest(node, ({ textLength }) => textLength > 0) ?? node;
      const labelNode =
        labels.get(attributeOf(node, 'id') || '#') ??
        (members.some((other) => other !== node && contains(wrapper, other)) ? (nextSibling(node) ?? node) : wrapper);
      const url = type === 'radio' ? addressOf(page, node, attributeOf(node, 'value')) : undefined;
      return {
        node,
        labelNode,
        label: textOf(labelNode),
        selected: node.element.matches('[checked], button[aria-checked="true"]'),
        url,
      };
    });
    return { type, node: boxOf(first) ?? first, options };
  });
}

/** Every set of alternatives among these elements, whatever it is for. `isOpener` judges a menu's button. */
export function optionGroups(page: Page, nearby: PageNode[], isOpener: (label: string) => boolean): OptionGroup[] {
  const near = new Set(nearby);
  const menus = nearby
    .flatMap((node) => menu(page, node, near))
    .filter(({ opener }) => opener && isOpener(textOf(opener)));
  const isInMenu = (row: PageNode): boolean => menus.some(({ node, opener }) => node === row || opener?.parent === row);
  const [filled, closed] = [
    menus.filter(({ options }) => options.length > 0),
    menus.filter(({ options }) => options.length === 0),
  ];
  return [
    ...nearby.flatMap((node) => (node.tag === 'select' || isInMenu(node) ? [] : buttonRow(page, node))),
    ...filled,
    ...inputs(page, nearby),
    ...nearby.flatMap((node) => (node.tag === 'select' ? select(page, node) : [])),
    ...closed.filter(({ node }) => !filled.some((other) => contains(other.node, node))),
  ];
}
