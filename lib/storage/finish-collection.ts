import type { Change, Collection } from '../model/collection';
import type { Investor } from '../model/investor';
import type { QualityReport } from '../model/quality';
import type { Holding } from '../model/record';
import type { Failure } from '../model/run';
import type { StoredRecord } from '../model/stored-record';
import { pageKey } from '../text/addresses';
import { groupBy } from '../text/grouping';
import { changeOf, differenceSince } from '../trust/history/changes';
import { isListed, isRejected } from '../trust/history/decisions';
import { covers, dropReplaced, findMissing, markRemoved, withdraw } from '../trust/history/removal';
import { sourceOf } from '../trust/identity/sightings';
import { extractionQualityOf, methodQualityOf } from '../trust/quality';
import { hasNewChoice, openCollection, predatesChoice } from './collections';
import { atomically, db } from './database';
import { holdingsOf } from './holdings';
import { getInvestor } from './investors';
import { saveRevised } from './merge-candidates';
import { rederiveCompanies, storedRecordsOf } from './save-records';

/** A listing with this share of the firm's companies is its portfolio, and not a filter of it or a selection. */
const MAIN_LISTING = 0.8;

export interface Ending {
  investorId: string;
  runId: string;
  /** Whether every page of the listing was read. Only then is a company marked as removed. */
  complete: boolean;
  failures: Failure[];
}

const sawIt = ({ startedAt }: Collection, { sightings }: StoredRecord): boolean =>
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

/** A firm's first listing is the baseline for later changes, and so is the first after the user corrected the list. */
async function changesIn(
  storedRecords: StoredRecord[],
  collection: Collection,
  investor: Investor,
  at: number,
): Promise<Change[]> {
  const listedBefore = storedRecords.some(({ sightings }) =>
    sightings.some(({ role, firstCollectedAt }) => role === 'listing' && firstCollectedAt < collection.startedAt),
  );
  if (!listedBefore || hasNewChoice(investor)) return [];
  const reports = await db.reports.where({ investorId: investor.id }).toArray();
  const since = reports.length > 0 ? Math.max(...reports.map((report) => report.at)) : collection.startedAt - 1;
  return storedRecords.flatMap((stored) => {
    const difference = sawIt(collection, stored) && !isRejected(stored) && differenceSince(stored, since);
    return difference ? [changeOf(stored, difference, collection.runId, at)] : [];
  });
}

async function finish(investor: Investor, ending: Ending, at: number): Promise<void> {
  const collection = await openCollection(ending.runId, investor.id);
  const whole = ending.complete && collection.listings.length > 0;
  const rows = await storedRecordsOf(investor.id);
  const current = rows.map((row) =>
    whole && hasNewChoice(investor)
      ? withdraw(row, (old) => predatesChoice(investor, old) && covers(collection, old))
      : row,
  );
  const changes = await changesIn(current, collection, investor, at);
  const { missing, listed, held } = findMissing(whole ? current : [], collection);
  const removed = new Set(held ? [] : missing);
  for (const stored of removed) changes.push(changeOf(stored, { kind: 'removed', fields: [] }, ending.runId, at));

  const gone = new Set(ending.failures.filter(({ kind }) => kind === 'gone').map(({ url }) => pageKey(url)));
  const tidied = current.map((stored) =>
    removed.has(stored) ? markRemoved(stored, at) : dropReplaced(stored, collection, whole),
  );
  const closed = gone.size > 0 ? tidied.map((stored) => withDeadLinks(stored, gone, at)) : tidied;
  const revised = await saveRevised(
    investor.id,
    closed.filter((stored, index) => stored !== rows[index]),
  );
  await rederiveCompanies(collection.unsettled, at);

  const storedRecords = [...closed, ...revised];
  const holdings = await holdingsOf(investor.id);
  const seenIds = new Set(storedRecords.filter((stored) => sawIt(collection, stored)).map(({ id }) => id));
  const seen = holdings.filter(({ id, rejected }) => seenIds.has(id) && !rejected);
  const cited = new Set(storedRecords.flatMap(({ sightings }) => sightings.map(({ checksum }) => checksum)));
  await db.evidence.bulkDelete(collection.newEvidence.filter((checksum) => !cited.has(checksum)));
  await db.changes.bulkPut(changes);
  await db.reports.put(reportOn(collection, seen, ending, at));
  await db.collections.put({ ...collection, newEvidence: [], unsettled: [] });
  if (!collection.firstListingUrl) return;

  const isMain = seen.length >= MAIN_LISTING * holdings.filter(isListed).length;
  const heldDrop = { runId: ending.runId, at: collection.startedAt, recordIds: missing.map(({ id }) => id), listed };
  await db.investors.put({
    ...investor,
    collectedAt: at,
    ...(isMain && investor.portfolioUrlBy !== 'person' && { portfolioUrl: collection.firstListingUrl }),
    ...(whole && listed > 0 && { heldDrop: held ? heldDrop : undefined }),
  });
}

/**
 * Closes a run's collection: records changes and removals, brings other investors' records up to date, and writes the
 * quality report. A run that is resumed is finished again.
 */
export function finishCollection(ending: Ending): Promise<void> {
  return atomically(async () => {
    const investor = await getInvestor(ending.investorId);
    if (investor) await finish(investor, ending, Date.now());
  });
}
