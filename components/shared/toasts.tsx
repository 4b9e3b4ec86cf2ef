import { signal } from '@preact/signals';
import { CircleAlert, X } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../lib/text/parse';
import { Button, IconButton } from './button';

interface Toast {
  text: string;
  failed?: boolean;
  undo?: () => Promise<unknown>;
}

const SHOWN_MS = 8000;
const current = signal<Toast | undefined>(undefined);
const dismiss = () => {
  current.value = undefined;
};

/** Reports what was just done, in place of the last report. `<Toasts />` must be on the page. */
export function showToast(text: string, undo?: Toast['undo']): void {
  current.value = { text, undo };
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

export function Toasts() {
  const toast = current.value;
  const [held, setHeld] = useState<Toast>();
  useEffect(() => {
    if (!toast || toast.failed || held === toast) return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast, held]);

  const undo = () => {
    dismiss();
    if (toast?.undo) void attempt(toast.undo);
  };
  return (
    <div class="toasts" role="status" onPointerOver={() => setHeld(toast)} onPointerOut={() => setHeld(undefined)}>
      {toast && (
        <div class="toast row">
          {toast.failed && <CircleAlert class="toast-failure" aria-hidden />}
          <span class="grow">{toast.text}</span>
          {toast.undo && (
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
