import { FIELDS, type Field } from '../../../lib/model/fields';
import { SelectField, TextField } from '../../shared/fields';

const STATUSES = [
  { value: '', label: 'Unknown' },
  { value: 'active', label: 'Active' },
  { value: 'exited', label: 'Exited' },
];
const PLACEHOLDERS = { text: undefined, url: 'example.com', list: 'One; another', year: 'YYYY' };

interface ValueFieldProps {
  field: Field;
  value: string;
  autofocus?: boolean;
  onChange(value: string): void;
}

/** The control that suits a field's kind of value. */
export function ValueField({ field, autofocus, ...control }: ValueFieldProps) {
  const { label, type } = FIELDS[field];
  if (type === 'status') return <SelectField label={label} options={STATUSES} {...control} />;
  return <TextField label={label} placeholder={PLACEHOLDERS[type]} autofocus={autofocus} {...control} />;
}
