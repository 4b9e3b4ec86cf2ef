import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseCsv, Screen } from '../../scripts/driver/screen';
import { accessibilityFaults } from '../support/accessibility';
import { Clock } from '../support/clock';
import { fictionalCompanies } from '../support/companies';
import { type Lab, startLab } from '../support/lab';
import { storedRows } from '../support/popup';
import { tabledSite } from '../support/tabled-site';
import { firstOf } from '../support/web';
import { choose, fill, showScreen, tableRows, waitForRuns, withFile } from '../support/workbench';

const WAIT = { timeout: 60_000 };
const all = fictionalCompanies(200);
const larkfield = all.slice(0, 30);
const northwick = all.slice(20, 50);
const shared = all[21];
/** While it is pending, no site answers. */
let gate: Promise<undefined> | undefined;
const respond = firstOf(
  () => gate,
  tabledSite('Larkfield', larkfield),
  tabledSite('Northwick', northwick),
  ({ host }) =>
    host.endsWith(shared.domain)
      ? `<title>${shared.name}</title><h1>Pricing</h1><p>Ask us for a quote.</p>`
      : undefined,
);
let lab: Lab;
let workbench: Screen;

const welcomes = () => lab.assay.browser.targets().filter((target) => target.url().endsWith('/welcome.html'));
const badge = () => expect.poll(() => workbench.page.evaluate('chrome.action.getBadgeText({})'), WAIT);

/** With ASSAY_SCREENSHOTS=folder, the screen is also saved there as a picture. */
async function audit(screen: Screen, state: string) {
  expect.soft(await accessibilityFaults(screen), state).toEqual([]);
  if (process.env.ASSAY_SCREENSHOTS) await screen.screenshot(`${process.env.ASSAY_SCREENSHOTS}/${state}.png`);
}

beforeAll(async () => {
  lab = await startLab(respond, { firstStart: true });
});
afterAll(() => lab?.close());

test('the welcome takes no focus from a driven browser, and collects the firms that it is given', async () => {
  await expect.poll(welcomes, WAIT).toHaveLength(1);
  workbench = new Screen(await welcomes()[0].asPage());
  await workbench.waitForText('Pin the button');
  expect(await workbench.page.evaluate('chrome.tabs.getCurrent()')).toMatchObject({ active: false });

  await lab.assay.allowHosts();
  await workbench.page.bringToFront();
  await fill(workbench, 'Addresses', 'larkfield.example/portfolio\nnorthwick.example/portfolio');
  await audit(workbench, 'welcome');
  await Promise.all([workbench.page.waitForNavigation(), workbench.press('Collect 2 firms')]);
  await waitForRuns(workbench, 2);
  await workbench.waitForText('60 records');
});

test('a spreadsheet of 200 rows comes back whole with its backers, and stays as a watchlist', async () => {
  const met = new Date('2024-03-05T00:00:00Z');
  const rows = all.map(({ name, website, ceo }, row) => [ceo, name, row % 2 ? website : null, met, row]);
  const header = ['Contact', 'Company', 'Website', 'Met', 'Rank'];
  const file = Buffer.from(await writeXlsx({ sheets: [{ name: 'Pipeline', rows: [header, ...rows] }] }));
  await showScreen(workbench, 'Match my list');
  await audit(workbench, 'match-empty');
  const chooser = 'Choose an Excel, CSV or text file';
  await withFile(workbench, chooser, '%PDF-1.7', () => workbench.waitForText('This is not an .xlsx workbook'));
  await withFile(workbench, chooser, file, () => workbench.waitForText('50 of 200 rows matched'));
  await audit(workbench, 'match');
  await fill(workbench, 'Company', '');
  await workbench.waitForText('25 of 200 rows matched');
  await showScreen(workbench, 'Firms');
  await workbench.press('Match my list');
  await workbench.waitForText('25 of 200 rows matched');
  await fill(workbench, 'Company', 'name');
  await workbench.waitForText('50 of 200 rows matched');

  const csv = parseCsv((await workbench.download(() => choose(workbench, 'Download', 'CSV'))).bytes);
  expect(csv.map(({ Company }) => Company)).toEqual(all.map(({ name }) => name));
  expect(csv[21]).toMatchObject({
    Contact: shared.ceo,
    Met: '2024-03-05',
    backed_by: 'Larkfield Ventures; Northwick Ventures',
    backed_since: shared.investmentYear,
    match: 'domain',
  });
  expect([csv[0].match, csv[50].match]).toEqual(['name', '']);

  const before = await storedRows(workbench);
  await workbench.press('Keep as a watchlist');
  await fill(workbench, 'Name', 'Pipeline');
  await workbench.press('Save');
  await choose(workbench, 'Watchlist', 'Delete');
  await workbench.waitForText('Deleted the watchlist');
  await workbench.press('Undo');
  await workbench.waitForText('Undone');
  await workbench.page.reload();
  await showScreen(workbench, 'Pipeline');
  expect(await storedRows(workbench)).toEqual({ ...before, watchlists: 1 });
  const [sheet] = (await readXlsx((await workbench.download(() => choose(workbench, 'Download', 'Excel'))).bytes))
    .sheets;
  expect(sheet.rows.map((cells) => cells.slice(0, 5))).toEqual([header, ...rows]);
});

test('a list can be pasted, or dropped as a file', async () => {
  await showScreen(workbench, 'Match my list');
  await fill(workbench, 'Or paste names, websites or cells', `${all[1].name}\n${all[2].domain}\n${all[99].name}`);
  await workbench.press('Match these');
  await workbench.waitForText('2 of 3 rows matched');
  await workbench.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'leads.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, `Name;URL\n${shared.name};${shared.website}`);
  await workbench.waitForText('1 of 1 row matched');
});

test('on a company’s own site the popup names its firms, and stores nothing', async () => {
  const before = await storedRows(workbench);
  const popup = await lab.assay.collect(`https://www.${shared.domain}/pricing`);
  await popup.waitForText(`${shared.name} is backed by 2 firms`);
  expect(await popup.text()).toMatch(/Larkfield Ventures\s+Series A · since/);
  expect(await popup.text()).toContain('Northwick Ventures');
  expect(await storedRows(popup)).toEqual(before);
  await lab.assay.closePopup();
});

test('what is new shows on the button, in the popup and in the sidebar until it is seen, though the clock went back', async () => {
  const [stranger] = fictionalCompanies(1, 900);
  const watched = all[45];
  larkfield.push(stranger, watched);
  await new Clock(lab.assay).goToDay(-30);
  await showScreen(workbench, 'Firms');
  await choose(workbench, 'Actions for Larkfield Ventures', 'Refresh');
  await waitForRuns(workbench, 3);
  await badge().toBe('★1');
  await workbench.waitForText(/Changes\s+★1 · 2/);

  let open: (nothing: undefined) => void;
  gate = new Promise((resolve) => {
    open = resolve;
  });
  await choose(workbench, 'Actions for Northwick Ventures', 'Refresh');
  await badge().toMatch(/%$/);
  open(undefined);
  await badge().toBe('★1');

  await lab.assay.killWorker();
  await workbench.page.evaluate(`chrome.action.setBadgeText({ text: '' })`);
  const popup = await lab.assay.collect(shared.website);
  await popup.waitForText(`On your watchlist: ${watched.name} · 2 unseen changes`);
  await audit(popup, 'own-site');
  await badge().toBe('★1');
  await lab.assay.closePopup();

  await showScreen(workbench, 'Changes');
  await workbench.waitForText('2 changes, 2 since your last visit');
  const news = `New at Larkfield Ventures: ${watched.name}, Series A, Climate; also held by Northwick Ventures`;
  expect((await tableRows(workbench)).map(([, story]) => story)).toEqual([
    `${news} Pipeline ${watched.description}`,
    expect.stringContaining(stranger.name),
  ]);
  await badge().toBe('');
  await audit(workbench, 'changes');
  await workbench.page.evaluate('navigator.clipboard.writeText = async (text) => { window.copied = text; }');
  await workbench.press('Copy digest');
  expect(await workbench.page.evaluate('copied')).toContain(`On your watchlists (1)\n• ${news}\n\nNew (1)\n`);

  await showScreen(workbench, 'Firms');
  const [latest] = fictionalCompanies(1, 901);
  northwick.push(latest);
  await choose(workbench, 'Actions for Northwick Ventures', 'Refresh');
  await badge().toBe('+1');
  await showScreen(workbench, 'Changes');
  await workbench.waitForText('3 changes, 1 since your last visit');
  await workbench.press('Since your last visit 1');
  expect(await tableRows(workbench)).toHaveLength(1);
  const exported = parseCsv((await workbench.download(() => choose(workbench, 'Export', 'CSV'))).bytes);
  expect(exported).toMatchObject([{ change: 'added', name: latest.name }]);
});

test('the welcome does not come again, even to a profile without firms', async () => {
  await showScreen(workbench, 'Firms');
  for (const word of ['Larkfield', 'Northwick']) {
    await choose(workbench, `Actions for ${word} Ventures`, 'Delete');
    await workbench.waitForText(`Deleted ${word}`);
  }
  workbench = await (await lab.restart()).openWorkbench();
  await workbench.waitForText('No firms yet');
  expect(welcomes()).toEqual([]);
});
