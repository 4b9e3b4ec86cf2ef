import type { Decision, Subject } from '../../model/decision';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { fingerprint } from '../../text/fingerprint';
import { compareText } from '../../text/grouping';
import { nameKey } from '../../text/names';
import { joinObservations } from '../history/observations';
import { companiesAmong, identityText, isStated, isSubject, mentionsIn, type OwnedMention } from './mentions';
import { noteNeighbours } from './neighbours';

/** A stored record for what has no record yet. `regroup` shares out its contents. */
export const unsavedRecord = (contents: Partial<StoredRecord>): StoredRecord => ({
  id: '',
  investorId: '',
  firstSeenAt: Infinity,
  sightings: [],
  decisions: [],
  ...contents,
});

/** Equal for all copies of what one action decided of one company. */
export const decisionKey = (decision: Decision): string =>
  [
    decision.id,
    decision.action === 'edit' ? decision.field : decision.action,
    decision.subject.mark.name,
    identityText(decision.subject.mark),
    decision.subject.source,
  ].join();

function distinctSightings(sightings: Sighting[]): Sighting[] {
  const byId = new Map<string, Sighting>();
  for (const sighting of sightings) {
    const known = byId.get(sighting.id);
    byId.set(sighting.id, known ? joinObservations(known, sighting) : sighting);
  }
  return [...byId.values()];
}

/** Of two copies of a decision, the one that has been undone is the later. */
function distinctDecisions(decisions: Decision[]): Map<string, Decision> {
  const byKey = new Map<string, Decision>();
  for (const decision of decisions)
    if (!byKey.get(decisionKey(decision))?.undoneAt) byKey.set(decisionKey(decision), decision);
  return byKey;
}

function latestOfEach<Link extends { url: string; at: number }>(links: Link[]): Link[] {
  return [...new Map(links.sort((a, b) => a.at - b.at).map((link) => [link.url, link])).values()];
}

type Origin = Pick<StoredRecord, 'id' | 'firstSeenAt' | 'firstCollectedAt'>;

const timeOf = ({ sighting, addition }: OwnedMention): number => sighting?.firstSeenAt ?? addition?.at ?? Infinity;
const keyOf = ({ sighting, addition, mark }: OwnedMention): string =>
  sighting?.id ?? (addition ? decisionKey(addition) : identityText(mark));
const eldestFirst = (a: OwnedMention, b: OwnedMention): number =>
  timeOf(a) - timeOf(b) || compareText(keyOf(a), keyOf(b));

/** The records that people have merged into this one, those of the latest merge first. */
export const mergedRecordsIn = ({ decisions }: StoredRecord) =>
  decisions
    .toSorted((a, b) => b.at - a.at)
    .flatMap((decision) => (decision.action === 'merge' && decision.records) || []);

/** Made from the name, and from more only for namesakes, so that separate collections give a company the same id. */
function newId(investorId: string, { mark }: OwnedMention, isTaken: (id: string) => boolean): string {
  let id = fingerprint(investorId, nameKey(mark.name));
  while (isTaken(id)) id = fingerprint(id, identityText(mark));
  return id;
}

/** The regrouped records to which an old record's mentions have gone. */
interface Heirs {
  all: StoredRecord[];
  eldest: StoredRecord;
  having(fits: (mention: OwnedMention) => boolean): StoredRecord | undefined;
  ofSubject(subject: Subject): StoredRecord | undefined;
}

function heirsOf(
  old: StoredRecord,
  homes: Map<string, StoredRecord>,
  mentionsOf: Map<StoredRecord, OwnedMention[]>,
): Heirs | undefined {
  const mentions = mentionsIn(old).sort(eldestFirst);
  // A mention that only a merge keeps may have gone to a namesake, so it counts only where there is no other.
  const own = mentions.some(isStated) ? mentions.filter(isStated) : mentions;
  const all = [...new Set(own.flatMap((mention) => homes.get(keyOf(mention)) ?? []))];
  const having: Heirs['having'] = (fits) => all.find((heir) => mentionsOf.get(heir)?.some(fits));
  const ofSubject = (subject: Subject) =>
    having((mention) => isStated(mention) && isSubject(mention, { ...subject, exact: true })) ??
    having((mention) => isStated(mention) && isSubject(mention, subject)) ??
    having((mention) => isSubject(mention, { mark: subject.mark }));
  return all[0] && { all, eldest: all[0], having, ofSubject };
}

/** Gives heirs the ids and first dates of the records that a person had merged, and then the old record's own. */
function passOnIds(
  old: StoredRecord,
  heirs: Heirs,
  { oldIds, otherIds, taken }: { oldIds: Set<string>; otherIds: Pick<Set<string>, 'has'>; taken: Set<string> },
): void {
  const inherit = (heir: StoredRecord | undefined, { id, firstSeenAt, firstCollectedAt }: Origin) => {
    if (!heir) return;
    heir.firstSeenAt = Math.min(heir.firstSeenAt, firstSeenAt);
    heir.firstCollectedAt = Math.min(heir.firstCollectedAt ?? Infinity, firstCollectedAt ?? (id ? 0 : Infinity));
    if (!id || heir.id || taken.has(id) || otherIds.has(id)) return;
    Object.assign(heir, { id }, id === old.id && { ground: old.ground, lapses: old.lapses });
    taken.add(id);
  };
  const merged = heirs.all.length > 1 ? mergedRecordsIn(old).filter(({ id }) => id === old.id || !oldIds.has(id)) : [];
  for (const record of merged) inherit(heirs.ofSubject(record.subject), record);
  const remaining = heirs.all.find(({ id }) => !merged.some((record) => record.id === id));
  if (!taken.has(old.id) || merged.length === 0) inherit(remaining, old);
}

/** Passes on what is no mention, and so has not been sorted: dead links, and the readings of the company's own site. */
function passOnLinks({ deadLinks, sightings }: StoredRecord, heirs: Heirs): void {
  if (deadLinks) for (const heir of heirs.all) heir.deadLinks = latestOfEach([...(heir.deadLinks ?? []), ...deadLinks]);
  for (const sighting of sightings.filter(({ role }) => role === 'company-site')) {
    const heir = heirs.having(({ mark }) => mark.site === sighting.mark.site) ?? heirs.eldest;
    heir.sightings = distinctSightings([...heir.sightings, sighting]);
  }
}

/**
 * Sorts the contents of one investor's stored records into one stored record a company. Pass all that share a key with one of them.
 * Where records merge, the one passed first keeps its id. Where one parts, the records that a person had merged get
 * their ids back, and otherwise the id goes with the oldest sighting.
 * `otherIds` are the ids of the investor's remaining records. The stored records passed are not changed.
 */
export function regroup(
  investorId: string,
  storedRecords: StoredRecord[],
  otherIds: Pick<Set<string>, 'has'> = new Set(),
): StoredRecord[] {
  const decisions = distinctDecisions(storedRecords.flatMap((stored) => stored.decisions));
  const pooled = {
    sightings: distinctSightings(storedRecords.flatMap(({ sightings }) => sightings)),
    decisions: [...decisions.values()],
  };
  const homes = new Map<string, StoredRecord>();
  const companies = companiesAmong(mentionsIn(pooled), pooled.decisions).map((mentions) => {
    mentions.sort(eldestFirst);
    const sightings = mentions.flatMap(({ sighting }) => sighting ?? []);
    const firstSeenAt = Math.min(...mentions.map(timeOf));
    const firstCollectedAt = Math.min(...mentions.map(({ from, addition }) => addition?.at ?? from));
    const stored = unsavedRecord({ investorId, sightings, firstSeenAt, firstCollectedAt });
    for (const mention of mentions) homes.set(keyOf(mention), stored);
    return { stored, mentions };
  });
  const mentionsOf = new Map(companies.map(({ stored, mentions }) => [stored, mentions]));
  const taken = new Set<string>();
  const oldIds = new Set(storedRecords.map(({ id }) => id));

  for (const old of storedRecords) {
    const heirs = heirsOf(old, homes, mentionsOf);
    if (!heirs) continue;
    passOnIds(old, heirs, { oldIds, otherIds, taken });
    passOnLinks(old, heirs);
    for (const key of old.decisions.map(decisionKey)) {
      const decision = decisions.get(key);
      if (decision) (homes.get(key) ?? heirs.ofSubject(decision.subject) ?? heirs.eldest).decisions.push(decision);
      decisions.delete(key);
    }
  }

  const withoutId = companies.flatMap(({ stored, mentions: [eldest] }) =>
    !stored.id && eldest ? [{ stored, eldest }] : [],
  );
  for (const { stored, eldest } of withoutId.sort((a, b) => eldestFirst(a.eldest, b.eldest))) {
    stored.id = newId(investorId, eldest, (id) => taken.has(id) || otherIds.has(id));
    taken.add(stored.id);
  }
  const regrouped = companies.map(({ stored }) => stored);
  noteNeighbours(regrouped);
  return regrouped;
}
