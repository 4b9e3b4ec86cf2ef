import { FileUp, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { FIRM_ROLES } from '../../../lib/exchange/lists/firm-columns';
import { readFirmList } from '../../../lib/exchange/lists/firm-list';
import { type ListSource, openList } from '../../../lib/exchange/lists/source';
import { LIMITS } from '../../../lib/model/limits';
import { messageOf } from '../../../lib/text/parse';
import { FileButton, IconButton } from '../../shared/button';
import { TextField } from '../../shared/fields';
import { Notice } from '../../shared/notice';
import { countOf, shortUrl } from '../../shared/wording';
import { ColumnPreview } from '../column-preview';
import { FormDialog } from '../form-dialog';
import { goTo } from '../route';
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
  const [file, setFile] = useState<{ name: string; source: ListSource; failure?: string }>();
  const { result, error = file?.failure, setRoles } = useReading(file?.source ?? text, readFirmList);
  const firms = result?.firms ?? [];
  async function choose(chosen: File): Promise<void> {
    try {
      // One byte past the limit is enough for the reader to refuse the file.
      const bytes = new Uint8Array(await chosen.slice(0, LIMITS.listBytes + 1).arrayBuffer());
      setFile({ name: chosen.name, source: await openList(bytes) });
    } catch (cause) {
      setFile({ name: chosen.name, source: '', failure: messageOf(cause) });
    }
  }

  return (
    <FormDialog
      title="Add firms"
      submit={firms.length > 0 ? `Collect ${countOf(firms.length, 'firm')}` : 'Collect'}
      ready={firms.length > 0}
      onSubmit={() => collectFirms({ firms }).then(() => goTo({ screen: 'firms' }))}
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
            <FileButton icon={FileUp} accept=".xlsx,.csv,.tsv,.txt,.md,text/*" onFile={choose}>
              Choose an Excel, CSV or text file
            </FileButton>
          </p>
        </>
      )}
      {error && <Notice kind="error">{error}</Notice>}
      {result?.columns && <ColumnPreview {...result.columns} labels={FIRM_ROLES} onChange={setRoles} />}
      {result && <Findings {...result} />}
      <p class="muted small">The browser will ask once for access to these sites.</p>
    </FormDialog>
  );
}
