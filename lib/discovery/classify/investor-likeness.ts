import { type Page, textOf } from '../../page/tree';
import { mayHostInvestor } from '../../text/hosts';
import {
  DEAL_WORDS,
  FIRM_WORDS,
  INVESTING_WORDS,
  INVESTORS_LABELS,
  INVESTORS_PAGES,
  OTHER_BUSINESSES,
  SPEAKS_AS_INVESTOR,
  SPEAKS_TO_CLIENTS,
} from '../../vocabulary/investors';
import { wordsOf } from '../../vocabulary/words';
import { looksSignedIn } from './block-page';
import weights from './investor.weights.json';
import { copyrightHolder } from './investor-name';
import { metadataOf, textAtEnd } from './metadata';
import type { Features, Model } from './model';
import { type PageTopic, pageTopic } from './page-topic';
import { bareSection, portfolioScore } from './sections';

export const INVESTOR_MODEL: Model = weights;

const INVESTOR_HOST =
  /\.(?:vc|fund|capital|ventures|partners|investments|holdings)$|ventur|capital|equity|invest|fund|angels|partners|vc[.-]/;

/** Publishers set these. `og:type` is no sign, since WordPress calls every page an article. */
const ARTICLE_META = ['article:section', 'news_keywords', 'parsely-title', 'article:content_tier'];
const SIGNS_OF_INVESTING = [
  'host',
  'firmName',
  'statedTrade',
  'tradeInText',
  'speaksAsInvestor',
  'investorsAddress',
  'investorsMenu',
];
const TEXT_READ = { start: 3000, end: 1000 };

const countDifferent = (words: string, pattern: RegExp): number => new Set(words.match(new RegExp(pattern, 'g'))).size;

/** A count of which each further one says less. */
const damped = (count: number): number => Math.log2(count + 1);

/** "The 20 best seed funds", "Top 50 start-ups to watch". */
const RANKING =
  /\b(?:top|best|meilleure?s|besten|mejores) \d+\b|\b\d+ (?:\w+ ){0,4}(?:best|top|to watch|to know|to follow|fastest|hottest|promising)\b|\branking\b/;

const hasArticleMeta = (page: Page): boolean => ARTICLE_META.some((name) => metadataOf(page).meta.has(name));

function fromStructure(page: Page, topic: PageTopic, labels: string[]): Features {
  const { pathname } = page.url;
  const inMenu = labels.some((label) => portfolioScore(label) > 0.7);
  // Any business has pages under /company/, so that folder alone says less.
  const isPortfolios = topic === 'portfolio' || (topic === 'company' && (inMenu || /portf|invest/i.test(pathname)));
  return {
    portfolioPage: Number(isPortfolios),
    portfolioInMenu: Number(!isPortfolios && (inMenu || topic === 'company')),
    investorsAddress: Number(INVESTORS_PAGES.test(wordsOf(pathname))),
    investorsMenu: damped(labels.filter((label) => INVESTORS_LABELS.has(label)).length),
    teamInMenu: Number(labels.some((label) => bareSection(label) === 'team')),
  };
}

/** A headline can name an investor and its trade on any site, so an article's title counts for nothing. */
function fromIdentity(page: Page, topic: PageTopic, stated: string): Features {
  const { titleParts, meta } = metadataOf(page);
  const names = [
    ...titleParts.filter((part) => part.length <= 40),
    meta.get('og:site_name') ?? '',
    copyrightHolder(page),
  ];
  const isFirmName = (words: string): boolean => FIRM_WORDS.test(words) && words.includes(' ') && !bareSection(words);
  return {
    host: Number(INVESTOR_HOST.test(page.url.hostname)),
    firmName: Number(names.some((name) => isFirmName(wordsOf(name)))),
    statedTrade: Number(topic !== 'news' && !hasArticleMeta(page) && INVESTING_WORDS.test(stated)),
  };
}

/** The business that the page looks most like, other than investing. */
function fromOtherBusiness(labels: string[], stated: string): Features {
  const businesses = Object.values(OTHER_BUSINESSES);
  const count = Math.max(...businesses.map((business) => labels.filter((label) => business.labels.has(label)).length));
  return {
    otherBusinessStated: Number(!INVESTING_WORDS.test(stated) && businesses.some(({ says }) => says.test(stated))),
    // One such label means little.
    otherBusinessLabel: Math.min(count, 1),
    otherBusinessLabels: damped(Math.max(0, count - 1)),
  };
}

function fromText(page: Page, ofCompany: string): Features {
  const ending = page.body.textLength > TEXT_READ.start ? textAtEnd(page, 'end', TEXT_READ.end) : '';
  const words = wordsOf(`${textAtEnd(page, 'start', TEXT_READ.start)} ${ending}`);
  const speaksAsInvestor = SPEAKS_AS_INVESTOR.test(words);
  return {
    tradeInText: Math.tanh(countDifferent(words, INVESTING_WORDS)),
    dealsInText: Math.tanh(countDifferent(words, DEAL_WORDS) / 3),
    speaksAsInvestor: Number(speaksAsInvestor),
    clientTalk: speaksAsInvestor ? 0 : damped(countDifferent(words.replace(ofCompany, ''), SPEAKS_TO_CLIENTS)),
  };
}

/** Menus, headings and table headers, without their counts: "Inbox 12" is "inbox". */
function labelsOf(page: Page): string[] {
  const { labels, headings } = metadataOf(page);
  const headers = page.nodes.filter((node) => node.tag === 'th' && node.textLength <= 30).slice(0, 20);
  const all = [...labels, ...[...headings, ...headers].map((node) => wordsOf(textOf(node)))];
  return [...new Set(all.map((label) => label.replace(/ \d+$/, '')))];
}

/** What speaks for and against the page being on the site of an investor in companies, whatever its topic. */
export function investorFeatures(page: Page): Features {
  const { meta, heading, titleParts } = metadataOf(page);
  const topic = pageTopic(page);
  const { hostname } = page.url;
  const labels = labelsOf(page);
  const description = meta.get('description') ?? meta.get('og:description') ?? '';
  const stated = wordsOf(`${page.title.slice(0, 300)} ${meta.get('og:site_name') ?? ''} ${description} ${heading}`);
  // A company's page describes that company's business, not the site's.
  const ownWords = topic === 'company' ? wordsOf(titleParts.slice(1).join(' ')) : stated;
  const features: Features = {
    ...fromStructure(page, topic, labels),
    ...fromIdentity(page, topic, stated),
    ...fromOtherBusiness(labels, ownWords),
    ...fromText(page, topic === 'company' ? wordsOf(heading) : ''),
    article: Number(hasArticleMeta(page)),
    ranking: Number(RANKING.test(wordsOf(titleParts[0] ?? ''))),
    signedIn: Number(looksSignedIn(page)),
    thirdParty: Number(!mayHostInvestor(hostname)),
  };
  // Silence alone is no sign, and neither is one "Services" in a menu. Together they are.
  const isSilent = !SIGNS_OF_INVESTING.some((name) => features[name]);
  return { ...features, silentBesideOther: isSilent ? features.otherBusinessLabel : 0 };
}
