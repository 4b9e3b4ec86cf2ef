// @vitest-environment node
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '../../../lib/exchange/backup/restore-backup';
import { writeBackup } from '../../../lib/exchange/backup/write-backup';
import { knownCompanies } from '../../../lib/storage/add-records';
import { db } from '../../../lib/storage/database';
import { changesSince } from '../../../lib/storage/history';
import { holdingDetail } from '../../../lib/storage/holding-details';
import { allHoldings, holdingsOf, reviewQueue } from '../../../lib/storage/holdings';
import { allInvestors, getInvestor } from '../../../lib/storage/investors';
import { getSettings } from '../../../lib/storage/settings';
import { colleaguesBackup, loadProfile } from '../../support/profiles';
import {
  collect,
  command,
  company,
  FIRM,
  LISTING,
  names,
  record,
  startRun,
  useFreshStorage,
} from '../../support/records';

useFreshStorage();

const OTHER = 'harbour.example';
const collectAt = (firm, companies) => collect(companies, `https://${firm}/portfolio`);
const on = async (action, name, input = {}, firm = FIRM) =>
  command(action, { ids: [(await record(name, firm)).id], ...input });
const idsIn = async (firm = FIRM) => (await holdingsOf(firm)).map(({ id }) => id);
const queue = async () =>
  (await reviewQueue()).flatMap(({ rows, cause }) => rows.map(({ holding }) => `${holding.values.name} ${cause}`));
const splitOff = async (id, isMeant) =>
  command('split', { id, partIds: [(await holdingDetail(id)).parts.find(isMeant).id] });
const NAMESAKES = [company('Atlas'), company('Atlas', { website: 'https://atlasbio.example/' })];

describe('investors that give different CEOs', () => {
  const ceos = async () =>
    (await allHoldings()).map(({ values, state }) => `${values.ceo}${state === 'disputed' ? '?' : ''}`);
  const disagree = async () => {
    await collectAt(OTHER, [company('Brine', { ceo: 'Per Ek' })]);
    await collect([company('Brine', { ceo: 'Ida Voss' })]);
  };

  test.each([
    ['edit', { field: 'ceo', value: 'Ida Voss' }, 'Ida Voss'],
    ['edit', { field: 'ceo', value: 'Mina Roth' }, 'Mina Roth'],
    ['confirm', {}, 'Ida Voss'],
  ])('are all settled by one %s %o, until it is undone', async (action, input, ceo) => {
    await disagree();
    const before = await allHoldings();
    const { decisionId, alsoSettled } = await on(action, 'Brine', input);
    expect([alsoSettled, await ceos(), await queue()]).toEqual([1, [ceo, ceo], []]);
    await command('undo', { decisionId });
    expect(await allHoldings()).toEqual(before);
  });

  test('do not count an answer given elsewhere as a review of their own record', async () => {
    await collectAt(OTHER, [company('Brine', { ceo: 'Ida Voss' })]);
    await collect([company('Brine', { ceo: 'Ida Voss' })]);
    const { confidence } = await record('Brine', OTHER);
    await on('edit', 'Brine', { field: 'ceo', value: 'Per Ek' });
    const settled = await record('Brine', OTHER);
    expect([settled.values.ceo, settled.reviewed]).toEqual(['Per Ek', undefined]);
    expect(settled.confidence).toBeLessThanOrEqual(confidence);
  });

  test('offer the answer to an investor that is collected later', async () => {
    await disagree();
    await on('edit', 'Brine', { field: 'ceo', value: 'Ida Voss' });
    await collectAt('tern.example', [company('Brine', { ceo: 'Per Ek' })]);
    const { sources, state } = await record('Brine', 'tern.example');
    expect([state, sources.ceo.map(({ value }) => value)]).toEqual(['disputed', ['Per Ek', 'Ida Voss']]);
  });

  test('stay disputed when both are confirmed at once', async () => {
    await disagree();
    await command('confirm', { ids: (await allHoldings()).map(({ id }) => id) });
    expect(await ceos()).toEqual(['Per Ek?', 'Ida Voss?']);
  });
});

test('an undo in one record’s history leaves the rest of a bulk action', async () => {
  await collect([company('Brine'), company('Tidal'), company('Kelp')]);
  const { decisionId, ids } = await command('reject', { ids: await idsIn() });
  expect(await command('undo', { decisionId, recordId: (await record('Tidal')).id })).toEqual({
    standsElsewhere: true,
  });
  expect((await holdingsOf(FIRM)).map(({ rejected }) => rejected)).toEqual([true, false, true]);
  await command('undo', { decisionId });
  await expect(command('undo', { decisionId, recordId: ids[0] })).rejects.toThrow('undone already');
});

describe('adding a company whose name the firm has', () => {
  const rows = [{ name: 'Brine Inc.', location: 'Bergen' }, { name: 'Kelp' }];
  const add = (ifKnown) => command('addRecords', { investorId: FIRM, rows, ifKnown });
  const places = async () => (await holdingsOf(FIRM)).map(({ values }) => `${values.name} ${values.location}`).sort();

  test.each([
    ['skip', [1, 0], ['Brine Oslo', 'Kelp undefined']],
    ['update', [1, 1], ['Brine Bergen', 'Kelp undefined']],
    ['separate', [2, 0], ['Brine Inc. Bergen', 'Brine Oslo', 'Kelp undefined']],
  ])('needs an answer, such as %s, which outlasts a refresh', async (answer, counts, expected) => {
    await collect([company('Brine', { location: 'Oslo' })]);
    expect(await knownCompanies(FIRM, rows)).toMatchObject([{ values: { name: 'Brine' } }]);
    await expect(add()).rejects.toThrow('already has Brine. Nothing was added.');
    const { added, updated, decisionId } = await add(answer);
    await collect([company('Brine', { location: 'Oslo' })]);
    expect([[added, updated], await places()]).toEqual([counts, expected]);
    await command('undo', { decisionId });
    expect(await places()).toEqual(['Brine Oslo']);
  });

  test('also knows a name that a person gave', async () => {
    await collect([{ name: 'Logo 7' }]);
    await on('edit', 'Logo 7', { field: 'name', value: 'Kelp' });
    await expect(add()).rejects.toThrow('already has Kelp');
  });
});

describe('a split', () => {
  test.each(['Acme Group', 'Acme, Inc.'])('parts Acme from %s on one page with one domain, for good', async (name) => {
    const both = [company('Acme'), { ...company('Acme'), name }];
    await collect(both);
    await splitOff((await idsIn())[0], (part) => part.name === name);
    await collect(both);
    expect(await names()).toEqual(['Acme', name]);
  });

  test.each([
    ['two flagged namesakes', () => collect(NAMESAKES)],
    [
      'a typed and a collected record',
      async () => {
        await collect([company('Brine')]);
        await command('addRecords', { investorId: FIRM, rows: [{ name: 'Saltworks', ceo: 'Per Ek' }] });
      },
    ],
    [
      'two records with a page each',
      async () => {
        const run = startRun();
        const both = ['Brine', 'Tidal'].map((name) => company(name, { detailUrl: `${LISTING}/${name}` }));
        await run.listing(both);
        for (const each of both) await run.companyPage(each.detailUrl, { ...each, location: `${each.name}ville` });
        await run.finish();
      },
    ],
  ])('gives %s their ids and scores back after a merge, and can be undone', async (_, setUp) => {
    await setUp();
    const before = await holdingsOf(FIRM);
    const { ids } = await command('merge', { ids: await idsIn() });
    const merged = await holdingsOf(FIRM);
    const { decisionId } = await splitOff(ids[0], () => true);
    expect(await holdingsOf(FIRM)).toEqual(before);
    await command('undo', { decisionId });
    expect(await holdingsOf(FIRM)).toEqual(merged);
  });

  test('of one record from a merge of three leaves the other two merged', async () => {
    await collect([company('Brine'), company('Tidal'), company('Kelp')]);
    const before = await record('Kelp');
    const { ids } = await command('merge', { ids: await idsIn() });
    await splitOff(ids[0], ({ name }) => name === 'Kelp');
    expect(await idsIn()).toHaveLength(2);
    expect(await record('Kelp')).toMatchObject({ id: before.id, confidence: before.confidence });
  });
});

describe('a join', () => {
  const pair = { investorId: FIRM, otherId: OTHER };
  const everything = async () => [
    await allInvestors(),
    await allHoldings(),
    await changesSince(),
    await db.reports.toArray(),
  ];
  const twoFirms = async () => {
    await collect([company('Brine'), company('Kelp')]);
    await collectAt(OTHER, [company('Brine')]);
    await collectAt(OTHER, [company('Brine'), company('Tidal')]);
    await command('updateInvestor', { investorId: OTHER, name: 'Harbour Partners', refreshDays: 7 });
    await command('addRecords', { investorId: OTHER, rows: [{ name: 'Dune' }] });
    await on('edit', 'Brine', { field: 'location', value: 'Oslo' }, OTHER);
  };

  test('keeps the first firm’s name, and is undone whole, even from a backup', async () => {
    await twoFirms();
    const before = await everything();
    await command('joinInvestors', pair);
    expect(await allInvestors()).toMatchObject([{ name: 'Northwind', portfolioUrl: LISTING, tally: { total: 4 } }]);
    const backup = await writeBackup();
    await loadProfile();
    await restoreBackup(backup);
    await command('separateInvestors', pair);
    const sorted = (tables) => tables.map((rows) => rows.toSorted((a, b) => `${a.id}`.localeCompare(`${b.id}`)));
    expect(sorted(await everything())).toEqual(sorted(before));
  });

  test.each([
    [FIRM, OTHER],
    [OTHER, FIRM],
  ])('gives records their ids back that only %s had merged', async (merging, other) => {
    for (const firm of [FIRM, OTHER])
      await collectAt(
        firm,
        ['Kelp', 'Brine', 'Tidal', 'Dune'].map((name) => company(name)),
      );
    const ids = await idsIn(merging);
    await command('merge', { ids: ids.slice(0, 2) });
    await command('merge', { ids: ids.slice(2) });
    const before = [await holdingsOf(merging), await holdingsOf(other)];
    await command('joinInvestors', pair);
    await command('separateInvestors', pair);
    expect([await holdingsOf(merging), await holdingsOf(other)]).toEqual(before);
  });

  test('that is undone later keeps what was collected and decided since', async () => {
    await twoFirms();
    await command('joinInvestors', pair);
    await collectAt(OTHER, [company('Brine'), company('Tidal'), company('Fjord')]);
    await on('reject', 'Tidal');
    await command('separateInvestors', pair);
    expect([await names(), await names(OTHER)]).toEqual([
      ['Brine', 'Kelp'],
      ['Brine', 'Tidal', 'Fjord', 'Dune'],
    ]);
    expect((await record('Tidal', OTHER)).rejected).toBe(true);
  });
});

test('undoing an edit of a firm sets back that edit alone', async () => {
  await collect([company('Brine')]);
  const before = await getInvestor(FIRM);
  const edit = await command('updateInvestor', { investorId: FIRM, name: 'NW', portfolioUrl: `https://${OTHER}/` });
  await command('updateInvestor', { investorId: FIRM, refreshDays: 7 });
  await command('revertInvestor', edit);
  expect(await getInvestor(FIRM)).toEqual({ ...before, refreshDays: 7 });
});

test('flagged duplicates are one question', async () => {
  await collect(NAMESAKES);
  expect(await queue()).toEqual(['Atlas probable-duplicate', 'Atlas probable-duplicate']);
});

describe('a colleague’s backup', () => {
  const two = [company('Brine', { location: 'Oslo' }), company('Tidal')];

  test('leaves one’s settings, marks, firm name and schedule, and brings them into an empty profile', async () => {
    const settings = { reviewThreshold: 90, lastBackupAt: 5, exportedAt: { [FIRM]: 5 } };
    const backup = await colleaguesBackup(async () => {
      await collect(two);
      await command('saveSettings', settings);
      await command('updateInvestor', { investorId: FIRM, name: 'NW (old fund)', refreshDays: 1 });
    });
    await collect(two);
    const own = await getSettings();
    await restoreBackup(backup);
    const { name, refreshDays } = await getInvestor(FIRM);
    expect([await getSettings(), name, refreshDays]).toEqual([own, 'Northwind', undefined]);
    await loadProfile();
    await restoreBackup(backup);
    expect([await getSettings(), await getInvestor(FIRM)]).toMatchObject([
      settings,
      { name: 'NW (old fund)', refreshDays: 1 },
    ]);
  });

  test.each([
    ['reject', 'confirm', 'confirm'],
    ['confirm', 'reject', 'reject'],
  ])('sends my %s and their %s to review, until somebody decides', async (mine, theirs, last) => {
    await collect(two);
    await on(mine, 'Brine');
    await restoreBackup(await colleaguesBackup(() => collect(two).then(() => on(theirs, 'Brine'))));
    expect(await record('Brine')).toMatchObject({ rejected: true, state: 'disputed', flags: ['opposing-decisions'] });
    expect(await queue()).toEqual(['Brine opposing-decisions']);
    await on(last, 'Brine');
    expect([(await record('Brine')).rejected, await queue()]).toEqual([last === 'reject', []]);
  });

  test('raises no flag where they knew my rejection', async () => {
    await collect(two);
    await on('reject', 'Brine');
    await restoreBackup(await colleaguesBackup(() => on('confirm', 'Brine'), await writeBackup()));
    expect(await record('Brine')).toMatchObject({ rejected: false, flags: [] });
  });

  test.each([
    ['edit', 'conflicting-edits'],
    ['confirm', 'opposing-decisions'],
  ])('flags my %s when they changed the value twice', async (mine, flag) => {
    await collect(two);
    await on(mine, 'Brine', { field: 'location', value: 'Bodø' });
    const backup = await colleaguesBackup(async () => {
      await collect(two);
      for (const value of ['Bergen', 'Turku']) await on('edit', 'Brine', { field: 'location', value });
    });
    await restoreBackup(backup);
    expect((await record('Brine')).flags).toEqual([flag]);
  });

  test('does not bring back a typed company that I took back', async () => {
    await collect(two);
    const { decisionId } = await command('addRecords', { investorId: FIRM, rows: [{ name: 'Kelp' }] });
    const backup = await writeBackup();
    await command('undo', { decisionId });
    await restoreBackup(backup);
    expect(await names()).toEqual(['Brine', 'Tidal']);
  });

  test('lists an event that both of us saw once, and adds those that only they saw', async () => {
    const moved = [company('Brine', { location: 'Bergen' }), company('Tidal'), company('Kelp')];
    const watch = async (...lists) => {
      for (const list of lists) await collect(list);
    };
    await watch(two, moved);
    const backup = await colleaguesBackup(() => watch(two, moved, [...moved, company('Dune')]));
    await restoreBackup(backup);
    await restoreBackup(backup);
    expect((await changesSince()).map(({ name, kind }) => `${name} ${kind}`).sort()).toEqual([
      'Brine changed',
      'Dune added',
      'Kelp added',
    ]);
  });
});

test.each([
  ['UnknownError', /^The browser could not write to its storage, so this was not saved\./],
  ['QuotaExceededError', /^The browser’s storage is full, so this was not saved\./],
])('a write that fails with %s says so plainly, and changes nothing', async (name, message) => {
  await collect([company('Brine')]);
  const before = await allHoldings();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Internal error.', name);
  });
  onTestFinished(() => put.mockRestore());
  await expect(on('reject', 'Brine')).rejects.toThrow(message);
  expect(await allHoldings()).toEqual(before);
});
