import { expect, it } from 'vitest';
import { db } from '../../../lib/storage/database';
import { pruneReleased } from '../../../lib/storage/upkeep';
import { command, company, DAY, FIRM, LISTING, startRun, useFreshStorage, wait } from '../../support/records';
import { allStoredRecords } from '../../support/stored-records';

useFreshStorage();

const NAMES = ['Acme', 'Birch', 'Cedar', 'Dune', 'Elm'];
const PAGE = `${LISTING}/acme`;

/** Every load has other bytes, one card's text changes in turn, and the company page changes each time. */
async function refresh(round: number, url = LISTING, payload?: string) {
  wait(7 * DAY);
  const run = startRun(url);
  const edition = (index) => Math.floor((round + index) / NAMES.length) + 100;
  const cards = NAMES.map((name, index) => company(name, { description: `Edition ${edition(index)}` }));
  await run.listing(cards.with(0, { ...cards[0], detailUrl: PAGE }), url, payload ? { payload } : {});
  if (!payload) await run.companyPage(PAGE, { name: 'Acme', location: `Office ${round + 100}` });
  await run.finish();
  await pruneReleased();
}

const cited = async () =>
  [...new Set((await allStoredRecords()).flatMap(({ sightings }) => sightings.map(({ checksum }) => checksum)))].sort();
const stored = () => db.evidence.toCollection().primaryKeys();

it('pages and records stop growing over many refreshes of a changing site', async () => {
  const size = async () => JSON.stringify([await allStoredRecords(), await db.blocks.toArray()]).length;
  for (let round = 0; round < 10; round++) await refresh(round);
  const early = await size();
  for (let round = 10; round < 60; round++) await refresh(round);
  expect(await stored()).toEqual(await cited());
  expect(await stored()).toHaveLength(NAMES.length + 1);
  expect(await size()).toBeLessThan(early * 1.02);
  expect(await db.released.count()).toBe(0);
});

it('a superseded page stays while another firm cites it, even from the trash', async () => {
  const other = 'https://other.example/portfolio';
  await refresh(0, LISTING, 'shared');
  await refresh(0, other, 'shared');
  const [shared] = await stored();
  await refresh(5, LISTING, 'later');
  expect(await stored()).toContain(shared);

  const { trashId } = await command('deleteInvestor', { investorId: 'other.example' });
  await pruneReleased();
  await command('undeleteInvestor', { trashId });
  expect(await stored()).toContain(shared);
  await refresh(5, other, 'later');
  expect(await stored()).toEqual(await cited());
  expect(await stored()).not.toContain(shared);
});

it('a page that is cited is not pruned, also before this build has derived its records', async () => {
  await refresh(0);
  const before = await stored();
  await db.versions.delete(FIRM);
  await db.released.bulkPut(before.map((checksum) => ({ checksum })));
  await pruneReleased();
  expect(await stored()).toEqual(before);
});
