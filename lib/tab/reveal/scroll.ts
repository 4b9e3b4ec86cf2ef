import { ancestryOf, elementsIn, follow } from '../elements';

/** Less overflow than this is a rounding error or a shadow, not more rows. */
const MIN_OVERFLOW_PX = 16;
/** Steps overlap, so that no row falls between two of them. */
const STEP_IN_SCREENS = 0.8;

function scrolls(element: Element): boolean {
  if (element.scrollHeight - element.clientHeight < MIN_OVERFLOW_PX) return false;
  if (element === element.ownerDocument.scrollingElement) return true;
  if (!/auto|scroll/.test(getComputedStyle(element).overflowY)) return false;
  // The body's overflow passes to the window, unless the root has its own.
  const { body, documentElement } = element.ownerDocument;
  return element !== body || getComputedStyle(documentElement).overflowY !== 'visible';
}

/** What scrolls the list: a box around it, its frame or the window. */
export const scrollerOf = (holder: Element): Element => ancestryOf(holder).find(scrolls) ?? document.documentElement;

/** A hidden tab sends no scroll events of its own. */
function fireScrollIfHidden(scroller: Element): void {
  if (!document.hidden) return;
  const isWindow = scroller === scroller.ownerDocument.scrollingElement;
  (isWindow ? scroller.ownerDocument : scroller).dispatchEvent(new Event('scroll', { bubbles: isWindow }));
}

/** Whether it moved. */
export function scrollTo(scroller: Element, top: number): boolean {
  const before = scroller.scrollTop;
  scroller.scrollTo({ top, behavior: 'instant' });
  fireScrollIfHidden(scroller);
  return scroller.scrollTop !== before;
}

export const scrollOneStep = (scroller: Element): boolean =>
  scrollTo(scroller, scroller.scrollTop + STEP_IN_SCREENS * scroller.clientHeight);

/** Brings the last row and what follows it into view. A jump to the page's end would leave both above a tall footer. */
export function scrollToLastRow(holder: Element): void {
  const last = elementsIn(holder).findLast((row) => row.getClientRects().length > 0) ?? holder;
  const scroller = scrollerOf(holder);
  last.scrollIntoView({ block: 'end', inline: 'nearest', behavior: 'instant' });
  scrollTo(scroller, scroller.scrollTop + scroller.clientHeight / 2);
}

/** Whether the rows go on below what the scroller shows. */
export function reachesBelowView(holder: Element, scroller: Element): boolean {
  const isWindow = scroller === scroller.ownerDocument.scrollingElement;
  const edge = isWindow ? scroller.clientHeight : scroller.getBoundingClientRect().bottom;
  return elementsIn(holder).some((row) => row.getBoundingClientRect().bottom > edge);
}

/** Whether the list takes up a screen more than its rows do, as one does that keeps room for rows it has not drawn. */
export function reservesRoom(holder: Element): boolean {
  const rows = elementsIn(holder).filter((row) => row.firstChild ?? row.shadowRoot);
  const boxes = rows.map((row) => row.getBoundingClientRect());
  const top = boxes.reduce((least, box) => Math.min(least, box.top), Infinity);
  const bottom = boxes.reduce((most, box) => Math.max(most, box.bottom), -Infinity);
  const wrapper = holder.parentElement?.childElementCount === 1 ? holder.parentElement : holder;
  return rows.length > 0 && wrapper.scrollHeight - (bottom - top) > innerHeight;
}

/** Notes how far everything around the elements is scrolled, and gives the function that puts it back. */
export function noteScrolling(elements: Element[]): () => void {
  // The page may have taken the elements out already, and scrolls all the same.
  const around = [...new Set([...elements, document.body].flatMap(ancestryOf))];
  const positions = around.map((box) => ({ now: follow(box), top: box.scrollTop, left: box.scrollLeft }));
  return () => {
    for (const { now, top, left } of positions) {
      const element = now();
      const hasMoved = element && (element.scrollTop !== top || element.scrollLeft !== left);
      // This also ends a smooth scroll that has yet to move, such as one to a dialog that took the focus.
      element?.scrollTo({ top, left, behavior: 'instant' });
      if (hasMoved) fireScrollIfHidden(element);
    }
  };
}
