import { vi } from 'vitest';
import { collectFirms } from '../../../lib/crawl/run/collect-firms';
import { controlRun } from '../../../lib/crawl/run/control';
import { crawlOf } from '../../../lib/crawl/run/runs';
import { getRun } from '../../../lib/storage/runs';

/** The real crawl, chain and storage, without a browser: `web.respond` is the whole web, and nothing is paced. */
const web = vi.hoisted(() => ({ respond: (_url) => undefined, requests: [], ask: undefined }));

vi.mock('wxt/browser', () => ({ browser: { permissions: { contains: async () => true } } }));
vi.mock('../../../lib/platform/messages', () => ({}));
vi.mock('../../../lib/platform/tab-calls', () => ({}));
vi.mock('../../../lib/platform/session', () => ({ sessionValue: () => ({}) }));
vi.mock('../../../lib/platform/alarms', () => ({ setAlarm() {}, whileAwake: (work) => work }));
vi.mock('../../../lib/platform/offscreen', async () => {
  const { readJob } = await import('../../../lib/crawl/run/read-job');
  return { callOffscreen: (job) => readJob(job, web.ask) };
});
vi.mock('../../../lib/ai/access', () => ({ aiAccess: async () => web.ask && 'all-pages' }));
vi.mock('../../../lib/crawl/fetch/pacer', () => ({ pacerFor: () => ({ hold() {}, space() {} }) }));
vi.mock('../../../lib/crawl/fetch/fetch-page', () => ({
  readBounded: undefined,
  async fetchPage(address) {
    web.requests.push(address);
    const answer = web.respond(new URL(address)) ?? { status: 404 };
    const { body = '', status = 200, url = address } = typeof answer === 'string' ? { body: answer } : answer;
    return {
      url,
      status,
      headers: new Headers({ 'content-type': 'text/html' }),
      bytes: new TextEncoder().encode(body),
    };
  },
}));

/** Puts `respond` in the web's place, and gives the addresses that are requested from then on. */
export function serve(respond) {
  return Object.assign(web, { respond, requests: [] }).requests;
}

/** Switches the AI on, with `ask` in the worker's place, or off. */
export function useAi(ask) {
  web.ask = ask;
}

/** Moves the clock, which the test has faked, past each wait for a retry. */
async function runToItsEnd(runId) {
  const crawl = await crawlOf(runId);
  while ((await getRun(runId))?.state === 'running') {
    await new Promise((next) => setTimeout(next, 2));
    if (crawl.queue.nextRetry(Date.now())) {
      vi.setSystemTime(Date.now() + 5000);
      crawl.changed();
    }
  }
  return getRun(runId);
}

export async function refresh(url, name = undefined) {
  vi.setSystemTime(Date.now() + 60_000);
  const [runId] = await collectFirms({ firms: [{ url, name }], refresh: true });
  return runToItsEnd(runId);
}

export async function steer({ id: runId }, action) {
  await controlRun({ runId, action });
  return runToItsEnd(runId);
}
