import { aiDatabase } from './ai-database';

const { cache } = aiDatabase;
const LIFETIME_MS = 48 * 60 * 60 * 1000;

/** What was cached under the key in the last 48 hours. */
export async function cachedValue(key: string): Promise<unknown> {
  const row = await cache.get(key);
  return row && Date.now() - row.at < LIFETIME_MS ? row.value : undefined;
}

/** Replaces what is cached under the key, and drops all that has expired. */
export function updateCache(key: string, change: (value: unknown) => unknown): Promise<void> {
  return aiDatabase.transaction('rw', cache, async () => {
    const at = Date.now();
    await cache
      .where('at')
      .belowOrEqual(at - LIFETIME_MS)
      .delete();
    await cache.put({ key, at, value: change(await cachedValue(key)) });
  });
}
