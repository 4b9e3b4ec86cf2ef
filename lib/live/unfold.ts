import { findPaging } from '../discovery/controls-paging';
import { liveElements, shownCards } from './cards';
import { loadMore } from './load-more';
import type { Look } from './look';
import { OpenList } from './open-list';
import type { Revealing } from './revealing';
import { scrollList } from './scroll-list';
import { turnPages } from './turn-pages';

/** Reveals the rest of the list that a look shows, and gives a look at all of it: the same one, if there was no more. */
export async function unfold(first: Look, revealing: Revealing, show: (look: Look) => Promise<void>): Promise<Look> {
  const list = new OpenList(first, revealing, show);
  await list.open();
  // A list may load on scrolling for a while, and then put up a button.
  for (let look = first; !revealing.isOver; ) {
    const { more, pager, sentinel } = findPaging(look.page, shownCards(look));
    if (look !== first && more.length === 0) break;
    for (const button of liveElements(look, more)) await loadMore(list, button);
    const [control] = liveElements(look, pager && more.length === 0 ? [pager] : []);
    if (control) await turnPages(list, control);
    if (control && list.rows.hasLost) break;
    const { statedCount, findings, nextPages } = (await list.look()).reading;
    if (statedCount === findings.length) break;
    const { seen } = list.rows;
    const lacksRows = (statedCount ?? 0) > findings.length && nextPages.length === 0;
    await scrollList(list, (sentinel && more.length === 0) || lacksRows);
    if (list.rows.seen === seen) break;
    look = await list.look();
  }
  return list.look();
}
