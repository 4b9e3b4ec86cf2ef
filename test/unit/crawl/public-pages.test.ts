import { expect, test } from 'vitest';
import { readJob } from '../../../lib/crawl/run/read-job';
import { fictionalCompanies } from '../../support/companies';
import { firmPage, listingOf } from '../../support/firm-pages';

const companies = fictionalCompanies(8);
const open = listingOf(companies);
const payload = (html) => ({
  url: 'https://larkfield.example/portfolio',
  contentType: 'text/html',
  bytes: new TextEncoder().encode(html),
});
const inScript = firmPage(
  'Our portfolio',
  `<script>var label = "Visit website", rows = ${JSON.stringify(companies)}</script>`,
);

test.each([
  ['is there without cookies', open, open, 'public-pages', true],
  [
    'differs only in what is not sent',
    open.replace('</footer>', ' Hello, Ida Voss</footer>'),
    open,
    'public-pages',
    true,
  ],
  ['is drawn from public data', open, inScript, 'public-pages', true],
  ['has a private column', open.replaceAll('</h3>', '</h3><b>Our stake: 12%</b>'), open, 'public-pages', false],
  ['is a sign-in without cookies', open, '<title>Sign in</title>', 'public-pages', false],
  ['has no public copy', open, undefined, 'public-pages', false],
  ['has none, but the user has agreed', open, undefined, 'all-pages', true],
])('a page that %s', async (_, html, copy, ai, isSent) => {
  const asked = [];
  const job = { ...payload(html), runId: '', request: { ai }, publicCopy: copy && payload(copy) };
  const reading = await readJob(job, async ({ input }) => asked.push(input) && { ok: false, cause: 'No answer.' });
  expect([asked.some(Boolean), reading.ai.withheld !== undefined, reading.findings.length]).toEqual([
    isSent,
    !isSent,
    8,
  ]);
});
