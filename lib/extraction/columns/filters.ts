import { attributeOf, closest, innermostText, linkAround, type Page, type PageNode, textOf } from '../../page/tree';
import { squash } from '../../text/normalise';
import type { Topic } from '../../vocabulary/labels';
import { wordsOf } from '../../vocabulary/words';
import { readTag } from '../fields/read-topic';
import { topicOfIdentifier, topicOfLabel } from '../fields/topics';
import type { Card } from './card';

interface FilterGroup {
  box: PageNode;
  filters: Filter[];
  /** Unset until it is asked for. */
  topic?: Topic | null;
}

/** One choice of the page's filter controls. Cards name it by a class or an attribute's value. */
export interface Filter {
  label: string;
  node: PageNode;
  group: FilterGroup;
}

/** By squashed value and label. */
export type Filters = Map<string, Filter[]>;

const CONTROL = new Set(['option', 'label', 'button', 'a', 'li', 'span', 'div']);
const SHOW_ALL = /^(?:all|alle|tous|toutes|tout|todos|todas|tutti|any|show all|view all|reset|clear)\b/i;
const POSITION = /^data-(?:i|n|id|idx|key|order)$|index/;
const MAX_LABEL = 50;
const MAX_CONTROL_ELEMENTS = 30;

/** The values that a control carries, on itself or on its checkbox. */
function valuesOf(control: PageNode, page: Page): string[] {
  const input =
    control.tag === 'label'
      ? control.parent?.children.find((node) => node.tag === 'input' && node.element.id === attributeOf(control, 'for'))
      : undefined;
  const carriers = [...page.nodes.slice(control.id, control.end + 1), ...(input ? [input] : [])];
  return carriers.flatMap(({ element }) =>
    element.getAttributeNames().flatMap((name) => {
      if (!/^(?:value|href|id|for|rel|data-.*)$/.test(name)) return [];
      const value = element.getAttribute(name) ?? '';
      return (name === 'href' ? /([^/=#]+)\/?$/.exec(value)?.[1] : value.replace(/^\[.*=/, '')) ?? [];
    }),
  );
}

/** A menu's entry links to another part of the site. A filter's link stays in the listing, or names a category. */
function leadsAway(control: PageNode, { url, base }: Page): boolean {
  const link = linkAround(innermostText(control));
  const href = link ? attributeOf(link, 'href') : '';
  const target = href && URL.canParse(href, base) ? new URL(href, base) : url;
  const isElsewhere = target.protocol === url.protocol && !`${target.pathname}/`.startsWith(url.pathname);
  return (
    isElsewhere && !target.search && !target.pathname.split('/').some((step) => topicOfIdentifier(step) === 'industry')
  );
}

/** Indexes the short texts outside the cards that stand in a row of their like, as filter controls do. */
export function findFilters(page: Page, cards: Card[]): Filters {
  const filters: Filters = new Map();
  const groups = new Map<PageNode, FilterGroup>();
  let next = 0;
  for (let id = page.body.id; id <= page.body.end; id++) {
    while ((cards[next]?.first ?? Infinity) < id) next++;
    const card = cards[next];
    const node = page.nodes[id];
    if (!node) break;
    if (card?.first === id || node.tag === 'footer') {
      id = Math.max(node.end, card?.first === id ? card.last : 0);
      continue;
    }
    const box = node.parent;
    if (
      !box ||
      node.textLength < 2 ||
      node.textLength > MAX_LABEL ||
      node.textLength === box.textLength ||
      !CONTROL.has(node.tag)
    )
      continue;
    if (
      node.end - id > MAX_CONTROL_ELEMENTS ||
      innermostText(node).children.filter((child) => child.textLength > 3).length > 1
    )
      continue;
    if (leadsAway(node, page)) continue;
    const group = groups.get(box) ?? { box, filters: [] };
    groups.set(box, group);
    const filter = { label: textOf(node).replace(/\s*[([]\d+[)\]]$|\s\d+$/, ''), node, group };
    group.filters.push(filter);
    if (SHOW_ALL.test(filter.label)) continue;
    for (const key of new Set([filter.label, filter.label.replace('&', 'and'), ...valuesOf(node, page)].map(squash))) {
      const known = filters.get(key);
      if (known) known.push(filter);
      else if (key) filters.set(key, [filter]);
    }
  }
  return filters;
}

/** The names and values of the attributes on a filter and around it. */
function contextOf(filter: Filter): string[] {
  const names: string[] = [];
  const top = filter.group.box.parent?.parent;
  for (
    let node: PageNode | undefined = filter.node.children[0] ?? filter.node;
    node && node !== top;
    node = node.parent
  ) {
    for (const name of node.element.getAttributeNames()) {
      if (name !== 'style' && name !== 'href' && name !== 'value')
        names.push(name, ...attributeOf(node, name).split(' '));
    }
  }
  return names;
}

/** What a group of filters sorts by: from its title, its "All sectors", its attributes or its other choices. */
export function topicOfFilter(filter: Filter): Topic | undefined {
  const { group } = filter;
  if (group.topic === undefined) {
    const frame = closest(group.box, (node) => node.textLength > group.box.textLength);
    const title =
      frame && frame.textLength - group.box.textLength < 40 ? textOf(frame).replace(textOf(group.box), '') : '';
    const titles = [group.filters[0]?.label ?? '', title].map((text) =>
      wordsOf(text).replace(/^(?:all|select|filter by|filter|by|alle|tous|toutes)(?: an?| les)? /, ''),
    );
    const typed = group.filters.flatMap(({ label }) => readTag(label)[0]?.field ?? []);
    const commonest = typed.find((field) => typed.filter((other) => other === field).length * 2 > group.filters.length);
    const named = [...titles.map(topicOfLabel), ...contextOf(filter).map(topicOfIdentifier)];
    group.topic = commonest ?? named.find((topic) => topic && topic !== 'name' && topic !== 'description') ?? null;
  }
  return group.topic ?? undefined;
}

/** The filter that a class name or attribute value stands for: "category-deep-tech" for "Deep Tech". */
export function filterFor(token: string, attribute: string, filters: Filters): Filter | undefined {
  const isChoice = (filter: Filter): boolean => filter.group.filters.length >= 2;
  if (/^\d+$/.test(token)) {
    // Numbers recur between groups, so the group has to be the attribute's own.
    const stem = squash(attribute.replace(/^data-/, '')).slice(0, 6);
    if (POSITION.test(attribute)) return undefined;
    return filters.get(token)?.find((filter) => isChoice(filter) && squash(contextOf(filter).join('')).includes(stem));
  }
  const words = token.split(/[-_]+/);
  for (let start = 0; start < Math.min(words.length, 3); start++) {
    const key = squash(words.slice(start).join(''));
    const found = /^\d+$/.test(key) ? undefined : filters.get(key)?.find(isChoice);
    if (found) return found;
  }
  return undefined;
}
