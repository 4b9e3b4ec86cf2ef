import { cleanText, hasWords } from '../../text/normalise';
import {
  ALL_WORDS,
  CONTROL_FILLER,
  MORE_WORDS,
  NEXT_WORDS,
  PREVIOUS_WORDS,
  REST_WORDS,
  SHOW_WORDS,
} from '../../vocabulary/controls';
import { EXITED_WORDS, FUND_WORDS } from '../../vocabulary/deals';
import { wordList, wordsOf } from '../../vocabulary/words';

/** A label's words without counts and filler. */
const gist = (label: string): string =>
  wordsOf(label)
    .split(' ')
    .filter((word) => !CONTROL_FILLER.has(word) && !/^\d+$/.test(word))
    .join(' ');

const PARTS_OF_MORE = new RegExp(
  [MORE_WORDS, REST_WORDS, ALL_WORDS, SHOW_WORDS].map(({ source }) => source).join('|'),
  'g',
);

/** Whether a label asks for more of the list, and says nothing else. */
export function saysMore(label: string): boolean {
  const words = gist(label);
  if (!MORE_WORDS.test(words) && !SHOW_WORDS.test(words)) return false;
  const others = wordList(words.replace(PARTS_OF_MORE, ''));
  // "View past investments" asks for the rest as well.
  if (others.length > 0) return others.every((word) => EXITED_WORDS.test(word) && !PREVIOUS_WORDS.has(word));
  return [MORE_WORDS, REST_WORDS, ALL_WORDS].some((wanted) => wanted.test(words));
}

export function saysNext(label: string): boolean {
  const words = gist(label);
  return (!words.includes(' ') && NEXT_WORDS.test(words)) || /^(?:[›>→❯⟩▶►▸〉＞]|-+>)$/.test(label);
}
export const saysPrevious = (label: string): boolean => PREVIOUS_WORDS.has(gist(label)) || /^[‹<←❮⟨◀◄]$/.test(label);
export const saysFund = (label: string): boolean => FUND_WORDS.test(wordsOf(label));

/** "Exited (12)" and "Exited12" are "Exited"; "Fund 2" and "Web3" stay. */
export const withoutCount = (label: string): string =>
  label.replace(
    saysFund(label) ? / ?[([]\d+[)\]]$/ : /(?<=\p{L}|\bweb3) ?[([]\d+[)\]]$|(?<=\p{L})(?<!\bweb) ?\d{1,3}$/iu,
    '',
  );

// The functions below take plain elements, so that they also recognise a control after the live page has drawn it anew.

export type PagingRole = 'more' | 'next' | 'previous' | number;

const CONTROL = 'a, button, input[type="button"], input[type="submit"], [role="button"], [role="tab"], [onclick]';
const MENU = 'nav li, [role="menu"], [aria-haspopup]';
const MAX_LABEL = 60;
const SELECTED_CLASS = /(?<!in|not-|un)(?:active|current|selected|checked)(?:$|[\s_])|(?:^|\s)on\s/i;
const CAROUSEL_CLASS = /slick|swiper|carousel|slide|owl-|splide|glide|flickity|lightbox|modal/i;
const DOTS_CLASS = /dots?(?![a-z])|bullet|indicator/i;
const PAGE_COUNTER = /^\D{0,8}\d+ ?\D{1,5}\d+\W*$/;

const classOf = (element: Element): string => `${element.getAttribute('class') ?? ''} ${element.id}`;

/** Whether the markup says that the element can be pressed. Scripts also listen on elements that do not. */
export const isControl = (element: Element): boolean => element.matches(CONTROL);

/** A label that is printed twice, for a hover effect, counts once. */
export const saidOnce = (label: string): string => label.replace(/^(?!\d+$)(.{2,60}) ?\1$/, '$1');

/** The words on a control, or for an icon those that stand in for it. */
export function labelOf(element: Element): string {
  const text = saidOnce(cleanText(element.textContent ?? ''));
  if (hasWords(text)) return text;
  const named = ['aria-label', 'title', 'value'].map((name) => element.getAttribute(name)).find(Boolean);
  return cleanText(named ?? element.querySelector('img[alt]')?.getAttribute('alt') ?? '') || text;
}

/** Whether using the control sends a form. */
export function submitsForm(element: Element): boolean {
  if (/__doPostBack|submit\(/i.test(['href', 'onclick', 'onchange'].map((name) => element.getAttribute(name)).join()))
    return true;
  const button = element.closest('button, input[type="submit"], input[type="image"]');
  return (
    button !== null &&
    button.getAttribute('type') !== 'button' &&
    (button.hasAttribute('form') || button.closest('form') !== null)
  );
}

/** Whether a press could neither submit a form nor follow a link. Links that lead somewhere are the crawl's. */
export function staysOnPage(element: Element, page: URL): boolean {
  if (submitsForm(element)) return false;
  const link = element.closest('a[href]');
  if (!link) return true;
  const href = link.getAttribute('href')?.trim() ?? '';
  if (link.hasAttribute('download') || link.getAttribute('target') === '_blank') return false;
  if (/^(?:#|javascript:|$)/i.test(href)) return true;
  return URL.canParse(href, page) && new URL(href, page).href.split('#')[0] === page.href.split('#')[0];
}

/** A list item often carries the state of the one control in it. */
const withWrapper = (element: Element): Element[] =>
  element.parentElement?.childElementCount === 1 ? [element, element.parentElement] : [element];

export const isDisabled = (control: Element): boolean =>
  withWrapper(control).some(
    (element) =>
      element.matches('[disabled], [aria-disabled="true"]') || /(?:^|[\s_-])disabled(?:$|\s)/i.test(classOf(element)),
  );

export const isSelected = (control: Element): boolean =>
  withWrapper(control).some(
    (element) =>
      element.matches('[aria-selected="true"], [aria-pressed="true"], [aria-checked="true"], [data-state="active"]') ||
      (element.getAttribute('aria-current') ?? 'false') !== 'false' ||
      SELECTED_CLASS.test(`${element.getAttribute('class')} `),
  );

/** What an icon without words does, going by its class. */
function roleOfIcon(element: Element, label: string): PagingRole | undefined {
  const names = `${classOf(element)} ${element.getAttribute('rel') ?? ''}`;
  if (/(?:load|show)[-_]?more/i.test(names)) return 'more';
  if (/last|first/i.test(names)) return undefined;
  if (/next/i.test(names) || label === '»') return 'next';
  if (/prev/i.test(names) || label === '«') return 'previous';
  // The two icons beside "1 / 3".
  const bar = element.parentElement;
  const icons = bar && PAGE_COUNTER.test(cleanText(bar.textContent)) ? [...bar.children].filter(isControl) : [];
  return icons.length === 2 ? (icons[0] === element ? 'previous' : 'next') : undefined;
}

/** Its place, from 1, in a row of wordless dots of which one is marked. 0 for anything else. */
export function dotNumber(element: Element): number {
  const row = element.parentElement;
  if (!row || row.childElementCount < 2 || !DOTS_CLASS.test(classOf(element) + classOf(row))) return 0;
  const dots = [...row.children];
  const isRow = !hasWords(row.textContent) && dots.every(({ localName }) => localName === element.localName);
  return isRow && dots.filter(isSelected).length === 1 ? dots.indexOf(element) + 1 : 0;
}

/** What the element does to a list's length or page: a number is that page's button. A wrapper has no role. */
export function pagingRole(element: Element): PagingRole | undefined {
  const isInnermost = isControl(element) || (!element.parentElement?.closest(CONTROL) && !holdsWords(element));
  const label = isInnermost && element.childElementCount <= 4 ? labelOf(element) : undefined;
  if (label === undefined || label.length > MAX_LABEL || element.closest('label, select')) return undefined;
  if (saysMore(label)) return element.closest(MENU) ? undefined : 'more';
  const around = [element, element.parentElement, element.closest('ul, ol')];
  if (around.some((part) => part && CAROUSEL_CLASS.test(classOf(part)))) return undefined;
  if (around.some((part) => part && DOTS_CLASS.test(classOf(part)))) return dotNumber(element) || undefined;
  if (saysNext(label)) return 'next';
  if (saysPrevious(label)) return 'previous';
  if (/^(?:page )?\d{1,3}$/i.test(label)) return Number(label.replace(/\D/g, ''));
  return isControl(element) && !hasWords(label) ? roleOfIcon(element, label) : undefined;
}

const holdsWords = (element: Element): boolean =>
  [...element.children].some((child) => isControl(child) || /\S/.test(child.textContent ?? ''));
