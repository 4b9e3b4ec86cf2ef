import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseCsv, type Screen } from '../../scripts/driver/screen';
import { fictionalCompanies } from '../support/companies';
import { type Lab, startLab } from '../support/lab';
import { tabledSite } from '../support/tabled-site';
import { firstOf } from '../support/web';
import { addFirms, choose, fill, filterBy, showScreen, tableRows, waitForRuns, withFile } from '../support/workbench';

const WAIT = { timeout: 20_000 };
const larkfield = fictionalCompanies(60);
// Tessera came in late and has left, so its years and statuses must not mix with Larkfield's.
const tessera = fictionalCompanies(20, 48).map((company) => ({
  ...company,
  investmentYear: '2023',
  foundedYear: '2008',
  status: 'exited',
}));
const oakmere = fictionalCompanies(20, 57).map((company) => ({ ...company, investmentYear: '' }));
let lab: Lab;
let workbench: Screen;

const namesOf = (companies) => companies.map(({ name }) => name).sort();
const shownNames = () => expect.poll(async () => (await tableRows(workbench)).map((cells) => cells[1]).sort(), WAIT);

beforeAll(async () => {
  const firms = { Larkfield: larkfield, Tessera: tessera, Oakmere: oakmere };
  lab = await startLab(firstOf(...Object.entries(firms).map(([name, companies]) => tabledSite(name, companies))));
  workbench = await addFirms(
    lab.assay,
    Object.keys(firms).map((name) => `${name.toLowerCase()}.example/portfolio`),
  );
  await workbench.page.setViewport({ width: 1280, height: 900 });
  await waitForRuns(workbench, 3);
});
afterAll(() => lab?.close());

test('which companies do two or more firms hold?', async () => {
  await showScreen(workbench, 'Companies');
  await workbench.waitForText('77 companies');
  await workbench.press('Held by');
  await workbench.page.locator('label ::-p-text(2 or more firms)').click();
  await workbench.page.keyboard.press('Escape');
  await shownNames().toEqual(namesOf(fictionalCompanies(20, 48)));
});

test('a company’s panel names each investor and the source of each fact, and an edit holds at all of them', async () => {
  const { name, description } = larkfield[57];
  await fill(workbench, 'Search companies', `https://www.${larkfield[57].domain}/about`);
  await shownNames().toEqual([name]);
  await workbench.page.click(`td ::-p-text(${description})`, { count: 2 });
  await workbench.page.waitForSelector('.cell-editor');
  await workbench.page.keyboard.type('Counts sheep.\n');
  await workbench.waitForText('Description saved for 3 records');
  await workbench.page.click('tbody td:nth-child(2)');
  await workbench.waitForText(/Description\s+Counts sheep\.\s+From \w+ Ventures/);
  expect(await workbench.page.$$eval('.investments a', (links) => links.map((link) => link.textContent))).toEqual(
    ['Larkfield', 'Tessera', 'Oakmere'].map((firm) => `${firm} Ventures`),
  );
  await workbench.page.click('aside .source-quote');
  await workbench.page.waitForSelector('dialog >>> mark');
  await workbench.press('Close');
  await workbench.press('Close the record');
  await workbench.press('Clear');
});

test('which active European fintech and climate companies were backed since 2020? As a HubSpot file', async () => {
  const fits = ({ industry, location }) => /Fintech|Climate/.test(industry) && /Germany|UK|Portugal/.test(location);
  const wanted = larkfield.filter(
    (company) => fits(company) && company.status === 'active' && company.investmentYear >= '2020',
  );
  const undated = oakmere.filter(
    (company) => fits(company) && company.status === 'active' && !wanted.some(({ name }) => name === company.name),
  );
  expect(Math.min(wanted.length, undated.length)).toBeGreaterThan(0);

  await filterBy(workbench, 'Sector', 'fintech', 'climate');
  await filterBy(workbench, 'Region', 'europe');
  await filterBy(workbench, 'Status', 'active');
  await filterBy(workbench, 'Invested', '2020');
  await shownNames().toEqual(namesOf(wanted));
  const { bytes } = await workbench.download(() => choose(workbench, 'Export', 'HubSpot'));
  expect(
    parseCsv(bytes)
      .map((row) => row['Company name'])
      .sort(),
  ).toEqual(namesOf(wanted));
  if (await workbench.has('Done')) await workbench.press('Done');

  await workbench.press(`${undated.length} with no year`);
  await shownNames().toEqual(namesOf([...wanted, ...undated]));
});

test('a view survives a reload, and comes back by its name from a backup', async () => {
  const shown = (await tableRows(workbench)).map((cells) => cells[1]).sort();
  await workbench.page.reload();
  await shownNames().toEqual(shown);
  await workbench.press('Save view');
  await fill(workbench, 'Name', 'European thesis');
  await workbench.press('Save');
  await showScreen(workbench, 'Backup');
  const { bytes } = await workbench.download('Back up now');
  await showScreen(workbench, 'European thesis');
  await choose(workbench, 'Saved', 'Delete');
  await workbench.press('Clear');
  await expect.poll(() => workbench.has('European thesis'), WAIT).toBe(false);

  await showScreen(workbench, 'Backup');
  await withFile(workbench, 'Restore a backup', bytes, () => workbench.waitForText('Restored.'));
  await showScreen(workbench, 'European thesis');
  await shownNames().toEqual(shown);
  await workbench.press('Clear');
});

test('who are a firm’s closest co-investors?', async () => {
  await fill(workbench, 'Search companies', 'larkf');
  await workbench.page.locator('[aria-label="Firms found"] a').click();
  await workbench.waitForText(/Closest co-investors.*Tessera Ventures.*12 shared\s+Oakmere Ventures.*3 shared/s);
  await workbench.press('3 shared');
  await shownNames().toEqual(namesOf(larkfield.slice(57)));
  await workbench.page.goBack();
});

test('a firm’s page prints on one sheet, with its date and without the controls', async () => {
  await workbench.waitForText('Closest co-investors');
  const pdf = await workbench.page.pdf({ format: 'A4' });
  await workbench.page.emulateMediaType('print');
  const text = await workbench.text();
  const exited = larkfield.filter(({ status }) => status === 'exited').length;
  expect(text).toMatch(/^Larkfield Ventures\s+Complete\s+Collected on .* from larkfield.example/);
  expect(text).toMatch(new RegExp(`Companies\\s+60\\s+Active\\s+${60 - exited}\\s+Exited\\s+${exited}`));
  for (const words of ['Deals by year', 'Climate and energy', 'Germany', 'Latest deals', '12 shared'])
    expect(text).toContain(words);
  expect(text).not.toMatch(/Settings|Export/);
  expect(
    Buffer.from(pdf)
      .toString('latin1')
      .match(/\/Type \/Page\b/g),
  ).toHaveLength(1);
});

test('a holding is parted from its company, and a namesake is offered and linked', async () => {
  const { name } = larkfield[50];
  const investors = () =>
    expect.poll(
      async () => (await tableRows(workbench)).map((cells) => cells[2].split(' ').sort().join()).sort(),
      WAIT,
    );
  await workbench.page.emulateMediaType();
  await showScreen(workbench, 'Companies');
  await workbench.press('Clear');
  await fill(workbench, 'Search companies', name);
  await workbench.page.click('tbody td:nth-child(2)');
  await workbench.press('At Tessera Ventures it is another company');
  await investors().toEqual(['Larkfield', 'Tessera']);
  await workbench.press('Undo');
  await investors().toEqual(['Larkfield,Tessera']);

  await choose(workbench, 'Add', 'Paste rows');
  await fill(workbench, 'Firm', 'oakmere.example');
  await fill(workbench, 'Rows', name);
  await workbench.press('Add company');
  await investors().toEqual(['Larkfield,Tessera', 'Oakmere']);
  await workbench.waitForText(/Same company\?\s+.* at Oakmere Ventures/);
  await workbench.press('Clear');
  await choose(workbench, 'More filters', 'Namesakes');
  await workbench.page.locator('label ::-p-text(Not answered)').click();
  await shownNames().toEqual([name, name]);
  await workbench.page.click('h1');
  await workbench.press('Same company');
  await workbench.until(() => document.querySelectorAll('.investments li').length === 3);
  await workbench.waitForText('No company matches');
});
