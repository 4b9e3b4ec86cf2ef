import robotsParser from 'robots-parser';
import type { CachedPage } from '../../model/evidence';
import { DAY } from '../../model/limits';
import { cachedPage, cachePage } from '../../storage/evidence';
import { errorOfStatus, FetchError } from './errors';
import { pacerFor } from './pacer';
import { LeavesSite, request } from './request';

const AGENT = 'Assay';
const LIFETIME = DAY;
const PARSED_BYTES = 512 * 1024;
const LONGEST_CRAWL_DELAY = 10;

type Rules = ReturnType<typeof robotsParser>;

/** An entry from the future was made under a clock that has since been set back, so its age is unknown. */
export const isFetchedSince = ({ fetchedAt }: CachedPage, time: number): boolean =>
  fetchedAt >= time && fetchedAt <= Date.now();

/** As RFC 9309 has it: a 4xx allows everything, and with a 5xx or no reply nothing may be fetched. */
async function download(url: string, signal: AbortSignal): Promise<string> {
  try {
    const { status, headers, bytes } = await request(url, { signal });
    const fetchError = errorOfStatus(status, headers);
    if (fetchError?.kind === 'busy') throw fetchError;
    return fetchError ? '' : new TextDecoder().decode(bytes.subarray(0, PARSED_BYTES));
  } catch (error) {
    if (error instanceof LeavesSite) return '';
    if (!(error instanceof FetchError) || error.kind === 'unreachable') throw error;
    if (error.kind === 'unreadable') return '';
    throw new FetchError(error.kind, `Its robots.txt could not be read. ${error.message}`, error.retryAfter);
  }
}

/** What one run knows of the robots.txt of the origins that it visits. */
export class Robots {
  private readonly loading = new Map<string, Promise<Rules>>();
  private readonly loaded = new Map<string, Rules>();

  /** Rules fetched before `freshSince` are fetched again. */
  constructor(private readonly freshSince = 0) {}

  /** Throws a `FetchError` unless the address may be fetched. */
  async check(url: string, signal: AbortSignal): Promise<void> {
    await this.rules(url, signal);
    this.checkKnown(url);
  }

  /** The same, by the rules at hand. It sends nothing, so a forbidden site's links are dealt with at once. */
  checkKnown(url: string): void {
    if (this.loaded.get(new URL(url).origin)?.isDisallowed(url, AGENT)) {
      throw new FetchError('robots', "The site's robots.txt asks programs not to fetch this page.");
    }
  }

  async sitemaps(url: string, signal: AbortSignal): Promise<string[]> {
    return (await this.rules(url, signal)).getSitemaps();
  }

  private rules(url: string, signal: AbortSignal): Promise<Rules> {
    const { origin } = new URL(url);
    const rules = this.loading.get(origin) ?? this.load(origin, signal);
    this.loading.set(origin, rules);
    return rules;
  }

  private async load(origin: string, signal: AbortSignal): Promise<Rules> {
    const url = `${origin}/robots.txt`;
    try {
      const known = await cachedPage(url);
      const isFresh = known && isFetchedSince(known, Math.max(this.freshSince, Date.now() - LIFETIME));
      const text = isFresh ? known.text : await download(url, signal);
      if (!isFresh) await cachePage({ url, finalUrl: url, fetchedAt: Date.now(), status: 200, contentType: '', text });
      const rules = robotsParser(url, text ?? '');
      pacerFor(url).space(1000 * Math.min(rules.getCrawlDelay(AGENT) ?? 0, LONGEST_CRAWL_DELAY));
      this.loaded.set(origin, rules);
      return rules;
    } catch (error) {
      this.loading.delete(origin);
      throw error;
    }
  }
}
