import { stringify } from 'devalue';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { embeddedLists, embeddedOrganisations } from '../../../lib/extraction/embedded/lists';
import { textAtPointer } from '../../../lib/extraction/embedded/pointer';
import { pageOf } from './pages';

const TWO = [
  { name: 'Acme', site: 'https://acme.example' },
  { name: 'Brill', site: 'https://brill.example' },
];
const json = (value, attributes = 'type="application/json"') =>
  `<script ${attributes}>${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;
const quoted = (value) => JSON.stringify(value).replaceAll('"', '&quot;');
const push = (chunk) => `<script>self.__next_f.push(${JSON.stringify([1, chunk])})</script>`;

/** The tables as plain rows, having checked that every pointer leads to its cell's text. */
function read(html, reader = embeddedLists) {
  const page = pageOf(html);
  return reader(page).map(({ rows }) =>
    rows.map((row) => {
      for (const { text, receipt } of row.values()) {
        if (receipt.pointer) expect(textAtPointer(page.nodes[receipt.node].element, receipt)).toBe(text);
      }
      return Object.fromEntries([...row].map(([column, cell]) => [column, cell.text]));
    }),
  );
}

describe('where data is kept', () => {
  const island = { companies: [1, TWO.map(({ name, site }) => [0, { name: [0, name], site: [0, site] }])] };
  const nuxt = stringify({ data: new Set(TWO) }, { Reactive: (value) => value instanceof Set && [...value] });

  test.each([
    [
      'the Pages Router',
      json({ props: { pageProps: { companies: TWO } } }, 'id="__NEXT_DATA__" type="application/json"'),
    ],
    ['Nuxt', `<script id="__NUXT_DATA__" type="application/json">${nuxt}</script>`],
    ['Inertia', `<div id="app" data-page="${quoted({ props: { companies: TWO } })}"></div>`],
    ['Squarespace', `<div data-current-context="${quoted({ userItems: TWO })}"></div>`],
    ['Wix', json({ recordsByCollectionId: { Portfolio: { a1: TWO[0], b2: TWO[1] } } })],
    ['Astro', `<astro-island props="${quoted(island)}"></astro-island>`],
    ['an attribute of each card', TWO.map((each) => `<div data-company="${quoted(each)}"></div>`).join('')],
    ['a script for each card', TWO.map((each) => json(each)).join('')],
    ['an assignment', `<script>if (a) { b() }; window.companies = ${JSON.stringify(TWO)}; start();</script>`],
    ['JSON.parse', `<script>var state = JSON.parse(${JSON.stringify(JSON.stringify({ list: TWO }))})</script>`],
    [
      'a literal with code in it',
      `<script>const all = [ {name: 'Acme', open() { go("}") }, site: \`https://acme.example\`,}, // first
        {name:"Brill", logo: pictures[2], site:'https:\\/\\/brill.example', n: void 0}]</script>`,
    ],
  ])('%s', (_, html) => expect(read(html)).toEqual([TWO]));

  test('the App Router, with split rows, text rows and references', () => {
    const html = [
      '1:I["chunk"]\n2:T9,Café bar3:{"name":"Acme","about":"$2"}\n4:["$","$L1",null,{"compa',
      'nies":["$3",{"name":"Brill","about":"$$5 bills","stage":"$4:props:stages:0"}],"stages":["Seed"]}]\n',
    ].map(push);
    expect(read(html.join(''))).toEqual([
      [
        { name: 'Acme', about: 'Café bar' },
        { name: 'Brill', about: '$5 bills', stage: 'Seed' },
      ],
    ]);
  });

  test('a text row of the wrong length does not swallow the next', () => {
    expect(read(['2:Tfff,', 'cut', `3:${JSON.stringify({ all: TWO })}\n`].map(push).join(''))).toEqual([TWO]);
  });

  test('JSON-LD, without its breadcrumbs', () => {
    const items = TWO.map(({ name }) => ({ '@type': 'ListItem', item: { '@type': 'Organization', name } }));
    const crumbs = { '@type': 'BreadcrumbList', itemListElement: [{ name: 'Home' }, { name: 'Portfolio' }] };
    const html = json(
      { '@graph': [crumbs, { '@type': 'ItemList', itemListElement: items }] },
      'type="application/ld+json"',
    );
    expect(read(html)).toEqual([[{ 'item.name': 'Acme' }, { 'item.name': 'Brill' }]]);
  });

  test('microdata', () => {
    const card = ({ name, site }) => `<div itemscope itemtype="https://schema.org/Organization">
      <a itemprop="url" href="${site}"><b itemprop="name">${name}</b></a>
      <p itemprop="founder" itemscope><i itemprop="name">Ida Voss</i></p></div>`;
    expect(read(TWO.map(card).join(''))[0][1]).toEqual({ name: 'Brill', url: TWO[1].site, 'founder.name': 'Ida Voss' });
  });
});

describe('cells', () => {
  const cellsOf = (value, rest = {}) => read(json({ companies: [{ name: 'Acme', ...value }, TWO[1]], ...rest }))[0][0];
  const block = (text) => ({ _type: 'block', children: [{ _type: 'span', text }] });
  const paragraph = { nodeType: 'paragraph', content: [{ nodeType: 'text', value: 'Makes anvils.' }] };

  test.each([
    [{ fields: { website: { url: 'https://a.example' } } }, { 'fields.website.url': 'https://a.example' }],
    [{ tags: ['Energy', { title: 'Water' }] }, { tags: 'Energy; Water' }],
    [{ people: [{ name: 'Ida Voss', role: 'CEO' }] }, { people: 'Ida Voss (CEO)' }],
    [{ founders: [block('Ida Voss'), block('Per Ek')] }, { founders: 'Ida Voss; Per Ek' }],
    [{ about: { nodeType: 'document', content: [paragraph] } }, { about: 'Makes anvils.' }],
    [{ about: [{ type: 'paragraph', text: 'Makes anvils.', spans: [] }] }, { about: 'Makes anvils.' }],
    [{ about: '<p>Caf&eacute; &amp; <b>bar</b>.</p><p>It&#8217;s new.</p>' }, { about: 'Café & bar. It’s new.' }],
    [{ facts: [{ label: 'Sector', value: 'Energy' }] }, { 'facts.Sector': 'Energy' }],
    [{ createdAt: '2021-03-04', logo: { url: '/a.png', width: 9, caption: 'x' } }, { 'logo.url': '/a.png' }],
  ])('%j', (value, cells) => expect(cellsOf(value)).toEqual({ name: 'Acme', ...cells }));

  test('ids are resolved, short ones only in the list that the key names', () => {
    const lists = { sectors: [{ id: 7, name: 'Energy' }], other: [{ _id: 'f-1', title: 'Fund II' }] };
    expect(cellsOf({ sectorIds: [7], rank: 7, fund: { _ref: 'f-1' } }, lists)).toMatchObject({
      sectorIds: 'Energy',
      rank: '7',
      'fund.title': 'Fund II',
    });
  });

  test('groups make one table that names each row’s group', () => {
    const sectors = TWO.map((company, index) => ({ title: `Sector ${index}`, companies: [company] }));
    expect(read(json({ sectors }))).toEqual([TWO.map((each, index) => ({ ...each, '(group)': `Sector ${index}` }))]);
  });
});

test('people and menus are passed over', () => {
  expect(read(json({ teamMembers: TWO, mainMenu: { items: TWO } }))).toEqual([]);
});

test('a key does not change with a variable’s random suffix', () => {
  const keyOf = (suffix) =>
    embeddedLists(pageOf(`<script>var grid_${suffix} = ${JSON.stringify(TWO)}</script>`))[0].key;
  expect(keyOf('0a1b')).toBe(keyOf('zz93'));
});

test('a company page gives its one organisation', () => {
  const html = json({ pageProps: { company: TWO[0], hero: { title: 'Welcome' } } });
  expect(read(html, embeddedOrganisations)).toEqual([[TWO[0]]]);
});

describe('hostile data', () => {
  test('cycles, depth and endless arrays end', () => {
    const companies = TWO.map((company) => ({ ...company }));
    for (const company of companies) company.peers = companies;
    const nuxt = (text) => `<script id="__NUXT_DATA__" type="application/json">${text}</script>`;
    expect(read(nuxt(stringify({ companies })))[0][0].peers).toBe('Acme; Brill');
    expect(read(nuxt('[[-7,4000000000]]'))).toEqual([]);
    const nested = `${'{"name":"a","more":['.repeat(50_000)}${']}'.repeat(50_000)}`;
    expect(read(`<script type="application/json">${nested}</script>`).flat().length).toBeLessThan(100);
    expect(read(push('1:"$2"\n2:"$1"\n3:{"name":"$3:name"}\n'))).toEqual([]);
    expect(read(`<script>a = ${'{name:['.repeat(50_000)}</script>`)).toEqual([]);
    expect(
      read(`<script type="application/json">${'{"name":['.repeat(50_000)}${']}'.repeat(50_000)}</script>`),
    ).toEqual([]);
  });

  test('any JSON gives tables whose receipts resolve', () => {
    const key = fc.constantFrom(
      'name',
      'title',
      'id',
      '_ref',
      'item',
      'value',
      'label',
      'children',
      'type',
      'a/b',
      'url',
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 4 }, fc.string(), fc.nat(3), fc.array(tie('value'), { maxLength: 3 }), tie('entry')),
      entry: fc.dictionary(key, tie('value'), { maxKeys: 5 }),
    }));
    const holds = (a, b) =>
      read(
        json([
          { name: 'Acme', a },
          { name: 'Brill', b },
        ]),
      ).length > 0;
    fc.assert(fc.property(value, value, holds), { seed: 11, numRuns: 300 });
  });

  test('any run of program text is survived', () => {
    const piece = fc.constantFrom(
      ...'{ } [ ] ( ) , : " \' ` \\ // /* name: "name": JSON.parse( 1: T5, $1 \n a'.split(' '),
    );
    const holds = (pieces) => Array.isArray(read(`<script>${pieces.join('')}</script>${push(pieces.join(''))}`));
    fc.assert(fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), holds), { seed: 12, numRuns: 500 });
  });
});
