import { useState } from 'preact/hooks';
import { type PastedRows, readPastedRows } from '../../../lib/exchange/pasted-rows';
import { FIELDS } from '../../../lib/model/fields';
import { TextField } from '../../shared/fields';
import { Notice } from '../../shared/notice';
import { useReading } from '../use-reading';
import { AddDialog, type AddingProps } from './add-dialog';

const PREVIEWED = 3;

function Preview({ rows, fields }: PastedRows) {
  return (
    <table class="plain-table preview" aria-label="The first rows, as they were read">
      <thead>
        <tr>
          {fields.slice(0, 4).map((field) => (
            <th key={field}>{FIELDS[field].label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, PREVIEWED).map((row, index) => (
          <tr key={index}>
            {fields.slice(0, 4).map((field) => (
              <td key={field} class="truncate">
                {row[field]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function PasteRowsDialog(props: AddingProps) {
  const [text, setText] = useState('');
  const { result, error } = useReading(text, readPastedRows);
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
      {result && result.rows.length > 0 && <Preview {...result} />}
      {result?.notes.map((note) => (
        <Notice key={note} kind="warning">
          {note}
        </Notice>
      ))}
    </AddDialog>
  );
}
