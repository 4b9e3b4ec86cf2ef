import { browser } from 'wxt/browser';

export function onInstall(listener: () => void): void {
  browser.runtime.onInstalled.addListener(({ reason }) => reason === 'install' && listener());
}

/** Opens the welcome behind the tab in view, once for a profile: to the browser, each start of the command is an install. */
export async function openWelcomeOnce(): Promise<void> {
  if ((await browser.storage.local.get('welcomed')).welcomed) return;
  await browser.storage.local.set({ welcomed: true });
  await browser.tabs.create({ url: browser.runtime.getURL('/welcome.html'), active: false });
}

/** Brings the calling page to the front, unless a program such as the command drives the browser and needs the focus. */
export async function comeForward(): Promise<void> {
  const tab = await browser.tabs.getCurrent();
  if (tab?.id !== undefined && !navigator.webdriver) await browser.tabs.update(tab.id, { active: true });
}

export async function isPinned(): Promise<boolean> {
  return (await browser.action.getUserSettings()).isOnToolbar === true;
}
