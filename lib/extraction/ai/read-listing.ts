import { positionOf } from '../../discovery/pagination/page-number';
import type { Rule } from '../../model/ai';
import type { Finding } from '../../model/finding';
import type { ListChoice } from '../../model/lists';
import type { Reading } from '../../model/reading';
import { pageKey } from '../../text/addresses';
import { shareOf } from '../../text/grouping';
import { nameKeyOf } from '../../text/names';
import { cardsOf, type List } from '../lists/list';
import type { Structure } from '../lists/read-structure';
import { unnamedCards } from '../names/unnamed';
import { waysOnward } from '../onward';
import type { PageContext } from '../page-context';
import { type Applied, applyRules } from './apply-rules';
import { missedLines, reviewOutliers, rulesIn } from './ask-rules';
import { askWithSample, causeOf, type Dialogue, NOTHING_GROUNDED, recall, Unanswered } from './question';
import { readProse } from './read-prose';
import type { PageRules } from './rule-rows';
import { digestOf } from './show-page';

/** Rules with what tells whether they fit a page: where they were given, and the columns that most rows had there. */
interface KeptRules extends PageRules {
  page: string;
  /** The page's path less its number. */
  stem: string;
  columns: string[];
}

/** Kept rules fit while this share of their usual columns is there, and a column is usual in this share of the rows. */
const FITS = 0.8;

/** A person's choice of lists and columns outranks the model's. */
function underChoice(rules: PageRules, choice: ListChoice): PageRules {
  const settled = choice.flatMap(({ columns }) => Object.values<string>(columns));
  const lists = choice.map(({ key, columns }) => {
    const given = rules.lists.find((list) => list.key === key);
    const isOpen = (rule: Rule): boolean =>
      !settled.includes(rule.field) && !rule.columns.some((key) => key in columns);
    return { key, rules: given?.rules.filter(isOpen) ?? [], drop: given?.drop ?? [] };
  });
  return { ...rules, lists, rejected: [], fixes: rules.fixes.filter(({ field }) => !settled.includes(field)) };
}

function columnsIn(lists: List[], keys: string[], share: number): string[] {
  const grids = lists.filter(({ key }) => keys.includes(key)).map((list) => list.sample().grid);
  return grids.flatMap(({ columns, size }) =>
    columns.flatMap(({ key, filled }) => (filled.length >= size * share ? key : [])),
  );
}

/** Whether rules were given for this page or its listing, have judged its exported lists, and find their columns. */
function fits(
  kept: KeptRules,
  { page, request, topic }: PageContext,
  { listKeys }: Structure,
  candidates: List[],
): boolean {
  const judged = [...kept.lists.map(({ key }) => key), ...kept.rejected];
  const isOfListing = request.expect === 'listing' || (topic === 'portfolio' && listKeys.length > 0);
  const isLaterPage = request.expect === 'listing' && kept.stem === positionOf(page.url, true).stem;
  const named = kept.lists.flatMap(({ rules, drop }) => [
    ...rules.flatMap(({ columns }) => columns),
    ...drop.map(({ column }) => column),
  ]);
  const present = new Set(columnsIn(candidates, judged, 0));
  return (
    (kept.page === pageKey(page.url) || isLaterPage || (isOfListing && kept.lists.length > 0)) &&
    listKeys.every((key) => judged.includes(key)) &&
    kept.columns.every((key) => present.has(key) || !named.includes(key)) &&
    shareOf(kept.columns, (key) => present.has(key)) >= FITS
  );
}

/** The reading's companies, and where the lists that gave them lead. */
function listingOf(
  context: PageContext,
  structure: Structure,
  applied: Applied,
  findings: Finding[],
): Partial<Reading> {
  if (findings.length === 0) return { findings };
  const lists = applied.lists.map(({ list }) => list);
  const listKeys = lists.map(({ key }) => key);
  const cards = lists.flatMap((list) => cardsOf(list).map(({ node }) => node)).sort((a, b) => a.id - b.id);
  const unnamed = unnamedCards(lists, [...findings, ...applied.setAside], context.page);
  const ruled = { ...structure, findings, cards, listKeys, unnamed };
  const ways = waysOnward({ ...context, isPortfolio: true, mayHoldPortfolio: true }, ruled, findings.length);
  return { kind: 'listing', findings, listKeys, companyLinks: [], ...ways };
}

/**
 * Reads a listing by the rules kept for its site, or else by those that the model gives for it. Undefined where the
 * model takes it for one company's page.
 */
export async function readListingWithModel(
  dialogue: Dialogue,
  context: PageContext,
  structure: Structure,
  local: Reading,
): Promise<Partial<Reading> | undefined> {
  const { page, request } = context;
  const choice = structure.choiceMissed ? undefined : request.choice;
  const candidates = structure.judgeAll().map(({ scored }) => scored.list);
  const apply = (rules: PageRules): Applied =>
    applyRules(page, structure, candidates, choice ? underChoice(rules, choice) : rules);

  /** The local tiers' names from the text stand unless the model rejects the page, or reads all of it in another way. */
  function conclude(applied: Applied, prose: Finding[] = [], isRejected = false): Partial<Reading> {
    const listed = new Set(applied.findings.map(nameKeyOf));
    const given = [...applied.findings, ...prose.filter((finding) => !listed.has(nameKeyOf(finding)))];
    const names = new Set(given.map(nameKeyOf));
    const isLeft = (finding: Finding): boolean => !names.has(nameKeyOf(finding));
    const fromText = structure.findings.length > 0 ? [] : local.findings.filter(isLeft);
    const stays = !isRejected && (given.length === 0 || dialogue.cause !== undefined);
    dialogue.dropped += applied.dropped;
    dialogue.setAside = [...applied.setAside.filter(isLeft), ...(stays ? [] : fromText)];
    return listingOf(context, structure, applied, stays ? [...given, ...fromText] : given);
  }

  const known = await recall<KeptRules>(dialogue, 'rules', page.url);
  const kept = known.findLast((each) => fits(each, context, structure, candidates));
  if (kept) {
    dialogue.notes.push("Read without a call, by the model's rules for this site.");
    return conclude(apply(kept));
  }

  const { answer, sample } = await askWithSample(
    dialogue,
    'listing',
    digestOf(page, structure, local.findings, !!choice),
  );
  // A page of a paged list is no company's page. If the model says that it is, this only rejects the rows.
  const isPaged =
    local.kind === 'listing' && (local.nextPages.length > 0 || (request.expect === 'listing' && request.like));
  if (answer.page === 'company' && !choice && !isPaged) return undefined;
  const rules = rulesIn(answer, sample);
  const applied = apply(rules);
  const missed = choice ? [] : missedLines(answer, sample);
  const prose = await readProse(dialogue, context, missed, applied.findings.length, local.findings);
  const pointsToCompanies = answer.page === 'portfolio' && answer.lists.length + answer.parts.length > 0;
  if (pointsToCompanies && applied.findings.length + prose.length === 0)
    throw new Unanswered(dialogue.cause ?? NOTHING_GROUNDED);
  if (prose.length > 0 || dialogue.cause) return conclude(applied, prose);

  const reviewed = await reviewOutliers(dialogue, page, rules, applied, sample.numbering.inFull).catch((error) => {
    dialogue.cause = causeOf(error);
    return rules;
  });
  const taken = applied.lists.map(({ list }) => list.key);
  const value: KeptRules = {
    ...reviewed,
    lists: taken.map((key) => rules.lists.find((list) => list.key === key) ?? { key, rules: [], drop: [] }),
    page: pageKey(page.url),
    stem: positionOf(page.url, true).stem,
    columns: columnsIn(candidates, taken.length > 0 ? taken : structure.listKeys, FITS),
  };
  // A page's tabs may each have lists of their own.
  const id = [value.page, ...structure.listKeys].join(' ');
  await dialogue.ask({ kind: 'remember', topic: 'rules', url: page.url.href, id, value });
  return conclude(reviewed === rules ? applied : apply(reviewed), [], answer.page !== 'portfolio');
}
