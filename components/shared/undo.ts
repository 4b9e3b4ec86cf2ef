import { signal } from '@preact/signals';

/** An action that can be taken back. */
export interface UndoStep {
  /** The notice that reported it, such as "Rejected Brine." */
  done: string;
  undo: () => Promise<unknown>;
  /** For a decision on records: which one, and the record if it was about a single one. */
  decisionId?: string;
  recordId?: string;
}

/** The actions on this page that can still be undone, the latest last. */
export const undoStack = signal<readonly UndoStep[]>([]);

export function dropSteps(unwanted: (step: UndoStep) => boolean): void {
  undoStack.value = undoStack.value.filter((step) => !unwanted(step));
}

let latest: Promise<unknown> = Promise.resolve();

/** Runs decisions and undos in the order of the user's keys, so that an undo never overtakes what it is meant for. */
export function inTurn<T>(action: () => Promise<T>): Promise<T> {
  const result = latest.then(action);
  latest = result.catch(() => undefined);
  return result;
}
