import { beforeAll, expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { portfolioPage, sharedBrowser } from './live-sites';

const { collect, lab } = sharedBrowser();
const companies = fictionalCompanies(70);
const expected = companies.map(({ name, industry, investmentYear, domain }) => [
  name,
  industry,
  investmentYear,
  domain,
]);
const factsIn = (rows) => rows.map((row) => [row.name, row.industry, row.investment_year, row.domain]);
const headers = { 'content-type': 'application/pdf' };
let body: Uint8Array;

beforeAll(async () => {
  const { tab } = lab().assay;
  await tab.setContent(`<title>Tidewater Ventures</title><style>td, th { padding: 3px 12px; text-align: left }</style>
    <h1>Portfolio companies</h1><p>Tidewater Ventures is a venture capital firm. We invest from seed to growth.</p>
    <table><thead><tr><th>Company<th>Sector<th>Invested<th>Website</thead>
    ${expected.map(([name, industry, year, domain]) => `<tr><td>${name}<td>${industry}<td>${year}<td>${domain}`).join('')}</table>`);
  body = await tab.pdf({ displayHeaderFooter: true, margin: { top: 60, bottom: 60 } });
});

test('a PDF in a tab, with a table over several pages', async () => {
  lab().web.respond = (url) => (url.pathname === '/download' ? { body, headers } : undefined);
  const popup = await lab().assay.collect('https://tidewater.example/download');
  expect(factsIn(await popup.exportRows())).toEqual(expected);
});

test.each([
  '<iframe src="/sheet" width="800" height="600"></iframe>',
  '<embed src="/sheet.pdf" width="800" height="600">',
])('a PDF in %s', async (frame) => {
  const { rows } = await collect(portfolioPage(frame), (url) =>
    url.pathname.startsWith('/sheet') ? { body, headers } : undefined,
  );
  expect(factsIn(rows)).toEqual(expected);
});

test('a damaged PDF is named as such', async () => {
  lab().web.respond = (url) =>
    url.pathname === '/portfolio.pdf' ? { body: '%PDF-1.7 and no more', headers } : undefined;
  const popup = await lab().assay.collect('https://harbourlight.example/portfolio.pdf');
  expect(await popup.text()).toContain('This PDF is damaged.');
});
