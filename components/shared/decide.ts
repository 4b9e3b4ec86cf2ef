import { signal } from '@preact/signals';
import { FIELDS, type Field } from '../../lib/model/fields';
import type { Holding } from '../../lib/model/record';
import { askWorker } from '../../lib/platform/messages';
import type { CommandInput, CommandName, CommandResult } from '../../lib/storage/commands';
import { attempt, showToast } from './toasts';

type DecisionName = 'confirm' | 'reject' | 'edit' | 'merge' | 'split' | 'confirmList' | 'addRecords';

interface Decided {
  decisionId: string;
  /** The records that it was about, as they are afterwards. */
  ids: string[];
}

/** The decisions made on this page that still stand, the latest last. */
export const decisionsMade = signal<readonly Decided[]>([]);

/** Has the worker, which does all writing, carry out a command. */
export function command<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<CommandResult<Name>> {
  return askWorker('command', { name, input }) as Promise<CommandResult<Name>>;
}

export async function undoDecision(decisionId: string): Promise<void> {
  await command('undo', { decisionId });
  decisionsMade.value = decisionsMade.value.filter((made) => made.decisionId !== decisionId);
  showToast('Undone.');
}

/** Records a person's decision, and says `done` with an offer to undo it. A failure is shown, and gives undefined. */
export function decide<Name extends DecisionName>(
  name: Name,
  input: CommandInput<Name>,
  done: string,
): Promise<Decided | undefined> {
  return attempt(async () => {
    const decided = (await command(name, input)) as Decided;
    decisionsMade.value = [...decisionsMade.value, decided];
    showToast(done, () => undoDecision(decided.decisionId));
    return decided;
  });
}

export const confirmRecord = ({ id, values }: Holding) => decide('confirm', { ids: [id] }, `Confirmed ${values.name}.`);

export const rejectRecord = ({ id, values }: Holding) => decide('reject', { ids: [id] }, `Rejected ${values.name}.`);

export const setField = ({ id }: Holding, field: Field, value: string) =>
  decide('edit', { ids: [id], field, value }, `${FIELDS[field].label} ${value ? 'saved' : 'cleared'}.`);
