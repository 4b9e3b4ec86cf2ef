import type { Receipt } from '../../lib/model/finding';

/** Elements whose content is not the page's text. */
const UNSHOWN = new Set(
  'script style noscript template iframe object embed video audio canvas textarea link meta source base'.split(' '),
);
const PICTURES = new Set(['img', 'svg']);

/** A stored page as plain text in plain boxes, and the box that stands for each of its elements. */
export interface PageCopy {
  root: HTMLElement;
  boxes: Map<Element, HTMLElement>;
}

/** On a wall of logos, the file's name may be all that tells one from another. */
function pictureLabel(picture: Element): string {
  const address = picture.getAttribute('src') ?? '';
  const file = address.startsWith('data:') ? '' : address.split(/[?#]/)[0]?.split('/').at(-1);
  return picture.getAttribute('alt') || picture.getAttribute('aria-label') || file || '';
}

/**
 * Copies a page's text and nesting, and nothing else. Every element becomes a bare `span` that is styled by the name
 * it had, and no attribute is carried over, so the copy has nothing that could run, load, submit or navigate.
 */
export function copyPage(page: Document): PageCopy {
  const boxes = new Map<Element, HTMLElement>();
  function copy(element: Element): HTMLElement {
    const box = document.createElement('span');
    box.dataset.was = element.localName;
    boxes.set(element, box);
    if (PICTURES.has(element.localName)) {
      box.textContent = pictureLabel(element);
      return box;
    }
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === Node.TEXT_NODE) box.append(child.nodeValue ?? '');
      else if (child instanceof Element && !UNSHOWN.has(child.localName)) box.append(copy(child));
    }
    return box;
  }
  return { root: copy(page.body ?? page.documentElement), boxes };
}

/** The quote's own words where one run of text holds them, or else all that the box holds. */
function rangeOf(box: HTMLElement, quote: string): { range: Range; whole: boolean } {
  const range = document.createRange();
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const at = text.nodeValue?.indexOf(quote) ?? -1;
    if (at < 0) continue;
    range.setStart(text, at);
    range.setEnd(text, at + quote.length);
    return { range, whole: false };
  }
  range.selectNodeContents(box);
  return { range, whole: true };
}

/**
 * Wraps a receipt's place in a `mark`; a quote from an attribute, which the text does not show, is written into it.
 * Gives nothing for a place outside the visible page: its head, or its embedded data.
 */
export function markSource(
  { boxes }: PageCopy,
  element: Element,
  { attribute, pointer, quote }: Receipt,
): { mark: HTMLElement; unmark: () => void } | undefined {
  const box = boxes.get(element.closest('svg') ?? element);
  if (!box || pointer !== undefined) return undefined;
  const mark = document.createElement('mark');
  const { range, whole } = rangeOf(box, quote);
  if (whole && (attribute || !box.textContent?.trim())) {
    mark.textContent = quote;
    mark.className = 'quoted-attribute';
    box.before(mark);
    return { mark, unmark: () => mark.remove() };
  }
  range.surroundContents(mark);
  if (whole) mark.className = 'whole';
  const unmark = () => {
    mark.replaceWith(...mark.childNodes);
    box.normalize();
  };
  return { mark, unmark };
}
