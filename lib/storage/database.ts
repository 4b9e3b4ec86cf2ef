import Dexie, { liveQuery, type Table } from 'dexie';
import type { Change, Collection } from '../model/collection';
import type { CachedPage, StoredEvidence } from '../model/evidence';
import type { ExportMark } from '../model/export-mark';
import type { Investor, Tally } from '../model/investor';
import type { QualityReport } from '../model/quality';
import type { Run } from '../model/run';
import type { Settings } from '../model/settings';
import type { Step } from '../model/step';
import type { StoredRecord } from '../model/stored-record';
import type { Watchlist } from '../model/watchlist';
import { type Directory, directoryOf, entryOf, type Pack, packsOf, type RecordRow } from './packs';

/** A few dozen records of one investor. Reading them in blocks is many times quicker than reading rows. */
export interface BlockRow {
  /** The investor, the block's number and a version that is new at each write. */
  key: [string, number, string];
  /** JSON, which parses faster than a structured clone: the records, and the keys by which their stored records are found. */
  holdings: string;
  keys: string;
}

/** All that is stored of one firm, less its evidence and runs. */
export interface Firm {
  investor: Investor;
  dossiers: StoredRecord[];
  changes: Change[];
  reports: QualityReport[];
}

/** The versions of the code that derived all of a firm's records, and that read all its stored pages. */
export interface Versions {
  records?: string;
  extractor?: string;
}

interface Tables {
  investors: Table<Investor, string>;
  packs: Table<Pack, Pack['key']>;
  evidence: Table<StoredEvidence, string>;
  changes: Table<Change, string>;
  reports: Table<QualityReport, string>;
  settings: Table<Partial<Settings>, string>;
  exports: Table<ExportMark, [string, string, number]>;
  watchlists: Table<Watchlist, string>;
  /** Deleted firms, while that can be undone. */
  trash: Table<{ id: string; deletedAt: number; firm: Firm; runs: Run[] }, string>;
  /** Derived from the stored records. */
  blocks: Table<BlockRow, BlockRow['key']>;
  directories: Table<Directory, Directory['key']>;
  tallies: Table<Tally, string>;
  /** By investor. A firm without a row is not up to date. */
  versions: Table<Versions, string>;
  /** Evidence that some record has ceased to cite, and that is pruned unless another does. */
  released: Table<{ checksum: string }, string>;
  collections: Table<Collection, string>;
  runs: Table<Run, string>;
  steps: Table<Step, [string, string]>;
  cache: Table<CachedPage, string>;
}

/** Dexie's own query cache would deep-copy every result, and blocks have a cache of their own. */
export const db = new Dexie('assay', { cache: 'disabled' }) as Dexie & Tables;

db.version(1).stores({
  investors: 'id, *sites',
  dossiers: 'id, investorId, companyId, *decisionIds',
  evidence: 'checksum',
  changes: 'id, investorId, at',
  reports: 'runId, investorId',
  settings: '',
  trash: 'id, deletedAt',
  blocks: 'key',
  tallies: '',
  collections: 'runId, investorId, *newEvidence',
  runs: 'id, [investorId+startedAt], state',
  steps: '[runId+key], runId',
  cache: 'url, fetchedAt',
});

db.version(2)
  .stores({
    dossiers: null,
    packs: 'key, *decisionIds, *checksums',
    directories: 'key',
    changes: 'id, investorId, at, unseen',
    watchlists: 'id',
    versions: '',
    released: 'checksum',
    exports: '[format+investorId+at]',
  })
  .upgrade(async (transaction) => {
    // Release 0.1 had a row for each stored record.
    for (const investorId of await transaction.table<Investor, string>('investors').toCollection().primaryKeys()) {
      const stored = await transaction
        .table<RecordRow & { decisionIds: string[] }>('dossiers')
        .where({ investorId })
        .toArray();
      const rows = stored.map(({ decisionIds, ...row }) => row);
      await transaction.table('packs').bulkPut(packsOf(investorId, rows));
      await transaction.table('directories').put(directoryOf(investorId, rows.map(entryOf)));
    }
    // It also left superseded pages behind, so every page is looked at once.
    const checksums = await transaction.table('evidence').toCollection().primaryKeys();
    await transaction.table('released').bulkPut(checksums.map((checksum) => ({ checksum })));
  });

/** Dexie wraps the browser's error, and lists several where a bulk write failed. */
function causesOf(error: Error & { inner?: Error; failures?: Error[] }): Error[] {
  return [error, ...[error.inner ?? [], error.failures ?? []].flat().flatMap(causesOf)];
}

/** An error of the browser's storage as a sentence for the user. The product's own errors are such sentences already. */
function inPlainWords(error: unknown): unknown {
  if (!(error instanceof Dexie.DexieError || error instanceof DOMException)) return error;
  if (causesOf(error).some(({ name }) => name === 'QuotaExceededError')) {
    return new DOMException(
      'The browser’s storage is full, so this was not saved. Earlier records are safe. Free some disk space and try again.',
      'QuotaExceededError',
    );
  }
  return new Error(
    'The browser could not write to its storage, so this was not saved. Earlier records are safe. Try again, and restart the browser if that does not help.',
    { cause: error },
  );
}

/**
 * Does all of `work` or none of it, and joins a transaction that is already under way.
 * `work` may await only the database: any other wait ends the transaction.
 */
export function atomically<T>(work: () => Promise<T>): Promise<T> {
  // Dexie follows a transaction across awaits only when the function that it is given is itself async.
  const done = db.transaction('rw', db.tables, async () => await work());
  return done.catch((error) => {
    throw inPlainWords(error);
  });
}

/** Reads what was stored at one moment. A write that begins later cannot hold it up. `work` may await only the database. */
export function atOneMoment<T>(work: () => Promise<T>): Promise<T> {
  return db.transaction('r', db.tables, async () => await work());
}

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
