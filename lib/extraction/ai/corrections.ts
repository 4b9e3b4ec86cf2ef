import { FIELD_NAMES, type Field } from '../../model/fields';
import type { Finding, SourcedValue } from '../../model/finding';

/** One person may be both CEO and founder, and a heading both an industry and what a company is listed under. */
const MAY_REPEAT: Field[] = ['name', 'ceo', 'founders', 'listedUnder'];

/** How sure a page or list is, at least, that the model takes for a portfolio. */
const MIN_CHANCE_WITH_MODEL = 0.95;

/** A copy of a local finding that the model's corrections can be written into. */
export function correctableCopy(
  { values, signals, chances = {}, doubts }: Finding,
  method: Finding['method'],
): Finding {
  const raised = (chance = 0): number => Math.max(chance, MIN_CHANCE_WITH_MODEL);
  const sure = { page: raised(chances.page), ...(method === 'ai-listing' && { list: raised(chances.list) }) };
  return { method, values: { ...values }, signals: [...signals], chances: { ...chances, ...sure }, doubts };
}

/** Gives a field the model's value, or empties it. What the local tiers judged of the old value goes with it. */
export function correct(finding: Finding, field: Field, value: SourcedValue | undefined): void {
  if (value) finding.values[field] = value;
  else delete finding.values[field];
  delete finding.chances?.[field];
  finding.doubts = finding.doubts?.filter((doubt) => doubt.field !== field);
  finding.signals = finding.signals.filter((signal) => signal.field !== field);
}

/** Records that the model, shown this company, gave it the same name. */
export function noteAgreement({ signals }: Finding): void {
  if (!signals.some(({ name }) => name === 'tiers-agree')) signals.push({ name: 'tiers-agree', detail: 'the model' });
}

/** Writes the model's values over a finding's. Words that it took for another field do not stay in the old one. */
export function overwrite(finding: Finding, values: Finding['values']): void {
  const given = Object.values(values);
  for (const field of FIELD_NAMES) {
    const old = finding.values[field];
    const isTaken = ({ value, receipt }: SourcedValue): boolean =>
      value === old?.value && receipt.node === old.receipt.node && receipt.pointer === old.receipt.pointer;
    if (values[field]) correct(finding, field, values[field]);
    else if (!MAY_REPEAT.includes(field) && given.some(isTaken)) correct(finding, field, undefined);
  }
}
