import type { Investor, Join } from '../model/investor';
import { union } from '../trust/history/pooling';
import { recordsOfSide, sidesOf } from '../trust/identity/joined-firms';
import { atomically, db, type Firm } from './database';
import { putFirm, removeFirm } from './firms';
import { requireInvestor } from './investors';
import { runsOf } from './runs';
import { storedRecordsOf } from './stored-records';

async function moveRuns(runIds: string[], investorId: string): Promise<void> {
  await db.runs.where(':id').anyOf(runIds).modify({ investorId });
  await db.collections.where(':id').anyOf(runIds).modify({ investorId });
}

/** Makes two investors one. The first keeps its id, name and settings, and both sites lead to it from then on. */
export async function joinInvestors(investorId: string, otherId: string): Promise<void> {
  const [own, { joins: otherJoins, ...other }] = [await requireInvestor(investorId), await requireInvestor(otherId)];
  if (own.id === other.id) throw new Error('Choose another firm to join this one with.');
  const ownRecords = await storedRecordsOf(own.id);
  const firm = await removeFirm(other.id);
  const investor: Investor = {
    ...own,
    sites: union(own.sites, other.sites),
    // A name made from the address would give way to the next page, which may be the other firm's.
    namedBy: own.namedBy === 'address' ? 'page' : own.namedBy,
    ...(other.discarded && { discarded: union(own.discarded, other.discarded) }),
  };
  const joined = await putFirm({ ...firm, investor }, { sameEvents: false });
  const runIds = union(
    await runsOf(other.id).primaryKeys(),
    [...firm.reports, ...firm.changes].map(({ runId }) => runId),
  );
  await moveRuns(runIds, own.id);
  const sides = sidesOf(ownRecords, firm.dossiers, joined, other.sites);
  const join: Join = { into: own.id, namedBy: own.namedBy, other, runIds, sides };
  await db.investors.update(own.id, { joins: [...(own.joins ?? []), ...(otherJoins ?? []), join] });
}

/** Undoes a join, and keeps what has been collected and decided since. */
export async function separateInvestors(investorId: string, otherId: string): Promise<void> {
  const { joins = [], ...investor } = await requireInvestor(investorId);
  const join = joins.find(({ other }) => other.id === otherId);
  if (!join) throw new Error('These firms are no longer joined.');
  const later = joins.find(({ other }) => other.id === join.into);
  if (later) throw new Error(`Separate ${later.other.name} from ${investor.name} first.`);
  const whole = await removeFirm(investor.id);
  const firmOf = (side: 0 | 1, part: Investor): Firm => {
    const ofSide = ({ runId }: { runId: string }) => join.runIds.includes(runId) === (side === 1);
    const left = joins.filter((each) => each !== join && join.other.sites.includes(each.into) === (side === 1));
    return {
      investor: { ...part, ...(left.length > 0 && { joins: left }) },
      dossiers: recordsOfSide(whole.dossiers, join, side),
      changes: whole.changes.filter(ofSide),
      reports: whole.reports.filter(ofSide),
    };
  };
  const sites = investor.sites.filter((site) => !join.other.sites.includes(site));
  await putFirm(
    firmOf(0, { ...investor, sites, namedBy: investor.namedBy === 'page' ? join.namedBy : investor.namedBy }),
  );
  await putFirm(firmOf(1, { ...join.other, ...(investor.discarded && { discarded: investor.discarded }) }));
  await moveRuns(join.runIds, otherId);
}

/**
 * Adds a firm to what is stored of it, and gives the id under which it is stored. Where it has the sites of several
 * firms, those are joined first. `pool` makes one investor of the stored and the arriving one.
 */
export function mergeFirm(firm: Firm, pool: (stored: Investor, arriving: Investor) => Investor): Promise<string> {
  return atomically(async () => {
    const { id, sites } = firm.investor;
    const known = await db.investors
      .where('sites')
      .anyOf(union([id], sites))
      .primaryKeys();
    const [ownId, ...otherIds] = union(
      known.filter((each) => each === id),
      known,
    );
    if (ownId) for (const otherId of otherIds) await joinInvestors(ownId, otherId);
    const investor = ownId ? pool(await requireInvestor(ownId), firm.investor) : firm.investor;
    await putFirm({ ...firm, investor });
    return investor.id;
  });
}
