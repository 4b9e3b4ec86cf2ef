import type { Investor } from '../model/investor';
import { groupBy } from '../text/grouping';
import { siteLabel } from '../text/hosts';
import { investorSiteOf, isDomain } from '../text/sites';
import { listingsOf } from '../trust/history/removal';
import { atomically, db } from './database';
import { getInvestor } from './investors';
import { storedRecordsOf } from './stored-records';

export const findInvestor = (url: string): Promise<Investor | undefined> => getInvestor(investorSiteOf(url));

/** The id that the investor at this address has, or would get. It stores nothing. */
export async function investorIdFor(url: string): Promise<string> {
  return (await findInvestor(url))?.id ?? investorSiteOf(url);
}

function nameFromSite(site: string): string {
  const label = site.includes('/') ? site.split('/').at(-1) : isDomain(site) ? siteLabel(site) : undefined;
  return label ? label.replace(/[-_]+/g, ' ').replace(/(?<=^| )[a-z]/g, (first) => first.toUpperCase()) : site;
}

export function newInvestor(id: string, url: string, createdAt: number): Investor {
  return {
    id,
    sites: [id],
    name: nameFromSite(id),
    namedBy: 'address',
    portfolioUrl: url,
    portfolioUrlBy: 'address',
    createdAt,
  };
}

/** The investor at this address, stored now if it is new. `name` is one that the user gave. */
export function ensureInvestor(url: string, name?: string): Promise<Investor> {
  return atomically(async () => {
    const known = (await findInvestor(url)) ?? newInvestor(investorSiteOf(url), url, Date.now());
    const investor: Investor = name && known.namedBy !== 'person' ? { ...known, name, namedBy: 'person' } : known;
    await db.investors.put(investor);
    return investor;
  });
}

/** Makes the address, and its site, the firm's. The earlier sites still lead to it. */
export function moveInvestor(investorId: string, url: string): Promise<void> {
  return atomically(async () => {
    const investor = await getInvestor(investorId);
    if (!investor) return;
    const sites = [...new Set([...investor.sites, investorSiteOf(url)])];
    await db.investors.put({ ...investor, sites, portfolioUrl: url, portfolioUrlBy: 'address' });
  });
}

/** Consent to send cookies is for one site, and does not pass to a site that the firm moves to or is joined with. */
export const allowsCookies = ({ id, cookies, cookieSite = id }: Investor, url: string): boolean =>
  cookies === true && investorSiteOf(url) === cookieSite;

export function allowCookies(url: string): Promise<void> {
  return atomically(async () => {
    await db.investors.put({ ...(await ensureInvestor(url)), cookies: true, cookieSite: investorSiteOf(url) });
  });
}

/**
 * Where the lists of a firm's other sites begin. A joined firm's site always counts. Any other counts only while both it
 * and the firm's present address have listed companies, since a new address may be replacing it.
 */
export async function otherPortfolioUrls({ id, sites, portfolioUrl, joins = [] }: Investor): Promise<string[]> {
  if (sites.length < 2) return [];
  const own = investorSiteOf(portfolioUrl);
  const firstPages = (await storedRecordsOf(id)).flatMap(listingsOf).filter(({ source, entry }) => source === entry);
  const read = groupBy(firstPages, ({ url }) => [investorSiteOf(url)]);
  return sites.flatMap((site) => {
    const latest = read.get(site)?.reduce((a, b) => (b.collectedAt > a.collectedAt ? b : a));
    const joined = joins.find(({ other }) => investorSiteOf(other.portfolioUrl) === site)?.other.portfolioUrl;
    return (site !== own && ((read.has(own) && latest?.url) || joined)) || [];
  });
}
