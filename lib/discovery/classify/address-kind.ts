import { decodeAddress } from '../../text/addresses';
import {
  BESIDE_THE_COMPANIES,
  COMPANY_FOLDERS,
  FACET_FOLDER,
  FACETS,
  OWN_PAGES,
  type Section,
} from '../../vocabulary/sections';
import { wordsOf } from '../../vocabulary/words';
import { bareSection, portfolioScore, sectionOf } from './sections';

export type AddressKind = 'listing' | 'company' | 'other' | 'avoid';

const FILE_ADDRESS =
  /\.(?:jpe?g|png|gif|svg|webp|avif|ico|css|js|json|xml|rss|zip|gz|dmg|exe|mp[34]|mov|webm|ics|vcf|docx?|xlsx?|pptx?|woff2?)$/i;
const DATED = /\/(?:19|20)\d\d\/[01]\d\//;
const ENDING = /(?:(?:^|\/)(?:index|default))?\.(?:[sx]?html?|php|aspx?|jsp|pdf)$/i;
const FUND_NAME = /^(?:fund|fonds|fondo) (?:[ivx]+|\d+)$/;
/** A longer slug is a headline. */
const MAX_NAME_WORDS = 7;
const DENSE_PAGE = 200;

const subdomainOf = ({ hostname }: URL): string => hostname.split('.').slice(0, -2)[0] ?? '';

function segmentsOf({ pathname }: URL): string[] {
  const segments = decodeAddress(pathname).replace(ENDING, '').split('/');
  return segments.map((segment) => wordsOf(segment, true)).filter(Boolean);
}

/** What lies under the portfolio's folder: more of the listing, a company, or a section such as its news. */
function underPortfolio(segments: string[]): Section | 'company' {
  for (const words of segments) {
    if (FACET_FOLDER.test(words) && FACETS.has(words)) return 'portfolio';
    const section = BESIDE_THE_COMPANIES.has(words) ? sectionOf(words) : undefined;
    if (section) return section;
  }
  const [last = '', before = ''] = segments.toReversed();
  if (last.split(' ').length > MAX_NAME_WORDS) return 'news';
  const isFacet =
    FACETS.has(last) || FUND_NAME.test(last) || bareSection(last) === 'portfolio' || /^page \d+$/.test(last);
  const isFacetValue = /^(?:page|p|seite|pagina|industry|stage|status|region|country|year|fund)$/.test(before);
  return last === '' || isFacet || isFacetValue || /^\w+ (?:portfolio|investments|companies)$/.test(last)
    ? 'portfolio'
    : 'company';
}

/** The section of the site that an address lies in, going by the first of its folders that names one. */
export function sectionAt(url: URL): Section | 'company' | 'home' | undefined {
  const segments = segmentsOf(url);
  if (DATED.test(url.pathname)) return 'news';
  for (const [index, words] of segments.entries()) {
    const rest = segments.slice(index + 1);
    if (COMPANY_FOLDERS.has(words) && rest.length > 0 && !OWN_PAGES.test(rest[0] ?? '')) {
      const section = sectionOf(rest[0] ?? '');
      return words === 'company' && section ? section : underPortfolio(rest);
    }
    const section = sectionOf(words);
    if (section === 'portfolio') return FACET_FOLDER.test(words) ? section : underPortfolio(rest);
    // Deeper in a site, "media" and "resources" may be sectors: /sectors/media/portfolio.
    if (section && !(index > 0 && /media|resources/.test(words) && rest.length > 0)) return section;
  }
  const isRoot = segments.every((words) =>
    /^(?:[a-z]{2}(?: [a-z]{2})?|(?:home|index)(?: ?(?:page|[a-z]{2}|\d))?|main|start(?:seite)?|accueil|inicio)$/.test(
      words,
    ),
  );
  const named = bareSection(subdomainOf(url));
  if (named && (isRoot || named !== 'portfolio')) return named;
  return isRoot ? 'home' : undefined;
}

/** What an address on an investor's site probably leads to. `avoid` is the blog, people, chores and files. */
export function addressKind(url: URL): AddressKind {
  if (FILE_ADDRESS.test(url.pathname)) return 'avoid';
  const section = sectionAt(url);
  if (section === 'portfolio') return 'listing';
  if (section === 'company') return section;
  return section === undefined || section === 'home' ? 'other' : 'avoid';
}

/** From 0 to 1: how strongly an address promises the whole portfolio. Deep and filtered ones promise less. */
export function addressScore(url: URL): number {
  const kind = addressKind(url);
  if (kind === 'avoid' || kind === 'company') return 0;
  const segments = segmentsOf(url);
  const score = Math.max(portfolioScore(segments.at(-1) ?? ''), kind === 'listing' ? 0.55 : 0);
  // A job board lists only the companies that are hiring.
  const isJobBoard = bareSection(subdomainOf(url)) === 'careers';
  return (isJobBoard ? score / 2 : score) * 0.95 ** (Math.max(0, segments.length - 1) + (url.search ? 2 : 0));
}

/** How many links deep to search from a page. A page with many links reaches most of its site in few steps. */
export function searchDepth(linkCount: number): number {
  if (linkCount >= DENSE_PAGE) return linkCount >= 2 * DENSE_PAGE ? 2 : 3;
  return linkCount >= DENSE_PAGE / 4 ? 4 : 5;
}
