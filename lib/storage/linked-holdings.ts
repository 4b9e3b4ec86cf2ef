import { type Company, groupCompanies, isHeld } from '../companies/company';
import { linkCompanies } from '../companies/link';
import type { Holding } from '../model/record';
import { allHoldings } from './holdings';

/**
 * All records, with one `companyId` for those of one company. Links by name depend on every firm's records, so they are
 * made on reading and never stored: no order of collecting, deleting or restoring can leave one behind.
 */
export const linkedHoldings = async (): Promise<Holding[]> => linkCompanies(await allHoldings());

/** The companies that some firm holds, or held until an exit. */
export const heldCompanies = async (): Promise<Company[]> => groupCompanies((await linkedHoldings()).filter(isHeld));

/** The record of this one's company at each of its investors. */
export async function holdingsOfCompany(recordId: string): Promise<Holding[]> {
  const all = await linkedHoldings();
  const companyId = all.find(({ id }) => id === recordId)?.companyId;
  return all.filter((each) => each.companyId === companyId);
}
