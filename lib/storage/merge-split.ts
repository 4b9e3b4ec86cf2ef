import type { Decision, DecisionOf } from '../model/decision';
import { identityText, mentionsIn, type OwnedMention } from '../trust/identity/mentions';
import { partsOf, type SplitPart, subjectApartFrom } from '../trust/identity/parts';
import { resolveRecord } from '../trust/resolve';
import { type Decided, decide, orderedAfter, requireRecords, subjectOf } from './decide';

const marksOf = (mentions: OwnedMention[]) => [
  ...new Map(mentions.map(({ mark }) => [identityText(mark), mark])).values(),
];

const subjectOfPart = ({ mentions: [{ mark, source }] }: SplitPart) => ({ mark, source });

export async function merge(ids: string[]): Promise<Decided> {
  const storedRecords = await requireRecords(ids);
  const [first] = storedRecords;
  if (!first || storedRecords.length < 2) throw new Error('Choose two or more records to merge.');
  if (storedRecords.some(({ investorId }) => investorId !== first.investorId))
    throw new Error('Only records of one investor can be merged.');
  const marks = marksOf(storedRecords.flatMap(mentionsIn));
  const records = storedRecords.map((stored) => ({
    id: stored.id,
    firstSeenAt: stored.firstSeenAt,
    subject: subjectOf(resolveRecord(stored)),
  }));
  const place = orderedAfter(storedRecords.flatMap(({ decisions }) => decisions));
  return decide([first], (common) => [{ ...common, ...place, action: 'merge', marks, records }]);
}

/** Makes a record of its own from these parts. Where a person had merged them, it takes that merge back. */
export async function split(id: string, partIds: string[]): Promise<Decided> {
  const decided = await decide(await requireRecords([id]), (common, { stored }) => {
    const { parts, mergeIds } = partsOf(stored);
    const leaving = parts.filter((part) => partIds.includes(part.id));
    const staying = parts.filter((part) => !leaving.includes(part));
    if (!leaving[0] || !staying[0]) throw new Error('Choose some of the record’s sources to split off, but not all.');
    const mentionsOf = (side: SplitPart[]) => side.flatMap(({ mentions }) => mentions);
    const splitOn = (carriers: SplitPart[], how: Pick<DecisionOf<'split'>, 'parts' | 'reverses'>) =>
      carriers.map(
        (part): Decision => ({ ...common, subject: subjectOfPart(part), action: 'split', wholeId: id, ...how }),
      );
    if (mergeIds.length === 0) {
      const apart = mentionsOf(leaving).map((mention) => subjectApartFrom(mention, mentionsOf(staying)));
      return splitOn([staying[0], leaving[0]], { parts: apart });
    }
    const stillMerged = [staying, leaving].flatMap(([first, ...rest]): Decision[] =>
      first && rest.length > 0
        ? [{ ...common, subject: subjectOfPart(first), action: 'merge', marks: marksOf(mentionsOf([first, ...rest])) }]
        : [],
    );
    return [...splitOn(parts, { parts: [], reverses: mergeIds }), ...stillMerged];
  });
  if (decided.ids.length < 2) throw new Error('Another source names both as one company, so they cannot be split.');
  return decided;
}
