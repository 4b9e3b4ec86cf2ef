import type { Field } from '../../model/fields';
import { attributeOf, closest, contains, liesHidden, type Page, type PageNode, textOf } from '../../page/tree';
import { samePage } from '../../text/addresses';
import { sameSite } from '../../text/hosts';
import { squash } from '../../text/normalise';
import { ACTIONS, ALL_WORDS, NOT_A_TAB } from '../../vocabulary/controls';
import { fold, wordsOf } from '../../vocabulary/words';
import { addressKind } from '../classify/address-kind';
import { withoutCount } from './control';
import { coreOf, fieldOfCaption, isPlaceholder, type Meaning, meaningOf, type Wording } from './meaning';
import { type Option, type OptionGroup, optionGroups } from './option-groups';
import { findSections, isFilled } from './sections';
import { FILTER_NAME, isNamed, PANEL_NAME, surroundingsOf, TAB_NAME } from './surroundings';

/** An option that is recognised as showing the list, or a part of it. */
export type Choice = Option & Meaning;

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

/** The list as the chain has read it. */
export interface ReadList {
  page: Page;
  /** In page order. */
  cards: PageNode[];
  names: string[];
  wording: Wording;
}

const OPEN_ENDED: (Field | undefined)[] = ['industry', 'location', 'stage', 'fund'];
const MAX_CAPTION = 40;

const isPart = ({ kind }: Meaning): boolean => kind !== 'all' && kind !== 'heading';
const isOtherAction = (label: string): boolean => NOT_A_TAB.has(wordsOf(label)) || ACTIONS.test(wordsOf(label));

/** The classes and data of the cards, by which a script filters those that are in the page. */
function tokensOf(cards: PageNode[]): Set<string> {
  const values = new Set(
    cards.flatMap(({ element }) =>
      element
        .getAttributeNames()
        .flatMap((name) => (/^(?:class$|data-)/.test(name) ? (element.getAttribute(name) ?? '') : [])),
    ),
  );
  return new Set(
    [...values].flatMap((value) => (value.length > 300 ? [] : [value, ...value.split(/[\s,;|]+/)])).map(squash),
  );
}

/** Whether the option names a class or value that cards carry. */
const isOnCards = ({ node, label }: Option, tokens: Set<string>): boolean =>
  [withoutCount(label), attributeOf(node, 'data-filter')].map(squash).some((key) => key.length > 2 && tokens.has(key));

/** The field that the group's caption, name or "All sectors" gives. */
function fieldOfGroup({ type, node, opener, options }: OptionGroup, wording: Wording): Field | undefined {
  const frame = closest(node, ({ textLength }) => textLength > node.textLength);
  const caption =
    frame && frame.textLength - node.textLength < MAX_CAPTION ? textOf(frame).replace(textOf(node), '') : '';
  const words = wordsOf(options[0]?.label ?? '');
  const first = type !== 'buttons' || ALL_WORDS.test(words) ? words.replace(ALL_WORDS, '') : '';
  const legend = node.children[0]?.tag === 'legend' ? textOf(node.children[0]) : '';
  const texts = [
    opener ? (textOf(opener).split(':')[0] ?? '') : '',
    first,
    legend,
    caption,
    attributeOf(node, 'aria-label'),
    attributeOf(node, 'name'),
  ];
  return texts.map((text) => fieldOfCaption(text, wording)).find(Boolean);
}

/** What a drop-down's button shows as chosen: "Status: Active" gives "Active". */
function shownOn(label: string, wording: Wording): string {
  const words = label.replace(/[^\p{L}\p{N})\]]+$/u, '').split(/:\s*|\s/);
  const start = words.findIndex((_, index) => index > 0 && isPlaceholder(words.slice(0, index).join(' '), wording));
  return words.slice(Math.max(0, start)).join(' ');
}

/** Marks the option that a menu's button or the page's address shows to be the open one. */
function withSelection({ options, opener, type }: OptionGroup, { page, wording }: ReadList): Option[] {
  const only = (test: (option: Option) => boolean): Option[] =>
    options.map((option) => ({ ...option, selected: test(option) }));
  if (opener) {
    const label = shownOn(textOf(opener), wording);
    if (options.length === 0) return [{ node: opener, labelNode: opener, label, selected: true }];
    const isShown = (option: Option): boolean =>
      [label, textOf(opener)].some((text) => wordsOf(withoutCount(text)) === wordsOf(withoutCount(option.label)));
    if (options.some(isShown)) return only(isShown);
  }
  // A class such as "is-active-able" on every tab marks none.
  if (type === 'buttons' && options.every(({ selected }) => selected))
    return only(({ node }) => [node, node.parent].some((each) => each?.element.classList.contains('active')));
  const isHere = ({ url }: Option): boolean => url !== undefined && samePage(url, page.url);
  if (!options.some(({ selected }) => selected)) return options.filter(isHere).length === 1 ? only(isHere) : options;
  // The address asks for one option and the markup shows another, so addresses do not work this filter.
  const isIgnored =
    type !== 'buttons' && options.some(isHere) && !options.some((option) => option.selected && isHere(option));
  return isIgnored ? options.map((option) => ({ ...option, url: undefined })) : options;
}

/** Whether a link keeps to the list's folder. A site's menu names sectors too, but exits may lie anywhere. */
function staysInList(url: URL, here: URL, meaning: Meaning | undefined): boolean {
  const [to, from] = [url, here].map(({ pathname }) => pathname.split('/').filter(Boolean)) as [string[], string[]];
  const isNear = from.slice(0, Math.max(1, from.length - 2)).every((folder, index) => folder === to[index]);
  return (
    sameSite(url, here) &&
    (meaning?.kind === 'status' ||
      meaning?.kind === 'letter' ||
      addressKind(url) === 'listing' ||
      (isNear && (from.length > 0 || to.length === 0)))
  );
}

/** The options that are recognised: by their words, or by markup that ties them to the list. */
function choicesOf(group: OptionGroup, options: Option[], list: ReadList, tokens: () => Set<string>): Choice[] {
  const { page, wording } = list;
  const isRow = group.type === 'buttons' || group.type === 'sections';
  const meanings = options.map(({ label }) => meaningOf(label, wording, page.title));
  const letters = meanings.filter((meaning) => meaning?.kind === 'letter');
  const isIndex =
    letters.length > 2 || (letters.length === 2 && letters.every((letter) => (letter?.value?.length ?? 0) > 1));
  const field = fieldOfGroup(group, wording);
  const open = options.findIndex(({ selected }) => selected);
  const hasOwnNames = open >= 0 && (meanings[open]?.kind ?? 'industry') === 'industry';
  const panels = options.map(({ panel }) => panel);
  return options.flatMap((option, index): Choice[] => {
    const { node, label, selected, url, panel } = option;
    const meaning = meanings[index];
    if ((url && !staysInList(url, page.url, meaning)) || isOtherAction(label)) return [];
    if (meaning) return meaning.kind === 'letter' && !isIndex ? [] : [{ ...option, ...meaning }];
    if (group.type === 'sections') return [];
    const isFirst = index === 0 && (!isRow || selected);
    const isEmpty = node.element.getAttribute('value') === '';
    if (isFirst && (isEmpty || isPlaceholder(label, wording) || ALL_WORDS.test(wordsOf(label))))
      return [{ ...option, kind: 'all' }];
    if (selected && isPlaceholder(label, wording)) return [{ ...option, kind: 'all' }];
    if (coreOf(label) === '' || /^\d+$/.test(label)) return [];
    const isTab = attributeOf(node, 'role') === 'tab' && hasOwnNames;
    const hasOwnPanel = isNamed([panel], PANEL_NAME) && panels.indexOf(panel) === panels.lastIndexOf(panel);
    const isValue = OPEN_ENDED.includes(field) && (!isRow || url !== undefined);
    if (!(selected || isTab || hasOwnPanel || isValue || isOnCards(option, tokens()))) return [];
    return [
      field && OPEN_ENDED.includes(field)
        ? { ...option, kind: field, value: withoutCount(label) }
        : { ...option, kind: 'heading' },
    ];
  });
}

/** Whether the options together are the list's filter, and not a menu, a view switch or a form's question. */
function isFilter({ type, node, opener }: OptionGroup, options: Option[], choices: Choice[]): boolean {
  const statuses = choices.filter(({ kind }) => kind === 'status');
  const [hasAll, parts] = [choices.some(({ kind }) => kind === 'all'), choices.filter(isPart)];
  if (type === 'sections') return choices.length > 0;
  if (opener === node) return hasAll || parts.length > 0;
  if (type === 'checkbox' && options.length === 1) return statuses.length === 1;
  if (new Set(options.map(keyOfChoice)).size < 2) return false;
  if (statuses.length > 1 || (statuses.length === 1 && choices.length > 1)) return true;
  if (options.some(({ label }) => NOT_A_TAB.has(wordsOf(label))) && parts.length < 2) return false;
  if (hasAll) return choices.length > 1;
  if (parts.filter(({ kind }) => kind === 'letter' || kind === 'fund').length > 1) return true;
  const around = [node, node.parent, options[0]?.node];
  if (type !== 'buttons')
    return (
      parts.length > 1 &&
      (isNamed([...around, node.parent?.parent], FILTER_NAME) ||
        (type !== 'checkbox' && parts.every(({ kind }) => kind !== 'location')))
    );
  const hasOneOpen = options.filter(({ selected }) => selected).length === 1;
  if (options.some(({ url }) => url)) return hasOneOpen && parts.length > 1;
  return (
    options.length > 1 &&
    (isNamed(around, TAB_NAME) ? hasOneOpen || choices.length > 1 : hasOneOpen && choices.length > 1)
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
  return (
    isNamed([node, only?.node], TAB_NAME) || choices.some(({ kind }) => ['status', 'fund', 'letter'].includes(kind))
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
  const mayHoldMore = type !== 'sections' && (!hasBothStatuses || type !== 'buttons' || isNamed([node], TAB_NAME));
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
    field: fieldOfGroup(group, list.wording),
    unknown: mayHoldMore ? others.map(({ label }) => label) : [],
    isSet: set,
    isInMarkup,
  };
}

/** Whether it is a menu whose options do not exist until it is opened. */
export const isFolded = ({ opener, node }: ListFilter): boolean => opener === node;

/** What identifies a choice from one view to the next, in which its count may differ. */
export const keyOfChoice = ({ label }: Pick<Choice, 'label'>): string => wordsOf(withoutCount(label));

/** The filters of a list. One that the page has twice, as for small screens, counts once. */
export function findListFilters(list: ReadList): ListFilter[] {
  const { page, cards, wording } = list;
  let known: Set<string> | undefined;
  const tokens = (): Set<string> => (known ??= tokensOf(cards));
  const isOpener = (label: string): boolean => {
    const shown = shownOn(label, wording);
    return (
      /\p{L}/u.test(label) &&
      (isPlaceholder(label.split(':')[0] ?? '', wording) || meaningOf(shown, wording, page.title) !== undefined)
    );
  };
  const sections = findSections(page, cards);
  const shown = cards.filter((card) => !liesHidden(card));
  const groups = optionGroups(page, surroundingsOf(page, shown.length > 0 ? shown : cards), isOpener);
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
