import { isDisabled, labelOf, pagingRole } from '../discovery/controls-element';
import { ancestryOf } from '../page/live/shown';
import { until } from '../page/live/wait';
import type { OpenList } from './open-list';
import { PRESS_PATIENCE_MS } from './revealing';

/** A button that is put away during a load comes back within this time, or the list is whole. */
const RETURN_MS = 700;

/** Presses "Load more" until it goes away or brings nothing. */
export async function loadMore(list: OpenList, found: Element): Promise<void> {
  const { revealing } = list;
  // The words of a component's button lie outside its shadow root.
  const button = ancestryOf(found).find((element) => labelOf(element) !== '') ?? found;
  const label = labelOf(button);
  const bar = list.barOf(button);
  const isReady = (element: Element): boolean =>
    element.localName === button.localName && pagingRole(element) === 'more' && !isDisabled(element);
  // Buttons of two sections may share a bar, so the button itself is the only one meant for as long as it is there.
  const current = (): Element | undefined =>
    bar().find((element) => (element === button || !button.isConnected) && isReady(element));
  for (let loads = 0; await until(() => current() !== undefined, RETURN_MS, revealing.signal); loads++) {
    const hasGrown = list.newRows();
    if (!revealing.press(current())) return;
    const patience = (loads > 0 && revealing.patience) || PRESS_PATIENCE_MS;
    if (!(await revealing.awaitLoad(hasGrown, patience))) {
      if (loads === 0 && current()) revealing.fallShort(`“${label}” brought no more companies.`);
      return;
    }
    await list.settle();
  }
}
