import type { Reading } from '../../model/reading';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { pageKey } from '../../text/addresses';
import { isSuperseded, isTitle } from '../history/observations';
import { withdraw } from '../history/removal';
import { type ResolvedRecord, resolveRecord } from '../resolve';
import { regroup, unsavedRecord } from './regroup';
import { type FollowedLink, sightingsOf } from './sightings';

interface AddOptions {
  /** The ids of the investor's records that are not among the stored records. */
  otherIds?: Set<string>;
  about?: FollowedLink;
  /** A model answered, so this reading has the last word on its snapshot. */
  byModel?: boolean;
  /** Earlier sightings that are known to be wrong, unless this reading has them too. */
  misread?: (sighting: Sighting) => boolean;
}

/** Prepares the stored sightings that have arrived again. One that had been superseded counts as first collected now. */
function reopened(stored: StoredRecord, arrivals: Map<string, Sighting>, byModel?: boolean): StoredRecord {
  const sightings = stored.sightings.map((sighting) => {
    const again = arrivals.get(sighting.id);
    if (!again) return sighting;
    const firstCollectedAt = isSuperseded(sighting, stored.sightings) ? again.collectedAt : sighting.firstCollectedAt;
    const { signals, chances, setAside } = again;
    return { ...sighting, firstCollectedAt, ...(byModel && { signals, chances, setAside }) };
  });
  return { ...stored, sightings };
}

/** The stored records after one reading's sightings have come in. Pass every stored record that shares a key or the snapshot with them. */
export function addSightings(
  investorId: string,
  storedRecords: StoredRecord[],
  arrivals: Sighting[],
  options: AddOptions = {},
): StoredRecord[] {
  const { otherIds, about, byModel, misread } = options;
  const byId = new Map(arrivals.map((sighting) => [sighting.id, sighting]));
  const linksHere = (stored: StoredRecord) =>
    about && pageKey(resolveRecord(stored).values.website ?? '') === pageKey(about.url);
  const before = storedRecords.map((stored) => reopened(stored, byId, byModel));
  const pooled =
    about?.kind === 'company-site'
      ? before.map((stored) =>
          linksHere(stored) ? { ...stored, sightings: [...stored.sightings, ...arrivals] } : stored,
        )
      : [...before, unsavedRecord({ sightings: arrivals })];
  const grouped = regroup(investorId, pooled, otherIds);

  const { snapshot, source } = arrivals[0] ?? {};
  const readAnew = (old: Sighting) =>
    old.source === source &&
    (isTitle(old) ||
      (old.snapshot === snapshot && !arrivals.every(isTitle) && (byModel || !old.method.startsWith('ai-'))));
  const kept = grouped.map((stored) =>
    withdraw(stored, (old) => !byId.has(old.id) && (readAnew(old) || misread?.(old) === true)),
  );
  return kept.every((stored, index) => stored === grouped[index]) ? grouped : regroup(investorId, kept, otherIds);
}

/** The companies of a reading, as if nothing else were known of them or of their investor. */
export function recordsOfReading(investorId: string, reading: Reading, at: number): ResolvedRecord[] {
  const sightings = sightingsOf(reading, { investorSites: [investorId], checksum: '', at, collectedAt: at });
  return addSightings(investorId, [], sightings).map(resolveRecord);
}
