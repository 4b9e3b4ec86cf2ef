import { describe, expect, test } from 'vitest';
import { storedRecordSchema } from '../../../lib/model/stored-record';
import { db } from '../../../lib/storage/database';
import { readFirm } from '../../../lib/storage/firms';
import { allHoldings, holdingsOf, reviewQueue } from '../../../lib/storage/holdings';
import { findInvestor } from '../../../lib/storage/investor-sites';
import { allInvestors, getInvestor } from '../../../lib/storage/investors';
import { mergeFirm } from '../../../lib/storage/join-firms';
import { dailyUpkeep } from '../../../lib/storage/upkeep';
import { pooledInvestor } from '../../../lib/trust/history/pooling';
import {
  checkNames,
  collect,
  command,
  company,
  DAY,
  emptyStorage,
  FIRM,
  LISTING,
  names,
  record,
  startRun,
  useFreshStorage,
  wait,
} from '../../support/records';

useFreshStorage();

const OTHER = 'harbour.example';
const idsOf = (...wanted) => Promise.all(wanted.map(async (name) => (await record(name)).id));
const edit = async (name, field, value) => command('edit', { ids: await idsOf(name), field, value });

describe('an edit', () => {
  test('is its own receipt, outlives collections, and sends the record to review when the source changes', async () => {
    await collect([company('Brine', { location: 'Olso' })]);
    await edit('Brine', 'location', ' Oslo ');
    await collect([company('Brine', { location: 'Olso' })]);
    expect(await record('Brine')).toMatchObject({
      flags: [],
      sources: { location: [{ by: 'person', value: 'Oslo' }, { value: 'Olso' }] },
    });
    await collect([company('Brine', { location: 'Bergen' })]);
    expect(await reviewQueue()).toMatchObject([
      { cause: 'source-changed', rows: [{ holding: { values: { location: 'Oslo' } } }] },
    ]);
  });

  test('takes values as people type them, and can clear one', async () => {
    await collect([{ name: 'Brine', ceo: 'Ida Voss' }]);
    for (const [field, value] of [
      ['website', 'brine.example'],
      ['status', 'Acquired'],
      ['ceo', ''],
    ])
      await edit('Brine', field, value);
    const { values, domain } = await record('Brine');
    expect([values, domain]).toEqual([
      { name: 'Brine', website: 'https://brine.example/', status: 'exited' },
      'brine.example',
    ]);
  });

  test('of the name keeps the record when the page is collected again', async () => {
    await collect([{ name: 'Brine Logo' }]);
    await edit('Brine Logo', 'name', 'Tidal');
    await collect([{ name: 'Brine Logo' }]);
    expect(await names()).toEqual(['Tidal']);
  });
});

test.each([
  ['edit', { field: 'name', value: ' ' }, /needs a name/],
  ['edit', { field: 'status', value: 'purple' }, /“active” or “exited”/],
  ['merge', {}, /two or more/],
  ['reject', { ids: ['unknown'] }, /merged or deleted/],
  ['addRecords', { rows: [{ name: 'Kelp' }, { ceo: 'Per Ek' }] }, /Row 2 has no company name/],
  ['updateInvestor', { portfolioUrl: 'not an address' }, /not a web address/],
  ['saveSettings', { reviewThreshold: 101 }, /from 0 to 100/],
])('%s refuses %o and changes nothing', async (name, input, message) => {
  await collect([company('Brine')]);
  const before = await readFirm(FIRM);
  await expect(command(name, { investorId: FIRM, ids: await idsOf('Brine'), ...input })).rejects.toThrow(message);
  expect(await readFirm(FIRM)).toEqual(before);
});

test('one undo takes back a decision on records of several firms', async () => {
  await collect([company('Brine')]);
  await collect([company('Tidal')], `https://${OTHER}/`);
  const before = await allHoldings();
  const { decisionId } = await command('reject', { ids: before.map(({ id }) => id) });
  expect((await allInvestors()).map(({ tally }) => [tally.total, tally.rejected])).toEqual([
    [0, 1],
    [0, 1],
  ]);
  await command('undo', { decisionId });
  expect(await allHoldings()).toEqual(before);
});

test('a merge outlives collections, and undoing it gives each record its id and edits back', async () => {
  const both = [company('Brine'), { name: 'Saltworks', ceo: 'Ida Voss' }];
  await collect(both);
  await edit('Saltworks', 'location', 'Oslo');
  const before = await idsOf('Brine', 'Saltworks');
  const { decisionId, ids } = await command('merge', { ids: before });
  await collect([both[0], { ...both[1], stage: 'Seed' }]);
  expect(await holdingsOf(FIRM)).toMatchObject([
    { id: ids[0], values: { ceo: 'Ida Voss', location: 'Oslo', stage: 'Seed' } },
  ]);
  await command('undo', { decisionId });
  expect(await idsOf('Brine', 'Saltworks')).toEqual(before);
  expect((await holdingsOf(FIRM)).map(({ values }) => values.location)).toEqual([undefined, 'Oslo']);
});

test('a split outlives collections, raises no duplicate flag, and can be undone', async () => {
  const readBoth = async () => {
    const run = startRun();
    await run.listing([company('Atlas')]);
    await run.listing([{ name: 'Atlas', detailUrl: `${LISTING}/atlas` }], `https://${FIRM}/exits`);
    await run.finish();
  };
  await readBoth();
  const { id, parts } = await record('Atlas');
  const { decisionId, ids } = await command('split', {
    id,
    partIds: [parts.find(({ url }) => url !== LISTING).id],
  });
  await readBoth();
  expect((await holdingsOf(FIRM)).map((holding) => [holding.id, holding.flags])).toEqual([
    [id, []],
    [ids.find((each) => each !== id), []],
  ]);
  await command('undo', { decisionId });
  expect((await holdingsOf(FIRM)).map((holding) => holding.id)).toEqual([id]);
});

test('a company added by hand survives refreshes, joins the row that a page later gives, and can be undone', async () => {
  await collect([company('Brine')]);
  const { decisionId } = await command('addRecords', {
    investorId: FIRM,
    rows: [{ name: 'Kelp', website: 'kelp.example' }, { name: 'Dune' }],
  });
  await collect([company('Brine')]);
  const added = await record('Kelp');
  expect(added).toMatchObject({ method: 'manual', state: 'human_reviewed', badge: 'green', domain: 'kelp.example' });
  await collect([company('Brine'), company('Kelp', { ceo: 'Per Ek' })]);
  expect(await record('Kelp')).toMatchObject({ id: added.id, values: { ceo: 'Per Ek' } });
  await command('undo', { decisionId });
  expect(await names()).toEqual(['Brine', 'Kelp']);
});

describe('a firm', () => {
  test('keeps the name that a person gave it', async () => {
    await collect([company('Brine')]);
    await command('updateInvestor', { investorId: FIRM, name: 'NW', refreshDays: 7 });
    await collect([company('Brine')]);
    expect(await getInvestor(FIRM)).toMatchObject({ name: 'NW', refreshDays: 7 });
  });

  test('joined with another site is one source under one id', async () => {
    await collect([company('Brine')]);
    await collect([company('Brine'), company('Tidal')], `https://${OTHER}/`);
    const [id] = await idsOf('Brine');
    await command('joinInvestors', { investorId: FIRM, otherId: OTHER });
    await collect([company('Brine'), company('Tidal')], `https://${OTHER}/`);
    expect([(await findInvestor(`https://www.${OTHER}/x`)).id, (await allHoldings()).length]).toEqual([FIRM, 2]);
    expect(await record('Brine')).toMatchObject({ id, state: 'machine_verified' });
  });

  test('that is deleted comes back whole, and a day later is erased with its evidence', async () => {
    await collect([company('Brine')]);
    await edit('Brine', 'ceo', 'Ida Voss');
    const before = await record('Brine');
    const { trashId } = await command('deleteInvestor', { investorId: FIRM });
    expect([await allHoldings(), await allInvestors(), await command('pruneEvidence', {})]).toEqual([
      [],
      [],
      { pages: 0, bytes: 0 },
    ]);
    await command('undeleteInvestor', { trashId });
    expect(await record('Brine')).toEqual(before);
    await command('deleteInvestor', { investorId: FIRM });
    wait(2 * DAY);
    await dailyUpkeep();
    expect((await Promise.all(db.tables.map((table) => table.toArray()))).flat()).toEqual([]);
  });

  test('pooled with a colleague’s copy keeps both sides of conflicting edits', async () => {
    await collect([company('Brine'), company('Tidal')]);
    await edit('Brine', 'ceo', 'Ida Voss');
    const theirs = await readFirm(FIRM);
    const copy = {
      ...theirs,
      dossiers: JSON.parse(JSON.stringify(theirs.dossiers)).map((stored) => storedRecordSchema.parse(stored)),
    };
    await emptyStorage();
    wait(DAY);
    await collect([company('Brine'), company('Kelp')]);
    await edit('Brine', 'ceo', 'Per Ek');
    await mergeFirm(copy, pooledInvestor);
    const pooled = await allHoldings();
    const brine = await record('Brine');
    expect([(await names()).sort(), brine.flags]).toEqual([['Brine', 'Kelp', 'Tidal'], ['conflicting-edits']]);
    expect([brine.sources.ceo.map(({ value }) => value), checkNames(brine)]).toEqual([
      ['Per Ek', 'Ida Voss'],
      expect.arrayContaining(['edited']),
    ]);
    await mergeFirm(copy, pooledInvestor);
    expect(await allHoldings()).toEqual(pooled);
    await edit('Brine', 'ceo', 'Ida Voss');
    expect((await record('Brine')).flags).toEqual([]);
  });
});

test('pruning deletes only evidence that no record cites', async () => {
  await collect([company('Brine', { location: 'Oslo' }), company('Tidal')]);
  await collect([company('Brine', { location: 'Bergen' }), company('Tidal')]);
  await collect([company('Brine', { location: 'Bodø' }), company('Tidal')]);
  expect((await command('pruneEvidence', {})).pages).toBe(1);
  const cited = await Promise.all(
    ['Brine', 'Tidal'].map(async (name) => (await record(name)).sources.name[0].checksum),
  );
  expect((await db.evidence.toCollection().primaryKeys()).sort()).toEqual(cited.sort());
});
