import { addressKind } from '../discovery/addresses';
import { investorLikeness } from '../discovery/investor-likeness';
import { investorName } from '../discovery/investor-name';
import { type PageTopic, pageTopic } from '../discovery/page-topic';
import type { ReadRequest } from '../model/reading';
import type { Page } from '../page/tree';
import { type Outline, outlineOf } from './grid/outline';
import type { ArticleFinder } from './markdown/article';
import { type Firm, firmOf } from './naming/firm';

/** A page, what it says it is, and what the caller wants of it. Every tier starts from this. */
export interface Inquiry {
  page: Page;
  outline: Outline;
  request: ReadRequest;
  topic: PageTopic;
  /** The site is an investor's, or the user or the crawl vouches for it. */
  isInvestors: boolean;
  /** The page says that it is an investor's portfolio, or the user does. */
  isPortfolio: boolean;
  /** The same, or it is a page of an investor's that could have the portfolio as one part. */
  mayHoldPortfolio: boolean;
  /** The score that a list needs to count as a portfolio here. Infinite where none can. */
  bar: number;
  investorName: string | undefined;
  firm: Firm;
  /** Awaited between steps, so that a content script can let the user's page run. */
  breathe: () => Promise<void>;
  findArticle: ArticleFinder | undefined;
}

const BAR_BY_TOPIC: Record<PageTopic, number> = {
  portfolio: -0.8,
  home: 0.6,
  other: 1,
  company: 2,
  team: 5,
  news: 5,
  contact: 5,
  careers: 5,
};
const INVESTORS_SITE = 0.5;
const OTHER_BUSINESS = 0.37;
/** How much more a list must show on a site that may or may not be an investor's. */
const IN_DOUBT = 3;
const FORCED_BAR = -2.5;

/** A company's page can have pages of its own, such as its news or its jobs. */
const liesUnderCompany = ({ origin, pathname }: URL): boolean =>
  addressKind(new URL(origin + pathname.replace(/[^/]+\/?$/, ''))) === 'company';

/** Classifies the page by what it says of itself, before its lists are looked at. */
export function inquire(
  page: Page,
  request: ReadRequest,
  breathe: Inquiry['breathe'],
  findArticle?: ArticleFinder,
): Inquiry {
  const topic = liesUnderCompany(page.url) ? 'company' : pageTopic(page);
  const likeness = request.force || request.expect || request.choice ? 1 : investorLikeness(page);
  const isInvestors = likeness >= INVESTORS_SITE;
  const doubt = isInvestors ? 0 : likeness > OTHER_BUSINESS ? IN_DOUBT : Infinity;
  const isPortfolio = isInvestors && (topic === 'portfolio' || request.force === true);
  const name = investorName(page);
  return {
    page,
    outline: outlineOf(page),
    request,
    topic,
    isInvestors,
    isPortfolio,
    mayHoldPortfolio: isPortfolio || (isInvestors && (topic === 'home' || topic === 'other')),
    bar: request.force ? FORCED_BAR : BAR_BY_TOPIC[topic] + doubt,
    investorName: name,
    firm: firmOf(page, name),
    breathe,
    findArticle,
  };
}
