import { watchlistFinder } from '../companies/watch';
import { stemOf } from '../text/names';
import { linkedHoldingsWith } from './companies-at';
import { db } from './database';

/** The changes that the user has not been shown. */
export interface Unseen {
  count: number;
  /** The name of each company among them that is on a watchlist. */
  watched: string[];
}

/** It reads only the records of these changes' companies, and none without a watchlist. */
export async function unseenSummary(): Promise<Unseen> {
  const unseen = () => db.changes.where({ unseen: 1 });
  const count = await unseen().count();
  const watchlists = count > 0 ? await db.watchlists.toArray() : [];
  if (watchlists.length === 0) return { count, watched: [] };
  const changes = await unseen().toArray();
  const keys = changes.flatMap(({ name, domain }) => [stemOf(name), domain ?? []].flat());
  const listsOf = watchlistFinder(watchlists, await linkedHoldingsWith(keys));
  const hits = changes.filter((change) => listsOf(change).length > 0);
  return { count, watched: [...new Set(hits.map(({ name }) => name))] };
}

export async function markChangesSeen(ids: string[]): Promise<void> {
  const changes = (await db.changes.bulkGet(ids)).flatMap((change) => change ?? []);
  await db.changes.bulkPut(changes.map(({ unseen: _, ...change }) => change));
}
