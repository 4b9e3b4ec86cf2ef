import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type ByField, FIELDS, type Field } from '../../../lib/model/fields';
import { command, showDecided } from '../../shared/decide';
import { SelectField, TextField } from '../../shared/fields';
import { countOf } from '../../shared/wording';
import { FormDialog } from '../form-dialog';
import { firmNames } from '../library';
import { firmOptions } from '../pickers';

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

export interface AddingProps {
  /** The firm that is offered first. */
  investorId?: string;
  onClose(): void;
}

interface AddDialogProps extends AddingProps {
  title: string;
  rows: ByField<string>[];
  children: ComponentChildren;
}

/** Adds companies under a firm as a person's decision, so that they survive refreshes. */
export function AddDialog({ title, rows, investorId: offered, onClose, children }: AddDialogProps) {
  const options = firmOptions();
  const [investorId, setInvestorId] = useState(offered ?? (options.length === 1 ? options[0]?.value : undefined) ?? '');
  const companies = countOf(rows.length, 'company', 'companies');
  const add = async () => {
    const added = await command('addRecords', { investorId, rows });
    showDecided(added, `Added ${companies} to ${firmNames.value.get(investorId)}.`);
  };
  return (
    <FormDialog
      title={title}
      submit={rows.length > 1 ? `Add ${companies}` : 'Add company'}
      ready={rows.length > 0 && investorId !== ''}
      onSubmit={add}
      onClose={onClose}
    >
      <SelectField
        label="Firm"
        value={investorId}
        options={[{ value: '', label: 'Choose a firm' }, ...options]}
        onChange={setInvestorId}
      />
      {children}
    </FormDialog>
  );
}

/** The other fields can be filled in the table afterwards. */
const ASKED: Field[] = ['name', 'website', 'industry', 'location', 'ceo', 'investmentYear', 'stage', 'status'];

export function AddCompanyDialog(props: AddingProps) {
  const [values, setValues] = useState<ByField<string>>({});
  const filled = Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim()));
  return (
    <AddDialog {...props} title="Add a company" rows={filled.name ? [filled] : []}>
      <div class="two-columns">
        {ASKED.map((field) => (
          <ValueField
            key={field}
            field={field}
            autofocus={field === 'name'}
            value={values[field] ?? ''}
            onChange={(value) => setValues((now) => ({ ...now, [field]: value }))}
          />
        ))}
      </div>
    </AddDialog>
  );
}
