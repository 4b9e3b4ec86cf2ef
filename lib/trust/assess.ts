import type { Field } from '../model/fields';
import { METHODS } from '../model/methods';
import { FLAGS, type Flag } from '../model/record';
import { SIZES, type Sizes, STARTS } from './check-sizes';
import { type Contradiction, contradictionsOf } from './contradictions';
import { corroborate, credible } from './corroboration';
import { isRejected, standing } from './decisions';
import { noteLapses } from './lapses';
import { GREEN, Ledger } from './ledger';
import { removedAtOf } from './observations';
import { checkPages, labelOf } from './page-checks';
import type { Profile } from './profile';
import { checkDecisions, checkSinceDecisions, noteUndone, REJECTED } from './review-checks';
import { checkRules } from './rule-checks';

const DAY = 24 * 60 * 60 * 1000;
/** After these, one of two values is certainly wrong, whatever else speaks for the record. */
const CONFLICTS = new Set(['tiers-differ', 'page-differs', 'sources-differ']);

export interface Circumstances {
  now: number;
  staleDays: number;
  /** Other sizes than the table's, for fitting them. */
  table?: Sizes;
}

export interface Assessment {
  ledger: Ledger;
  flags: Flag[];
  contradictions: Contradiction[];
  disputedFields: Field[];
  lastObservedAt: number;
}

export const staleAt = (lastShownAt: number, staleDays: number): number => lastShownAt + staleDays * DAY;

const lowerFirst = (sentence: string): string => sentence.charAt(0).toLowerCase() + sentence.slice(1);

function checkAge(
  ledger: Ledger,
  { dossier }: Profile,
  lastObservedAt: number,
  { now, staleDays }: Circumstances,
): void {
  const vouchedAt = standing(dossier, 'confirm', 'add').at(-1)?.at ?? 0;
  const removedAt = removedAtOf(dossier.sightings);
  const lapsedAt = staleAt(Math.max(lastObservedAt, vouchedAt), staleDays);
  if (removedAt && removedAt > vouchedAt) {
    ledger.move('no-longer-listed', 'A complete collection no longer lists it.', { at: removedAt }, { state: 'stale' });
  } else if (now >= lapsedAt) {
    ledger.move(
      'not-seen-lately',
      `No source has shown it for ${staleDays} days.`,
      { at: lapsedAt },
      { state: 'stale' },
    );
  }
}

/** The ceilings that no sum of other checks can lift. */
function checkCeilings(ledger: Ledger, { dossier, method }: Profile, flags: Flag[]): void {
  const hold = (most: number, sentence: string) => {
    const at = Math.max(...ledger.checks.map((check) => check.at));
    if (ledger.confidence > most) ledger.set('held-back', most, sentence, { at }, { outcome: 'failed' });
  };
  const [flag] = flags;
  if (isRejected(dossier)) hold(REJECTED, 'The record stays rejected until a person confirms it.');
  else if (method === 'global-fallback-title' && standing(dossier).length === 0)
    hold(METHODS[method].starts[1], 'Only a page title speaks for it.');
  else if (flag) hold(GREEN - 1, `It cannot be green while it is flagged: ${lowerFirst(FLAGS[flag])}.`);
  else if (ledger.state === 'disputed' || ledger.state === 'stale')
    hold(GREEN - 1, `It cannot be green while it is ${ledger.state}.`);
  else if (ledger.state !== 'human_reviewed' && ledger.checks.some(({ name }) => CONFLICTS.has(name)))
    hold(GREEN - 1, 'It cannot be green while two readings of it differ.');
}

/** Runs every check on a record, in a fixed order. `peers` are the records that have its company id. */
export function assess(profile: Profile, peers: Profile[], circumstances: Circumstances): Assessment {
  const { dossier } = profile;
  const ledger = new Ledger(circumstances.table ?? { starts: STARTS, sizes: SIZES });
  const others = credible(profile, peers);
  const lastObservedAt = Math.max(dossier.firstSeenAt, ...dossier.sightings.map((each) => each.lastObservedAt));
  const contradictions = contradictionsOf(profile, others);
  const disputedFields: Field[] = [];

  checkPages(ledger, profile);
  const flags = checkRules(ledger, profile, circumstances.now);
  corroborate(ledger, profile, others);
  checkDecisions(ledger, profile);
  if (!isRejected(dossier)) {
    flags.push(...checkSinceDecisions(ledger, profile));
    const confirmedAt = standing(dossier, 'confirm').at(-1)?.at ?? -1;
    for (const { field, value, source, sighting, at } of contradictions) {
      if (at <= confirmedAt || disputedFields.includes(field)) continue;
      disputedFields.push(field);
      const sentence = `${source} gives the ${labelOf(field)} as ${value}, not ${profile.values[field]}.`;
      ledger.move('contradicted', sentence, { at, checksum: sighting?.checksum }, { state: 'disputed' });
    }
    checkAge(ledger, profile, lastObservedAt, circumstances);
  }
  checkCeilings(ledger, profile, flags);
  noteUndone(ledger, profile);
  noteLapses(ledger, dossier);
  return { ledger, flags, contradictions, disputedFields, lastObservedAt };
}
