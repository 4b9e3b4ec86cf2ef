import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { db, watch } from '../../../lib/storage/database';
import { getEvidence } from '../../../lib/storage/evidence';
import { holdingsOf } from '../../../lib/storage/holdings';
import { getInvestor, getTally } from '../../../lib/storage/investors';
import { savePage } from '../../../lib/storage/save-page';
import {
  collect,
  command,
  company,
  FIRM,
  LISTING,
  names,
  readingOf,
  record,
  startRun,
  useFreshStorage,
} from '../../support/records';

useFreshStorage();

const everything = () => Promise.all(db.tables.map((table) => table.toArray()));
const many = (count) =>
  Array.from({ length: count }, (_, index) => company(`Venture ${index}x`, { detailUrl: `${LISTING}/${index}` }));

test('a page with no company stores nothing at all', async () => {
  const run = startRun();
  await run.save(readingOf(LISTING, [], { kind: 'other' }));
  await run.save(readingOf(LISTING, [company('Access denied')], { kind: 'blocked' }));
  await run.finish();
  expect((await everything()).flat()).toEqual([]);
});

test('the first company creates the investor, and its evidence can be read back', async () => {
  const payload = '<h1>Brine – Ålesund</h1>';
  const { checksum } = await startRun().save(
    readingOf(LISTING, [company('Brine')], { investorName: 'Northwind Capital' }),
    { payload },
  );
  expect(await getInvestor(FIRM)).toMatchObject({ name: 'Northwind Capital', portfolioUrl: LISTING });
  expect((await record('Brine')).sources.name[0].checksum).toBe(checksum);
  expect(new TextDecoder().decode((await getEvidence(checksum)).bytes)).toBe(payload);
});

test('evidence that does not match its checksum is refused', async () => {
  const run = startRun();
  const [one, other] = [await run.listing([company('Brine')]), await run.listing([company('Tidal')])];
  await db.evidence.update(one.checksum, { gzip: (await db.evidence.get(other.checksum)).gzip });
  await expect(getEvidence(one.checksum)).rejects.toThrow(/does not match its checksum/);
});

test('a second click moves only the time of the last observation', async () => {
  await collect([company('Brine')]);
  const before = await record('Brine');
  await collect([company('Brine')], `https://www.${FIRM}/portfolio/?utm_source=mail#top`);
  const after = await record('Brine');
  expect(after).toEqual({ ...before, lastObservedAt: after.lastObservedAt });
  expect(after.lastObservedAt).toBeGreaterThan(before.lastObservedAt);
  expect([await db.evidence.count(), await names()]).toEqual([1, ['Brine']]);
});

test('page order is that of the latest collection, in whatever order its pages are saved', async () => {
  await collect([company('Tidal'), company('Brine')]);
  const run = startRun();
  await run.listing([company('Kelp'), company('Tidal')], `${LISTING}?page=2`, { pageNumber: 2 });
  await run.listing([company('Brine'), company('Kelp')], LISTING, { pageNumber: 1 });
  await run.finish();
  expect(await names()).toEqual(['Brine', 'Kelp', 'Tidal']);
});

test('snapshots of one page add up, and repeating them moves nothing', async () => {
  const readTabs = async () => {
    const run = startRun();
    await run.listing([company('Brine'), company('Tidal')]);
    await run.listing([company('Tidal', { status: 'exited' }), company('Kelp')]);
    await run.finish();
    return (await holdingsOf(FIRM)).map(({ lastObservedAt, ...holding }) => holding);
  };
  const first = await readTabs();
  expect(first.map(({ values }) => [values.name, values.status])).toEqual([
    ['Brine', undefined],
    ['Tidal', 'exited'],
    ['Kelp', undefined],
  ]);
  expect([await readTabs(), await db.evidence.count()]).toEqual([first, 2]);
});

describe('a model’s reading of the same snapshot', () => {
  async function readTwice(
    payload,
    byModel = [company('Brine', { method: 'ai-listing' }), company('Kelp', { method: 'ai-listing' })],
  ) {
    const run = startRun();
    await run.listing([company('Brine'), company('Meet the team')], LISTING, { payload });
    await run.save(readingOf(LISTING, byModel, { ai: { outcome: 'answered', dropped: 0 } }), { payload });
    await run.finish();
    return (await holdingsOf(FIRM)).map(({ lastObservedAt, ...holding }) => holding);
  }

  test.each(['<p>first', '<p>other bytes'])(
    'replaces the local one, and repeating both on %s stores nothing',
    async (payload) => {
      const first = await readTwice('<p>first');
      expect(first.map(({ values, method }) => [values.name, method])).toEqual([
        ['Brine', 'ai-listing'],
        ['Kelp', 'ai-listing'],
      ]);
      expect([await readTwice(payload), await db.evidence.count(), await db.changes.count()]).toEqual([first, 1, 0]);
    },
  );

  test('can lower the confidence of a local row', async () => {
    const [{ badge }] = await readTwice('<p>', [company('Brine', { chances: { row: 0.3 } })]);
    expect(badge).not.toBe('green');
  });
});

test('after an override the rows of the wrong list go, with what was read for them', async () => {
  const run = startRun();
  await run.listing([{ name: 'Ida Voss', detailUrl: `https://${FIRM}/team/ida` }]);
  await run.companyPage(`https://${FIRM}/team/ida`, { name: 'Ida Voss', location: 'Oslo' });
  await run.finish();
  await command('saveChoice', { url: LISTING, choice: [{ key: 'cards', columns: {} }] });
  const again = startRun();
  await again.listing([company('Brine')]);
  expect(await names()).toEqual(['Brine']);
  await again.finish();
  expect([(await getInvestor(FIRM)).heldDrop, await db.changes.count()]).toEqual([undefined, 0]);
});

test('after an override, rows that are read again from the cache stay', async () => {
  await collect([company('Brine')]);
  const at = Date.now();
  await command('saveChoice', { url: LISTING, choice: [{ key: 'cards', columns: {} }] });
  const run = startRun();
  await run.listing([company('Brine'), company('Tidal')], LISTING, { at });
  await run.finish();
  expect(await names()).toEqual(['Brine', 'Tidal']);
});

test('a page’s title takes nothing from what the page gave before, and gives way when the page is read', async () => {
  const page = `${LISTING}/brine`;
  const click = async (url, found, kind) => {
    const run = startRun();
    await run.save(readingOf(url, [found], { kind }));
    await run.finish();
  };
  const title = { name: 'Northwind', method: 'global-fallback-title' };
  await click(page, company('Brine', { ceo: 'Ida Voss' }), 'company');
  await click(page, title, 'other');
  expect(await record('Brine')).toMatchObject({ badge: 'green', values: { ceo: 'Ida Voss' } });
  await click(LISTING, title, 'listing');
  expect(await names()).toContain('Northwind');
  await collect([company('Tidal'), company('Kelp')]);
  expect(await names()).toEqual(['Tidal', 'Kelp', 'Brine']);
});

test('a company page writes one pack and one block, however large the firm', async () => {
  const run = startRun();
  await run.listing(many(200));
  const keys = async () => (await db.blocks.toCollection().primaryKeys()).map(String);
  const before = await keys();
  const writes = vi.spyOn(db.packs, 'bulkPut');
  onTestFinished(() => writes.mockRestore());
  await run.companyPage(`${LISTING}/70`, { name: 'Venture 70x', ceo: 'Ida Voss' });
  expect(writes.mock.calls.flatMap(([rows]) => rows)).toHaveLength(1);
  expect((await keys()).filter((key) => !before.includes(key))).toHaveLength(1);
  expect((await getTally(FIRM)).total).toBe(200);
});

test('a list is saved with far fewer requests than it has rows, also where another firm holds them all', async () => {
  const other = 'https://other.example/portfolio';
  await startRun(other).listing(many(320).reverse(), other);
  const requests = [
    ...['get', 'getAll', 'put', 'add', 'delete'].map((name) => vi.spyOn(IDBObjectStore.prototype, name)),
    ...['count', 'getAllKeys'].map((name) => vi.spyOn(IDBIndex.prototype, name)),
  ];
  onTestFinished(() => vi.restoreAllMocks());
  await startRun().listing(many(320));
  expect(requests.reduce((sum, { mock }) => sum + mock.calls.length, 0)).toBeLessThan(320 / 4);
  expect((await holdingsOf(FIRM)).filter(({ state }) => state === 'multi_source_verified')).toHaveLength(320);
});

describe('a failed write leaves earlier data whole', () => {
  test.each(['evidence', 'packs', 'directories', 'blocks'])('when the quota runs out at the %s', async (table) => {
    await collect([company('Brine')]);
    const [stored, shown] = [await everything(), await holdingsOf(FIRM)];
    const refuse = () => {
      throw new DOMException('No space', 'QuotaExceededError');
    };
    db[table].hook('creating', refuse);
    const saving = startRun().listing([company('Brine', { ceo: 'Ida Voss' }), company('Tidal')]);
    await expect(saving).rejects.toThrow(/storage is full/);
    db[table].hook('creating').unsubscribe(refuse);
    expect([await everything(), await holdingsOf(FIRM)]).toEqual([stored, shown]);
  });

  test('when the caller’s own write fails', async () => {
    const page = {
      investorId: FIRM,
      runId: 'run',
      payload: '<p>',
      contentType: 'text/html',
      reading: readingOf(LISTING, [company('Brine')]),
    };
    await expect(savePage(page, () => Promise.reject(new Error('No step')))).rejects.toThrow('No step');
    expect((await everything()).flat()).toEqual([]);
  });
});

test('a watcher is told of each save', async () => {
  const seen = [];
  onTestFinished(watch(names, (result) => seen.push(result), expect.unreachable));
  const run = startRun();
  await run.listing([company('Brine')]);
  await vi.waitFor(() => expect(seen.at(-1)).toEqual(['Brine']));
  await run.listing([company('Tidal')]);
  await vi.waitFor(() => expect(seen.at(-1)).toEqual(['Brine', 'Tidal']));
});
