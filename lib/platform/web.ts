import { browser } from 'wxt/browser';
import { LIMITS } from '../model/limits';
import { clickedTabAt, hasHostAccess } from './access';

interface Relayed {
  facts: Pick<Response, 'url' | 'status' | 'redirected'>;
  headers: [string, string][];
  body: ArrayBuffer;
}

/** Runs in the tab, so it may use nothing from this module. */
async function fetchThere(url: string, init: RequestInit, timeout: number, mostBytes: number): Promise<Relayed> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeout) });
  const headers: Relayed['headers'] = [];
  response.headers.forEach((value, name) => void headers.push([name, value]));
  return {
    facts: { url: response.url, status: response.status, redirected: response.redirected },
    headers,
    body: await (await response.blob()).slice(0, mostBytes + 1).arrayBuffer(),
  };
}

async function fetchInTab(tabId: number, url: string, init: RequestInit, timeout: number): Promise<Response> {
  const { signal, ...plain } = init;
  const args: Parameters<typeof fetchThere> = [url, plain, timeout, LIMITS.pageBytes];
  const [frame] = await browser.scripting.executeScript({ target: { tabId }, func: fetchThere, args }).catch(() => []);
  signal?.throwIfAborted();
  if (!frame?.result) throw new TypeError('The request failed.');
  const { facts, headers, body } = frame.result;
  const readOnly = Object.entries(facts).map(([name, value]) => [name, { value }]);
  return Object.defineProperties(new Response(body, { headers }), Object.fromEntries(readOnly));
}

/**
 * `fetch`, for any address that `canFetch` allows. In Firefox a click lets an extension into the tab but does not let
 * it fetch the tab's origin, so there the tab sends the request, and gives up after `timeout` milliseconds.
 */
export async function fetchFromWeb(url: string, init: RequestInit, timeout: number): Promise<Response> {
  const tabId = import.meta.env.FIREFOX && !(await hasHostAccess(url)) ? await clickedTabAt(url) : undefined;
  return tabId === undefined ? fetch(url, init) : fetchInTab(tabId, url, init, timeout);
}
