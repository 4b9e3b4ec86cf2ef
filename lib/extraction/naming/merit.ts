import { shareOf } from '../../model/groups';
import { closest } from '../../page/tree';
import { hasGivenName } from '../fields/given-names';
import { isOnlyIndustry } from '../fields/industries';
import { factsInRound } from '../fields/prose';
import { readTag } from '../fields/read-topic';
import { isHeading } from '../grid/outline';
import { isSentence } from './tidy';
import { agreement, type Witness, type WitnessColumn, type WitnessKind } from './witnesses';

export const isLink = (kind: WitnessKind): boolean => kind === 'domain' || kind === 'slug';
const present = (source: WitnessColumn): Witness[] => source.witnesses.filter((witness) => witness !== undefined);

/** How far the witnesses that pass `counts` bear a column out, or undefined where too few can be compared. */
export function backing(
  source: WitnessColumn,
  byRow: Witness[][],
  counts: (kind: WitnessKind) => boolean,
): number | undefined {
  let [compared, agreed] = [0, 0];
  source.witnesses.forEach((witness, row) => {
    // A name in another script cannot be compared with an address.
    if (!witness || !/[a-z\d]/.test(witness.key)) return;
    let best = -1;
    for (const other of byRow[row] ?? []) {
      if (other.source.kind === source.kind || other.cell === witness.cell || !counts(other.source.kind)) continue;
      best = Math.max(best, agreement(witness.key, other.key));
    }
    if (best >= 0) compared++;
    if (best > 0) agreed += best;
  });
  return compared >= Math.max(1, source.count * 0.4) ? agreed / compared : undefined;
}

/** How much a text column looks like the names; 0 or less where it is slogans, founders or tags. */
export function merit(source: WitnessColumn, byRow: Witness[][]): number {
  const { column } = source;
  if (column.label?.topic === 'name') return 5;
  const sample = present(source).slice(0, 30);
  const byLinks = backing(source, byRow, isLink);
  const byAny = backing(source, byRow, () => true);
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
