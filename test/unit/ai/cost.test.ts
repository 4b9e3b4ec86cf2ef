import 'fake-indexeddb/auto';
// @vitest-environment node
import { afterEach, expect, test, vi } from 'vitest';
import { answerAt } from '../../../lib/ai/run-answers';
import { chatError, chatReply } from '../../support/ai/providers';
import { ANSWER, endpointLab } from './endpoint-lab';

const HOUR = 3_600_000;
afterEach(() => vi.useRealTimers());

test('an answer is cached for 48 hours, by input, template and model', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const lab = await endpointLab('openai', { model: () => ({ ...ANSWER, lists: [] }) });
  await lab.ask('same');
  vi.setSystemTime(Date.now() + 47 * HOUR);
  expect(await lab.ask('same')).toEqual({ ok: true, value: ANSWER });
  expect(await lab.usage()).toMatchObject({ calls: 1, cached: 1 });

  await lab.ask('other');
  await lab.ask('same', 'listing');
  const question = { kind: 'question', template: 'detail', input: 'same' };
  await answerAt({ ...lab.endpoint, model: 'stand-in-2' }, 'another run', question);
  expect(lab.web.requests).toHaveLength(4);

  vi.setSystemTime(Date.now() + 2 * HOUR);
  await lab.ask('same');
  expect(lab.web.requests).toHaveLength(5);
});

test('a failed answer is paid for but not cached', async () => {
  const usage = { prompt_tokens: 400, completion_tokens: 70 };
  const lab = await endpointLab('openai', { scripted: [chatReply('{"fa', 'length', { usage })] });
  await lab.ask('page');
  expect(await lab.usage()).toMatchObject({ calls: 1, inputTokens: 400, outputTokens: 70 });
  expect((await lab.ask('page')).ok).toBe(true);
});

test('calls made together stay under the cap, even if each spends all that it may', async () => {
  const lab = await endpointLab('openai', { tokenCap: 20_000 });
  lab.web.respond = (_url, { body }) => {
    const usage = { prompt_tokens: 300, completion_tokens: JSON.parse(body).max_completion_tokens };
    return chatReply(JSON.stringify(ANSWER), 'stop', { usage });
  };
  const replies = await Promise.all(Array.from({ length: 8 }, () => lab.ask()));
  const { inputTokens, outputTokens, stopped } = await lab.usage();
  expect(inputTokens + outputTokens).toBeLessThanOrEqual(20_000);
  expect(replies.filter(({ ok }) => ok)).toHaveLength(3);
  expect(stopped).toMatch(/cap of 20,000 tokens/);
});

test('cheap calls made together are not refused for what they might have cost', async () => {
  const lab = await endpointLab('openai', { tokenCap: 6000 });
  const replies = await Promise.all(Array.from({ length: 8 }, () => lab.ask()));
  expect(replies.filter(({ ok }) => ok)).toHaveLength(8);
});

test("a local model's prompt and answer together fit 4,096 tokens", async () => {
  const lab = await endpointLab('ollama');
  await lab.ask('word '.repeat(900));
  const [{ messages, max_tokens }] = lab.bodies();
  expect(messages.map(({ content }) => content).join('').length / 3 + max_tokens).toBeLessThanOrEqual(4096);
});

test('a model on this computer gets one question at a time, and none after a final error', async () => {
  const lab = await endpointLab('ollama', { scripted: [chatReply(JSON.stringify(ANSWER)), { status: 403 }] });
  await Promise.all(Array.from({ length: 5 }, () => lab.ask()));
  expect(lab.web.requests).toHaveLength(2);
});

test('three failures in a row end AI for the run; a success between them does not', async () => {
  const [bad, good] = [chatReply('nonsense'), chatReply(JSON.stringify(ANSWER))];
  const lab = await endpointLab('openai', { scripted: [bad, bad, good, bad, bad, bad] });
  for (let page = 0; page < 9; page++) await lab.ask();
  expect(lab.web.requests).toHaveLength(6);
});

test('a stopped run stays stopped in a new worker, and the next run asks again', async () => {
  const lab = await endpointLab('openai', { scripted: [chatError(429, { code: 'insufficient_quota' })] });
  await lab.ask();
  vi.resetModules();
  const restarted = await import('../../../lib/ai/run-answers');
  const question = { kind: 'question', template: 'detail', input: 'page' };
  expect((await restarted.answerAt(lab.endpoint, lab.runId, question)).cause).toMatch(/no credit/);
  expect(lab.web.requests).toHaveLength(1);
  expect((await restarted.answerAt(lab.endpoint, 'the next run', question)).ok).toBe(true);
});

test("lessons are kept for their own site, a page's latest only", async () => {
  const { endpoint, runId } = await endpointLab('openai');
  const layout = (text) => ({ url: 'https://a.example/one', lines: [{ slot: 'h1', text, gave: [] }] });
  await answerAt(endpoint, runId, { kind: 'remember', layout: layout('old') });
  await answerAt(endpoint, runId, { kind: 'remember', layout: layout('new') });
  const recall = async (url) => (await answerAt(endpoint, runId, { kind: 'recall', url })).value;
  expect(await recall('https://a.example/two')).toEqual([layout('new')]);
  expect(await recall('https://b.example/one')).toEqual([]);
});
