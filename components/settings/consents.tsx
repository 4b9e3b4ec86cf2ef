import { consentedOrigins, withdrawConsent } from '../../lib/storage/ai-settings';
import { Button } from '../shared/button';
import { attempt } from '../shared/toasts';
import { useLive } from '../shared/use-live';
import { shortUrl } from '../shared/wording';
import { Card } from '../workbench/screen';

export function Consents() {
  const origins = useLive(consentedOrigins, []);
  if (!origins?.length) return null;
  return (
    <Card title="Signed-in pages" about="You agreed to send these sites' signed-in pages to the AI endpoint.">
      <ul class="stack">
        {origins.map((origin) => (
          <li key={origin} class="row">
            <span class="grow truncate">{shortUrl(origin)}</span>
            <Button
              compact
              aria-label={`Withdraw consent for ${shortUrl(origin)}`}
              onClick={() => attempt(() => withdrawConsent(origin))}
            >
              Withdraw
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
