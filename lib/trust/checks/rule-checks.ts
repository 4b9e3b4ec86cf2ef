import { type ByField, type Field, LIST_SEPARATOR, labelOf } from '../../model/fields';
import type { ValueRule } from '../../model/question';
import { FLAGS, type Flag } from '../../model/record';
import { webAddress } from '../../text/sites';
import { isAssignedTo } from '../history/answers';
import { activeDecisions } from '../history/decisions';
import { givenAt, type ResolvedRecord } from '../resolve';
import type { CheckLog } from './log';
import { hasLink } from './reading-checks';

const EARLIEST_DEAL = 1990;
const TOO_MANY_INDUSTRIES = 5;

export interface Violation {
  flag: ValueRule;
  field: Field;
}

/** How each rule's sentence goes on after "The investment year, 1985,". */
const FAULTS: Record<ValueRule, string> = {
  'year-too-early': `lies before ${EARLIEST_DEAL}`,
  'year-in-future': 'lies in the future',
  'year-unreadable': 'is not four digits',
  'founded-after-investment': 'lies after the investment year',
  'ownership-out-of-range': 'lies outside 0 to 100%',
  'website-not-url': 'is not a web address',
  'too-many-industries': 'has five or more entries',
};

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
  const rule = (flag: ValueRule, field: Field, breaks: (value: string) => boolean) => {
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

/** Returns what is still open. A person who confirms a record, or keeps a value in review, closes what it had then. */
export function checkRules(
  log: CheckLog,
  record: ResolvedRecord,
  now: number,
): { flags: Flag[]; violations: Violation[] } {
  const { values, stored, current, method } = record;
  const at = Math.max(
    stored.firstSeenAt,
    ...current.filter(({ role }) => role !== 'company-site').map((each) => each.firstSeenAt),
  );
  const confirmedAt = activeDecisions(stored, 'confirm').at(-1)?.at ?? -1;
  const broken = validate(values, now).filter(({ field }) => !isAssignedTo(stored, field, values[field]));
  for (const { flag, field } of broken) {
    const sentence = `The ${labelOf(field)}, “${values[field]}”, ${FAULTS[flag]}.`;
    log.lower('rule-flagged', sentence, { at: givenAt(record, field) }, { flag });
  }
  const violations = broken.filter(({ field }) => givenAt(record, field) > confirmedAt);
  const flags: Flag[] = violations.map(({ flag }) => flag);
  const keptApart = activeDecisions(stored, 'split').some(({ reverses }) => !reverses);
  if (stored.neighbours?.twinIds.length && confirmedAt < 0 && !keptApart) {
    log.lower('rule-flagged', `${FLAGS['probable-duplicate']}.`, { at });
    flags.push('probable-duplicate');
  }
  if (!hasLink(record)) {
    log.note('no-link', `${FLAGS.incomplete}.`, { at }, { outcome: 'failed' });
    flags.push('incomplete');
  }
  if (flags.length === 0 && broken.length === 0 && method !== 'global-fallback-title') {
    log.note('rules-passed', 'Its values pass every rule.', { at }, { outcome: 'passed', state: 'machine_verified' });
  }
  return { flags: [...new Set(flags)], violations };
}
