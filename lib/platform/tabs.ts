import { browser } from 'wxt/browser';

/** The tab whose toolbar button was clicked. Its address is hidden where the browser forbids reading the page. */
export async function activeTab(): Promise<{ id: number; url?: string } | undefined> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  return tab?.id === undefined ? undefined : { id: tab.id, url: tab.url };
}

/** Opens the workbench at a route such as `#/firms`. */
export async function openWorkbench(route = ''): Promise<void> {
  await browser.tabs.create({ url: new URL(`workbench.html${route}`, browser.runtime.getURL('/')).href });
}
