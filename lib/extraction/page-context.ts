import { addressKind } from '../discovery/classify/address-kind';
import { investorLikeness } from '../discovery/classify/investor-likeness';
import { investorName } from '../discovery/classify/investor-name';
import { type PageTopic, pageTopic } from '../discovery/classify/page-topic';
import type { ReadRequest } from '../model/reading';
import { type Outline, outlineOf } from '../page/outline';
import type { Page } from '../page/tree';
import type { ArticleFinder } from './markdown/article';
import { type InvestorKeys, investorKeysOf } from './names/investor';

/** A page, what it says it is, and what the caller wants of it. Every tier starts from this. */
export interface PageContext {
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
  threshold: number;
  investorName: string | undefined;
  investor: InvestorKeys;
  /** Awaited between steps, so that a content script can let the user's page run. */
  yieldToPage: () => Promise<void>;
  findArticle: ArticleFinder | undefined;
}

const THRESHOLD_BY_TOPIC: Record<PageTopic, number> = {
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
const FORCED_THRESHOLD = -2.5;

/** A company's page can have pages of its own, such as its news or its jobs. */
const liesUnderCompany = ({ origin, pathname }: URL): boolean =>
  addressKind(new URL(origin + pathname.replace(/[^/]+\/?$/, ''))) === 'company';

/** Classifies the page by what it says of itself, before its lists are looked at. */
export function pageContextOf(
  page: Page,
  request: ReadRequest,
  yieldToPage: PageContext['yieldToPage'],
  findArticle?: ArticleFinder,
): PageContext {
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
    threshold: request.force ? FORCED_THRESHOLD : THRESHOLD_BY_TOPIC[topic] + doubt,
    investorName: name,
    investor: investorKeysOf(page, name),
    yieldToPage,
    findArticle,
  };
}
