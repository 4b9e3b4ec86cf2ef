import type { ReadRequest } from '../model/reading';
import { type TabReport, type TabStart, tabReportSchema, tabStartSchema } from '../model/tab';
import { tabMessages } from './tab-messages';
import { hasScript, injectScript } from './tab-script';

/** Reads the page in a tab with the local tiers, and ends any earlier reading there. It never throws. */
export async function readTab(tabId: number, request: ReadRequest): Promise<TabStart> {
  try {
    const content = await injectScript(tabId);
    if (content.kind !== 'page') return content;
    return tabStartSchema.parse(await tabMessages.sendMessage('readTab', request, tabId));
  } catch {
    return { kind: 'failed', cause: 'The tab was closed or left the page before it could be read.' };
  }
}

/**
 * Has the tab reveal the rest of its list and ask the model. Call it once the first capture is saved. It returns at
 * once, and the rest arrives as reports; false means that the page is gone and none will.
 */
export async function continueReading(tabId: number, runId: string): Promise<boolean> {
  return (await hasScript(tabId)) && tabMessages.sendMessage('continueReading', runId, tabId).catch(() => false);
}

/** Whether the run's `finished` report is still to come. */
export async function isReading(tabId: number, runId: string): Promise<boolean> {
  return (await hasScript(tabId)) && tabMessages.sendMessage('isReading', runId, tabId).catch(() => false);
}

/** The tab puts its page back, reports the rows that it has, and finishes as incomplete. */
export async function stopReading(tabId: number): Promise<void> {
  if (await hasScript(tabId)) await tabMessages.sendMessage('stopReading', undefined, tabId).catch(() => {});
}

/** A tab sends its next report only once `receive` has settled, and the same one again if it rejects. */
export function onTabReport(receive: (report: TabReport, tabId: number) => Promise<void>): void {
  tabMessages.onMessage('tabReport', async ({ data, sender }) => {
    if (sender.tab?.id !== undefined) await receive(tabReportSchema.parse(data), sender.tab.id);
  });
}
