import { needsRender } from '../discovery/controls';
import { embedsOf } from '../discovery/embeds';
import { nextPages } from '../discovery/next-pages';
import { portfolioLinks } from '../discovery/portfolio-links';
import { looksSignedIn } from '../discovery/signed-in';
import { statedCount } from '../discovery/stated-count';
import type { Reading, ReadRequest } from '../model/reading';
import type { Page } from '../page/tree';
import { bareStatus } from './fields/status';
import type { Structure } from './structure/structure';

/** A listing with fewer companies may be a home page's teaser, so the way to the portfolio is still worth knowing. */
const WHOLE_LISTING = 40;

export const emptyReading = (page: Page): Reading => ({
  url: page.url.href,
  kind: 'other',
  findings: [],
  lists: [],
  nextPages: [],
  companyLinks: [],
  portfolioLinks: [],
  linkCount: page.anchors.length,
  embeds: [],
  signedIn: looksSignedIn(page),
  trace: [],
});

/** Where the crawl can go from this page. `mayHoldPortfolio` keeps a mail's attachments from being fetched. */
export function waysOnward(
  page: Page,
  reading: Reading,
  { cards }: Structure,
  request: ReadRequest,
  mayHoldPortfolio: boolean,
): Partial<Reading> {
  const found = reading.findings.length;
  const isListing = reading.kind === 'listing';
  const next = isListing ? nextPages(page, cards, { namesStatus: bareStatus, isStart: !request.expect }) : [];
  const stated = isListing ? statedCount(page, cards) : undefined;
  // A later page of a listing states the whole count too, and has no more to reveal for that.
  const facts = {
    found,
    statedCount: request.expect ? undefined : stated,
    hasNextPage: next.length > 0,
    namesStatus: bareStatus,
  };
  return {
    nextPages: next,
    statedCount: stated,
    portfolioLinks: found < WHOLE_LISTING ? portfolioLinks(page) : [],
    embeds: mayHoldPortfolio && found === 0 ? embedsOf(page) : [],
    needsRender: needsRender(page, cards, facts),
  };
}
