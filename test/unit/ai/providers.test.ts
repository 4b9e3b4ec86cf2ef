// @vitest-environment node

import { describe, expect, test } from 'vitest';
import { listModels, testConnection } from '../../../lib/ai/test-connection';
import { listing } from '../../support/ai/models';
import { anthropicError, chatError, chatReply, json, KEY, MODEL, STAND_INS } from '../../support/ai/providers';
import { ANSWER, endpointLab } from './endpoint-lab';

const ANSWERS = { detail: ANSWER, listing: listing(), review: { fixes: [] }, prose: { companies: [] } };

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
    expect(asked.instructions).toContain(`{"${Object.keys(ANSWERS[template])[0]}":`);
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
  const weak = await endpointLab('openai', { model: () => ({ ...ANSWER, facts: [] }) });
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

describe("a provider's own rules", () => {
  test('OpenRouter is asked more loosely while no host takes every parameter', async () => {
    const noHost = chatError(404, {
      code: 404,
      message: 'No endpoints found that can handle the requested parameters.',
    });
    const lab = await endpointLab('openrouter', { scripted: [noHost, noHost, chatReply(JSON.stringify(ANSWER))] });
    expect((await lab.ask()).ok).toBe(true);
    expect(lab.bodies().map((body) => [body.response_format?.type, body.provider, body.max_tokens])).toEqual([
      ['json_schema', { require_parameters: true }, 8000],
      ['json_object', { require_parameters: true }, 8000],
      [undefined, undefined, 8000],
    ]);
  });

  test('an Anthropic key that spans workspaces is sent with its workspace, or asks for one', async () => {
    const lab = await endpointLab('anthropic', { workspace: 'wrkspc_01' });
    await lab.ask();
    expect(lab.web.requests[0].headers['anthropic-workspace-id']).toBe('wrkspc_01');
    const scripted = [anthropicError(400, 'invalid_request_error', 'anthropic-workspace-id header is required')];
    const bare = await endpointLab('anthropic', { scripted });
    expect((await bare.ask()).cause).toMatch(/workspace's ID in Settings/);
    expect(bare.web.requests[0].headers).not.toHaveProperty('anthropic-workspace-id');
  });

  test('a reasoning model that rejects max_tokens gets the other parameter from then on', async () => {
    const message =
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens'.";
    const good = chatReply(JSON.stringify(ANSWER));
    const lab = await endpointLab('compatible', { scripted: [chatError(400, { message }), good, good] });
    expect([(await lab.ask()).ok, (await lab.ask()).ok]).toEqual([true, true]);
    expect(
      lab.bodies().map((body) => [body.max_tokens, body.max_completion_tokens, body.response_format.type]),
    ).toEqual([
      [8000, undefined, 'json_schema'],
      [undefined, 8000, 'json_schema'],
      [undefined, 8000, 'json_schema'],
    ]);
  });

  test('Ollama is told not to think, or to think little, and has room in case it does', async () => {
    const lab = await endpointLab('ollama', { scripted: [chatError(400, { message: 'invalid think value "none"' })] });
    expect((await lab.ask()).ok).toBe(true);
    expect(lab.bodies().map((body) => [body.reasoning_effort, body.max_tokens])).toEqual([
      ['none', 8000],
      ['low', 8000],
    ]);
  });

  test("Gemini's thinking counts against the cap", async () => {
    const usage = { prompt_tokens: 400, completion_tokens: 50, total_tokens: 2900 };
    const lab = await endpointLab('gemini', {
      tokenCap: 3000,
      scripted: [chatReply(JSON.stringify(ANSWER), 'stop', { usage })],
    });
    await lab.ask();
    expect(await lab.usage()).toMatchObject({ inputTokens: 400, outputTokens: 2500 });
    expect((await lab.ask()).cause).toMatch(/cap of 3,000/);
  });
});

test('a key that the endpoint repeats is blotted out of errors and answers', async () => {
  const echo = { ...ANSWER, facts: [{ field: 'name', value: KEY, line: 1 }] };
  const lab = await endpointLab('openai', { scripted: [chatError(400, { message: `No: ${KEY}` })], model: () => echo });
  const replies = JSON.stringify([await lab.ask(), await lab.ask()]);
  expect(replies.match(/\[key\]/g)).toHaveLength(2);
  expect(replies).not.toContain(KEY);
});
