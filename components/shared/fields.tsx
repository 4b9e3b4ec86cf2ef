import { Search } from 'lucide-preact';
import type { ComponentChildren, Ref } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<Value extends string = string> {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  error?: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface TextFieldProps extends FieldProps {
  type?: 'text' | 'password' | 'number' | 'date';
  placeholder?: string;
  /** More than one makes it a text area. */
  rows?: number;
  /** Offered while the user types. */
  suggestions?: readonly string[];
  autofocus?: boolean;
}

/** The attributes that tie a control to its label and note, and the frame that holds the three. */
function useField({ label, hideLabel, hint, error, value }: Omit<FieldProps, 'onChange'>) {
  const id = useId();
  const note = error || hint;
  const noteId = note ? `${id}-note` : undefined;
  return {
    control: { id, class: 'input', value, 'aria-invalid': Boolean(error), 'aria-describedby': noteId },
    frame: (control: ComponentChildren) => (
      <div class="field">
        <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
          {label}
        </label>
        {control}
        {note && (
          <p id={noteId} class={`small ${error ? 'field-error' : 'muted'}`}>
            {note}
          </p>
        )}
      </div>
    ),
  };
}

export function TextField(props: TextFieldProps) {
  const { type = 'text', placeholder, rows = 1, suggestions, autofocus, onChange } = props;
  const { control, frame } = useField(props);
  const shared = {
    ...control,
    placeholder,
    autofocus,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  if (rows > 1) return frame(<textarea {...shared} rows={rows} />);
  const list = suggestions && `${control.id}-suggestions`;
  return frame(
    <>
      {/* Preact types each kind of input apart; these kinds all take the attributes of a text input. */}
      <input {...shared} type={type as 'text'} list={list} autocomplete="off" />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>,
  );
}

export function SelectField<Value extends string>(
  props: FieldProps<Value> & { options: readonly { value: Value; label: string }[] },
) {
  const { control, frame } = useField(props);
  return frame(
    <select {...control} onChange={(event) => props.onChange(event.currentTarget.value as Value)}>
      {props.options.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>,
  );
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

interface SearchFieldProps extends Pick<FieldProps, 'label' | 'value' | 'onChange'> {
  placeholder?: string;
  autofocus?: boolean;
  inputRef?: Ref<HTMLInputElement>;
}

export function SearchField({ label, placeholder = label, value, onChange, autofocus, inputRef }: SearchFieldProps) {
  return (
    <div class="search grow">
      <Search aria-hidden />
      <input
        ref={inputRef}
        class="input"
        type="search"
        autofocus={autofocus}
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

/** A whole number as people type it ("200,000", "200.000", "200 000"). NaN for anything else. */
export function typedNumber(text: string): number {
  const digits = text.trim().replace(/[\s,.'’](?=\d{3}(?!\d))/g, '');
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/** The choices with this one added, or taken away. */
export const toggled = <T,>(chosen: readonly T[] = [], choice: T): T[] =>
  chosen.includes(choice) ? chosen.filter((other) => other !== choice) : [...chosen, choice];
