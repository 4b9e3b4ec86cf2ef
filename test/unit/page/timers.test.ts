import { afterEach, expect, test, vi } from 'vitest';
import { injectRequestWatch } from '../../../lib/platform/request-watch';
import { Revealer } from '../../../lib/tab/reveal/revealer';

vi.mock('wxt/browser', () => ({ browser: { scripting: { executeScript: async ({ func, args }) => func(...args) } } }));
afterEach(() => vi.useRealTimers());

/** The seconds of a fake clock for which revealing waits, when a scroll has set a timer of 5 s and `then` follows after 1 s. */
async function secondsWaited(then: (timer: number) => void): Promise<number> {
  vi.useFakeTimers();
  await injectRequestWatch(1, 0);
  const revealer = new Revealer([document.body], new AbortController().signal);
  revealer.startWatch();
  const timer = window.setTimeout(() => {}, 5000);
  const start = performance.now();
  const waited = revealer.awaitTimersAndRequests(async () => false).then(() => performance.now() - start);
  await vi.advanceTimersByTimeAsync(1000);
  then(timer);
  await vi.advanceTimersByTimeAsync(10_000);
  revealer.end();
  return Math.round((await waited) / 1000);
}

test('a timer that a scroll has set is waited for until it ends, or the page clears it', async () => {
  expect(await secondsWaited(() => {})).toBe(5);
  expect(await secondsWaited((timer) => window.clearTimeout(timer))).toBe(1);
});

test('a timer that takes the place of a cleared one is waited for, but no longer than that would have been', async () => {
  const debounce = (timer: number) => {
    window.clearTimeout(timer);
    window.setTimeout(() => {}, 5000);
  };
  expect(await secondsWaited(debounce)).toBe(5);
});
