import type { Sighting } from '../../model/sighting';
import { compareText } from '../../text/grouping';

export const isTitle = ({ method }: Pick<Sighting, 'method'>): boolean => method === 'global-fallback-title';

export const isCompanyPage = (sighting: Sighting): boolean => sighting.role === 'company-page' && !isTitle(sighting);

/** The chance, by the extractor's judgements, that the sighting is of a portfolio company. Some ways of reading give none. */
export function companyChanceOf({ chances: { page, list, row } = {} }: Sighting): number | undefined {
  return (page ?? list ?? row) === undefined ? undefined : (page ?? 1) * (list ?? 1) * (row ?? 1);
}

/** The chance that it is a portfolio company and has its right name. */
export const rowChanceOf = (sighting: Sighting): number =>
  (companyChanceOf(sighting) ?? 0) * (sighting.chances?.name ?? 1);

/** Whether a later collection found the same page, or the same listing, saying something else of the company. */
export function isSuperseded(sighting: Sighting, others: Sighting[]): boolean {
  return others.some(
    (other) =>
      other.firstCollectedAt > sighting.collectedAt &&
      (!isTitle(other) || isTitle(sighting)) &&
      (other.source === sighting.source || (other.entry !== undefined && other.entry === sighting.entry)),
  );
}

/** The sightings that a record is derived from: none that is superseded, and removed ones only if no listing has it. */
export function currentOf(sightings: Sighting[]): Sighting[] {
  if (sightings.length < 2) return sightings;
  const listed = sightings.some(({ role, goneAt }) => role === 'listing' && !goneAt);
  const newest = Math.max(...sightings.map(({ firstCollectedAt }) => firstCollectedAt));
  const isCurrent = (sighting: Sighting) => sighting.collectedAt >= newest || !isSuperseded(sighting, sightings);
  return sightings.filter((sighting) => !(listed && sighting.goneAt) && isCurrent(sighting));
}

/** When the last listing that had the company ceased to, if all have. */
export function removedAtOf(sightings: Sighting[]): number | undefined {
  const times = sightings.filter(({ role }) => role === 'listing').map(({ goneAt }) => goneAt ?? Infinity);
  const last = Math.max(...times);
  return Number.isFinite(last) ? last : undefined;
}

/** The later collection's signals stand. Within one the better do, since a list that is still loading gives less to go by. */
const laterSignalsFirst = (a: Sighting, b: Sighting): number =>
  b.collectedAt - a.collectedAt ||
  rowChanceOf(b) - rowChanceOf(a) ||
  compareText(JSON.stringify([b.signals, b.chances]), JSON.stringify([a.signals, a.chances]));

/** Two observations of one sighting as one, whichever arrives first. The earlier keeps its evidence and receipts. */
export function joinObservations(one: Sighting, other: Sighting): Sighting {
  const first = other.firstSeenAt < one.firstSeenAt ? other : one;
  const { goneAt: _, ...last } = one.collectedAt > other.collectedAt ? one : other;
  const { signals, chances } = laterSignalsFirst(one, other) <= 0 ? one : other;
  const lastObservedAt = Math.max(one.lastObservedAt, other.lastObservedAt);
  const goneAt = Math.max(one.goneAt ?? 0, other.goneAt ?? 0);
  // Two copies of one observation may differ in what has been decided of it since.
  const drops = [one, other].flatMap((each) => (each.collectedAt === last.collectedAt ? [each.dropped] : []));
  const dropped = drops.includes('kept') ? 'kept' : drops.find(Boolean);
  const setAside = [one, other].some((each) => each.setAside && each.collectedAt === last.collectedAt);
  const ofFirm = last.ofFirm ?? one.ofFirm ?? other.ofFirm;
  return {
    ...last,
    ...(dropped && { dropped }),
    ...(ofFirm && { ofFirm }),
    ...(setAside && { setAside }),
    values: first.values,
    doubts: first.doubts,
    url: first.url,
    checksum: first.checksum,
    signals,
    chances,
    position: one.collectedAt === other.collectedAt ? Math.min(one.position, other.position) : last.position,
    firstSeenAt: first.firstSeenAt,
    firstCollectedAt: Math.min(one.firstCollectedAt, other.firstCollectedAt),
    lastObservedAt,
    // A collection that began after the removal has seen it again, even if the clock was set back meanwhile.
    ...(goneAt >= last.collectedAt && goneAt > last.lastObservedAt && { goneAt }),
  };
}
