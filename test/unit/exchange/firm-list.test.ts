import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFirmList } from '../../../lib/exchange/firm-list';
import { LIMITS } from '../../../lib/model/limits';
import { LimitError } from '../../../lib/page/limits';

const URLS = ['https://larkspur.example/', 'https://www.tern.example/portfolio'];
const NAMED = [
  { url: URLS[0], name: 'Larkspur' },
  { url: URLS[1], name: 'Tern & Söhne' },
];
const urlsOf = (input) => readFirmList(input).firms.map(({ url }) => url);

describe('addresses alone', () => {
  test.each([
    ['bare domains', 'larkspur.example\nwww.tern.example/portfolio'],
    ['blank lines, spaces and CRLF', '\r\n  Larkspur.EXAMPLE \r\n\r\nhttps://www.tern.example/portfolio\u00a0\r\n'],
    ['one line with commas', 'larkspur.example, www.tern.example/portfolio'],
    ['one line with spaces', 'larkspur.example www.tern.example/portfolio'],
    ['a header', 'Website\nlarkspur.example\nwww.tern.example/portfolio'],
    ['a comment', '# from tern.example\nlarkspur.example\nwww.tern.example/portfolio?utm_source=mail#top'],
    ['a stray quotation mark', '"larkspur.example\nwww.tern.example/portfolio'],
  ])('%s', (_, text) => expect(readFirmList(text)).toEqual({ firms: URLS.map((url) => ({ url })), skipped: [] }));

  test('the route of a single-page app', () =>
    expect(urlsOf('larkspur.example/#/portfolio')).toEqual(['https://larkspur.example/#/portfolio']));

  test("a list's numbering is dropped, and a number in a name is kept", () =>
    expect(readFirmList('1. 47 Larkspur - larkspur.example').firms[0]?.name).toBe('47 Larkspur'));

  test('a site on this machine', () => expect(urlsOf('127.0.0.1:8080/a')).toEqual(['http://127.0.0.1:8080/a']));
});

describe('tables', () => {
  const table = (separator) =>
    [
      ['Notes', 'Firm', 'LinkedIn', 'Website', 'Portfolio URL'],
      ['met via brill.example', 'Larkspur', 'linkedin.com/company/l', 'larkspur.example', ''],
      ['"one, two;\nthree"', 'Tern & Söhne', '', 'tern.example', 'www.tern.example/portfolio'],
    ]
      .map((row) => row.join(separator))
      .join('\n');

  test.each([
    ['commas', table(',')],
    ['semicolons under a title', `Investors, from brill.example\n;;;\n${table(';')}`],
    ['Excel’s separator line', `sep=;\n${table(';')}`],
    ['UTF-8 with a byte order mark', new TextEncoder().encode(`\ufeff${table(',')}`)],
    ['Excel’s Unicode text', new Uint8Array(Buffer.from(`\ufeff${table('\t')}`, 'utf16le'))],
    ['no header', 'Larkspur;larkspur.example;Oslo\nTern & Söhne;www.tern.example/portfolio;Graz, Austria'],
    ['a typed list', '1. Larkspur - larkspur.example\n- [Tern & Söhne](https://www.tern.example/portfolio)'],
  ])('%s', (_, input) => expect(readFirmList(input)).toEqual({ firms: NAMED, skipped: [] }));
});

test('what is skipped is named with its line and reason', () => {
  const { firms, skipped } = readFirmList(
    'larkspur.example\n\nJ.P.Tern Partners\nida@tern.example\nlinkedin.com/company/tern\nhttp://www.larkspur.example/\njavascript:go()',
  );
  expect(firms).toHaveLength(1);
  expect(skipped.map(({ line, reason }) => `${line}: ${reason}`)).toEqual([
    '3: no web address',
    '4: an email address, but no web address',
    "5: a page on linkedin.com, not the firm's own site",
    '6: the same firm as on line 1',
    '7: no web address',
  ]);
});

test('a deeper page stands for its home page, and two deep pages both stay', () => {
  const pages = ['https://tern.example/seed', 'https://tern.example/growth'];
  expect(urlsOf(['tern.example', ...pages, 'tern.example/'].join('\n'))).toEqual(pages);
});

test('a workbook and lists past the limits are refused with a reason', () => {
  expect(() => readFirmList(new Uint8Array([80, 75, 3, 4, 0, 0]))).toThrow(/CSV UTF-8/);
  expect(() => readFirmList(new Uint8Array(LIMITS.firmListBytes + 1))).toThrow(LimitError);
  const many = Array.from({ length: LIMITS.firmListFirms + 1 }, (_, index) => `firm${index}.example`);
  expect(() => readFirmList(many.join('\n'))).toThrow(/up to 5,000 firms/);
});

test('any text gives distinct http(s) addresses', () => {
  const piece = fc.constantFrom(
    ...'a.example b.example http:// www. / , ; " \n \t URL Name @ # ( . x :'.split(' '),
    ' ',
  );
  const holds = (pieces) => {
    const urls = urlsOf(pieces.join(''));
    return new Set(urls).size === urls.length && urls.every((url) => /^https?:/.test(new URL(url).protocol));
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 50, size: 'max' }), holds), { seed: 13, numRuns: 1000 });
});
