// @vitest-environment node
import { expect, test } from 'vitest';
import { restoreBackup } from '../../../lib/exchange/backup/restore-backup';
import { writeBackup } from '../../../lib/exchange/backup/write-backup';
import { reviewQueue } from '../../../lib/storage/holdings';
import { loadProfile, saveProfile } from '../../support/profiles';
import { collect, command, company, record, useFreshStorage, wait } from '../../support/records';

useFreshStorage();

const [HARBOUR, CEDAR] = ['harbour.example', 'cedar.example'];
const idsAt = async (firm?) => [(await record('Brine', firm)).id];
const verdict = (name) => async () => command(name, { ids: await idsAt() });
const assign = (to?) => async () =>
  command('assign', { ids: await idsAt(), cause: 'unsure-value industry', to, isWhole: true });
const link =
  (same, firm = HARBOUR) =>
  async () =>
    command('sameCompany', { ids: await idsAt(), otherIds: await idsAt(firm), same });
const isOpposed = async () => (await record('Brine')).flags.includes('opposing-decisions');

/** Two colleagues start from the same records, each answers, and the second restores the backup of the first. */
async function pool(theirs, mine) {
  await collect([company('Brine', { industry: 'Oslo', chances: { industry: 0.51 } })]);
  for (const firm of [HARBOUR, CEDAR]) await collect([{ name: 'Brine' }], `https://${firm}/portfolio`);
  const start = await saveProfile();
  wait(1000);
  await theirs();
  const backup = await writeBackup();
  await loadProfile(start);
  wait(1000);
  await mine();
  await restoreBackup(backup);
  wait(1000);
}

test.each([
  ['a kept company and a rejection', verdict('confirmCompanies'), verdict('reject')],
  ['a dropped value and a kept one', assign(), assign('industry')],
  ['a kept value and a moved one', assign('industry'), assign('location')],
  ['"not the same" and "the same"', link(false), link(true)],
])('%s go to review until somebody confirms the record', async (_, theirs, mine) => {
  await pool(theirs, mine);
  expect(await isOpposed()).toBe(true);
  expect((await reviewQueue()).flatMap(({ rows }) => rows.map(({ holding }) => holding.id))).toContain(
    (await idsAt())[0],
  );
  await verdict('confirm')();
  expect(await isOpposed()).toBe(false);
});

test.each([
  ['that agree on a value', assign('location'), assign('location')],
  ['that agree on a company', link(true), link(true)],
  ['about different firms’ records', link(true), link(false, CEDAR)],
])('answers %s raise no flag', async (_, theirs, mine) => {
  await pool(theirs, mine);
  expect(await isOpposed()).toBe(false);
});

test('a new answer to "Same company?" settles opposing ones', async () => {
  await pool(link(false), link(true));
  await link(false)();
  expect(await isOpposed()).toBe(false);
});
