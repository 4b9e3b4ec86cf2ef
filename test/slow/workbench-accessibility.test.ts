import { expect, test } from 'vitest';
import { accessibilityFaults } from '../support/accessibility';
import { fictionalCompanies } from '../support/companies';
import { firmBook } from '../support/firm-book';
import { openLab } from '../support/open-lab';
import { addFirms, choose, fill, filterBy, showScreen, waitForRuns, withFile } from '../support/workbench';

const SCREENS = ['Companies', 'Firms', 'Review', 'Changes', 'Match my list', 'Exports', 'Backup', 'Settings'];

/** With ASSAY_SCREENSHOTS=folder, each state is also saved there as a picture. */
function auditor(screen) {
  return async (state: string) => {
    expect.soft(await accessibilityFaults(screen), state).toEqual([]);
    const folder = process.env.ASSAY_SCREENSHOTS;
    for (const scheme of folder ? ['dark', 'light'] : []) {
      await screen.screenshot(`${folder}/${state.toLowerCase().replaceAll(' ', '-')}-${scheme}.png`, scheme);
    }
  };
}

test('no empty screen has a serious fault, light or dark', async () => {
  const { assay } = await openLab(() => undefined);
  const workbench = await assay.openWorkbench();
  for (const title of SCREENS) {
    await showScreen(workbench, title);
    await auditor(workbench)(`empty ${title}`);
  }
});

test('no screen, panel, menu or dialog has a serious fault, light or dark', { timeout: 400_000 }, async () => {
  const { sites, addresses, respond } = firmBook();
  // Each of these two firms' companies costs a fetch. They still share six.
  sites[0].companies = sites[0].companies.slice(12, 20);
  sites[1].companies.splice(8);
  const { assay } = await openLab(respond);
  const workbench = await addFirms(assay, addresses);
  const { page } = workbench;
  const audit = auditor(workbench);
  const auditAndClose = async (state: string, selector = 'dialog[open]') => {
    await page.waitForSelector(selector);
    await audit(state);
    await page.keyboard.press('Escape');
    await page.waitForSelector(selector, { hidden: true });
  };
  await waitForRuns(workbench, 5);

  sites[2].companies.splice(3, 1, ...fictionalCompanies(2, 900));
  sites[2].companies[0].status = 'exited';
  sites[2].companies[1].stage = 'Growth';
  sites[3].companies.splice(30);
  await showScreen(workbench, 'Firms');
  for (const { name } of sites.slice(2)) await choose(workbench, `Actions for ${name}`, 'Refresh');
  await waitForRuns(workbench, 7);

  for (const title of SCREENS) {
    await showScreen(workbench, title);
    if (title === 'Review') await page.waitForSelector('section.page-copy');
    await audit(title);
  }

  await showScreen(workbench, 'Firms');
  await page.click('[aria-label="Select Larkfield Ventures"]');
  await workbench.press('Actions for Larkfield Ventures');
  await auditAndClose('firm menu', '[role=menu]');
  await workbench.press('Add firms');
  await fill(workbench, 'Addresses', 'one.example\ntwo.example\nask Mara');
  await auditAndClose('add firms');
  await choose(workbench, 'Actions for Larkfield Ventures', 'Rename');
  await auditAndClose('edit firm');
  await choose(workbench, 'Actions for Larkfield Ventures', 'Join');
  await auditAndClose('join firms');

  await workbench.press('Quality');
  await workbench.waitForText('How each site was read');
  await audit('quality');
  await workbench.press('Glossary');
  await auditAndClose('glossary');

  await showScreen(workbench, 'Companies');
  await filterBy(workbench, 'Region', 'Europe');
  await page.click('tbody tr:nth-child(1) td:nth-child(2)');
  await page.waitForSelector('aside article');
  for (const filter of ['Country', 'Invested', 'Held by']) {
    await workbench.press(filter);
    await auditAndClose(`filter ${filter}`, '.filter-menu');
  }
  await workbench.press('Clear');

  await showScreen(workbench, 'Records');
  await filterBy(workbench, 'Status', 'Active');
  await page.click('tbody tr:nth-child(3) input');
  await page.click('tbody tr:nth-child(2) td:nth-child(2)');
  await page.waitForSelector('aside article');
  await audit('record');
  await page.keyboard.press('e');
  await auditAndClose('edit cell', '.cell-editor');
  await page.keyboard.press('v');
  await auditAndClose('evidence', 'dialog section.page-copy');
  await workbench.press('Set a field…');
  await auditAndClose('set a field');
  await choose(workbench, 'Add', 'One company');
  await auditAndClose('add a company');
  await choose(workbench, 'Add', 'Paste rows');
  await fill(workbench, 'Firm', 'larkfield.example');
  await fill(workbench, 'Rows', 'Company\tSector\tMood\nStealthwork\tRobotics\tSunny');
  await audit('paste rows');
  await workbench.press('Add company');
  await workbench.waitForText('Added 1 company');
  await workbench.press('Clear');
  await workbench.download(() => choose(workbench, 'Export', 'HubSpot'));
  await auditAndClose('held back');

  for (const firm of ['Larkfield Ventures', 'Walled']) {
    await showScreen(workbench, 'Firms');
    await workbench.press(firm);
    await page.waitForSelector('.provenance');
    await audit(firm);
    await workbench.press('Runs and quality');
    await page.waitForSelector('.run-account');
    await audit(`${firm} runs`);
  }

  await showScreen(workbench, 'Backup');
  await withFile(workbench, 'Restore a backup', 'name,website', () => workbench.waitForText('Nothing was changed'));
  await audit('refused backup');
});
