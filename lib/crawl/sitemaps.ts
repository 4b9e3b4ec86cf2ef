import { readSitemap } from '../discovery/sitemap';
import type { Step } from '../model/step';
import type { Crawl } from './crawl';
import { readBounded } from './fetch-page';
import { companyLeads, onSite, SITEMAP_SCORE, searchLeads } from './leads';
import { retrieve } from './retrieve';
import { Setback } from './setback';

const MOST_SITEMAPS = 8;
/** A sitemap's address is two links from the portfolio at most: the page itself, and one onwards. */
const LEVELS = 2;

async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const stream = new Blob([bytes]).stream();
  return new TextDecoder().decode(
    isGzip ? await readBounded(stream.pipeThrough(new DecompressionStream('gzip'))) : bytes,
  );
}

function queueSitemaps({ frontier }: Crawl, from: string, links: string[]): void {
  const room = MOST_SITEMAPS - frontier.steps.filter(({ kind }) => kind === 'sitemap').length;
  const urls = links.flatMap((link) => onSite(from, link) ?? []).filter((url) => !frontier.at(url));
  for (const url of urls.slice(0, Math.max(0, room))) frontier.add({ kind: 'sitemap', url, score: SITEMAP_SCORE });
}

/** Looks for the portfolio in a sitemap. Its company pages are taken only where no listing turns up. */
export async function visitSitemap(crawl: Crawl, step: Step, signal: AbortSignal): Promise<void> {
  const { frontier, robots } = crawl;
  queueSitemaps(crawl, step.url, await robots.sitemaps(step.url, signal));
  const retrieved = await retrieve(crawl, step, signal).catch((error: unknown) => {
    // Many sites have no sitemap, or keep it to themselves.
    if (!(error instanceof Setback) || error.kind === 'busy') throw error;
  });
  if (!retrieved) return;
  const { portfolioLinks, companyLinks, sitemaps } = readSitemap(await unpack(retrieved.bytes), new URL(step.url));
  queueSitemaps(crawl, step.url, sitemaps);
  const companies = companyLinks.map((link) => ({ link }));
  const leads = step.lastResort ? companyLeads(step.url, companies) : searchLeads(step.url, portfolioLinks, LEVELS);
  for (const lead of leads) frontier.add(lead);
  if (!step.lastResort && companies.length > 0) frontier.update(step, { lastResort: true, score: 0 });
}
