import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseHtml } from '../../../lib/page/html';
import { writeHtml } from '../../../lib/page/pdf/write-html';

const run = (text: string, left: number, baseline: number, more = {}) => ({
  text,
  left,
  right: left + 4.5 * text.length,
  baseline,
  size: 10,
  font: 'plain',
  ...more,
});
const row = (baseline: number, cells: string[], more = {}) =>
  cells.flatMap((text, column) => (text ? run(text, 50 + 150 * column, baseline, more) : []));
const open = (...pages) => parseHtml(writeHtml('Fact sheet', pages));
const texts = (root, selector: string) => [...root.querySelectorAll(selector)].map((element) => element.textContent);
const cells = (root) => [...root.querySelectorAll('tr')].map((line) => texts(line, 'th, td'));
const BOLD = { font: 'bold' };

test('lines in columns become one table, over pages, gaps and wrapped cells', () => {
  const furniture = (page: number) => [run('Tidewater Ventures', 50, 20), run(`Page ${page}`, 280, 800)];
  const document = open(
    [
      furniture(1)[0],
      ...row(100, ['Company', 'Sector', 'Year'], BOLD),
      ...row(114, ['Alderwick', 'Industrial', '2019']),
      ...row(126, ['', 'robotics']),
      ...row(140, ['Brightmoor', '', '2021']),
      furniture(1)[1],
    ],
    [
      furniture(2)[0],
      ...row(100, ['Company', 'Sector', 'Year'], BOLD),
      ...row(114, ['Calloway', 'Fintech', '2022']),
      furniture(2)[1],
    ],
  );
  expect(texts(document, 'th')).toEqual(['Company', 'Sector', 'Year']);
  expect(cells(document).slice(1)).toEqual([
    ['Alderwick', 'Industrial robotics', '2019'],
    ['Brightmoor', '', '2021'],
    ['Calloway', 'Fintech', '2022'],
  ]);
});

test('a caption between rows heads a table of its own', () => {
  const document = open([
    ...row(100, ['Company', 'Sector']),
    ...row(120, ['Alderwick', 'Robotics']),
    run('Realised', 50, 150, BOLD),
    ...row(170, ['Calloway', 'Fintech']),
  ]);
  expect(cells(document.querySelector('h4 + table'))).toEqual([
    ['Company', 'Sector'],
    ['Calloway', 'Fintech'],
  ]);
});

test('two columns of prose stay apart, with their lead-ins and links', () => {
  const entry = (name: string, left: number) => [
    run(name, left, 100, BOLD),
    run('makes pumps for', left + 4.5 * name.length + 3, 100),
    run('farms & <mines>.', left, 112),
    run(`www.${name.toLowerCase()}.example`, left, 124),
  ];
  const document = open([run('Portfolio', 50, 60, { size: 18 }), ...entry('Alderwick', 50), ...entry('Calloway', 300)]);
  expect(texts(document, 'h1')).toEqual(['Portfolio']);
  expect(texts(document, 'p > strong')).toEqual(['Alderwick', 'Calloway']);
  expect(texts(document, 'p')[1]).toBe('Calloway makes pumps for farms & <mines>. www.calloway.example');
  expect(document.querySelector('a')?.getAttribute('href')).toBe('https://www.alderwick.example');
});

test('names under each other are a list, with or without bullets', () => {
  const names = ['Alderwick', 'Brightmoor Health', 'Calloway'];
  const plain = names.map((name, index) => run(name, 50, 100 + 12 * index));
  const bulleted = names.flatMap((name, index) => [run('•', 50, 100 + 24 * index), run(name, 68, 100 + 24 * index)]);
  for (const runs of [plain, bulleted]) expect(texts(open(runs), 'ul:only-child > li')).toEqual(names);
});

test('any text at any place stays text', () => {
  const anyRun = fc
    .tuple(
      fc.constantFrom('<b>', '• a', 'Name', '"&', 'www.a.example', '7'),
      fc.nat(4),
      fc.nat(8),
      fc.constantFrom('plain', 'bold'),
    )
    .map(([text, column, line, font]) => run(text, 60 * column, 12 * line, { font }));
  const staysText = (pages) => !writeHtml('<b>', pages).includes('<b>');
  fc.assert(fc.property(fc.array(fc.array(anyRun, { maxLength: 40, size: 'max' }), { maxLength: 3 }), staysText), {
    seed: 7,
    numRuns: 300,
  });
});
