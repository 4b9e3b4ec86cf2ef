import type { Decision } from '../../model/decision';
import { FIELD_NAMES, type Field } from '../../model/fields';
import type { Flag } from '../../model/record';
import type { StoredRecord } from '../../model/stored-record';
import { activeDecisions, knew, standingVerdicts } from '../history/decisions';

function valueGiven(decision: Decision, field: Field): string | undefined {
  if (decision.action === 'add') return decision.values[field];
  return decision.action === 'edit' && decision.field === field ? decision.value : undefined;
}

/** Whether somebody who had both decisions before them has confirmed the record. */
const confirmedKnowing = (decisions: Decision[], ...both: Decision[]): boolean =>
  decisions.some((each) => each.action === 'confirm' && both.every((decision) => knew(each, decision)));

/** The value in force hides another person's, and nobody has chosen between them. */
function hasRivalValues(decisions: Decision[], field: Field): boolean {
  const giving = decisions.filter((decision) => valueGiven(decision, field) !== undefined);
  const inForce = giving.at(-1);
  return giving.some(
    (rival) =>
      inForce &&
      valueGiven(rival, field) !== valueGiven(inForce, field) &&
      !giving.some((other) => other.id !== rival.id && knew(other, rival)) &&
      !confirmedKnowing(decisions, rival, inForce),
  );
}

/** One person confirmed a value that another replaced. A merge brings the two together knowingly. */
function hasConfirmedValueReplaced(decisions: Decision[]): boolean {
  const confirmations = decisions.filter(({ action }) => action === 'confirm');
  const apart = (one: Decision, other: Decision) => !decisions.some((each) => knew(each, one) && knew(each, other));
  return decisions.some(
    (edit) =>
      edit.action === 'edit' &&
      edit.saw &&
      edit.was &&
      edit.was !== edit.value &&
      confirmations.some((confirmation) => confirmation.saw && apart(edit, confirmation)),
  );
}

/** A split is stored on each of its parts, so two copies on one record mean that a merge has joined them again. */
function hasSplitOverruled(decisions: Decision[]): boolean {
  const splits = decisions.filter(({ action }) => action === 'split');
  const merges = decisions.filter(({ action }) => action === 'merge');
  return splits.some(
    (split) =>
      splits.some((other) => other !== split && other.id === split.id) &&
      merges.length > 0 &&
      !merges.some((merge) => knew(merge, split)) &&
      !confirmedKnowing(decisions, split, ...merges),
  );
}

/** Whether two answers are to one question, and if so whether they agree. */
function compareAnswers(one: Decision, other: Decision): 'agree' | 'differ' | undefined {
  if (one.action === 'assign' && other.action === 'assign' && one.field === other.field && one.value === other.value)
    return one.to?.field === other.to?.field ? 'agree' : 'differ';
  if (one.action === 'link' && other.action === 'link' && one.others?.some((id) => other.others?.includes(id)))
    return one.same === other.same ? 'agree' : 'differ';
}

/** Two people answered one question differently, and nobody has chosen between them. */
function hasRivalAnswers(decisions: Decision[]): boolean {
  const answers = decisions.filter(({ action }) => action === 'assign' || action === 'link');
  const standing = answers.filter(
    (answer) =>
      !answers.some((later) => later.id !== answer.id && compareAnswers(later, answer) && knew(later, answer)),
  );
  return standing.some((one) =>
    standing.some((other) => compareAnswers(one, other) === 'differ' && !confirmedKnowing(decisions, one, other)),
  );
}

/** Somebody answered that the company belongs, and nobody who rejected it knew. */
function hasRejectionOfKept(stored: StoredRecord): boolean {
  const rejections = activeDecisions(stored, 'reject');
  return (
    rejections.length > 0 &&
    activeDecisions(stored, 'confirm-company').some((kept) => !rejections.some((rejection) => knew(rejection, kept)))
  );
}

/** The flags for decisions that contradict each other and were made without sight of each other. */
export function oppositionFlags(stored: StoredRecord): Flag[] {
  if (stored.decisions.length < 2) return [];
  const { rejected, accepted } = standingVerdicts(stored);
  if (rejected) return accepted || hasRejectionOfKept(stored) ? ['opposing-decisions'] : [];
  const decisions = activeDecisions(stored);
  const flags: Flag[] = [];
  if (FIELD_NAMES.some((field) => hasRivalValues(decisions, field))) flags.push('conflicting-edits');
  if (hasConfirmedValueReplaced(decisions) || hasSplitOverruled(decisions) || hasRivalAnswers(decisions))
    flags.push('opposing-decisions');
  return flags;
}
