import { looksSignedIn } from '../discovery/classify/block-page';
import { needsRender } from '../discovery/controls/needs-render';
import { nextPages } from '../discovery/pagination/next-pages';
import { statedCount } from '../discovery/pagination/stated-count';
import { embedsOf } from '../discovery/portfolio/embeds';
import { portfolioLinks } from '../discovery/portfolio/portfolio-links';
import type { Reading } from '../model/reading';
import type { Page } from '../page/tree';
import { bareStatus } from './fields/deal';
import type { Structure } from './lists/read-structure';
import type { PageContext } from './page-context';

/** A listing with fewer companies may be a home page's teaser, so the way to the portfolio is still worth knowing. */
const WHOLE_LISTING = 40;

export const emptyReading = (page: Page): Reading => ({
  url: page.url.href,
  kind: 'other',
  findings: [],
  listKeys: [],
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
  { page, request, isPortfolio, mayHoldPortfolio }: PageContext,
  { cards }: Structure,
  found: number,
): Partial<Reading> {
  const isListing = found > 0 || isPortfolio;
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

/** Whether a page without companies still gives the crawl something to try. */
export const leadsOn = ({ companyLinks, nextPages, embeds, needsRender }: Reading): boolean =>
  companyLinks.length + nextPages.length + embeds.length > 0 || needsRender !== undefined;
