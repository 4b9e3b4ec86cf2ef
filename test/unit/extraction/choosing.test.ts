import { describe, expect, test } from 'vitest';
import { fictionalCompanies } from '../../support/companies';
import { COMPANIES, each, FIRM, NAMES, PARTNERS, read, site } from './pages';

const OTHERS = [
  'Granite Bank',
  'Heron Law',
  'Ibis Cloud',
  'Jackdaw Audit',
  'Kestrel Insurance',
  'Linnet Media',
  'Merlin Trust',
  'Nightjar Fund',
];
const wall = (names) =>
  `<div class="wall">${each((name) => `<div class="logo"><a href="https://${name.replace(' ', '').toLowerCase()}.com"><img src="/${name}.png" alt="${name}"></a></div>`, names)}</div>`;
const section = (heading, body) => `<section><div class="title"><h2>${heading}</h2></div>${body}</section>`;
const team = each(
  (name, i) =>
    `<div class="box"><img src="/${name}.jpg" alt="${name}"><h3>${name}</h3><p>${i ? 'Partner' : 'Managing Director'}</p><a href="https://linkedin.com/in/${i}">in</a></div>`,
  PARTNERS,
);
const news = each(
  (c) =>
    `<article><img src="/${c.slug}.jpg" alt="${c.name}"><time>March 3, ${c.year}</time><h3><a href="/news/${c.slug}-raises-a-round">${c.name} raises a round</a></h3></article>`,
);
const sectors = `<div>${each((c) => `<div class="tile"><img src="/${c.industry}.svg" alt="${c.industry}"><h3>${c.industry}</h3><p>${c.about}</p></div>`)}</div>`;

describe('on a one-page site the portfolio is told from', () => {
  test.each(
    Object.entries({
      'the team': section('Who we are', team),
      'an unheaded team': `<div>${team}</div>`,
      'co-investors in the same template': section('Our co-investors', wall(OTHERS)),
      'partners in the same template': section('Partners', wall(OTHERS)),
      'the fund’s own investors': section('Backed by leading institutions', wall(OTHERS)),
      'past employers': section('Our team has worked at', wall(OTHERS)),
      'the press': section('As seen in', wall(OTHERS)),
      'news about the companies': section('Latest', news),
      'sector tiles': section('Where we invest', sectors),
    }),
  )('%s', async (_, other) => {
    for (const parts of [
      [other, section('Portfolio', wall(NAMES))],
      [section('Portfolio', wall(NAMES)), other],
    ]) {
      expect(
        (await read(site(`<h1>We back founders early</h1>${parts.join('')}`, { title: 'Home' }), '/')).names,
      ).toEqual(NAMES);
    }
  });

  test.each([
    'Beteiligungen',
    'Nos participations',
    '投資先',
    'Some of the teams we are proud to back',
    'Our partner companies',
    'Founders we work with',
  ])('the heading "%s" is the portfolio’s', async (heading) => {
    expect(
      (await read(site(section(heading, wall(NAMES)) + section('Team', team), { title: 'Home' }), '/')).names,
    ).toEqual(NAMES);
  });
});

test('a few plain names under "Portfolio" on a home page are the portfolio', async () => {
  const names = `<ul>${each((c) => `<li>${c.name}</li>`)}</ul>`;
  expect((await read(site(section('Portfolio', names) + section('Team', team), { title: 'Home' }), '/')).names).toEqual(
    NAMES,
  );
});

test.each(
  Object.entries({
    'with links': (c) => `<h3>${c.name}</h3><p>${c.description}</p><a href="${c.website}">Website</a>`,
    'of text alone': (c) => `<h3>${c.name}</h3><p>${c.name}: ${c.description}</p><span>Series A</span>`,
  }),
)('a long list of cards %s, three to a line, is read by its cards', async (_, card) => {
  const many = fictionalCompanies(198);
  const lines = many.flatMap((_, index) =>
    index % 3 ? [] : `<div class="line">${each((c) => `<div>${card(c)}</div>`, many.slice(index, index + 3))}</div>`,
  );
  const { names } = await read(site(`<h1>Portfolio</h1><div>${lines.join('')}</div>`));
  expect(names).toEqual(many.map(({ name }) => name));
});

test('a portfolio page may call its companies partners', async () => {
  expect((await read(site(`<h1>Our partners</h1>${wall(NAMES)}`))).names).toEqual(NAMES);
});

describe('nothing is found on', () => {
  const other = (title, main) => `<title>${title}</title><body>${main}</body>`;
  test.each([
    ['a team page', site(`<h1>Team</h1>${team}`, { title: 'Team' }), '/team'],
    [
      'a partner’s page',
      site(`<h1>Priya Castel</h1><p>Partner</p><p>Location: London</p><p>Priya has backed ${NAMES.join(', ')}.</p>`, {
        title: 'Priya Castel',
      }),
      '/team/priya-castel',
    ],
    ['a news page', site(`<h1>News</h1>${news}`, { title: 'News' }), '/news'],
    [
      'an article about a company',
      site(
        `<h1>Why we invested in Brightkiln</h1><p>We led the Series A in 2021. See <a href="https://brightkiln.com">Brightkiln</a>.</p>`,
        { title: 'Why we invested in Brightkiln' },
      ),
      '/why-we-invested-in-brightkiln',
    ],
    ['a page of partners', site(`<h1>Our partners</h1>${wall(OTHERS)}`, { title: 'Partners' }), '/partners'],
    ['a page of sectors', site(`<h1>Focus</h1>${sectors}`, { title: 'Focus' }), '/focus'],
    [
      'a home page without companies',
      site(`<h1>We back founders early</h1>${sectors}<div>${team}</div>`, { title: 'Home' }),
      '/',
    ],
    [
      'a product’s wall of customers',
      other(
        'Pricing | Shipwise',
        `<a href="/pricing">Pricing</a><a href="/signup">Start free trial</a><h2>Loved by fast companies</h2>${wall(OTHERS)}`,
      ),
      'https://shipwise.example/',
    ],
    [
      'a mailbox',
      other(
        'Inbox (3)',
        `<a href="/logout">Sign out</a><table>${each((c) => `<tr><td>${c.name}</td><td>Series A update</td></tr>`)}</table>`,
      ),
      'https://mail.example/inbox',
    ],
  ])('%s', async (_, html, path) => {
    const { reading } = await read(html, path);
    expect([reading.kind, reading.findings, reading.embeds]).toEqual(['other', [], []]);
  });
});

test('a bot check is blocked, not read', async () => {
  const { reading } = await read(
    '<title>Just a moment...</title><h1>Checking your browser before accessing the site</h1>',
    '/portfolio',
    { force: true },
  );
  expect([reading.kind, reading.findings]).toEqual(['blocked', []]);
});

test('"Collect anyway" reads a list on any site, and falls back on the title', async () => {
  const url = 'https://directory.example/members';
  expect((await read(`<title>Members</title>${wall(NAMES)}`, url, { force: true })).names).toEqual(NAMES);
  const { reading } = await read('<title>Opening hours</title><p>Nine to five.</p>', url, { force: true });
  expect(reading.findings.map(({ method, values }) => [method, values.name.value])).toEqual([
    ['global-fallback-title', 'Opening hours'],
  ]);
});

test('links to company pages are harvested where they form no list', async () => {
  const { reading } = await read(
    site('<h1>Portfolio</h1><p>Read about <a href="/portfolio/brightkiln">our newest</a> investment.</p>'),
  );
  expect(reading.companyLinks).toEqual([`${FIRM}/portfolio/brightkiln`]);
  expect(reading.trace.map(({ tier }) => tier)).toEqual(['classify', 'structure', 'markdown', 'links']);
});

describe('a saved choice', () => {
  const html = site(
    section('Portfolio', wall(NAMES)) +
      section(
        'Network',
        `<ul>${each((name, i) => `<li><b>${name}</b><i>${COMPANIES[i % 6].place}</i></li>`, OTHERS)}</ul>`,
      ),
  );

  test('picks the list and its columns', async () => {
    const list = (await read(html)).structure.lists.find(({ names }) => names[0] === OTHERS[0]);
    const place = list.columns.find(({ field }) => field === 'location').key;
    const { rows, reading } = await read(html, '/portfolio', {
      choice: [{ key: list.key, columns: { [place]: 'fund' } }],
    });
    expect(rows.map(({ name }) => name)).toEqual(OTHERS);
    expect([rows[0].fund, rows[0].location]).toEqual(['Berlin, Germany', undefined]);
    expect(reading.findings[0].chances).toMatchObject({ page: 1, list: 1 });
  });

  test('falls back with a notice when the site has changed', async () => {
    const { names, reading } = await read(html, '/portfolio', { choice: [{ key: 'gone', columns: {} }] });
    expect([names, reading.choiceMissed]).toEqual([NAMES, true]);
  });
});

test('the headings of a portfolio’s many sections are no companies', async () => {
  const companies = fictionalCompanies(320);
  const cards = companies.map(
    ({ name, website }, index) =>
      `${index % 4 ? '' : `<h2>Batch ${index / 4 + 1}</h2>`}<div><h3>${name}</h3><a href="${website}">Website</a></div>`,
  );
  const { names } = await read(site(`<h1>Portfolio</h1>${cards.join('')}`));
  expect(names).toEqual(companies.map(({ name }) => name));
});

describe.each([
  ['a title', ({ name }) => `<h3>${name}</h3>`],
  ['a logo', ({ name, slug }) => `<img src="/${slug}.svg" alt="${name} logo">`],
  ['plain text', ({ name }) => `<div class="name"><span>${name}</span></div>`],
])('cards that open with %s', (_, opening) => {
  const details = ({ name, description, industry, investmentYear, ceo, website }) =>
    `<div><h2>${name}</h2><p>${description}</p><dl><dt>Sector</dt><dd>${industry}</dd><dt>Invested</dt>
    <dd>${investmentYear}</dd><dt>CEO</dt><dd>${ceo}</dd></dl><a href="${website}">Website</a></div>`;

  test.each([
    [6, 6],
    [3, 6],
    [10, 30],
    [27, 30],
  ])('are all read where %d of %d go on to give details', async (detailed, count) => {
    const companies = fictionalCompanies(count);
    const cards = companies.map(
      (company, index) => `<div class="company">${opening(company)}${index < detailed ? details(company) : ''}</div>`,
    );
    const { rows } = await read(site(`<h1>Portfolio</h1><div class="grid">${cards.join('')}</div>`));
    expect(rows.map(({ name, ceo }) => [name, ceo])).toEqual(
      companies.map(({ name, ceo }, index) => [name, index < detailed ? ceo : undefined]),
    );
  });
});

test('tiles in the cards’ own design that only say "Current" and "Exited" give the status', async () => {
  const tile = (title, rest = '') => `<div class="item"><h3>${title}</h3>${rest}</div>`;
  const companies = fictionalCompanies(12);
  const cards = companies.map(({ name, description, industry, ceo, website }) =>
    tile(
      name,
      `<p>${description}</p><dl><dt>Sector</dt><dd>${industry}</dd><dt>CEO</dt><dd>${ceo}</dd></dl><a href="${website}">Website</a>`,
    ),
  );
  const grid = [tile('Current'), ...cards.slice(0, 6), tile('Exited'), ...cards.slice(6)].join('');
  const { column } = await read(site(`<h1>Portfolio</h1><div class="grid">${grid}</div>`));
  expect(column('status')).toEqual(companies.map((_, index) => (index < 6 ? 'active' : 'exited')));
});
