import fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { readFirmList } from '../../../lib/exchange/lists/firm-list';
import { openList } from '../../../lib/exchange/lists/source';
import { LIMITS } from '../../../lib/model/limits';
import { LimitError } from '../../../lib/page/limits';

const URLS = ['https://larkspur.example/', 'https://www.tern.example/portfolio'];
const NAMED = [
  { url: URLS[0], name: 'Larkspur' },
  { url: URLS[1], name: 'Tern & Söhne' },
];
const read = async (input) => readFirmList(typeof input === 'string' ? input : await openList(input));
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
  ])('%s', async (_, input) => expect(await read(input)).toMatchObject({ firms: NAMED, skipped: [] }));

  const [ONE, TWO] = ['larkspur.example', 'www.tern.example/portfolio'];
  test.each([
    [
      'long headings',
      `Best deal,GP web address,Asset manager\nacme.example,${ONE},Larkspur\nbolt.example,${TWO},Tern & Söhne`,
    ],
    [
      'a row a deal',
      `Company,Website,Investor,Link\nAcme,acme.example,Larkspur,${ONE}\nBolt,bolt.example,Tern & Söhne,${TWO}`,
    ],
    [
      'companies under "Portfolio"',
      `Portfolio;Name;URL\nacme.example;Larkspur;${ONE}\nBolt, cargo.example;Tern & Söhne;${TWO}`,
    ],
    ['a kind of firm first', `Growth;Larkspur;${ONE}\nCorporate;Tern & Söhne;${TWO}`],
    ['a company after the firm, and no header', `Larkspur,${ONE},acme.example\nTern & Söhne,${TWO},bolt.example`],
    ['a note with an address on top', `Source:,brill.example\nFirm,Site\nLarkspur,${ONE}\nTern & Söhne,${TWO}`],
    [
      'Markdown tables',
      `See [more](https://brill.example).\n\nBacked | Fund\n--|--\n[Acme](https://acme.example) | **[Larkspur](${URLS[0]})**\n\n## Later\n| Fund | Backed |\n|:-|-|\n| [Tern & Söhne](${URLS[1]}) | |`,
    ],
    ['a Markdown list', `- [Larkspur](${URLS[0]}) backed [Acme](https://acme.example)\n- [Tern & Söhne](${URLS[1]})`],
  ])('%s', (_, text) => expect(readFirmList(text)).toMatchObject({ firms: NAMED, skipped: [] }));

  test('a workbook: the sheet with the list, under its title, with linked cells', async () => {
    const rows = [
      ['Our list'],
      [],
      ['Firm', 'Since', 'Website'],
      ['Larkspur', 2019, 'Visit'],
      ['Tern & Söhne', null, TWO],
    ];
    const cells = new Map([['3,2', { value: 'Visit', hyperlink: { target: URLS[0] } }]]);
    const list = await read(
      await writeXlsx({
        sheets: [
          { name: 'Read me', rows: [['Hello']] },
          { name: 'Firms', rows, cells },
        ],
      }),
    );
    expect(list).toMatchObject({ firms: NAMED, skipped: [], columns: { roles: ['name', undefined, 'website'] } });
    expect(list.columns.table.sheet).toBe('Firms');
    expect(list.columns.table.rows[0].cells.map(({ value }) => value)).toEqual(rows[3]);
  });

  test.each([
    ['Firm,Link\nLarkspur,brill.example/vc/1\nTern,brill.example/vc/2', 'a page on brill.example'],
    ['Firm,Site,Profile\nLarkspur,,brill.example/vc/1', 'only one on brill.example'],
    ['Investor,Company,Website\nLarkspur,Acme,acme.example', 'only one on acme.example'],
  ])('neither a directory nor a company stands for a firm: %j', (text, reason) => {
    const { firms, skipped } = readFirmList(text);
    expect(firms).toEqual([]);
    expect(skipped[0].reason).toContain(reason);
  });

  test('the user’s choice of columns stands', () =>
    expect(
      readFirmList('Investor,Company,Website\nIda Berg,Larkspur,larkspur.example', [undefined, 'name', 'website'])
        .firms,
    ).toEqual([NAMED[0]]));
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

test('other files, other encodings and lists past the limits are refused with a reason', async () => {
  await expect(read(new Uint8Array([80, 75, 3, 4, 0, 0]))).rejects.toThrow(/not an .xlsx/);
  await expect(read(Buffer.from('Söhne;söhne.example', 'latin1'))).rejects.toThrow(/not UTF-8/);
  await expect(read(new Uint8Array(LIMITS.listBytes + 1))).rejects.toThrow(LimitError);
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
