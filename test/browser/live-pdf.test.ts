import { beforeAll, expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { portfolioPage, sharedBrowser } from '../support/live-sites';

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

/** A page whose font is not embedded and names one of Adobe's character maps, as PDFs from East Asia often do. */
function pdfWithCharacterMap(rows: string[][]): Buffer {
  const hex = (text: string) => Buffer.from(text, 'utf16le').swap16().toString('hex');
  const content = rows
    .flatMap((cells, row) =>
      cells.map((text, at) => `BT /F 11 Tf ${50 + 150 * at} ${780 - 22 * row} Td <${hex(text)}> Tj ET`),
    )
    .join('\n');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    '<</Type/Pages/Kids[3 0 R]/Count 1>>',
    '<</Type/Page/Parent 2 0 R/MediaBox[0 0 842 842]/Resources<</Font<</F 5 0 R>>>>/Contents 4 0 R>>',
    `<</Length ${content.length}>>stream\n${content}\nendstream`,
    '<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-H/DescendantFonts[6 0 R]>>',
    '<</Type/Font/Subtype/CIDFontType0/BaseFont/HeiseiMin-W3/W[1 95 500]/FontDescriptor 7 0 R/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>',
    '<</Type/FontDescriptor/FontName/HeiseiMin-W3/Flags 6>>',
  ];
  const parts = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${parts.join('')}trailer\n<</Root 1 0 R>>\n%%EOF`);
}

test('a PDF whose Japanese font needs a character map', async () => {
  const descriptions = [
    '倉庫用ロボット',
    '家庭用の電池',
    '遠隔医療の基盤',
    '港の物流管理',
    '都市型の農園',
    '衛星通信の端末',
  ].map((product) => `${product}を開発し、全国に提供しています。`);
  const pdf = pdfWithCharacterMap([
    ['Portfolio companies'],
    ['Kaede Ventures is a venture capital firm. We invest from seed to growth.'],
    [],
    ['Company', 'Invested', 'Website', 'Description'],
    ...descriptions.map((text, index) => [companies[index].name, `202${index}`, companies[index].domain, text]),
  ]);
  lab().web.respond = (url) => (url.pathname === '/portfolio.pdf' ? { body: pdf, headers } : undefined);
  const popup = await lab().assay.collect('https://kaede.example/portfolio.pdf');
  expect((await popup.exportRows()).map(({ description }) => description)).toEqual(descriptions);
});

test('a damaged PDF is named as such', async () => {
  lab().web.respond = (url) =>
    url.pathname === '/portfolio.pdf' ? { body: '%PDF-1.7 and no more', headers } : undefined;
  const popup = await lab().assay.collect('https://harbourlight.example/portfolio.pdf');
  expect(await popup.text()).toContain('This PDF is damaged.');
});
