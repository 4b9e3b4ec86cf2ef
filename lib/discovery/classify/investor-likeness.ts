import { type Page, textOf } from '../../page/tree';
import { mayHostInvestor } from '../../text/hosts';
import {
  DEAL_WORDS,
  FIRM_WORDS,
  INVESTING_WORDS,
  OTHER_BUSINESSES,
  SPEAKS_AS_INVESTOR,
  SPEAKS_TO_CLIENTS,
} from '../../vocabulary/investors';
import { wordsOf } from '../../vocabulary/words';
import { looksSignedIn } from './block-page';
import { copyrightHolder } from './investor-name';
import { metadataOf, textAtEnd } from './metadata';
import { type PageTopic, pageTopic } from './page-topic';
import { portfolioScore, sectionOf } from './sections';

/** In log-odds. A bare "Portfolio" page just passes, since many investors' pages say no more than that. */
const WEIGHTS = {
  start: -2,
  portfolioPage: 2.3,
  portfolioInMenu: 1.4,
  teamInMenu: 0.3,
  host: 1.8,
  firmName: 1.3,
  statedTrade: 1.8,
  tradeInText: 0.7,
  dealWords: 0.25,
  mostFromText: 1.3,
  speaksAsInvestor: 1,
  otherBusinessStated: -2.2,
  /** By how many of one other business's labels the page has. One alone means little. */
  otherBusinessLabels: [0, -0.25, -2, -3.5, -5],
  clientTalk: -0.9,
  article: -1.2,
  signedIn: -1.5,
  thirdParty: -8,
};
const INVESTOR_HOST =
  /\.(?:vc|fund|capital|ventures|partners|investments|holdings)$|ventur|capital|equity|invest|fund|angels|partners|vc[.-]/;

/** Publishers set these. `og:type` is no sign, since WordPress calls every page an article. */
const ARTICLE_META = ['article:section', 'news_keywords', 'parsely-title', 'article:content_tier'];
const SURE = 2;
const TEXT_READ = { start: 3000, end: 1000 };

const countDifferent = (words: string, pattern: RegExp): number => new Set(words.match(new RegExp(pattern, 'g'))).size;

const isArticle = (page: Page): boolean => ARTICLE_META.some((name) => metadataOf(page).meta.has(name));

function fromStructure(page: Page, topic: PageTopic, labels: string[]): number {
  const team = labels.some((label) => label.length <= 12 && sectionOf(label) === 'team') ? WEIGHTS.teamInMenu : 0;
  if (topic === 'portfolio') return WEIGHTS.portfolioPage + team;
  const inMenu = labels.some((label) => portfolioScore(label) > 0.7);
  // Any business has pages under /company/, so that folder alone says less.
  if (topic === 'company' && (inMenu || /portf|invest/i.test(page.url.pathname))) return WEIGHTS.portfolioPage + team;
  return inMenu || topic === 'company' ? WEIGHTS.portfolioInMenu + team : 0;
}

/** A headline can name an investor and its trade on any site, so an article's title counts for nothing. */
function fromIdentity(page: Page, topic: PageTopic, stated: string): number {
  const { titleParts, meta } = metadataOf(page);
  const names = [
    ...titleParts.filter((part) => part.length <= 40),
    meta.get('og:site_name') ?? '',
    copyrightHolder(page),
  ];
  const isFirmName = (words: string): boolean => FIRM_WORDS.test(words) && portfolioScore(words) < 0.75;
  return (
    (INVESTOR_HOST.test(page.url.hostname) ? WEIGHTS.host : 0) +
    (names.some((name) => isFirmName(wordsOf(name))) ? WEIGHTS.firmName : 0) +
    (topic !== 'news' && !isArticle(page) && INVESTING_WORDS.test(stated) ? WEIGHTS.statedTrade : 0)
  );
}

/** The business that the page looks most like, other than investing. */
function fromOtherBusiness(labels: string[], stated: string): number {
  const statesTrade = INVESTING_WORDS.test(stated);
  const scores = Object.values(OTHER_BUSINESSES).map((business) => {
    const count = labels.filter((label) => business.labels.has(label)).length;
    const byLabels = WEIGHTS.otherBusinessLabels[Math.min(count, WEIGHTS.otherBusinessLabels.length - 1)] ?? 0;
    return byLabels + (!statesTrade && business.says.test(stated) ? WEIGHTS.otherBusinessStated : 0);
  });
  return Math.min(...scores);
}

function fromText(page: Page): number {
  const ending = page.body.textLength > TEXT_READ.start ? textAtEnd(page, 'end', TEXT_READ.end) : '';
  const words = wordsOf(`${textAtEnd(page, 'start', TEXT_READ.start)} ${ending}`);
  const trade = countDifferent(words, INVESTING_WORDS);
  const sum = WEIGHTS.tradeInText * trade + WEIGHTS.dealWords * countDifferent(words, DEAL_WORDS);
  const clientTalk = trade > 0 ? 0 : Math.min(3, countDifferent(words, SPEAKS_TO_CLIENTS));
  const ownVoice = SPEAKS_AS_INVESTOR.test(words) ? WEIGHTS.speaksAsInvestor : 0;
  return Math.min(WEIGHTS.mostFromText, sum) + ownVoice + WEIGHTS.clientTalk * clientTalk;
}

/** Menus, headings and table headers, without their counts: "Inbox 12" is "inbox". */
function labelsOf(page: Page): string[] {
  const { labels, headings } = metadataOf(page);
  const headers = page.nodes.filter((node) => node.tag === 'th' && node.textLength <= 30).slice(0, 20);
  const all = [...labels, ...[...headings, ...headers].map((node) => wordsOf(textOf(node)))];
  return [...new Set(all.map((label) => label.replace(/ \d+$/, '')))];
}

/**
 * From 0 to 1: how likely the page is on the site of an investor in companies, whatever its topic. From 0.5 it is
 * taken for one. Talk of investing alone never gets there, since news and mail are full of it.
 */
export function investorLikeness(page: Page): number {
  const { meta, heading, titleParts } = metadataOf(page);
  const topic = pageTopic(page);
  const { hostname } = page.url;
  const labels = labelsOf(page);
  const description = meta.get('description') ?? meta.get('og:description') ?? '';
  const stated = wordsOf(`${page.title.slice(0, 300)} ${meta.get('og:site_name') ?? ''} ${description} ${heading}`);
  // A company's page describes that company's business, not the site's.
  const ownWords = topic === 'company' ? wordsOf(titleParts.slice(1).join(' ')) : stated;
  let odds =
    WEIGHTS.start +
    fromStructure(page, topic, labels) +
    fromIdentity(page, topic, stated) +
    fromOtherBusiness(labels, ownWords);
  if (isArticle(page)) odds += WEIGHTS.article;
  if (looksSignedIn(page)) odds += WEIGHTS.signedIn;
  if (!mayHostInvestor(hostname)) odds += WEIGHTS.thirdParty;
  if (odds < SURE) odds += fromText(page);
  return 1 / (1 + Math.exp(-odds));
}
