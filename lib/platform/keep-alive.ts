import { browser } from 'wxt/browser';

/** Browsers end a worker after 30 s without an event or a call to an extension API, even during a fetch. */
const HEARTBEAT = 20_000;

/** Keeps the worker alive until `work` settles. */
export async function whileAwake<T>(work: Promise<T>): Promise<T> {
  const heartbeat = setInterval(() => browser.runtime.getPlatformInfo(), HEARTBEAT);
  try {
    return await work;
  } finally {
    clearInterval(heartbeat);
  }
}
