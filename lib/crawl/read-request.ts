import { aiAccess } from '../ai/access';
import type { ReadRequest } from '../model/reading';
import type { Run } from '../model/run';
import type { Lead } from '../model/step';
import { getInvestor } from '../storage/investors';
import { isLeaf } from './frontier';

/** What the chain is told of a page before it reads it. */
export async function readRequestFor(
  run: Pick<Run, 'investorId' | 'url' | 'options'> & Partial<Pick<Run, 'listKeys'>>,
  lead: Lead,
  usesAi = true,
): Promise<ReadRequest> {
  const ai = usesAi ? await aiAccess(run.url) : undefined;
  if (isLeaf(lead)) return { ai, expect: lead.kind, companyName: lead.company?.name };
  const choice = (await getInvestor(run.investorId))?.choice;
  const like = run.listKeys;
  if (lead.kind === 'listing' || lead.vouchedFor) return { ai, choice, like, expect: 'listing' };
  return { ai, choice, force: lead.inView || lead.kind === 'reveal' ? run.options.force : undefined };
}
