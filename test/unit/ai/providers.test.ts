import 'fake-indexeddb/auto';
// @vitest-environment node

import { describe, expect, test } from 'vitest';
import { listModels, testConnection } from '../../../lib/ai/test-connection';
import { anthropicError, chatError, chatReply, json, KEY, MODEL, STAND_INS } from '../../support/ai/providers';
import { ANSWER, endpointLab } from './endpoint-lab';

const ANSWERS = { detail: ANSWER, listing: { lists: [] }, prose: { companies: [] } };

describe.each(Object.keys(STAND_INS))('%s', (provider) => {
  test.each(Object.keys(ANSWERS))('takes the %s template at the first attempt', async (template) => {
    let asked = { instructions: '', input: '' };
    const model = (question) => {
      asked = question;
      return ANSWERS[template];
    };
    const lab = await endpointLab(provider, { model });
    const input = `[1] </pre> "A & B" <b> ${lab.runId}`;
    expect(await lab.ask(input, template)).toEqual({ ok: true, value: ANSWERS[template] });
    expect(lab.web.requests).toHaveLength(1);
    expect(asked.input).toBe(input);
    expect(asked.instructions).toContain('{"type":"object"');
    const usage = await lab.usage();
    expect(usage.calls).toBe(1);
    expect(Math.min(usage.inputTokens, usage.outputTokens)).toBeGreaterThan(0);
  });

  test('passes the connection test with a POST', async () => {
    const lab = await endpointLab(provider);
    expect((await testConnection(lab.endpoint)).outcome).toBe('works');
    expect(lab.web.requests.map(({ method }) => method)).toEqual(['POST']);
  });

  test('lists its models, if it has a choice of them', async () => {
    expect(await listModels((await endpointLab(provider)).endpoint)).toEqual(
      provider === 'firecrawl' ? [] : [MODEL, 'stand-in-2'],
    );
  });
});

test.each(['openai', 'openrouter', 'gemini', 'anthropic', 'firecrawl'])('%s: a bad key ends AI', async (provider) => {
  const lab = await endpointLab(provider, { key: 'sk-wrong-key-42' });
  const { cause } = await lab.ask();
  expect(cause).toMatch(/rejected the API key/);
  expect(cause).not.toContain('wrong-key');
  expect(await lab.ask()).toMatchObject({ ok: false, cause });
  expect(lab.web.requests).toHaveLength(1);
});

test('the connection test tells a weak model from a broken endpoint', async () => {
  const weak = await endpointLab('openai', { model: () => ({ facts: [] }) });
  expect((await testConnection(weak.endpoint)).outcome).toBe('misread');
  const closed = await endpointLab('ollama', { scripted: [{ status: 403 }] });
  expect(await testConnection(closed.endpoint)).toEqual({
    outcome: 'failed',
    sentence: expect.stringContaining('OLLAMA_ORIGINS=chrome-extension://*'),
  });
});

describe('the format of the answer', () => {
  const noSchema = chatError(400, { message: 'json_schema is not supported', param: 'response_format' });

  test('falls back to json_object, and remembers that', async () => {
    const lab = await endpointLab('compatible', { scripted: [noSchema] });
    expect([(await lab.ask()).ok, (await lab.ask()).ok]).toEqual([true, true]);
    expect(lab.bodies().map((body) => body.response_format.type)).toEqual([
      'json_schema',
      'json_object',
      'json_object',
    ]);
  });

  test('falls back to none where json_object is turned down too, with an error that is a string', async () => {
    const lab = await endpointLab('lm-studio', { scripted: [json(400, { error: 'Invalid JSON schema' })] });
    expect((await lab.ask()).ok).toBe(true);
    expect(lab.bodies().map((body) => body.response_format?.type)).toEqual(['json_schema', 'json_object', undefined]);
  });

  test('falls back to none for an Anthropic model without structured outputs', async () => {
    const scripted = [anthropicError(400, 'invalid_request_error', 'This model does not support output_config')];
    const lab = await endpointLab('anthropic', { scripted });
    expect((await lab.ask()).ok).toBe(true);
    expect(lab.bodies().map((body) => 'output_config' in body)).toEqual([true, false]);
  });

  test.each([
    ['code fences', `Here it is:\n\`\`\`json\n${JSON.stringify(ANSWER)}\n\`\`\``],
    ['reasoning', `<think>Is it {facts}?</think>${JSON.stringify(ANSWER)}`],
  ])('may come with %s', async (_name, content) => {
    const lab = await endpointLab('ollama', { scripted: [chatReply(content)] });
    expect(await lab.ask()).toEqual({ ok: true, value: ANSWER });
  });
});

test('a key that the endpoint repeats is blotted out of errors and answers', async () => {
  const echo = { facts: [{ field: 'name', value: KEY, node: 1 }] };
  const lab = await endpointLab('openai', { scripted: [chatError(400, { message: `No: ${KEY}` })], model: () => echo });
  const replies = JSON.stringify([await lab.ask(), await lab.ask()]);
  expect(replies.match(/\[key\]/g)).toHaveLength(2);
  expect(replies).not.toContain(KEY);
});
