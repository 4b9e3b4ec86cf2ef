import { useState } from 'preact/hooks';
import type { Selection } from '../../lib/exchange/selection';
import { SelectField, TextField } from '../shared/fields';
import { firms } from './library';
import { amendRoute, route } from './route';

export const firmOptions = () => (firms.value ?? []).map(({ id, name }) => ({ value: id, label: name }));

/** Narrows the present screen to one firm. */
export function FirmPicker() {
  return (
    <div class="firm-picker">
      <SelectField
        label="Firm"
        hideLabel
        value={route.value.investor ?? ''}
        options={[{ value: '', label: 'All firms' }, ...firmOptions()]}
        onChange={(investor) => amendRoute({ investor: investor || undefined })}
      />
    </div>
  );
}

const WEEK = 7 * 24 * 3_600_000;

/** Controls for "changes since", and what they say. `always` names the choice of no limit. */
export function useSince(always: string, hideLabel = false) {
  const [kind, setKind] = useState<'always' | 'last-export' | 'date'>('always');
  const [day, setDay] = useState(() => new Date(Date.now() - WEEK).toISOString().slice(0, 10));
  const options = [
    { value: 'always', label: always },
    { value: 'last-export', label: 'Changes since the last export' },
    { value: 'date', label: 'Changes since a date' },
  ] as const;
  const since: Selection['since'] =
    kind === 'date' ? new Date(`${day}T00:00`).getTime() || 0 : kind === 'always' ? undefined : kind;
  const controls = (
    <>
      <SelectField label="Period" hideLabel={hideLabel} value={kind} options={options} onChange={setKind} />
      {kind === 'date' && <TextField label="Since" hideLabel={hideLabel} type="date" value={day} onChange={setDay} />}
    </>
  );
  return { since, controls };
}
