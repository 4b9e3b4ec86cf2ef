import { describe, expect, test } from 'vitest';
import { holdingsOf } from '../../../lib/storage/holdings';
import { holdingsOfCompany } from '../../../lib/storage/linked-holdings';
import { investorSiteOf } from '../../../lib/text/sites';
import { collect, company, FIRM, LISTING, names, record, startRun, useFreshStorage } from '../../support/records';

useFreshStorage();

const page = (slug) => `${LISTING}/${slug}`;

describe('one company', () => {
  test.each([
    ['a legal suffix', { name: 'ABC Capital' }, { name: 'ABC Capital LLC' }],
    [
      'a domain and a longer name',
      company('Brine'),
      { name: 'Brine Robotics', website: 'https://www.brine.example/en' },
    ],
    ['a name with and without a website', company('Brine'), { name: 'brine, Inc.' }],
    [
      'one page under two names',
      { name: 'Brine', detailUrl: page('brine') },
      { name: 'Tidal', detailUrl: `${page('brine')}/` },
    ],
  ])('%s', async (_, one, other) => {
    const run = startRun();
    await run.listing([one]);
    await run.listing([other], `https://${FIRM}/exits`);
    expect(await names()).toHaveLength(1);
  });

  test('a rebrand keeps its record where its page keeps its address', async () => {
    await collect([company('Brine', { detailUrl: page('brine') })]);
    const { id, firstSeenAt } = await record('Brine');
    await collect([company('Tidal', { detailUrl: page('brine') })]);
    expect(await holdingsOf(FIRM)).toMatchObject([
      { id, firstSeenAt, domain: 'tidal.example', values: { name: 'Tidal' } },
    ]);
  });

  test('a page that moves keeps its record', async () => {
    await collect([{ name: 'Brine', detailUrl: page('brine') }]);
    const { id } = await record('Brine');
    await collect([{ name: 'Brine', detailUrl: page('brine-inc') }]);
    expect(await holdingsOf(FIRM)).toMatchObject([{ id, values: { detailUrl: page('brine-inc') } }]);
  });
});

describe('two companies', () => {
  test.each([
    ['Box and Dropbox', { name: 'Box' }, { name: 'Dropbox' }],
    ['one name, two domains', company('Mercury'), { name: 'Mercury', website: 'https://mercury-bio.example' }],
    ['one name, two pages', { name: 'Atlas', detailUrl: page('atlas') }, { name: 'Atlas', detailUrl: page('atlas-2') }],
    ['one fund page', { name: 'Brine', detailUrl: page('fund') }, { name: 'Tidal', detailUrl: page('fund') }],
    [
      'a hosting domain',
      { name: 'Kit', website: 'https://kit.github.io' },
      { name: 'Kit Two', website: 'https://k2.github.io' },
    ],
  ])('%s', async (_, one, other) => {
    await collect([one, other]);
    expect(await names()).toEqual([one.name, other.name]);
  });

  test('a bare name that could be either of two namesakes joins neither', async () => {
    await collect([
      company('Mercury'),
      { name: 'Mercury', website: 'https://mercury-bio.example' },
      { name: 'Mercury' },
    ]);
    const holdings = await holdingsOf(FIRM);
    expect(holdings.map(({ flags }) => flags.includes('probable-duplicate'))).toEqual([true, true, true]);
  });

  test('a link that unlike companies share is the website of the one that it names, and of no other', async () => {
    const giant = 'https://giant.example/';
    await collect([{ name: 'Brine', website: giant }, { name: 'Tidal', website: `${giant}tidal` }, company('Giant')]);
    const links = (await holdingsOf(FIRM)).map(({ values, domain }) => [values.website, domain]);
    expect(links).toEqual([
      [undefined, undefined],
      [undefined, undefined],
      [giant, 'giant.example'],
    ]);
  });

  test('companies with their own hosts on one domain keep their websites and have no domain', async () => {
    await collect(
      ['Brine', 'Tidal'].map((name) => ({ name, website: `https://${name.toLowerCase()}.builder.example/` })),
    );
    const holding = await record('Brine');
    expect([holding.values.website, holding.domain]).toEqual(['https://brine.builder.example/', undefined]);
  });
});

test.each([
  ['a social network', { website: 'https://www.linkedin.com/company/brine' }],
  ['a newspaper', { website: 'https://techcrunch.com/2024/brine' }],
  ['the investor', { website: `https://blog.${FIRM}/brine` }],
  ['the acquirer', { website: 'https://giant.example/news', acquirer: 'Giant Corp' }],
])('a link to %s is no website', async (_, values) => {
  await collect([{ name: 'Brine', ...values }]);
  const { values: kept, domain } = await record('Brine');
  expect([kept.website, domain]).toEqual([undefined, undefined]);
});

test('a social network that is itself in the portfolio keeps its website', async () => {
  await collect([{ name: 'Reddit', website: 'https://www.reddit.com/' }]);
  expect((await record('Reddit')).domain).toBe('reddit.com');
});

test('records of one company at two investors are linked by domain, never by name alone', async () => {
  await collect([company('Brine'), { name: 'Atlas' }]);
  await collect([{ ...company('Brine'), name: 'Brine Robotics' }, { name: 'Atlas' }], 'https://harbour.example/');
  const investorsOf = async (name) =>
    (await holdingsOfCompany((await record(name)).id)).map(({ investorId }) => investorId);
  expect((await investorsOf('Brine')).sort()).toEqual(['harbour.example', FIRM]);
  expect(await investorsOf('Atlas')).toEqual([FIRM]);
});

test.each([
  ['https://www.northwind.co.uk/portfolio', 'northwind.co.uk'],
  ['https://jobs.northwind.example/', 'northwind.example'],
  ['https://northwind.github.io/site', 'northwind.github.io'],
  ['https://northwind.squarespace.com/', 'northwind.squarespace.com'],
  ['http://127.0.0.1:8123/portfolio', '127.0.0.1:8123'],
  ['http://localhost:8124/', 'localhost:8124'],
  ['https://sites.google.com/view/northwind/portfolio', 'sites.google.com/view/northwind'],
  ['https://www.notion.so/northwind/Portfolio-1', 'notion.so/northwind'],
])('the investor at %s is %s', (url, site) => {
  expect(investorSiteOf(url)).toBe(site);
});
