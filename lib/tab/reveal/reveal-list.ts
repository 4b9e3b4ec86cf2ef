import { isDisabled, labelOf, pagingRole } from '../../discovery/controls/control';
import { surveyList } from '../../extraction/list-controls';
import { nameKeyOf } from '../../text/names';
import { liveElements, shownCards } from '../cards';
import { ancestryOf } from '../elements';
import type { Scan } from '../scan';
import { OpenList } from './open-list';
import { PRESS_TIMEOUT_MS, type Revealer } from './revealer';
import { scrollList } from './scroll-list';
import { turnPages } from './turn-pages';

/** A button that is put away during a load comes back within this time, or the list is whole. */
const BUTTON_RETURN_MS = 700;

/** A fold that opens pushes its button down by more than this. */
const MIN_FOLD_PX = 100;

/** How often revealing starts again on a page that has changed under it without showing more companies. */
const MAX_RESTARTS = 2;

/** Whether the list ends in cards that are in the page but hidden, for a button to show. */
function hasHiddenTail(scan: Scan): boolean {
  const last = shownCards(scan).at(-1);
  return scan.structure.cards.some((card) => last && card.id > last.id && card.parent === last.parent);
}

/** Whether a button that still takes presses is transparent, or lies in a box of no height that clips it. */
const isInvisible = (button: Element): boolean =>
  !button.checkVisibility({ opacityProperty: true }) ||
  ancestryOf(button).some((box) => box.clientHeight === 0 && getComputedStyle(box).overflowY !== 'visible');

/** Presses "Load more" until it goes away or brings nothing. True if it is left there, spent. */
async function loadMore(list: OpenList, found: Element): Promise<boolean> {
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
  const sizes = [list.rows.seen];
  const wasVisible = !isInvisible(button);
  const isInMarkup = hasHiddenTail(await list.scan());
  const depth = (): number =>
    button.getBoundingClientRect().top - (list.rows.holders[0]?.getBoundingClientRect().top ?? 0);
  const isThere = (): boolean => current() !== undefined;
  const isPutAway = (): boolean => wasVisible && sizes.length > 1 && isInvisible(current() ?? button);
  while (
    (await list.awaitControl(isThere, BUTTON_RETURN_MS)) ||
    (revealer.isRequesting && (await revealer.awaitLoad(async () => isThere(), 0)))
  ) {
    const [hasGrown, { seen }, from] = [list.watchForNewRows(), list.rows, depth()];
    // Rows that only a fold's edge hid have been read all along.
    const hasUnfolded = (): boolean => !revealer.hasAskedSite && depth() > from + MIN_FOLD_PX;
    const wasPutAway = isPutAway();
    const isPressed = await revealer.press(current, 'paging');
    const timeout = (sizes.length > 1 && revealer.timeout) || PRESS_TIMEOUT_MS;
    if (!isPressed || !(await revealer.awaitLoad(hasGrown, timeout))) {
      // Some sites leave the button at the end. A load shorter than the one before, or the list's own count, shows that.
      const { statedCount, findings } = (await list.scan()).reading;
      const wasLastShort = sizes.length > 2 && (sizes.at(-1) as number) < (sizes.at(-2) as number);
      const hadAll =
        hasUnfolded() ||
        (isInMarkup && !revealer.hasAskedSite) ||
        (wasPutAway && isPutAway() && !revealer.hasSetOffWork);
      const isWhole = statedCount ? findings.length >= statedCount : wasLastShort || hadAll || revealer.gotEmptyReply;
      if (isThere() && !isWhole && !revealer.isOver) revealer.note({ kind: 'no-answer', label });
      return isThere();
    }
    await list.awaitLastRows();
    sizes.push(list.rows.seen - seen);
  }
  return false;
}

/** The controls that revealing has got all it can from. */
interface Spent {
  /** How many "Load more" buttons are left in the page. */
  buttons: number;
  /** The pager was turned, or a button beside it was pressed instead. */
  pager: boolean;
}

/** Presses, turns and scrolls for as long as rows come. */
async function askForRest(list: OpenList, first: Scan): Promise<Spent> {
  const spent: Spent = { buttons: 0, pager: false };
  // A list may load on scrolling for a while, and then put up a button.
  for (let scan = first; !list.revealer.isOver; ) {
    const { more, pager, sentinel } = surveyList(scan.page, scan.structure).paging;
    if (scan !== first && more.length === 0) break;
    // Each is looked for when its turn comes, since a load may draw the other sections anew.
    for (const node of more)
      for (const button of liveElements(scan, [node])) if (await loadMore(list, button)) spent.buttons++;
    const [control] = liveElements(scan, pager && more.length === 0 ? [pager] : []);
    spent.pager = control ? await turnPages(list, control) : pager !== undefined && more.length > 0;
    if (control && list.rows.hasLost) break;
    const { statedCount, findings, nextPages } = (await list.scan()).reading;
    if (statedCount === findings.length) break;
    const lacksRows = (statedCount ?? 0) > findings.length && nextPages.length === 0;
    const isPaged = more.length > 0 || control !== undefined || surveyList(scan.page, scan.structure).hasNextPage;
    await scrollList(list, (sentinel && more.length === 0) || lacksRows, isPaged);
    scan = await list.scan();
    if (scan.reading.findings.length <= findings.length) break;
  }
  return spent;
}

/**
 * Reveals the rest of the list that a scan shows, and gives a scan of all of it: the same one, if there was no more.
 * A page that has changed by the end is read once more, since rows or controls may have come where none were watched.
 */
export async function revealList(
  first: Scan,
  revealer: Revealer,
  show: (scan: Scan) => Promise<void>,
  restarts = 0,
): Promise<Scan> {
  const list = new OpenList(first, revealer, show);
  const signsBefore = revealer.signs.length;
  await list.open();
  const spent = await askForRest(list, first);
  const whole = await list.scan();
  const { scan, wasLost } = await list.lookAgain();
  if (scan === first || revealer.isOver) return whole;
  const names = new Set(scan.reading.findings.map(nameKeyOf));
  const hasAllSoFar = whole.reading.findings.every((finding) => names.has(nameKeyOf(finding)));
  if (hasAllSoFar && scan.reading.findings.length > whole.reading.findings.length) {
    // The controls did answer.
    revealer.signs = revealer.signs.filter(({ kind }, index) => index < signsBefore || kind !== 'no-answer');
    revealer.countLoad(scan.reading.findings.length);
    await show(scan);
    return revealList(scan, revealer, show, restarts);
  }
  const { more, pager } = surveyList(scan.page, scan.structure).paging;
  const hasUntried = more.length > spent.buttons || (pager !== undefined && !spent.pager);
  if (!wasLost && !hasUntried) return whole;
  if (hasAllSoFar && restarts < MAX_RESTARTS) return revealList(scan, revealer, show, restarts + 1);
  if (hasUntried || !(await list.isInSight())) revealer.note({ kind: 'redrawn' });
  return whole;
}
