import { type Endpoint, PROVIDERS } from '../../lib/model/ai-settings';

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
        <li>From a portfolio page: its title and a few rows of each list. If it has no regular list, its text.</li>
        <li>From an investor's page about a company: its main text and up to three links.</li>
        <li>A page that looks signed in only after you agree. Other pages never, unless you choose Collect anyway.</li>
        <li>Your key, which is stored in this browser and is in no export or backup.</li>
        {api === 'firecrawl' && <li>Firecrawl charges credits for each call. Its tokens are Assay's estimate.</li>}
      </ul>
    </section>
  );
}
