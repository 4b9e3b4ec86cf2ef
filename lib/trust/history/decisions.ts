import type { Decision, DecisionOf } from '../../model/decision';
import type { Holding } from '../../model/record';
import type { StoredRecord } from '../../model/stored-record';
import { compareText } from '../../text/grouping';

const inTimeOrder = (a: Decision, b: Decision): number => a.at - b.at || compareText(a.id, b.id);

/** The decisions that have not been undone, the earliest first. Without `actions`, all of them. */
export function activeDecisions<Action extends Decision['action']>(
  { decisions }: Pick<StoredRecord, 'decisions'>,
  ...actions: Action[]
): DecisionOf<Action>[] {
  const wanted = (decision: Decision): decision is DecisionOf<Action> =>
    !decision.undoneAt && (actions.length === 0 || actions.includes(decision.action as Action));
  return decisions.filter(wanted).sort(inTimeOrder);
}

export const isRejected = (stored: StoredRecord): boolean =>
  activeDecisions(stored, 'confirm', 'reject', 'add').at(-1)?.action === 'reject';

/** Whether a record counts as one of its investor's companies. */
export const isListed = ({ rejected, removedAt }: Holding): boolean => !rejected && !removedAt;
