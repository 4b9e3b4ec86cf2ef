import { investorLikeness } from '../discovery/investor-likeness';
import { type PageTopic, pageTopic } from '../discovery/page-topic';
import type { ReadRequest } from '../model/reading';
import type { Page } from '../page/tree';

/** What a page says it is, before its lists are looked at. */
export interface FirstLook {
  topic: PageTopic;
  /** The site is an investor's, or the user or the crawl vouches for it. */
  isInvestors: boolean;
  /** The score that a list needs to count as a portfolio here. Infinite where none can. */
  bar: number;
}

const BAR_BY_TOPIC: Record<PageTopic, number> = {
  portfolio: -0.8,
  home: 1.6,
  other: 1.6,
  company: 2,
  team: 5,
  news: 5,
  contact: 5,
  careers: 5,
};
const INVESTORS_SITE = 0.5;
const OTHER_BUSINESS = 0.2;
/** How much more a list must show on a site that may or may not be an investor's. */
const IN_DOUBT = 3;
const FORCED_BAR = -2.5;

export function firstLook(page: Page, request: ReadRequest): FirstLook {
  const topic = pageTopic(page);
  if (request.force) return { topic, isInvestors: true, bar: FORCED_BAR };
  const likeness = request.expect || request.choice ? 1 : investorLikeness(page);
  const doubt = likeness >= INVESTORS_SITE ? 0 : likeness > OTHER_BUSINESS ? IN_DOUBT : Infinity;
  return { topic, isInvestors: doubt === 0, bar: BAR_BY_TOPIC[topic] + doubt };
}
