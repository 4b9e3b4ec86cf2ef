import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type ByField, FIELDS, type Field } from '../../../lib/model/fields';
import type { Holding } from '../../../lib/model/record';
import { type Added, type IfKnown, knownCompanies } from '../../../lib/storage/add-records';
import { countOf } from '../../../lib/text/counts';
import { command, showDecided } from '../../shared/decide';
import { SelectField, TextField } from '../../shared/fields';
import { Notice } from '../../shared/notice';
import { showToast } from '../../shared/toasts';
import { useLive } from '../../shared/use-live';
import { STATUS_OPTIONS } from '../../shared/wording';
import { FormDialog } from '../form-dialog';
import { firmNames } from '../library';
import { firmOptions } from '../pickers';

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
  if (type === 'status') return <SelectField label={label} options={STATUS_OPTIONS} {...control} />;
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

const NAMES_SHOWN = 5;
const IF_KNOWN_OPTIONS: { value: IfKnown | ''; label: string }[] = [
  { value: '', label: 'Choose' },
  { value: 'skip', label: 'Leave the record as it is' },
  { value: 'update', label: 'Update the record with these values' },
  { value: 'separate', label: 'Add another company of that name' },
];

const companies = (count: number) => countOf(count, 'company', 'companies');

function listed(known: Holding[]): string {
  const names = known
    .slice(0, NAMES_SHOWN)
    .map(({ values, rejected }) => `${values.name}${rejected ? ' (rejected)' : ''}`);
  return `${names.join(', ')}${known.length > names.length ? ` and ${known.length - names.length} more` : ''}`;
}

function report(result: Added, firm?: string): void {
  const { added, updated } = result;
  const changed = countOf(updated, 'record');
  if (added > 0)
    showDecided(result, `Added ${companies(added)} to ${firm}${updated > 0 ? `, and updated ${changed}` : ''}.`);
  else if (updated > 0) showDecided(result, `Updated ${changed} of ${firm}.`);
  else showToast('Nothing was added or changed.');
}

/** Adds companies under a firm as a person's decision, so that they survive refreshes. It asks about those that the firm has. */
export function AddDialog({ title, rows, investorId: offered, onClose, children }: AddDialogProps) {
  const options = firmOptions();
  const [investorId, setInvestorId] = useState(offered ?? (options.length === 1 ? options[0]?.value : undefined) ?? '');
  const [answer, setAnswer] = useState<IfKnown | ''>('');
  const known =
    useLive(() => knownCompanies(investorId, rows), [investorId, JSON.stringify(rows)], { keepLast: true }) ?? [];
  const ifKnown = (known.length > 0 && answer) || undefined;
  const firm = firmNames.value.get(investorId);
  const add = async () => report(await command('addRecords', { investorId, rows, ifKnown }), firm);
  const addLabel = rows.length > 1 ? `Add ${companies(rows.length)}` : 'Add company';
  return (
    <FormDialog
      title={title}
      submit={known.length > 0 && ifKnown !== 'separate' ? 'Save' : addLabel}
      ready={rows.length > 0 && investorId !== '' && (known.length === 0 || ifKnown !== undefined)}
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
      {known.length > 0 && (
        <>
          <Notice kind="warning">
            {firm} already has {listed(known)}.
          </Notice>
          <SelectField label="What should happen?" value={answer} options={IF_KNOWN_OPTIONS} onChange={setAnswer} />
        </>
      )}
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
