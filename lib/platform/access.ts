import { browser } from 'wxt/browser';
import type { Intent } from '../model/messages';
import { askWorker } from './messages';

/**
 * Asks for host access, and has the worker carry out `intent` once it is granted (at once, if it already is).
 * Call it straight from a click, before any `await`. The prompt may close the popup, and then this never resolves.
 */
export async function askAccess(origins: string[], intent: Intent): Promise<boolean> {
  const [, granted] = await Promise.all([askWorker('intend', { origins, intent }), requestAccess(origins)]);
  return granted;
}

export function isGranted(origins: string[]): Promise<boolean> {
  return browser.permissions.contains({ origins });
}

/** The tab's address, while Assay has access to it. */
export async function tabUrl(tabId: number): Promise<string | undefined> {
  return (await browser.tabs.get(tabId).catch(() => undefined))?.url;
}

/** Whether the user has granted the address's host. Reading a page in a window of our own takes this. */
export function hasHostAccess(url: string): Promise<boolean> {
  const { protocol, hostname } = new URL(url);
  return isGranted([`${protocol}//${hostname}/*`]);
}

/**
 * A tab of the address's origin in which the toolbar button was clicked. `activeTab` is not among the permissions
 * that the browser lists, but only such a tab shows its address.
 */
export async function clickedTabAt(url: string): Promise<number | undefined> {
  const { origin } = new URL(url);
  return (await browser.tabs.query({})).find((tab) => tab.url?.startsWith(`${origin}/`))?.id;
}

/** In Firefox the clicked tab has to send the request, which its PDF viewer cannot: it refuses scripts. */
async function lendsAccess(tabId: number | undefined): Promise<boolean> {
  if (tabId === undefined || !import.meta.env.FIREFOX) return tabId !== undefined;
  const probe = browser.scripting.executeScript({ target: { tabId }, injectImmediately: true, func: () => true });
  return (await probe.catch(() => []))[0]?.result === true;
}

export async function canFetch(url: string): Promise<boolean> {
  return (await hasHostAccess(url)) || lendsAccess(await clickedTabAt(url));
}

export function onAccessGranted(listener: () => void): void {
  browser.permissions.onAdded.addListener(listener);
}

/** Asks for host access for later use. Call it straight from a click. */
export function requestAccess(origins: string[]): Promise<boolean> {
  return browser.permissions.request({ origins });
}
