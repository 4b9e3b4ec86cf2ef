import { type Browser, browser } from 'wxt/browser';
import { ALL_SITES } from '../text/addresses';
import { isGranted } from './access';
import { sessionValue } from './session';

const LOAD_LIMIT = 30_000;
const LOAD_POLL = 50;
const IDLE_TIME = 2000;
const SIZE = { width: 1280, height: 900 };

/** The tabs of our windows. Ids mean nothing after a browser restart, which is also when this value goes. */
const storedTabs = sessionValue<number[]>('renderTabs');
const tabs = new Set<number>();
/** Tabs that may be used again, each with the timer that closes it. */
const idleTabs = new Map<number, ReturnType<typeof setTimeout>>();
let leftoversClosed: Promise<unknown> = Promise.resolve();

type Rule = Browser.declarativeNetRequest.Rule;

const SUBRESOURCES = ['stylesheet', 'script', 'image', 'font', 'object', 'media', 'xmlhttprequest', 'ping'] as const;

const WITHOUT_COOKIES: Rule['action'] = {
  type: 'modifyHeaders',
  requestHeaders: [{ header: 'cookie', operation: 'remove' }],
  responseHeaders: [
    { header: 'set-cookie', operation: 'remove' },
    { header: 'clear-site-data', operation: 'remove' },
  ],
};

/** Under these, a page loads scripts and pictures from other hosts without cookies, and no frames from them. */
const POLICIES: Rule['action'] = {
  type: 'modifyHeaders',
  responseHeaders: [
    { header: 'cross-origin-embedder-policy', operation: 'set', value: 'credentialless' },
    { header: 'content-security-policy', operation: 'append', value: "frame-src 'self' blob: data:" },
  ],
};

/** The ids of a tab's two rules. Tabs are numbered in a row, so the second lies far from the first. */
const ruleIdsOf = (tabId: number): [number, number] => [tabId, tabId ^ (2 ** 30)];

/**
 * Keeps a tab from sending or setting cookies, other than those of `cookieSite`. Browsers apply such a rule only to
 * hosts that Assay has access to. Unless that is all of them, the page also gets `POLICIES`, which cost it any rows that
 * come through another host's frame. A service worker's requests belong to no tab, and escape both.
 */
async function stripCookies(tabId: number, cookieSite: string | undefined): Promise<void> {
  const [cookiesId, policiesId] = ruleIdsOf(tabId);
  const inTab: Rule['condition'] = {
    tabIds: [tabId],
    resourceTypes: ['main_frame', 'sub_frame', 'websocket', 'csp_report', 'other', ...SUBRESOURCES],
  };
  const unagreed = cookieSite ? { ...inTab, excludedRequestDomains: [cookieSite] } : inTab;
  const addRules: Rule[] = [{ id: cookiesId, condition: unagreed, action: WITHOUT_COOKIES }];
  if (!(await isGranted(ALL_SITES))) addRules.push({ id: policiesId, condition: inTab, action: POLICIES });
  await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: [cookiesId, policiesId], addRules });
}

async function closeTab(tabId: number): Promise<void> {
  idleTabs.delete(tabId);
  tabs.delete(tabId);
  await browser.tabs.remove(tabId).catch(() => {});
  await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: ruleIdsOf(tabId) });
  await storedTabs.set([...tabs]);
}

/** Closes the windows that a killed worker left open. */
export function closeLeftoverWindows(): void {
  leftoversClosed = storedTabs.get().then((leftover = []) => Promise.all(leftover.map(closeTab)));
}

/** A hidden tab gets no scroll events and slow timers, so each page has a window of its own. */
async function blankTab(): Promise<number> {
  for (const [tabId, closing] of idleTabs) {
    clearTimeout(closing);
    idleTabs.delete(tabId);
    if (await browser.tabs.get(tabId).catch(() => undefined)) return tabId;
  }
  await leftoversClosed;
  const tabId = (await browser.windows.create({ url: 'about:blank', focused: false, ...SIZE }))?.tabs?.[0]?.id;
  if (tabId === undefined) throw new Error('The browser did not open a window.');
  await storedTabs.set([...tabs.add(tabId)]);
  return tabId;
}

/** A page that is still loading at the limit is read as it stands. */
async function load(tabId: number, url: string, signal?: AbortSignal): Promise<void> {
  await browser.tabs.update(tabId, { url, muted: true });
  for (const deadline = performance.now() + LOAD_LIMIT; performance.now() < deadline; signal?.throwIfAborted()) {
    await new Promise((poll) => setTimeout(poll, LOAD_POLL));
    const tab = await browser.tabs.get(tabId);
    if (tab.status === 'complete' && (url === 'about:blank' || tab.url !== 'about:blank')) return;
  }
}

/**
 * Lends `work` a tab in an unfocused window, and a way to load a page in it. The window closes once it is idle.
 * `cookieSite` is the one domain whose cookies the user has allowed.
 */
export async function inRenderWindow<T>(
  cookieSite: string | undefined,
  work: (tabId: number, show: (url: string, signal: AbortSignal) => Promise<void>) => Promise<T>,
): Promise<T> {
  const tabId = await blankTab();
  try {
    await stripCookies(tabId, cookieSite);
    return await work(tabId, (url, signal) => load(tabId, url, signal));
  } finally {
    await load(tabId, 'about:blank').catch(() => {});
    idleTabs.set(
      tabId,
      setTimeout(() => closeTab(tabId), IDLE_TIME),
    );
  }
}
