import type { Decision, DecisionOf } from '../model/decision';
import type { Dossier } from '../model/dossier';
import { compareText } from '../model/groups';

const inTimeOrder = (a: Decision, b: Decision): number => a.at - b.at || compareText(a.id, b.id);

/** The decisions that have not been undone, the earliest first. Without `actions`, all of them. */
export function standing<Action extends Decision['action']>(
  { decisions }: Pick<Dossier, 'decisions'>,
  ...actions: Action[]
): DecisionOf<Action>[] {
  const wanted = (decision: Decision): decision is DecisionOf<Action> =>
    !decision.undoneAt && (actions.length === 0 || actions.includes(decision.action as Action));
  return decisions.filter(wanted).sort(inTimeOrder);
}

export const isRejected = (dossier: Dossier): boolean =>
  standing(dossier, 'confirm', 'reject', 'add').at(-1)?.action === 'reject';
