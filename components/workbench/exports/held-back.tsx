import { Download } from 'lucide-preact';
import { saveFile } from '../../../lib/exchange/files';
import { COMPANION_NAMES, COMPANIONS, FORMATS } from '../../../lib/exchange/formats';
import { countOf } from '../../../lib/text/counts';
import { Button } from '../../shared/button';
import { Dialog } from '../../shared/dialog';
import { heldBack } from './deliver';

/** Says what a CRM preset left out, and offers its further files. */
export function HeldBackDialog() {
  if (!heldBack.value) return null;
  const { format, count, notes, companions, noteDelivery } = heldBack.value;
  const { label } = FORMATS[format];
  const close = () => {
    heldBack.value = undefined;
  };
  const title = `${count > 0 ? `Exported ${countOf(count, 'company', 'companies')}` : 'No company to export'} for ${label}`;
  const actions = (
    <>
      {COMPANION_NAMES.map((kind) => {
        const file = companions[kind];
        if (!file) return null;
        const save = () => {
          saveFile(file);
          if (kind === 'no-domain') void noteDelivery({ setApart: true });
        };
        return (
          <Button key={kind} icon={Download} onClick={save}>
            {`Download ${COMPANIONS[kind]}`}
          </Button>
        );
      })}
      <Button variant="primary" autofocus onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={close}>
      <ul class="stack">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {companions['all-columns'] && (
        <p class="muted">Import the file with all columns only with {label}’s overwriting switched off.</p>
      )}
      {companions['no-domain'] && (
        <p class="muted">
          {label} cannot match a company without a domain, so importing those twice would double them.
        </p>
      )}
    </Dialog>
  );
}
