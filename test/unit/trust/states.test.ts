import { describe, expect, test } from 'vitest';
import { dailyUpkeep } from '../../../lib/storage/upkeep';
import {
  checkNames,
  collect,
  command,
  company,
  DAY,
  record,
  startRun,
  useFreshStorage,
  wait,
} from '../../support/records';

useFreshStorage();

const OTHER = 'https://harbour.example/companies';
const TEXT = 'Builds floating desalination plants for small coastal towns.';
const REST = ['Tidal', 'Kelp', 'Dune', 'Fjord', 'Reef', 'Shoal', 'Inlet'].map((name) => company(name));

const list = (values = {}) => collect([company('Brine', values), ...REST]);
const listElsewhere = (values = {}) => collect([company('Brine', values)], OTHER);
const decide = async (name, input = {}) => command(name, { ids: [(await record('Brine')).id], ...input });
const readSite = (found) => startRun().companySite('https://brine.example/', { name: 'Brine', ...found });
const age = async (days) => {
  wait(days * DAY);
  await dailyUpkeep();
};

/** Brine is in the state, and its history has the check that says why. */
async function expectState(state, check) {
  const holding = await record('Brine');
  expect([holding.state, holding.checks.at(-1).state]).toEqual([state, state]);
  expect(checkNames(holding)).toContain(check);
  if (['unverified', 'disputed', 'stale'].includes(state)) expect(holding.badge).not.toBe('green');
  return holding;
}

describe('unverified and machine_verified', () => {
  test('a source that breaks a rule and mends it', async () => {
    await list();
    await expectState('machine_verified', 'rules-passed');
    await list({ investmentYear: '1066' });
    await expectState('unverified', 'rule-flagged');
    await list({ investmentYear: '2016' });
    await expectState('machine_verified', 'rules-passed');
  });

  test('an edit that mends a value', async () => {
    await list({ investmentYear: '1066' });
    await decide('edit', { field: 'investmentYear', value: '2016' });
    await expectState('machine_verified', 'edited');
  });

  test('a year that has come', async () => {
    await command('saveSettings', { staleDays: 1000 });
    await list({ investmentYear: '2027' });
    await age(250);
    await expectState('machine_verified', 'rules-passed');
  });
});

describe('multi_source_verified', () => {
  test('a second investor confirms the company at both, until it is deleted', async () => {
    await list();
    const { confidence } = await record('Brine');
    await listElsewhere();
    const { checks, confidence: raised } = await expectState('multi_source_verified', 'investor-agrees');
    expect(raised).toBeGreaterThan(confidence);
    expect(checks.at(-1).sentence).toMatch(
      /harbour.example, confirms the company’s name and website, but not this holding/,
    );
    expect((await record('Brine', 'harbour.example')).state).toBe('multi_source_verified');
    await command('deleteInvestor', { investorId: 'harbour.example' });
    expect((await expectState('machine_verified', 'investor-agrees-ended')).confidence).toBe(confidence);
  });

  test('the company’s own site confirms it, until it names another company', async () => {
    await list();
    await readSite({});
    await expectState('multi_source_verified', 'site-agrees');
    await readSite({ name: 'Domains for sale' });
    await expectState('machine_verified', 'site-agrees-ended');
  });

  test.each([
    ['copied text', () => listElsewhere({ description: `${TEXT.slice(0, -8)}…` })],
    ['text from the company’s site', () => readSite({ description: TEXT })],
    ['a mirror of the list', () => collect([company('Brine', { description: TEXT }), ...REST], OTHER)],
  ])('%s counts once', async (_, secondSource) => {
    await list({ description: TEXT });
    const { confidence } = await record('Brine');
    await secondSource();
    expect((await expectState('machine_verified', 'copied')).confidence).toBe(confidence);
  });

  test('a mirror without descriptions, and two job boards, count once', async () => {
    await list();
    await collect([company('Brine'), ...REST], OTHER);
    await expectState('machine_verified', 'copied');
    for (const firm of ['alder', 'birch']) await collect([company('Gale')], `https://jobs.${firm}.example/companies`);
    expect((await record('Gale', 'alder.example')).state).toBe('machine_verified');
  });

  test('two pages of one investor are one source', async () => {
    await list();
    await collect([company('Brine')], 'https://northwind.example/seed');
    await expectState('machine_verified', 'rules-passed');
  });
});

describe('human_reviewed', () => {
  test('confirming closes the flags, and undoing opens them', async () => {
    await list({ investmentYear: '1985' });
    const { confidence } = await record('Brine');
    const { decisionId } = await decide('confirm');
    expect(await expectState('human_reviewed', 'confirmed')).toMatchObject({ flags: [], badge: 'green' });
    await command('undo', { decisionId });
    expect(await expectState('unverified', 'undone')).toMatchObject({ flags: ['year-too-early'], confidence });
  });

  test('a source that changes afterwards flags it, and one that only fills a field does not', async () => {
    await list({ location: 'Oslo' });
    await decide('confirm');
    await list({ location: 'Oslo', industry: 'Water' });
    expect((await record('Brine')).flags).toEqual([]);
    await list({ location: 'Bergen' });
    expect(await expectState('human_reviewed', 'source-changed')).toMatchObject({
      flags: ['source-changed'],
      badge: 'yellow',
    });
    await decide('confirm');
    expect(await record('Brine')).toMatchObject({ flags: [], badge: 'green' });
  });

  test('a confirmed record without a link is still not green', async () => {
    await list({ website: undefined });
    await decide('confirm');
    expect(await expectState('human_reviewed', 'held-back')).toMatchObject({ flags: ['incomplete'], badge: 'yellow' });
  });
});

describe('disputed', () => {
  test('a rejection holds until a person confirms', async () => {
    await list();
    await decide('reject');
    await listElsewhere();
    await age(400);
    expect(await expectState('disputed', 'rejected')).toMatchObject({ rejected: true, badge: 'red' });
    await decide('confirm');
    expect((await expectState('human_reviewed', 'confirmed')).rejected).toBe(false);
  });

  test.each([
    ['ceo', 'Ida Voss', 'Per Ek'],
    ['foundedYear', '2015', '2017'],
  ])('sources that differ on %s dispute that field until they agree', async (field, one, other) => {
    await list({ [field]: one });
    await listElsewhere({ [field]: other });
    const { disputedFields, sources } = await expectState('disputed', 'contradicted');
    expect([disputedFields, sources[field].map(({ value }) => value)]).toEqual([[field], [one, other]]);
    await listElsewhere({ [field]: one });
    expect((await expectState('multi_source_verified', 'contradicted-ended')).disputedFields).toEqual([]);
  });

  test.each([
    ['confirm', {}, 'human_reviewed'],
    ['edit', { field: 'ceo', value: 'Per Ek' }, 'multi_source_verified'],
  ])('a person settles a dispute with %s', async (action, input, state) => {
    await list({ ceo: 'Ida Voss' });
    await readSite({ ceo: 'Per Ek' });
    await expectState('disputed', 'contradicted');
    await decide(action, input);
    expect(await record('Brine')).toMatchObject({ state, disputedFields: [] });
  });

  test.each([
    [{ ceo: 'Dr. Jürgen Müller' }, { ceo: 'Juergen Mueller' }],
    [{ ceo: 'Robert J. Voss' }, { ceo: 'Bob Voss' }],
    [{ ceo: 'Wei Zhang' }, { ceo: 'Zhang Wei' }],
    [{ ceo: 'Ida Voss; Per Ek' }, { ceo: 'Per Ek' }],
    [
      { industry: 'Fintech', location: 'NYC', investmentYear: '2018' },
      { industry: 'Banking', location: 'New York', investmentYear: '2021' },
    ],
  ])('%o and %o are no dispute', async (one, other) => {
    await list(one);
    await listElsewhere(other);
    await expectState('multi_source_verified', 'investor-agrees');
  });
});

describe('stale', () => {
  test('after 180 days unseen, until it is seen', async () => {
    await list();
    const fresh = await record('Brine');
    await age(179);
    await expectState('machine_verified', 'rules-passed');
    await age(2);
    await expectState('stale', 'not-seen-lately');
    await list();
    const again = await expectState('machine_verified', 'not-seen-lately-ended');
    expect([again.confidence, again.lastVerifiedAt]).toEqual([fresh.confidence, fresh.lastVerifiedAt]);
    expect(again.lastObservedAt).toBeGreaterThan(fresh.lastObservedAt);
  });

  test('the number of days is a setting that applies at once', async () => {
    await list();
    wait(40 * DAY);
    await command('saveSettings', { staleDays: 30 });
    await expectState('stale', 'not-seen-lately');
    await command('saveSettings', { staleDays: 60 });
    await expectState('machine_verified', 'not-seen-lately-ended');
  });

  test('a person’s word refreshes it, and ages too', async () => {
    await list();
    await age(200);
    await decide('confirm');
    await expectState('human_reviewed', 'confirmed');
    await age(200);
    await expectState('stale', 'not-seen-lately');
  });

  test('when a complete collection no longer lists it, until one does', async () => {
    await list();
    await collect(REST);
    expect((await expectState('stale', 'no-longer-listed')).removedAt).toBe(Date.now());
    await list();
    expect((await expectState('machine_verified', 'no-longer-listed-ended')).removedAt).toBeUndefined();
  });
});
