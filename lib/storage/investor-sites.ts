import type { Investor } from '../model/investor';
import { siteLabel } from '../text/hosts';
import { investorSiteOf, isDomain } from '../text/sites';
import { atomically, db } from './database';
import { getInvestor } from './investors';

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
