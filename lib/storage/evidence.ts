import type { CachedPage, Evidence, StoredEvidence } from '../model/evidence';
import { db } from './database';

type Bytes = Uint8Array<ArrayBuffer>;

async function through(stream: CompressionStream | DecompressionStream, bytes: Bytes): Promise<Bytes> {
  return new Uint8Array(await new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer());
}

async function checksumOf(bytes: Bytes): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Makes a payload ready to store. Call it outside any transaction. */
export async function packEvidence({ bytes, ...facts }: Omit<Evidence, 'checksum'>): Promise<StoredEvidence> {
  const [checksum, gzip] = await Promise.all([checksumOf(bytes), through(new CompressionStream('gzip'), bytes)]);
  return { ...facts, checksum, gzip };
}

/** Throws where the payload does not match its checksum. Call it outside any transaction. */
export async function unpackEvidence({ gzip, ...facts }: StoredEvidence): Promise<Evidence> {
  const bytes = await through(new DecompressionStream('gzip'), gzip).catch(() => undefined);
  if (!bytes || (await checksumOf(bytes)) !== facts.checksum) {
    throw new Error(`The stored copy of ${facts.url} is damaged: it does not match its checksum.`);
  }
  return { ...facts, bytes };
}

/** The payload as it was retrieved, verified against its checksum. */
export async function getEvidence(checksum: string): Promise<Evidence | undefined> {
  const stored = await db.evidence.get(checksum);
  return stored && unpackEvidence(stored);
}

export function cachedPage(url: string): Promise<CachedPage | undefined> {
  return db.cache.get(url);
}

export async function cachePage(page: CachedPage): Promise<void> {
  await db.cache.put(page);
}

export async function dropCachedBefore(time: number): Promise<void> {
  await db.cache.where('fetchedAt').below(time).delete();
}
