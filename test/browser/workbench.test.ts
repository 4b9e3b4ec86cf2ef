import { writeXlsx } from 'hucre/xlsx';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { unpack } from '../../lib/storage/packs';
import { parseCsv, type Screen } from '../../scripts/driver/screen';
import { Desk } from '../support/desk';
import { firmBook } from '../support/firm-book';
import { type Lab, startLab } from '../support/lab';
import { addFirms, choose, fill, filterBy, showScreen, tableRows, waitForRuns, withFile } from '../support/workbench';

const { sites, addresses, respond } = firmBook();
const [, , northwick] = sites;
let lab: Lab;
let workbench: Screen;

const column = (index: number) =>
  expect.poll(async () => (await tableRows(workbench)).map((cells) => cells[index]), { timeout: 60_000 });
const firmRow = (name: string) =>
  expect.poll(async () => (await tableRows(workbench)).find((cells) => cells[1].startsWith(name))?.join(' | '), {
    timeout: 60_000,
  });

beforeAll(async () => {
  lab = await startLab(respond);
  workbench = await addFirms(lab.assay, addresses.slice(2));
  await waitForRuns(workbench, 3);
});
afterAll(() => lab?.close());

test('the worklist says how each firm went, and what to do next', async () => {
  await showScreen(workbench, 'Firms');
  await firmRow('Northwick').toMatch(/northwick.example\/portfolio \| 140 \| 140.*Complete/);
  await firmRow('Walled').toMatch(/Blocked.*Retry with my browser’s cookies/);
});

test('firms come from a file too, and a backup is offered after much collecting', async () => {
  expect(await workbench.has('Back up now')).toBe(false);
  await workbench.press('Add firms');
  const rows = [
    ['Our firms'],
    [],
    ['Investor', 'Company', 'Website'],
    ['Ida Berg', 'Alderbrook', 'alderbrook.example'],
  ];
  const list = Buffer.from(await writeXlsx({ sheets: [{ name: 'Firms', rows }] }));
  await withFile(workbench, 'Choose an Excel, CSV or text file', list, async () => {
    await workbench.waitForText("no address of the firm's own");
    await fill(workbench, 'Company', 'name');
    await fill(workbench, 'Website', 'website');
    await workbench.press('Collect 1 firm');
  });
  await workbench.waitForText('210 companies collected and not backed up');
  await workbench.download('Back up now');
  await workbench.until(() => !document.body.innerText.includes('not backed up'));
});

test('search, filters and order reach the table and its export', async () => {
  await showScreen(workbench, 'Records');
  await filterBy(workbench, 'Investor', 'Northwick');
  await workbench.waitForText('140 of 210 records');
  await filterBy(workbench, 'Status', 'Exited');
  await fill(workbench, 'Search companies', 'ROBOTS');
  await workbench.press('Name');
  const wanted = northwick.companies
    .filter(({ status, industry }) => status === 'exited' && industry === 'Robotics')
    .map(({ name }) => name)
    .sort();
  await column(1).toEqual(wanted);
  const { bytes } = await workbench.download(() => choose(workbench, 'Export', 'CSV'));
  expect(parseCsv(bytes).map(({ name }) => name)).toEqual(wanted);
});

test('a field is set for many records at once, and undone at once', async () => {
  await choose(workbench, 'Columns', 'Fund');
  await workbench.page.click('[aria-label="Select all"]');
  await workbench.press('Set a field…');
  await fill(workbench, 'Field', 'fund');
  await fill(workbench, 'Fund', 'Fund II');
  await workbench.press('Set the field');
  await column(10).toEqual(['Fund II', 'Fund II', 'Fund II']);
  await workbench.page.focus('[role=grid]');
  await workbench.page.keyboard.down('Control');
  await workbench.page.keyboard.press('z');
  await workbench.page.keyboard.up('Control');
  await column(10).toEqual(['', '', '']);
  await workbench.press('Clear the selection');
  await workbench.press('Clear');
});

test('a column is widened by dragging its edge', async () => {
  const { mouse } = workbench.page;
  const header = await workbench.page.$('th:nth-child(3)');
  const { x, y, width } = await header.boundingBox();
  await mouse.move(x + width - 3, y + 10);
  await mouse.down();
  await mouse.move(x + width + 80, y + 10);
  await mouse.up();
  await expect.poll(async () => (await header.boundingBox()).width).toBe(width + 80);
});

test('the keyboard reaches the last of many rows, though few are in the page', async () => {
  await workbench.page.focus('[role=grid]');
  await workbench.page.keyboard.press('End');
  await workbench.page.waitForSelector('tr[aria-rowindex="211"] #record-cursor');
  expect((await tableRows(workbench)).length).toBeLessThan(50);
  await workbench.page.keyboard.press('ArrowUp');
  await workbench.page.waitForSelector('tr[aria-rowindex="210"] #record-cursor');
  expect(await workbench.page.$$('td.cursor')).toHaveLength(1);
});

test('a firm is renamed, scheduled, deleted and brought back, and joined with another', async () => {
  await showScreen(workbench, 'Firms');
  await choose(workbench, 'Actions for Tessera Growth', 'Rename');
  await fill(workbench, 'Name', 'Tessera');
  await fill(workbench, 'Portfolio address', 'no address');
  await workbench.press('Save');
  await workbench.waitForText('is not a web address');
  await fill(workbench, 'Portfolio address', 'tessera.example/companies');
  await workbench.press('Save');
  await firmRow('Tessera').toContain('Tessera tessera.example/companies');

  await choose(workbench, 'Actions for Tessera', 'Weekly');
  await workbench.page.waitForSelector('[aria-label="Refreshed every 7 days"]');

  await choose(workbench, 'Actions for Tessera', 'Delete');
  await workbench.waitForText('3 firms · 164 records');
  await workbench.press('Undo');
  await workbench.waitForText('4 firms · 210 records');
  await choose(workbench, 'Actions for Tessera', 'Delete');
  await showScreen(workbench, 'Backup');
  await workbench.press('Bring back');
  await showScreen(workbench, 'Firms');
  await workbench.waitForText('4 firms · 210 records');

  await choose(workbench, 'Actions for Tessera', 'Join');
  await fill(workbench, 'The same investor’s other site', 'northwick.example');
  await workbench.press('Join');
  // The two lists share ten companies.
  await workbench.waitForText('3 firms · 200 records');
});

test('pruning removes a page that nothing cites, and spares the others', async () => {
  const desk = new Desk(lab);
  const checksums = async () => (await desk.rows('evidence')).map(({ checksum }) => checksum);
  const cited = new Set(
    unpack(await desk.rows('packs')).flatMap(({ sightings }) => sightings.map((one) => one.checksum)),
  );
  expect(cited.size).toBeGreaterThan(2);
  await (await desk.tab()).evaluate(`new Promise((resolve) => {
    indexedDB.open('assay').onsuccess = ({ target: { result } }) => {
      const page = { checksum: 'uncited', url: 'https://northwick.example/old', at: 0, gzip: new Uint8Array(2000) };
      result.transaction('evidence', 'readwrite').objectStore('evidence').add(page).onsuccess = resolve;
      result.close();
    };
  })`);
  expect(await checksums()).toContain('uncited');
  await showScreen(workbench, 'Backup');
  await workbench.press('Prune evidence');
  await workbench.waitForText('Removed 1 stored page');
  expect(new Set(await checksums())).toEqual(cited);
});

test('a firm whose address answers 404 asks for another, and is listed under Quality', async () => {
  lab.web.respond = () => ({ status: 404 });
  workbench = await addFirms(lab.assay, ['moved.example/portfolio']);
  await firmRow('Moved').toMatch(/Edit address.*404/);
  await workbench.press('Quality');
  await workbench.waitForText(/moved\.example\s.*404/s);
});
