import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { ByField } from '../../../lib/model/fields';
import { command, undoDecision } from '../../shared/decide';
import { SelectField } from '../../shared/fields';
import { showToast } from '../../shared/toasts';
import { countOf } from '../../shared/wording';
import { firmOptions } from '../firm-picker';
import { FormDialog } from '../form-dialog';
import { firmNames } from '../library';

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
    const { decisionId } = await command('addRecords', { investorId, rows });
    showToast(`Added ${companies} to ${firmNames.value.get(investorId)}.`, () => undoDecision(decisionId));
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
