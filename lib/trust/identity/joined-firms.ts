import type { Decision } from '../../model/decision';
import type { Join, JoinedSide } from '../../model/investor';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { investorSiteOf } from '../../text/sites';
import { isStated, isSubject, mentionsIn } from './mentions';
import { mergedRecordsIn, unsavedRecord } from './regroup';

const isOnSites = ({ url }: Sighting, sites: string[]): boolean => sites.includes(investorSiteOf(url));

/**
 * What is needed to tell one firm's share from the joined whole again. Most sightings can be told by their site, so only
 * the others are noted: those that a redirect led elsewhere, and those that both firms have.
 */
function sideOf(records: StoredRecord[], joined: StoredRecord[], isUsual: (sighting: Sighting) => boolean): JoinedSide {
  const plain = joined.filter((stored) => mergedRecordsIn(stored).length === 0);
  const firstSeen = new Map(plain.map(({ id, firstSeenAt }) => [id, firstSeenAt]));
  return {
    sightingIds: records.flatMap(({ sightings }) => sightings.filter((each) => !isUsual(each)).map(({ id }) => id)),
    decisionIds: [...new Set(records.flatMap(({ decisions }) => decisions.map(({ id }) => id)))],
    records: records.flatMap((stored) => {
      const { id, firstSeenAt } = stored;
      const [mention] = firstSeen.get(id) === firstSeenAt ? [] : mentionsIn(stored);
      return mention ? [{ id, firstSeenAt, subject: { mark: mention.mark, source: mention.source } }] : [];
    }),
  };
}

export function sidesOf(
  own: StoredRecord[],
  other: StoredRecord[],
  joined: StoredRecord[],
  otherSites: string[],
): Join['sides'] {
  const idsIn = (records: StoredRecord[]) => new Set(records.flatMap(({ sightings }) => sightings.map(({ id }) => id)));
  const [ownIds, otherIds] = [idsIn(own), idsIn(other)];
  const isUsual = (onOtherSite: boolean) => (sighting: Sighting) =>
    sighting.role === 'company-site' ||
    (isOnSites(sighting, otherSites) === onOtherSite && !(ownIds.has(sighting.id) && otherIds.has(sighting.id)));
  return [sideOf(own, joined, isUsual(false)), sideOf(other, joined, isUsual(true))];
}

/**
 * One firm's share of the joined records: 0 for the firm that was kept, 1 for the other. What was collected since the
 * join goes by its site, and what was decided since goes to each firm that has the company.
 */
export function recordsOfSide(joined: StoredRecord[], { sides, other }: Join, side: 0 | 1): StoredRecord[] {
  const [mine, theirs] = side === 0 ? sides : [sides[1], sides[0]];
  const [myIds, theirIds] = [new Set(mine.sightingIds), new Set(theirs.sightingIds)];
  const isMine = (sighting: Sighting) =>
    sighting.role === 'company-site' ||
    myIds.has(sighting.id) ||
    (!theirIds.has(sighting.id) && isOnSites(sighting, other.sites) === (side === 1));
  return joined.flatMap((stored) => {
    const sightings = stored.sightings.filter(isMine);
    const isAboutTheirs = ({ subject }: Decision) => {
      const about = stored.sightings.filter(({ source }) => source === subject.source);
      return about.length > 0 && !about.some(isMine);
    };
    const decisions = stored.decisions.filter((decision) => {
      const [wasMine, wasTheirs] = [mine, theirs].map(({ decisionIds }) => decisionIds.includes(decision.id));
      if (wasMine) return !wasTheirs || !isAboutTheirs(decision);
      return !wasTheirs && (decision.action !== 'add' || side === 0);
    });
    const mentions = mentionsIn({ sightings, decisions }).filter(isStated);
    if (mentions.length === 0) return [];
    const former = [...mine.records, ...mergedRecordsIn(stored)].filter(({ subject }) =>
      mentions.some((mention) => isSubject(mention, subject)),
    );
    const { id } = former.find((record) => record.id === stored.id) ?? former[0] ?? stored;
    const firstSeenAt = Math.min(...(former.length > 0 ? former : [stored]).map((record) => record.firstSeenAt));
    // The cause of its state may be the other firm's, and is derived anew.
    const share = { ...stored, id, firstSeenAt, sightings, decisions, ground: undefined };
    const apart = former.filter((record) => mine.records.includes(record));
    if (apart.length < 2) return [share];
    // The other firm's merge has made one record of these. Each takes its id back, and the share brings the rest.
    const parts = apart.map(({ subject, ...record }) => {
      const own = mentions.filter((mention) => isSubject(mention, subject));
      const contents = {
        sightings: own.flatMap(({ sighting }) => sighting ?? []),
        decisions: own.flatMap(({ addition }) => addition ?? []),
      };
      return unsavedRecord({ ...record, ...contents, investorId: stored.investorId });
    });
    return [...parts, { ...share, id: '', firstSeenAt: Infinity }];
  });
}
