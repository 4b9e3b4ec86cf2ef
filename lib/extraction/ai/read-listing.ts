import type { Ask } from '../../model/ai-ask';
import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { ListChoice, ListSummary } from '../../model/lists';
import type { Reading } from '../../model/reading';
import type { Page } from '../../page/tree';
import type { Structure } from '../structure/structure';
import { differ, has, keyOf, type Labels, shareOf } from './compare';
import { choiceFrom, digestLists } from './list-digest';
import { misnames } from './name-column';
import { askModel, type ModelResult, NOTHING_GROUNDED } from './question';
import { readProse } from './read-prose';
import { reconcile } from './reconcile';

/** From this certainty on, the structure tier's companies stay whatever the model says. */
const SURE = 0.7;
/** An answer that repeats less than this of what the local tiers found in the same text has stopped early. */
const WHOLE_ANSWER = 0.75;
const NOT_BORNE_OUT = "The page does not bear out the model's choice of list and names.";
const IDENTIFYING: Field[] = ['name', 'website', 'detailUrl'];

export interface Listing {
  page: Page;
  structure: Structure;
  local: Reading;
  /** A person's override, where it matches the page. */
  override?: ListChoice;
}

const isSure = ({ structure, override }: Listing, finding: Finding): boolean =>
  override !== undefined ||
  has(finding, 'list-sure') ||
  (structure.certainty >= SURE && !has(finding, 'list-doubtful', 'off-template'));

const fallsShort = ({ local }: Listing, rows: Finding[]): boolean =>
  rows.length < Math.min(local.statedCount ?? 0, local.findings.length);

/** The person's lists and columns, with the model's labels for the columns and fields that the person left open. */
function underOverride(override: ListChoice, choice: ListChoice): ListChoice {
  return override.map(({ key, columns }) => {
    const settled = Object.values(columns).filter((use) => use !== 'ignore');
    const open = Object.entries(choice.find((list) => list.key === key)?.columns ?? {});
    const labels = open.filter(([, use]) => !settled.some((field) => field === use));
    return { key, columns: { ...Object.fromEntries(labels), ...columns } };
  });
}

function labelsIn(choice: ListChoice, lists: ListSummary[]): Labels {
  const given = choice.flatMap(({ columns }) => Object.values(columns)).filter((use) => use !== 'ignore');
  const withheld = choice.flatMap(({ key, columns }) =>
    (lists.find((list) => list.key === key)?.columns ?? []).flatMap(({ key: column, field }) =>
      field && !IDENTIFYING.includes(field) && (columns[column] ?? field) !== field ? field : [],
    ),
  );
  return { given, withheld };
}

const looksLikeHolding = (row: Finding): boolean =>
  !has(row, 'name-guessed') && (has(row, 'list-sure') || (row.values.website ?? row.values.detailUrl) !== undefined);

/** A list with evidence against it (people, articles, a menu) needs more than the model's word. */
function isPlausible({ structure, local }: Listing, chosen: ListChoice[number], isAnySure: boolean): boolean {
  const list = structure.lists.find(({ key }) => key === chosen.key);
  if (!list?.against || list.chosen || local.findings.length === 0) return true;
  return !isAnySure && shareOf(structure.readWith([chosen]), ({ values }) => values.website !== undefined) > 0.5;
}

function readChosen(listing: Listing, proposed: ListChoice, dropped: number): ModelResult {
  const { structure, local, override } = listing;
  const notes: string[] = [];
  const isAnySure = local.findings.some((finding) => isSure(listing, finding));
  const plausible = proposed.filter((chosen) => isPlausible(listing, chosen, isAnySure));
  if (plausible.length < proposed.length)
    notes.push('Passed over a list that the model chose: it is not of companies.');

  // A model that is wrong about the names is not believed about the list's other columns either.
  const believed = plausible.filter((chosen) => !misnames(structure, chosen));
  const misnamed = believed.length < plausible.length;
  if (misnamed) notes.push("Passed over the model's labels: the page does not bear out its name column.");
  const choice = override && believed.length > 0 ? underOverride(override, believed) : believed;
  const rows = structure.readWith(choice).map((row): Finding => ({ ...row, method: 'ai-listing' }));
  const isPartial = misnamed || rows.length === 0 || fallsShort(listing, rows);
  const findings = reconcile(rows, local.findings, {
    keeps: (finding) => isPartial || isSure(listing, finding),
    admits: (row) => !isAnySure || looksLikeHolding(row),
    labels: labelsIn(choice, structure.lists),
  }).map((finding): Finding => {
    if (finding.method === 'ai-listing' || override) return finding;
    const doubt = misnamed ? 'the model reads another name' : 'the model does not count it as a portfolio company';
    return { ...finding, signals: [...finding.signals, differ('name', doubt)] };
  });
  const isUsed = findings.some(({ method }) => method === 'ai-listing');
  return { findings, cause: isUsed ? undefined : NOT_BORNE_OUT, dropped, notes };
}

async function readAsProse(listing: Listing, ask: Ask, dropped: number): Promise<ModelResult> {
  const { page, local, structure } = listing;
  const prose = await readProse(page, ask);
  const rows = prose.rows.filter(({ values }) => values.name?.value !== local.investorName);
  const result = { cause: prose.cause, dropped: dropped + prose.dropped, notes: ['Read the page as text.'] };
  if (rows.length === 0) {
    return { ...result, cause: prose.cause ?? (result.dropped > 0 ? NOTHING_GROUNDED : undefined) };
  }
  const names = new Set(rows.map(keyOf));
  const repeated = shareOf(local.findings, (finding) => names.has(keyOf(finding)));
  // With no company in common, a list that the model saw and turned down was the wrong list.
  const isOtherList = repeated === 0 && structure.findings.length > 0;
  const isPartial = prose.cause !== undefined || fallsShort(listing, rows) || (repeated < WHOLE_ANSWER && !isOtherList);
  const keeps = (finding: Finding): boolean => isPartial || isSure(listing, finding);
  return { ...result, findings: reconcile(rows, local.findings, { keeps }) };
}

/** The model labels the candidate lists and code reads their rows. Only a page without such a list is read as text. */
export async function readListing(listing: Listing, ask: Ask): Promise<ModelResult> {
  const { page, structure, local, override } = listing;
  const candidates = structure.lists.filter((list) => !override || override.some(({ key }) => key === list.key));
  const digest = digestLists(page.title, candidates);
  if (digest.lists.length === 0) return readAsProse(listing, ask, 0);

  const reply = await askModel(ask, 'listing', digest.text);
  if ('cause' in reply) return { cause: reply.cause, dropped: 0, notes: [] };
  const { choice, unknown } = choiceFrom(digest, reply.answer);
  if (choice.length > 0) return readChosen(listing, choice, unknown);
  if (unknown > 0) return { cause: NOTHING_GROUNDED, dropped: unknown, notes: [] };
  const isSettled = structure.findings.length > 0 && local.findings.some((finding) => isSure(listing, finding));
  return isSettled ? readChosen(listing, [], 0) : readAsProse(listing, ask, 0);
}
