import type { Check } from '../../model/record';
import type { StoredRecord } from '../../model/stored-record';
import type { CheckLog } from '../checks/log';

const KEPT = 6;

/** The checks that put a record in a state and can cease to hold with no word from a person, and what is said then. */
const ENDINGS: Record<string, string> = {
  'rules-passed': 'It had passed the rules until a value or a neighbouring record changed.',
  'site-agrees': 'The company’s own site no longer confirms it.',
  'investor-agrees': 'No other investor confirms it any longer.',
  contradicted: 'Its sources no longer contradict each other.',
  'no-longer-listed': 'The investor lists it again.',
  'not-seen-lately': 'It is no longer stale.',
};

/**
 * Checks are derived, so one that ceases to hold would vanish and take its state along unrecorded.
 * This keeps the check behind the present state, and moves it to the history when it goes.
 */
export function withStateHistory(stored: StoredRecord, checks: Check[], now: number): StoredRecord {
  const { ground: former, lapses = [] } = stored;
  const cause = checks.findLast((check, index) => check.state !== checks[index - 1]?.state);
  const ground = cause && { name: cause.name, state: cause.state, at: cause.at };
  const ended = former && former.name in ENDINGS && !checks.some(({ name }) => name === former.name);
  if (!ended || former.state === ground?.state) return { ...stored, ground };
  return { ...stored, ground, lapses: [...lapses, { ...former, endedAt: now }].slice(-KEPT) };
}

export function noteStateHistory(log: CheckLog, { lapses = [] }: StoredRecord): void {
  for (const { name, endedAt } of lapses)
    log.note(`${name}-ended`, ENDINGS[name] ?? 'An earlier check no longer holds.', { at: endedAt });
}
