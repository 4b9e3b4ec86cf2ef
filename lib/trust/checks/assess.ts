import { type Field, labelOf } from '../../model/fields';
import { DAY } from '../../model/limits';
import { METHODS } from '../../model/methods';
import { FLAGS, type Flag } from '../../model/record';
import { activeDecisions, isRejected, isReviewed, isSetAside } from '../history/decisions';
import { removedAtOf } from '../history/observations';
import { isInHeldDrop } from '../history/removal';
import { noteStateHistory } from '../history/state-history';
import type { ResolvedRecord } from '../resolve';
import { type Contradiction, contradictionsOf } from './contradictions';
import { comparablePeers, corroborate } from './corroboration';
import { checkDecisions, checkSinceDecisions, noteUndone, REJECTED } from './decision-checks';
import { CheckLog, GREEN } from './log';
import { oppositionFlags } from './opposing-decisions';
import { checkPages } from './page-checks';
import { checkRules, type Violation } from './rule-checks';

/** After these, one of two values is certainly wrong, whatever else speaks for the record. */
const CONFLICTS = new Set(['page-differs', 'sources-differ']);

export interface AssessOptions {
  now: number;
  staleDays: number;
}

export interface Assessment {
  log: CheckLog;
  flags: Flag[];
  /** The broken rules that are still open. */
  violations: Violation[];
  contradictions: Contradiction[];
  disputedFields: Field[];
  lastObservedAt: number;
}

export const staleAt = (lastShownAt: number, staleDays: number): number => lastShownAt + staleDays * DAY;

const lowerFirst = (sentence: string): string => sentence.charAt(0).toLowerCase() + sentence.slice(1);

function checkAge(
  log: CheckLog,
  { stored }: ResolvedRecord,
  lastObservedAt: number,
  { now, staleDays }: AssessOptions,
): void {
  const confirmedAt = activeDecisions(stored, 'confirm', 'add').at(-1)?.at ?? 0;
  const removedAt = removedAtOf(stored.sightings);
  const staleSince = staleAt(Math.max(lastObservedAt, confirmedAt), staleDays);
  if (removedAt && removedAt > confirmedAt) {
    log.lower('no-longer-listed', 'A complete collection no longer lists it.', { at: removedAt }, { state: 'stale' });
  } else if (now >= staleSince) {
    const sentence = `No source has shown it for ${staleDays} days.`;
    log.lower('not-seen-lately', sentence, { at: staleSince }, { state: 'stale' });
  }
}

/** The ceilings that no sum of other checks can lift. */
function checkCeilings(log: CheckLog, { stored, method }: ResolvedRecord, flags: Flag[]): void {
  const at = Math.max(...log.checks.map((check) => check.at));
  const capAt = (most: number, sentence: string) => {
    if (log.confidence > most) log.set('held-back', most, sentence, { at }, { outcome: 'failed' });
  };
  const [flag] = flags;
  if (isRejected(stored)) {
    const sentence = isSetAside(stored)
      ? 'The AI says that this is no portfolio company. It stays set aside until a person confirms it.'
      : 'The record stays rejected until a person confirms it.';
    if (log.confidence > REJECTED)
      log.set('held-back', REJECTED, sentence, { at }, { outcome: 'failed', state: 'disputed' });
  } else if (method === 'global-fallback-title' && !isReviewed(stored))
    capAt(METHODS[method].starts[1], 'Only a page title speaks for it.');
  else if (flag) capAt(GREEN - 1, `It cannot be green while it is flagged: ${lowerFirst(FLAGS[flag])}.`);
  else if (log.state === 'disputed' || log.state === 'stale')
    capAt(GREEN - 1, `It cannot be green while it is ${log.state}.`);
  else if (log.state !== 'human_reviewed' && log.checks.some(({ name }) => CONFLICTS.has(name)))
    capAt(GREEN - 1, 'It cannot be green while two readings of it differ.');
}

/** Runs every check on a record, in a fixed order. `peers` are the records that have its company id. */
export function assess(record: ResolvedRecord, peers: ResolvedRecord[], options: AssessOptions): Assessment {
  const { stored } = record;
  const log = new CheckLog();
  const others = comparablePeers(record, peers);
  const lastObservedAt = Math.max(stored.firstSeenAt, ...stored.sightings.map((each) => each.lastObservedAt));
  const contradictions = contradictionsOf(record, others);
  const disputedFields: Field[] = [];

  checkPages(log, record);
  const { flags, violations } = checkRules(log, record, options.now);
  corroborate(log, record, others);
  checkDecisions(log, record);
  flags.push(...oppositionFlags(stored));
  if (!isRejected(stored)) {
    flags.push(...checkSinceDecisions(log, record));
    const confirmedAt = activeDecisions(stored, 'confirm').at(-1)?.at ?? -1;
    for (const { field, value, source, sighting, at, isFromPerson } of contradictions) {
      if ((at <= confirmedAt && !isFromPerson) || disputedFields.includes(field)) continue;
      disputedFields.push(field);
      const sentence = `${source} gives the ${labelOf(field)} as ${value}, not ${record.values[field]}.`;
      log.lower('contradicted', sentence, { at, checksum: sighting?.checksum }, { state: 'disputed' });
    }
    if (isInHeldDrop(stored)) flags.push('drop-pending');
    checkAge(log, record, lastObservedAt, options);
  }
  checkCeilings(log, record, flags);
  noteUndone(log, record);
  noteStateHistory(log, stored);
  return { log, flags, violations, contradictions, disputedFields, lastObservedAt };
}
