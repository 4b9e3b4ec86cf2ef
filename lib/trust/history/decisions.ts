import type { Decision, DecisionOf } from '../../model/decision';
import type { Holding } from '../../model/record';
import type { StoredRecord } from '../../model/stored-record';
import { compareText } from '../../text/grouping';

type Decisions = Pick<StoredRecord, 'decisions'>;
type Judged = Pick<StoredRecord, 'decisions' | 'sightings'>;

const inTimeOrder = (a: Decision, b: Decision): number => a.at - b.at || compareText(a.id, b.id);

const isReversed = ({ action, id }: Decision, decisions: Decision[]): boolean =>
  action === 'merge' &&
  decisions.some((each) => each.action === 'split' && !each.undoneAt && each.reverses?.includes(id));

/** The decisions that have not been undone or reversed, the earliest first. Without `actions`, all of them. */
export function activeDecisions<Action extends Decision['action']>(
  { decisions }: Decisions,
  ...actions: Action[]
): DecisionOf<Action>[] {
  const wanted = (decision: Decision): decision is DecisionOf<Action> =>
    !decision.undoneAt &&
    (actions.length === 0 || actions.includes(decision.action as Action)) &&
    !isReversed(decision, decisions);
  return decisions.filter(wanted).sort(inTimeOrder);
}

export const ownIdOf = ({ ownId, id }: Decision): string => ownId ?? id;

/** Whether the person who made one decision had the other before them. Colleagues who work apart do not. */
export function knew(decision: Decision, earlier: Decision): boolean {
  if (decision.saw) return decision.id === earlier.id || decision.saw.includes(ownIdOf(earlier));
  // Release 0.1.0 stored no `saw`, so it is inferred from the value or the badge that the person found.
  if (decision.at < earlier.at) return false;
  if (decision.action === 'edit' && earlier.action === 'edit') return decision.was === earlier.value;
  return earlier.action !== 'reject' || (decision.found?.badge ?? 'red') === 'red';
}

/** The verdicts that nobody has knowingly overruled. After colleagues pool their work, there can be some on each side. */
export function standingVerdicts(stored: Decisions): { rejected: boolean; accepted: boolean } {
  const [against, inFavour] = [activeDecisions(stored, 'reject'), activeDecisions(stored, 'confirm', 'add')];
  const stands = (own: Decision[], opposing: Decision[]) =>
    own.some((verdict) => !opposing.some((other) => knew(other, verdict)));
  return { rejected: stands(against, inFavour), accepted: stands(inFavour, against) };
}

/** Whether a model has rejected the record on every page that shows it, and no person has judged it. */
export function isSetAside(stored: Judged): boolean {
  if (!stored.sightings.some(({ setAside }) => setAside) || isReviewed(stored)) return false;
  const latest = Math.max(...stored.sightings.map(({ collectedAt, followed }) => (followed ? 0 : collectedAt)));
  return stored.sightings.every(({ setAside, followed, collectedAt }) => setAside || followed || collectedAt < latest);
}

export const isRejected = (stored: Judged): boolean =>
  (stored.decisions.length > 0 && standingVerdicts(stored).rejected) || isSetAside(stored);

/** An edit that was made at another investor, and so without a look at this record. */
export const isFromElsewhere = (decision: Decision): boolean =>
  decision.action === 'edit' && decision.via !== undefined;

/** Whether a person has judged the record or its values. Merging and splitting judge neither. */
export const isReviewed = (stored: Decisions): boolean =>
  activeDecisions(stored, 'confirm', 'confirm-list', 'reject', 'edit', 'add').some((each) => !isFromElsewhere(each));

/** Whether a person has said something of the company. An answer about a column is not about its rows' companies. */
export const hasDecisionOnCompany = (stored: Decisions): boolean =>
  activeDecisions(stored).some(({ action }) => action !== 'assign');

/** Whether a record counts as one of its investor's companies. */
export const isListed = ({ rejected, removedAt }: Holding): boolean => !rejected && !removedAt;
