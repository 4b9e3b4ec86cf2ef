import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { METHODS } from '../../../lib/model/methods';
import { db } from '../../../lib/storage/database';
import { holdingsOf } from '../../../lib/storage/holdings';
import { derive } from '../../../lib/trust/derive';
import { recordsOfReading } from '../../../lib/trust/identity/add-sightings';
import {
  checkNames,
  collect,
  command,
  company,
  FIRM,
  LISTING,
  readingOf,
  record,
  startRun,
  useFreshStorage,
} from '../../support/records';

useFreshStorage();

const FACTS = { industry: 'Energy', stage: 'Seed', location: 'Oslo', ceo: 'Ida Voss', investmentYear: '2019' };

function scored(found, change = (_values) => {}) {
  const reading = readingOf(LISTING, [found]);
  change(reading.findings[0].values);
  const { holding, checks } = derive(recordsOfReading(FIRM, reading, Date.now())[0], [], {
    now: Date.now(),
    staleDays: 180,
  });
  return { ...holding, checks, said: checks.map(({ sentence }) => sentence).join(' ') };
}

test.each(Object.entries(METHODS))('confidence by %s starts within its range', (method, { starts: [least, most] }) => {
  const [{ after }] = scored(company('Brine', { method })).checks;
  expect(after).toBeGreaterThanOrEqual(least);
  expect(after).toBeLessThanOrEqual(most);
});

test('a sure row is green, but not without a link, and a title is red', () => {
  expect(scored(company('Brine', FACTS))).toMatchObject({ badge: 'green', flags: [] });
  expect(scored({ name: 'Tidal' })).toMatchObject({ badge: 'yellow', flags: ['incomplete'] });
  expect(scored(company('Kelp', { method: 'global-fallback-title' })).badge).toBe('red');
});

test.each([
  [{ page: 0.3 }, 'the page may not be an investor’s portfolio'],
  [{ list: 0.3 }, 'the list may not be the portfolio'],
  [{ row: 0.3 }, 'the row is unlike the others'],
  [{ name: 0.3 }, 'The name may be wrong'],
  [{ industry: 0.51 }, 'The industry may be wrong'],
])('%o takes the green away, and the history says why', (chances, why) => {
  const { badge, said } = scored(company('Brine', { ...FACTS, chances }));
  expect(badge).not.toBe('green');
  expect(said).toContain(why);
});

test('a further field never raises a row, and a less sure one never gives more', () => {
  const chance = fc.integer({ min: 500, max: 1000 }).map((thousandths) => thousandths / 1000);
  const holds = fc.property(
    fc.shuffledSubarray(Object.keys(FACTS), { minLength: 1 }),
    chance,
    chance,
    chance,
    (fields, list, a, b) => {
      const [field, ...others] = fields;
      const withOnly = (filled, own) =>
        scored(
          company('Brine', {
            ...Object.fromEntries(filled.map((each) => [each, FACTS[each]])),
            chances: { list, [field]: own },
          }),
        ).confidence;
      const [unsure, sure] = [Math.min(a, b), Math.max(a, b)].map((own) => withOnly(fields, own));
      expect(unsure).toBeLessThanOrEqual(sure);
      expect(sure).toBeLessThanOrEqual(withOnly(others, 1));
    },
  );
  fc.assert(holds, { seed: 20260601, numRuns: 100 });
});

test('an exit that is read from a stock listing is less sure than one that is stated', () => {
  const exited = company('Brine', { status: 'exited', chances: { status: 0.9 } });
  const inferred = scored(exited, ({ status }) => Object.assign(status.receipt, { quote: 'IPO in 2021' }));
  expect(inferred.confidence).toBeLessThan(scored(exited).confidence);
});

describe('a model', () => {
  const unjudged = Object.fromEntries(['name', ...Object.keys(FACTS)].map((field) => [field, undefined]));

  test('that corrects every value of a sure list leaves its rows green', () => {
    const corrected = company('Brine', {
      ...FACTS,
      method: 'ai-listing',
      signals: ['tiers-differ'],
      chances: unjudged,
    });
    expect(scored(corrected).badge).toBe('green');
  });

  test('that reads a company page gives a green row, and one that finds names in prose a yellow one', () => {
    expect(scored(company('Brine', { ...FACTS, method: 'ai-detail', chances: null })).badge).toBe('green');
    expect(scored(company('Brine', { method: 'ai-listing', chances: null })).badge).toBe('yellow');
  });
});

describe('a second source', () => {
  const PAGE = `${LISTING}/brine`;
  const unsure = company('Brine', { detailUrl: PAGE, industry: 'Energy', chances: { industry: 0.51 } });

  async function afterPage(found) {
    const run = startRun();
    await run.listing([unsure]);
    const { confidence } = await record('Brine');
    await run.companyPage(PAGE, company('Brine', found));
    return [confidence, await record('Brine')];
  }

  test('raises a row where the company page gives the same value', async () => {
    const [before, after] = await afterPage({ industry: 'Energy' });
    expect(after.confidence).toBeGreaterThan(before + 5);
    expect(after.checks.find(({ name }) => name === 'page-agrees').sentence).toContain('name, website and industry');
  });

  test('does not make up for a value on which it is silent', async () => {
    await afterPage({});
    await collect([company('Brine')], 'https://harbour.example/companies');
    await command('edit', { ids: [(await record('Brine')).id], field: 'ceo', value: 'Per Ek' });
    expect(await record('Brine')).toMatchObject({ state: 'multi_source_verified', badge: 'yellow' });
  });
});

describe('what most company pages say', () => {
  const NAMES = ['Brine', 'Tidal', 'Kelp', 'Dune', 'Fjord'];
  const given = async (field) => (await holdingsOf(FIRM)).map(({ values }) => values[field]);

  async function crawl(onPage, onListing = {}, beforeEnd = async () => {}) {
    const run = startRun();
    await run.listing(NAMES.map((name) => ({ name, detailUrl: `${LISTING}/${name}`, ...onListing })));
    for (const [index, name] of NAMES.entries())
      await run.companyPage(`${LISTING}/${name}`, { name, ...onPage(index) });
    await beforeEnd();
    await run.finish();
  }

  test.each([
    ['ceo', 'Ida Voss', 'Per Ek'],
    ['description', 'We back bold founders.', 'Makes batteries.'],
    ['location', 'Oslo', 'Lisbon'],
    ['foundedYear', '1998', '2019'],
    ['website', 'https://agency.example/', 'https://fjord.example/'],
  ])('of the %s is the firm’s, also while it is collected again', async (field, firms, own) => {
    const onPage = (index) => ({ [field]: index < 4 ? firms : own });
    await crawl(onPage);
    expect(await given(field)).toEqual([undefined, undefined, undefined, undefined, own]);
    expect(checkNames(await record('Brine'))).toContain('of-the-firm');
    await startRun().companyPage(`${LISTING}/Brine`, { name: 'Brine', ...onPage(0) });
    expect((await record('Brine')).values[field]).toBeUndefined();
  });

  test('stays where the places differ enough, or the listing says the same', async () => {
    await crawl((index) => ({ location: index < 3 ? 'Oslo' : 'Lisbon', investmentYear: '2024' }), {
      investmentYear: '2024',
    });
    expect(await given('location')).toEqual(['Oslo', 'Oslo', 'Oslo', 'Lisbon', 'Lisbon']);
    expect(checkNames(await record('Brine'))).not.toContain('of-the-firm');
  });

  test('is left out while the run goes on, and is no change when the firm alters it', async () => {
    await crawl(
      () => ({ ceo: 'Ida Voss' }),
      {},
      async () => expect(await given('ceo')).toEqual(NAMES.map(() => undefined)),
    );
    await crawl(() => ({ ceo: 'Per Ek' }));
    expect([await given('ceo'), await db.changes.count()]).toEqual([NAMES.map(() => undefined), 0]);
  });

  test('comes back once the pages differ', async () => {
    await crawl(() => ({ location: 'Oslo' }));
    await crawl((index) => ({ location: index === 0 ? 'Oslo' : `Town ${index}` }));
    expect((await record('Brine')).values.location).toBe('Oslo');
  });

  test('of a place can be kept in review', async () => {
    await crawl(() => ({ location: 'Oslo' }));
    const ids = (await holdingsOf(FIRM)).map(({ id }) => id);
    await command('assign', { ids, cause: 'same-on-all-pages location', to: 'location', isWhole: true });
    await crawl(() => ({ location: 'Oslo' }));
    expect(await given('location')).toEqual(Array(5).fill('Oslo'));
  });
});
