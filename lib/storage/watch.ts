import { liveQuery } from 'dexie';

/** Gives the query's result now and after each write, in any of the extension's pages, that bears on it. */
export function watch<T>(
  query: () => Promise<T>,
  next: (result: T) => void,
  error: (cause: unknown) => void,
): () => void {
  // Dexie follows a query across awaits only when the function that it is given is itself async.
  const subscription = liveQuery(async () => query()).subscribe(next, error);
  return () => subscription.unsubscribe();
}
