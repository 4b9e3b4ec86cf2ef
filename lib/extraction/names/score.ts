import { isHeading } from '../../page/outline';
import { closest } from '../../page/tree';
import { shareOf } from '../../text/grouping';
import { keySimilarity } from '../../text/names';
import { isOnlyIndustry } from '../fields/industries';
import { hasGivenName } from '../fields/people';
import { factsInRound } from '../fields/prose';
import { readTag } from '../fields/read-topic';
import type { NameCandidate, NameSource, NameSourceKind } from './sources';
import { isSentence } from './tidy';

export const isLink = (kind: NameSourceKind): boolean => kind === 'domain' || kind === 'slug';
const present = (source: NameSource): NameCandidate[] =>
  source.candidates.filter((candidate) => candidate !== undefined);

/** How far the name sources that pass `counts` bear a column out, or undefined where too few can be compared. */
export function agreementWithOthers(
  source: NameSource,
  byRow: NameCandidate[][],
  counts: (kind: NameSourceKind) => boolean,
): number | undefined {
  let [compared, agreed] = [0, 0];
  source.candidates.forEach((candidate, row) => {
    // A name in another script cannot be compared with an address.
    if (!candidate || !/[a-z\d]/.test(candidate.key)) return;
    let best = -1;
    for (const other of byRow[row] ?? []) {
      if (other.source.kind === source.kind || other.cell === candidate.cell || !counts(other.source.kind)) continue;
      best = Math.max(best, keySimilarity(candidate.key, other.key));
    }
    if (best >= 0) compared++;
    if (best > 0) agreed += best;
  });
  return compared >= Math.max(1, source.count * 0.4) ? agreed / compared : undefined;
}

/** How much a text column looks like the names; 0 or less where it is slogans, founders or tags. */
export function nameColumnScore(source: NameSource, byRow: NameCandidate[][]): number {
  const { column } = source;
  if (column.label?.topic === 'name') return 5;
  const sample = present(source).slice(0, 30);
  const byLinks = agreementWithOthers(source, byRow, isLink);
  const byAny = agreementWithOthers(source, byRow, () => true);
  if (byLinks !== undefined && byLinks < 0.12 && source.count >= 4 && !(column.hint === 'name' && (byAny ?? 0) > 0.5))
    return 0;
  const backed = Math.max(byLinks ?? 0, (byAny ?? 0) * 0.9);
  const unlike =
    shareOf(sample, ({ name }) => isSentence(name) || readTag(name).length > 0 || factsInRound(name).length > 0) +
    2 * Math.max(0, shareOf(sample, ({ name }) => hasGivenName(name)) - 0.15);
  const trades = backed < 0.3 ? shareOf(sample, ({ name }) => isOnlyIndustry(name)) : 0;
  const heading = closest(
    sample[0]?.cell.node,
    (node) => isHeading(node) || node.tag === 'strong' || node.tag === 'b' || node.tag === 'dt',
  );
  const hint = column.hint === 'name' ? 0.6 : column.hint && backed < 0.5 ? -0.6 : 0;
  const unique = new Set(present(source).map(({ key }) => key)).size / source.count;
  const readable = source.count / column.filled.length;
  return (
    readable * (0.4 + 0.6 * unique) * (0.8 + 3 * backed + hint + (heading ? 0.4 : 0)) -
    1.5 * unlike -
    1.5 * trades -
    (1 - readable)
  );
}
