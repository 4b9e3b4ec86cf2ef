import { describe, expect, test } from 'vitest';
import { COMPANIES, each, FIRM, NAMES, read, site } from './pages';

const grid = (card, before = '', attributes = () => '') =>
  read(
    site(
      `<h1>Portfolio</h1>${before}<div class="grid">${each((c, i) => `<div ${attributes(c, i) || 'class="card"'}><h3>${c.name}</h3>${card(c, i)}</div>`)}</div>`,
    ),
  );
const all = (key) => COMPANIES.map((c) => c[key]);
const odd = (value, otherwise) => COMPANIES.map((_, i) => (i % 2 ? value : otherwise));
const link = (c) => `<a href="${c.site}">Website</a>`;

describe('labels', () => {
  test.each(
    Object.entries({
      'in one line': (label, value) => `<p>${label}: ${value}</p>`,
      'in bold': (label, value) => `<p><strong>${label}</strong> ${value}</p>`,
      'in a box each': (label, value) => `<div><span>${label}</span><span>${value}</span></div>`,
      'as siblings': (label, value) => `<h5>${label}</h5><p>${value}</p>`,
      'before a break': (label, value) => `<p><b>${label}:</b><br>${value}</p>`,
      'under their values': (label, value) =>
        `<div class="stat"><div class="big">${value}</div><div class="small">${label}</div></div>`,
      'in a small table': (label, value) => `<table><tr><th>${label}</th><td>${value}</td></tr></table>`,
    }),
  )('%s', async (_, pair) => {
    const { column } = await grid((c, i) =>
      [
        pair('Founded', c.year - 2),
        pair('Partnered', c.year),
        i % 2 ? pair('Exited', 2024) : '',
        pair('Sector', c.industry),
        pair('HQ', c.place),
        pair('CEO', c.person),
        pair('Partner', 'Priya Castel'),
      ].join(''),
    );
    expect(column('foundedYear')).toEqual(COMPANIES.map((c) => `${c.year - 2}`));
    expect(column('investmentYear')).toEqual(all('year'));
    expect(column('exitYear')).toEqual(odd('2024'));
    expect(column('industry')).toEqual(all('industry'));
    expect(column('location')).toEqual(all('place'));
    expect(column('ceo')).toEqual(all('person'));
  });

  test('in German and French', async () => {
    const { rows } = await grid(
      (c) =>
        `<p>Branche: ${c.industry}</p><p>Gegründet: 2011</p><p>Date d'investissement : mars ${c.year}</p><p>Statut : Cédée</p>`,
    );
    expect(rows[0]).toMatchObject({
      industry: 'Robotics',
      foundedYear: '2011',
      investmentYear: '2019',
      status: 'exited',
    });
  });

  test('"Acquired" on every card dates a buyout, not an exit', async () => {
    const { column } = await grid((c) => `<p>Acquired: June ${c.year}</p>${link(c)}`);
    expect(column('investmentYear')).toEqual(all('year'));
    expect(column('status')).toEqual(odd());
  });

  test('several in one line', async () => {
    const { rows } = await grid((c) => `<p>Sector: ${c.industry} | Invested: ${c.year} | Stage: Seed</p>`);
    expect(rows[1]).toMatchObject({ industry: 'Climate', investmentYear: '2021', stage: 'Seed' });
  });
});

test('unlabelled columns are known by their values', async () => {
  const { rows } = await grid(
    (c, i) =>
      `<div>${c.industry}</div><div>${c.place}</div><div>${i % 2 ? 'Seed' : 'Series A'}</div><div>${c.about}</div>`,
  );
  expect(rows[0]).toMatchObject({
    industry: 'Robotics',
    location: 'Berlin, Germany',
    stage: 'Series A',
    description: COMPANIES[0].about,
  });
});

test('a line of tags is taken apart', async () => {
  const { rows } = await grid(
    (c, i) => `<p>${c.industry} · ${c.place} · ${i % 2 ? 'Seed' : 'Series A'} · ${c.year}</p>${link(c)}`,
  );
  expect(rows[3]).toMatchObject({
    industry: 'Fintech',
    location: 'Toronto, Canada',
    stage: 'Seed',
    investmentYear: '2020',
  });
});

test('a line of founders keeps the first one after "Founded by"', async () => {
  const { rows } = await grid(
    (c, i) => `<p class="founders">Founded by ${['Ann Lee', 'Eva Marsh'][i % 2]} &amp; Bo Chan.</p>${link(c)}`,
  );
  expect(rows.map(({ founders }) => founders)).toEqual(odd('Eva Marsh; Bo Chan', 'Ann Lee; Bo Chan'));
});

test('a full stop is no part of a place or a person', async () => {
  const { rows } = await grid(
    (c, i) =>
      `<p>Est. ${2010 + i}. ${i % 2 ? 'Finland' : 'Canada'}.</p><p class="ceo">Ann Sutton-Lee${'e'.repeat(i)}. CEO</p>${link(c)}`,
  );
  expect(rows.map(({ location }) => location)).toEqual(odd('Finland', 'Canada'));
  expect(rows[0].ceo).toBe('Ann Sutton-Lee');
});

test('a buyer’s name ends with its paragraph', async () => {
  const { rows } = await grid(link, '', (c, i) => {
    const about = i === 1 ? 'Insurance for people who rent their homes, since acquired by Granite' : c.about;
    return `class="card" data-description="<h4>${about}</h4><p>Its team works remotely.</p>"`;
  });
  expect(rows[1].acquirer).toBe('Granite');
});

test('filter controls explain classes and attributes', async () => {
  const filters = `<div><button data-filter="*">All</button>${each((c, i) => `<button data-filter=".t${i}x">${c.industry}</button>`)}</div>
    <select name="state"><option value="">Any</option><option value="7">Current</option><option value="8">Realised</option></select>`;
  const { column } = await grid(link, filters, (_, i) => `class="card t${i}x" data-state="${7 + (i % 2)}"`);
  expect(column('industry')).toEqual(all('industry'));
  expect(column('status')).toEqual(odd('exited', 'active'));
});

test('WordPress terms are read without controls', async () => {
  const { rows } = await grid(
    link,
    '',
    (c, i) =>
      `class="post-${i} portfolio sector-${c.industry.toLowerCase()} status-publish ${i ? '' : 'portfolio_status-exited'}"`,
  );
  expect(rows.slice(0, 2).map(({ industry, status }) => [industry, status])).toEqual([
    ['Robotics', 'exited'],
    ['Climate', undefined],
  ]);
});

describe('a badge on every card', () => {
  test.each(
    Object.entries({
      'switched off by Webflow': (i) => `<div class="badge ${i % 2 ? '' : 'w-condition-invisible'}">Exited</div>`,
      'hidden in the live page': (i) => `<div ${i % 2 ? '' : 'data-assay-hidden'}><span>Exited</span></div>`,
      'hidden by its style': (i) => `<span style="${i % 2 ? '' : 'display: none'}">Acquired</span>`,
    }),
  )('%s counts where it shows', async (_, badge) => {
    expect((await grid((c, i) => badge(i) + link(c))).column('status')).toEqual(odd('exited'));
  });

  test('says nothing where nothing tells the cards apart', async () => {
    expect((await grid((c) => `<span class="exit-badge">Exited</span>${link(c)}`)).column('status')).toEqual(odd());
  });
});

test('headings give status, fund and industry', async () => {
  const cards = (from) =>
    `<div>${each((c) => `<a href="${c.site}"><img src="/x.png" alt="${c.name}"></a>`, COMPANIES.slice(from, from + 2))}</div>`;
  const { rows } = await read(
    site(
      `<h1>Portfolio & exits</h1><h2>Fund II</h2><h3>Industrial software</h3>${cards(0)}<h3>Health</h3>${cards(2)}<h2>Realised investments</h2>${cards(4)}`,
    ),
  );
  expect([rows[0], rows[2], rows[4]].map(({ fund, industry, status }) => [fund, industry, status])).toEqual([
    ['Fund II', 'Industrial software', undefined],
    ['Fund II', 'Health', undefined],
    [undefined, undefined, 'exited'],
  ]);
});

test('a company that is called active has not exited by going public', async () => {
  const { column } = await grid(
    (c, i) => `<p>IPO in 2021</p><p>Status: ${i % 2 ? 'Exited' : 'Active'}</p><p>IPO in ${c.year}</p>`,
  );
  expect(column('status')).toEqual(odd('exited', 'active'));
});

test('companies whose domains differ only in their ending stay apart', async () => {
  const sites = { Kiln: 'kiln.bank', 'Kiln AI': 'kiln.ai', Esker: 'esker.io', Dunlin: 'dunlin.io' };
  const logos = each(
    ([name, host]) => `<a href="https://${host}"><img src="/x.png" alt="${name}"></a>`,
    Object.entries(sites),
  );
  expect((await read(site(`<h1>Portfolio</h1><div>${logos}</div>`))).names).toEqual(Object.keys(sites));
});

test('a row of filters is no heading', async () => {
  expect((await grid(link, '<div class="pill">Current</div><div class="pill">Exited</div>')).column('status')).toEqual(
    odd(),
  );
});

test('a purchase by the investor itself is no exit', async () => {
  const { column } = await grid(
    (c, i) => `<p>${c.about} It was acquired by ${i % 2 ? 'Granite Corp in 2024' : `Larkspur in ${c.year}`}.</p>`,
  );
  expect(column('status')).toEqual(odd('exited'));
  expect(column('acquirer')).toEqual(odd('Granite Corp'));
  expect(column('investmentYear')[0]).toBe('2019');
});

describe('links', () => {
  test('resolve against the base, without tracking', async () => {
    const cards = each(
      (c) =>
        `<li><h3>${c.name}</h3><a href="${c.slug}">More</a><a href="www.${c.host}/?utm_source=larkspur">Site</a></li>`,
    );
    const { rows } = await read(site(`<h1>Portfolio</h1><ul>${cards}</ul>`, { head: '<base href="/companies/">' }));
    expect(rows[1]).toMatchObject({
      website: 'https://www.brightkiln.com/',
      detailUrl: `${FIRM}/companies/brightkiln`,
    });
  });

  test('to social networks, the press and buyers are not the website', async () => {
    const links = [
      'https://twitter.com/aldermoor',
      'https://techcrunch.com/2021/brightkiln-raises-a-round',
      'https://granite.com/',
    ];
    const { column } = await grid(
      (c, i) => `<a href="${links[i] ?? c.site}">Link</a>${i === 2 ? '<p>Acquired by Granite</p>' : ''}`,
    );
    expect(column('website')).toEqual([undefined, undefined, undefined, ...all('site').slice(3)]);
  });
});

describe('details far from the card', () => {
  const modal = (c, body) =>
    `<div class="modal" id="m${c.year}">${body}<p>${c.about}</p><p>Sector: ${c.industry}</p>${link(c)}</div>`;
  const joined = async (tiles, modals) => {
    const { rows } = await read(
      site(`<h1>Portfolio</h1><div class="tiles">${tiles}</div><div class="modals">${modals}</div>`),
    );
    expect(rows.map(({ name, industry }) => [name, industry]).sort()).toEqual(
      COMPANIES.map((c) => [c.name, c.industry]),
    );
  };

  test('join by name', () =>
    joined(
      each((c) => `<button><img src="/${c.slug}.png" alt="${c.name}"></button>`),
      each((c) => modal(c, `<h2>${c.name}</h2>`), COMPANIES.toReversed()),
    ));

  test('join by id where the modal has no name and no link', () =>
    joined(
      each((c) => `<a href="#m${c.year}"><span>${c.name}</span></a>`),
      each((c) => modal(c, '').replace(link(c), ''), COMPANIES.toReversed()),
    ));

  const data = JSON.stringify({
    props: {
      pageProps: {
        companies: COMPANIES.map((c) => ({
          title: c.name,
          slug: c.slug,
          websiteUrl: c.site,
          sectors: [{ name: c.industry }],
          investedAt: `${c.year}-03-01`,
          isExited: c.year < 2019,
          updatedAt: '2026-01-02',
        })),
      },
    },
  });
  const script = `<script id="__NEXT_DATA__" type="application/json">${data}</script>`;

  test('join from embedded data', async () => {
    const { rows } = await grid(() => '', script);
    expect(rows[2]).toMatchObject({
      website: COMPANIES[2].site,
      industry: 'Healthcare',
      investmentYear: '2017',
      status: 'exited',
    });
  });

  test('embedded data stands alone where the page shows no list', async () => {
    const { names, reading } = await read(site(`<h1>Portfolio</h1>${script}`));
    expect([names, reading.findings[0].method]).toEqual([NAMES, 'structured-data']);
  });

  test('embedded data of an earlier route is left out', async () => {
    const shown = ['Gannet Bio', 'Harrowgate', 'Islet Works', 'Juniper Freight'];
    const cards = each((name) => `<li><a href="https://${name.replace(' ', '')}.com">${name}</a></li>`, shown);
    expect((await read(site(`<h1>Portfolio</h1><ul>${cards}</ul>${script}`))).names).toEqual(shown);
  });
});
