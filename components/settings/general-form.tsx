import { useState } from 'preact/hooks';
import { type Settings, settingsSchema } from '../../lib/model/settings';
import { Button } from '../shared/button';
import { command } from '../shared/decide';
import { TextField, typedNumber } from '../shared/fields';
import { attempt, showToast } from '../shared/toasts';

const ROWS = [
  { name: 'pageLimit', label: 'Listing pages a run', hint: 'A run stops here and offers to go on.' },
  { name: 'reviewThreshold', label: 'Review below confidence', hint: 'Records under this go to Review.' },
  { name: 'staleDays', label: 'Stale after days', hint: 'When no source has shown a record for this long.' },
] as const;

type Name = (typeof ROWS)[number]['name'];

export function GeneralForm({ saved }: { saved: Settings }) {
  const [typed, setTyped] = useState<Partial<Record<Name, string>>>({});
  const [errors, setErrors] = useState<Partial<Record<Name, string>>>({});

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const changes = Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, typedNumber(text)]));
    const issues = settingsSchema.safeParse({ ...saved, ...changes }).error?.issues ?? [];
    setErrors(Object.fromEntries(issues.map(({ path, message }) => [path[0], message])));
    if (issues.length > 0) return;
    await attempt(async () => {
      await command('saveSettings', changes);
      setTyped({});
      const before = Object.fromEntries(ROWS.flatMap(({ name }) => (name in changes ? [[name, saved[name]]] : [])));
      showToast('Settings saved.', () => command('saveSettings', before));
    });
  }

  return (
    <form class="settings-form stack" onSubmit={save}>
      <div class="settings-fields">
        {ROWS.map(({ name, label, hint }) => (
          <TextField
            key={name}
            label={label}
            hint={hint}
            error={errors[name]}
            value={typed[name] ?? String(saved[name])}
            onChange={(text) => setTyped((before) => ({ ...before, [name]: text }))}
          />
        ))}
      </div>
      <div class="row">
        <Button type="submit" disabled={Object.keys(typed).length === 0}>
          Save settings
        </Button>
      </div>
    </form>
  );
}
