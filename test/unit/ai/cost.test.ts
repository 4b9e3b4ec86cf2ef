// @vitest-environment node
import { afterEach, expect, test, vi } from 'vitest';
import { answerAt } from '../../../lib/ai/run-answers';
import { pruneAnswers } from '../../../lib/storage/ai';
import { ensureInvestor } from '../../../lib/storage/investor-sites';
import { putRun } from '../../../lib/storage/runs';
import { deleteInvestor, unerasedInvestorIds } from '../../../lib/storage/trash';
import { dailyUpkeep } from '../../../lib/storage/upkeep';
import { listing } from '../../support/ai/models';
import { chatError, chatReply } from '../../support/ai/providers';
import { ANSWER, endpointLab } from './endpoint-lab';

const DAY = 86_400_000;
afterEach(() => vi.useRealTimers());

test('an answer is erased with its firm, a day after that was deleted', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const lab = await endpointLab('openai', { model: () => ANSWER });
  const { id: investorId } = await ensureInvestor('https://larkfield.example/');
  await putRun({ id: lab.runId, investorId, state: 'ended', startedAt: Date.now() }, []);
  const callsAfter = async (days) => {
    vi.setSystemTime(Date.now() + days * DAY);
    await dailyUpkeep();
    await pruneAnswers(await unerasedInvestorIds());
    await lab.ask('of this firm');
    return lab.web.requests.length;
  };
  expect([await callsAfter(0), await callsAfter(30)]).toEqual([1, 1]);
  await deleteInvestor(investorId);
  expect([await callsAfter(0.5), await callsAfter(1)]).toEqual([1, 2]);
});

test('an answer is cached for 400 days, by input, template and model', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const lab = await endpointLab('openai', { model: () => ({ ...listing(), ...ANSWER }) });
  await lab.ask('same');
  vi.setSystemTime(Date.now() + 399 * DAY);
  expect(await lab.ask('same')).toEqual({ ok: true, value: ANSWER });
  expect(await lab.usage()).toMatchObject({ calls: 1, cached: 1 });

  await lab.ask('other');
  await lab.ask('same', 'listing');
  const question = { kind: 'question', template: 'detail', input: 'same' };
  await answerAt({ ...lab.endpoint, model: 'stand-in-2' }, 'another run', question);
  expect(lab.web.requests).toHaveLength(4);

  vi.setSystemTime(Date.now() + 2 * DAY);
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

test("a local model's prompt and answer together fit 4,096 tokens, and a longer prompt is not sent", async () => {
  const lab = await endpointLab('lm-studio');
  await lab.ask('word '.repeat(900));
  expect(await lab.ask('word '.repeat(2000))).toMatchObject({ ok: false, tooLong: true });
  const [{ messages, max_tokens }, another] = lab.bodies();
  expect(messages.map(({ content }) => content).join('').length / 3 + max_tokens).toBeLessThanOrEqual(4096);
  expect(another).toBeUndefined();
});

test('a server that refuses an allowance beyond its window gets one that fits', async () => {
  const overflow = chatError(400, { message: "This model's maximum context length is 4096 tokens." });
  const lab = await endpointLab('compatible', { scripted: [overflow] });
  expect([(await lab.ask()).ok, (await lab.ask()).ok]).toEqual([true, true]);
  expect(lab.bodies().map(({ max_tokens }) => max_tokens < 4096)).toEqual([false, true, true]);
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

test('lessons are kept for their own site and topic, the latest of each id only', async () => {
  const { endpoint, runId } = await endpointLab('openai');
  for (const value of ['old', 'new'])
    await answerAt(endpoint, runId, {
      kind: 'remember',
      topic: 'rules',
      url: 'https://a.example/one',
      id: 'one',
      value,
    });
  const recall = async (url, topic = 'rules') =>
    (await answerAt(endpoint, runId, { kind: 'recall', topic, url })).value;
  expect(await recall('https://a.example/two')).toEqual(['new']);
  expect(await recall('https://a.example/two', 'layouts')).toEqual([]);
  expect(await recall('https://b.example/one')).toEqual([]);
});
