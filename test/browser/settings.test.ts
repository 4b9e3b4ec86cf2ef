import { expect, test } from 'vitest';
import { accessibilityFaults } from '../support/accessibility';
import { AI_HOST, fill, openAi } from '../support/ai/configure';
import { knowing } from '../support/ai/models';
import { KEY, MODEL } from '../support/ai/providers';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { firstOf } from '../support/web';

const shownValues = (screen) => screen.page.$$eval('main input, main select', (all) => all.map(({ value }) => value));

test('an endpoint is tested, saved and switched off again', async () => {
  const site = investorSite();
  const lab = await openLab(firstOf(openAi(knowing([{ name: 'Quillfeather Robotics' }])), site.respond));
  await lab.assay.allowHosts();
  const settings = await lab.assay.openWorkbench('#/settings');
  await settings.waitForText('AI is off');

  await fill(settings, 'Provider', 'openai');
  await settings.waitForText(`What is sent to ${AI_HOST}`);
  await settings.press('Test connection');
  await settings.waitForText('OpenAI needs an API key');
  await fill(settings, 'API key', 'sk-mistyped-key');
  await fill(settings, 'Model', MODEL);
  await settings.press('Test connection');
  await settings.waitForText('rejected the API key');
  await fill(settings, 'API key', KEY);
  await settings.press('List models');
  await settings.waitForText('offers 2 models');
  await settings.press('Test connection');
  await settings.waitForText('The model read a sample page');
  expect(await accessibilityFaults(settings)).toEqual([]);
  await settings.press('Save');
  await settings.waitForText('Collections now use AI');
  expect(await lab.assay.grantedHosts()).toEqual([`https://${AI_HOST}/*`]);
  const readable = await settings.page.evaluate(async () => JSON.stringify(await chrome.storage.local.get()));
  expect(readable, 'the storage that content scripts can read').not.toContain(KEY);

  await settings.page.reload();
  await settings.waitForText('What is sent to');
  expect(await shownValues(settings)).toEqual(expect.arrayContaining(['openai', KEY, MODEL]));
  await fill(settings, 'Provider', 'anthropic');
  await settings.waitForText('api.anthropic.com');
  expect(await shownValues(settings)).not.toContain(KEY);
  await fill(settings, 'Provider', 'off');
  await settings.press('Save');
  await settings.waitForText('The key is erased');

  lab.web.requests.length = 0;
  const popup = await lab.assay.collect(site.portfolioUrl);
  expect(lab.web.requests.filter(({ url }) => url.host === AI_HOST)).toEqual([]);
  expect(await popup.text()).not.toMatch(/\bAI\b/);
});

test('a general setting is checked, then kept', async () => {
  const lab = await openLab(() => undefined);
  const settings = await lab.assay.openWorkbench('#/settings');
  await fill(settings, 'Review below confidence', '140');
  await settings.press('Save settings');
  await settings.waitForText('from 0 to 100');
  await fill(settings, 'Review below confidence', '65');
  await settings.press('Save settings');
  await settings.waitForText('Settings saved');
  await settings.page.reload();
  await settings.waitForText('AI is off');
  expect(await shownValues(settings)).toEqual(['50', '65', '180', 'off']);
});
