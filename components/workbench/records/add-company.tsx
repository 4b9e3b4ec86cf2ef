import { useState } from 'preact/hooks';
import type { ByField, Field } from '../../../lib/model/fields';
import { AddDialog, type AddingProps } from './add-dialog';
import { ValueField } from './value-field';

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
