import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { groupBy, shareOf } from '../../text/grouping';
import { hasDecisionOnCompany, isRejected } from './decisions';
import { isSuperseded, isTitle, removedAtOf } from './observations';

/** A larger drop is more often a broken page than a sale of the portfolio. */
const LARGEST_UNASKED_DROP = 1 / 5;

/** A collection that has this share of a list's companies is of that list, at whatever address it began. */
const SAME_LIST = 0.5;

const isListing = ({ role }: Sighting): boolean => role === 'listing';
export const isByModel = ({ method, setAside }: Sighting): boolean => method.startsWith('ai-') || setAside === true;

/** What a collection has read, and how. */
export interface Scope {
  startedAt: number;
  /** Whether it read the list that an earlier sighting is from, and not a filter of it or another list of the firm. */
  covers(sighting: Sighting): boolean;
  /** Whether it read as the sighting was read. If not, what differs may be Assay's doing and not the site's. */
  readsAlike(sighting: Sighting): boolean;
}

/** `pages` are the fingerprints of the collection's listing pages, and of the pages at which its lists begin. */
export function scopeOf(
  storedRecords: StoredRecord[],
  startedAt: number,
  pages: string[],
  isElsewhere: (sighting: Sighting) => boolean,
): Scope {
  const isFresh = (sighting: Sighting) => isListing(sighting) && sighting.collectedAt >= startedAt;
  const isSeen = ({ sightings }: StoredRecord) => sightings.some(isFresh);
  const listed = storedRecords.filter(({ sightings }) => sightings.some(isListing) && !removedAtOf(sightings));
  const byEntry = groupBy(listed, ({ sightings }) => [
    ...new Set(sightings.flatMap((each) => (!isElsewhere(each) && each.entry) || [])),
  ]);
  const sameLists = [...byEntry].filter(([, records]) => shareOf(records, isSeen) >= SAME_LIST).map(([entry]) => entry);
  const entries = new Set([...pages, ...sameLists]);
  const sources = new Set(shareOf(listed, isSeen) >= SAME_LIST ? pages : []);
  const fresh = listed.flatMap(({ sightings }) => sightings.filter(isFresh));
  const [extractor, byModel] = [fresh[0]?.extractor, fresh.some(isByModel)];
  return {
    startedAt,
    covers: ({ entry, source }) => entry !== undefined && (entries.has(entry) || sources.has(source)),
    readsAlike: (sighting) => sighting.extractor === extractor && (byModel || !isByModel(sighting)),
  };
}

/** The sightings by which a record counts as listed. */
export const listingsOf = ({ sightings }: StoredRecord): Sighting[] =>
  sightings.filter((sighting) => isListing(sighting) && !sighting.goneAt);

export function isInHeldDrop(stored: StoredRecord): boolean {
  const listings = listingsOf(stored);
  return listings.length > 0 && listings.every(({ dropped }) => dropped === 'held');
}

/** Takes back sightings that were misread. A record that a person has decided on keeps them if it has no others. */
export function withdraw(stored: StoredRecord, misread: (sighting: Sighting) => boolean): StoredRecord {
  const kept = stored.sightings.filter((sighting) => !misread(sighting));
  if (kept.length === stored.sightings.length) return stored;
  const unlisted = stored.sightings.some(isListing) && !kept.some(isListing);
  // Pages that were read only because of a misread row go with it.
  const left = unlisted ? kept.filter(({ followed }) => !followed) : kept;
  return left.length === 0 && hasDecisionOnCompany(stored) ? stored : { ...stored, sightings: left };
}

/** The records that a whole reading should have seen and did not, and how many the list had before. */
export function findMissing(storedRecords: StoredRecord[], scope: Scope): { missing: StoredRecord[]; listed: number } {
  const wasListed = (stored: StoredRecord) =>
    listingsOf(stored).some((sighting) => scope.covers(sighting) && sighting.firstCollectedAt < scope.startedAt);
  const before = storedRecords.filter((stored) => wasListed(stored) && !isRejected(stored));
  const missing = before.filter((stored) => {
    const listings = listingsOf(stored);
    const isSettled =
      listings.some(({ collectedAt }) => collectedAt >= scope.startedAt) ||
      listings.every(({ dropped }) => dropped === 'kept');
    return !isSettled && listings.some(scope.readsAlike);
  });
  return { missing, listed: before.length };
}

export const isLargeDrop = (missing: number, listed: number): boolean => missing > LARGEST_UNASKED_DROP * listed;

export function markRemoved(stored: StoredRecord, at: number): StoredRecord {
  const gone = ({ dropped: _, ...sighting }: Sighting) => ({ goneAt: at, ...sighting });
  return { ...stored, sightings: stored.sightings.map((each) => (isListing(each) ? gone(each) : each)) };
}

/** Sets how a record stands in a large drop: `held` until a person answers, or `kept` by their answer. */
export function markDropped(stored: StoredRecord, dropped: 'held' | 'kept'): StoredRecord {
  const listings = listingsOf(stored);
  if (listings.every((sighting) => sighting.dropped === dropped)) return stored;
  return {
    ...stored,
    sightings: stored.sightings.map((each) => (listings.includes(each) ? { ...each, dropped } : each)),
  };
}

/** Drops what the collection has replaced, so that a record does not grow with each change of its pages. */
export function dropReplaced(stored: StoredRecord, scope: Scope, isWhole: boolean): StoredRecord {
  const seen = stored.sightings.filter(({ collectedAt }) => collectedAt >= scope.startedAt);
  const isRelisted = isWhole && seen.some(isListing);
  const linkedPages = seen.flatMap((each) => (isListing(each) && each.mark.page) || []);
  const isReplaced = (old: Sighting): boolean => {
    if (old.collectedAt >= scope.startedAt) return false;
    if (isSuperseded(old, stored.sightings)) return true;
    if (isListing(old)) return isRelisted && scope.covers(old);
    const linksElsewhere = isRelisted && linkedPages.length > 0 && !linkedPages.includes(old.mark.page ?? '');
    if (linksElsewhere && old.followed && old.role === 'company-page') return true;
    return seen.some((other) => other.source === old.source && !isTitle(other));
  };
  const sightings = stored.sightings.filter((sighting) => !isReplaced(sighting));
  return sightings.length === stored.sightings.length ? stored : { ...stored, sightings };
}
