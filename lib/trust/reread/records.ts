import type { Investor } from '../../model/investor';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { groupBy } from '../../text/grouping';
import { hasDecisionOnCompany, isRejected } from '../history/decisions';
import { isByModel, withdraw } from '../history/removal';
import { identify } from '../identity/identify';
import { mentionsIn } from '../identity/mentions';
import { regroup, unsavedRecord } from '../identity/regroup';
import { carryDecisions, carryJoins, renaming } from './decisions';
import { type RereadPage, type RereadSightings, rereadSightings } from './sightings';

type Successors = RereadSightings['successors'];

/** A model's reading cannot be repeated without a call, so it stays until the next collection. */
export const isOutdated = (sighting: Sighting, extractor: string): boolean =>
  sighting.extractor !== extractor && !isByModel(sighting);

/** A record that a person has decided on keeps its earlier reading where the new one would leave nothing of it. */
function withoutLostRows(stored: StoredRecord, successors: Successors): StoredRecord {
  const cleaned = withdraw(stored, (old) => successors.has(old) && !successors.get(old));
  return mentionsIn({ sightings: cleaned.sightings, decisions: [] }).length === 0 && hasDecisionOnCompany(stored)
    ? stored
    : cleaned;
}

/** Each sighting of these records with what it becomes, which may be itself. */
const successorsIn = (storedRecords: StoredRecord[], successors: Successors): Map<Sighting, Sighting> =>
  new Map(storedRecords.flatMap(({ sightings }) => sightings.map((old) => [old, successors.get(old) ?? old])));

function revise(storedRecords: StoredRecord[], successors: Successors): StoredRecord[] {
  const cleaned = storedRecords.map((stored) => withoutLostRows(stored, successors));
  const successorOf = (old: Sighting) => successors.get(old) ?? old;
  const rename = renaming(successorsIn(cleaned, successors));
  return storedRecords.map((before, index) => {
    const after = { ...before, sightings: cleaned[index]?.sightings.map(successorOf) ?? [], ground: undefined };
    const decisions = carryDecisions(before, after, rename);
    const isTouched =
      before.sightings.some((old) => successors.has(old)) ||
      JSON.stringify(decisions) !== JSON.stringify(before.decisions);
    return isTouched ? { ...after, decisions } : before;
  });
}

/** The rejected records that their new names would merge with an accepted one, which would be rejected with them. */
function rejectedDuplicates(investorId: string, before: StoredRecord[], after: StoredRecord[]): StoredRecord[] {
  if (!after.some((stored, index) => stored !== before[index] && isRejected(stored))) return [];
  const homes = new Map(
    regroup(investorId, after).flatMap(({ id, sightings }) => sightings.map((one) => [one.id, id])),
  );
  const homesOf = ({ sightings }: StoredRecord) =>
    sightings.filter(({ role }) => role !== 'company-site').map(({ id }) => homes.get(id));
  const accepted = new Set(
    after.filter((stored) => !isRejected(stored)).flatMap((stored) => [stored.id, ...homesOf(stored)]),
  );
  return before.filter(
    (stored, index) => isRejected(stored) && homesOf(after[index] ?? stored).some((id) => accepted.has(id)),
  );
}

/** Those of the sightings whose companies no listing of the firm has yet. */
function notYetListed(storedRecords: StoredRecord[], others: Sighting[]): Sighting[] {
  if (others.length === 0) return [];
  const known = new Set(storedRecords.flatMap(({ sightings }) => sightings.filter(({ role }) => role === 'listing')));
  return identify(mentionsIn({ sightings: [...known, ...others], decisions: [] }))
    .map((mentions) => mentions.flatMap(({ sighting }) => sighting ?? []))
    .filter((sightings) => !sightings.some((sighting) => known.has(sighting)))
    .flat();
}

/** An older backup can bring a second copy of a record that is up to date here. The one here keeps its id. */
function withoutIdsOfCopies(changed: StoredRecord[], before: StoredRecord[], extractor: string): StoredRecord[] {
  const isCurrent = (sighting: Sighting) => sighting.extractor === extractor && sighting.role !== 'company-site';
  const homes = new Map(before.flatMap((home) => home.sightings.filter(isCurrent).map(({ id }) => [id, home])));
  return changed.flatMap((stored) => {
    const isCopy = stored.sightings.some(({ id }) => {
      const home = homes.get(id);
      return home && home.id !== stored.id && home.firstSeenAt <= stored.firstSeenAt;
    });
    return isCopy
      ? [
          { ...stored, sightings: [], decisions: [] },
          { ...stored, id: '' },
        ]
      : stored;
  });
}

/**
 * What changes in a firm when these pages are read by the present extractor, as if that had made every visit. Pass all
 * its stored records. It gives those that are revised, and an unsaved one with the rows that have no record yet.
 */
export function rereadRecords(
  investor: Investor,
  storedRecords: StoredRecord[],
  pages: RereadPage[],
  extractor: string,
): { records: StoredRecord[]; joins: Investor['joins'] } {
  const outdated = groupBy(
    storedRecords.flatMap(({ sightings }) => sightings.filter((each) => isOutdated(each, extractor))),
    ({ source, checksum }) => [source + checksum],
  );
  const results = pages.flatMap((page) => {
    const olds = outdated.get(page.source + page.checksum);
    return olds ? rereadSightings(olds, page, investor.sites, extractor) : [];
  });
  const successors: Successors = new Map(results.flatMap((result) => [...result.successors]));
  let revised = revise(storedRecords, successors);
  const keptAsTheyAre = rejectedDuplicates(investor.id, storedRecords, revised);
  for (const old of keptAsTheyAre.flatMap(({ sightings }) => sightings)) successors.delete(old);
  if (keptAsTheyAre.length > 0) revised = revise(storedRecords, successors);

  const changed = revised.filter((stored, index) => stored !== storedRecords[index]);
  const records = withoutIdsOfCopies(changed, storedRecords, extractor);
  const others = results.flatMap((result) => result.others);
  const added = notYetListed(revised, others);
  if (added.length > 0) records.push(unsavedRecord({ sightings: added }));
  return { records, joins: investor.joins && carryJoins(investor.joins, successorsIn(storedRecords, successors)) };
}
