import type { Finding } from '../../model/finding';
import { combine, differ, has, keyOf, type Labels } from './compare';

interface Terms {
  /** Whether a local company stays although the model did not give it. */
  keeps: (local: Finding) => boolean;
  /** Whether a company that only the model gave is let in. */
  admits?: (row: Finding) => boolean;
  labels?: Labels;
}

/** More than one name source on the card spells this name, so no model may replace it. */
export const hasBackedName = (finding: Finding): boolean =>
  has(finding, 'witnesses-agree', 'name-column-sure') && !has(finding, 'name-guessed', 'witnesses-differ');

const linksOf = ({ values }: Finding): string[] => [values.detailUrl?.value ?? [], values.website?.value ?? []].flat();

/** Pairs rows by name and link, then by name, then by a link, so that namesakes keep their own values. */
function pairUp(rows: Finding[], locals: Finding[]): Map<Finding, Finding> {
  const pairs = new Map<Finding, Finding>();
  const unpaired = new Set(locals);
  const keyings: ((finding: Finding) => string | undefined)[] = [
    (finding) => [keyOf(finding), ...linksOf(finding)].join(' '),
    keyOf,
    (finding) => linksOf(finding)[0],
  ];
  for (const keying of keyings) {
    const byKey = new Map([...unpaired].reverse().map((local) => [keying(local), local]));
    byKey.delete(undefined);
    for (const row of rows) {
      const local = pairs.has(row) ? undefined : byKey.get(keying(row));
      if (local && unpaired.delete(local)) pairs.set(row, local);
    }
  }
  return pairs;
}

/** The local tiers join a company's cards, modals and data, so they may know its name better than one column does. */
function keepName(row: Finding, local: Finding): Finding {
  const isSame = keyOf(row) === keyOf(local);
  if (!hasBackedName(local) && (!isSame || has(local, 'name-guessed'))) return row;
  const doubts =
    isSame || has(row, 'name-guessed') ? [] : [differ('name', `the model reads “${row.values.name?.value}”`)];
  return { ...row, values: { ...row.values, name: local.values.name }, signals: [...local.signals, ...doubts] };
}

/** The model's rows joined to the local ones, company by company and field by field, in page order. */
export function reconcile(
  rows: Finding[],
  locals: Finding[],
  { keeps, admits = () => true, labels }: Terms,
): Finding[] {
  const pairs = pairUp(rows, locals);
  const paired = new Set(pairs.values());
  const joined = rows.flatMap((row) => {
    const local = pairs.get(row);
    if (local) return combine(keepName(row, local), local, labels);
    return admits(row) ? row : [];
  });
  const left = locals.filter((local) => !paired.has(local) && keeps(local));
  if (left.length === 0) return joined;
  const position = ({ values }: Finding): number => values.name?.receipt.node ?? 0;
  return [...joined, ...left].sort((one, other) => position(one) - position(other));
}
