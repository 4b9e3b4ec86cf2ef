// @vitest-environment node

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPastedRows } from '../../../lib/exchange/lists/pasted-rows';
import { recordSheet } from '../../../lib/exchange/record-sheet';
import { toCsv } from '../../../lib/exchange/sheet';
import { holding, INVESTORS } from './holdings';

const ROWS = [
  { name: 'Acme, Inc.', website: 'acme.example' },
  { name: 'Bolt', website: 'bolt.example' },
];

it.each(
  Object.entries({
    tabs: 'Name\tWebsite\nAcme, Inc.\tacme.example\nBolt\tbolt.example',
    commas: 'COMPANY,URL\r\n"Acme, Inc.",acme.example\r\nBolt,bolt.example\r\n',
    semicolons: 'sep=;\nWebsite;Company name\nacme.example;Acme, Inc.\n;\nbolt.example;Bolt',
    'a title': 'Missing companies\t\n\nName\tDomain\nAcme, Inc.\tacme.example\nBolt\tbolt.example',
    markdown: '```\n| Name | Website |\n|---|---|\n| Acme, Inc. | acme.example |\n| Bolt | bolt.example |\n```',
    'a total': 'Name\tWebsite\nAcme, Inc.\tacme.example\nBolt\tbolt.example\nTotal\t2',
    'no header': 'Acme, Inc.\tacme.example\nBolt\tbolt.example',
    'row numbers': '1\tacme.example\tAcme, Inc.\n2\tbolt.example\tBolt',
  }),
)('reads the same rows with %s', (_, text) => {
  expect(readPastedRows(text).rows).toEqual(ROWS);
});

it('takes each line for a name where nothing shows columns', () => {
  const names = ['Acme, Inc.', '"Bolt', 'Cargo.io', 'Delta, Ltd'];
  expect(readPastedRows(names.join('\n')).rows).toEqual(names.map((name) => ({ name })));
  expect(readPastedRows('Cargo.io').rows).toEqual([{ name: 'Cargo.io' }]);
});

it('says what it did not read', () => {
  expect(readPastedRows('Name\tSector\tMood\tStatus\nAcme\tRobotics\tSunny\tAcquired\n\tEnergy')).toMatchObject({
    rows: [{ name: 'Acme', industry: 'Robotics', status: 'Acquired' }],
    roles: ['name', 'industry', undefined, 'status'],
    notes: ['Not read: Mood.', 'Rows left out for want of a name: 1.'],
  });
  expect(readPastedRows('Acme\tRobotics').notes).toEqual(['Not read: column 2.']);
});

it('reads Assay’s own CSV back', async () => {
  const record = holding('+Plus', { values: { ceo: 'Ada Lind', investmentYear: '2019' } });
  expect(readPastedRows(await toCsv(recordSheet([record], INVESTORS)).text()).rows).toEqual([record.values]);
});

it('asks for a column of names, takes the user’s choice, and refuses too many rows', () => {
  const text = 'Website\tSector\tWho\nacme.example\tRobotics\tAcme';
  expect(readPastedRows(text)).toMatchObject({
    rows: [],
    notes: ['Not read: Who.', expect.stringMatching(/Choose one/)],
  });
  expect(readPastedRows(text, ['website', undefined, 'name']).rows).toEqual([
    { name: 'Acme', website: 'acme.example' },
  ]);
  expect(() => readPastedRows('Acme\n'.repeat(10_001))).toThrow('at most 10000 rows');
});

it('gives only named rows, whatever the text', () => {
  const pieces = fc.constantFrom('Name', 'Website', 'a.example', 'Acme', '"', ',', ';', '\t', '\n', '\r', ' ', "'=");
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 40 }), (text) =>
      readPastedRows(text).rows.every(({ name }) => name),
    ),
    { seed: 7, numRuns: 500 },
  );
});
