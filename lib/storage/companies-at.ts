import { type Company, groupCompanies, isHeld } from '../companies/company';
import { linkCompanies } from '../companies/link';
import { companyFinder } from '../companies/match';
import type { Holding } from '../model/record';
import { siteOf, webAddress } from '../text/sites';
import { holdingsInBlocks } from './blocks';
import { db } from './database';
import { refsLinkedBy } from './directory';

/** The records that have one of these domains or name stems. Only their own blocks are read. */
function holdingsWith(keys: string[]): Promise<Holding[]> {
  return db.transaction('r', db.directories, db.blocks, async () => {
    const found: Holding[] = [];
    for (const { id, investorId, block } of await refsLinkedBy(keys))
      found.push(...(await holdingsInBlocks(investorId, [block])).filter((holding) => holding.id === id));
    return found;
  });
}

/** The held companies whose own site this address is on, with the records that are linked to them by name. */
export async function companiesAt(address: string): Promise<Company[]> {
  const url = webAddress(address);
  if (!url) return [];
  const domain = siteOf(url);
  const stems = (await holdingsWith([domain])).map(({ comparable }) => comparable.stem);
  if (stems.length === 0) return [];
  const linked = linkCompanies(await holdingsWith([domain, ...stems]));
  return companyFinder(groupCompanies(linked.filter(isHeld)))({ domain }).companies;
}
