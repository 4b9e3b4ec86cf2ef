import { browser } from 'wxt/browser';

interface StoredValue<T> {
  get(): Promise<T | undefined>;
  set(value?: T): Promise<void>;
}

/** A small value that outlives the worker. In the `session` area it goes with the browser. */
export function storedValue<T>(area: 'session' | 'local', key: string): StoredValue<T> {
  return {
    get: async () => (await browser.storage[area].get(key))[key] as T | undefined,
    set: (value) =>
      value === undefined ? browser.storage[area].remove(key) : browser.storage[area].set({ [key]: value }),
  };
}
