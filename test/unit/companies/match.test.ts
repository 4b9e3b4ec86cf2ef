import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { beforeEach, expect, test } from 'vitest';
import { exportCompanies } from '../../../lib/exchange/export';
import { exportMatches } from '../../../lib/exchange/export-matches';
import { readCompanyList } from '../../../lib/exchange/lists/company-list';
import { openList } from '../../../lib/exchange/lists/source';
import { allInvestors } from '../../../lib/storage/investors';
import { collect, command, company, record, useFreshStorage } from '../../support/records';
import { rowsOf } from '../exchange/holdings';

useFreshStorage();

beforeEach(async () => {
  await collect(
    [
      company('Quietwork', { investmentYear: '2021' }),
      company('Dropvault'),
      company('Fernhop', { status: 'exited' }),
      company('Scalar AI'),
      { name: 'Marrow', website: 'https://marrowbank.example/' },
      company('Tessary'),
    ],
    'https://alder.example/portfolio',
  );
  await collect(
    [
      company('Quietwork', { investmentYear: '2019' }),
      { name: 'Marrow', website: 'https://marrowfoods.example/' },
      { name: 'Ovanta GmbH' },
    ],
    'https://birch.example/portfolio',
  );
  for (const { id } of await allInvestors())
    await command('updateInvestor', { investorId: id, name: id.split('.')[0] });
  await command('reject', { ids: [(await record('Tessary', 'alder.example')).id] });
});

const matched = async (text, format = 'csv') => (await exportMatches(readCompanyList(text), format)).file;
const outcomes = async (text) =>
  (await rowsOf(await matched(text))).map((row) => `${row.match} ${row.backed_by}`.trim());

test('a list comes back with its own columns, who backs each company, since when, and how it matched', async () => {
  const file = await matched(
    'Pipeline, Q1\n\nOwner;Company;Website;Growth\nIH;QW Robotics;www.Quietwork.example/about;-4.5\nIH;=Nobody();;',
  );
  expect(await rowsOf(file)).toEqual([
    {
      ...{ Owner: 'IH', Company: 'QW Robotics', Website: 'www.Quietwork.example/about', Growth: '-4.5' },
      ...{ backed_by: 'alder; birch', match: 'domain', backed_since: '2019', match_note: '' },
    },
    expect.objectContaining({ Company: "'=Nobody()", backed_by: '', match: '' }),
  ]);
});

test.each([
  ['OVANTA', '', 'name birch'],
  ['Quietwork Ltd', 'https://www.linkedin.com/company/quietwork', 'name alder; birch'],
  ['Quietwork', 'quietwork.test', 'name alder; birch'],
  ['dropvault.example', '', 'domain alder'],
  ['Marrow', 'marrowfoods.example', 'domain birch'],
  ['Renamed, Inc.', 'dropvault.example', 'domain alder'],
  ['Vault', '', ''],
  ['Quietwork', 'quietwork-dental.example', ''],
  ['Tessary', 'tessary.example', ''],
])('"%s" at "%s" gives "%s"', async (name, website, outcome) => {
  expect(await outcomes(`Name,Website\n${name},${website}\nFernhop,fernhop.example`)).toEqual([
    outcome,
    'domain alder',
  ]);
});

test('an exit is noted, and so are the namesakes that were not taken', async () => {
  const rows = await rowsOf(await matched('Fernhop\nMarrow\nScalar'));
  expect(rows.map(({ name, match, match_note }) => [name, match, match_note])).toEqual([
    ['Fernhop', 'name', 'Exited: alder'],
    ['Marrow', '', expect.stringMatching(/marrowbank.example\) at alder.*marrowfoods.example\) at birch/)],
    ['Scalar', '', expect.stringContaining('Scalar AI')],
  ]);
});

test('the company is told from its contact, its investor and its profile', async () => {
  const text =
    'Contact name,Lead investor,Investor website,LinkedIn URL,Account Name\nInes Hale,Fernhop,fernhop.example,linkedin.com/company/ov,Ovanta';
  expect(await outcomes(text)).toEqual(['name birch']);
});

test('a matched workbook can be matched again, and gains no column', async () => {
  const workbook = await matched('Company,Notes\nQuietwork,call back', 'xlsx');
  const again = await exportMatches(
    readCompanyList(await openList(new Uint8Array(await workbook.arrayBuffer()))),
    'csv',
  );
  expect(await again.file.text()).toBe(await (await matched('Company,Notes\nQuietwork,call back')).text());
});

test('a number stays a number in a workbook, also under a heading that ends like Assay’s times', async () => {
  const rows = [
    ['Company', 'valued_at'],
    ['Quietwork', 12_000],
  ];
  const file = await matched(await openList(await writeXlsx({ sheets: [{ name: 'Pipeline', rows }] })), 'xlsx');
  const [sheet] = (await readXlsx(await file.arrayBuffer())).sheets;
  expect(sheet.rows[1].slice(0, 2)).toEqual(['Quietwork', 12_000]);
});

test('tab-separated text gives signed numbers back as they came, and still guards formulas', async () => {
  const text = await (await matched('Company,Growth,Note\nQuietwork,-4.5,=Nobody()', 'tsv')).text();
  expect(text.split('\r\n')[1].split('\t').slice(0, 3)).toEqual(['Quietwork', '-4.5', `"'=Nobody()"`]);
});

test('JSON keeps the columns whose headers are blank or equal', async () => {
  const [row] = JSON.parse(await (await matched('Company,Note,Note,\nQuietwork,met,call,soon', 'json')).text());
  expect(row).toMatchObject({ Company: 'Quietwork', Note: 'met', Note_3: 'call', column_4: 'soon' });
});

test('a list without companies is refused with the cause', () => {
  expect(() => readCompanyList('Company,Website\n')).toThrow('no rows');
  expect(() => readCompanyList('Revenue,Employees\n4,12')).toThrow('No column holds');
});

test('one firm’s companies are exported with all their investors', async () => {
  const rows = await rowsOf((await exportCompanies({ format: 'csv', investorIds: ['birch.example'] })).file);
  expect(rows.map((row) => [row.name, row.investors, row.investor_count, row.first_investment_year])).toEqual([
    ['Quietwork', 'alder; birch', '2', '2019'],
    ['Marrow', 'birch', '1', ''],
    ['Ovanta GmbH', 'birch', '1', ''],
  ]);
});

test('a stray quotation mark does not shift the cells of other rows', () => {
  const { table } = readCompanyList('Company,Website\n"Brine,brine.example\n"Acme, Inc.",acme.example\n');
  expect(table.rows[1].cells.map(({ text }) => text)).toEqual(['Acme, Inc.', 'acme.example']);
});
