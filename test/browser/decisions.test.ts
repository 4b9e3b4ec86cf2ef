import { afterAll, beforeAll, expect, test } from 'vitest';
import { unpack } from '../../lib/storage/packs';
import type { Screen } from '../../scripts/driver/screen';
import { accessibilityFaults } from '../support/accessibility';
import { fictionalCompanies } from '../support/companies';
import { Desk } from '../support/desk';
import { investorSite } from '../support/investor-site';
import { type Lab, startLab } from '../support/lab';
import { firstOf } from '../support/web';
import { choose, fill, showScreen, tableRows } from '../support/workbench';

const WAIT = { timeout: 30_000 };
const companies = fictionalCompanies(9);
const [shared, edited, first, second, third, acme, group, atlas, namesake] = companies;
Object.assign(acme, { name: 'Acme', website: 'https://acme.example/' });
Object.assign(group, { name: 'Acme Group', website: 'https://acme.example/' });
Object.assign(atlas, { name: 'Atlas', website: 'https://atlas.example/' });
Object.assign(namesake, { name: 'Atlas', website: 'https://atlasbio.example/' });
const larkfield = investorSite({ companies });
const theirs = [shared, ...fictionalCompanies(3, 50)];
const withCeo = (origin, name, ceo) =>
  investorSite({
    origin,
    name,
    companyPages: true,
    companies: theirs.map((each, index) =>
      index ? fictionalCompanies(1, ceo.length * 10 + index)[0] : { ...each, ceo, description: `Backed by ${name}.` },
    ),
  });
const others = [
  withCeo('https://tern.example', 'Tern Capital', 'Ilse Marrow'),
  withCeo('https://osprey.example', 'Osprey Partners', 'Per Ek'),
];

let lab: Lab;
let desk: Desk;
let workbench: Screen;

beforeAll(async () => {
  lab = await startLab(firstOf(larkfield.respond, ...others.map(({ respond }) => respond)));
  desk = new Desk(lab);
  await lab.assay.grantHosts();
  await desk.collectFirms([larkfield, ...others].map(({ portfolioUrl }) => portfolioUrl));
  workbench = await lab.assay.openWorkbench('#/review');
  await workbench.page.setViewport({ width: 1360, height: 800 });
});
afterAll(() => lab?.close());

const stored = (pick) =>
  expect.poll(async () => (await desk.records()).flatMap((record) => pick(record) || []).sort(), WAIT);
const rejected = () => stored((record) => record.rejected && record.values.name);

async function undoByKey(notice) {
  const { keyboard } = workbench.page;
  await keyboard.down('Control');
  await keyboard.press('z');
  await keyboard.up('Control');
  await workbench.waitForText(notice);
}

async function find(search, rows) {
  await showScreen(workbench, 'Records');
  await fill(workbench, 'Search companies', search);
  await expect.poll(async () => (await tableRows(workbench)).length, WAIT).toBe(rows);
}

const open = async (id) => {
  await workbench.page.evaluate((record) => location.assign(`#/records?record=${record}`), id);
  await workbench.waitForText(/why the confidence is/i);
};
const named = async (name) => (await desk.records()).filter(({ values }) => values.name === name);

test('one answer in review settles a CEO at all investors, and a double click rejects one flagged duplicate', async () => {
  await workbench.page.locator('[role=option] ::-p-text(Tern Capital · Disputed)').click();
  await workbench.press('Use this: Per Ek');
  await workbench.waitForText(`CEO saved for ${shared.name}.`);
  await stored(({ values, state }) => values.name === shared.name && values.ceo && `${values.ceo} ${state}`).toEqual(
    Array(2).fill('Per Ek multi_source_verified'),
  );

  await workbench.page.locator('[role=option] ::-p-text(Are these 2 records duplicates?)').click();
  await workbench.until(() => document.querySelector('article h2').textContent === 'Atlas');
  await workbench.page.locator('.review-record button[aria-keyshortcuts=r]').click({ count: 2, delay: 150 });
  await undoByKey('Undone: Rejected Atlas.');
  await rejected().toEqual([]);
});

test('Ctrl+Z takes back every kind of action in order, and passes a step that cannot be undone', async () => {
  await find(edited.name, 1);
  await workbench.page.locator('tbody td:nth-child(2) .cell').click({ count: 2 });
  await workbench.until(() => document.activeElement.matches('td input'));
  await workbench.page.keyboard.type('Renamed\n');
  await workbench.waitForText(`Name saved for ${edited.name}.`);
  await choose(workbench, 'Add', 'One company');
  await fill(workbench, 'Firm', 'larkfield.example');
  await fill(workbench, 'Name', 'Kelp');
  await workbench.press('Add company');
  await workbench.waitForText('Added 1 company to Larkfield Ventures.');
  await find('Atlas', 2);
  await workbench.page.click('[aria-label="Select all"]');
  await workbench.press('Confirm');
  await workbench.waitForText('Confirmed 2 records.');
  const confirmed = unpack(await desk.rows('packs'))
    .flatMap(({ decisions }) => decisions)
    .find(({ action }) => action === 'confirm');
  await desk.send('command', { name: 'undo', input: { decisionId: confirmed.id } });

  await undoByKey('Not undone: Confirmed 2 records.');
  await undoByKey('Undone: Added 1 company to Larkfield Ventures.');
  await stored(({ values: { name } }) => ['Kelp', 'Renamed'].includes(name) && name).toEqual(['Renamed']);
  await undoByKey(`Undone: Name saved for ${edited.name}.`);
  expect(await named(edited.name)).toHaveLength(1);
});

test('Undo in a record’s history brings back that one of three rejected records', async () => {
  await find('', 16);
  for (const { name } of [first, second, third]) await workbench.page.click(`[aria-label="Select ${name}"]`);
  await workbench.press('Reject');
  await workbench.waitForText('Rejected 3 records.');
  await open((await named(second.name))[0].id);
  await workbench.press('Undo: A person rejected the record.');
  await rejected().toEqual([first.name, third.name].sort());
  await undoByKey('Undone: Rejected 3 records.');
  await rejected().toEqual([]);
});

test('adding a company that the firm has asks first', async () => {
  await find('', 16);
  await choose(workbench, 'Add', 'One company');
  await fill(workbench, 'Firm', 'larkfield.example');
  await fill(workbench, 'Name', first.name);
  await fill(workbench, 'Location', 'Oslo');
  await workbench.waitForText(`Larkfield Ventures already has ${first.name}.`);
  expect([await workbench.has('Save'), await accessibilityFaults(workbench)]).toEqual([false, []]);
  await fill(workbench, 'What should happen?', 'update');
  await workbench.press('Save');
  await workbench.waitForText('Updated 1 record of Larkfield Ventures.');
  expect(await named(first.name)).toMatchObject([{ values: { location: 'Oslo' } }]);
});

test('merged namesakes are split, back to their scores', async () => {
  const splitOff = async (id, label) => {
    await open(id);
    await choose(workbench, 'Merge or split', 'Split');
    await workbench.page.locator(`dialog label ::-p-text(${label})`).click();
    await workbench.press('Split off');
    await workbench.until(() => !document.querySelector('dialog'));
  };
  const scores = async () =>
    (await named('Atlas')).map(({ id, domain, confidence }) => `${id} ${domain} ${confidence}`).sort();
  const before = await scores();
  await find('Atlas', 2);
  await workbench.page.click('[aria-label="Select all"]');
  await workbench.press('Merge');
  await workbench.waitForText('Merged 2 records.');
  await splitOff((await named('Atlas'))[0].id, 'Atlas');
  expect(await scores()).toEqual(before);
});

test('a joined firm keeps its name, and the other can be separated again', async () => {
  const before = await desk.facts();
  await showScreen(workbench, 'Firms');
  await choose(workbench, 'Actions for Tern Capital', 'Join');
  await fill(workbench, 'The same investor’s other site', 'osprey.example');
  await workbench.press('Join');
  await workbench.waitForText('Joined Osprey Partners to Tern Capital.');
  await workbench.waitForText('2 firms');
  await choose(workbench, 'Actions for Tern Capital', 'Join');
  await workbench.press('Separate Osprey Partners');
  await workbench.waitForText('3 firms');
  expect(await desk.facts()).toEqual(before);
});
