import { browser } from 'wxt/browser';
import { sessionValue } from './session';

const LOAD_LIMIT = 30_000;
const LOAD_POLL = 50;
const IDLE_TIME = 2000;
const SIZE = { width: 1280, height: 900 };

/** The tabs of our windows. Ids mean nothing after a browser restart, which is also when this value goes. */
const storedTabs = sessionValue<number[]>('renderTabs');
const tabs = new Set<number>();
const spare = new Map<number, ReturnType<typeof setTimeout>>();
let tidied: Promise<unknown> = Promise.resolve();

async function closeTab(tabId: number): Promise<void> {
  spare.delete(tabId);
  tabs.delete(tabId);
  await browser.tabs.remove(tabId).catch(() => {});
  await storedTabs.set([...tabs]);
}

/** Closes the windows that a killed worker left open. */
export function closeLeftoverWindows(): void {
  tidied = storedTabs.get().then((leftover = []) => Promise.all(leftover.map(closeTab)));
}

/** A hidden tab gets no scroll events and slow timers, so each page has a window of its own. */
async function blankTab(): Promise<number> {
  for (const [tabId, closing] of spare) {
    clearTimeout(closing);
    spare.delete(tabId);
    if (await browser.tabs.get(tabId).catch(() => undefined)) return tabId;
  }
  await tidied;
  const tabId = (await browser.windows.create({ url: 'about:blank', focused: false, ...SIZE }))?.tabs?.[0]?.id;
  if (tabId === undefined) throw new Error('The browser did not open a window.');
  await storedTabs.set([...tabs.add(tabId)]);
  return tabId;
}

/** A page that is still loading at the limit is read as it stands. */
async function load(tabId: number, url: string, signal?: AbortSignal): Promise<void> {
  await browser.tabs.update(tabId, { url, muted: true });
  for (const deadline = Date.now() + LOAD_LIMIT; Date.now() < deadline; signal?.throwIfAborted()) {
    await new Promise((poll) => setTimeout(poll, LOAD_POLL));
    const tab = await browser.tabs.get(tabId);
    if (tab.status === 'complete' && (url === 'about:blank' || tab.url !== 'about:blank')) return;
  }
}

/** Lends `work` a tab in an unfocused window, and a way to load a page in it. The window closes once it is idle. */
export async function inRenderWindow<T>(
  work: (tabId: number, show: (url: string, signal: AbortSignal) => Promise<void>) => Promise<T>,
): Promise<T> {
  const tabId = await blankTab();
  try {
    return await work(tabId, (url, signal) => load(tabId, url, signal));
  } finally {
    await load(tabId, 'about:blank').catch(() => {});
    spare.set(
      tabId,
      setTimeout(() => closeTab(tabId), IDLE_TIME),
    );
  }
}
