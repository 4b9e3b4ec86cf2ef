import { siteLabel } from '../model/hosts';
import { EMPTY_TALLY, type Investor, type Tally } from '../model/investor';
import { investorSiteOf, isDomain } from '../trust/sites';
import { atomically, db } from './database';

export type TalliedInvestor = Investor & { tally: Tally };

/** An id is a site, so the id of an investor that has been joined to another finds that one. */
export function getInvestor(id: string): Promise<Investor | undefined> {
  return db.investors.where('sites').equals(id).first();
}

export async function requireInvestor(id: string): Promise<Investor> {
  const investor = await getInvestor(id);
  if (!investor) throw new Error('This firm has been deleted.');
  return investor;
}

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

export async function getTally(investorId: string): Promise<Tally> {
  return (await db.tallies.get(investorId)) ?? EMPTY_TALLY;
}

/** By name. */
export async function allInvestors(): Promise<TalliedInvestor[]> {
  const investors = await db.investors.toArray();
  const tallies = await db.tallies.bulkGet(investors.map(({ id }) => id));
  const tallied = investors.map((investor, index) => ({ ...investor, tally: tallies[index] ?? EMPTY_TALLY }));
  return tallied.sort((a, b) => a.name.localeCompare(b.name));
}
