import type { Capture } from '../../model/reading';
import { runsPrograms } from '../activity';
import { liveElements, shownCards } from '../cards';
import type { Scan } from '../scan';
import { revealList } from './reveal-list';
import { Revealer } from './revealer';
import { TabWalk } from './tab-walk';
import { captureOfView, tabRowOf, type View } from './view';

export interface Revealed {
  views: View[];
  /** Why the list may hold more than the views do. */
  incompleteCause?: string;
}

/** The cards on show, where the page has code that could add to them. */
export function cardsToRevealFrom(scan: Scan): [Element, ...Element[]] | undefined {
  if (scan.reading.kind !== 'listing' || !runsPrograms()) return undefined;
  const [first, ...rest] = liveElements(scan, shownCards(scan));
  return first && [first, ...rest];
}

/** Reveals all of a page's list, sends the rows as they come, and puts the page back. */
export async function reveal(
  first: Scan,
  stop: AbortSignal,
  send: (capture: Capture) => Promise<void>,
): Promise<Revealed> {
  const cards = cardsToRevealFrom(first);
  if (!cards) return { views: [{ scan: first }] };
  let shown: View = { scan: first };
  async function show(view: View): Promise<void> {
    if (view.scan === shown.scan && view.tab?.label === shown.tab?.label) return;
    shown = view;
    const capture = captureOfView(view);
    if (capture.reading.findings.length > 0) await send(capture);
  }

  const revealer = new Revealer(cards, stop);
  try {
    const row = tabRowOf(first);
    const walk = row && new TabWalk(first, row, revealer, show);
    const whole = await revealList(first, revealer, (scan) => show({ scan }));
    await show({ scan: whole });
    const tabs = (await walk?.run(whole)) ?? [];
    const views = tabs.some(({ scan }) => scan === whole) ? tabs : [{ scan: whole }, ...tabs];
    return { views, incompleteCause: revealer.incompleteCause };
  } finally {
    revealer.end();
  }
}
