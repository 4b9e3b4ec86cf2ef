// @vitest-environment node

import fc from 'fast-check';
import { readXlsx } from 'hucre/xlsx';
import { describe, expect, it } from 'vitest';
import { fileStem } from '../../../lib/exchange/files';
import { formatOfFile } from '../../../lib/exchange/formats';
import { recordSheet } from '../../../lib/exchange/record-sheet';
import { toCsv, toTabbed } from '../../../lib/exchange/sheet';
import { toXlsx } from '../../../lib/exchange/xlsx';
import { AT, holding, INVESTORS, rowsOf } from './holdings';

const sheetOf = (...records) => recordSheet(records, INVESTORS);
const described = (description: string) => sheetOf(holding('Acme', { values: { description } }));

describe('CSV', () => {
  it('has the promised columns in their order', async () => {
    const [row] = await rowsOf(toCsv(sheetOf(holding('Acme'))));
    expect(Object.keys(row).join(', ')).toBe(
      'name, domain, website, description, industry, stage, status, investment_year, founded_year, location, ceo, ' +
        'founders, role, ownership, investor, detail_url, source_url, method, confidence, completeness, badge, state, ' +
        'flags, last_observed_at, last_verified_at, exit_year, acquirer, fund, listed_under, record_id, company_id, ' +
        'first_seen_at, removed_at, sector, sector_basis, country, region, round',
    );
    expect(row).toMatchObject({ investor: 'Alder Ventures', last_observed_at: '2026-03-14T09:30:00.000Z', ceo: '' });
  });

  it('starts with a byte order mark and ends each line with CRLF', async () => {
    const bytes = Buffer.from(await toCsv(sheetOf(holding('Café'))).arrayBuffer());
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(bytes.toString().split('\r\n')).toEqual([expect.any(String), expect.stringContaining('"Café"'), '']);
  });

  it.each(['=1+1', '+1', '-1', '@SUM(A1)', '＝1', '\t=1', ' =1', '=1\n+2'])('keeps %j text', async (text) => {
    for (const write of [toCsv, toTabbed]) {
      expect((await rowsOf(write(described(text))))[0].description).toBe(`'${text}`);
    }
  });

  it('gives back any text, with at most a guard before it', () =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: fc.constantFrom(...'a=",;\r\n\té😀 ') }), async (text) => {
        const rows = await rowsOf(toCsv(described(text)));
        expect(rows).toHaveLength(1);
        expect([text, `'${text}`]).toContain(rows[0].description);
        expect(rows[0].description).not.toMatch(/^\s*=/);
      }),
      { seed: 7 },
    ));

  it('cuts a cell to what Excel holds', async () => {
    expect((await rowsOf(toCsv(described('='.repeat(40_000)))))[0].description).toHaveLength(32_767);
  });

  it('leaves out rejected records, and no others, across its parts', async () => {
    const records = Array.from({ length: 4500 }, (_, index) => holding(`Firm ${index}`, { rejected: index === 3 }));
    const names = (await rowsOf(toCsv(sheetOf(...records)))).map((row) => row.name);
    expect(names).toEqual(records.filter((record) => !record.rejected).map((record) => record.values.name));
  });

  it('lets a sign before plain words through to an importer, and nothing else', async () => {
    const written = async (text) => (await rowsOf(toCsv(described(text), 'importer')))[0].description;
    for (const text of ['+Plus', '@Håme 24', '-1']) expect(await written(text)).toBe(text);
    for (const text of ['=Plus', '+1+1', '@SUM(A1)', "-cmd|' /C x'!A0", '+a\n=1', ' +Plus', '＋Plus', '+'])
      expect(await written(text)).toBe(`'${text}`);
  });
});

it('shows the time of day in a workbook', async () => {
  const workbook = await toXlsx(sheetOf(holding('Acme')));
  const [{ rows, cells }] = (await readXlsx(await workbook.arrayBuffer(), { readStyles: true })).sheets;
  expect(cells.get(`1,${rows[0].indexOf('last_observed_at')}`).style.numFmt).toBe('yyyy-mm-dd hh:mm:ss');
});

it('writes a workbook with numbers, dates and text that is no formula', async () => {
  const values = { investmentYear: '2019', description: '=1+1 <b>&\u0001', ownership: '007' };
  const workbook = await toXlsx(sheetOf(holding('Café\uffff', { values })));
  const [sheet] = (await readXlsx(await workbook.arrayBuffer())).sheets;
  const [header, cells] = sheet.rows;
  expect(Object.fromEntries(header.map((name, index) => [name, cells[index]]))).toMatchObject({
    name: 'Café',
    description: values.description,
    ownership: '007',
    investment_year: 2019,
    confidence: 85,
    last_observed_at: new Date(AT),
  });
  expect([...(sheet.cells?.values() ?? [])].filter((cell) => cell.formula)).toEqual([]);
});

it('tells the format from a file’s name', () => {
  const names = ['a.CSV', 'a.xlsx', 'b/a.json', 'a.hubspot.csv', 'hubspot-notes.csv', 'a.xls'];
  expect(names.map(formatOfFile)).toEqual(['csv', 'xlsx', 'json', 'hubspot', 'csv', undefined]);
});

it('names a file safely', () => {
  expect(fileStem('../Åland: Ventures?', new Date(2026, 2, 4))).toBe('assay-åland-ventures-2026-03-04');
});
