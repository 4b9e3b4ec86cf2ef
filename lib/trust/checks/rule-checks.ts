import { type ByField, type Field, LIST_SEPARATOR } from '../../model/fields';
import type { SignalName } from '../../model/finding';
import { FLAGS, type Flag } from '../../model/record';
import { webAddress } from '../../text/sites';
import { activeDecisions } from '../history/decisions';
import { isCompanyPage } from '../history/observations';
import { givenAt, type ResolvedRecord } from '../resolve';
import type { CheckLog } from './log';
import { labelOf } from './page-checks';

const EARLIEST_DEAL = 1990;
const TOO_MANY_INDUSTRIES = 5;

export interface Violation {
  flag: Flag;
  field: Field;
}

function isOwnershipOutOfRange(ownership: string): boolean {
  const shares = /%|^[-−\d.,\s]+$/.test(ownership) ? ownership.match(/(?<![\d%]\s?)[-−]?\d+(?:[.,]\d+)?/g) : null;
  const upper = /[-–]\s?(\d+(?:\.\d+)?)\s?%/.exec(ownership)?.slice(1) ?? [];
  return [...(shares ?? []), ...upper].some((share) => {
    const percent = Number(share.replace('−', '-').replace(',', '.'));
    return percent < 0 || percent > 100;
  });
}

/** The rules that the values break. It only reports: no value is ever corrected. */
function validate(values: ByField<string>, now: number): Violation[] {
  const violations: Violation[] = [];
  const rule = (flag: Flag, field: Field, breaks: (value: string) => boolean) => {
    const value = values[field];
    if (value !== undefined && breaks(value)) violations.push({ flag, field });
  };
  for (const field of ['investmentYear', 'exitYear', 'foundedYear'] as const) {
    rule('year-unreadable', field, (year) => !/^\d{4}$/.test(year));
    rule('year-in-future', field, (year) => Number(year) > new Date(now).getFullYear());
    if (field !== 'foundedYear') rule('year-too-early', field, (year) => Number(year) < EARLIEST_DEAL);
  }
  rule('founded-after-investment', 'foundedYear', (year) => Number(year) > Number(values.investmentYear));
  rule('ownership-out-of-range', 'ownership', isOwnershipOutOfRange);
  rule('website-not-url', 'website', (website) => !webAddress(website));
  rule('too-many-industries', 'industry', (list) => list.split(LIST_SEPARATOR).length >= TOO_MANY_INDUSTRIES);
  return violations;
}

/** Returns the flags that are still open. A person who confirms a record closes those that it had then. */
export function checkRules(log: CheckLog, record: ResolvedRecord, now: number): Flag[] {
  const { values, stored, current, method } = record;
  const at = Math.max(
    stored.firstSeenAt,
    ...current.filter(({ role }) => role !== 'company-site').map((each) => each.firstSeenAt),
  );
  const confirmedAt = activeDecisions(stored, 'confirm').at(-1)?.at ?? -1;
  const open: Flag[] = [];
  const violations = validate(values, now);
  for (const { flag, field } of violations) {
    log.move('rule-flagged', `${FLAGS[flag]} (${labelOf(field)}: ${values[field]}).`, {
      at: givenAt(record, field),
    });
    if (givenAt(record, field) > confirmedAt) open.push(flag);
  }
  const keptApart = activeDecisions(stored, 'split').some(({ reverses }) => !reverses);
  if (stored.neighbours?.twinIds.length && confirmedAt < 0 && !keptApart) {
    log.move('rule-flagged', `${FLAGS['probable-duplicate']}.`, { at });
    open.push('probable-duplicate');
  }
  if (!values.name || !(values.website || values.detailUrl || current.some(isCompanyPage))) {
    log.move('no-link', `${FLAGS.incomplete}.`, { at });
    open.push('incomplete');
    const had = (check: SignalName) => log.checks.some(({ name }) => name === check);
    if (had('single-witness') && (had('list-doubtful') || had('off-template'))) {
      log.move(
        'unsupported',
        'The row or its list is in doubt, and no link or second witness says that this is a company.',
        { at },
      );
    }
  }
  if (open.length === 0 && violations.length === 0 && method !== 'global-fallback-title') {
    log.move('rules-passed', 'Its values pass every rule.', { at }, { outcome: 'passed', state: 'machine_verified' });
  }
  return [...new Set(open)];
}
