import { describe, expect, test } from 'vitest';
import { COMPANIES, each, read, site } from './pages';

/** Cards take turns at the values that bars part. The first card is the one that is checked. */
const pick = (values, i) => values.split('|')[i % values.split('|').length];
const cards = (body, classes = () => 'card') =>
  `<div>${each((c, i) => `<div class="${classes(i)}"><h3>${c.name}</h3>${body(i)}<a href="${c.site}">Website</a></div>`)}</div>`;
const pairs = (facts, i, write) =>
  Object.entries(facts)
    .map(([label, values]) => write(label, pick(values, i)))
    .join('');

const LAYOUTS = {
  'a definition list': (facts) =>
    cards((i) => `<dl>${pairs(facts, i, (label, value) => `<dt>${label}</dt><dd>${value}</dd>`)}</dl>`),
  'labelled lines': (facts) => cards((i) => pairs(facts, i, (label, value) => `<p><b>${label}:</b> ${value}</p>`)),
  'a table': (facts) =>
    `<table><thead><tr><th>Company</th>${pairs(facts, 0, (label) => `<th>${label}</th>`)}</tr></thead><tbody>${each(
      (c, i) =>
        `<tr><td><a href="${c.site}">${c.name}</a></td>${pairs(facts, i, (_, value) => `<td>${value}</td>`)}</tr>`,
    )}</tbody></table>`,
};

async function firstFacts(main) {
  const { rows } = await read(site(`<h1>Portfolio</h1>${main}`));
  expect(rows).toHaveLength(COMPANIES.length);
  const { name, website, listedUnder, ...facts } = rows[0];
  return facts;
}

const WORDINGS = {
  'a buy-out firm': [
    {
      'Investment Status': 'Realized|Unrealized|Partially Realized',
      'Year of Initial Investment': '2015|2018',
      'Company Headquarters': 'Dayton, OH|Reno, NV',
      'Larkspur Team': 'Priya Castel|Leila Szalay',
      Buyer: 'Granite|n/a|Undisclosed',
    },
    { status: 'exited', investmentYear: '2015', location: 'Dayton, OH', acquirer: 'Granite' },
  ],
  'an open holding period and an empty exit': [
    { 'Larkspur Investment': '2018 – Present|2015 – 2020', Exit: '|2020' },
    { investmentYear: '2018', status: 'active' },
  ],
  'other companies': [
    { 'Add-on Acquisitions': 'Pike Health|Moss Software', 'Sister company': 'Arden Dental|Pike Health' },
    {},
  ],
  'a later round beside the entry': [
    { 'Current stage': 'Series C|Series D', 'Entry stage': 'Seed|Series A', 'Last funding date': '2023|2024' },
    { stage: 'Seed' },
  ],
  'years of something else': [
    { Stage: 'Seed|Series A', 'Year we said goodbye': '2023|2024', 'Founded / Invested': '2011 / 2015|2009 / 2019' },
    { stage: 'Seed' },
  ],
  placeholders: [{ Stage: 'Undisclosed|Seed', Location: 'Various|Berlin', Sector: 'Not specified|Fintech' }, {}],
  German: [
    { Beteiligungsbeginn: '05/2019|Juli 2020', Anlass: 'Nachfolge|MBO', Status: 'Veräußert|Aktuell' },
    { investmentYear: '2019', stage: 'Nachfolge', status: 'exited' },
  ],
  Spanish: [
    { 'Año de entrada': '2015|2018', 'Año de salida': '2023|-', Participación: 'Mayoritaria|Minoritaria' },
    { investmentYear: '2015', exitYear: '2023', status: 'exited', ownership: 'Mayoritaria' },
  ],
  Japanese: [
    { 投資実行: '2019年3月|2021年10月', 本社所在地: '東京都港区|大阪府大阪市' },
    { investmentYear: '2019', location: '東京都港区' },
  ],
};

describe.each(Object.entries(LAYOUTS))('%s', (_, layout) => {
  test.each(Object.entries(WORDINGS))('%s', async (_, [written, facts]) => {
    expect(await firstFacts(layout(written))).toEqual(facts);
  });
});

test.each([
  ['Invested at Seed|Invested at Series A', { stage: 'Seed' }],
  ['Im Portfolio seit 2019|Im Portfolio seit 2020', { investmentYear: '2019' }],
  ['Invested: Pre-2008|Invested: 2012|Invested: 2014', {}],
  ['🇩🇪 Germany|🇫🇷 France', { location: 'Germany' }],
  ['<i class="material-icons">sell</i>Fintech|<i class="material-icons">sell</i>Health', { industry: 'Fintech' }],
  ['Led by Priya Castel|Led by Oskar Adeyo', {}],
  ['“Larkspur believed in us first.”|“They gave us our first customer.”', {}],
  ['Lorem ipsum dolor sit amet.|Stores solar power as heat.', {}],
  ['Acquires and grows small brands|Stores solar power as heat', { description: 'Acquires and grows small brands' }],
])('the line "%s"', async (lines, facts) => {
  expect(await firstFacts(cards((i) => `<p>${pick(lines, i)}</p>`))).toEqual(facts);
});

test('a class that plainly says "sector" bears out coined industries', async () => {
  const sectors = cards((i) => `<p class="sector">${pick('Ocean|Built World', i)}</p>`);
  expect(await firstFacts(sectors)).toEqual({ industry: 'Ocean' });
});

test('a year after a status is no exit year where held companies have one too', async () => {
  const badges = cards((i) => `<span>${pick('Exited|Active', i)}</span> <span>${2015 + i}</span>`);
  expect(await firstFacts(badges)).toEqual({ status: 'exited' });
});

test('a label with an empty paragraph does not take the text before it', async () => {
  const body = (i) =>
    `<div><div><span>${pick('Zuri Ravner|Ottokar Lind', i)}</span></div><div><h4>Location</h4><p>${i ? 'Oslo' : ''}</p></div></div>`;
  expect(await firstFacts(cards(body))).toEqual({});
});

test("WordPress writes a post's terms as classes", async () => {
  const terms = (i) =>
    `type-portfolio status-publish branche-${pick('software|medizintechnik', i)} fund-${pick('ii|iii', i)} investment_year-${2019 + i}`;
  expect(await firstFacts(cards(() => '', terms))).toEqual({
    industry: 'Software',
    fund: 'Fund II',
    investmentYear: '2019',
  });
});

test('embedded data gives keys as words, and keeps its settings to itself', async () => {
  const companies = COMPANIES.map((c, i) => ({
    name: c.name,
    website: c.site,
    industry: pick('FINANCIAL_SERVICES|health_care', i),
    stage: pick('seriesA|pre_seed', i),
    country: pick('DE|FR', i),
    founders: `${c.person}\nLena Voss`,
    theme: pick('dark|light', i),
    image: { description: `Two people at a desk in ${c.place}` },
  }));
  expect(await firstFacts(`<script type="application/json">${JSON.stringify({ companies })}</script>`)).toEqual({
    industry: 'Financial Services',
    stage: 'Series A',
    location: 'DE',
    founders: 'Mara Okonde; Lena Voss',
  });
});

test('a badge that strayed from its card is no heading', async () => {
  const card = (c, i) =>
    `<div class="card"><h3>${c.name}</h3>${i === 0 ? '<h2>EXIT</h2>' : ''}<a href="${c.site}">Website</a></div>${i === 2 ? '<h2>EXIT</h2>' : ''}`;
  const { column } = await read(site(`<h1>Portfolio</h1><div>${each(card)}</div>`));
  expect(column('status')).toEqual(['exited', ...Array(5).fill(undefined)]);
});

test('a founding year stays one beside a round, whatever parts it from its label', async () => {
  const facts = await firstFacts(cards((i) => `<span>FOUNDED / ${2018 + i} · ${pick('Seed|Series A', i)}</span>`));
  expect(facts).toEqual({ foundedYear: '2018', stage: 'Seed' });
});

test('regions among a card’s category classes are no industries', async () => {
  const terms = (i) =>
    `card category-${pick('europe-and-uk|middle-east-and-asia', i)} category-${pick('fintech|health|energy', i)}`;
  expect((await firstFacts(cards(() => '', terms))).industry).toBe('Fintech');
});
