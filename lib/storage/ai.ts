import type { Table } from 'dexie';
import Dexie from 'dexie';
import { type AiUsage, type Endpoint, endpointSchema } from '../model/ai-settings';
import { DAY } from '../model/limits';

type UsageRow = AiUsage & { failuresInARow: number };

interface AiDatabase extends Dexie {
  settings: Table<{ id: 'endpoint'; endpoint: Endpoint }, string>;
  /** The sites whose pages the user agreed to send to the saved endpoint, although they are not proved public. */
  consents: Table<{ origin: string }, string>;
  /** `investorId` is the firm for which it was asked. Release 0.1 did not note that. */
  cache: Table<{ key: string; at: number; value: unknown; investorId?: string }, string>;
  usage: Table<UsageRow & { runId: string }, string>;
}

/** A database apart from the records, so that no export or backup of them can hold the key. */
const aiDatabase = new Dexie('assay-ai') as AiDatabase;

aiDatabase.version(1).stores({ settings: 'id', consents: 'origin', cache: 'key, at', usage: 'runId' });

const { settings, consents, cache } = aiDatabase;

export async function savedEndpoint(): Promise<Endpoint | undefined> {
  return (await settings.get('endpoint'))?.endpoint;
}

/** Saves the endpoint, or with none switches AI off and forgets the key and its answers. Consent does not pass to another address. */
export function saveEndpoint(endpoint: Endpoint | undefined): Promise<void> {
  return aiDatabase.transaction('rw', settings, consents, cache, async () => {
    if ((await savedEndpoint())?.address !== endpoint?.address) await consents.clear();
    if (endpoint) await settings.put({ id: 'endpoint', endpoint: endpointSchema.parse(endpoint) });
    else await Promise.all([settings.clear(), cache.clear()]);
  });
}

/** Records that the user agreed to send this site's pages to the endpoint. */
export async function giveConsent(url: string): Promise<void> {
  await consents.put({ origin: new URL(url).origin });
}

export function withdrawConsent(origin: string): Promise<void> {
  return consents.delete(origin);
}

export function consentedOrigins(): Promise<string[]> {
  return consents.toCollection().primaryKeys();
}

/** Long enough for a yearly refresh. The same question to the same model has the same answer. */
const LIFETIME_MS = 400 * DAY;

/** What was cached under the key and has not expired. */
export async function cachedValue(key: string): Promise<unknown> {
  const row = await cache.get(key);
  return row && Date.now() - row.at < LIFETIME_MS ? row.value : undefined;
}

/** Replaces what is cached under the key. */
export function updateCache(
  key: string,
  investorId: string | undefined,
  change: (value: unknown) => unknown,
): Promise<void> {
  return aiDatabase.transaction('rw', cache, async () => {
    await cache.put({ key, investorId, at: Date.now(), value: change(await cachedValue(key)) });
  });
}

/** Drops the answers that have expired, and those for any firm but these. */
export async function pruneAnswers(investorIds: Set<string>): Promise<void> {
  await cache
    .filter(({ at, investorId = '' }) => Date.now() - at >= LIFETIME_MS || !investorIds.has(investorId))
    .delete();
}

const UNUSED: UsageRow = { calls: 0, cached: 0, inputTokens: 0, outputTokens: 0, failuresInARow: 0 };

export async function aiUsageOf(runId: string): Promise<AiUsage> {
  const { calls, cached, inputTokens, outputTokens, stopped } = (await aiDatabase.usage.get(runId)) ?? UNUSED;
  return { calls, cached, inputTokens, outputTokens, stopped };
}

/** Changes a run's usage in one transaction, so that calls that end together all count. */
export function updateAiUsage(runId: string, change: (usage: UsageRow) => void): Promise<void> {
  return aiDatabase.transaction('rw', aiDatabase.usage, async () => {
    const usage = (await aiDatabase.usage.get(runId)) ?? { ...UNUSED, runId };
    change(usage);
    await aiDatabase.usage.put(usage);
  });
}
