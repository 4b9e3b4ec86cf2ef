import { parseAddress } from '../../text/addresses';
import { countBy } from '../../text/grouping';
import { sameSite } from '../../text/hosts';
import { wordsOf } from '../../vocabulary/words';
import { addressKind, addressScore } from '../classify/address-kind';
import { portfolioScore, sectionOf } from '../classify/sections';
import { bestLinks, type ScoredLink } from './portfolio-links';

export interface Sitemap {
  /** Addresses that may be the portfolio, best first. */
  portfolioLinks: ScoredLink[];
  companyLinks: string[];
  /** For an index, the sitemaps worth reading, best first. */
  sitemaps: string[];
}

const LOCATION = /<loc>\s*(?:<!\[CDATA\[)?([^<\]]{1,2048})/g;
/** The protocol's own limit. */
const MAX_ADDRESSES = 50_000;
const MAX_SITEMAPS = 5;
const MIN_COMPANY_PAGES = 3;
const FOLDER_SCORE = 0.5;

/** Sitemaps are named after what they list, as in "portfolio-sitemap.xml". Zero for those of posts or people. */
function sitemapScore({ pathname }: URL): number {
  const words = wordsOf(pathname.replace(/wp-sitemap(?:-posts)?|sitemaps?|\.xml|\.gz|\d+/g, ' '));
  if (/\bpages?\b/.test(words)) return 2;
  const section = sectionOf(words);
  if (/tag|categor|taxonom|attachment|image|video|user/.test(words) || (section && section !== 'portfolio')) return 0;
  return 0.1 + portfolioScore(words);
}

/** A folder of company pages is often the listing, even where the sitemap leaves it out. */
function foldersOf(companies: URL[]): ScoredLink[] {
  const counts = countBy(
    companies,
    ({ origin, pathname }) => origin + pathname.slice(0, pathname.lastIndexOf('/', pathname.length - 2) + 1),
  );
  return [...counts].filter(([, count]) => count >= MIN_COMPANY_PAGES).map(([url]) => ({ url, score: FOLDER_SCORE }));
}

/** Sorts the addresses of a sitemap or sitemap index that lie on the site. It needs no DOM. */
export function readSitemap(xml: string, site: URL): Sitemap {
  const urls: URL[] = [];
  for (const [, location = ''] of xml.matchAll(LOCATION)) {
    const url = parseAddress(location.replaceAll('&amp;', '&'));
    if (url && sameSite(url, site) && urls.push(url) >= MAX_ADDRESSES) break;
  }
  if (xml.includes('<sitemapindex')) {
    const ranked = bestLinks(urls.map((url) => ({ url: url.href, score: sitemapScore(url) })));
    return { portfolioLinks: [], companyLinks: [], sitemaps: ranked.slice(0, MAX_SITEMAPS).map(({ url }) => url) };
  }
  const companies = urls.filter((url) => addressKind(url) === 'company');
  const scored = urls.map((url) => ({ url: url.href, score: addressScore(url) }));
  return {
    portfolioLinks: bestLinks([...scored, ...foldersOf(companies)]),
    companyLinks: [...new Set(companies.map(({ href }) => href))],
    sitemaps: [],
  };
}
