import type { ListChoice, ListSummary } from '../model/lists';
import { type CompanyOnPage, type TabReport, type TabStart, tabReportSchema, tabStartSchema } from '../model/messages';
import type { ReadRequest } from '../model/reading';
import { hasScript, injectScript } from './inject';
import { injectRequestWatch } from './request-watch';
import { tabMessages } from './tab-messages';

/** Reads the page in a tab, or in Assay's frame there, with the local tiers, and ends any earlier reading there. It never throws. */
export async function readTab(tabId: number, request: ReadRequest, frameId = 0): Promise<TabStart> {
  try {
    const content = await injectScript(tabId, frameId);
    if (content.kind !== 'page') return content;
    return tabStartSchema.parse(await tabMessages.sendMessage('readTab', request, { tabId, frameId }));
  } catch {
    return { kind: 'failed', cause: 'The tab was closed or left the page before it could be read.' };
  }
}

/**
 * Has the tab reveal the rest of its list and ask the model. Call it once the first capture is saved. It returns at
 * once, and the rest arrives as reports; false means that the page is gone and none will.
 */
export async function continueReading(tabId: number, runId: string, frameId = 0): Promise<boolean> {
  if (!(await hasScript(tabId, frameId))) return false;
  await injectRequestWatch(tabId, frameId);
  return tabMessages.sendMessage('continueReading', runId, { tabId, frameId }).catch(() => false);
}

/** Whether the run's `finished` report is still to come. */
export async function isReading(tabId: number, runId: string, frameId = 0): Promise<boolean> {
  return (
    (await hasScript(tabId, frameId)) &&
    tabMessages.sendMessage('isReading', runId, { tabId, frameId }).catch(() => false)
  );
}

/** The tab puts its page back, reports the rows that it has, and finishes as incomplete. */
export async function stopReading(tabId: number, runId: string, frameId = 0): Promise<void> {
  if (await hasScript(tabId, frameId))
    await tabMessages.sendMessage('stopReading', runId, { tabId, frameId }).catch(() => {});
}

/** Presses the menu item with these words, in a frame or window of Assay's own. False if the page has none. */
export async function pressMenuItem(tabId: number, label: string, frameId = 0): Promise<boolean> {
  if ((await injectScript(tabId, frameId)).kind !== 'page') return false;
  // An item that loads another page gives no answer.
  return tabMessages.sendMessage('pressMenuItem', label, { tabId, frameId }).catch(() => true);
}

/** Waits for the page's scripts to finish drawing it. Whether it is still there, reading it finds out. */
export async function waitUntilSettled(tabId: number, frameId = 0): Promise<void> {
  await injectScript(tabId, frameId)
    .then(() => tabMessages.sendMessage('settle', undefined, { tabId, frameId }))
    .catch(() => {});
}

/** A tab sends its next report only once `receive` has settled, and the same one again if it rejects. */
export function onTabReport(receive: (report: TabReport, tabId: number) => Promise<void>): void {
  tabMessages.onMessage('tabReport', async ({ data, sender }) => {
    if (sender.tab?.id !== undefined) await receive(tabReportSchema.parse(data), sender.tab.id);
  });
}

async function inPage<T>(tabId: number, otherwise: T, ask: () => Promise<T>): Promise<T> {
  try {
    return (await injectScript(tabId)).kind === 'page' ? await ask() : otherwise;
  } catch {
    return otherwise;
  }
}

/** The candidate lists of the page in the tab, best first, as they are read under the site's saved `choice`. */
export const listsInTab = (tabId: number, choice?: ListChoice): Promise<ListSummary[]> =>
  inPage(tabId, [], () => tabMessages.sendMessage('listsInTab', { choice }, { tabId, frameId: 0 }));

/** Outlines a candidate list's cards for a few seconds. Without a key it takes the outlines away. */
export const highlightList = (tabId: number, key: string | undefined): Promise<boolean> =>
  inPage(tabId, false, () => tabMessages.sendMessage('highlightList', key, { tabId, frameId: 0 }));

/** Scrolls to the company's card and outlines it. False if the page does not show it. */
export const showOnPage = (tabId: number, { name, website }: CompanyOnPage): Promise<boolean> =>
  inPage(tabId, false, () => tabMessages.sendMessage('showOnPage', { name, website }, { tabId, frameId: 0 }));

/**
 * Asks the user to click one company on the page, and returns at once. That click closes the popup, so the answer
 * goes to the worker, as a `picked` report. False if the tab holds no page to click on.
 */
export const pickOnPage = (tabId: number): Promise<boolean> =>
  inPage(tabId, false, () => tabMessages.sendMessage('pickOnPage', undefined, { tabId, frameId: 0 }).then(() => true));
