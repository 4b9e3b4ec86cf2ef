import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { cards, namesOf, portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect, lab } = sharedBrowser();
const companies = fictionalCompanies(30);

test('"Show on page" scrolls to the card and outlines it', async () => {
  const { name } = companies[24];
  const { popup, tab } = await collect(portfolioPage(`<div>${cards(companies)}</div>`));
  await popup.page.type('input[type=search]', name);
  await popup.page.locator(`[role=option] ::-p-text(${name})`).click();
  await popup.press('Show on page');
  await tab.waitForFunction(() => document.getAnimations().length > 0);
  const outlined = await tab.evaluate(() =>
    document.getAnimations().map(({ effect: { target } }) => {
      const { top, bottom } = target.getBoundingClientRect();
      return { name: target.querySelector('h3').textContent, inView: top >= 0 && bottom <= innerHeight };
    }),
  );
  expect(outlined).toEqual([{ name, inView: true }]);
});

test('a click on one company chooses its list, with the popup closed, and follows no link', async () => {
  const others = fictionalCompanies(5, 200);
  const items = others.map(({ name, website }) => `<li class="other"><a href="${website}">${name}</a></li>`);
  const { popup, rows, tab } = await collect(
    portfolioPage(`<div>${cards(companies)}</div><h2>Our co-investors</h2><ul>${items.join('')}</ul>`),
  );
  expect(namesOf(rows)).toEqual(namesOf(companies));
  const url = tab.url();
  await popup.press('Wrong list?');
  await popup.press('Click a company on the page');
  await tab.waitForSelector('::-p-text(click one portfolio company)');
  await tab.locator('h1').click();
  await tab.waitForSelector('::-p-text(sees no list there)');
  await tab.locator('.other a').click();
  await tab.waitForSelector('::-p-text(this list of 5)');
  expect(tab.url()).toBe(url);
  const exported = async () => {
    const again = await lab().assay.clickToolbar();
    await again.waitForRun();
    return namesOf(await again.exportRows());
  };
  await expect.poll(exported, { timeout: 30_000 }).toEqual(namesOf(others));
});
