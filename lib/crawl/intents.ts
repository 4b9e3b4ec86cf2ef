import type { Intent, PendingIntent } from '../model/orders';
import { isGranted } from '../platform/access';
import { sessionValue } from '../platform/session-value';
import { checkCompanySites, collectFirms } from './collect-firms';
import { collectTab } from './collect-tab';
import { steerRun } from './steer';

/** The browser does not say when a prompt is refused, so an intent lapses; a grant days later must not start it. */
const LAPSES_AFTER = 10 * 60_000;

const pending = sessionValue<PendingIntent & { at: number }>('intent');

function carryOut({ type, order }: Intent): Promise<unknown> {
  switch (type) {
    case 'collectTab':
      return collectTab(order);
    case 'collectFirms':
      return collectFirms(order);
    case 'steerRun':
      return steerRun(order);
    case 'checkCompanySites':
      return checkCompanySites(order);
  }
}

/** One at a time, since the message and the grant can arrive together and the intent is carried out once. */
export function settleIntent(): Promise<void> {
  return navigator.locks.request('intent', async () => {
    const saved = await pending.get();
    if (!saved || !(await isGranted(saved.origins))) return;
    await pending.set();
    if (Date.now() - saved.at < LAPSES_AFTER) await carryOut(saved.intent);
  });
}

export async function intend(intent: PendingIntent): Promise<void> {
  await pending.set({ ...intent, at: Date.now() });
  await settleIntent();
}
