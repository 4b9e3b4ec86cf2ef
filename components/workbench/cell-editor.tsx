import { useLayoutEffect, useRef } from 'preact/hooks';

interface CellEditorProps {
  label: string;
  value: string;
  /** Called once: with the new text on Enter or on leaving, and with nothing on Escape or if it is unchanged. */
  onDone(value?: string): void;
}

/** A text box that takes a table cell's place. */
export function CellEditor({ label, value, onDone }: CellEditorProps) {
  const input = useRef<HTMLInputElement>(null);
  const done = useRef(false);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const finish = (keep: boolean) => {
    if (done.current) return;
    done.current = true;
    const typed = input.current?.value.trim();
    onDone(keep && typed !== value ? typed : undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    finish(event.key === 'Enter');
  };
  return (
    <input
      ref={input}
      class="input cell-editor"
      aria-label={label}
      defaultValue={value}
      onKeyDown={onKeyDown}
      onBlur={() => finish(true)}
    />
  );
}
