import type { Collection } from '../../model/collection';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { activeDecisions, isRejected } from './decisions';
import { isSuperseded, isTitle, removedAtOf } from './observations';

/** A larger drop is more often a broken page than a sale of the portfolio. */
const MOST_UNATTENDED_DROP = 1 / 5;

type Scope = Pick<Collection, 'startedAt' | 'listings'>;

const isListing = ({ role }: Sighting): boolean => role === 'listing';

/** Whether the collection read the listing that this sighting is from, and not a filter of it or another list of the firm. */
export function covers({ listings }: Scope, { entry, source }: Sighting): boolean {
  return entry !== undefined && (listings.includes(entry) || listings[0] === source);
}

/** Takes back sightings that were misread. What a person has decided on is never left without one. */
export function withdraw(stored: StoredRecord, misread: (sighting: Sighting) => boolean): StoredRecord {
  const kept = stored.sightings.filter((sighting) => !misread(sighting));
  if (kept.length === stored.sightings.length) return stored;
  const unlisted = stored.sightings.some(isListing) && !kept.some(isListing);
  // Pages that were read only because of a misread row go with it.
  const left = unlisted ? kept.filter(({ followed }) => !followed) : kept;
  return left.length === 0 && activeDecisions(stored).length > 0 ? stored : { ...stored, sightings: left };
}

/** The records that a complete collection should have seen and did not, and whether they are too many to remove unasked. */
export function findMissing(
  storedRecords: StoredRecord[],
  scope: Scope,
): { missing: StoredRecord[]; listed: number; held: boolean } {
  const before = storedRecords.filter((stored) => {
    const due = stored.sightings.some(
      (sighting) => covers(scope, sighting) && sighting.firstCollectedAt < scope.startedAt,
    );
    return due && !removedAtOf(stored.sightings) && !isRejected(stored);
  });
  const missing = before.filter(({ sightings }) =>
    sightings
      .filter(isListing)
      .every((each) => each.goneAt || (covers(scope, each) && each.collectedAt < scope.startedAt)),
  );
  return { missing, listed: before.length, held: missing.length > MOST_UNATTENDED_DROP * before.length };
}

export function markRemoved(stored: StoredRecord, at: number): StoredRecord {
  return { ...stored, sightings: stored.sightings.map((each) => (isListing(each) ? { goneAt: at, ...each } : each)) };
}

/** Drops what the collection has replaced, so that a record does not grow with each change of its pages. */
export function dropReplaced(stored: StoredRecord, scope: Scope, complete: boolean): StoredRecord {
  const seen = stored.sightings.filter(({ collectedAt }) => collectedAt >= scope.startedAt);
  const isReplaced = (old: Sighting): boolean => {
    if (old.collectedAt >= scope.startedAt) return false;
    if (isSuperseded(old, stored.sightings)) return true;
    return isListing(old)
      ? complete && covers(scope, old) && seen.some(isListing)
      : seen.some((other) => other.source === old.source && !isTitle(other));
  };
  const sightings = stored.sightings.filter((sighting) => !isReplaced(sighting));
  return sightings.length === stored.sightings.length ? stored : { ...stored, sightings };
}
