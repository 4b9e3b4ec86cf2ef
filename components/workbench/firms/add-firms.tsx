import { FileUp, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { readFirmList } from '../../../lib/exchange/firm-list';
import { LIMITS } from '../../../lib/model/limits';
import { FileButton, IconButton } from '../../shared/button';
import { TextField } from '../../shared/fields';
import { Notice } from '../../shared/notice';
import { attempt } from '../../shared/toasts';
import { countOf, shortUrl } from '../../shared/wording';
import { FormDialog } from '../form-dialog';
import { useReading } from '../use-reading';
import { collectFirms } from './firm-actions';

const LISTED = 4;

function Findings({ firms, skipped }: ReturnType<typeof readFirmList>) {
  const first = firms.slice(0, LISTED).map(({ url }) => shortUrl(url));
  return (
    <>
      {firms.length > 0 && (
        <Notice kind="success" title={`${countOf(firms.length, 'firm')}:`}>
          {first.join(', ')}
          {firms.length > LISTED && ' and more'}
        </Notice>
      )}
      {skipped.length > 0 && (
        <Notice kind="warning" title={`${countOf(skipped.length, 'line')} passed over.`}>
          <ul>
            {skipped.slice(0, LISTED).map(({ line, text, reason }) => (
              <li key={line}>
                Line {line}, “{text.slice(0, 60)}”: {reason}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

export function AddFirmsDialog({ onClose }: { onClose(): void }) {
  const [text, setText] = useState('');
  const [file, setFile] = useState<{ name: string; bytes: Uint8Array }>();
  const { result, error } = useReading(file?.bytes ?? text, readFirmList);
  const firms = result?.firms ?? [];
  // One byte past the limit is enough for the reader to refuse the file.
  const choose = (chosen: File) =>
    attempt(async () =>
      setFile({
        name: chosen.name,
        bytes: new Uint8Array(await chosen.slice(0, LIMITS.firmListBytes + 1).arrayBuffer()),
      }),
    );

  return (
    <FormDialog
      title="Add firms"
      submit={firms.length > 0 ? `Collect ${countOf(firms.length, 'firm')}` : 'Collect'}
      ready={firms.length > 0}
      onSubmit={() => collectFirms({ firms })}
      onClose={onClose}
    >
      {file ? (
        <p class="row">
          <strong class="grow truncate">{file.name}</strong>
          <IconButton icon={X} label="Leave out this file" onClick={() => setFile(undefined)} />
        </p>
      ) : (
        <>
          <TextField
            label="Addresses"
            rows={7}
            autofocus
            value={text}
            placeholder={'firm.example\nhttps://another.example/portfolio'}
            hint="One a line. A home page will do: Assay finds the portfolio."
            onChange={setText}
          />
          <p>
            <FileButton icon={FileUp} accept=".csv,.tsv,.txt,text/*" onFile={choose}>
              Choose a CSV or text file
            </FileButton>
          </p>
        </>
      )}
      {error && <Notice kind="error">{error}</Notice>}
      {result && <Findings {...result} />}
      <p class="muted small">The browser will ask once for access to these sites.</p>
    </FormDialog>
  );
}
