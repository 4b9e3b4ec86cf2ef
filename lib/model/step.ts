import type { AccessNeed, Failure } from './run';
import type { Sign } from './signs';

/** A page to read, and what is known of it beforehand. */
export interface QueuedLink {
  url: string;
  /**
   * `reveal` is the page in the user's own tab, and `embed` a PDF or frame of a listing. `search` and `sitemap` look
   * for the portfolio. `company` is the investor's page about a company, and `company-site` the company's own.
   * `second-look` reads a listing page again, and stores nothing.
   */
  kind: 'reveal' | 'embed' | 'search' | 'sitemap' | 'listing' | 'company' | 'company-site' | 'second-look';
  /** The company that the link stood for, and the link as its record spells it. */
  company?: { name?: string; link: string };
  /** The firm's page at which this list begins: its first page, or the page that frames it. */
  entry?: string;
  /** For an embed: the firm's name as the framing page spells it. */
  investorName?: string;
  /** The page that led here added no company. */
  followsRepeat?: boolean;
  /** It is an address of the firm itself, so a redirect from it to another site may be a move. */
  isStart?: boolean;
  /** Only the sitemap led here. */
  unlinked?: boolean;
  /** An embed of the page in view. It is the user's own visit, so robots.txt does not apply. */
  inView?: boolean;
  isPdf?: boolean;
  /** An investor's page calls it the portfolio, or frames it in place of a list, so the list is expected here. */
  vouchedFor?: boolean;
  /** For a search: how promising the link is, from 0 to 1, and how many more links may be followed from it. */
  score?: number;
  levelsLeft?: number;
  /** For a search: it is one of several pages over which the portfolio is split, so finding another does not end it. */
  isPart?: boolean;
  /** The words of the menu item to press on this page before it is read. */
  press?: string;
  /** The page and menu item that led here. A single-page app's server may not know the address. */
  via?: { url: string; press: string };
  /** Fetching does not show all of the page, so it is read in a window. */
  render?: boolean;
  /** The tab in which it is being read. */
  tabId?: number;
}

/** One page of a run. Doing a step twice does no harm, so after a killed worker it is simply done again. */
export interface Step extends QueuedLink {
  runId: string;
  /** A run has one step for each key, which is how it never reads a page twice. */
  key: string;
  /** `held` waits for `access`; `over-limit` for the user to go on; `dropped` turned out not to be needed. */
  status: 'queued' | 'done' | 'failed' | 'held' | 'over-limit' | 'dropped';
  /** The order of arrival. */
  order: number;
  /** It was put off for more promising links. If it comes up again, what it offers is taken. */
  lastResort?: boolean;
  /** The tab's last report. `cause` says why the page could not be read. */
  tabResult?: { cause?: string };
  /** Where redirects led. */
  finalUrl?: string;
  /** The signs of more that were left when the page had been read. */
  signs?: Sign[];
  statedCount?: number;
  attempts?: number;
  failedAt?: number;
  notBefore?: number;
  failure?: Failure;
  access?: AccessNeed;
  /** It is held because the tab whose click gave access has gone. */
  lostTab?: boolean;
  /** The user asked for it again, so the cache does not answer. */
  retried?: boolean;
  /** It is not proved public, and was kept from the AI endpoint. */
  needsConsent?: boolean;
  cached?: boolean;
  /** Whether the page gave at least one company. */
  fruitful?: boolean;
  /** What identifies the companies that a listing page showed, in page order. */
  companies?: string[];
  /** The same for the rows that a model set aside there. */
  setAside?: string[];
}
