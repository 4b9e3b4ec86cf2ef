import type { Ask } from '../../model/ai';
import type { Reading, ReadRequest } from '../../model/reading';
import type { Page } from '../../page/tree';
import type { Structure } from '../lists/read-structure';
import type { ModelResult } from './question';
import { readCompany } from './read-company';
import { readListing } from './read-listing';

function withResult(local: Reading, { findings = local.findings, cause, dropped, notes }: ModelResult): Reading {
  const found = findings.filter(({ method }) => method.startsWith('ai-')).length;
  const { statedCount = 0 } = local;
  const step = {
    tier: 'ai' as const,
    found,
    notes: [
      ...notes,
      ...(cause ? [cause] : []),
      ...(dropped > 0 ? [`Dropped what is not on the page: ${dropped} of the model's values.`] : []),
      ...(found > 0 && found < statedCount ? [`The model gave ${found} of the page's stated ${statedCount}.`] : []),
      ...(found > 0 && found < findings.length ? [`The local tiers gave the other ${findings.length - found}.`] : []),
    ],
  };
  const firstTier = local.trace.findLastIndex(({ tier }) => tier === 'classify') + 1;
  return {
    ...local,
    kind: local.kind === 'other' && findings.length > 0 ? 'listing' : local.kind,
    findings,
    ai: cause ? { outcome: 'failed', cause, dropped } : { outcome: 'answered', dropped },
    trace: local.trace.toSpliced(firstTier, 0, step),
  };
}

/**
 * The AI tier: the local reading with the model's grounded answer ranked first. It never throws, and sends nothing
 * of a page that is not an investor's. Whether a question may leave the browser is for `ask` to decide.
 */
export async function readWithModel(
  page: Page,
  structure: Structure,
  local: Reading,
  request: ReadRequest,
  ask: Ask,
): Promise<Reading> {
  const isReadable = local.kind === 'listing' || local.kind === 'company' || (local.kind === 'other' && request.force);
  if (!request.ai || !isReadable || request.expect === 'company-site') return local;
  const override = request.choice && !structure.choiceMissed ? request.choice : undefined;
  const result =
    local.kind === 'company'
      ? readCompany(page, local, request, ask)
      : readListing({ page, structure, local, override }, ask);
  const interrupted: ModelResult = { cause: 'The AI tier was interrupted.', dropped: 0, notes: [] };
  return withResult(local, await result.catch(() => interrupted));
}
