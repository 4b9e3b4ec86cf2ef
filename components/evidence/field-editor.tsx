import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FIELDS, type Field } from '../../lib/model/fields';
import { Button } from '../shared/button';
import { SelectField, TextField } from '../shared/fields';
import { STATUS_OPTIONS } from '../shared/wording';

interface FieldEditorProps {
  field: Field;
  value: string;
  /** Resolves to whether it was saved. What was typed stays until it is. */
  onSave: (value: string) => Promise<boolean>;
  onClose: () => void;
}

/** Edits one value in place. Enter saves, Escape cancels, and an empty value clears the field. */
export function FieldEditor({ field, value, onSave, onClose }: FieldEditorProps) {
  const [draft, setDraft] = useState(value);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    form.current?.querySelector<HTMLElement>('.input')?.focus();
    form.current?.querySelector('input')?.select();
  }, []);

  async function submit(event: Event) {
    event.preventDefault();
    if (draft.trim() === value || (await onSave(draft.trim()))) onClose();
  }
  function cancelOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onClose();
  }
  const { label, type } = FIELDS[field];
  const control = { label, hideLabel: true, value: draft, onChange: setDraft };
  return (
    <form ref={form} class="field-editor" onSubmit={submit} onKeyDown={cancelOnEscape}>
      {type === 'status' ? (
        <SelectField {...control} options={STATUS_OPTIONS} />
      ) : (
        <TextField {...control} hint={type === 'list' && 'Separate several with a semicolon.'} />
      )}
      <Button type="submit" variant="primary">
        Save
      </Button>
      <Button variant="quiet" onClick={onClose}>
        Cancel
      </Button>
    </form>
  );
}
