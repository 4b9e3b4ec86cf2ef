import { addressKind } from '../discovery/classify/address-kind';
import { INVESTOR_MODEL, investorFeatures } from '../discovery/classify/investor-likeness';
import { investorName } from '../discovery/classify/investor-name';
import { metadataOf } from '../discovery/classify/metadata';
import { type Features, logOdds, probability } from '../discovery/classify/model';
import { type PageTopic, pageTopic } from '../discovery/classify/page-topic';
import { siteLinks } from '../discovery/portfolio/site-links';
import type { ReadRequest } from '../model/reading';
import { type Outline, outlineOf } from '../page/outline';
import type { Page } from '../page/tree';
import { once } from '../text/memoize';
import { wordsOf } from '../vocabulary/words';
import { subjectOfHeading } from './lists/subjects';
import type { ArticleFinder } from './markdown/article';
import { type InvestorKeys, investorKeysOf } from './names/investor';

/** A page, what it says it is, and what the caller wants of it. Every tier starts from this. */
export interface PageContext {
  page: Page;
  outline: Outline;
  request: ReadRequest;
  topic: PageTopic;
  /** Its address, title or main heading says that it is about people, news, partners or the like. */
  isAboutOthers: boolean;
  /** Whether it links to a page of the site that is the portfolio. */
  linksToPortfolio(): boolean;
  /** What speaks for and against the site being an investor's. Absent where the user or the crawl vouches for it. */
  siteFeatures: Features | undefined;
  investorChance: number;
  /** The site is an investor's, or the user or the crawl vouches for it. */
  isInvestors: boolean;
  /** The page says that it is an investor's portfolio, or the user does. */
  isPortfolio: boolean;
  /** The same, or it is a page of an investor's that could have the portfolio as one part. */
  mayHoldPortfolio: boolean;
  investorName: string | undefined;
  investor: InvestorKeys;
  findArticle: ArticleFinder | undefined;
}

const OTHER_TOPICS: PageTopic[] = ['team', 'news', 'contact', 'careers'];

/** A company's page can have pages of its own, such as its news or its jobs. */
const liesUnderCompany = ({ origin, pathname }: URL): boolean =>
  addressKind(new URL(origin + pathname.replace(/[^/]+\/?$/, ''))) === 'company';

function saysOtherSubject(page: Page): boolean {
  const { titleParts, heading } = metadataOf(page);
  const subjects = [heading, titleParts.length > 1 ? (titleParts[0] ?? '') : ''].map((text) =>
    subjectOfHeading(text, wordsOf(investorName(page) ?? '')),
  );
  return !subjects.includes('portfolio') && subjects.some(Boolean);
}

function judgeSite(siteFeatures: Features | undefined, topic: PageTopic, request: ReadRequest) {
  const odds = siteFeatures ? logOdds(INVESTOR_MODEL, siteFeatures) : Infinity;
  const isInvestors = odds >= 0;
  const isPortfolio = isInvestors && (topic === 'portfolio' || request.force === true);
  const mayHoldPortfolio = isPortfolio || (isInvestors && (topic === 'home' || topic === 'other'));
  return { siteFeatures, investorChance: probability(odds), isInvestors, isPortfolio, mayHoldPortfolio };
}

/** Classifies the page by what it says of itself, before its lists are looked at. */
export function pageContextOf(page: Page, request: ReadRequest, findArticle?: ArticleFinder): PageContext {
  const stated = liesUnderCompany(page.url) ? 'company' : pageTopic(page);
  // A sector's page has an address like a company's, and the link that led here knows better.
  const topic = stated === 'company' && request.expect === 'listing' ? 'portfolio' : stated;
  const isVouchedFor = request.force || request.expect || request.choice;
  const name = investorName(page);

  return {
    page,
    outline: outlineOf(page),
    request,
    topic,
    isAboutOthers: OTHER_TOPICS.includes(topic) || (topic === 'other' && saysOtherSubject(page)),
    linksToPortfolio: once(() => siteLinks(page).some(({ url }) => addressKind(url) === 'listing')),
    ...judgeSite(isVouchedFor ? undefined : investorFeatures(page), topic, request),
    investorName: name,
    investor: investorKeysOf(page, name),
    findArticle,
  };
}

/** Judges the site again, now that its best list is evidence too. */
export function withListEvidence(context: PageContext, evidence: Features): PageContext {
  const { siteFeatures, topic, request } = context;
  return { ...context, ...judgeSite(siteFeatures && { ...siteFeatures, ...evidence }, topic, request) };
}
