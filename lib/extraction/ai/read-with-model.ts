import type { Ask } from '../../model/ai';
import type { Reading } from '../../model/reading';
import { NO_STRUCTURE, readStructure, type Structure } from '../lists/read-structure';
import type { PageContext } from '../page-context';
import { causeOf, type Dialogue, Unanswered } from './question';
import { readCompany } from './read-company';
import { readListing } from './read-listing';

/** The page's lists, of which none is exported: the local tiers took it for a company's page, or for no investor's. */
async function unexportedLists(context: PageContext): Promise<Structure> {
  const { judgeAll, readAll } = await readStructure(context);
  return { ...NO_STRUCTURE, readAll, judgeAll };
}

/** Reads the page as what the local tiers take it for, and as the other kind where the model says so. */
async function readEither(dialogue: Dialogue, context: PageContext, structure: Structure, local: Reading) {
  const asCompany = () => readCompany(dialogue, context, local);
  const asListing = async () =>
    readListing(dialogue, context, structure === NO_STRUCTURE ? await unexportedLists(context) : structure, local);
  const isCompany = local.kind === 'company' || (local.kind === 'other' && context.topic === 'company');
  const read = isCompany ? ((await asCompany()) ?? (await asListing())) : ((await asListing()) ?? (await asCompany()));
  if (!read) throw new Unanswered('The model could not say what kind of page this is.');
  return read;
}

/**
 * The AI tier: the local reading as the model's grounded answer corrects it. It never throws, and sends nothing of a
 * page that cannot be a portfolio or company page unless asked to. Whether a question may leave the browser is for
 * `ask` to decide.
 */
export async function readWithModel(
  context: PageContext,
  structure: Structure,
  local: Reading,
  ask: Ask,
): Promise<Reading> {
  if (local.kind === 'other' && !local.worthAsking && !context.request.askAi && !context.request.force) return local;
  const dialogue: Dialogue = { ask, dropped: 0, setAside: [], notes: [] };
  const read = await readEither(dialogue, context, structure, local).catch((error: unknown) => {
    dialogue.cause = causeOf(error);
    dialogue.setAside = [];
  });
  const reading = { ...local, ...read };
  const { cause, dropped } = dialogue;
  const setAside = dialogue.setAside.filter(({ method }) => method !== 'global-fallback-title');
  const notes = [
    ...dialogue.notes,
    ...(cause ? [cause] : []),
    ...(dropped > 0
      ? [`Dropped what is not on the page or not of its kind: ${dropped} of the model's values and rules.`]
      : []),
    ...(setAside.length > 0 ? [`The model set aside ${setAside.length} of the local tiers' companies.`] : []),
  ];
  const found = reading.findings.filter(({ method }) => method.startsWith('ai-')).length;
  const firstTier = local.trace.findLastIndex(({ tier }) => tier === 'classify') + 1;
  return {
    ...reading,
    ai: {
      outcome: cause ? 'failed' : 'answered',
      dropped,
      ...(cause && { cause }),
      ...(setAside.length > 0 && { setAside }),
    },
    trace: local.trace.toSpliced(firstTier, 0, { tier: 'ai', found, notes }),
  };
}
