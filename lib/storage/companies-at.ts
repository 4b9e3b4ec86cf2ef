import { type Company, groupCompanies, isHeld } from '../companies/company';
import { linkCompanies } from '../companies/link';
import { companyFinder } from '../companies/match';
import type { Holding } from '../model/record';
import { groupBy } from '../text/grouping';
import { siteOf, webAddress } from '../text/sites';
import { holdingsInBlocks } from './blocks';
import { db } from './database';
import { refsLinkedBy } from './directory';

/** The records that have one of these domains or name stems. Only their own blocks are read. */
function holdingsWith(keys: string[]): Promise<Holding[]> {
  return db.transaction('r', db.directories, db.blocks, async () => {
    const found: Holding[] = [];
    for (const [investorId, refs] of groupBy(await refsLinkedBy(keys), (ref) => [ref.investorId])) {
      const ids = new Set(refs.map(({ id }) => id));
      const holdings = await holdingsInBlocks(investorId, [...new Set(refs.map(({ block }) => block))]);
      found.push(...holdings.filter(({ id }) => ids.has(id)));
    }
    return found;
  });
}

/** The records that have one of these domains or name stems and those that may be linked to them, with their links. */
export async function linkedHoldingsWith(keys: string[]): Promise<Holding[]> {
  const near = (await holdingsWith(keys)).flatMap(({ domain, comparable }) => [domain ?? [], comparable.stem].flat());
  return near.length > 0 ? linkCompanies(await holdingsWith([...keys, ...near])) : [];
}

/** The held companies whose own site this address is on, with the records that are linked to them by name. */
export async function companiesAt(address: string): Promise<Company[]> {
  const url = webAddress(address);
  if (!url) return [];
  const domain = siteOf(url);
  const linked = await linkedHoldingsWith([domain]);
  return companyFinder(groupCompanies(linked.filter(isHeld)))({ domain }).companies;
}
