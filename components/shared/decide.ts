import type { Holding } from '../../lib/model/record';
import { askWorker } from '../../lib/platform/messages';
import type { CommandInput, CommandName, CommandResult } from '../../lib/storage/commands';
import type { Decided } from '../../lib/storage/decide';
import { countOf } from '../../lib/text/counts';
import { attempt, showToast, showUndoable } from './toasts';
import { dropSteps, inTurn } from './undo';

type DecisionName = { [Name in CommandName]: CommandResult<Name> extends Decided ? Name : never }[CommandName];

/** Has the worker, which does all writing, carry out a command. */
export function command<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<CommandResult<Name>> {
  return askWorker('command', { name, input }) as Promise<CommandResult<Name>>;
}

/** Reports a decision that has been recorded, and offers to undo it. */
export function showDecided({ decisionId, ids, alsoSettled }: Decided, done: string): void {
  showUndoable({
    done: alsoSettled ? `${done} That settles it at ${countOf(alsoSettled, 'other investor')} too.` : done,
    undo: () => command('undo', { decisionId }),
    decisionId,
    recordId: ids.length === 1 ? ids[0] : undefined,
  });
}

/** Records a person's decision, and says `done` with an offer to undo it. A failure is shown, and gives undefined. */
export function decide<Name extends DecisionName>(
  name: Name,
  input: CommandInput<Name>,
  done: string,
): Promise<Decided | undefined> {
  return attempt(() =>
    inTurn(async () => {
      const decided = (await command(name, input)) as Decided;
      showDecided(decided, done);
      return decided;
    }),
  );
}

/** Takes a decision back for this record alone. `done` is its sentence in the record's history. */
export const undoForRecord = ({ id }: Holding, decisionId: string, done: string) =>
  attempt(async () => {
    const { standsElsewhere } = await command('undo', { decisionId, recordId: id });
    if (!standsElsewhere) dropSteps((step) => step.decisionId === decisionId);
    showToast(`Undone: ${done}`);
  });
