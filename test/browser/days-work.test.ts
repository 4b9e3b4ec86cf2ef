import { gunzipSync } from 'node:zlib';
import { readXlsx } from 'hucre/xlsx';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseCsv, type Screen } from '../../scripts/driver/screen';
import { fictionalCompanies } from '../support/companies';
import { investorSite } from '../support/investor-site';
import { type Lab, startLab } from '../support/lab';
import { openLab } from '../support/open-lab';
import { firstOf } from '../support/web';
import { choose, fill, showScreen, tableRows, waitForRuns, withFile } from '../support/workbench';

const WAIT = { timeout: 60_000 };
const larkfield = investorSite({ companies: 12, companyPages: true });
const [edited, exiting, leaving, rejected] = larkfield.companies;
const early = Object.assign(larkfield.companies[7], { foundedYear: '1979', investmentYear: '1985' });
const [newcomer] = fictionalCompanies(1, 50);

/** This firm files its own holdings under "Partners", below the portfolio of a fund that it only advises. */
const [advised, held] = [fictionalCompanies(8, 200), [larkfield.companies[5], ...fictionalCompanies(5, 300)]];
const section = (heading: string, kind: string, companies) =>
  `<section class="${kind}"><h2>${heading}</h2><ul>${companies.map(({ name, website }) => `<li class="${kind}-item"><a href="${website}">${name}</a></li>`).join('')}</ul></section>`;
const tessera = ({ href }: URL) =>
  href === 'https://tessera.example/portfolio'
    ? `<title>Portfolio | Tessera Growth</title><meta property="og:site_name" content="Tessera Growth"><main><p>We are a venture capital firm.</p>${section('Portfolio', 'tiles', advised)}${section('Partners', 'logos', held)}</main>`
    : undefined;

let lab: Lab;
let workbench: Screen;
const namesOf = (rows) => rows.map(({ name }) => name);
const exportCsv = async (screen) => parseCsv((await screen.download(() => choose(screen, 'Export', 'CSV'))).bytes);

async function exportJson(screen) {
  await showScreen(screen, 'Exports');
  const { exportedAt: _, ...json } = JSON.parse((await screen.download('Export JSON')).bytes.toString());
  return json;
}

async function findRecord(name: string) {
  await showScreen(workbench, 'Records');
  await fill(workbench, 'Search companies', name);
  await expect
    .poll(async () => (await tableRows(workbench)).map((cells) => cells[1]), WAIT)
    .toEqual([expect.stringContaining(name)]);
}

beforeAll(async () => {
  lab = await startLab(firstOf(larkfield.respond, tessera));
});
afterAll(() => lab?.close());

test('collect two firms, and fix a wrong list', async () => {
  expect(await (await lab.assay.collect(larkfield.portfolioUrl)).exportRows()).toHaveLength(12);

  const popup = await lab.assay.collect('https://tessera.example/portfolio');
  expect(namesOf(await popup.exportRows())).toEqual(namesOf(advised));
  await popup.press('Wrong list?');
  const step = async () => {
    await popup.press('Next list');
    return popup.text();
  };
  await expect.poll(step, { ...WAIT, interval: 200 }).toContain(`6 rows: ${held[0].name}`);
  await popup.press('Use this list');
  await popup.waitForText('Saved for this site');
  await popup.waitForRun();
  expect(namesOf(await popup.exportRows())).toEqual(namesOf(held));

  await lab.assay.closePopup();
  workbench = await lab.assay.openWorkbench('#/firms');
  await workbench.page.setViewport({ width: 1500, height: 900 });
  await workbench.waitForText('2 firms · 18 records');
});

test('a company shows all its investors', async () => {
  await showScreen(workbench, 'Companies');
  await fill(workbench, 'Search companies', held[0].name);
  await expect
    .poll(async () => (await tableRows(workbench)).map((cells) => cells[2].split(' ').sort()), WAIT)
    .toEqual([['Growth', 'Larkfield', 'Tessera']]);
});

test('edit in the table, reject, and add what was missed', async () => {
  const { page } = workbench;
  await findRecord(edited.name);
  await choose(workbench, 'Columns', 'CEO');
  await page.click(`td ::-p-text(${edited.ceo})`, { count: 2 });
  await page.waitForSelector('.cell-editor');
  await page.keyboard.type('Ada Lind\n');
  await workbench.waitForText(`CEO saved for ${edited.name}`);
  expect((await tableRows(workbench))[0]).toContain('Ada Lind');

  await findRecord(rejected.name);
  await page.click('[aria-label="Select all"]');
  await workbench.press('Reject');
  await workbench.waitForText('No record matches');

  await choose(workbench, 'Add', 'Paste rows');
  await fill(workbench, 'Firm', 'larkfield.example');
  await fill(workbench, 'Rows', 'Company\tWebsite\tSector\nQuietwork\tquietwork.example\tRobotics\nStealthwork');
  await workbench.press('Add 2 companies');
  await workbench.waitForText('Added 2 companies to Larkfield Ventures');
});

test('review by keyboard, with undo', async () => {
  await showScreen(workbench, 'Review');
  const { page } = workbench;
  await workbench.waitForText(/\b1 question\b.*Is this investment year right\?/s);
  await page.keyboard.press('r');
  await workbench.waitForText(`Dropped the investment year of ${early.name}`);
  // The notice may come before the question has gone.
  await page.waitForFunction(() => !document.body.innerText.includes('Is this investment year right?'));
  await page.keyboard.press('u');
  await workbench.waitForText('Is this investment year right?');
  await page.keyboard.press('e');
  await workbench.press('Confirm');
  await workbench.waitForText(`Confirmed ${early.name}`);
});

test('open a field’s evidence in one click, with no request', async () => {
  await findRecord(exiting.name);
  const requests = lab.web.requests.length;
  await workbench.page.click('[aria-label="Evidence for CEO"]');
  await workbench.page.waitForSelector('dialog >>> mark');
  await workbench.waitForText(`larkfield.example/portfolio/${exiting.slug}`);
  expect(await workbench.page.$eval('dialog >>> mark', (mark) => mark.textContent)).toContain(exiting.ceo);
  expect(lab.web.requests).toHaveLength(requests);
  await workbench.press('Close');
  await workbench.press('Clear');
});

test('collect again, and see what changed', async () => {
  await exportCsv(workbench);
  exiting.status = 'exited';
  larkfield.companies.splice(larkfield.companies.indexOf(leaving), 1, newcomer);
  await lab.assay.allowHosts();
  await showScreen(workbench, 'Firms');
  await workbench.press('Refresh all');
  await waitForRuns(workbench, 5);

  const changes = [
    ['Exited', expect.stringContaining(`: ${exiting.name}`)],
    ['New', expect.stringContaining(`: ${newcomer.name}`)],
    ['Removed', expect.stringContaining(`: ${leaving.name}`)],
  ];
  await showScreen(workbench, 'Changes');
  await fill(workbench, 'Period', 'last-export');
  expect((await tableRows(workbench)).map((cells) => cells.slice(0, 2)).sort()).toEqual(changes);
  expect((await exportCsv(workbench)).map(({ change }) => change).sort()).toEqual(['added', 'exited', 'removed']);
});

test('export each format, with the day’s decisions in it', async () => {
  await showScreen(workbench, 'Exports');
  const rows = parseCsv((await workbench.download('Export CSV')).bytes);
  const names = namesOf(rows);
  expect(names.toSorted()).toEqual(
    [...namesOf([...larkfield.companies, leaving, ...held]), 'Quietwork', 'Stealthwork']
      .filter((name) => name !== rejected.name)
      .sort(),
  );
  expect(rows.find(({ name }) => name === edited.name).ceo).toBe('Ada Lind');
  expect(rows.filter(({ name }) => name === early.name).map(({ state }) => state)).toContain('human_reviewed');

  const [sheet] = (await readXlsx((await workbench.download('Export Excel')).bytes)).sheets;
  expect(sheet.rows.map(([name]) => name)).toEqual(['name', ...names]);
  expect(namesOf((await exportJson(workbench)).records)).toEqual(names);

  await workbench.press('Copy for a spreadsheet');
  await workbench.waitForText(`Copied ${names.length} rows`);
  await workbench.page.evaluate(() =>
    document.body.appendChild(Object.assign(document.createElement('textarea'), { id: 'pasted' })).focus(),
  );
  await workbench.page.keyboard.press('v', { commands: ['Paste'] });
  const pasted = await workbench.page.$eval('#pasted', (area) => document.body.removeChild(area).value);
  expect(namesOf(parseCsv(pasted))).toEqual(names);

  const keys = { Affinity: 'Website', HubSpot: 'Company domain name', Attio: 'Domains', Salesforce: 'Domain' };
  for (const [crm, key] of Object.entries(keys)) {
    const companies = parseCsv((await workbench.download(`Export ${crm}`)).bytes);
    // One is gone, one has no domain, and one has two investors.
    expect(new Set(companies.map((company) => company[key])).size).toBe(names.length - 3);
    expect(companies).toHaveLength(names.length - 3);
    await workbench.waitForText('no longer listed: 1');
    expect(
      parseCsv((await workbench.download('Download those set apart')).bytes).map((row) => Object.values(row)[0]),
    ).toEqual(['Stealthwork']);
    await workbench.press('Done');
  }
});

test('back up, and restore into a new profile with nothing lost', async () => {
  const before = await exportJson(workbench);
  await showScreen(workbench, 'Backup');
  const { bytes } = await workbench.download('Back up now');

  const { assay } = await openLab(() => undefined);
  const fresh = await assay.openWorkbench('#/backup');
  await withFile(fresh, 'Restore a backup', bytes.subarray(0, -40), () => fresh.waitForText('Nothing was changed'));
  await withFile(fresh, 'Restore a backup', bytes, () => fresh.waitForText('Restored. 2 firms'));
  const again = await fresh.download('Back up now');
  const entries = (file) =>
    gunzipSync(file)
      .toString()
      .split('\n')
      .slice(1, -1)
      .map((line) => JSON.parse(line));
  expect(entries(again.bytes)).toEqual(entries(bytes));
  const byId = (json) => ({
    ...json,
    records: Object.fromEntries(json.records.map((record) => [record.record_id, record])),
  });
  expect(byId(await exportJson(fresh))).toEqual(byId(before));
});
