import { useState } from 'preact/hooks';
import { METHODS } from '../../lib/model/methods';
import { Button } from '../shared/button';
import { decide } from '../shared/decide';
import { Dialog } from '../shared/dialog';
import { Checkbox } from '../shared/fields';
import { shortUrl } from '../shared/wording';
import type { RegroupProps } from './merge-dialog';

/** Picks the sources that are about another company, and makes a record of them. */
export function SplitDialog({ record, onClose }: RegroupProps) {
  const [partIds, setPartIds] = useState<string[]>([]);
  async function split() {
    const parts = await decide('split', { id: record.id, partIds }, `Split ${record.values.name} in two.`);
    if (parts) onClose(parts.ids[0]);
  }
  const possible = partIds.length > 0 && partIds.length < record.parts.length;
  const actions = (
    <Button variant="primary" disabled={!possible} onClick={split}>
      Split off
    </Button>
  );
  return (
    <Dialog title={`Split ${record.values.name}`} actions={actions} onClose={() => onClose()}>
      <p class="muted">Tick the sources that are about another company. They become a record of their own.</p>
      {record.parts.map(({ id, name, site, url, method }) => (
        <div key={id}>
          <Checkbox
            label={name}
            checked={partIds.includes(id)}
            onChange={(on) => setPartIds(on ? [...partIds, id] : partIds.filter((other) => other !== id))}
          />
          <p class="sighting-origin muted small truncate">
            {[site, url && `from ${shortUrl(url)}`, METHODS[method].label].filter(Boolean).join(' · ')}
          </p>
        </div>
      ))}
    </Dialog>
  );
}
