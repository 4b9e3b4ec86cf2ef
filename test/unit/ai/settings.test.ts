// @vitest-environment node

import { expect, test } from 'vitest';
import { typedNumber } from '../../../components/shared/fields';
import { endpointAt, endpointProblem, presetFor, tidyEndpoint } from '../../../lib/ai/endpoint';
import { consentedOrigins, giveConsent, savedEndpoint, saveEndpoint } from '../../../lib/storage/ai';

const openai = { ...presetFor('openai'), key: 'sk-1', model: 'small' };

test.each([
  ['compatible', ' https://llm.example/v1/ ', 'https://llm.example/v1'],
  ['compatible', 'llm.example/api/v1/chat/completions', 'https://llm.example/api/v1'],
  ['compatible', '127.0.0.1:9931/v1', 'http://127.0.0.1:9931/v1'],
  ['ollama', 'localhost:11434', 'http://localhost:11434/v1'],
  ['anthropic', 'https://proxy.example/v1/messages', 'https://proxy.example/v1'],
])('%s: the address "%s" is understood', (provider, address, tidy) => {
  expect(tidyEndpoint({ ...presetFor(provider), address }).address).toBe(tidy);
});

test.each([
  ['https://api.openai.com/v1', 'openai'],
  ['https://openrouter.ai/api/v1/', 'openrouter'],
  ['http://127.0.0.1:11434', 'ollama'],
  ['https://api.openai.com.llm.example/v1', 'compatible'],
])("the command line's %s is %s", (address, provider) => {
  expect(endpointAt({ address, key: '', model: '' }).provider).toBe(provider);
});

test.each([
  [{ address: '' }, /web address/],
  [{ address: 'ftp://llm.example' }, /web address/],
  [{ address: 'https://me:secret@llm.example/v1' }, /no password/],
  [{ key: '' }, /needs an API key/],
  [{ key: 'sk-1 2…' }, /Copy it again/],
  [{ model: ' ' }, /No model/],
  [{ timeoutSeconds: Number.NaN }, /time-out/],
  [{ tokenCap: 0 }, /cap/],
])('%o is refused with its cause', (change, cause) => {
  expect(endpointProblem(tidyEndpoint({ ...openai, ...change }))).toMatch(cause);
});

test('numbers are read as people type them', () => {
  expect(['200000', '200,000', '200.000', ' 200 000 '].map(typedNumber)).toEqual(Array(4).fill(200_000));
  expect(['', '1.5', '-3', 'many'].map(typedNumber)).toEqual(Array(4).fill(Number.NaN));
});

test('consent outlives a change of model, but not of address', async () => {
  await saveEndpoint(openai);
  await giveConsent('https://firm.example/portal/portfolio');
  await saveEndpoint({ ...openai, model: 'large' });
  expect(await consentedOrigins()).toEqual(['https://firm.example']);
  await saveEndpoint({ ...openai, address: 'https://llm.example/v1' });
  expect(await consentedOrigins()).toEqual([]);
  await saveEndpoint(undefined);
  expect(await savedEndpoint()).toBeUndefined();
});
