import type { Investor } from '../../lib/model/investor';
import type { Holding } from '../../lib/model/record';
import type { Run } from '../../lib/model/run';
import { atOneMoment } from '../../lib/storage/database';
import { holdingsOf } from '../../lib/storage/holdings';
import { getInvestor } from '../../lib/storage/investors';
import { getRun, latestRun } from '../../lib/storage/runs';
import { messageOf } from '../../lib/text/parse';
import { useLive } from '../shared/use-live';
import { investorOf, type Visit, visit } from './visit';

/** The site in view: what came of the click, and what is stored of its investor. */
export interface Site extends Visit {
  investor?: Investor;
  run?: Run;
  /** The click's run found nothing, and has been erased. */
  isErased?: boolean;
  /** Without an `investor`, these are the first rows of a list that is still being saved. */
  holdings: Holding[];
  /** A message to the worker counts as work under way from when it is sent until what it stored has been read, so progress has no gap. */
  pending?: Visit['activity'];
}

type Stored = Partial<Pick<Site, 'investor' | 'run' | 'isErased' | 'holdings' | 'result'>>;

async function readFirm(investorId: string, result: Visit['result']): Promise<Stored> {
  const own = result?.kind === 'run' ? await getRun(result.runId) : undefined;
  // The run of one company's page takes the place of the firm's only while it works or has a question.
  const isOpen = own?.state === 'running' || own?.notices.some(({ kind }) => kind === 'ai-consent');
  const run = own?.trigger === 'company-page' && isOpen ? own : await latestRun(investorId);
  const [investor, holdings] = await Promise.all([getInvestor(investorId), holdingsOf(investorId)]);
  return { investor, run, holdings, isErased: result?.kind === 'run' && !run && !investor };
}

/** At one moment, so that a run that shows as ended has all its records shown, and its ending does not delay the rows. */
async function readStored(latest: Visit): Promise<Stored> {
  const investorId = investorOf(latest);
  if (!investorId) return {};
  try {
    return await atOneMoment(() => readFirm(investorId, latest.result));
  } catch (error) {
    return { result: { kind: 'error', cause: `The stored records did not open: ${messageOf(error)}`, quota: false } };
  }
}

export function useSite(): Site {
  const latest = visit.value;
  const query = async () => ({ asked: latest, stored: await readStored(latest) });
  const read = useLive(query, [latest], { keepLast: true });
  const settled = latest.answered && read?.asked === latest;
  const unsaved = settled ? undefined : latest.preview?.holdings;
  return { ...latest, holdings: unsaved ?? [], ...read?.stored, pending: settled ? undefined : latest.activity };
}
