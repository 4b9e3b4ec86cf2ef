import { expect, test } from 'vitest';
import { knowing } from '../support/ai/models';
import { KEY, MODEL, STAND_INS } from '../support/ai/providers';
import { listPage, sharedBrowser } from '../support/live-sites';

const { collect, lab } = sharedBrowser();

test('the model is asked once for a list that took many loads, and reads all of it', async () => {
  const script = `let shown = 10; $('button').onclick = () => {
    $('#list').insertAdjacentHTML('beforeend', CARDS.slice(shown, (shown += 10)).join('')); $('button').hidden = shown >= 80; };`;
  const { companies, html } = listPage(80, 10, '<button>Load more</button>', script);
  const endpoint = STAND_INS.compatible(knowing(companies.map(({ name, description }) => ({ name, description }))));
  await lab().assay.grantHosts(['https://model.example/*']);
  const aiEndpoint = { address: 'https://model.example/v1', model: MODEL, key: KEY };
  await (await lab().assay.worker()).evaluate((saved) => chrome.storage.session.set(saved), { aiEndpoint });

  const { rows } = await collect(html, (url, visit) =>
    url.host === 'model.example' ? endpoint(url, visit) : undefined,
  );
  expect(rows.map(({ method }) => method)).toEqual(companies.map(() => 'ai-listing'));
  expect(
    lab().web.requests.filter(({ url, method }) => url.host === 'model.example' && method === 'POST'),
  ).toHaveLength(1);
});
