import type { ListChoice, ListSummary } from '../model/lists';
import type { CompanyOnPage } from '../model/tab';
import { tabMessages } from './tab-messages';
import { injectScript } from './tab-script';

async function inPage<T>(tabId: number, otherwise: T, ask: () => Promise<T>): Promise<T> {
  try {
    return (await injectScript(tabId)).kind === 'page' ? await ask() : otherwise;
  } catch {
    return otherwise;
  }
}

/** The candidate lists of the page in the tab, best first, as they are read under the site's saved `choice`. */
export const listsInTab = (tabId: number, choice?: ListChoice): Promise<ListSummary[]> =>
  inPage(tabId, [], () => tabMessages.sendMessage('listsInTab', { choice }, tabId));

/** Outlines a candidate list's cards for a few seconds. Without a key it takes the outlines away. */
export const highlightList = (tabId: number, key: string | undefined): Promise<boolean> =>
  inPage(tabId, false, () => tabMessages.sendMessage('highlightList', key, tabId));

/** Scrolls to the company's card and outlines it. False if the page does not show it. */
export const showOnPage = (tabId: number, { name, website }: CompanyOnPage): Promise<boolean> =>
  inPage(tabId, false, () => tabMessages.sendMessage('showOnPage', { name, website }, tabId));

/**
 * Asks the user to click one company on the page, and returns at once. That click closes the popup, so the answer
 * goes to the worker, as a `picked` report. False if the tab holds no page to click on.
 */
export const pickOnPage = (tabId: number): Promise<boolean> =>
  inPage(tabId, false, () => tabMessages.sendMessage('pickOnPage', undefined, tabId).then(() => true));
