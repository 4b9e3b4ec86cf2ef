import { useState } from 'preact/hooks';
import { readPastedRows } from '../../../lib/exchange/lists/pasted-rows';
import { FIELD_NAMES, FIELDS, type Field } from '../../../lib/model/fields';
import { TextField } from '../../shared/fields';
import { Notice } from '../../shared/notice';
import { ColumnPreview } from '../column-preview';
import { useReading } from '../use-reading';
import { AddDialog, type AddingProps } from './add-dialog';

const LABELS = Object.fromEntries(FIELD_NAMES.map((field) => [field, FIELDS[field].label])) as Record<Field, string>;

export function PasteRowsDialog(props: AddingProps) {
  const [text, setText] = useState('');
  const { result, error, setRoles } = useReading(text, readPastedRows);
  return (
    <AddDialog {...props} title="Paste rows" rows={result?.rows ?? []}>
      <TextField
        label="Rows"
        rows={7}
        autofocus
        value={text}
        error={error}
        hint="Cells from a spreadsheet with their header row, or a name on each line."
        onChange={setText}
      />
      {result && result.table.rows.length > 0 && <ColumnPreview {...result} labels={LABELS} onChange={setRoles} />}
      {result?.notes.map((note) => (
        <Notice key={note} kind="warning">
          {note}
        </Notice>
      ))}
    </AddDialog>
  );
}
