import { FormDialog } from '../form-dialog';
import { goTo } from '../route';
import { collectFirms } from './firm-actions';
import { useFirmList } from './use-firm-list';

export function AddFirmsDialog({ onClose }: { onClose(): void }) {
  const { firms, fields, submit } = useFirmList(7);
  return (
    <FormDialog
      title="Add firms"
      submit={submit}
      ready={firms.length > 0}
      onSubmit={() => collectFirms({ firms }).then(() => goTo({ screen: 'firms' }))}
      onClose={onClose}
    >
      {fields}
    </FormDialog>
  );
}
