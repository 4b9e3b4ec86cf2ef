import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIELD_NAMES } from '../../../lib/model/fields';
import { db } from '../../../lib/storage/database';
import { holdingDetails } from '../../../lib/storage/holding-details';
import { allHoldings, holdingsOf } from '../../../lib/storage/holdings';
import { ensureInvestor } from '../../../lib/storage/investor-sites';
import { getTally } from '../../../lib/storage/investors';
import { badgeOf } from '../../../lib/trust/checks/log';
import { collect, command, emptyStorage, FIRM, LISTING, startRun, useFreshStorage } from '../../support/records';

useFreshStorage();

const SEEDED = { seed: 20260601, numRuns: 40 };
const maybe = (...values) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
const PAGES = ['a', 'b', 'c'].map((slug) => `${LISTING}/${slug}`);

/** Few names, sites and pages, so that namesakes, shared links and contradictions are the rule. */
const companies = fc.record({
  name: fc.constantFrom('Brine', 'Brine Inc.', 'Brine Labs', 'Brine Health', 'Tidal', 'Kelp'),
  website: maybe('https://brine.example/', 'https://tidal.example/', 'https://giant.example/'),
  detailUrl: maybe(...PAGES),
  ceo: maybe('Ida Voss', 'Per Ek'),
  status: maybe('active', 'exited'),
  investmentYear: maybe('2019', '1970'),
  method: fc.constantFrom('page-structure', 'structured-data', 'fallback-markdown'),
  signals: fc.subarray(['name-guessed']),
  chances: fc.constantFrom({}, { list: 0.6 }, { name: 0.4 }, { ceo: 0.7 }),
});
const listings = fc.array(companies, { minLength: 2, maxLength: 4 });

/** The pages of two firms: whose run saves each, how, and with what. */
const sources = fc.tuple(listings, listings, listings, companies, companies).map(([first, second, elsewhere, a, b]) => [
  ['own', 'listing', first],
  ['own', 'listing', second, `${LISTING}?page=2`],
  ['other', 'listing', elsewhere],
  ['own', 'companyPage', PAGES[0], a],
  ['own', 'companyPage', PAGES[1], b],
]);

async function collectAll(pages) {
  await ensureInvestor(LISTING);
  const runs = { own: startRun(), other: startRun('https://harbour.example/') };
  for (const [firm, save, ...page] of pages) await runs[firm][save](...page);
  await runs.own.finish();
  await runs.other.finish();
}

const verdictOf = ({ investorId, values, domain, method, confidence, state, flags, disputedFields }) =>
  JSON.stringify([investorId, values, domain, method, confidence, state, flags, disputedFields]);
const verdicts = async () => (await allHoldings()).map(verdictOf).sort();
const holds = (arbitraries, check) =>
  fc.assert(fc.asyncProperty(...arbitraries, check).beforeEach(emptyStorage), SEEDED);

const decisions = fc.array(
  fc.oneof(
    fc.tuple(fc.constantFrom('confirm', 'reject', 'merge'), fc.nat(), fc.constant({})),
    fc.tuple(
      fc.constant('edit'),
      fc.nat(),
      fc.record({ field: fc.constantFrom('ceo', 'location'), value: fc.constantFrom('Åsa Berg', '') }),
    ),
  ),
  { maxLength: 4 },
);

async function decideAll(actions) {
  for (const [name, index, input] of actions) {
    const ids = (await holdingsOf(FIRM)).map(({ id }) => id);
    if (name !== 'merge') await command(name, { ids: [ids[index % ids.length]], ...input });
    else if (ids.length > 1) await command(name, { ids: ids.slice(0, 2) });
  }
}

test('replaying a record’s checks gives its confidence and state', () =>
  holds([sources, decisions], async (pages, actions) => {
    await collectAll(pages);
    await decideAll(actions);
    const holdings = await allHoldings();
    const details = await holdingDetails(holdings.map(({ id }) => id));
    for (const [index, { confidence, state, badge, flags, values }] of holdings.entries()) {
      const { checks, sources } = details[index];
      let replayed = 0;
      for (const { before, after } of checks) {
        expect(before).toBe(replayed);
        replayed += after - before;
      }
      expect([replayed, checks.at(-1).state, badgeOf(replayed)]).toEqual([confidence, state, badge]);
      if (flags.length > 0 || state === 'disputed') expect(badge).not.toBe('green');
      for (const field of FIELD_NAMES) expect(sources[field]?.[0].value || undefined).toBe(values[field]);
    }
    const { total, rejected } = await getTally(FIRM);
    expect(total + rejected).toBe((await holdingsOf(FIRM)).length);
  }));

test('repeating a collection moves no score, adds no record and stores no evidence', () =>
  holds([sources, decisions], async (pages, actions) => {
    await collectAll(pages);
    await decideAll(actions);
    const stored = async () => [
      (await allHoldings()).map((holding) => holding.id + verdictOf(holding)).sort(),
      await db.evidence.count(),
      await db.changes.count(),
    ];
    const before = await stored();
    await collectAll(pages);
    expect(await stored()).toEqual(before);
  }));

test('the order in which sources arrive does not change the records', () =>
  holds([sources, fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 })], async (pages, order) => {
    await collectAll(pages);
    const expected = await verdicts();
    await emptyStorage();
    await collectAll(order.map((index) => pages[index]));
    expect(await verdicts()).toEqual(expected);
  }));

test('a person’s decision survives any later collection', () =>
  holds(
    [listings, fc.array(sources, { minLength: 1, maxLength: 2 }), fc.constantFrom('confirm', 'reject')],
    async (first, later, verdict) => {
      await collect(first);
      const ids = [(await holdingsOf(FIRM))[0].id];
      await command('edit', { ids, field: 'ceo', value: 'Åsa Berg' });
      await command(verdict, { ids });
      for (const pages of later) await collectAll(pages);
      const edited = (await holdingsOf(FIRM)).filter(({ values }) => values.ceo === 'Åsa Berg');
      expect(edited).toMatchObject([{ rejected: verdict === 'reject' }]);
      expect(verdict === 'reject' ? ['disputed'] : ['human_reviewed', 'stale']).toContain(edited[0].state);
    },
  ));
