import { afterAll, beforeAll, expect, test } from 'vitest';
import { Clock } from '../support/clock';
import { fictionalCompanies } from '../support/companies';
import { Desk } from '../support/desk';
import { investorSite } from '../support/investor-site';
import { type Lab, startLab } from '../support/lab';
import { firstOf } from '../support/web';
import { choose, showScreen, waitForRuns } from '../support/workbench';

const WAIT = { timeout: 60_000 };
const site = (id, name, from) =>
  investorSite({ origin: `https://${id}`, name, companies: fictionalCompanies(6, from) });
const [WEEKLY, MONTHLY, IDLE] = ['larkfield.example', 'tern.example', 'osprey.example'];
const sites = [
  site(WEEKLY, 'Larkfield Ventures', 0),
  site(MONTHLY, 'Tern Capital', 20),
  site(IDLE, 'Osprey Partners', 40),
];

let lab: Lab;
let desk: Desk;
let clock: Clock;

beforeAll(async () => {
  lab = await startLab(firstOf(...sites.map(({ respond }) => respond)));
  [desk, clock] = [new Desk(lab), new Clock(lab.assay)];
  await lab.assay.grantHosts();
  await desk.collectFirms(sites.map(({ portfolioUrl }) => portfolioUrl));
});
afterAll(() => lab?.close());

const scheduled = async () => (await desk.runs()).filter(({ trigger }) => trigger === 'schedule');
const staleFirms = async () =>
  [
    ...new Set((await desk.records()).filter(({ state }) => state === 'stale').map(({ investorId }) => investorId)),
  ].sort();

test('a weekly schedule fires on the eighth day and finds the news, while a monthly one waits', async () => {
  const firms = await clock.openWorkbench('#/firms');
  await choose(firms, 'Actions for Larkfield Ventures', 'Weekly');
  await firms.waitForText('will be refreshed weekly');
  await choose(firms, 'Actions for Tern Capital', 'Monthly');
  await firms.waitForText('will be refreshed monthly');
  await firms.page.close();
  const [newcomer] = fictionalCompanies(1, 90);
  sites[0].companies.push(newcomer);

  await clock.goToDay(8);
  await clock.ring('refresh');
  const workbench = await clock.openWorkbench('#/firms');
  await waitForRuns(workbench, 4);
  expect(await scheduled()).toMatchObject([{ investorId: WEEKLY, outcome: 'complete' }]);
  await showScreen(workbench, 'Changes');
  await workbench.waitForText(newcomer.name);
  await workbench.page.close();
});

test('records go stale and lose their green 180 days after they were last seen, until a refresh sees them', async () => {
  expect(new Set((await desk.records()).map(({ badge }) => badge))).toEqual(new Set(['green']));
  await clock.goToDay(184);
  await clock.ring('daily');
  await expect.poll(staleFirms, WAIT).toEqual([IDLE, MONTHLY]);
  const green = (await desk.records()).filter(({ badge }) => badge === 'green');
  expect(green.map(({ investorId }) => investorId)).toEqual(Array(7).fill(WEEKLY));
  const [{ id }] = (await desk.records()).filter(({ investorId }) => investorId === IDLE);
  const workbench = await clock.openWorkbench(`#/records?record=${id}`);
  await workbench.waitForText('No source has shown it for 180 days.');

  await clock.ring('refresh');
  await waitForRuns(workbench, 6);
  expect(await staleFirms()).toEqual([IDLE]);
  await workbench.page.close();
});

test('a deleted firm can be brought back for a day, and is then erased with its stored pages', async () => {
  const remove = async (name) => {
    const workbench = await clock.openWorkbench('#/firms');
    await choose(workbench, `Actions for ${name}`, 'Delete');
    await workbench.waitForText(`Deleted ${name}.`);
    await showScreen(workbench, 'Backup');
    return workbench;
  };
  await (await remove('Osprey Partners')).page.close();
  await clock.goToDay(184.6);
  const workbench = await remove('Tern Capital');
  await workbench.waitForText('Osprey Partners');

  await clock.goToDay(185.1);
  await clock.ring('daily');
  await workbench.until(() => !document.querySelector('main').innerText.includes('Osprey Partners'));
  const tables = await workbench.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('assay').onsuccess = ({ target: { result } }) => {
          resolve([...result.objectStoreNames]);
          result.close();
        };
      }),
  );
  const tablesNaming = async (firm) => {
    const contents = await Promise.all(tables.map(async (table) => JSON.stringify(await desk.rows(table))));
    return tables.filter((_, index) => contents[index].includes(firm));
  };
  await expect.poll(() => tablesNaming(IDLE), WAIT).toEqual([]);
  expect(await tablesNaming(MONTHLY)).toEqual(expect.arrayContaining(['evidence', 'trash']));
  await workbench.press('Bring back');
  await expect.poll(async () => (await desk.records()).length, WAIT).toBe(13);
});
