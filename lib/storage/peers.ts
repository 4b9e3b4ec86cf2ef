import { groupBy } from '../text/grouping';
import { type ResolvedRecord, resolveRecord } from '../trust/resolve';
import { refsOfCompanies } from './directory';
import type { RecordRow } from './packs';
import { inIdOrder, recordsAt } from './stored-records';

/**
 * At most this many other investors are compared when a record is checked. One is enough to corroborate, and without a
 * bound a company that every firm holds would make each collection read them all. Ids are hashes, so the lowest are a
 * fair sample that does not depend on the order of collection.
 */
const MAX_PEERS = 5;

/** Every investor's records of these companies. Call it inside a transaction. */
export async function recordsOfCompanies(companyIds: string[]): Promise<RecordRow[]> {
  return recordsAt((await refsOfCompanies(companyIds)).sort(inIdOrder));
}

export interface Peers {
  /** The compared records of this company at other investors. */
  peersOf(companyId: string): ResolvedRecord[];
  /** Whether a change to this record can bear on another investor's. */
  bearsOnOthers(companyId: string, recordId: string): boolean;
}

export async function readPeers(investorId: string, companyIds: string[]): Promise<Peers> {
  const holders = groupBy((await refsOfCompanies(companyIds)).sort(inIdOrder), ({ companyId }) => [companyId]);
  const compared = [...holders.values()].flatMap((refs) =>
    refs
      .slice(0, MAX_PEERS + 1)
      .filter((ref) => ref.investorId !== investorId)
      .slice(0, MAX_PEERS),
  );
  const peers = groupBy(await recordsAt(compared), ({ companyId }) => [companyId]);
  return {
    peersOf: (companyId) => peers.get(companyId)?.map(resolveRecord) ?? [],
    bearsOnOthers: (companyId, recordId) =>
      peers.has(companyId) && recordId <= (holders.get(companyId)?.[MAX_PEERS]?.id ?? recordId),
  };
}
