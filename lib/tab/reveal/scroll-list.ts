import { mayBeBatch } from '../../discovery/controls/paging';
import { isShown } from '../elements';
import { drawn, until } from '../wait';
import type { OpenList } from './open-list';
import { reachesBelowView, reservesRoom, scrollerOf, scrollOneStep, scrollTo, scrollToLastRow } from './scroll';

/** Long enough at one place for a throttled scroll handler to see it. */
const HOLD_MS = 250;
/** For rows to come: on a page that gives no sign of loading any, and on one that does. */
const ROWS_TIMEOUT_MS = { unlikely: 1000, likely: 4000 };
const RETURN_TO_TAB_MS = 10_000;
/** A grid may pad its last line with empty cells. More than that are rows that fill when they come into view. */
const MAX_SPACERS = 6;

/** An empty box right after the rows may be there only to be watched. Floats and layouts have their own, by name. */
function hasEndMarker(holder: Element): boolean {
  const next = holder.nextElementSibling;
  if (!next?.matches('div:empty, span:empty')) return false;
  return !/clear|spac|divid|separ|line|modal|overlay/i.test(next.className + next.id) && isShown(next);
}

/** Shows the list's end to the page, and tells whether rows came. */
async function askForMore(list: OpenList, holder: Element, isLikely: boolean): Promise<'grown' | 'same' | 'not-drawn'> {
  const { revealer } = list;
  const scroller = scrollerOf(holder);
  const hasGrown = list.watchForNewRows();
  const toLastRow = (): void => scrollToLastRow(holder);
  const toEnd = (): void => void scrollTo(scroller, scroller.scrollHeight);
  // Some pages watch the list's end, others the page's. A watcher that had the end in view all along must lose it first.
  const moves = isLikely ? [toLastRow, toEnd, () => scrollTo(scroller, 0), toLastRow] : [toLastRow, toEnd];
  let wasDrawn = false;
  revealer.startWatch();
  for (const move of moves) {
    move();
    wasDrawn = (await drawn()) || wasDrawn;
    if (await until(hasGrown, HOLD_MS, revealer.signal)) return 'grown';
  }
  if (!isLikely && !revealer.isLoading) revealer.putScrollBack();
  await revealer.awaitTimersAndRequests(hasGrown);
  const timeout = isLikely ? (revealer.timeout ?? ROWS_TIMEOUT_MS.likely) : ROWS_TIMEOUT_MS.unlikely;
  if (await revealer.awaitLoad(hasGrown, timeout)) return 'grown';
  if (wasDrawn) return 'same';
  const isBack = await until(drawn, isLikely ? RETURN_TO_TAB_MS : 0, revealer.signal);
  return isBack ? askForMore(list, holder, isLikely) : 'not-drawn';
}

/** Steps through every screen from here to the end, for a list that draws only the rows in view. */
async function walkDown(list: OpenList, scroller: Element): Promise<void> {
  const { revealer, rows } = list;
  const spacers = rows.blank;
  for (let moved = true; moved && !revealer.isOver; ) {
    const hasMoved = list.watchForOtherRows();
    moved = scrollOneStep(scroller);
    await drawn();
    const changed = await until(hasMoved, HOLD_MS, revealer.signal);
    // The view has run past the rows: they are slow to be drawn, or this is the end.
    const isPast = !changed && !rows.holders.some((holder) => reachesBelowView(holder, scroller));
    if (isPast && !(await until(hasMoved, ROWS_TIMEOUT_MS.unlikely, revealer.signal))) return;
    await list.comeToRest();
    // Rows that are fetched as they come into view stand blank at first.
    if (rows.blank > spacers)
      await until(() => rows.note().then(() => rows.blank <= spacers), ROWS_TIMEOUT_MS.likely, revealer.signal);
    await list.showIfDoubled();
  }
}

/**
 * Scrolls to the list's end for as long as it grows. Only a list that drops rows, or leaves them blank, is walked
 * screen by screen. `isLikely` says that the page gave a sign of having more, and `isPaged` that it has a pager or a button.
 */
export async function scrollList(list: OpenList, isLikely: boolean, isPaged: boolean): Promise<void> {
  const { revealer, rows } = list;
  let hasWalked = false;
  let growsUndrawn = false;
  for (let loads = 0; !revealer.isOver; loads++) {
    const holder = rows.holders.at(-1);
    if (!holder) return;
    const scroller = scrollerOf(holder);
    const [from, wasHidden] = [scroller.scrollTop, document.hidden];
    const before = rows.hasLost ? await list.scan() : undefined;
    const hasSign = isLikely || loads > 0 || hasEndMarker(holder) || reservesRoom(holder);
    // A longer view of this list did not load on scrolling.
    if (!hasSign && rows.seen < revealer.rowsWithoutScrolling) return;
    const answer = await askForMore(list, holder, hasSign);
    const hasGrown = answer === 'grown';
    if (answer === 'same' && loads === 0)
      revealer.rowsWithoutScrolling = Math.max(rows.seen, revealer.rowsWithoutScrolling);
    // A covered window tells no observer of a scroll, so the lack of an answer proves nothing.
    const mayBeFirstBatch = !isPaged && mayBeBatch(rows.seen);
    if (answer === 'not-drawn' && !growsUndrawn && (hasSign || mayBeFirstBatch)) revealer.note({ kind: 'not-drawn' });
    growsUndrawn ||= hasGrown && wasHidden && document.hidden;
    if (hasGrown) await list.awaitLastRows();
    const drawsOnlyRowsInView = rows.hasLost || (hasGrown && rows.blank > MAX_SPACERS);
    if (drawsOnlyRowsInView && !revealer.isOver && (hasGrown || !hasWalked)) {
      const hasMoved = list.watchForOtherRows();
      scrollTo(scroller, hasWalked ? from : 0);
      await drawn();
      await until(hasMoved, HOLD_MS, revealer.signal);
      if (!hasWalked) rows.forgetOrder();
      await list.comeToRest();
      await walkDown(list, scroller);
      hasWalked = true;
      if ((await list.scan()) === before) return;
    } else if (!hasGrown) return;
  }
}
