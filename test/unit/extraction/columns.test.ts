import { describe, expect, test } from 'vitest';
import { COMPANIES, each, PARTNERS, read, site } from './pages';

const link = (c) => `<a href="${c.site}">Website</a>`;
const card =
  (body, attributes = () => '') =>
  (c, i) =>
    `<div class="card" ${attributes(c, i)}><h3>${c.name}</h3>${body(c, i)}${link(c)}</div>`;
const grid = (body, before = '', attributes = undefined) =>
  read(site(`<h1>Portfolio</h1>${before}<div class="grid">${each(card(body, attributes))}</div>`));
/** A row without what every one of these cards gives. */
const factsOf = ({ name, website, listedUnder, ...facts }) => facts;
const round = (i) => ['Seed', 'Series A', 'Series B'][i % 3];
const town = (i) => ['Lyon', 'Oslo', 'Kleinwallstadt', 'Leeds', 'Porto', 'Graz'][i];

describe('the second card gives exactly its facts', () => {
  const { about, person } = COMPANIES[1];
  test.each(
    Object.entries({
      'a label on two lines': [
        (c, i) =>
          `<ul><li><b>Stage<br>Invested</b> <span>${round(i)}</span></li><li><b>Backed<br>Since</b> <span>${c.year}</span></li></ul>`,
        { stage: 'Series A', investmentYear: '2021' },
      ],
      'a label over values of another kind': [
        (c) => `<dl><dt>Area</dt><dd>${c.industry}</dd><dt>Home base</dt><dd>${c.place}</dd></dl>`,
        { industry: 'Climate', location: 'Austin, TX' },
      ],
      'a label without a value': [
        (c, i) =>
          `<div><h5>Sector</h5>${i === 1 ? '' : `<p>${c.industry}</p>`}<h5>Deal captain</h5><p>${PARTNERS[i % 2]}</p></div>`,
        {},
      ],
      'an empty value in a line': [
        (c, i) => `<p>Sector: ${i === 1 ? '' : c.industry}</p><p>HQ: ${i === 1 ? 'N/A' : c.place}</p>`,
        {},
      ],
      'an unknown label in each line': [
        (c) =>
          `<p>Primary sector: ${c.industry}</p><p>Main customers: hospitals and clinics in ${c.place}</p><p>${c.about}</p>`,
        { industry: 'Climate', description: about },
      ],
      'co-investors under an unknown label': [
        (_, i) =>
          `<div><span>Invested alongside</span><span>${['Granite Growth Partners', 'Northgate Health Fund'][i % 2]}</span></div>`,
        {},
      ],
      'a class that misleads': [(c) => `<span class="location">${c.industry}</span>`, { industry: 'Climate' }],
      'mixed tags': [
        (c, i) =>
          `<ul>${[c.industry, town(i), round(i), `Fund ${i % 2 ? 'II' : 'I'}`, i % 2 ? 'Exited' : 'Active'].map((_, at, tags) => `<li>${tags[(at + i) % 5]}</li>`).join('')}</ul>`,
        { industry: 'Climate', location: 'Oslo', stage: 'Series A', fund: 'Fund II', status: 'exited' },
      ],
      'mixed tags in one cell': [
        (c, i) => `<p class="tags">${c.industry}, ${c.place}, ${round(i)}</p>`,
        { industry: 'Climate', location: 'Austin, TX', stage: 'Series A' },
      ],
      'mixed tags in one unnamed cell': [
        (c, i) => `<p>${c.industry} / ${town(i)} / ${round(i)}</p>`,
        { industry: 'Climate', location: 'Oslo', stage: 'Series A' },
      ],
      'a status with the entry round': [
        (c, i) => `<p>${i % 2 ? 'Exited' : 'Current'}: ${round(i)}, ${c.year}</p>`,
        { status: 'exited', stage: 'Series A', investmentYear: '2021' },
      ],
      'an industry with the exit': [
        (c, i) => `<p>${c.industry}${i % 2 ? ' – Exit 2023' : ''}</p>`,
        { industry: 'Climate', status: 'exited', exitYear: '2023' },
      ],
      'a holding period': [
        (c, i) => `<p>Investment period: ${c.year} – ${i % 2 ? 2024 : 'present'}</p>`,
        { investmentYear: '2021', exitYear: '2024', status: 'exited' },
      ],
      'a role and a place': [
        (c, i) => `<p>${i % 2 ? 'Lead investor' : 'Investor'} | ${c.place}</p>`,
        { role: 'Lead investor', location: 'Austin, TX' },
      ],
      'people in place of a description': [(c, i) => `<p>${i === 1 ? `${c.person} & Mara Okonde` : c.about}</p>`, {}],
      'a ticker in place of a description': [
        (c, i) => `<p>${i === 1 ? 'NASDAQ: BKLN' : c.about}</p>`,
        { status: 'exited' },
      ],
      'a headline beside the description': [
        (c, i) =>
          `<p>${c.about}</p>${i < 2 ? `<ul><li><a href="/news/${i}">${c.name} CEO Shares Why Every Founder Must Hire Early</a></li></ul>` : ''}`,
        { description: about },
      ],
      'a headline in place of a description': [
        (c, i) => `<p>${i === 1 ? 'Brightkiln raises $12M Series A to expand' : c.about}</p>`,
        {},
      ],
      'the deal partner': [(c, i) => `<p>${c.about}</p><span>${PARTNERS[i % 4]}</span>`, { description: about }],
      'founders on lines of one text': [
        (c) => `<div><label>Founders</label>${c.person}\nLena Voss</div>`,
        { founders: `${person}; Lena Voss` },
      ],
      'a town and its country apart': [
        (_, i) => `<p>City: ${town(i)}</p><p>Country: ${['France', 'Norway'][i % 2]}</p>`,
        { location: 'Oslo, Norway' },
      ],
      'facts on an empty element': [
        (c, i) => `<div><div data-stage="${round(i)}" data-industry="${c.industry}"></div></div>`,
        { stage: 'Series A', industry: 'Climate' },
      ],
      'a status that every card shows': [() => '<span>Active</span>', { status: 'active' }],
      'a hidden default badge among shown ones': [
        (_, i) => (i === 2 ? '<i class="badge">IPO</i>' : `<i class="badge" ${i ? 'hidden' : ''}>Exited</i>`),
        {},
      ],
      'a batch': [(c) => `<span>Summer ${c.year}</span>`, { investmentYear: '2021' }],
      'a date of posting': [
        (c, i) => `<p>${c.about}</p><span>March ${i + 1}, ${c.year}</span><span>Founded: 2011</span>`,
        { description: about, foundedYear: '2011' },
      ],
      'amounts and head counts': [
        (c, i) => `<p>${c.about}</p><p>EUR ${i + 2}0M</p><p>${i + 1}00 employees</p>`,
        { description: about },
      ],
      'labels in Swedish and Italian': [
        (c) => `<p>Bransch: ${c.industry}</p><p>Sede: ${c.place}</p><p>Investeringsår: ${c.year}</p>`,
        { industry: 'Climate', location: 'Austin, TX', investmentYear: '2021' },
      ],
    }),
  )('%s', async (_, [body, facts]) => {
    expect(factsOf((await grid(body)).rows[1])).toEqual(facts);
  });
});

test('a menu explains no attribute, and a slug of a label is no value', async () => {
  const menu = `<div>${each((name, i) => `<a data-pos="${i}" href="/${name}/">${name}</a>`, ['Thesis', 'People', 'Digital', 'Journal'])}</div>`;
  const { rows } = await grid(
    () => '',
    menu,
    (_, i) => `data-pos="${i % 4}" data-sector="sector-${i % 3}"`,
  );
  expect(rows.map(factsOf)).toEqual(COMPANIES.map(() => ({})));
});

describe('a bare year', () => {
  const year = (c) => `<span>${c.year}</span>`;

  test('stays empty, and is kept for review', async () => {
    const { reading, rows } = await grid(year);
    expect(factsOf(rows[0])).toEqual({});
    expect(reading.findings[0].doubts).toMatchObject([
      { field: 'investmentYear', value: '2019', receipt: { quote: '2019' } },
    ]);
  });

  test.each([
    ['Year invested', '2019'],
    ['Founded', undefined],
  ])('under the filter "%s" gives %s', async (title, expected) => {
    const filter = `<div><b>${title}</b><select>${each((c) => `<option>${c.year}</option>`)}</select></div>`;
    expect((await grid(year, filter)).rows[0].investmentYear).toBe(expected);
  });
});

test('every filled field carries its chance, and a sentence gives less than a label', async () => {
  const { reading } = await grid(
    (c) =>
      `<p>Sector: ${c.industry}</p><p>${c.about} It has grown ever since, and was acquired by Granite in 2023.</p>`,
  );
  const { values, chances } = reading.findings[0];
  expect(Object.keys(chances)).toEqual(expect.arrayContaining(Object.keys(factsOf(values))));
  expect(chances.industry).toBeGreaterThan(chances.acquirer);
});

test('table cells that span rows or columns reach every row', async () => {
  const spanning = (i, rows, text) => (i % rows ? '' : `<td rowspan="${rows}">${text}</td>`);
  const row = (c, i) =>
    `<tr>${spanning(i, 3, i ? 'Fund II' : 'Fund I')}${spanning(i, 2, c.industry)}<th scope="row">${c.name}</th>
     ${i === 4 ? '<td colspan="2">n/a</td>' : `<td>${c.year}</td><td>${c.place}</td>`}<td>${link(c)}</td></tr>`;
  const head = `<tr><th rowspan="2">Fund</th><th rowspan="2">Sector</th><th rowspan="2">Company</th><th colspan="3">Details</th></tr>
    <tr><th>Year invested</th><th>Headquarters</th><th>Website</th></tr>`;
  const { rows } = await read(
    site(`<h1>Portfolio</h1><table><thead>${head}</thead><tbody>${each(row)}</tbody></table>`),
  );
  expect(rows.map((r) => [r.name, r.fund, r.industry, r.investmentYear, r.location])).toEqual(
    COMPANIES.map((c, i) => [
      c.name,
      i < 3 ? 'Fund I' : 'Fund II',
      COMPANIES[i - (i % 2)].industry,
      ...(i === 4 ? [undefined, undefined] : [c.year, c.place]),
    ]),
  );
});

describe('headings', () => {
  const part = (from) =>
    `<div>${each(
      card(() => ''),
      COMPANIES.slice(from, from + 3),
    )}</div>`;
  const both = async (html, field) => {
    const { column } = await read(site(`<h1>Portfolio</h1>${html}`));
    return [column(field)[0], column(field)[3]];
  };

  test('that are years date the investments', async () => {
    expect(await both(`<h2>2022</h2>${part(0)}<h2>Class of 2021</h2>${part(3)}`, 'investmentYear')).toEqual([
      '2022',
      '2021',
    ]);
  });

  test('of tabs name their panes', async () => {
    const tabs = '<ul><li><a href="#p1">Climate</a></li><li><a href="#p2">Health</a></li></ul>';
    expect(await both(`${tabs}<div id="p1">${part(0)}</div><div id="p2">${part(3)}</div>`, 'industry')).toEqual([
      'Climate',
      'Health',
    ]);
  });

  test.each([
    ['Current companies (6)', 'Current companies'],
    ['Sort by:', 'Portfolio'],
    ['Giants in the making', 'Portfolio'],
  ])('"%s" lists its cards under "%s"', async (heading, title) => {
    expect(await both(`<h2>${heading}</h2>${part(0)}${part(3)}`, 'listedUnder')).toEqual([title, title]);
  });
});
