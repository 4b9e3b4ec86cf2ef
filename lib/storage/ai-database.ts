import Dexie, { type Table } from 'dexie';
import type { AiUsage, Endpoint } from '../model/ai-settings';

interface AiDatabase extends Dexie {
  settings: Table<{ id: 'endpoint'; endpoint: Endpoint }, string>;
  /** The sites whose signed-in pages the user agreed to send to the saved endpoint. */
  consents: Table<{ origin: string }, string>;
  cache: Table<{ key: string; at: number; value: unknown }, string>;
  usage: Table<AiUsage & { runId: string; failuresInARow: number }, string>;
}

/** A database apart from the records, so that no export or backup of them can hold the key. */
export const aiDatabase = new Dexie('assay-ai') as AiDatabase;

aiDatabase.version(1).stores({ settings: 'id', consents: 'origin', cache: 'key, at', usage: 'runId' });
