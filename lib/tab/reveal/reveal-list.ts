import { isDisabled, labelOf, pagingRole } from '../../discovery/controls/control';
import { findPaging } from '../../discovery/controls/paging';
import { liveElements, shownCards } from '../cards';
import { ancestryOf } from '../elements';
import type { Scan } from '../scan';
import { until } from '../wait';
import { OpenList } from './open-list';
import { PRESS_TIMEOUT_MS, type Revealer } from './revealer';
import { scrollList } from './scroll-list';
import { turnPages } from './turn-pages';

/** A button that is put away during a load comes back within this time, or the list is whole. */
const BUTTON_RETURN_MS = 700;

/** Presses "Load more" until it goes away or brings nothing. */
async function loadMore(list: OpenList, found: Element): Promise<void> {
  const { revealer } = list;
  // The words of a component's button lie outside its shadow root.
  const button = ancestryOf(found).find((element) => labelOf(element) !== '') ?? found;
  const label = labelOf(button);
  const bar = list.barOf(button);
  const isReady = (element: Element): boolean =>
    element.localName === button.localName && pagingRole(element) === 'more' && !isDisabled(element);
  // Buttons of two sections may share a bar, so the button itself is the only one meant for as long as it is there.
  const current = (): Element | undefined =>
    bar().find((element) => (element === button || !button.isConnected) && isReady(element));
  for (let loads = 0; await until(() => current() !== undefined, BUTTON_RETURN_MS, revealer.signal); loads++) {
    const hasGrown = list.newRows();
    if (!revealer.press(current())) return;
    const timeout = (loads > 0 && revealer.timeout) || PRESS_TIMEOUT_MS;
    if (!(await revealer.awaitLoad(hasGrown, timeout))) {
      if (loads === 0 && current()) revealer.markIncomplete(`“${label}” brought no more companies.`);
      return;
    }
    await list.awaitLastRows();
  }
}

/** Reveals the rest of the list that a scan shows, and gives a scan of all of it: the same one, if there was no more. */
export async function revealList(first: Scan, revealer: Revealer, show: (scan: Scan) => Promise<void>): Promise<Scan> {
  const list = new OpenList(first, revealer, show);
  await list.open();
  // A list may load on scrolling for a while, and then put up a button.
  for (let scan = first; !revealer.isOver; ) {
    const { more, pager, sentinel } = findPaging(scan.page, shownCards(scan));
    if (scan !== first && more.length === 0) break;
    for (const button of liveElements(scan, more)) await loadMore(list, button);
    const [control] = liveElements(scan, pager && more.length === 0 ? [pager] : []);
    if (control) await turnPages(list, control);
    if (control && list.rows.hasLost) break;
    const { statedCount, findings, nextPages } = (await list.scan()).reading;
    if (statedCount === findings.length) break;
    const { seen } = list.rows;
    const lacksRows = (statedCount ?? 0) > findings.length && nextPages.length === 0;
    await scrollList(list, (sentinel && more.length === 0) || lacksRows);
    if (list.rows.seen === seen) break;
    scan = await list.scan();
  }
  return list.scan();
}
