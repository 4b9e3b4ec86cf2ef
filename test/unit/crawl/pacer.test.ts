import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pacer } from '../../../lib/crawl/fetch/pacer';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
const PAGE = 'https://larkfield.example/portfolio/alabek';
const NEVER = new AbortController().signal;

/** Sends requests that take `there` ms to reach the server and `back` ms more. Gives what the server saw. */
async function send(pacer, trips, reply = {}) {
  const seen = [];
  const all = trips.map(async ([there, back]) => {
    const turn = await pacer.turn(PAGE, NEVER);
    await sleep(there);
    const visit = { at: Date.now() };
    seen.push(visit);
    await sleep(back);
    visit.endedAt = Date.now();
    turn.answered({ redirected: false, overloaded: false, ...reply });
    turn.release();
  });
  await vi.runAllTimersAsync();
  await Promise.all(all);
  return seen;
}

const span = (seen) => seen.at(-1).at - seen[0].at;

test('with uneven delays, a server sees at most 4 requests at once and 5 a second', async () => {
  const trip = fc.tuple(fc.nat(900), fc.integer({ min: 50, max: 4000 }));
  await fc.assert(
    fc.asyncProperty(fc.array(trip, { minLength: 8, maxLength: 30 }), async (trips) => {
      const seen = await send(new Pacer(), trips);
      for (const { at } of seen) {
        expect(seen.filter((other) => other.at >= at && other.at < at + 1000).length).toBeLessThanOrEqual(5);
        expect(seen.filter((other) => other.at <= at && at < other.endedAt).length).toBeLessThanOrEqual(4);
      }
    }),
    { seed: 4, numRuns: 40 },
  );
});

test('300 pages at 100 ms take under 65 s', async () => {
  expect(span(await send(new Pacer(), Array(300).fill([0, 100])))).toBeLessThan(65_000);
});

test.each([['overloaded'], ['redirected']])('%s replies slow it down', async (kind) => {
  const trips = Array(20).fill([0, 10]);
  const usual = span(await send(new Pacer(), trips));
  expect(span(await send(new Pacer(), trips, { [kind]: true }))).toBeGreaterThan(2 * usual);
});

test('nothing is sent during a hold', async () => {
  const pacer = new Pacer();
  const until = Date.now() + 30_000;
  pacer.hold(30_000);
  expect((await send(pacer, [[0, 10]]))[0].at).toBe(until);
});

test('a request that is called off gives up its place', async () => {
  const pacer = new Pacer();
  const callOff = new AbortController();
  pacer.hold(1000);
  const turn = pacer.turn(PAGE, callOff.signal);
  callOff.abort();
  await expect(turn).rejects.toThrow();
  expect(await send(pacer, Array(6).fill([0, 10]))).toHaveLength(6);
});
