import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';

export const releasedFile = (name: string): Buffer => fs.readFileSync(path.join(import.meta.dirname, name));

/** Both IndexedDB databases as release 0.1 left them: versions, stores, indexes and rows. */
export const PROFILE = gunzipSync(releasedFile('profile.json.gz')).toString();

/** Makes the dumped databases. It uses nothing outside itself, so it also runs in a page. */
export async function loadProfile(dump: string): Promise<void> {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const revive = (_key, value) => (value?.$bytes ? Uint8Array.from(atob(value.$bytes), (c) => c.charCodeAt(0)) : value);
  for (const { name, version, stores } of JSON.parse(dump, revive)) {
    await done(indexedDB.deleteDatabase(name));
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const { name, keyPath, ...options } of indexes) store.createIndex(name, keyPath, options);
        for (const [key, value] of rows) store.add(value, keyPath === null ? key : undefined);
      }
    };
    (await done(opening)).close();
  }
}
