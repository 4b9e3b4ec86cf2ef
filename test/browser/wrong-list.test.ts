import { describe, expect, it } from 'vitest';
import { accessibilityFaults } from '../support/accessibility';
import { fictionalCompanies } from '../support/companies';
import { openLab } from '../support/open-lab';
import { pages } from '../support/web';

const ADDRESS = 'https://larkfield.example/portfolio';
const [LISTED, OTHERS] = [fictionalCompanies(8), fictionalCompanies(5, 100)];
const names = (companies) => companies.map(({ name }) => name);

const cards = LISTED.map(
  ({ name, website, industry, location }) =>
    `<li class="card"><h3>${name}</h3><span class="sector">${industry}</span> <span class="city">${location}</span>
<a href="${website}">Visit website</a></li>`,
).join('');
const tiles = OTHERS.map(({ name, website }) => `<p class="tile"><a href="${website}"><b>${name}</b></a></p>`).join('');
const page = (more) => `<!doctype html><title>Portfolio | Larkfield Ventures</title><main>
<section><h1>Our portfolio</h1><ul class="grid">${cards}</ul></section>${more}</main>`;
const TWO_LISTS = page(`<section><h2>Our partners</h2><div class="tiles">${tiles}</div></section>`);

const listed = async (popup) => names((await popup.exportRows()).filter((row) => !row.removed_at));

async function openWrongList() {
  const lab = await openLab(pages({ [ADDRESS]: TWO_LISTS }));
  const popup = await lab.assay.collect(ADDRESS);
  expect(await listed(popup)).toEqual(names(LISTED));
  await popup.press('Wrong list?');
  await popup.waitForText('In use');
  return { ...lab, popup };
}

async function stepToOthers(popup) {
  while (!(await popup.text()).includes(`5 rows: ${OTHERS[0].name}`)) await popup.press('Next list');
}

async function save(popup, button) {
  await popup.press(button);
  await popup.waitForText('Saved for this site.');
  await popup.page.focus('.toast button');
  await popup.waitForRun();
}

describe('"Wrong list?"', () => {
  it('takes another list, keeps to it, and says when the site no longer has it', async () => {
    const { assay, web, popup } = await openWrongList();
    expect(await accessibilityFaults(popup)).toEqual([]);
    await stepToOthers(popup);
    await save(popup, 'Use this list');
    expect(await listed(popup)).toEqual(names(OTHERS));
    expect(await listed(await assay.collect(ADDRESS))).toEqual(names(OTHERS));

    web.respond = pages({ [ADDRESS]: page('') });
    const later = await assay.collect(ADDRESS);
    expect(await later.text()).toContain('The list that you chose is no longer on the page');
    expect(await listed(later)).toEqual(expect.arrayContaining(names(LISTED)));
  });

  it('adds a list, and undoes that', async () => {
    const { popup } = await openWrongList();
    await stepToOthers(popup);
    await save(popup, 'Add this list');
    expect(await listed(popup)).toEqual(names([...LISTED, ...OTHERS]));
    await popup.press('Undo');
    await popup.waitForText('8 companies');
    expect(await listed(popup)).toEqual(names(LISTED));
  });

  it('takes the list of a company that the user clicks on the page', async () => {
    const { assay, popup } = await openWrongList();
    const closed = new Promise((resolve) => popup.page.once('close', resolve));
    await Promise.allSettled([popup.press('Click a company on the page'), closed]);
    await assay.tab.click('.tile b');
    const lookAgain = async () => {
      const again = await assay.clickToolbar();
      await again.waitForRun();
      return listed(again);
    };
    await expect.poll(lookAgain, { timeout: 60_000 }).toEqual(names(OTHERS));
    expect(assay.tab.url()).toBe(ADDRESS);
  });

  it('gives a column to another field', async () => {
    const { popup } = await openWrongList();
    const picker = await popup.page.evaluateHandle(() =>
      [...document.querySelectorAll('select')].find(({ value }) => value === 'location'),
    );
    await picker.select('fund');
    await save(popup, 'Save columns');
    const expected = LISTED.map(({ name, location }) => ({
      name,
      fund: expect.stringContaining(location.split(',')[0]),
      location: '',
    }));
    expect(await popup.exportRows()).toMatchObject(expected);
  });
});
