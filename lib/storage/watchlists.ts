import type { Watchlist } from '../model/watchlist';
import { db } from './database';

/** By name. */
export async function allWatchlists(): Promise<Watchlist[]> {
  return (await db.watchlists.toArray()).sort((a, b) => a.name.localeCompare(b.name));
}
