import type { CachedPage } from '../model/cached-page';
import { db } from './database';

export function cachedPage(url: string): Promise<CachedPage | undefined> {
  return db.cache.get(url);
}

export async function cachePage(page: CachedPage): Promise<void> {
  await db.cache.put(page);
}

export async function dropCachedBefore(time: number): Promise<void> {
  await db.cache.where('fetchedAt').below(time).delete();
}
