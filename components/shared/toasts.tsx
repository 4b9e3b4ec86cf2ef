import { signal } from '@preact/signals';
import { CircleAlert, X } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../lib/text/parse';
import { Button, IconButton } from './button';
import { dropSteps, inTurn, type UndoStep, undoStack } from './undo';
import { useShortcuts } from './use-shortcuts';

interface Toast {
  text: string;
  failed?: boolean;
  step?: UndoStep;
}

const SHOWN_MS = 8000;
const current = signal<Toast | undefined>(undefined);
const dismiss = () => {
  current.value = undefined;
};

/** Reports an action, and puts it on the page's undo stack. */
export function showUndoable(step: UndoStep): void {
  undoStack.value = [...undoStack.value, step];
  current.value = { text: step.done, step };
}

/** Reports what was just done, in place of the last report. `<Toasts />` must be on the page. */
export function showToast(text: string, undo?: UndoStep['undo']): void {
  if (undo) showUndoable({ done: text, undo });
  else current.value = { text };
}

/** Shows an error until it is dismissed. */
export function showFailure(error: unknown): void {
  current.value = { text: messageOf(error), failed: true };
}

/** Runs a user's action at once, and shows its failure. Resolves to undefined if it failed. */
export async function attempt<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    showFailure(error);
    return undefined;
  }
}

/** A step leaves the stack even if it fails, so that it does not block the earlier ones. */
async function takeBack(step: UndoStep): Promise<UndoStep | undefined> {
  dropSteps((each) => each === step);
  try {
    await step.undo();
    showToast(`Undone: ${step.done}`);
    return step;
  } catch (error) {
    showFailure(new Error(`Not undone: ${step.done} ${messageOf(error)}`));
    return undefined;
  }
}

/** Undoes the latest action on this page, and gives it if that succeeded. */
export const undoLast = (): Promise<UndoStep | undefined> =>
  inTurn(async () => {
    const step = undoStack.value.at(-1);
    if (!step) showToast('There is nothing to undo.');
    return step && takeBack(step);
  });

export function Toasts() {
  useShortcuts({ 'Ctrl+z': undoLast });
  const toast = current.value;
  const [held, setHeld] = useState<Toast>();
  useEffect(() => {
    if (!toast || toast.failed || held === toast) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast, held]);

  const undo = () => {
    dismiss();
    const step = toast?.step;
    if (step) void inTurn(async () => undoStack.value.includes(step) && takeBack(step));
  };
  return (
    <div class="toasts" role="status" onPointerOver={() => setHeld(toast)} onPointerOut={() => setHeld(undefined)}>
      {toast && (
        <div class="toast row">
          {toast.failed && <CircleAlert class="toast-failure" aria-hidden />}
          <span class="grow">{toast.text}</span>
          {toast.step && (
            <Button compact onClick={undo} onFocus={() => setHeld(toast)}>
              Undo
            </Button>
          )}
          <IconButton compact icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
