import { describe, expect, test } from 'vitest';
import { COMPANIES, each, FIRM, read, site } from './pages';

const STORY = '<p>Brightkiln stores solar power as heat, so that factories can run their kilns through the night.</p>';
const SITE = '<a href="https://brightkiln.com/">Visit website</a>';
const related = (heading) =>
  `<section>${heading}<div>${each((c) => `<div class="teaser"><a href="${c.page}"><h3>${c.name}</h3></a><p>CEO: ${c.person}</p><p>Acquired by Granite in 2020</p></div>`, COMPANIES.slice(2))}</div></section>`;
const page = (main, title = 'Brightkiln', path = '/portfolio/brightkiln', request = {}) =>
  read(site(main, { title }), path, request);

test('label–value pairs give the fields', async () => {
  const facts = {
    Sector: 'Climate, Energy',
    Headquarters: 'Austin, TX',
    Founded: '2018',
    'Initial investment': 'Series A, 2021',
    Founders: 'Tobias Ferrant (CEO) & Nadia Rahmani',
    Ownership: '18%',
    Status: 'Active',
    'Lead partner': 'Priya Castel',
  };
  const { rows, reading } = await page(
    `<h1>Brightkiln</h1>${STORY}<dl>${each(([label, value]) => `<dt>${label}</dt><dd>${value}</dd>`, Object.entries(facts))}</dl>${SITE}`,
  );
  expect(reading.kind).toBe('company');
  expect(rows).toEqual([
    {
      name: 'Brightkiln',
      website: 'https://brightkiln.com/',
      detailUrl: `${FIRM}/portfolio/brightkiln`,
      description: STORY.slice(3, -4),
      industry: 'Climate; Energy',
      location: 'Austin, TX',
      foundedYear: '2018',
      stage: 'Series A',
      investmentYear: '2021',
      founders: 'Tobias Ferrant; Nadia Rahmani',
      ceo: 'Tobias Ferrant',
      ownership: '18%',
      status: 'active',
    },
  ]);
});

test.each([
  [
    'Founded in 2018 by Tobias Ferrant and Nadia Rahmani, the firm is based in Austin, Texas.',
    { foundedYear: '2018', founders: 'Tobias Ferrant; Nadia Rahmani', location: 'Austin, Texas' },
  ],
  [
    'Larkspur led the Series B in 2021 and joined the board.',
    { role: 'led the Series B', stage: 'Series B', investmentYear: '2021' },
  ],
  ['We participated in the $4.5M seed round.', { role: 'participated in the $4.5M seed round', stage: 'seed' }],
  ['The company was founded in 2015; we partnered in 2019.', { foundedYear: '2015', investmentYear: '2019' }],
  ['Larkspur took a majority stake in 2020.', { ownership: 'Majority', investmentYear: '2020' }],
  [
    '“We build for the night shift,” says Tobias Ferrant, CEO and co-founder.',
    { ceo: 'Tobias Ferrant', founders: 'Tobias Ferrant' },
  ],
  ['It is led by CEO Tobias Ferrant. The team is small.', { ceo: 'Tobias Ferrant' }],
  ['In 2024 Brightkiln was acquired by Granite Corp.', { status: 'exited', acquirer: 'Granite Corp' }],
  ['Sold in 2019 to Granite.', { status: 'exited', acquirer: 'Granite', exitYear: '2019' }],
  ['ACQUIRED BY GRANITE IN 2020', { acquirer: 'GRANITE', exitYear: '2020' }],
  ['It was acquired by Japan’s Granite Holdings.', { acquirer: 'Granite Holdings' }],
  ['The London-based company has forty staff.', { location: 'London' }],
  ['Set up in 2008 by Tobias Ferrant, it has grown fast.', { foundedYear: '2008', founders: 'Tobias Ferrant' }],
])('prose: %s', async (sentence, values) => {
  const { rows, reading } = await page(`<h1>Brightkiln</h1>${STORY}<p>${sentence}</p>${SITE}`);
  expect(rows[0]).toMatchObject(values);
  expect(reading.findings[0].method).toBe('fallback-markdown');
});

test.each([
  [
    'the investor’s partner',
    '<h2>Our team</h2><div><h4>Priya Castel</h4><p>Founder & CEO, Larkspur Ventures</p></div><p>Mateo Brandvik, CEO of Larkspur Ventures, sits on the board.</p>',
  ],
  ['related companies', related('<h2>Related companies</h2>')],
  ['other companies without a heading', related('')],
  ['news', '<section><h2>News</h2><p>Fennec Labs was acquired by Granite, says its CEO Anders Novik.</p></section>'],
])('%s give nothing to the company', async (_, foreign) => {
  const { rows } = await page(`<h1>Brightkiln</h1>${STORY}${SITE}${foreign}`);
  expect(rows.map(({ name, ceo, status }) => [name, ceo, status])).toEqual([['Brightkiln', undefined, undefined]]);
});

test.each(
  Object.entries({
    'a side bar outside main': (main, facts) =>
      `${main}</main><aside>${facts((l, v) => `<h4>${l}</h4><p>${v}</p>`)}</aside><main>`,
    'a hero that is a header': (main, facts) =>
      `<header>${facts((l, v) => `<div><span>${l}:</span><span>${v}</span></div>`)}</header>${main}`,
    'a list of lines': (main, facts) => `${main}<ul>${facts((l, v) => `<li><strong>${l}</strong><br>${v}</li>`)}</ul>`,
    'a table with the labels on top': (main, facts) =>
      `${main}<table><tr>${facts((l) => `<th>${l}</th>`)}</tr><tr>${facts((_, v) => `<td>${v}</td>`)}</tr></table>`,
    'labels in one column and values in another': (main, facts) =>
      `${main}<div><div>${facts((l) => `<p>${l}</p>`)}</div><div>${facts((_, v) => `<p>${v}</p>`)}</div></div>`,
    'values that link to filters': (main, facts) =>
      `${main}${facts((l, v) => `<div><h6>${l}</h6><a href="/portfolio/${l}/${v}">${v}</a></div>`)}`,
    'one paragraph': (main, facts) => `${main}<p>${facts((l, v) => `${l}: ${v}<br>`)}</p>`,
  }),
)('facts in %s are read', async (_, layout) => {
  const facts = (pair) =>
    each(
      ([label, value]) => pair(label, value),
      Object.entries({ Industry: 'Climate', Location: 'Austin', Invested: '2021' }),
    );
  const { rows } = await page(layout(`<h1>Brightkiln</h1>${STORY}${SITE}`, facts));
  expect(rows[0]).toMatchObject({ industry: 'Climate', location: 'Austin', investmentYear: '2021' });
});

test('every value has a chance, which is lower where prose gives two', async () => {
  const chancesWith = async (more) =>
    (await page(`<h1>Brightkiln</h1>${STORY}<p>Sector: Climate</p><p>It is based in Austin.</p>${more}${SITE}`)).reading
      .findings[0];
  const { values, chances } = await chancesWith('');
  expect(Object.keys(values).filter((field) => !chances[field])).toEqual([]);
  expect(chances.location).toBeLessThan(chances.industry);
  expect((await chancesWith('<p>The company is based in Denver.</p>')).chances.location).toBeLessThan(chances.location);
});

test('tags under the name are read by their values', async () => {
  const tags = each(
    (tag) => `<a href="/portfolio/industry/${tag}"><div>${tag}</div></a>`,
    ['Series A', 'Active', 'Thermal Storage', 'B2B', 'Austin'],
  );
  const { rows } = await page(`<h1>Brightkiln</h1><div>${tags}</div>${STORY}${SITE}`);
  expect(rows[0]).toMatchObject({
    stage: 'Series A',
    status: 'active',
    industry: 'Thermal Storage; B2B',
    location: 'Austin',
  });
});

test('founders are read from cards under their heading', async () => {
  const card = (name, title) =>
    `<div><img src="/p.jpg" alt="${name}"><div>${name}</div><div>${title}</div><a href="https://linkedin.com/in/x">in</a></div>`;
  const { rows } = await page(
    `<h1>Brightkiln</h1>${STORY}<h3>Active Founders</h3><div>${card('Tobias Ferrant', 'Founder/CEO')}${card('Nadia Rahmani', 'Founder')}</div>`,
  );
  expect(rows[0]).toMatchObject({ ceo: 'Tobias Ferrant', founders: 'Tobias Ferrant; Nadia Rahmani' });
});

test('a page with no story is described by its meta description, unless that is the firm’s', async () => {
  const described = async (text) =>
    (
      await read(
        site(`<h1>Brightkiln</h1>${SITE}`, {
          title: 'Brightkiln',
          head: `<meta name="description" content="${text}">`,
        }),
        '/portfolio/brightkiln',
      )
    ).rows[0].description;
  expect(await described('Brightkiln stores heat for factories.')).toBe('Brightkiln stores heat for factories.');
  expect(await described('Larkspur backs founders early.')).toBeUndefined();
});

describe('the company is found where', () => {
  test.each([
    [
      'the heading is a slogan',
      `<h1>Heat for the night shift</h1>${STORY}${SITE}`,
      'Brightkiln',
      '/portfolio/brightkiln',
    ],
    [
      'only a logo names it',
      `<img src="/b.png" alt="Brightkiln logo"><p>Stores solar power as heat, so that factories can run their kilns through the night.</p>${SITE}`,
      'Portfolio',
      '/portfolio/17',
    ],
    ['the page has no link and no label', `<h1>Brightkiln</h1>${STORY}`, 'Brightkiln', '/investments/brightkiln'],
    ['the page lies at the root', `<h1>Brightkiln</h1>${STORY}${SITE}`, 'Brightkiln', '/brightkiln.html'],
    [
      'the address has only an id',
      `<h1>Portfolio</h1><h2>Brightkiln</h2>${STORY}<p>Sector: Climate</p><p>Invested: 2021</p>${SITE}`,
      'Portfolio',
      '/portfolio.php?id=17',
    ],
    [
      'the page is a case study',
      `<h1>Brightkiln: heat for the night shift</h1>${STORY}<p>Sector: Climate</p><p>Invested: 2021</p>`,
      'Brightkiln',
      '/case-studies/brightkiln',
    ],
    [
      'the page lists its jobs',
      `<h1>Jobs at Brightkiln</h1>${STORY}${SITE}<ul>${each((c) => `<li><a href="/portfolio/brightkiln/jobs/${c.year}">${c.industry} Engineer</a><span>${c.place}</span></li>`)}</ul>`,
      'Jobs at Brightkiln',
      '/portfolio/brightkiln/jobs',
    ],
    [
      'the whole portfolio follows it',
      `<h1>Brightkiln</h1>${STORY}${SITE}<h2>Portfolio</h2><div>${each((c) => `<a href="${c.page}"><img src="/${c.slug}.png" alt="${c.name}"></a>`)}</div>`,
      'Brightkiln',
      '/portfolio/brightkiln',
    ],
  ])('%s', async (_, main, title, path) => {
    const { names, reading } = await page(main, title, path);
    expect([reading.kind, names]).toEqual(['company', ['Brightkiln']]);
  });
});

test('a company that is named like a person keeps its name', async () => {
  const main = `<h1>Martin Ashby</h1><h2>Sunday Boots</h2><p>Makes leather boots by hand, and mends them for as long as their owners care to wear them.</p><a href="https://martinashby.com/">Website</a>`;
  expect((await page(main, 'Martin Ashby', '/portfolio/17')).names).toEqual(['Martin Ashby']);
});

test('a filtered listing under the portfolio’s folder stays a listing', async () => {
  const cards = each(
    (c) =>
      `<li><a href="${c.site}"><img src="/${c.slug}.png" alt="${c.name}"></a><p>Sector: ${c.industry}</p><p>Invested: ${c.year}</p></li>`,
  );
  expect((await page(`<h1>Frontier</h1><ul>${cards}</ul>`, 'Frontier', '/portfolio/frontier')).names).toHaveLength(6);
});

test('JSON-LD about the company is read, and that about the investor is not', async () => {
  const data = [
    { '@type': 'Organization', name: 'Larkspur Ventures', foundingDate: '1999' },
    { '@type': 'Organization', name: 'Brightkiln', url: 'https://brightkiln.com/', foundingDate: '2018-02-01' },
  ];
  const { rows } = await page(
    `<h1>Brightkiln</h1>${each((item) => `<script type="application/ld+json">${JSON.stringify(item)}</script>`, data)}`,
  );
  expect(rows[0]).toMatchObject({ foundedYear: '2018', website: 'https://brightkiln.com/' });
});

describe('in the second pass', () => {
  test('a company page is tagged as harvested', async () => {
    const { reading } = await page(`<h1>Brightkiln</h1>${STORY}`, 'Brightkiln', '/p/17', {
      expect: 'company',
      companyName: 'Brightkiln',
    });
    expect(reading.findings.map(({ method }) => method)).toEqual(['harvested-internal']);
  });

  const ownSite = (title) =>
    read(
      `<title>${title}</title><meta name="description" content="Heat for the night shift."><p>“Superb”, says Ines Halloran, CEO.</p>`,
      'https://brightkiln.com/',
      { expect: 'company-site', companyName: 'Brightkiln' },
    );

  test('the company’s own site confirms it, without its customers’ CEOs', async () => {
    expect((await ownSite('Brightkiln – Home')).rows).toEqual([
      { name: 'Brightkiln', website: 'https://brightkiln.com/', description: 'Heat for the night shift.' },
    ]);
  });

  test('a site that no longer carries the name gives nothing', async () => {
    expect((await ownSite('Granite Corp')).rows).toEqual([]);
  });
});
