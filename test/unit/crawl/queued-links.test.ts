import { expect, test } from 'vitest';
import { errorOfStatus } from '../../../lib/crawl/fetch/errors';
import { companyPagesToQueue, linkWithinSite } from '../../../lib/crawl/queue/links';
import { CrawlQueue } from '../../../lib/crawl/queue/queue';
import { mayFollow } from '../../../lib/text/private-hosts';

const PAGE = 'https://larkfield.example/portfolio';

test.each([
  'http://localhost:8080/',
  'http://app.localhost/',
  'http://127.0.0.1/',
  'http://2130706433/',
  'http://0.0.0.0/',
  'http://10.1.2.3/',
  'http://172.20.0.1/',
  'http://192.168.0.1/',
  'http://169.254.1.1/',
  'http://[::1]/',
  'http://[fd00::1]/',
  'http://[::ffff:10.0.0.1]/',
  'http://printer/',
  'http://nas.local./',
  'https://user:secret@acme.example/',
  'ftp://acme.example/',
  'javascript:void(0)',
  'no address',
])('a public page may not lead to %s', (link) => {
  expect(mayFollow(PAGE, link)).toBe(false);
});

test('a public page may lead to a public one, and a local page to a local one', () => {
  expect(mayFollow(PAGE, 'http://acme.example/')).toBe(true);
  expect(mayFollow('http://127.0.0.1:4000/', 'http://127.0.0.1:4000/portfolio')).toBe(true);
});

test('a link that differs by scheme or www moves to the origin of its page', () => {
  expect(linkWithinSite(PAGE, 'http://www.larkfield.example/a?b=1')).toBe('https://larkfield.example/a?b=1');
  expect(linkWithinSite(PAGE, 'https://jobs.larkfield.example/a')).toBe('https://jobs.larkfield.example/a');
  expect(linkWithinSite(PAGE, 'https://acme.example/a')).toBeUndefined();
});

test('only a page about one company is followed', () => {
  const queuedLinks = companyPagesToQueue(PAGE, [
    { name: 'Alabek', link: `${PAGE}/alabek` },
    { link: `${PAGE}/alabek/` },
    { name: 'Breedax', link: `${PAGE}#breedax` },
    { name: 'Califin', link: `${PAGE}/exits#califin` },
    { name: 'Dorogon', link: `${PAGE}/exits#dorogon` },
  ]);
  expect(queuedLinks.map(({ url, company }) => [url, company.name])).toEqual([[`${PAGE}/alabek`, 'Alabek']]);
});

test('the best link is searched first, one at a time, and no page twice', () => {
  const queue = new CrawlQueue('run', []);
  queue.add({ kind: 'search', url: 'https://larkfield.example/about', score: 0.1 });
  queue.add({ kind: 'search', url: PAGE, score: 0.9 });
  queue.add({ kind: 'search', url: `${PAGE}/#top`, score: 0.9 });
  expect(queue.steps).toHaveLength(2);
  expect(queue.take(0).url).toBe(PAGE);
  expect(queue.take(0)).toBeUndefined();
});

test('Retry-After is read as seconds or as a date', () => {
  const wait = (value) => errorOfStatus(429, new Headers({ 'retry-after': value })).retryAfter;
  expect(wait('7')).toBe(7000);
  expect(wait(new Date(Date.now() + 60_000).toUTCString())).toBeGreaterThan(50_000);
  expect(wait('soon')).toBe(0);
});
