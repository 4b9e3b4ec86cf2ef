import { Ban, Check, Link, Merge, PencilLine } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Row } from '../../../lib/companies/row';
import { FIELD_NAMES, FIELDS, type Field } from '../../../lib/model/fields';
import type { Holding } from '../../../lib/model/record';
import { countOf } from '../../../lib/text/counts';
import { Button } from '../../shared/button';
import { SelectField } from '../../shared/fields';
import {
  answerSameCompany,
  confirmRecords,
  editRecords,
  mergeRecords,
  rejectRecords,
} from '../../shared/record-actions';
import { ExportMenu } from '../exports/export-menu';
import { FormDialog } from '../form-dialog';
import { type Selection, SelectionBar } from '../use-selection';
import { ValueField } from './add-dialog';
import { exportOf, recordsIn } from './view';

/** One name or address for several companies would merge them or flag them all. */
const SHARED_FIELDS = FIELD_NAMES.filter((field) => field !== 'name' && FIELDS[field].type !== 'url');

function SetFieldDialog({ rows, onClose }: { rows: Holding[]; onClose(): void }) {
  const [field, setField] = useState<Field>('industry');
  const [value, setValue] = useState('');
  return (
    <FormDialog
      title={`Set a field of ${countOf(rows.length, 'record')}`}
      submit={value.trim() ? 'Set the field' : 'Clear the field'}
      ready
      onSubmit={() => editRecords(rows, field, value.trim())}
      onClose={onClose}
    >
      <SelectField
        label="Field"
        value={field}
        options={SHARED_FIELDS.map((name) => ({ value: name, label: FIELDS[name].label }))}
        onChange={(next) => {
          setField(next);
          setValue('');
        }}
      />
      <ValueField field={field} value={value} onChange={setValue} />
    </FormDialog>
  );
}

export function BulkBar({ selection }: { selection: Selection<Row> }) {
  const rows = recordsIn(selection.rows);
  const [setting, setSetting] = useState(false);
  const canMerge = rows.length > 1 && rows.every(({ investorId }) => investorId === rows[0]?.investorId);
  const [one, other, third] = selection.rows;
  const [busy, setBusy] = useState(false);
  const settle = async (action: typeof confirmRecords) => {
    setBusy(true);
    if (await action(rows)) selection.setAll(false);
    setBusy(false);
  };
  return (
    <SelectionBar selection={selection}>
      {rows.length > selection.rows.length && <span class="muted numeric">{countOf(rows.length, 'record')}</span>}
      <Button icon={Check} disabled={busy} onClick={() => settle(confirmRecords)}>
        Confirm
      </Button>
      <Button icon={Ban} disabled={busy} onClick={() => settle(rejectRecords)}>
        Reject
      </Button>
      <Button icon={PencilLine} disabled={busy} onClick={() => setSetting(true)}>
        Set a field…
      </Button>
      <Button
        icon={Merge}
        disabled={busy || !canMerge}
        title="Joins records of one firm that are the same company"
        onClick={() => settle(mergeRecords)}
      >
        Merge
      </Button>
      {one && other && !third && !canMerge && (
        <Button
          icon={Link}
          disabled={busy}
          title="Links them across firms"
          onClick={() => settle(() => answerSameCompany(one.holdings, other.holdings, true))}
        >
          Same company
        </Button>
      )}
      <ExportMenu label="Export selected" selection={() => exportOf(selection.rows)} />
      {busy && <progress aria-label="Saving" />}
      {setting && <SetFieldDialog rows={rows} onClose={() => setSetting(false)} />}
    </SelectionBar>
  );
}
