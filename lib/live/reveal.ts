import type { Capture } from '../model/reading';
import { runsPrograms } from '../page/live/activity';
import { liveElements, shownCards } from './cards';
import type { Look } from './look';
import { Revealing } from './revealing';
import { tabRowOf } from './tab-label';
import { TabTour } from './tab-tour';
import { unfold } from './unfold';
import { captureOfView, type View } from './view';

export interface Revealed {
  views: View[];
  /** Why the list may hold more than the views do. */
  shortfall?: string;
}

/** The cards on show, where the page has code that could add to them. */
export function cardsToRevealFrom(look: Look): [Element, ...Element[]] | undefined {
  if (look.reading.kind !== 'listing' || !runsPrograms()) return undefined;
  const [first, ...rest] = liveElements(look, shownCards(look));
  return first && [first, ...rest];
}

/** Reveals all of a page's list, sends the rows as they come, and puts the page back. */
export async function reveal(
  first: Look,
  stop: AbortSignal,
  send: (capture: Capture) => Promise<void>,
): Promise<Revealed> {
  const cards = cardsToRevealFrom(first);
  if (!cards) return { views: [{ look: first }] };
  let shown: View = { look: first };
  async function show(view: View): Promise<void> {
    if (view.look === shown.look && view.tab?.label === shown.tab?.label) return;
    shown = view;
    const capture = captureOfView(view);
    if (capture.reading.findings.length > 0) await send(capture);
  }

  const revealing = new Revealing(cards, stop);
  try {
    const row = tabRowOf(first);
    const tour = row && new TabTour(first, row, revealing, show);
    const whole = await unfold(first, revealing, (look) => show({ look }));
    await show({ look: whole });
    const tabs = (await tour?.run(whole)) ?? [];
    const views = tabs.some(({ look }) => look === whole) ? tabs : [{ look: whole }, ...tabs];
    return { views, shortfall: revealing.shortfall };
  } finally {
    revealing.end();
  }
}
