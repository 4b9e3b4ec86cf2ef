import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { Reading } from '../../model/reading';
import type { Sighting } from '../../model/sighting';
import { type FollowedLink, sightingsOf, snapshotOf, sourceOf } from '../identity/sightings';
import { pairRows } from './pair';

/** What pressing a tab or a filter can say of the companies that it shows. */
const FIELDS_FROM_CONTROLS: Field[] = ['listedUnder', 'status', 'fund', 'industry', 'stage', 'location'];
/** A reading with less than this share of the earlier rows has more likely lost the list than cleaned it. */
const LEAST_SHARE = 1 / 3;

/** A stored page as this build reads it. */
export interface RereadPage {
  source: string;
  checksum: string;
  reading: Reading;
  /** The elements that a live tab may have pressed. */
  controls: number[];
  /** Rows that no record has may be added: the page is the latest copy, counts as a portfolio, and no model has judged it. */
  mayAdd: boolean;
}

export interface RereadSightings {
  /** What each earlier sighting has become. One that the page no longer gives maps to nothing; one that is absent stays. */
  successors: Map<Sighting, Sighting | undefined>;
  /** Rows of the new reading that are none of the earlier sightings. */
  others: Sighting[];
}

/** Which tab was open is not in the stored page, so the tab's values are kept, unless the card gives its own. */
function withControlValues(finding: Finding, old: Sighting, controls: Set<number>): Finding {
  const values = { ...finding.values };
  for (const field of FIELDS_FROM_CONTROLS) {
    const [said, own] = [old.values[field], values[field]?.receipt];
    if (!said || said.receipt.pointer !== undefined || !controls.has(said.receipt.node)) continue;
    const stands = own && (own.pointer !== undefined || own.node > said.receipt.node);
    if (!stands) values[field] = said;
  }
  return { ...finding, values };
}

/** The link that was followed is not stored, but the page's identity key was made from it. */
function linkTo({ followed, role, mark, url, source }: Sighting): FollowedLink | undefined {
  if (!followed) return undefined;
  const isDirect = sourceOf(url) === source;
  if (role === 'company-site') return { kind: role, url: isDirect || !mark.site ? url : `https://${mark.site}/` };
  return { kind: 'company', url: isDirect || !mark.page ? url : `https://${mark.page}` };
}

/** `olds` are the outdated sightings that cite the page. Each keeps its times and its place. */
export function rereadSightings(
  olds: [Sighting, ...Sighting[]],
  { reading, source, checksum, controls, mayAdd }: RereadPage,
  investorSites: string[],
  extractor: string,
): RereadSightings {
  const eldest = olds.reduce((one, other) => (other.firstSeenAt < one.firstSeenAt ? other : one));
  const [only] = reading.findings;
  const isOneCompany = eldest.role !== 'listing' && only && reading.findings.length === 1;
  const pairs = isOneCompany ? new Map(olds.map((old) => [old, only])) : pairRows(olds, reading.findings);
  const oldOf = new Map([...pairs].map(([old, finding]) => [finding, old]));
  const pressable = new Set(controls);
  const findings = reading.findings.map((finding) => {
    const old = oldOf.get(finding);
    return old ? withControlValues(finding, old, pressable) : finding;
  });
  const { firstSeenAt: at, firstCollectedAt: collectedAt, entry } = eldest;
  const visit = { investorSites, checksum, source, extractor, at, collectedAt, entry, about: linkTo(eldest) };
  const fresh = sightingsOf({ ...reading, findings }, visit);
  const sightingOf = new Map(fresh.map((sighting) => [reading.findings[sighting.position], sighting]));

  const successors: RereadSightings['successors'] = new Map();
  const isDoubtful = fresh.length > 0 && fresh[0]?.role === 'listing' && fresh.length < LEAST_SHARE * olds.length;
  for (const old of olds) {
    const finding = pairs.get(old);
    const sighting = finding && sightingOf.get(finding);
    const { position, snapshot, firstSeenAt, lastObservedAt, firstCollectedAt, collectedAt } = old;
    const { entry: _entry, list: _list, ...rest } = old;
    const kept = { position, snapshot, firstSeenAt, lastObservedAt, firstCollectedAt, collectedAt };
    if (sighting) successors.set(old, { ...rest, ...sighting, ...kept });
    else if (!isDoubtful) successors.set(old, undefined);
  }

  // A later visit counts for a new row only where it found the very same bytes.
  const { lastObservedAt, collectedAt: lastCollectedAt } = olds.find(
    ({ snapshot }) => snapshot === snapshotOf(checksum),
  ) ?? { lastObservedAt: at, collectedAt };
  const others: Sighting[] = [];
  let place = Math.min(...olds.map(({ position }) => position)) - 1;
  for (const sighting of mayAdd ? fresh : []) {
    const old = oldOf.get(reading.findings[sighting.position] as Finding);
    place = old ? old.position : place + 1 / (fresh.length + 1);
    if (!old) others.push({ ...sighting, position: place, lastObservedAt, collectedAt: lastCollectedAt });
  }
  return { successors, others };
}
