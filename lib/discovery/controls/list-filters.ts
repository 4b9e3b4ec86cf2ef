import type { Field } from '../../model/fields';
import { attributeOf, contains, type Page, type PageNode } from '../../page/tree';
import { once } from '../../text/memoize';
import { NOT_A_TAB } from '../../vocabulary/controls';
import { fold, wordsOf } from '../../vocabulary/words';
import { findAccordionHeaders, isFilled } from './accordions';
import {
  type Choice,
  cardTokens,
  choicesOf,
  fieldOfGroup,
  isOnCards,
  isOtherAction,
  type ReadList,
  shownOn,
  withSelection,
} from './choices';
import { withoutCount } from './control';
import { isPlaceholder, type Meaning, meaningOf } from './meaning';
import { type Option, type OptionGroup, optionGroups } from './option-groups';
import { cardsInPlace, FILTER_NAME, markupMatches, PANEL_NAME, surroundingsOf, TAB_NAME } from './surroundings';

/** Tabs, a drop-down, radio buttons, checkboxes or an accordion that decide which companies show. */
export interface ListFilter extends Omit<OptionGroup, 'options'> {
  choices: Choice[];
  /** The field that its caption names. */
  field?: Field;
  /** The labels of options that may hold companies but are not recognised, and so are never operated. */
  unknown: string[];
  /** It shows only a part of the list now. */
  isSet: boolean;
  /** The other parts are in the markup all the same. */
  isInMarkup: boolean;
}

const isPart = ({ kind }: Meaning): boolean => kind !== 'all' && kind !== 'heading';

/** Whether the options together are the list's filter, and not a menu, a view switch or a form's question. */
function isFilter({ type, node, opener }: OptionGroup, options: Option[], choices: Choice[]): boolean {
  const statuses = choices.filter(({ kind }) => kind === 'status');
  const [hasAll, parts] = [choices.some(({ kind }) => kind === 'all'), choices.filter(isPart)];
  if (type === 'sections') return choices.length > 0;
  if (opener === node) return hasAll || parts.length > 0;
  if (type === 'checkbox' && options.length === 1) return statuses.length === 1;
  if (new Set(options.map(keyOfChoice)).size < 2) return false;
  if (statuses.length > 0 && new Set(choices.map(keyOfChoice)).size > 1) return true;
  const others = options.filter((option) => !choices.some((choice) => choice.node === option.node));
  if (others.some(({ label }) => NOT_A_TAB.has(wordsOf(label))) && new Set(parts.map(keyOfChoice)).size < 2)
    return false;
  // What stands beside an open "Current" holds the others, in whatever words.
  if (statuses.some(({ selected, value }) => selected && value === 'active')) return true;
  if (hasAll) return choices.length > 1;
  if (parts.filter(({ kind }) => kind === 'letter' || kind === 'fund').length > 1) return true;
  const around = [node, node.parent, options[0]?.node];
  if (type !== 'buttons')
    return (
      parts.length > 1 &&
      (markupMatches([...around, node.parent?.parent], FILTER_NAME) ||
        (type !== 'checkbox' && parts.every(({ kind }) => kind !== 'location')))
    );
  const hasOneOpen = options.filter(({ selected }) => selected).length === 1;
  if (options.some(({ url }) => url)) return hasOneOpen && parts.length > 1;
  return (
    options.length > 1 &&
    (markupMatches(around, TAB_NAME) ? hasOneOpen || choices.length > 1 : hasOneOpen && choices.length > 1)
  );
}

function isSet({ type, node }: OptionGroup, choices: Choice[]): boolean {
  if (type === 'sections') return choices.some(({ selected, panel }) => !selected && !isFilled(panel));
  const chosen = choices.filter(({ selected }) => selected);
  if (chosen.some(({ kind }) => kind === 'all')) return false;
  const [only] = choices;
  // "Include exits" hides companies while it is off, and "Active only" while it is on.
  if (type === 'checkbox' && choices.length === 1) return only?.selected === (only?.value === 'active');
  if (chosen.length > 0) return type !== 'checkbox' || chosen.length < choices.length;
  // Where no tab is marked and none says "All", one of them is open all the same.
  if (type !== 'buttons' || choices.some(({ kind }) => kind === 'all')) return false;
  // Sectors only narrow a list, even with "Exits" among them.
  const dividing = choices.filter(({ kind }) => ['status', 'fund', 'letter'].includes(kind));
  return (
    markupMatches([node, only?.node], TAB_NAME) ||
    dividing.some(({ value }) => value === 'active') ||
    dividing.length * 2 >= choices.length
  );
}

function hasFilledPanels(page: Page, row: PageNode, options: Option[]): boolean {
  const own = new Set(options.map(({ panel }) => panel));
  const panels = page.nodes
    .slice(row.end + 1)
    .filter((node) => own.has(node) || PANEL_NAME.test(`${node.className} ${attributeOf(node, 'role')}`));
  const innermost = panels.filter((panel, index) => !contains(panel, panels[index + 1] ?? row));
  return innermost.filter(isFilled).length >= options.length;
}

/** Whether the names begin with the letters of several choices. */
function spansLetters(choices: Choice[], names: string[]): boolean {
  const initials = [...new Set(names.map((name) => fold(name)[0] ?? ''))];
  const holds = (range: string): boolean =>
    initials.some((initial) => initial >= (range[0] ?? '') && initial <= (range.at(-1) ?? ''));
  return (
    choices.filter(({ kind, value }) => kind === 'letter' && holds(fold(value ?? ''))).length >
    Math.min(2, choices.length - 1)
  );
}

function filterOf(group: OptionGroup, list: ReadList, tokens: () => Set<string>): ListFilter | undefined {
  const options = withSelection(group, list);
  const choices = choicesOf(group, options, list, tokens);
  if (!isFilter(group, options, choices)) return undefined;
  const { type, node, opener } = group;
  const others = options.filter(
    (option) =>
      !option.selected && !choices.some((choice) => choice.node === option.node) && !isOtherAction(option.label),
  );
  const hasBothStatuses = ['active', 'exited'].every((status) => choices.some(({ value }) => value === status));
  const mayHoldMore =
    type !== 'sections' && (!hasBothStatuses || type !== 'buttons' || markupMatches([node], TAB_NAME));
  const closed = choices.filter(({ selected, kind }) => !selected && kind !== 'all');
  const set = isSet(group, choices);
  const isInMarkup =
    set &&
    type !== 'sections' &&
    ((closed.length > 0 && others.length === 0 && closed.every((choice) => isOnCards(choice, tokens()))) ||
      (closed.length === choices.length && spansLetters(choices, list.names)) ||
      (type === 'buttons' && hasFilledPanels(list.page, node, [...choices, ...others])));
  return {
    type,
    node,
    opener,
    choices,
    field: fieldOfGroup(group, list.readers),
    unknown: mayHoldMore ? others.map(({ label }) => label) : [],
    isSet: set,
    isInMarkup,
  };
}

/** Whether it is a menu whose options do not exist until it is opened. */
export const isFolded = ({ opener, node }: ListFilter): boolean => opener === node;

/** What identifies a choice from one view to the next, in which its count may differ. */
export const keyOfChoice = ({ label }: Pick<Choice, 'label'>): string => wordsOf(withoutCount(label));

/** The count in an open "All (48)", while no other filter narrows the list. */
export function countUnderAll(filters: ListFilter[]): number | undefined {
  if (filters.some(({ isSet }) => isSet)) return undefined;
  const open = filters.flatMap(({ choices }) => choices.filter(({ kind, selected }) => kind === 'all' && selected));
  return open.map(({ label }) => Number(/[([](\d+)[)\]]$/.exec(label)?.[1])).find(Boolean);
}

/** The filters of a list. One that the page has twice, as for small screens, counts once. */
export function findListFilters(list: ReadList): ListFilter[] {
  const { page, cards, readers } = list;
  const tokens = once(() => cardTokens(cards));
  const isOpener = (label: string): boolean => {
    const shown = shownOn(label, readers);
    return (
      /\p{L}/u.test(label) &&
      (isPlaceholder(label.split(':')[0] ?? '', readers) || meaningOf(shown, readers, page.title) !== undefined)
    );
  };
  const sections = findAccordionHeaders(page, cards);
  const groups = optionGroups(page, surroundingsOf(page, cardsInPlace(cards)), isOpener);
  const isHeader = ({ node }: Option): boolean => sections.some((header) => contains(node, header.node));
  const filters: ListFilter[] = [];
  const headers = sections.filter(
    ({ node }) => !groups.some(({ opener, options }) => opener === node && options.length > 0),
  );
  for (const group of [
    ...groups.filter(({ options }) => !options.some(isHeader)),
    { type: 'sections' as const, node: page.body, options: headers },
  ]) {
    const filter = group.options.length > 0 || group.opener ? filterOf(group, list, tokens) : undefined;
    const keys = new Set(
      filters.flatMap(({ choices }) => choices.filter(({ kind }) => kind !== 'all').map(keyOfChoice)),
    );
    const parts = filter?.choices.filter(({ kind }) => kind !== 'all') ?? [];
    const isCopy = parts.length > 0 && parts.filter((part) => keys.has(keyOfChoice(part))).length * 2 > parts.length;
    if (filter && !isCopy) filters.push(filter);
  }
  return filters;
}
