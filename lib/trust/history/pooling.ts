import type { Change } from '../../model/collection';
import type { Decision } from '../../model/decision';
import type { Investor } from '../../model/investor';
import type { StoredRecord } from '../../model/stored-record';
import { fingerprint } from '../../text/fingerprint';
import { groupBy } from '../../text/grouping';
import { squash } from '../../text/normalise';
import { decisionKey } from '../identity/regroup';
import { activeDecisions } from './decisions';

export const union = <T>(one: T[] = [], other: T[] = []): T[] => [...new Set([...one, ...other])];

/** One firm from two copies of it. The name, address, schedule and consent of `own` stand. */
export function pooledInvestor(own: Investor, other: Investor): Investor {
  const joins = [...groupBy([...(own.joins ?? []), ...(other.joins ?? [])], (join) => [join.other.id]).values()]
    .map(([first]) => first)
    .filter((join) => join.other.id !== own.id);
  const discarded = union(own.discarded, other.discarded);
  return {
    ...own,
    sites: union(own.sites, other.sites),
    createdAt: Math.min(own.createdAt, other.createdAt),
    ...(own.portfolioUrlBy === 'address' && { portfolioUrl: other.portfolioUrl, portfolioUrlBy: other.portfolioUrlBy }),
    ...(!own.choiceAt && other.choiceAt && { choice: other.choice, choiceAt: other.choiceAt }),
    ...((other.collectedAt ?? 0) > (own.collectedAt ?? 0) && {
      collectedAt: other.collectedAt,
      heldDrop: other.heldDrop,
    }),
    ...(joins.length > 0 && { joins }),
    ...(discarded.length > 0 && { discarded }),
  };
}

const fingerprintOf = (decision: Decision): string => fingerprint(decisionKey(decision));

/** The decisions that an undo left without a record, since their company was only typed. */
export function discardedKeys(before: StoredRecord[], after: StoredRecord[]): string[] {
  const kept = new Set(after.flatMap(({ decisions }) => decisions.map(fingerprintOf)));
  return before.flatMap(({ decisions }) => decisions.map(fingerprintOf)).filter((key) => !kept.has(key));
}

/** Undoes the copies of discarded decisions. A typed company stays if somebody else has since decided on it. */
export function withoutDiscarded(stored: StoredRecord, discarded: Set<string>, now: number): StoredRecord {
  const standing = activeDecisions(stored);
  const unwanted = standing.filter((decision) => discarded.has(fingerprintOf(decision)));
  if (unwanted.length === 0 || (stored.sightings.length === 0 && unwanted.length < standing.length)) return stored;
  const decisions = stored.decisions.map((each) => (unwanted.includes(each) ? { ...each, undoneAt: now } : each));
  return { ...stored, decisions };
}

/** What a change says, a key for each field. One collection may find at once what another found in two. */
const eventsOf = ({ recordId, kind, fields }: Change): string[] =>
  fields.length > 0
    ? fields.map(({ field, after }) => `${recordId} ${field} ${squash(after)}`)
    : [`${recordId} ${kind}`];

/** A colleague's changes, less what one's own collections found too. An event that happened twice is listed twice. */
export function changesNotAmong(own: Change[], theirs: Change[]): Change[] {
  const [ownIds, theirIds] = [own, theirs].map((changes) => new Set(changes.map(({ id }) => id)));
  const unmatched = groupBy(
    own.filter(({ id }) => !theirIds?.has(id)),
    eventsOf,
  );
  return theirs
    .filter(({ id }) => !ownIds?.has(id))
    .sort((a, b) => a.at - b.at)
    .flatMap((change): Change[] => {
      const isNew = eventsOf(change).map((event) => !unmatched.get(event)?.pop());
      if (!isNew.includes(true)) return [];
      const fields = change.fields.filter((_, index) => isNew[index]);
      const exitWasSeen = change.kind === 'exited' && !fields.some(({ field }) => field === 'status');
      return [{ ...change, fields, kind: exitWasSeen ? 'changed' : change.kind }];
    });
}
