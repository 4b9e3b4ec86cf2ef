import { browser } from 'wxt/browser';

export type TabContent = { kind: 'page' } | { kind: 'pdf'; url: string } | { kind: 'forbidden' };

const PDF_ADDRESS = /^https?:[^?#]+\.pdf(?:$|[?#])/i;

/** Looks into the tab without leaving anything there. Gives nothing where the browser refuses. */
async function probe(
  tabId: number,
  frameId: number,
): Promise<{ url: string; contentType: string; listens: boolean } | undefined> {
  const frames = await browser.scripting
    .executeScript({
      target: { tabId, frameIds: [frameId] },
      injectImmediately: true,
      func: () => ({
        url: location.href,
        contentType: document.contentType,
        listens: globalThis.assayListens === true,
      }),
    })
    .catch(() => []);
  return frames[0]?.result as Awaited<ReturnType<typeof probe>>;
}

/** Whether the content script is in the tab's present page. */
export const hasScript = async (tabId: number, frameId = 0): Promise<boolean> =>
  (await probe(tabId, frameId))?.listens ?? false;

/** Puts the content script into the tab, unless it is there already or the tab holds no web page. */
export async function injectScript(tabId: number, frameId = 0): Promise<TabContent> {
  const found = await probe(tabId, frameId);
  if (!found) {
    // Firefox refuses scripts in its PDF viewer, which leaves only the address to go by.
    const url = (await browser.tabs.get(tabId)).url ?? '';
    return PDF_ADDRESS.test(url) ? { kind: 'pdf', url } : { kind: 'forbidden' };
  }
  if (!/^https?:/.test(found.url)) return { kind: 'forbidden' };
  if (found.contentType === 'application/pdf') return { kind: 'pdf', url: found.url };
  if (!found.listens) {
    await browser.scripting.executeScript({
      target: { tabId, frameIds: [frameId] },
      injectImmediately: true,
      files: ['/content-scripts/content.js'],
    });
  }
  return { kind: 'page' };
}
