import { browser } from 'wxt/browser';

interface SessionValue<T> {
  get(): Promise<T | undefined>;
  set(value?: T): Promise<void>;
}

/** A small value that outlives the worker but not the browser. Content scripts cannot read it. */
export function sessionValue<T>(key: string): SessionValue<T> {
  return {
    get: async () => (await browser.storage.session.get(key))[key] as T | undefined,
    set: (value) =>
      value === undefined ? browser.storage.session.remove(key) : browser.storage.session.set({ [key]: value }),
  };
}
