import type { Ask } from '../../model/ai';
import { FIELD_NAMES } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { Reading } from '../../model/reading';
import { groupBy } from '../../text/grouping';
import { nameKeyOf } from '../../text/names';
import { NO_STRUCTURE, readStructure, type Structure } from '../lists/read-structure';
import type { PageContext } from '../page-context';
import { atOnce } from '../steps';
import { causeOf, type Dialogue, Unanswered } from './question';
import { readCompanyWithModel } from './read-company';
import { readListingWithModel } from './read-listing';

/** The page's lists, of which none is exported: the local tiers took it for a company's page, or for no investor's. */
function unexportedLists(context: PageContext): Structure {
  const { judgeAll, readAll } = atOnce(readStructure(context));
  return { ...NO_STRUCTURE, readAll, judgeAll };
}

/** Reads the page as what the local tiers take it for, and as the other kind where the model says so. */
async function readEither(
  dialogue: Dialogue,
  context: PageContext,
  structure: Structure,
  local: Reading,
): Promise<Partial<Reading>> {
  // To read a list as one company's page is to reject it, which the user may have overruled.
  const staysAList = context.request.keepRows && local.kind === 'listing';
  const asCompany = async () => (staysAList ? {} : readCompanyWithModel(dialogue, context, local));
  const asListing = async () =>
    readListingWithModel(dialogue, context, structure === NO_STRUCTURE ? unexportedLists(context) : structure, local);
  const isCompany = local.kind === 'company' || (local.kind === 'other' && context.topic === 'company');
  const read = isCompany ? ((await asCompany()) ?? (await asListing())) : ((await asListing()) ?? (await asCompany()));
  if (!read) throw new Unanswered('The model could not say what kind of page this is.');
  return read;
}

/** The local companies of which the model changed or emptied a value, as the local tiers called them. */
function correctedAmong(local: Finding[], findings: Finding[], setAside: Finding[]): Finding[] {
  const byName = groupBy(findings, (finding) => [nameKeyOf(finding)]);
  const keeps = ({ values }: Finding, old: Finding): boolean =>
    FIELD_NAMES.every((field) => !old.values[field] || old.values[field].value === values[field]?.value);
  const rejected = new Set(setAside);
  return local.filter(
    (old) => !rejected.has(old) && !byName.get(nameKeyOf(old))?.some((finding) => keeps(finding, old)),
  );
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
  const { askAi, force, keepRows } = context.request;
  if (local.kind === 'other' && !local.worthAsking && !askAi && !force) return local;
  const dialogue: Dialogue = { ask, answers: 0, dropped: 0, setAside: [], notes: [] };
  const read = await readEither(dialogue, context, structure, local).catch((error: unknown) => {
    dialogue.cause = causeOf(error);
  });
  const { cause, dropped } = dialogue;
  const given = read?.findings ?? local.findings;
  const rejected = dialogue.setAside.filter(({ method }) => method !== 'global-fallback-title');
  const [findings, setAside] = keepRows ? [[...given, ...rejected], []] : [given, rejected];
  // The structure tier's companies lack what the page's open tab says of them, as the model's did when it was asked.
  const before = structure.findings.length > 0 ? structure.findings : local.findings;
  const corrected = correctedAmong(before, read ? findings : before, setAside).map(({ values }) => ({
    name: values.name?.value ?? '',
    website: values.website?.value,
  }));
  const added = Math.max(0, findings.length + setAside.length - local.findings.length);
  const notes = [
    ...dialogue.notes,
    ...(cause ? [cause] : []),
    ...(dropped > 0
      ? [`Dropped what is not on the page or not of its kind: ${dropped} of the model's values and rules.`]
      : []),
    ...(corrected.length + setAside.length > 0
      ? [`Of the local tiers' companies, the model corrected ${corrected.length} and set aside ${setAside.length}.`]
      : []),
  ];
  const found = findings.filter(({ method }) => method.startsWith('ai-')).length;
  const firstTier = local.trace.findLastIndex(({ tier }) => tier === 'classify') + 1;
  return {
    ...local,
    ...read,
    findings,
    ai: { outcome: read ? 'answered' : 'failed', cause, dropped, setAside, corrected, added },
    trace: local.trace.toSpliced(firstTier, 0, { tier: 'ai', found, notes }),
  };
}
