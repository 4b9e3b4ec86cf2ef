import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button';

interface DialogProps {
  title: string;
  wide?: boolean;
  /** Buttons for the foot, the main one last. */
  actions?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. Focus goes back to where it was. */
export function Dialog({ title, wide, actions, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  /** An Escape that nobody takes closes the browser's popup too. */
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={titleId}
      onCancel={onClose}
      onKeyDown={closeOnEscape}
    >
      <div class="dialog-head row">
        <h2 id={titleId} class="grow truncate">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {actions && <div class="dialog-actions row">{actions}</div>}
    </dialog>
  );
}
