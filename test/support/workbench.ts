import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { Assay } from '../../scripts/driver/assay';
import { PATIENCE_MS, type Screen } from '../../scripts/driver/screen';
import { eventually } from './desk';

/** Follows a link of the navigation, and waits until its screen has loaded. "Records" is Companies, by record. */
export async function showScreen(screen: Screen, title: string): Promise<void> {
  const { page } = screen;
  await page.bringToFront();
  if (title === 'Records') {
    await showScreen(screen, 'Companies');
    await screen.press('By record');
    await page.waitForSelector('.tabs a[aria-current="true"][href^="#/records"]');
    return;
  }
  await page.locator(`nav a[title="${title}"]`).click();
  await page.waitForFunction(
    (wanted) => document.querySelector('main[aria-busy="false"] h1')?.textContent === wanted,
    { polling: 15, timeout: PATIENCE_MS },
    title,
  );
}

/** Puts text into the control with this label, all at once, as pasting does. */
export async function fill({ page }: Screen, label: string, text: string): Promise<void> {
  await page.waitForFunction(
    (name, value) => {
      const controls = document.querySelectorAll<HTMLInputElement>('input, textarea, select');
      const control = [...controls].findLast((each) => (each.ariaLabel ?? each.labels?.[0]?.textContent) === name);
      if (!control) return false;
      control.value = value;
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    },
    { polling: 15 },
    label,
    text,
  );
}

/** Chooses the entry that starts with these words from a menu. */
export async function choose(screen: Screen, menu: string, entry: string): Promise<void> {
  await screen.press(menu);
  const item = await screen.page.waitForFunction(
    (words) => [...document.querySelectorAll('[role=menu] button')].find((each) => each.textContent?.startsWith(words)),
    { polling: 15 },
    entry,
  );
  await item
    .asElement()
    ?.toElement('button')
    .then((button) => button.click());
  if (await screen.page.$('[role=menu]')) await screen.page.keyboard.press('Escape');
}

/** Ticks these choices of a filter, each found by its search box. */
export async function filterBy(screen: Screen, filter: string, ...choices: string[]): Promise<void> {
  const { keyboard } = screen.page;
  await screen.press(filter);
  await screen.page.waitForSelector('.filter-menu');
  for (const choice of choices) await keyboard.type(`${choice}\n`);
  await keyboard.press('Escape');
}

/** Presses a button that asks for a file, and gives it this one. It is there until `use` has finished. */
export async function withFile(
  screen: Screen,
  button: string,
  bytes: Buffer | string,
  use: () => Promise<unknown>,
): Promise<void> {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'assay-upload-'));
  try {
    const file = path.join(folder, 'chosen');
    await fs.writeFile(file, bytes);
    const [chooser] = await Promise.all([screen.page.waitForFileChooser(), screen.press(button)]);
    await chooser.accept([file]);
    await use();
  } finally {
    await fs.rm(folder, { recursive: true });
  }
}

/** The text of each cell, for the rows of the table that are in view. */
export function tableRows({ page }: Screen): Promise<string[][]> {
  return page.$$eval('.data-table tbody tr', (rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.innerText.replace(/\s+/g, ' ').trim())),
  );
}

/** Opens the workbench and adds firms by their addresses. It does not wait for their runs. */
export async function addFirms(assay: Assay, addresses: string[]): Promise<Screen> {
  await assay.allowHosts();
  const workbench = await assay.openWorkbench('#/firms');
  await workbench.page.setViewport({ width: 1360, height: 800 });
  await workbench.press('Add firms');
  await fill(workbench, 'Addresses', addresses.join('\n'));
  await workbench.page.locator('dialog button[type=submit]').click();
  await workbench.until(() => !document.querySelector('dialog'));
  return workbench;
}

const storedRuns = ({ page }: Screen) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open('assay').onsuccess = ({ target: { result } }) => {
      result.transaction('runs').objectStore('runs').getAll().onsuccess = ({ target }) => resolve(target.result.map((run) => run.state));
      result.close();
    };
  })`) as Promise<string[]>;

/** Shows the firms, and waits until so many runs have been started in all and none is under way. */
export async function waitForRuns(workbench: Screen, count: number, timeout?: number): Promise<void> {
  await showScreen(workbench, 'Firms');
  await eventually(async () => {
    const states = await storedRuns(workbench);
    return states.length === count && !states.includes('running');
  }, timeout);
}
