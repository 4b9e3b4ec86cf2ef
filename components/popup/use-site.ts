import type { Investor } from '../../lib/model/investor';
import type { Holding } from '../../lib/model/record';
import type { Run } from '../../lib/model/run';
import { holdingsOf } from '../../lib/storage/holdings';
import { getInvestor } from '../../lib/storage/investors';
import { latestRun } from '../../lib/storage/runs';
import { useLive } from '../shared/use-live';
import { investorOf, type Visit, visit } from './visit';

/** What is stored of the site in view, together with the answer that it goes with. */
export interface Site extends Visit {
  investor?: Investor;
  run?: Run;
  holdings: Holding[];
}

/** The run is read before the records, so that a run that shows as ended has all its records shown. */
async function readSite(asked: Visit): Promise<Site> {
  const investorId = investorOf(asked);
  if (!investorId) return { ...asked, holdings: [] };
  const run = await latestRun(investorId);
  const [investor, holdings] = await Promise.all([getInvestor(investorId), holdingsOf(investorId)]);
  return { ...asked, investor, run, holdings };
}

/** An order stays pending from the moment it is sent until what it stored has been read. */
export function useSite(): Site {
  const asked = visit.value;
  const site = useLive(() => readSite(asked), [asked], { keepLast: true }) ?? { pending: 'reading', holdings: [] };
  return { ...site, tab: asked.tab, pending: asked.pending ?? site.pending };
}
