import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { callOffscreen } from '../../../lib/platform/offscreen';
import { db } from '../../../lib/storage/database';
import { readFirm } from '../../../lib/storage/firms';
import { holdingsOf } from '../../../lib/storage/holdings';
import { mergeFirm } from '../../../lib/storage/join-firms';
import { rereadFirm } from '../../../lib/storage/reread/firm';
import { readRecords, storedRecordsOf, writeRecords } from '../../../lib/storage/stored-records';
import { outdatedFirms } from '../../../lib/storage/versions';
import { pooledInvestor } from '../../../lib/trust/history/pooling';
import {
  collect,
  command,
  company,
  DAY,
  FIRM,
  LISTING,
  names,
  readingOf,
  record,
  startRun,
  useFreshStorage,
  wait,
} from '../../support/records';

vi.mock('../../../lib/platform/offscreen');
useFreshStorage();
beforeEach(() => void vi.mocked(callOffscreen).mockReset());
afterEach(() => vi.unstubAllEnvs());

const REST = ['Birch', 'Cedar', 'Dune', 'Elm', 'Fern', 'Gorse'].map((name) => company(name));
const PAGE = `${LISTING}/acme`;

/** A new build, whose extractor gives for each stored page what `read` says. */
function update(read, controls = []) {
  wait(DAY);
  vi.stubEnv('EXTRACTOR_VERSION', 'new');
  vi.stubEnv('RECORDS_VERSION', 'new');
  vi.mocked(callOffscreen).mockImplementation(async ({ url, bytes, requests }) => {
    const found = read({ url, text: new TextDecoder().decode(bytes), requests });
    return {
      reading: Array.isArray(found) ? readingOf(url, found) : found,
      controls,
      request: requests.at(found.forced ? -1 : 0),
    };
  });
}

const decide = async (action, name, more = {}) => command(action, { ids: [(await record(name)).id], ...more });
const idsAndTimes = async () =>
  (await holdingsOf(FIRM)).map(({ id, firstSeenAt, lastObservedAt, removedAt }) => [
    id,
    firstSeenAt,
    lastObservedAt,
    removedAt,
  ]);

describe('after an update', () => {
  it('an answer about a column holds, though the new reading words its values otherwise', async () => {
    const rows = (industry) => REST.map((row) => ({ ...row, industry, chances: { industry: 0.51 } }));
    await collect(rows('Contact'));
    const ids = (await holdingsOf(FIRM)).map(({ id }) => id);
    await command('assign', { ids, cause: 'unsure-value industry', isWhole: true });
    update(() => rows('Contact us'));
    await rereadFirm(FIRM);
    expect((await holdingsOf(FIRM)).map(({ values }) => values.industry)).toEqual(REST.map(() => undefined));
  });

  it('answers that a company belongs, and that it is another firm’s too, hold under its new name', async () => {
    const rows = (name) => [{ name, chances: { list: 0.1 } }, ...REST];
    await collect(rows('Acme Logo'));
    await collect([{ name: 'Zenith' }], 'https://harbour.example/companies');
    const [other] = await holdingsOf('harbour.example');
    await decide('confirmCompanies', 'Acme Logo');
    await decide('sameCompany', 'Acme Logo', { otherIds: [other.id], same: true });
    const { id, answers } = await record('Acme Logo');
    update(() => rows('Acme'));
    await rereadFirm(FIRM);
    const after = await record('Acme');
    expect(after).toMatchObject({ id, answers: [{ id: answers[0].id, same: true }] });
    expect(after.checks.map(({ sentence }) => sentence)).toContain('A person answered that it is a portfolio company.');
  });

  it('junk goes, ids and times stay, and nothing is a change now or at the next collection', async () => {
    const old = [{ name: 'Acme Acquired', stage: 'Invested' }, ...REST, company('Partner Bank')];
    await collect(old);
    await collect(old);
    const before = await idsAndTimes();
    const clean = [{ name: 'Acme', status: 'exited' }, ...REST, company('Overlooked')];
    update(() => clean);
    await rereadFirm(FIRM);
    expect(await names()).toEqual(clean.map(({ name }) => name));
    expect((await record('Acme')).values).toEqual(clean[0]);
    expect((await idsAndTimes()).slice(0, 7)).toEqual(before.slice(0, 7));
    expect(await outdatedFirms('extractor')).toEqual([]);

    await collect(clean);
    expect(await db.changes.toArray()).toEqual([]);
    await collect(clean.with(1, company('Birch', { status: 'exited' })));
    expect(await db.changes.toArray()).toMatchObject([{ name: 'Birch', kind: 'exited' }]);
  });

  it('the first refresh tells a company that the site added, and not those that it reaches for the first time', async () => {
    await collect(REST);
    update(() => REST);
    const [shown, behindButton] = [
      [...REST, company('Hazel')],
      [company('Ivy'), company('Juniper')],
    ];
    const run = startRun();
    await run.listing(shown);
    await run.listing([...shown, ...behindButton]);
    await run.listing([company('Kauri')], `${LISTING}?page=2`);
    expect(await run.finish()).toBe(3);
    expect(await db.changes.toArray()).toMatchObject([{ name: 'Hazel', kind: 'added' }]);
  });

  it('a collection that comes first has the stored pages read before its own is saved', async () => {
    await collect([{ name: 'Acme Acquired' }, ...REST, company('Partner Bank')]);
    const { id } = await record('Acme Acquired');
    const clean = [{ name: 'Acme', status: 'exited' }, ...REST, company('Overlooked')];
    update(() => clean);
    await collect(clean);
    expect(await holdingsOf(FIRM)).toHaveLength(8);
    expect((await record('Acme')).id).toBe(id);
    expect(await db.changes.toArray()).toEqual([]);
  });

  it('decisions follow a new spelling, and a better reading is no changed source, then or later', async () => {
    const rows = (suffix, stage, more = {}) => [
      { name: `Acme${suffix}`, stage, ...more },
      ...['Kelp', 'Moss', 'Reed', 'Sedge'].map((name) => ({ name: name + suffix })),
      ...REST,
    ];
    await collect([...rows(' Logo', 'Invested'), company('Partner Bank'), company('Partner Law')]);
    await decide('confirm', 'Acme Logo');
    await decide('edit', 'Acme Logo', { field: 'ceo', value: 'Per Ek' });
    await decide('reject', 'Kelp Logo');
    await decide('reject', 'Partner Law');
    await decide('edit', 'Partner Bank', { field: 'fund', value: 'II' });
    const merge = await command('merge', { ids: [(await record('Moss Logo')).id, (await record('Reed Logo')).id] });
    const before = await idsAndTimes();
    update(() => rows('', 'Seed'));
    await rereadFirm(FIRM);
    expect(await idsAndTimes()).toEqual(before);

    await collect(rows('', 'Seed', { location: 'Oslo' }));
    expect(await record('Acme')).toMatchObject({ state: 'human_reviewed', values: { ceo: 'Per Ek', stage: 'Seed' } });
    expect((await record('Acme')).flags).not.toContain('source-changed');
    expect(await record('Kelp')).toMatchObject({ rejected: true });
    expect(await record('Partner Law')).toMatchObject({ rejected: true });
    expect((await record('Partner Bank')).values.fund).toBe('II');
    expect(await holdingsOf(FIRM)).toHaveLength(before.length);

    await collect(rows('', 'Series A'));
    expect((await record('Acme')).flags).toContain('source-changed');
    await command('undo', { decisionId: merge.decisionId });
    expect(await names()).toEqual(expect.arrayContaining(['Moss', 'Reed']));
  });

  it('a split holds when both its parts are renamed', async () => {
    const site = { website: 'https://acme.example/' };
    const rows = (suffix) => [
      { name: `Acme${suffix}`, ...site },
      { name: `Acme${suffix} Bio`, ...site, description: 'Grows enzymes.' },
      ...REST,
    ];
    await collect(rows(' Logo'));
    const { id, parts } = await record((await names())[0]);
    await command('split', { id, partIds: [parts.find(({ name }) => name.endsWith('Bio')).id] });
    const before = await idsAndTimes();
    update(() => rows(''));
    await rereadFirm(FIRM);
    expect((await names()).slice(0, 2)).toEqual(['Acme', 'Acme Bio']);
    expect(await idsAndTimes()).toEqual(before);
  });

  it('a misnamed duplicate that was rejected does not take the good record with it', async () => {
    const run = startRun();
    await run.listing([{ name: 'Acme' }, ...REST]);
    await run.listing([{ name: 'Acme Logo Dark' }, company('Heath')], `${LISTING}?page=2`);
    await run.finish();
    await decide('reject', 'Acme Logo Dark');
    update(({ url }) => [{ name: 'Acme' }, ...(url === LISTING ? REST : [company('Heath')])]);
    await rereadFirm(FIRM);
    expect(await record('Acme')).toMatchObject({ rejected: false });
    expect(await record('Acme Logo Dark')).toMatchObject({ rejected: true });
  });

  it('a removed company stays removed, and a superseded page adds no row', async () => {
    const first = startRun();
    await first.listing([company('Acme'), ...REST], LISTING, { payload: 'old' });
    await first.finish();
    await collect([...REST, company('Newer')]);
    const before = await idsAndTimes();
    update(({ text }) =>
      text === 'old' ? [company('Acme'), ...REST, company('Long Gone')] : [...REST, company('Newer')],
    );
    await rereadFirm(FIRM);
    expect(await idsAndTimes()).toEqual(before);
    expect((await record('Acme')).removedAt).toBeDefined();
  });

  it('what a tab said is kept, and other values are not', async () => {
    await collect([company('Acme', { status: 'exited', stage: 'Invested' }), ...REST]);
    const { node } = (await record('Acme')).sources.status[0].receipt;
    update(() => [company('Acme'), ...REST], [node]);
    await rereadFirm(FIRM);
    expect((await record('Acme')).values).toEqual(company('Acme', { status: 'exited' }));
  });

  it('company pages are read as such, also after a redirect, and go with a junk row', async () => {
    const run = startRun();
    await run.listing([company('Acme', { detailUrl: PAGE }), ...REST, { name: 'Menu', detailUrl: `${LISTING}/menu` }]);
    await run.companyPage(PAGE, { name: 'Acme', ceo: 'Our Team' }, `${PAGE}-inc`);
    await run.companyPage(`${LISTING}/menu`, { name: 'Menu' });
    await run.finish();
    const page = { name: 'Acme', location: 'Oslo' };
    const listing = [company('Acme', { detailUrl: PAGE }), ...REST];
    update(({ url }) => (url === LISTING ? listing : readingOf(url, [page], { kind: 'company' })));
    await rereadFirm(FIRM);
    expect(await holdingsOf(FIRM)).toHaveLength(7);
    expect((await record('Acme')).values).toEqual({ ...listing[0], location: 'Oslo' });
    expect(callOffscreen.mock.lastCall[0].requests).toEqual([{ expect: 'company', companyName: 'Acme' }]);

    const next = startRun();
    await next.listing(listing);
    await next.companyPage(PAGE, page, `${PAGE}-inc`);
    const [{ sightings }] = await readRecords([(await record('Acme')).id]);
    expect(sightings).toHaveLength(2);
  });

  it.each([
    ['gives nothing', () => []],
    ['gives a small part of the rows', () => REST.slice(0, 1)],
    [
      'no longer has the list that a person chose',
      ({ url }) => readingOf(url, [company('X'), company('Y'), company('Z')], { choiceMissed: true }),
    ],
    ['cannot be read', () => JSON.parse('')],
  ])('no row is lost where the page %s', async (_case, read) => {
    await collect(REST);
    const before = await idsAndTimes();
    update(read);
    await rereadFirm(FIRM);
    expect(await idsAndTimes()).toEqual(before);
    expect(await outdatedFirms('extractor')).toEqual([]);
  });

  it('a firm’s only page that is no portfolio now keeps its rows, and gains none', async () => {
    await collect(REST);
    update(({ url }) => readingOf(url, [...REST, company('Contact')], { forced: true }));
    await rereadFirm(FIRM);
    expect(await names()).toEqual(REST.map(({ name }) => name));
  });

  it('a card keeps its record when its name is read from another element, and junk elsewhere does not', async () => {
    const placed = (rows) => {
      const reading = readingOf(
        LISTING,
        Object.keys(rows).map((name) => ({ name })),
      );
      for (const { values } of reading.findings) values.name.receipt.node = rows[values.name.value];
      return reading;
    };
    await startRun().save(placed({ Birch: 10, 'Old Logo File': 20, Cedar: 30, Imprint: 200 }));
    const [renamed, junk] = [await record('Old Logo File'), await record('Imprint')];
    update(() => placed({ Birch: 10, Acme: 22, Cedar: 30, Overlooked: 170 }));
    await rereadFirm(FIRM);
    expect((await record('Acme')).id).toBe(renamed.id);
    expect((await record('Overlooked')).id).not.toBe(junk.id);
  });

  it('a side page that is no portfolio now loses its rows, unless the user had insisted on it', async () => {
    const side = (path) => `https://${FIRM}/${path}`;
    await collect(REST);
    for (const [path, force] of [
      ['about', false],
      ['friends', true],
    ]) {
      wait(1000);
      const startedAt = Date.now();
      const { runId } = await collect([company(`${path} one`), company(`${path} two`)], side(path));
      await db.runs.put({ id: runId, investorId: FIRM, startedAt, updatedAt: Date.now(), options: { force } });
    }
    update(({ url }) => (url === LISTING ? REST : []));
    await rereadFirm(FIRM);
    expect((await names()).sort()).toEqual([...REST.map(({ name }) => name), 'friends one', 'friends two']);
  });

  it('a model’s rows stay, and the rows that it turned down do not come back', async () => {
    await collect([...REST.map((each) => ({ ...each, method: 'ai-listing' })), company('Acme', { stage: 'Invested' })]);
    update(() => [company('Acme'), company('Team Member'), ...REST]);
    await rereadFirm(FIRM);
    expect((await holdingsOf(FIRM)).map(({ method }) => method)).toEqual([
      ...Array(6).fill('ai-listing'),
      'page-structure',
    ]);
    expect((await record('Acme')).values).toEqual(company('Acme'));
  });

  it('two joined firms can still be separated', async () => {
    const other = 'https://other.example/portfolio';
    await collect([{ name: 'Acme Logo' }, ...REST]);
    await collect([{ name: 'Acme Logo' }, company('Heath')], other);
    const idsOfOther = async () => (await holdingsOf('other.example')).map(({ id }) => id);
    const before = await idsOfOther();
    const firms = { investorId: FIRM, otherId: 'other.example' };
    await command('joinInvestors', firms);
    update(({ url }) => [{ name: 'Acme' }, ...(url === LISTING ? REST : [company('Heath')])]);
    await rereadFirm(FIRM);
    await command('separateInvestors', firms);
    expect(await names('other.example')).toEqual(['Acme', 'Heath']);
    expect(await idsOfOther()).toEqual(before);
  });

  it('lookup keys, company ids and scores are derived again', async () => {
    await collect(REST);
    const [holdings, rows] = [await holdingsOf(FIRM), await storedRecordsOf(FIRM)];
    const [block] = await db.blocks.toArray();
    await db.blocks.clear();
    const stale = JSON.stringify(holdings.map((each) => ({ ...each, confidence: 1 })));
    await db.blocks.put({ key: [FIRM, 0, 'old'], holdings: stale, keys: JSON.stringify(rows.map(() => ['old'])) });
    await writeRecords(
      FIRM,
      rows.map((row) => ({ ...row, companyId: 'old', print: 'old' })),
      [],
    );
    vi.stubEnv('RECORDS_VERSION', 'new');
    await rereadFirm(FIRM);
    expect(await storedRecordsOf(FIRM)).toEqual(rows);
    expect(await db.blocks.toArray()).toMatchObject([{ holdings: block.holdings, keys: block.keys }]);
    expect(callOffscreen).not.toHaveBeenCalled();
  });

  it('an older copy of the firm, from a backup or the trash, is read again and doubles nothing', async () => {
    const misnamed = ['Acme', 'Kelp', 'Moss', 'Reed'];
    await collect([...misnamed.map((name) => ({ name: `${name} Logo` })), ...REST, company('Partner Bank')]);
    await decide('reject', 'Acme Logo');
    const backup = await readFirm(FIRM);
    const { trashId } = await command('deleteInvestor', { investorId: FIRM });
    update(() => [...misnamed.map((name) => ({ name })), ...REST]);
    await command('undeleteInvestor', { trashId });
    await rereadFirm(FIRM);
    const holdings = await holdingsOf(FIRM);
    expect(await names()).toEqual([...misnamed, ...REST.map(({ name }) => name)]);

    await mergeFirm(backup, pooledInvestor);
    await rereadFirm(FIRM);
    expect(await holdingsOf(FIRM)).toEqual(holdings);
    expect((await storedRecordsOf(FIRM)).flatMap(({ decisions }) => decisions)).toHaveLength(1);
  });
});

it('a new collection’s chances replace the old ones, whichever copy of the firm arrives first', async () => {
  const rows = (chances) => [company('Acme', { chances }), ...REST];
  await collect(rows({}));
  const [earlier, sure] = [await readFirm(FIRM), await record('Acme')];
  await collect(rows({ name: 0.1, list: 0.1 }));
  const [later, doubtful] = [await readFirm(FIRM), await record('Acme')];
  expect([sure.badge, doubtful.badge]).toEqual(['green', 'red']);
  for (const copies of [
    [earlier, later],
    [later, earlier],
  ]) {
    await command('deleteInvestor', { investorId: FIRM });
    for (const copy of copies) await mergeFirm(copy, pooledInvestor);
    expect((await record('Acme')).confidence).toBe(doubtful.confidence);
  }
});
