// @vitest-environment node
import { afterEach, expect, test, vi } from 'vitest';
import { downloadBuiltIn } from '../../../lib/ai/built-in';
import { presetFor } from '../../../lib/ai/endpoint';
import { answerAt } from '../../../lib/ai/run-answers';
import { ANSWER } from './endpoint-lab';

afterEach(() => vi.unstubAllGlobals());

function install(members = {}, availability = 'available') {
  const session = { prompt: vi.fn(async () => JSON.stringify(ANSWER)), destroy: vi.fn(), ...members };
  const model = { availability: vi.fn(async () => availability), create: vi.fn(async () => session) };
  vi.stubGlobal('LanguageModel', model);
  return { session, model };
}

const ask = () =>
  answerAt(presetFor('built-in'), crypto.randomUUID(), {
    kind: 'question',
    template: 'detail',
    input: crypto.randomUUID(),
  });

test('each question gets a constrained session of its own, for the languages that were checked', async () => {
  const { session, model } = install();
  expect(await ask()).toEqual({ ok: true, value: ANSWER });
  await ask();
  expect(model.create).toHaveBeenCalledTimes(2);
  expect(session.destroy).toHaveBeenCalledTimes(2);
  expect(model.create.mock.calls[0][0]).toMatchObject(model.availability.mock.calls[0][0]);
  expect(session.prompt.mock.calls[0][1].responseConstraint.type).toBe('object');
});

test('a browser without the API says so', async () => {
  expect((await ask()).cause).toMatch(/not on this computer/);
});

test.each(['unavailable', 'downloadable', 'downloading'])('a run starts no download where it is %s', async (state) => {
  const { model } = install({}, state);
  expect((await ask()).cause).toMatch(/not on this computer/);
  expect(model.create).not.toHaveBeenCalled();
});

test.each([
  ['QuotaExceededError', /too long/],
  ['SyntaxError', /malformed/],
  ['NotSupportedError', /does not support/],
])('%s is explained', async (name, cause) => {
  const { session } = install({ prompt: () => Promise.reject(new DOMException('No', name)) });
  expect((await ask()).cause).toMatch(cause);
  expect(session.destroy).toHaveBeenCalled();
});

test.each([
  { contextWindow: 100, measureContextUsage: async () => 101 },
  { inputQuota: 100, measureInputUsage: async () => 101 },
])('an input past the window is not sent, under either set of names', async (members) => {
  const { session } = install(members);
  expect((await ask()).tooLong).toBe(true);
  expect(session.prompt).not.toHaveBeenCalled();
});

test('a download reports its progress', async () => {
  const { session, model } = install({}, 'downloadable');
  model.create.mockImplementation(async ({ monitor }) => {
    const target = new EventTarget();
    monitor(target);
    target.dispatchEvent(Object.assign(new Event('downloadprogress'), { loaded: 0.5 }));
    return session;
  });
  const shares = [];
  await downloadBuiltIn((share) => shares.push(share));
  expect(shares).toEqual([0.5]);
});
