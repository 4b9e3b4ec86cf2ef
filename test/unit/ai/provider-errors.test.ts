// @vitest-environment node

import { expect, test } from 'vitest';
import { anthropicError, chatError, chatReply, json } from '../../support/ai/providers';
import { ANSWER, endpointLab } from './endpoint-lab';

const NOW = { 'retry-after-ms': '1' };
const quota = (error: object) => chatError(429, { message: 'No.', ...error });
const gemini = (details: object[]) =>
  json(429, [{ error: { code: 429, message: 'You exceeded your quota', status: 'RESOURCE_EXHAUSTED', details } }]);
const stopped = (reason: string) => json(200, { content: [{ type: 'text', text: '{"facts":[' }], stop_reason: reason });
const firecrawl = (status: number, error: string, headers = {}) => json(status, { success: false, error }, headers);
const MONTHLY_CAP = { details: { error_code: 'enforced_spend_limit_reached' } };
const CORS = 'CORS requests are not allowed for this Organization because of its settings';

test.each([
  ['openai', 'insufficient_quota as type', quota({ type: 'insufficient_quota' }), /no credit/],
  ['openai', 'insufficient_quota as code', quota({ code: 'insufficient_quota' }), /no credit/],
  ['openai', 'credit_balance_exhausted', quota({ code: 'credit_balance_exhausted' }), /no credit/],
  ['openai', 'a usage limit', quota({ code: 'organization_usage_limit_exceeded' }), /no credit/],
  ['openai', 'a spend limit', quota({ code: 'project_spend_limit_exceeded' }), /no credit/],
  ['openai', 'an unknown model', chatError(404, { message: 'No model', code: 'model_not_found' }), /no such model/],
  ['openai', 'a redirect', { status: 307, headers: { location: '/elsewhere' } }, /redirects/],
  ['ollama', "the extension's origin", { status: 403 }, /OLLAMA_ORIGINS/],
  ['compatible', "the extension's origin", { status: 403 }, /OLLAMA_ORIGINS/],
  ['openrouter', '402', chatError(402, { code: 402, message: 'Insufficient credits' }), /no credit/],
  ['openrouter', '402 inside a 200', chatError(200, { code: 402, message: 'Insufficient credits' }), /no credit/],
  ['openrouter', 'a region', chatError(403, { code: 403, message: 'Not available in your region' }), /your region/],
  ['gemini', 'a daily quota', gemini([{ violations: [{ quotaId: 'RequestsPerDay' }] }, { retryDelay: '1s' }]), /quota/],
  ['anthropic', 'the CORS setting', anthropicError(401, 'authentication_error', CORS), /organisation's settings/],
  ['anthropic', 'billing', anthropicError(402, 'billing_error', 'Payment failed'), /no credit/],
  ['anthropic', 'a monthly cap', anthropicError(429, 'rate_limit_error', 'Stopped', MONTHLY_CAP), /no credit/],
  ['anthropic', 'an own limit', anthropicError(400, 'invalid_request_error', 'Reached API usage limits'), /no credit/],
  ['firecrawl', '402', firecrawl(402, 'Payment required'), /no credit/],
  ['firecrawl', 'the keyless cap', firecrawl(429, 'Daily limit reached for keyless use'), /quota/],
])('%s: %s ends AI for the run', async (provider, _name, reply, cause) => {
  const lab = await endpointLab(provider, { scripted: [reply] });
  expect((await lab.ask()).cause).toMatch(cause);
  expect((await lab.ask()).cause).toMatch(cause);
  expect((await lab.usage()).stopped).toMatch(cause);
  expect(lab.web.requests).toHaveLength(1);
});

test.each([
  ['openai', 'rate_limit_exceeded', chatError(429, { message: 'Slow', code: 'rate_limit_exceeded' }, NOW)],
  ['openai', 'slow_down', chatError(429, { message: 'Slow', code: 'slow_down' }, NOW)],
  ['openai', '408', { status: 408, headers: NOW }],
  ['openai', '409', { status: 409, headers: NOW }],
  ['openai', '500 with no advice', { status: 500 }],
  ['openai', 'x-should-retry', chatError(400, { message: 'Odd' }, { 'x-should-retry': 'true', ...NOW })],
  ['compatible', "llama.cpp's 503", chatError(503, { code: 503, message: 'Loading', type: 'unavailable_error' }, NOW)],
  ['openrouter', '402 with Retry-After', chatError(402, { code: 402, message: 'In flight' }, { 'retry-after': '0' })],
  ['openrouter', '502 inside a 200', chatError(200, { code: 502, message: 'Model is down' }, NOW)],
  ['openrouter', '503', chatError(503, { code: 503, message: 'No provider' }, NOW)],
  ['openrouter', 'finish_reason error', chatReply('{"fa', 'error')],
  ['gemini', 'a quota a minute', gemini([{ violations: [{ quotaId: 'RequestsPerMinute' }] }, { retryDelay: '0.01s' }])],
  ['anthropic', '429', anthropicError(429, 'rate_limit_error', 'Slow', {}, { 'retry-after': '0' })],
  ['anthropic', '529', anthropicError(529, 'overloaded_error', 'Overloaded', {}, NOW)],
  ...[408, 429, 500, 502, 503, 504].map((code) => [
    'firecrawl',
    code,
    firecrawl(code, 'Later', { 'retry-after': '0' }),
  ]),
])('%s: %s is tried again', async (provider, _name, reply) => {
  const lab = await endpointLab(provider, { scripted: [reply] });
  expect(await lab.ask()).toEqual({ ok: true, value: ANSWER });
  expect(lab.web.requests).toHaveLength(2);
});

const refusal = json(200, { choices: [{ finish_reason: 'stop', message: { content: null, refusal: 'I cannot' } }] });
const overflow = chatError(400, { code: 400, message: 'Too much', type: 'exceed_context_size_error' });
const unreadPage = json(200, { success: true, data: { json: ANSWER, metadata: { statusCode: 403 } } });

test.each([
  ['openai', 'a refusal', refusal, /refused/],
  ['openai', 'content_filter', chatReply(null, 'content_filter'), /refused/],
  ['openai', 'length', chatReply('{"facts":[{"fi', 'length'), /cut off/, true],
  ['openai', 'length with no content', chatReply('', 'length'), /cut off/, true],
  ['openai', 'tool_calls', chatReply(null, 'tool_calls'), /malformed/],
  ['openai', 'words for JSON', chatReply('I see three companies.'), /malformed/],
  ['openai', 'another shape', chatReply('{"facts":"many"}'), /malformed/],
  ['openai', 'a web page', '<h1>Welcome</h1>', /Check the address/],
  ['openai', 'x-should-retry false', { status: 500, headers: { 'x-should-retry': 'false' } }, /busy or down/],
  ['openai', 'a wait past the time-out', { status: 429, headers: { 'retry-after': '3600' } }, /rate limit/],
  ['gemini', 'a wait past the time-out', gemini([{ retryDelay: '3600s' }]), /rate limit/],
  ['lm-studio', "llama.cpp's overflow", overflow, /too long/, true],
  ['openrouter', 'moderation', chatError(403, { code: 403, message: 'Input was flagged' }), /refused/],
  ['anthropic', '400', anthropicError(400, 'invalid_request_error', 'Bad input'), /rejected the request.*Bad input/],
  ['anthropic', '413', anthropicError(413, 'request_too_large', 'Too large'), /too long/, true],
  ['anthropic', 'max_tokens', stopped('max_tokens'), /cut off/, true],
  ['anthropic', 'a full window', stopped('model_context_window_exceeded'), /too long/, true],
  ['anthropic', 'a refusal', stopped('refusal'), /refused/],
  ['anthropic', 'schema_enforcement_failed', stopped('schema_enforcement_failed'), /malformed/],
  ['firecrawl', "the page's own status", unreadPage, /could not read the page \(403\)/],
  ['firecrawl', 'a failure inside a 200', firecrawl(200, 'Extraction failed'), /Extraction failed/],
  ['firecrawl', 'no JSON', json(200, { success: true, data: {} }), /malformed/],
])('%s: %s loses one question, without a retry', async (provider, _name, reply, cause, tooLong = false) => {
  const lab = await endpointLab(provider, { scripted: [reply] });
  expect(await lab.ask()).toEqual({ ok: false, cause: expect.stringMatching(cause), tooLong });
  expect(lab.web.requests).toHaveLength(1);
  expect((await lab.ask()).ok).toBe(true);
});

test('Ollama: a prompt that was silently cut is noticed by its token count', async () => {
  const scripted = [chatReply(JSON.stringify(ANSWER), 'stop', { usage: { prompt_tokens: 1024 } })];
  const lab = await endpointLab('ollama', { scripted });
  const reply = await lab.ask('word '.repeat(1400));
  expect(reply).toEqual({ ok: false, cause: expect.stringContaining('OLLAMA_CONTEXT_LENGTH'), tooLong: true });
});

test('a call is tried three times at most', async () => {
  const lab = await endpointLab('openai', { scripted: Array(5).fill({ status: 503, headers: NOW }) });
  expect((await lab.ask()).cause).toMatch(/busy or down \(503\)/);
  expect(lab.web.requests).toHaveLength(3);
});

test('Retry-After is waited for', async () => {
  const lab = await endpointLab('openai', { scripted: [{ status: 429, headers: { 'retry-after': '1' } }] });
  await lab.ask();
  const [first, second] = lab.web.requests;
  expect(second.at - first.at).toBeGreaterThan(950);
});

test('a hanging reply ends at the time-out and is not sent again', async () => {
  const lab = await endpointLab('openai', { scripted: [new Promise(() => {})], timeoutSeconds: 1 });
  expect((await lab.ask()).cause).toMatch(/timed out after 1 s/);
  expect(lab.web.requests.length).toBeLessThanOrEqual(1);
});

test('a server that is not running is named', async () => {
  const lab = await endpointLab('ollama');
  lab.web.close();
  expect((await lab.ask()).cause).toMatch(/127\.0\.0\.1:\d+ could not be reached/);
});
