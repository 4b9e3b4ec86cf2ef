import type { Field } from '../../model/fields';
import { attributeOf, closest, type Page, type PageNode, textOf } from '../../page/tree';
import { samePage } from '../../text/addresses';
import { sameSite } from '../../text/hosts';
import { squash } from '../../text/normalise';
import { ACTIONS, ALL_WORDS, NOT_A_TAB, SELECTION_WORDS, UNFILTERED } from '../../vocabulary/controls';
import { wordsOf } from '../../vocabulary/words';
import { addressKind } from '../classify/address-kind';
import { saysNext, withoutCount } from './control';
import { type FieldReaders, fieldOfCaption, isPlaceholder, type Meaning, meaningOf } from './meaning';
import type { Option, OptionGroup } from './option-groups';
import { markupMatches, PANEL_NAME } from './surroundings';

/** An option that is recognised as showing the list, or a part of it. */
export type Choice = Option & Meaning;

/** The list as the chain has read it. */
export interface ReadList {
  page: Page;
  /** In page order. */
  cards: PageNode[];
  names: string[];
  readers: FieldReaders;
}

const OPEN_ENDED: (Field | undefined)[] = ['industry', 'location', 'stage', 'fund'];
const MAX_CAPTION = 40;

export const isOtherAction = (label: string): boolean =>
  NOT_A_TAB.has(wordsOf(label)) || ACTIONS.test(wordsOf(label)) || saysNext(label);

/** The classes and data of the cards, by which a script filters those that are in the page. */
export function cardTokens(cards: PageNode[]): Set<string> {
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
export const isOnCards = ({ node, label }: Option, tokens: Set<string>): boolean =>
  [withoutCount(label), attributeOf(node, 'data-filter')].map(squash).some((key) => key.length > 2 && tokens.has(key));

/** The field that the group's caption, name or "All sectors" gives. */
export function fieldOfGroup({ type, node, opener, options }: OptionGroup, readers: FieldReaders): Field | undefined {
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
  return texts.map((text) => fieldOfCaption(text, readers)).find(Boolean);
}

/** What a drop-down's button shows as chosen: "Status: Active" gives "Active". */
export function shownOn(label: string, readers: FieldReaders): string {
  const words = label.replace(/[^\p{L}\p{N})\]]+$/u, '').split(/:\s*|\s/);
  const start = words.findIndex((_, index) => index > 0 && isPlaceholder(words.slice(0, index).join(' '), readers));
  return words.slice(Math.max(0, start)).join(' ');
}

/** Marks the option that a menu's button or the page's address shows to be the open one. */
export function withSelection({ options, opener, type }: OptionGroup, { page, readers }: ReadList): Option[] {
  const only = (test: (option: Option) => boolean): Option[] =>
    options.map((option) => ({ ...option, selected: test(option) }));
  if (opener) {
    const label = shownOn(textOf(opener), readers);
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
export function choicesOf(group: OptionGroup, options: Option[], list: ReadList, tokens: () => Set<string>): Choice[] {
  const { page, readers } = list;
  const isRow = group.type === 'buttons' || group.type === 'sections';
  const meanings = options.map(({ label }) => meaningOf(label, readers, page.title));
  const letters = meanings.filter((meaning) => meaning?.kind === 'letter');
  const isIndex =
    letters.length > 2 || (letters.length === 2 && letters.every((letter) => (letter?.value?.length ?? 0) > 1));
  const field = fieldOfGroup(group, readers);
  const open = options.findIndex(({ selected }) => selected);
  const hasOwnNames = open >= 0 && (meanings[open]?.kind ?? 'industry') === 'industry';
  const showsSelection = isRow && SELECTION_WORDS.has(wordsOf(options[open]?.label ?? ''));
  const panels = options.map(({ panel }) => panel);
  return options.flatMap((option, index): Choice[] => {
    const { node, label, selected, url, panel } = option;
    const meaning = meanings[index];
    // Beside an open "Highlights", "A–Z" is no order but the whole list.
    if (showsSelection && !url && UNFILTERED.has(wordsOf(label))) return [{ ...option, kind: 'all' }];
    if ((url && !staysInList(url, page.url, meaning)) || isOtherAction(label)) return [];
    if (meaning) return meaning.kind === 'letter' && !isIndex ? [] : [{ ...option, ...meaning }];
    if (group.type === 'sections') return [];
    const isFirst = index === 0 && (!isRow || selected);
    const isEmpty = node.element.getAttribute('value') === '';
    if (isFirst && (isEmpty || isPlaceholder(label, readers) || ALL_WORDS.test(wordsOf(label))))
      return [{ ...option, kind: 'all' }];
    if (selected && isPlaceholder(label, readers)) return [{ ...option, kind: 'all' }];
    if (isPlaceholder(label, readers) || /^\d+$/.test(label)) return [];
    const isTab = attributeOf(node, 'role') === 'tab' && hasOwnNames;
    const hasOwnPanel = markupMatches([panel], PANEL_NAME) && panels.indexOf(panel) === panels.lastIndexOf(panel);
    const isValue = OPEN_ENDED.includes(field) && (!isRow || url !== undefined);
    if (!(selected || isTab || hasOwnPanel || isValue || isOnCards(option, tokens()))) return [];
    return [
      field && OPEN_ENDED.includes(field)
        ? { ...option, kind: field, value: withoutCount(label) }
        : { ...option, kind: 'heading' },
    ];
  });
}
