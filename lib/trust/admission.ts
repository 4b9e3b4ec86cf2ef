import type { Dossier } from '../model/dossier';
import type { Sighting } from '../model/sighting';
import { isSuperseded, isTitle } from './observations';
import { profileOf } from './profile';
import { loose, regroup } from './regroup';
import { withdraw } from './removal';
import type { FollowedLink } from './sightings';
import { pageOf } from './sites';

interface Terms {
  /** The ids of the investor's records that are not among the dossiers. */
  otherIds?: Set<string>;
  about?: FollowedLink;
  /** A model answered, so this reading has the last word on its snapshot. */
  byModel?: boolean;
  /** Earlier sightings that are known to be wrong, unless this reading has them too. */
  misread?: (sighting: Sighting) => boolean;
}

/** Readies stored sightings for being seen again: one that had been replaced starts afresh. */
function reopened(dossier: Dossier, arrivals: Map<string, Sighting>, byModel?: boolean): Dossier {
  const sightings = dossier.sightings.map((sighting) => {
    const again = arrivals.get(sighting.id);
    if (!again) return sighting;
    const firstCollectedAt = isSuperseded(sighting, dossier.sightings) ? again.collectedAt : sighting.firstCollectedAt;
    return { ...sighting, firstCollectedAt, signals: byModel ? again.signals : sighting.signals };
  });
  return { ...dossier, sightings };
}

/** The dossiers after one reading's sightings have come in. Pass every dossier that shares a key or the snapshot with them. */
export function admit(investorId: string, dossiers: Dossier[], arrivals: Sighting[], terms: Terms = {}): Dossier[] {
  const { otherIds, about, byModel, misread } = terms;
  const byId = new Map(arrivals.map((sighting) => [sighting.id, sighting]));
  const linksHere = (dossier: Dossier) =>
    about && pageOf(profileOf(dossier).values.website ?? '') === pageOf(about.url);
  const before = dossiers.map((dossier) => reopened(dossier, byId, byModel));
  const pooled =
    about?.kind === 'company-site'
      ? before.map((dossier) =>
          linksHere(dossier) ? { ...dossier, sightings: [...dossier.sightings, ...arrivals] } : dossier,
        )
      : [...before, loose({ sightings: arrivals })];
  const grouped = regroup(investorId, pooled, otherIds);

  const { snapshot, source } = arrivals[0] ?? {};
  const readAnew = (old: Sighting) =>
    old.source === source &&
    (isTitle(old) ||
      (old.snapshot === snapshot && !arrivals.every(isTitle) && (byModel || !old.method.startsWith('ai-'))));
  const kept = grouped.map((dossier) =>
    withdraw(dossier, (old) => !byId.has(old.id) && (readAnew(old) || misread?.(old) === true)),
  );
  return kept.every((dossier, index) => dossier === grouped[index]) ? grouped : regroup(investorId, kept, otherIds);
}
