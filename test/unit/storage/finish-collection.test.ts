import { describe, expect, test } from 'vitest';
import { db } from '../../../lib/storage/database';
import { changesSince, qualityLog, qualityReport } from '../../../lib/storage/history';
import { getInvestor, getTally } from '../../../lib/storage/investors';
import {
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
import { allStoredRecords } from '../../support/stored-records';

useFreshStorage();

const TEN = 'Brine Tidal Kelp Dune Fjord Reef Shoal Inlet Gale Cove'
  .split(' ')
  .map((name) => company(name, { location: 'Oslo' }));
const changes = async () => (await changesSince()).map(({ kind, name }) => `${kind} ${name}`).sort();
const removed = async () => (await getTally(FIRM)).removed;

test('a later collection says what was added, exited, changed and removed', async () => {
  await collect(TEN);
  expect(await changes()).toEqual([]);
  const [brine, tidal, kelp, , ...rest] = TEN;
  const run = await collect([
    { ...brine, status: 'exited' },
    { ...tidal, location: 'Bergen' },
    { ...kelp, ceo: 'Ida Voss' },
    ...rest,
    company('Surf'),
  ]);
  await run.finish();
  expect(await changes()).toEqual(['added Surf', 'changed Tidal', 'exited Brine', 'removed Dune']);
  const { fields } = (await changesSince(0, FIRM)).find(({ kind }) => kind === 'changed');
  expect(fields).toEqual([{ field: 'location', before: 'Oslo', after: 'Bergen' }]);
  expect(await changesSince(Date.now())).toEqual([]);
});

test('a record does not grow with the changes of its page', async () => {
  for (const location of ['Oslo', 'Bergen', 'Oslo', 'Bodø']) await collect([company('Brine', { location })]);
  const { values } = await record('Brine');
  expect([
    (await allStoredRecords()).find(({ sightings }) => sightings[0].mark.name === 'Brine').sightings.length,
    values.location,
  ]).toEqual([1, 'Bodø']);
});

test('a company that moves to the next page takes its new values along', async () => {
  await collect([company('Tidal'), company('Brine', { ceo: 'Ida Voss' })]);
  const run = startRun();
  await run.listing([company('Tidal')]);
  await run.listing([company('Brine', { ceo: 'Per Ek' })], `${LISTING}?page=2`);
  await run.finish(false);
  expect(await record('Brine')).toMatchObject({ state: 'machine_verified', values: { ceo: 'Per Ek' } });
});

describe('nothing is removed by', () => {
  test.each([
    ['a partial collection', (run) => run.listing(TEN.slice(1)), false],
    ['a filtered listing', (run) => run.listing(TEN.slice(1), `${LISTING}?sector=water`), true],
    ['a company page', (run) => run.save(readingOf(`${LISTING}/brine`, [TEN[0]], { kind: 'company' })), true],
    ['a page that has come out empty', (run) => run.listing([]), true],
  ])('%s', async (_, read, complete) => {
    await collect(TEN);
    const run = startRun();
    await read(run);
    await run.finish(complete);
    expect([await removed(), (await getInvestor(FIRM)).heldDrop, await changes()]).toEqual([0, undefined, []]);
  });
});

test('the companies of a last page that no longer exists are removed', async () => {
  const run = startRun();
  await run.listing(TEN.slice(0, 8));
  await run.listing(TEN.slice(8), `${LISTING}?page=2`);
  await run.finish();
  await collect(TEN.slice(0, 8));
  expect(await changes()).toEqual(['removed Cove', 'removed Gale']);
});

describe('a drop of over a fifth', () => {
  test.each([
    [true, 3],
    [false, 0],
  ])('waits for a person, and accept: %s removes %i', async (accept, count) => {
    await collect(TEN);
    await collect(TEN.slice(3));
    expect([await removed(), (await getInvestor(FIRM)).heldDrop]).toMatchObject([
      0,
      { listed: 10, recordIds: { length: 3 } },
    ]);
    await command('settleDrop', { investorId: FIRM, accept });
    expect([await removed(), (await changes()).length, (await getInvestor(FIRM)).heldDrop]).toEqual([
      count,
      count,
      undefined,
    ]);
  });

  test('is forgotten when the companies are back', async () => {
    for (const companies of [TEN, TEN.slice(5), TEN]) await collect(companies);
    expect([(await getInvestor(FIRM)).heldDrop, await changes()]).toEqual([undefined, []]);
  });
});

test('the portfolio address follows the listing that has the firm’s companies', async () => {
  await collect(TEN.slice(0, 3), `https://${FIRM}/`);
  await collect(TEN);
  await collect(TEN.slice(0, 2), `${LISTING}?sector=water`);
  expect((await getInvestor(FIRM)).portfolioUrl).toBe(LISTING);
});

test('the quality report counts pages, methods and missing fields', async () => {
  const run = startRun();
  const page = `${LISTING}/kelp`;
  await run.listing([
    company('Brine', { method: 'ai-listing' }),
    { name: 'Tidal', method: 'fallback-markdown' },
    { name: 'Kelp', detailUrl: page },
  ]);
  await run.companyPage(page, company('Kelp'));
  await run.listing([], `${LISTING}?page=2`);
  await run.finish(false, [{ url: `${LISTING}?page=3`, kind: 'busy', cause: 'The site was busy.' }]);
  const [brine, tidal, kelp] = await Promise.all(
    ['Brine', 'Tidal', 'Kelp'].map(async (name) => (await record(name)).confidence),
  );
  const report = await qualityReport(run.runId);
  expect(report.extractionQuality).toMatchObject({
    totalPages: 4,
    successfulExtractions: 2,
    averageConfidence: expect.closeTo((brine + tidal + kelp) / 3, 0),
    incompleteInvestments: 1,
    extractionMethods: {
      ai: 1,
      fallbackMarkdown: 1,
      harvested: 1,
      pageStructure: 0,
      aiAvgConfidence: brine,
      fallbackAvgConfidence: tidal,
    },
  });
  expect(report.failures).toEqual([{ cause: 'The site was busy.', pages: 1 }]);
  expect(report.methods.find(({ method }) => method === 'fallback-markdown').missing).toMatchObject({
    name: 0,
    website: 1,
  });
  await collect(TEN);
  expect([(await qualityLog()).map(({ records }) => records), await db.reports.count()]).toEqual([[10, 3], 2]);
});
