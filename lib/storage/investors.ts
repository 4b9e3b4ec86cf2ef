import { EMPTY_TALLY, type Investor, type Tally } from '../model/investor';
import { db } from './database';

export type TalliedInvestor = Investor & { tally: Tally };

/** An id is a site, so the id of an investor that has been joined to another finds that one. */
export async function getInvestor(id: string): Promise<Investor | undefined> {
  return (await db.investors.get(id)) ?? db.investors.where('sites').equals(id).first();
}

export async function requireInvestor(id: string): Promise<Investor> {
  const investor = await getInvestor(id);
  if (!investor) throw new Error('This firm has been deleted.');
  return investor;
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

export interface DeletedFirm {
  trashId: string;
  name: string;
  records: number;
  deletedAt: number;
}

/** The firms that can still be brought back, the latest first. */
export async function deletedFirms(): Promise<DeletedFirm[]> {
  const firms: DeletedFirm[] = [];
  await db.trash
    .orderBy('deletedAt')
    .reverse()
    .each(({ id, firm, deletedAt }) => {
      firms.push({ trashId: id, name: firm.investor.name, records: firm.dossiers.length, deletedAt });
    });
  return firms;
}
