import { useState } from 'preact/hooks';
import type { Run } from '../../lib/model/run';
import { countOf } from '../../lib/text/counts';
import { sameSite } from '../../lib/text/hosts';
import { mayFollow } from '../../lib/text/private-hosts';
import { Button } from '../shared/button';
import { command } from '../shared/decide';
import { TextField } from '../shared/fields';
import { attempt, showToast } from '../shared/toasts';
import { shortUrl } from '../shared/wording';
import { Sheet } from './sheet';
import { controlFromPopup } from './visit';

/** Lets the user name the cards that Assay could not. The names are stored as companies that a person added. */
export function UnnamedCards({ run, onBack }: { run: Run; onBack: () => void }) {
  const { investorId, unnamed: cards = [] } = run;
  const [names, setNames] = useState<Record<string, string>>({});
  const rows = cards.flatMap(({ key, page, link }) => {
    const name = names[key]?.trim();
    return name ? [{ name, ...(link && { [sameSite(link, page) ? 'detailUrl' : 'website']: link }) }] : [];
  });
  const settle = (settled: typeof cards) =>
    attempt(async () => {
      if (rows.length > 0) await command('addRecords', { investorId, rows });
      await command('settleCards', { investorId, keys: settled.map(({ key }) => key) });
      onBack();
      if (rows.length > 0) showToast(`Added ${countOf(rows.length, 'company', 'companies')}.`);
      await controlFromPopup({ ...run, access: undefined }, 'resume');
    });
  return (
    <Sheet label="Name the logos" onBack={onBack}>
      <ul class="sheet-body stack">
        {cards.map(({ key, page, image, link }, index) => (
          <li key={key} class="unnamed-card row">
            {image && mayFollow(page, image) && <img src={image} alt="" loading="lazy" referrerpolicy="no-referrer" />}
            <div class="grow">
              <TextField
                label={link ? shortUrl(link) : `Logo ${index + 1}`}
                placeholder="Company name"
                value={names[key] ?? ''}
                onChange={(name) => setNames({ ...names, [key]: name })}
              />
            </div>
          </li>
        ))}
      </ul>
      <div class="sheet-foot row">
        <span class="grow" />
        {rows.length < cards.length && (
          <Button onClick={() => settle(cards)}>{rows.length > 0 ? 'Save, and skip the rest' : 'Not companies'}</Button>
        )}
        <Button
          variant="primary"
          disabled={rows.length === 0}
          onClick={() => settle(cards.filter(({ key }) => names[key]?.trim()))}
        >
          Save names
        </Button>
      </div>
    </Sheet>
  );
}
