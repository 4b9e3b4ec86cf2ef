import { FIELD_NAMES, FIELDS, type Field, LIST_SEPARATOR } from '../../model/fields';
import type { Finding, Receipt, Signal, SignalName } from '../../model/finding';
import { nameKey } from '../../text/names';
import { squash } from '../../text/normalise';

/** Two tiers may word these differently and both be right. */
const FREE_WORDING: Field[] = ['name', 'description', 'listedUnder', 'role', 'industry'];

export const has = ({ signals }: Finding, ...names: SignalName[]): boolean =>
  signals.some(({ name }) => names.includes(name));

export const keyOf = ({ values }: Finding): string => nameKey(values.name?.value ?? '');

export const differ = (field: Field, detail: string): Signal => ({ name: 'tiers-differ', field, detail });

/** Whether one text is the other, or the other with more to it: "Berlin" and "Berlin, Germany". */
export function overlap(one: string, other: string): boolean {
  const [first, second] = [squash(one), squash(other)];
  return first.includes(second) || second.includes(first);
}

/** Tags and people often stand in a column each, of which the model labels only the first. */
function isPartOf(field: Field, part: string, whole: string): boolean {
  const items = whole.split(LIST_SEPARATOR);
  return (
    FIELDS[field].type === 'list' && part !== whole && part.split(LIST_SEPARATOR).every((item) => items.includes(item))
  );
}

const receiptKey = ({ node, attribute, pointer, quote }: Receipt): string =>
  [node, attribute, pointer, quote].join('|');

/** What the model said of a list's columns. */
export interface Labels {
  /** The fields that it named a column for. The rows' other values are the labeller's, not its own. */
  given: Field[];
  /** The fields whose column it took for something else. */
  withheld: Field[];
}

function nameSignals(model: Finding, local: Finding): Signal[] {
  if (keyOf(model) !== keyOf(local)) return [differ('name', `without AI it reads “${local.values.name?.value}”`)];
  const isRecorded = model.signals.some(({ name, field }) => name === 'tiers-agree' || field === 'name');
  return isRecorded ? [] : [{ name: 'tiers-agree', detail: 'the model' }];
}

/**
 * One company as the model and the local tiers read it. The model's values rank first and the local ones fill the
 * gaps, except with words that the model took for another field.
 */
export function combine(model: Finding, local: Finding, labels?: Labels): Finding {
  const values = { ...model.values };
  const signals = [...model.signals, ...nameSignals(model, local)];
  const isModels = (field: Field): boolean => field === 'name' || (labels?.given.includes(field) ?? true);
  const reassigned = new Set(
    FIELD_NAMES.flatMap((field) => {
      const [ours, theirs] = [local.values[field], model.values[field]];
      return theirs && isModels(field) && !(ours && overlap(ours.value, theirs.value))
        ? receiptKey(theirs.receipt)
        : [];
    }),
  );
  for (const field of FIELD_NAMES) {
    const [ours, theirs] = [local.values[field], model.values[field]];
    if (!ours) continue;
    if (!theirs || !isModels(field)) {
      if (!labels?.withheld.includes(field) && !reassigned.has(receiptKey(ours.receipt))) values[field] = ours;
    } else if (isPartOf(field, theirs.value, ours.value)) {
      values[field] = ours;
    } else if (!FREE_WORDING.includes(field) && !overlap(ours.value, theirs.value)) {
      signals.push(differ(field, `without AI it reads “${ours.value}”`));
    }
  }
  return { method: model.method, values, signals };
}
