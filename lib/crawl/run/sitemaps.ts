import { readSitemap } from '../../discovery/portfolio/sitemap';
import type { Step } from '../../model/step';
import { FetchError } from '../fetch/errors';
import { readBounded } from '../fetch/fetch-page';
import { retrieve } from '../fetch/retrieve';
import { companyPagesToQueue, LIKELY_LINK, linkWithinSite, SITEMAP_SCORE, searchesToQueue } from '../queue/links';
import type { Crawl } from './crawl';

const MOST_SITEMAPS = 8;
/** A search reads the page that a sitemap names, and follows one more link from there. */
const LEVELS = 2;

async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const stream = new Blob([bytes]).stream();
  return new TextDecoder().decode(
    isGzip ? await readBounded(stream.pipeThrough(new DecompressionStream('gzip'))) : bytes,
  );
}

function queueSitemaps({ queue }: Crawl, { url: from, unlinked }: Step, links: string[]): void {
  const room = MOST_SITEMAPS - queue.steps.filter(({ kind }) => kind === 'sitemap').length;
  const urls = links.flatMap((link) => linkWithinSite(from, link) ?? []).filter((url) => !queue.at(url));
  for (const url of urls.slice(0, Math.max(0, room)))
    queue.add({ kind: 'sitemap', url, score: SITEMAP_SCORE, unlinked });
}

/** Looks for the portfolio in a sitemap. Its company pages are taken only where no listing turns up. */
export async function visitSitemap(crawl: Crawl, step: Step, signal: AbortSignal): Promise<void> {
  const { queue, robots } = crawl;
  queueSitemaps(crawl, step, await robots.sitemaps(step.url, signal));
  const retrieved = await retrieve(crawl, step, signal).catch((error: unknown) => {
    // Many sites have no sitemap, or keep it to themselves.
    if (!(error instanceof FetchError) || error.kind === 'busy') throw error;
  });
  if (!retrieved) return;
  const { portfolioLinks, companyLinks, sitemaps } = readSitemap(await unpack(retrieved.bytes), new URL(step.url));
  queueSitemaps(crawl, step, sitemaps);
  const companies = companyLinks.map((link) => ({ link }));
  const queuedLinks = step.lastResort
    ? companyPagesToQueue(step.url, companies)
    : searchesToQueue(step.url, portfolioLinks, LEVELS);
  const { unlinked } = step;
  // Past a front page's list, only an address that says it is the portfolio is worth a request.
  for (const link of queuedLinks) if (!unlinked || (link.score ?? 0) >= LIKELY_LINK) queue.add({ ...link, unlinked });
  if (!unlinked && !step.lastResort && companies.length > 0) queue.update(step, { lastResort: true, score: 0 });
}
