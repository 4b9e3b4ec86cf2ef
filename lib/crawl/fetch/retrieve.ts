import type { CachedPage } from '../../model/evidence';
import { DAY } from '../../model/limits';
import type { Step } from '../../model/step';
import { cachedPage, cachePage, getEvidence } from '../../storage/evidence';
import { sameSite } from '../../text/hosts';
import { isCompanyStep } from '../queue/queue';
import type { Crawl } from '../run/crawl';
import type { Payload } from '../run/read-job';
import { errorOfStatus } from './errors';
import type { Reply } from './fetch-page';
import { request } from './request';
import { isFetchedSince } from './robots';

const FRESH_FOR = 2 * DAY;

export interface Retrieved extends Payload {
  at: number;
  /** What the cache holds, or should hold once the page is stored. */
  cache?: CachedPage;
  /** It was had with the user's cookies. */
  personal?: boolean;
}

export const payloadOf = ({ url, headers, bytes }: Reply): Payload => ({
  url,
  bytes,
  contentType: headers.get('content-type') ?? 'text/html',
});

function cacheEntry(url: string, reply: Reply): CachedPage {
  return {
    url,
    finalUrl: reply.url,
    fetchedAt: Date.now(),
    status: reply.status,
    contentType: payloadOf(reply).contentType,
    etag: reply.headers.get('etag') ?? undefined,
    lastModified: reply.headers.get('last-modified') ?? undefined,
  };
}

/** A cached page with its payload. One whose evidence has been pruned or damaged counts as not cached. */
async function lookUp(url: string): Promise<{ entry: CachedPage; bytes?: Payload['bytes'] } | undefined> {
  const entry = await cachedPage(url);
  if (!entry?.checksum) return entry && { entry };
  const evidence = await getEvidence(entry.checksum).catch(() => undefined);
  return evidence && { entry: { ...entry, contentType: evidence.contentType }, bytes: evidence.bytes };
}

function fromCache(entry: CachedPage, bytes: Payload['bytes'] | undefined): Retrieved | undefined {
  const fetchError = errorOfStatus(entry.status);
  if (fetchError) throw fetchError;
  return bytes && { url: entry.finalUrl, contentType: entry.contentType, bytes, at: entry.fetchedAt, cache: entry };
}

/**
 * Gets a linked page, if robots.txt allows it. Undefined means that the cache knows it to hold nothing.
 * Only pages about companies are cached: a stale listing page beside a fresh one would hide a company that has moved
 * from one to the other, and so mark it as removed.
 */
export async function retrieve(crawl: Crawl, step: Step, signal: AbortSignal): Promise<Retrieved | undefined> {
  const { run, robots, queue } = crawl;
  const { url } = step;
  robots.checkKnown(url);
  const found = isCompanyStep(step) && !step.retried ? await lookUp(url) : undefined;
  const known = run.options.refresh && found && !isFetchedSince(found.entry, run.startedAt) ? undefined : found;
  if (known && Math.abs(Date.now() - known.entry.fetchedAt) < FRESH_FOR) {
    queue.update(step, { cached: true });
    return fromCache(known.entry, known.bytes);
  }

  await robots.check(url, signal);
  const cookies = run.options.cookies && step.kind !== 'company-site' && sameSite(url, run.url);
  const reply = await request(url, { signal, cookies, known: known?.bytes && known.entry });
  if (known && reply.status === 304) return fromCache({ ...known.entry, fetchedAt: Date.now() }, known.bytes);
  const cache = isCompanyStep(step) ? { ...cacheEntry(url, reply), personal: cookies } : undefined;
  const fetchError = errorOfStatus(reply.status, reply.headers);
  if (cache && fetchError?.kind === 'gone') await cachePage(cache);
  if (fetchError) throw fetchError;
  if (reply.url !== url && sameSite(url, reply.url)) robots.checkKnown(reply.url);
  return { ...payloadOf(reply), at: Date.now(), cache, personal: cookies };
}

/**
 * Gets a PDF or frame that the user has in view. That is their own visit, so robots.txt does not apply, and a PDF that
 * the site shows only to them is asked for again with their cookies.
 */
export async function retrieveInView(url: string, isPdf: boolean, signal: AbortSignal): Promise<Retrieved> {
  const anonymous = await request(url, { signal });
  const personal = isPdf && (anonymous.status >= 400 || /html/i.test(payloadOf(anonymous).contentType));
  const reply = personal ? await request(url, { signal, cookies: true }) : anonymous;
  const fetchError = errorOfStatus(reply.status, reply.headers);
  if (fetchError) throw fetchError;
  return { ...payloadOf(reply), at: Date.now(), personal };
}
