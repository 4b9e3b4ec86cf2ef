import { checkCompanySites, collectFirms } from '../crawl/run/collect-firms';
import { collectTab } from '../crawl/run/collect-tab';
import { controlRun } from '../crawl/run/control';
import type { Intent, PendingIntent } from '../model/messages';
import { isGranted } from '../platform/access';
import { sessionValue } from '../platform/session';

/** The browser does not say when a prompt is refused, so an intent expires; a grant days later must not start it. */
const INTENT_LIFETIME = 10 * 60_000;

const pending = sessionValue<PendingIntent & { at: number }>('intent');

function carryOut({ type, message }: Intent): Promise<unknown> {
  switch (type) {
    case 'collectTab':
      return collectTab(message);
    case 'collectFirms':
      return collectFirms(message);
    case 'controlRun':
      return controlRun(message);
    case 'checkCompanySites':
      return checkCompanySites(message);
  }
}

/** One at a time, since the message and the grant can arrive together and the intent is carried out once. */
export function runPendingIntent(): Promise<void> {
  return navigator.locks.request('intent', async () => {
    const saved = await pending.get();
    if (!saved || !(await isGranted(saved.origins))) return;
    await pending.set();
    if (Date.now() - saved.at < INTENT_LIFETIME) await carryOut(saved.intent);
  });
}

export async function intend(intent: PendingIntent): Promise<void> {
  await pending.set({ ...intent, at: Date.now() });
  await runPendingIntent();
}
