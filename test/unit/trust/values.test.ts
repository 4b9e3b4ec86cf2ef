import { describe, expect, test } from 'vitest';
import { FIELDS } from '../../../lib/model/fields';
import { checkNames, collect, company, LISTING, names, record, startRun, useFreshStorage } from '../../support/records';

useFreshStorage();

const PAGE = `${LISTING}/brine`;

test('completeness is the sum of the weights of the filled fields', async () => {
  await collect([{ name: 'Brine' }, { name: 'Tidal', industry: 'Energy', investmentYear: '2021' }]);
  expect([(await record('Brine')).completeness, (await record('Tidal')).completeness]).toEqual([20, 45]);
  expect(Object.values(FIELDS).reduce((sum, { weight }) => sum + weight, 0)).toBe(100);
});

describe('validation', () => {
  test.each([
    ['year-too-early', { investmentYear: '1989' }],
    ['year-too-early', { exitYear: '1975' }],
    ['year-in-future', { investmentYear: '2027' }],
    ['year-in-future', { foundedYear: '2031' }],
    ['year-unreadable', { foundedYear: 'soon' }],
    ['founded-after-investment', { foundedYear: '2020', investmentYear: '2018' }],
    ['ownership-out-of-range', { ownership: '120%' }],
    ['ownership-out-of-range', { ownership: '-5%' }],
    ['ownership-out-of-range', { ownership: '20-140%' }],
    ['website-not-url', { website: 'coming soon' }],
    ['too-many-industries', { industry: 'AI; Energy; Food; Health; Space' }],
  ])('flags %s and leaves %o as it is', async (flag, values) => {
    await collect([company('Brine', values)]);
    const holding = await record('Brine');
    expect(holding).toMatchObject({ flags: [flag], state: 'unverified', values });
    expect(holding.badge).not.toBe('green');
  });

  test.each([
    { foundedYear: '1889', investmentYear: '1990' },
    { foundedYear: '2026', investmentYear: '2026' },
    { ownership: 'Majority' },
    { ownership: '10-20%' },
    { ownership: '100 %' },
    { industry: 'AI; Energy; Food; Health' },
  ])('passes %o', async (values) => {
    await collect([company('Brine', values)]);
    expect(await record('Brine')).toMatchObject({ flags: [], state: 'machine_verified' });
  });

  test('flags a probable duplicate and keeps both', async () => {
    await collect([company('Brine'), { name: 'Brine Labs', detailUrl: PAGE }]);
    const [one, other] = [await record('Brine'), await record('Brine Labs')];
    expect(one).toMatchObject({ flags: ['probable-duplicate'], twinIds: [other.id], badge: 'yellow' });
  });
});

describe('a company page', () => {
  async function listThenRead(listed, found, finalUrl = PAGE) {
    const run = startRun();
    await run.listing([{ detailUrl: PAGE, ...listed }]);
    const before = await record(listed.name);
    await run.companyPage(PAGE, found, finalUrl);
    return before;
  }

  test('fills empty fields, confirms the row and leaves its values', async () => {
    const before = await listThenRead(
      { name: 'Brine', industry: 'Energy' },
      company('Brine', { industry: 'Power', ceo: 'Ida Voss' }),
    );
    const after = await record('Brine');
    expect(after).toMatchObject({
      id: before.id,
      method: 'harvested-internal',
      domain: 'brine.example',
      state: 'machine_verified',
    });
    expect(after.values).toMatchObject({ industry: 'Energy', ceo: 'Ida Voss' });
    expect(after.sources.industry.map(({ value, url }) => [value, url])).toEqual([
      ['Energy', LISTING],
      ['Power', PAGE],
    ]);
    expect(checkNames(after)).toContain('page-agrees');
  });

  test('gives the name where the listing had to guess', async () => {
    const { id } = await listThenRead({ name: 'Brine Logo', signals: ['name-guessed'] }, { name: 'brine.io' });
    expect((await record('brine.io')).id).toBe(id);
  });

  test('that gives only its title changes nothing', async () => {
    const before = await listThenRead(company('Brine'), { name: 'Not found', method: 'global-fallback-title' });
    expect(await record('Brine')).toEqual(before);
  });

  test('that redirects to another company gives none of its values', async () => {
    await listThenRead({ name: 'Brine' }, company('Tidal', { ceo: 'Per Ek' }), `${LISTING}/tidal`);
    const { values, badge } = await record('Brine');
    expect([values.ceo, values.website, badge]).toEqual([undefined, undefined, 'yellow']);
  });

  test('whose name is misread on every page does not merge the companies', async () => {
    const run = startRun();
    await run.listing(['Brine', 'Tidal'].map((name) => ({ name, detailUrl: `${LISTING}/${name}` })));
    for (const name of ['Brine', 'Tidal']) await run.companyPage(`${LISTING}/${name}`, { name: 'Portfolio' });
    expect(await names()).toEqual(['Brine', 'Tidal']);
  });

  test('that contradicts the listing takes the green away', async () => {
    await listThenRead(company('Brine', { investmentYear: '2019' }), company('Brine', { investmentYear: '2022' }));
    const after = await record('Brine');
    expect([after.values.investmentYear, after.badge]).toEqual(['2019', 'yellow']);
  });

  test('that is dead lowers confidence, and one that was not fetched does not', async () => {
    const run = startRun();
    await run.listing([{ name: 'Brine', detailUrl: PAGE }]);
    const { confidence } = await record('Brine');
    await run.finish(true, [{ url: PAGE, kind: 'robots', cause: 'Not allowed.' }]);
    expect((await record('Brine')).confidence).toBe(confidence);
    await run.finish(true, [{ url: PAGE, kind: 'gone', cause: 'Not found.' }]);
    expect((await record('Brine')).confidence).toBeLessThan(confidence);
    await run.companyPage(PAGE, { name: 'Brine' });
    expect(checkNames(await record('Brine'))).not.toContain('link-dead');
  });
});

test('a company’s own site fills facts about the company, and none about the holding', async () => {
  const run = startRun();
  await run.listing([company('Brine')]);
  await run.companySite('https://brine.example/', { name: 'Brine', location: 'Oslo', stage: 'Series B' });
  const { values, sources } = await record('Brine');
  expect([values.location, values.stage, sources.location[0].method]).toEqual([
    'Oslo',
    undefined,
    'harvested-external',
  ]);
});

test('a site that now belongs to another company fills nothing', async () => {
  const run = startRun();
  await run.listing([company('Brine')]);
  await run.companySite('https://brine.example/', { name: 'Giant', ceo: 'Per Ek' });
  const holding = await record('Brine');
  expect([holding.values.ceo, holding.state, await names()]).toEqual([undefined, 'machine_verified', ['Brine']]);
  expect(checkNames(holding)).toContain('site-differs');
});
