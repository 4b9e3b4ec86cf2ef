import { type Endpoint, PROVIDERS } from '../../lib/model/ai-settings';
import { consentedOrigins, withdrawConsent } from '../../lib/storage/ai';
import { Button } from '../shared/button';
import { attempt } from '../shared/toasts';
import { useLive } from '../shared/use-live';
import { shortUrl } from '../shared/wording';
import { Card } from '../workbench/screen';

/** Says what is sent where, for the endpoint on the screen. */
export function Disclosure({ endpoint }: { endpoint: Endpoint | undefined }) {
  if (!endpoint) return <p class="muted">AI is off. No page is sent to any AI service.</p>;
  const { api } = PROVIDERS[endpoint.provider];
  if (api === 'built-in') return <p class="muted">The model runs inside Chrome. Nothing leaves this computer.</p>;
  const host = URL.canParse(endpoint.address) && new URL(endpoint.address).host;
  return (
    <section class="disclosure stack">
      <h3>What is sent to {host || 'this address'}</h3>
      <ul class="muted">
        <li>
          From a page that may be a portfolio: its title, address, outline, and sample rows and names of its lists.
          Where companies stand in no list, that text.
        </li>
        <li>From an investor's page about a company: its address, its text and up to five links.</li>
        <li>
          A page that may not be public only after you agree. Other pages never, unless you choose Ask the AI or Collect
          anyway.
        </li>
        <li>
          The browser does not tell Assay where an address leads. So an intranet that has an ordinary name and asks for
          no sign-in counts as public.
        </li>
        <li>Your key, which is stored in this browser and is in no export or backup.</li>
        {api === 'firecrawl' && <li>Firecrawl charges credits for each call. Its tokens are Assay's estimate.</li>}
      </ul>
    </section>
  );
}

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
