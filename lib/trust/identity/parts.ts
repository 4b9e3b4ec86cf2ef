import type { Subject } from '../../model/decision';
import type { StoredRecord } from '../../model/stored-record';
import { fingerprint } from '../../text/fingerprint';
import { groupBy } from '../../text/grouping';
import { activeDecisions } from '../history/decisions';
import { companiesAmong, identityText, isStated, isSubject, mentionsIn, type OwnedMention } from './mentions';

/** What can be split off a record. */
export interface SplitPart {
  id: string;
  mentions: [OwnedMention, ...OwnedMention[]];
}

const spellingOf = ({ mark, source }: OwnedMention): string => `${source} ${identityText(mark)} ${mark.name}`;

const asParts = (groups: Iterable<OwnedMention[]>): SplitPart[] =>
  [...groups].flatMap((group) => {
    const [first, ...rest] = group.filter(isStated).sort((a, b) => a.rank - b.rank);
    return first ? [{ id: fingerprint(spellingOf(first)), mentions: [first, ...rest] }] : [];
  });

/**
 * A record that a person merged has the former records as its parts, and `mergeIds` are the merges that hold them
 * together. Any other record has a part for each row or page that speaks of it.
 */
export function partsOf(stored: StoredRecord): { parts: SplitPart[]; mergeIds: string[] } {
  const decisions = stored.decisions.filter(({ action }) => action !== 'merge');
  const mentions = mentionsIn({ sightings: stored.sightings, decisions });
  const mergeIds = activeDecisions(stored, 'merge').map(({ id }) => id);
  const former = mergeIds.length > 0 ? asParts(companiesAmong(mentions, decisions)) : [];
  if (former.length > 1) return { parts: former, mergeIds };
  return { parts: asParts(groupBy(mentions, (mention) => [spellingOf(mention)]).values()), mergeIds: [] };
}

/** The loosest description that fits this mention and none of the others. A row may be respelled, or move to the next page. */
export function subjectApartFrom({ mark, source }: OwnedMention, others: OwnedMention[]): Subject {
  const loose: Subject[] = [{ mark }, { mark, exact: true }, { mark, source }];
  return loose.find((subject) => !others.some((other) => isSubject(other, subject))) ?? { mark, source, exact: true };
}
