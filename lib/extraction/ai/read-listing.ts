import type { Ask } from '../../model/ai';
import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { ListChoice, ListSummary } from '../../model/lists';
import type { Reading } from '../../model/reading';
import type { Page } from '../../page/tree';
import { shareOf } from '../../text/grouping';
import type { Structure } from '../lists/read-structure';
import { differ, has, keyOf, type Labels } from './compare';
import { choiceFrom, digestLists } from './list-digest';
import { askModel, type ModelResult, NOTHING_GROUNDED } from './question';
import { readProse } from './read-prose';
import { reconcile } from './reconcile';
import { type LocalCertainty, namesVouchedFor, vet } from './vetting';

/** From this certainty on, the structure tier's companies stay whatever the model says. */
const SURE_CERTAINTY = 0.9;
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
  (structure.certainty >= SURE_CERTAINTY && !has(finding, 'list-doubtful', 'off-template'));

const isPlaceholder = ({ method }: Finding): boolean => method === 'global-fallback-title';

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

function localCertaintyOf(listing: Listing): LocalCertainty {
  const { findings } = listing.local;
  if (findings.some((finding) => isSure(listing, finding))) return 'sure';
  return findings.every(isPlaceholder) ? 'none' : 'unsure';
}

function readChosen(listing: Listing, proposed: ListChoice, dropped: number): ModelResult {
  const { structure, local, override } = listing;
  const localCertainty = localCertaintyOf(listing);
  const { choice: believed, misnamed, notes } = vet(structure, proposed, localCertainty);
  const choice = override && believed.length > 0 ? underOverride(override, believed) : believed;
  const rows = structure.readWith(choice).map((row): Finding => ({ ...row, method: 'ai-listing' }));
  const labels = labelsIn(choice, structure.lists);
  // An answer replaces even doubtful companies only with a list in which it can point to the companies.
  const isWeak = rows.length < 2 || !labels.given.some((field) => IDENTIFYING.includes(field));
  const isPartial = misnamed || isWeak || fallsShort(listing, rows);
  const isAgreed = structure.lists.every(({ key, chosen }) => !chosen || choice.some((list) => list.key === key));
  // Beside sure companies, the model's word for a further one counts only if it has recognised those too.
  const given = new Set(rows.map(keyOf));
  const vouched = local.findings.some((finding) => given.has(keyOf(finding)))
    ? namesVouchedFor(structure, choice)
    : undefined;
  const findings = reconcile(rows, local.findings, {
    keeps: (finding) => isPartial || isSure(listing, finding),
    admits: (row) => localCertainty !== 'sure' || looksLikeHolding(row) || vouched?.has(keyOf(row)) === true,
    labels,
  });
  const isModels = ({ method }: Finding): boolean => method === 'ai-listing';
  const doubt = differ('name', misnamed ? 'the model reads another name' : 'the model left its list out');
  const doubted = (finding: Finding): Finding =>
    isModels(finding) || isAgreed || override ? finding : { ...finding, signals: [...finding.signals, doubt] };
  return {
    findings: findings.map(doubted),
    cause: findings.some(isModels) ? undefined : NOT_BORNE_OUT,
    dropped,
    notes,
  };
}

async function readAsProse(listing: Listing, ask: Ask, dropped: number): Promise<ModelResult> {
  const { page, local } = listing;
  const prose = await readProse(page, ask);
  const rows = prose.rows.filter(({ values }) => values.name?.value !== local.investorName);
  const result = { cause: prose.cause, dropped: dropped + prose.dropped, notes: ['Read the page as text.'] };
  if (rows.length === 0) {
    return { ...result, cause: prose.cause ?? (result.dropped > 0 ? NOTHING_GROUNDED : undefined) };
  }
  const names = new Set(rows.map(keyOf));
  const repeated = shareOf(local.findings, (finding) => names.has(keyOf(finding)));
  // An answer of some length with no company in common has not stopped early: the local tiers read the wrong part.
  const isOtherList = repeated === 0 && rows.length > Math.max(2, local.findings.length / 2);
  const isPartial = prose.cause !== undefined || fallsShort(listing, rows) || (repeated < WHOLE_ANSWER && !isOtherList);
  const keeps = (finding: Finding): boolean => !isPlaceholder(finding) && (isPartial || isSure(listing, finding));
  return { ...result, findings: reconcile(rows, local.findings, { keeps }) };
}

/** The model labels the candidate lists and code reads their rows. Only a page without such a list is read as text. */
export async function readListing(listing: Listing, ask: Ask): Promise<ModelResult> {
  const { page, structure, override } = listing;
  const candidates = structure.lists.filter((list) => !override || override.some(({ key }) => key === list.key));
  const digest = digestLists(page.title, candidates);
  if (digest.lists.length === 0) return readAsProse(listing, ask, 0);

  const reply = await askModel(ask, 'listing', digest.text);
  if ('cause' in reply) return { cause: reply.cause, dropped: 0, notes: [] };
  const { choice, unknown } = choiceFrom(digest, reply.answer);
  if (choice.length > 0) return readChosen(listing, choice, unknown);
  if (unknown > 0) return { cause: NOTHING_GROUNDED, dropped: unknown, notes: [] };
  const isSettled = structure.findings.length > 0 && localCertaintyOf(listing) === 'sure';
  return isSettled ? readChosen(listing, [], 0) : readAsProse(listing, ask, 0);
}
