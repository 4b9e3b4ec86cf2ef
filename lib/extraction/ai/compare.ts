import { FIELD_NAMES, type Field } from '../../model/fields';
import type { Finding, Receipt } from '../../model/finding';
import type { Signal, SignalName } from '../../model/signals';
import { nameKey, squash } from '../../model/text';

/** Two tiers may word these differently and both be right. */
const FREE_WORDING: Field[] = ['name', 'description', 'listedUnder', 'role', 'industry'];

export const has = ({ signals }: Finding, ...names: SignalName[]): boolean =>
  signals.some(({ name }) => names.includes(name));

export const keyOf = ({ values }: Finding): string => nameKey(values.name?.value ?? '');

/** The share of the findings that pass the test; 0 of none. */
export const shareOf = (findings: Finding[], test: (finding: Finding) => boolean): number =>
  findings.filter(test).length / (findings.length || 1);

export const differ = (field: Field, detail: string): Signal => ({ name: 'tiers-differ', field, detail });

/** Whether one text is the other, or the other with more to it: "Berlin" and "Berlin, Germany". */
export function overlap(one: string, other: string): boolean {
  const [first, second] = [squash(one), squash(other)];
  return first.includes(second) || second.includes(first);
}

const placeOf = ({ node, attribute, pointer, quote }: Receipt): string => [node, attribute, pointer, quote].join('|');

/**
 * One company as the model and the local tiers read it. The model's values rank first and the local ones fill the
 * gaps, except words that the model took for another field, and the fields in `withheld`.
 */
export function combine(model: Finding, local: Finding, withheld: Field[] = []): Finding {
  const values = { ...model.values };
  const signals = [...model.signals];
  const taken = new Set(Object.values(model.values).map(({ receipt }) => placeOf(receipt)));
  const confirmed = new Set<string>();
  for (const field of FIELD_NAMES) {
    const [ours, theirs] = [local.values[field], model.values[field]];
    if (ours && theirs && overlap(ours.value, theirs.value)) confirmed.add(placeOf(ours.receipt));
  }
  for (const field of FIELD_NAMES) {
    const [ours, theirs] = [local.values[field], model.values[field]];
    if (!ours) continue;
    const place = placeOf(ours.receipt);
    if (!theirs) {
      if (!withheld.includes(field) && (!taken.has(place) || confirmed.has(place))) values[field] = ours;
    } else if (!FREE_WORDING.includes(field) && !overlap(ours.value, theirs.value)) {
      signals.push(differ(field, `without AI it reads “${ours.value}”`));
    }
  }
  if (keyOf(model) !== keyOf(local)) signals.push(differ('name', `without AI it reads “${local.values.name?.value}”`));
  else if (!signals.some(({ name, field }) => name === 'tiers-differ' && field === 'name')) {
    signals.push({ name: 'tiers-agree', detail: 'the model and the local tiers' });
  }
  return { method: model.method, values, signals };
}
