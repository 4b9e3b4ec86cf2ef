import type { Decision, DecisionOf } from '../../model/decision';
import { type ByField, FIELD_NAMES, type Field, labelOf } from '../../model/fields';
import type { Flag } from '../../model/record';
import { fingerprint } from '../../text/fingerprint';
import { isAssignedTo } from '../history/answers';
import { activeDecisions } from '../history/decisions';
import { pageValue, type ResolvedRecord } from '../resolve';
import { type CheckLog, originOf, startOf } from './log';

/** Where a person's decision leaves confidence. */
const CONFIRMED = 99;
const LIST_CONFIRMED = 88;
export const REJECTED = 1;

const ACTION_WORDS: Record<Decision['action'], string> = {
  confirm: 'confirmation',
  'confirm-list': 'confirmation of the list',
  'confirm-company': 'answer in review',
  assign: 'answer in review',
  reject: 'rejection',
  edit: 'edit',
  add: 'addition',
  link: 'answer to “Same company?”',
  merge: 'merge',
  split: 'split',
};

const fingerprintOf = (value = ''): string => value && fingerprint(value).slice(0, 7);

/** A decision's `seen`: fingerprints of what the pages say of these fields now, to tell later whether they have changed. */
export function seenIn(record: ResolvedRecord, fields: Field[] = FIELD_NAMES): ByField<string> {
  return Object.fromEntries(
    fields.map((field) => [field, fingerprintOf(pageValue(record, field))]).filter(([, print]) => print),
  );
}

function sentenceOfEdit({ field, value, was, via }: DecisionOf<'edit'>): string {
  if (via) return `A person settled the company’s ${labelOf(field)} as “${value}” in its record at ${via}.`;
  if (!value) return `A person cleared the ${labelOf(field)}, which was “${was}”.`;
  return was
    ? `A person changed the ${labelOf(field)} from “${was}” to “${value}”.`
    : `A person set the ${labelOf(field)} to “${value}”.`;
}

function sentenceOfAssignment({ field, value, to }: DecisionOf<'assign'>): string {
  if (!to) return `A person answered that “${value}” is not the ${labelOf(field)}.`;
  const instead = to.field === field ? '' : `, not the ${labelOf(field)}`;
  return `A person answered that “${value}” is the ${labelOf(to.field)}${instead}.`;
}

/**
 * People's decisions in their order. An edit or an answer removes the risk of what it is about, and no other. Merges
 * and splits move nothing, since they do not say that any value is right.
 */
export function checkDecisions(log: CheckLog, { stored, values }: ResolvedRecord): void {
  for (const decision of activeDecisions(stored)) {
    const origin = { at: decision.at, decisionId: decision.id };
    const confirm = (name: string, least: number, sentence: string) =>
      log.set(name, Math.max(least, log.confidence), sentence, origin, {
        outcome: 'passed',
        state: 'human_reviewed',
      });
    switch (decision.action) {
      case 'confirm':
        confirm('confirmed', CONFIRMED, 'A person confirmed the record.');
        break;
      case 'add':
        confirm('added', startOf('manual'), 'A person added the company by hand.');
        break;
      case 'confirm-list':
        if (log.state !== 'disputed')
          confirm('list-confirmed', LIST_CONFIRMED, 'A person checked a sample and confirmed the whole list.');
        break;
      case 'reject':
        log.set('rejected', REJECTED, 'A person rejected the record.', origin, {
          outcome: 'failed',
          state: 'disputed',
        });
        break;
      case 'edit':
        // Whoever corrects a company's record takes it for a company.
        if (decision.via) log.note('edited', sentenceOfEdit(decision), origin);
        else log.support('edited', ['company', decision.field], 1, sentenceOfEdit(decision), origin);
        break;
      case 'confirm-company':
        log.support('answered', ['company'], 1, 'A person answered that it is a portfolio company.', origin);
        break;
      case 'assign': {
        const { field } = decision.to ?? {};
        if (field && isAssignedTo(stored, field, values[field]))
          log.support('answered', [field], 1, sentenceOfAssignment(decision), origin);
        else log.note('answered', sentenceOfAssignment(decision), origin);
        break;
      }
      case 'link':
        log.note(
          'linked',
          `A person answered that another firm’s record is ${decision.same ? '' : 'not '}this company.`,
          origin,
        );
        break;
      case 'merge':
        log.note('merged', 'A person merged records of this company.', origin);
        break;
      case 'split':
        log.note('split', 'A person split this company from another.', origin);
        break;
    }
  }
}

/** The fields on which the pages no longer say what they said when a person last decided. */
function changedSince(record: ResolvedRecord): Field[] {
  const decisions = activeDecisions(record.stored, 'confirm', 'confirm-list', 'edit');
  if (decisions.length === 0) return [];
  return FIELD_NAMES.filter((field) => {
    const decision = decisions.findLast((each) => each.action !== 'edit' || each.field === field);
    const source = record.fieldSightings[field]?.[0];
    if (!decision || !source || source.firstSeenAt <= decision.at) return false;
    const [now, then] = [pageValue(record, field), decision.seen[field]];
    if (now === record.corrections[field]?.[0]?.value || fingerprintOf(now) === then) return false;
    // A crawl that fills an empty field changes nothing that the person saw, but an exit is news.
    return then !== undefined || decision.action === 'edit' || now === 'exited';
  });
}

/** What sends a record back to review after a person has decided. Returns the flags that it raises. */
export function checkSinceDecisions(log: CheckLog, record: ResolvedRecord): Flag[] {
  const changed = changedSince(record);
  const source = changed[0] && record.fieldSightings[changed[0]]?.[0];
  if (!source) return [];
  const sentence = `Since a person decided, the source has changed: ${changed.map(labelOf).join(', ')}.`;
  log.lower('source-changed', sentence, originOf(source), { flag: 'source-changed' });
  return ['source-changed'];
}

export function noteUndone(log: CheckLog, { stored }: ResolvedRecord): void {
  for (const { action, undoneAt } of stored.decisions) {
    if (undoneAt) log.note('undone', `A person’s ${ACTION_WORDS[action]} was undone.`, { at: undoneAt });
  }
}
