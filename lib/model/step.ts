import type { AccessNeed, Failure } from './run';

/** One page that a run has to read. Doing a step twice does no harm, so a killed worker simply does it again. */
export interface Step {
  runId: string;
  /** A run has one step for each key, which is how it never reads a page twice. */
  key: string;
  url: string;
  /**
   * `reveal` follows the user's own tab, and `embed` is a PDF or frame in it. `search` and `sitemap` look for the
   * portfolio. `company` is the investor's page about a company, and `company-site` the company's own.
   */
  kind: 'reveal' | 'embed' | 'search' | 'sitemap' | 'listing' | 'company' | 'company-site';
  /** `held` waits for `access`; `over-limit` for the user to go on; `dropped` turned out not to be needed. */
  status: 'queued' | 'done' | 'failed' | 'held' | 'over-limit' | 'dropped';
  /** The order of arrival. */
  order: number;
  /** Fetching did not show all of the page, so it is read in a window. */
  render?: boolean;
  /** The tab that is being revealed. */
  tabId?: number;
  companyName?: string;
  /** For a search: how promising the link is, from 0 to 1, and how many more links may be followed from it. */
  score?: number;
  levelsLeft?: number;
  attempts?: number;
  notBefore?: number;
  failure?: Failure;
  access?: AccessNeed;
  cached?: boolean;
  /** What identifies the companies that a listing page showed. */
  companies?: string[];
}
