import { Download } from 'lucide-preact';
import { FORMATS, saveFile } from '../../../lib/exchange/formats';
import { Button } from '../../shared/button';
import { Dialog } from '../../shared/dialog';
import { countOf } from '../../shared/wording';
import { heldBack } from './deliver';

/** Says what a CRM preset left out, and offers the companies that it set apart. */
export function HeldBackDialog() {
  if (!heldBack.value) return null;
  const { format, count, notes, files } = heldBack.value;
  const [, setApart] = files;
  const { label } = FORMATS[format];
  const close = () => {
    heldBack.value = undefined;
  };
  const actions = (
    <>
      {setApart && (
        <Button icon={Download} onClick={() => saveFile(setApart)}>
          Download those set apart
        </Button>
      )}
      <Button variant="primary" autofocus onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={`Exported ${countOf(count, 'company', 'companies')} for ${label}`} actions={actions} onClose={close}>
      <ul class="stack">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {setApart && (
        <p class="muted">
          {label} cannot match a company without a domain, so importing those twice would double them.
        </p>
      )}
    </Dialog>
  );
}
