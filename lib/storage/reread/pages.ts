import type { Investor } from '../../model/investor';
import type { ReadRequest } from '../../model/reading';
import type { Run } from '../../model/run';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { callOffscreen } from '../../platform/offscreen';
import type { RereadJob, StoredReading } from '../../tab/read-stored';
import { groupBy, shareOf } from '../../text/grouping';
import { nameKey } from '../../text/names';
import { isTitle } from '../../trust/history/observations';
import { isByModel } from '../../trust/history/removal';
import type { RereadPage } from '../../trust/reread/sightings';
import { resolveRecord } from '../../trust/resolve';
import { getEvidence } from '../evidence';

const READ_TIMEOUT = 90_000;

/** The sightings that one stored page gave at one address. */
export interface StoredPage {
  /** The earliest of them. */
  first: Sighting;
  sightings: Sighting[];
  /** A record that has one of them. */
  record: StoredRecord;
}

/** Awaited before each page is read, so that the caller can give way to other work. */
export type GiveWay = () => Promise<void>;

/** The largest first, so that a listing's list is known before its smaller tabs are read. */
export function storedPagesOf(storedRecords: StoredRecord[]): StoredPage[] {
  const owned = storedRecords.flatMap((record) => record.sightings.map((sighting) => ({ sighting, record })));
  owned.sort((a, b) => a.sighting.firstSeenAt - b.sighting.firstSeenAt);
  return [...groupBy(owned, ({ sighting }) => [sighting.source + sighting.checksum]).values()]
    .map((group) => ({
      first: group[0].sighting,
      record: group[0].record,
      sightings: group.map((one) => one.sighting),
    }))
    .sort((a, b) => b.sightings.length - a.sightings.length);
}

/** Nothing where the page is missing, damaged or past a limit. Its sightings then stay as they are. */
async function read({ checksum, url }: Sighting, requests: RereadJob['requests']): Promise<StoredReading | undefined> {
  const evidence = await getEvidence(checksum).catch(() => undefined);
  if (!evidence) return undefined;
  const job: RereadJob = { bytes: evidence.bytes, contentType: evidence.contentType, url, requests };
  const call = () => callOffscreen(job, READ_TIMEOUT) as Promise<StoredReading>;
  // Another page that is stuck ends all that the offscreen document is reading.
  return call()
    .catch(call)
    .catch(() => undefined);
}

const namesIn = ({ reading }: StoredReading): string[] =>
  reading.findings.filter((finding) => !isTitle(finding)).map(({ values }) => nameKey(values.name?.value ?? ''));

/** Reads pages about single companies again. */
export async function rereadCompanyPages(pages: StoredPage[], giveWay: GiveWay): Promise<RereadPage[]> {
  const reread: RereadPage[] = [];
  for (const { first, record } of pages) {
    await giveWay();
    const { role, followed, source, checksum } = first;
    const stored = resolveRecord(record);
    const companyName = (stored.current.find((each) => each.role === 'listing') ?? first).mark.name;
    const expected: ReadRequest = { expect: role === 'company-site' ? role : 'company', companyName };
    // A page that gave only its title was never known to be a company's.
    const asVisited: RereadJob['requests'] = isTitle(first) ? [{}] : [{}, { expect: 'company' }];
    const result = await read(first, followed ? [expected] : asVisited);
    if (!result) continue;
    // A page that gives nothing now is not enough to delete a company that no other page shows.
    const isOnlySource = record.sightings.every((each) => each.source === source);
    const isLost = namesIn(result).length === 0 && result.reading.kind !== 'blocked';
    if (!(isLost && isOnlySource)) reread.push({ ...result, source, checksum, mayAdd: true });
  }
  return reread;
}

/** Whether the user chose "Collect anyway". Only a firm's latest runs are kept, so it may be unknown. */
function wasForced({ firstSeenAt }: Sighting, runs: Run[]): boolean | undefined {
  const run = runs.findLast(({ startedAt }) => startedAt <= firstSeenAt);
  return run && firstSeenAt <= run.updatedAt ? run.options.force === true : undefined;
}

/** Reads all stored pages of a firm's listings again, as nearly as is known with the requests that first read them. */
export async function rereadListings(
  pages: StoredPage[],
  { choice }: Investor,
  runs: Run[],
  giveWay: GiveWay,
): Promise<RereadPage[]> {
  const isEntry = ({ first }: StoredPage) => first.entry === first.source;
  const listed = pages.reduce((sum, { sightings }) => sum + sightings.length, 0);
  const listKeys = new Map<string | undefined, string[]>();
  const results = new Map<StoredPage, StoredReading>();
  for (const page of [...pages.filter(isEntry), ...pages.filter((each) => !isEntry(each))]) {
    await giveWay();
    const { first, sightings } = page;
    const forced = wasForced(first, runs);
    const like = listKeys.get(first.entry);
    const expected: ReadRequest = { choice, like, expect: 'listing', force: isEntry(page) ? forced : undefined };
    // The new classifier alone never deletes most of a firm, nor a page that the user may have insisted on.
    const mustKeepRows = forced !== false || sightings.length >= listed / 2;
    const requests: RereadJob['requests'] = like || !isEntry(page) ? [expected] : [{ choice, force: forced }, expected];
    const result = await read(first, mustKeepRows ? [...requests, { choice, force: true }] : requests);
    // Without the list that a person chose, the reading would undo their correction.
    if (!result || result.reading.choiceMissed || (mustKeepRows && namesIn(result).length === 0)) continue;
    if (!like && result.reading.listKeys.length > 0) listKeys.set(first.entry, result.reading.listKeys);
    results.set(page, result);
  }

  const copies = groupBy(results, ([{ first }]) => [first.source]);
  return [...results].map(([{ first, sightings }, result]) => {
    const names = namesIn(result);
    const isSuperseded = copies.get(first.source)?.some(([other, later]) => {
      if (other.first.firstCollectedAt <= first.firstCollectedAt) return false;
      // A copy with other companies is of another tab.
      const laterNames = new Set(namesIn(later));
      return shareOf(names, (name) => laterNames.has(name)) >= 0.5;
    });
    const isForcedUnasked = result.request.force && !wasForced(first, runs);
    const mayAdd = !isSuperseded && !isForcedUnasked && !sightings.some(isByModel);
    return { ...result, source: first.source, checksum: first.checksum, mayAdd };
  });
}
