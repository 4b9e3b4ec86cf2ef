import { FileUp, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { FIRM_ROLES } from '../../../lib/exchange/lists/firm-columns';
import { readFirmList } from '../../../lib/exchange/lists/firm-list';
import { countOf } from '../../../lib/text/counts';
import { FileButton, IconButton } from '../../shared/button';
import { TextField } from '../../shared/fields';
import { Notice } from '../../shared/notice';
import { shortUrl } from '../../shared/wording';
import { ColumnPreview } from '../column-preview';
import { type GivenList, LIST_FILES, openListFile, useReading } from '../use-reading';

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

/** The fields of a form that takes firms' addresses, the firms that they name, and the words for its button. */
export function useFirmList(rows: number) {
  const [text, setText] = useState('');
  const [file, setFile] = useState<GivenList>();
  const { result, error = file?.failure, setRoles } = useReading(file?.source ?? text, readFirmList);
  const firms = result?.firms ?? [];
  const fields = (
    <>
      {file ? (
        <p class="row">
          <strong class="grow truncate">{file.name}</strong>
          <IconButton icon={X} label="Leave out this file" onClick={() => setFile(undefined)} />
        </p>
      ) : (
        <>
          <TextField
            label="Addresses"
            rows={rows}
            autofocus
            value={text}
            placeholder={'firm.example\nhttps://another.example/portfolio'}
            hint="One a line. A home page will do: Assay finds the portfolio."
            onChange={setText}
          />
          <p>
            <FileButton icon={FileUp} accept={LIST_FILES} onFile={(chosen) => openListFile(chosen).then(setFile)}>
              Choose an Excel, CSV or text file
            </FileButton>
          </p>
        </>
      )}
      {error && <Notice kind="error">{error}</Notice>}
      {result?.columns && <ColumnPreview {...result.columns} labels={FIRM_ROLES} onChange={setRoles} />}
      {result && <Findings {...result} />}
      <p class="muted small">The browser will ask once for access to these sites.</p>
    </>
  );
  return { firms, fields, submit: firms.length > 0 ? `Collect ${countOf(firms.length, 'firm')}` : 'Collect' };
}
