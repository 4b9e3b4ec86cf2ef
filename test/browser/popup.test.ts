import { describe, expect, it } from 'vitest';
import { parseCsv } from '../../scripts/driver/screen';
import { accessibilityFaults } from '../support/accessibility';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { openRecord, pickFromMenu, shownNames, storedRows } from '../support/popup';
import { firstOf } from '../support/web';

const COLUMNS = `name domain website description industry stage status investment_year founded_year location ceo
founders role ownership investor detail_url source_url method confidence completeness badge state flags
last_observed_at last_verified_at exit_year acquirer fund listed_under record_id company_id first_seen_at
removed_at`.split(/\s+/);

const names = (companies) => companies.map(({ name }) => name);

describe('the main job', () => {
  it('turns one toolbar click into scored rows and a CSV, and a second adds no row or page and moves no score', async () => {
    const site = investorSite({ companies: 9, perPage: 5, companyPages: true });
    const { assay } = await openLab(site.respond);
    const popup = await assay.collect(site.portfolioUrl);

    expect(await popup.page.$eval('h1', (heading) => heading.textContent)).toBe(site.name);
    expect(await shownNames(popup)).toEqual(names(site.companies));
    expect(await accessibilityFaults(popup)).toEqual([]);

    const { name, bytes } = await popup.download('Export CSV');
    const rows = parseCsv(bytes);
    expect(name).toMatch(/\.csv$/);
    expect(Object.keys(rows[0])).toEqual(expect.arrayContaining(COLUMNS));
    expect(rows).toMatchObject(
      site.companies.map(({ name, domain, industry, ceo }) => ({ name, domain, industry, ceo, investor: site.name })),
    );
    const firstRow = await popup.page.$eval('[role=option]', (row) => row.innerText);
    expect(firstRow).toContain(rows[0].domain);
    expect(firstRow).toMatch(new RegExp(`${rows[0].confidence}\\s+(High|Medium|Low)\\s+${rows[0].completeness}%`));

    const lasting = async (screen) => ({
      rows: (await screen.exportRows()).map(({ last_observed_at, last_verified_at, ...rest }) => rest),
      pages: (await storedRows(screen)).evidence,
    });
    const first = await lasting(popup);
    expect(await lasting(await assay.collect(site.portfolioUrl))).toEqual(first);
  });

  it('exports only the firm in view, and names a company’s other investors', async () => {
    const [one, other] = [investorSite(), investorSite({ origin: 'https://tern.example', name: 'Tern Capital' })];
    const { assay } = await openLab(firstOf(one.respond, other.respond));
    await assay.collect(one.portfolioUrl);
    const popup = await assay.collect(other.portfolioUrl);
    expect((await popup.exportRows()).map((row) => row.investor)).toEqual(Array(12).fill('Tern Capital'));

    await openRecord(popup, other.companies[0].name);
    await popup.waitForText(/also held by\s+Larkfield Ventures/i);
  });
});

describe('the list', () => {
  it('searches, filters and sorts', async () => {
    const site = investorSite({ companies: 9 });
    const { assay } = await openLab(site.respond);
    const popup = await assay.collect(site.portfolioUrl);
    const rows = await popup.exportRows();
    const shown = () => expect.poll(() => shownNames(popup), { timeout: 20_000 });

    await pickFromMenu(popup, 'Sort', 'Name');
    await shown().toEqual(names(rows).sort());
    await pickFromMenu(popup, 'Sort', 'Page order');

    await popup.page.keyboard.press('/');
    await popup.page.keyboard.type('healthcare');
    await shown().toEqual(names(rows.filter((row) => row.industry === 'Healthcare')));
    await popup.page.keyboard.type(' submarine');
    await popup.press('Clear filters');

    for (const badge of ['green', 'yellow', 'red']) {
      const expected = names(rows.filter((row) => row.badge === badge));
      const filter = await popup.page.$(`.badge-filter.tone-${badge}`);
      expect(await filter.evaluate((button) => Number.parseInt(button.textContent, 10))).toBe(expected.length);
      await filter.click();
      await shown().toEqual(expected);
      await filter.click();
    }

    await pickFromMenu(popup, 'Read from', 'The portfolio list');
    await shown().toEqual(names(rows.filter((row) => row.method === 'page-structure')));
    expect(await accessibilityFaults(popup)).toEqual([]);
  });

  it('draws only the rows in view of 1,200, and reaches any of them by keyboard', async () => {
    const site = investorSite({ companies: 1200 });
    const { assay } = await openLab(site.respond);
    const popup = await assay.collect(site.portfolioUrl);
    const { keyboard } = popup.page;
    await popup.waitForText('1,200 companies');
    expect((await shownNames(popup)).length).toBeLessThan(30);
    await popup.waitForText('Uninstalling Assay erases these records.');
    await popup.press('Not now');
    await popup.until(() => !document.querySelector('.notice'));

    await popup.page.focus('[role=listbox]');
    for (const key of ['End', 'ArrowUp', 'Enter']) await keyboard.press(key);
    await popup.waitForText(/why the confidence is/i);
    expect(await popup.page.$eval('article h2', (name) => name.textContent)).toBe(site.companies[1198].name);

    await keyboard.press('Escape');
    await popup.until(() => document.activeElement.role === 'listbox');
    expect((await shownNames(popup)).at(-1)).toBe(site.companies[1199].name);
  });
});

describe('a record', () => {
  it('quotes its sources, explains its score and points at its card', async () => {
    const site = investorSite({ companies: 60 });
    const { assay } = await openLab(site.respond);
    const popup = await assay.collect(site.portfolioUrl);
    const company = site.companies[55];
    await popup.page.type('[type=search]', company.name);
    await openRecord(popup, company.name);

    const text = await popup.text();
    for (const quote of [company.name, company.industry, company.stage]) expect(text).toContain(`“${quote}”`);
    const [, confidence] = /why the confidence is (\d+)/i.exec(text);
    expect(await popup.page.$eval('.check:last-child strong', (after) => after.textContent)).toBe(confidence);
    expect(await accessibilityFaults(popup)).toEqual([]);

    await popup.press('Show on page');
    const card = (await assay.tab.$$('.card'))[55];
    await expect.poll(() => card.isIntersectingViewport(), { timeout: 20_000 }).toBe(true);
  });

  it('is confirmed, rejected and corrected, and each can be undone', async () => {
    const site = investorSite({ companies: 6 });
    const { assay } = await openLab(site.respond);
    const popup = await assay.collect(site.portfolioUrl);
    const { name } = site.companies[1];
    const exported = async () => (await popup.exportRows()).find((row) => row.name === name);
    const before = await exported();
    await openRecord(popup, name);

    const addCeo = async () => {
      await pickFromMenu(popup, 'Add a field', 'CEO');
      await popup.page.keyboard.type('Ilse Marrow\n');
    };
    const steps = [
      [() => popup.press('Confirm'), `Confirmed ${name}.`, expect.objectContaining({ state: 'human_reviewed' })],
      [() => popup.press('Reject'), `Rejected ${name}.`, undefined],
      [addCeo, `CEO saved for ${name}.`, expect.objectContaining({ ceo: 'Ilse Marrow' })],
    ];
    for (const [act, said, row] of steps) {
      await act();
      await popup.waitForText(said);
      await popup.page.focus('.toast button');
      expect(await exported()).toEqual(row);
      await popup.press('Undo');
      await popup.waitForText(`Undone: ${said}`);
      expect(await exported()).toMatchObject({ state: before.state, confidence: before.confidence, ceo: '' });
      await popup.press('Dismiss');
    }
  });
});
