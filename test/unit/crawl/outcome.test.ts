import { describe, expect, test } from 'vitest';
import { FetchError } from '../../../lib/crawl/fetch/errors';
import { CrawlQueue } from '../../../lib/crawl/queue/queue';
import { Retries } from '../../../lib/crawl/queue/retries';
import { statusOfRun } from '../../../lib/crawl/run/status';

const URL = 'https://larkfield.example/portfolio';
const listed = { kind: 'listing', url: URL, status: 'done', fruitful: true, entry: URL, companies: ['alabek '] };
const read = { kind: 'company', url: `${URL}/alabek`, status: 'done', fruitful: true };
const failed = (kind, why) => ({ kind, url: `${URL}/x`, status: 'failed', failure: { kind: why, cause: why } });
const run = (more) => ({ portfolioUrl: URL, found: 10, notices: [], options: { pageLimit: 50 }, ...more });

test.each([
  ['a dead company link', [listed, failed('company', 'gone')], 'complete'],
  ['company pages closed by robots.txt', [listed, failed('company', 'robots')], 'complete'],
  ['a dead end before the portfolio was found', [failed('search', 'refused'), listed], 'complete'],
  ['a company page that failed', [listed, failed('company', 'busy')], 'partial'],
  ['one company page refused among others', [listed, read, failed('company', 'refused')], 'partial'],
  ['a missing listing page', [listed, failed('listing', 'gone')], 'partial'],
  ['a listing page closed by robots.txt', [listed, failed('listing', 'robots')], 'partial'],
  ['a refused listing page', [listed, read, failed('listing', 'refused')], 'blocked'],
  ['every company page refused', [listed, failed('company', 'refused')], 'blocked'],
])('the outcome with %s', (_, steps, outcome) => {
  expect(statusOfRun(run(), steps).outcome).toBe(outcome);
});

test('fewer companies than the site states, or none, is partial and says so', () => {
  expect(statusOfRun(run({ statedCount: 40 }), [listed])).toMatchObject({
    outcome: 'partial',
    cause: expect.stringContaining('40'),
  });
  const searched = [{ kind: 'search', url: URL, status: 'done' }];
  expect(statusOfRun(run({ portfolioUrl: undefined }), searched).cause).toContain('No portfolio');
});

describe('a failing host', () => {
  function queue(host) {
    const queue = new CrawlQueue('run', []);
    const steps = Array.from({ length: 40 }, (_, page) =>
      queue.add({ kind: 'company', url: `https://${host}/${page}` }),
    );
    return {
      steps,
      retries: new Retries(queue),
      left: () => steps.filter(({ status }) => status === 'queued').length,
    };
  }
  const refusal = new FetchError('refused', 'Refused.');

  test('is not asked for the rest after many refusals in a row', () => {
    const { steps, retries, left } = queue('a.example');
    for (const step of steps.slice(0, 16)) retries.failed(step, refusal);
    expect(left()).toBe(0);
  });

  test('is asked on while some pages succeed', () => {
    const { steps, retries, left } = queue('b.example');
    for (const step of steps.slice(0, 10)) retries.failed(step, refusal);
    retries.succeeded(steps[39]);
    for (const step of steps.slice(10, 20)) retries.failed(step, refusal);
    expect(left()).toBe(20);
  });

  test('that asks for an hour is left alone, and the user is told', () => {
    const { steps, retries, left } = queue('c.example');
    retries.failed(steps[0], new FetchError('busy', 'Too many.', 3600_000));
    expect(left()).toBe(0);
    expect(steps[39].failure.cause).toContain('60 minutes');
  });
});
