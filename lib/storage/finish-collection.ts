import type { Collection } from '../model/collection';
import type { Investor } from '../model/investor';
import type { QualityReport } from '../model/quality';
import type { Holding } from '../model/record';
import type { Failure } from '../model/run';
import type { Sighting } from '../model/sighting';
import type { StoredRecord } from '../model/stored-record';
import { pageKey } from '../text/addresses';
import { groupBy } from '../text/grouping';
import { sameSite } from '../text/hosts';
import { nameKey } from '../text/names';
import { changeOf, differencesIn } from '../trust/history/changes';
import { isListed } from '../trust/history/decisions';
import { markFirmValues } from '../trust/history/firm-values';
import {
  dropReplaced,
  findMissing,
  isInHeldDrop,
  isLargeDrop,
  listingsOf,
  markDropped,
  markRemoved,
  scopeOf,
} from '../trust/history/removal';
import { sourceOf } from '../trust/identity/sightings';
import { extractionQualityOf, methodQualityOf } from '../trust/quality';
import { extendAnswers } from './answers';
import { baselineFinder, baselinesAfter, isReadByEarlierBuild } from './baselines';
import { hasNewChoice, openCollection } from './collections';
import { atOneMoment, atomically, db } from './database';
import { holdingsOf } from './holdings';
import { getInvestor } from './investors';
import { saveRevised } from './merge-candidates';
import { rederiveCompanies } from './save-records';
import { storedRecordsOf } from './stored-records';
import { withoutWrongRows } from './wrong-rows';

/** A listing with this share of the firm's companies is its portfolio, and not a filter of it or a selection. */
const MAIN_LISTING = 0.8;

export interface Ending {
  investorId: string;
  runId: string;
  /** Only a complete run marks a company as removed. */
  complete: boolean;
  /** The list was read whole, whatever became of the company pages. A complete run's was. */
  isListRead?: boolean;
  failures: Failure[];
  /** The pages at which the run's lists begin. By default, its first listing page. */
  entryUrls?: string[];
  /** Front pages whose strip of logos turned out not to be the portfolio. */
  teaserUrls?: string[];
  /** The missing records that a second look did not confirm as gone. Without one, all that another list held. */
  unconfirmedIds?: string[];
}

/** A company that a whole reading lacks, and the pages that held it. `isOwn` is for a page of the list that was read. */
export interface MissingCompany {
  id: string;
  names: string[];
  heldBy: { url: string; isOwn: boolean }[];
}

const wasSeenBy = ({ startedAt }: Collection, { sightings }: StoredRecord): boolean =>
  sightings.some(({ collectedAt }) => collectedAt >= startedAt);

function withDeadLinks(stored: StoredRecord, gone: Set<string>, at: number): StoredRecord {
  const links = stored.sightings.flatMap(({ values }) =>
    [values.detailUrl?.value ?? [], values.website?.value ?? []].flat(),
  );
  const dead = new Set(links.filter((url) => gone.has(pageKey(url))));
  if (dead.size === 0) return stored;
  return { ...stored, deadLinks: [...(stored.deadLinks ?? []), ...[...dead].map((url) => ({ url, at }))] };
}

function reportOn(
  { runId, investorId, pages }: Collection,
  seen: Holding[],
  { complete, failures }: Ending,
  at: number,
): QualityReport {
  // A page that robots.txt rules out was never tried.
  const tried = failures.filter(({ kind }) => kind !== 'robots').map(({ url }) => sourceOf(url));
  const totalPages = new Set([...Object.keys(pages), ...tried]).size;
  const causes = [...groupBy(failures, ({ cause }) => [cause])].map(([cause, failed]) => ({
    cause,
    pages: failed.length,
  }));
  return {
    ...{ runId, investorId, at, complete, records: seen.length },
    extractionQuality: extractionQualityOf(seen, totalPages, Object.values(pages).filter(Boolean).length),
    methods: methodQualityOf(seen),
    failures: causes.sort((a, b) => b.pages - a.pages),
  };
}

/** The firm's records as the run leaves them, less the rows that were no companies, and what the run has read. */
async function stateAfterRun(investor: Investor, ending: Ending) {
  const collection = await openCollection(ending.runId, investor.id);
  const { entryUrls = collection.firstListingUrl ? [collection.firstListingUrl] : [], teaserUrls = [] } = ending;
  const [entries, teasers] = [entryUrls.map(sourceOf), teaserUrls.map(sourceOf)];
  const pages = [...new Set([...entries, ...collection.listings])].filter((page) => !teasers.includes(page));
  const isWhole = (ending.isListRead ?? ending.complete) && collection.listings.length > 0;
  const rows = await storedRecordsOf(investor.id);
  const current = withoutWrongRows(rows, investor, { startedAt: collection.startedAt, entryUrls, teaserUrls, isWhole });
  // The sites of joined firms have lists of their own, however many companies they share.
  const isElsewhere = ({ url }: Sighting) =>
    Boolean(investor.joins?.length) && !entryUrls.some((own) => sameSite(own, url));
  const scope = scopeOf(current, collection.startedAt, pages, isElsewhere);
  return { collection, entryUrls, entries, pages, isWhole, rows, current, scope };
}

/** The companies for which a second look is due before the run may end as complete. */
export async function missingCompanies(ending: Ending): Promise<MissingCompany[]> {
  return atOneMoment(async () => {
    const [investor, collection] = [await getInvestor(ending.investorId), await db.collections.get(ending.runId)];
    const state = investor && collection && (await stateAfterRun(investor, ending));
    if (!state?.isWhole) return [];
    return findMissing(state.current, state.scope).missing.map((stored) => ({
      id: stored.id,
      names: listingsOf(stored).map(({ mark }) => nameKey(mark.name)),
      heldBy: listingsOf(stored).map(({ url, entry = '' }) => ({ url, isOwn: state.entries.includes(entry) })),
    }));
  });
}

async function differencesFound(investor: Investor, state: Awaited<ReturnType<typeof stateAfterRun>>) {
  // The first reading after the user has corrected the list differs by that correction.
  if (hasNewChoice(investor)) return [];
  const recorded = await db.changes.where({ investorId: investor.id }).toArray();
  recorded.sort((a, b) => (a.order ?? a.at) - (b.order ?? b.at) || a.at - b.at);
  const history = groupBy(recorded, ({ recordId }) => [recordId]);
  const baselineOf = baselineFinder(investor, state.pages, state.collection);
  return [...differencesIn(state.current, { ...state.scope, baselineOf, historyOf: (id) => history.get(id) ?? [] })];
}

async function finish(investor: Investor, ending: Ending, at: number): Promise<number> {
  const { runId, unconfirmedIds } = ending;
  const state = await stateAfterRun(investor, ending);
  const { collection, entryUrls, entries, pages, isWhole, rows, current, scope } = state;
  const endedAt = Math.max(at, collection.startedAt);
  const when = { runId, at, order: collection.startedAt };
  const differences = await differencesFound(investor, state);
  const changes = differences.map(([stored, difference]) => changeOf(stored, difference, when));

  const mayRemove = ending.complete && isWhole;
  const { missing, listed } = findMissing(mayRemove ? current : [], scope);
  const isConfirmed = (stored: StoredRecord) =>
    unconfirmedIds
      ? !unconfirmedIds.includes(stored.id)
      : listingsOf(stored).every(({ entry = '' }) => entries.includes(entry));
  const confirmed = new Set(missing.filter(isConfirmed));
  const isHeld = isLargeDrop(confirmed.size, listed);
  for (const stored of isHeld ? [] : confirmed) changes.push(changeOf(stored, { kind: 'removed', fields: [] }, when));

  const gone = new Set(ending.failures.filter(({ kind }) => kind === 'gone').map(({ url }) => pageKey(url)));
  const tidied = current.map((stored) => {
    if (confirmed.has(stored)) return isHeld ? markDropped(stored, 'held') : markRemoved(stored, at);
    return dropReplaced(stored, scope, isWhole);
  });
  const finalRecords = markFirmValues(gone.size > 0 ? tidied.map((stored) => withDeadLinks(stored, gone, at)) : tidied);
  const revised = await saveRevised(
    investor.id,
    finalRecords.filter((stored, index) => stored !== rows[index]),
  );
  await rederiveCompanies(collection.unsettled, at);
  await extendAnswers(investor.id, finalRecords);

  const storedRecords = [...finalRecords, ...revised];
  const holdings = await holdingsOf(investor.id);
  const seenIds = new Set(storedRecords.filter((stored) => wasSeenBy(collection, stored)).map(({ id }) => id));
  const seen = holdings.filter(({ id, rejected }) => seenIds.has(id) && !rejected);
  const cited = new Set(storedRecords.flatMap(({ sightings }) => sightings.map(({ checksum }) => checksum)));
  await db.evidence.bulkDelete(collection.newEvidence.filter((checksum) => !cited.has(checksum)));
  await db.changes.bulkPut(changes.map((change) => ({ ...change, unseen: 1 })));
  await db.reports.put(reportOn(collection, seen, ending, at));
  await db.collections.put({ ...collection, endedAt, newEvidence: [], unsettled: [] });
  if (!collection.firstListingUrl) return 0;

  const isMain = seen.length >= MAIN_LISTING * holdings.filter(isListed).length;
  const [portfolioUrl] = entryUrls;
  const recordIds = finalRecords.filter(isInHeldDrop).map(({ id }) => id);
  const drop = isHeld ? { runId, at: collection.startedAt, listed } : investor.heldDrop;
  const wholeReading = { entries, pages, startedAt: collection.startedAt };
  await db.investors.put({
    ...investor,
    collectedAt: Math.max(at, investor.choiceAt ?? 0),
    ...(isMain && portfolioUrl && investor.portfolioUrlBy !== 'person' && { portfolioUrl }),
    heldDrop: drop && recordIds.length > 0 ? { ...drop, recordIds } : undefined,
    baselines: baselinesAfter(investor, finalRecords, isWhole ? wholeReading : undefined),
  });
  const isAfterUpdate = isReadByEarlierBuild(investor) && !hasNewChoice(investor);
  const changedIds = new Set(changes.map(({ recordId }) => recordId));
  const isNew = ({ id, firstCollectedAt = 0 }: StoredRecord) =>
    firstCollectedAt >= collection.startedAt && !changedIds.has(id);
  return isAfterUpdate ? finalRecords.filter(isNew).length : 0;
}

/**
 * Closes a run's collection: records changes and removals, brings other investors' records up to date, and writes the
 * quality report. A run that is resumed is finished again.
 * Gives the number of new companies that, after an update, could not be told from those that Assay had missed.
 */
export function finishCollection(ending: Ending): Promise<number> {
  return atomically(async () => {
    const investor = await getInvestor(ending.investorId);
    return investor ? finish(investor, ending, Date.now()) : 0;
  });
}
