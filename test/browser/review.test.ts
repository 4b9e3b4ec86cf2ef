import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Screen } from '../../scripts/driver/screen';
import { accessibilityFaults } from '../support/accessibility';
import { fictionalCompanies } from '../support/companies';
import { Desk } from '../support/desk';
import { investorSite } from '../support/investor-site';
import { type Lab, startLab } from '../support/lab';
import { firstOf, pages } from '../support/web';

const WAIT = { timeout: 30_000, interval: 20 };

const dated = fictionalCompanies(9, 100);
const cards = dated.map(
  ({ name, website, description }, index) =>
    `<li><h3><a href="${website}">${name}</a></h3><p>${description}</p><span>${index < 8 ? 2014 + index : ''}</span></li>`,
);
const BARE_YEARS = 'https://wren.example/portfolio';
const bareYears = pages({
  [BARE_YEARS]: `<title>Portfolio | Wren Ventures</title><h1>Our portfolio</h1><ul>${cards.join('')}</ul>`,
});

const larkfield = investorSite({ companies: 4, companyPages: true });
const [shared, ...early] = larkfield.companies;
for (const [index, company] of early.entries())
  Object.assign(company, { foundedYear: `197${index}`, investmentYear: `198${index}` });
const tern = investorSite({
  origin: 'https://tern.example',
  name: 'Tern Capital',
  companies: [
    { ...shared, ceo: 'Ilse Marrow', description: 'Automation for warehouses.' },
    ...fictionalCompanies(3, 50),
  ],
  companyPages: true,
});
const osprey = investorSite({
  origin: 'https://osprey.example',
  name: 'Osprey Partners',
  companies: fictionalCompanies(12, 200),
});

let lab: Lab;
let desk: Desk;
let review: Screen;

beforeAll(async () => {
  lab = await startLab(firstOf(bareYears, larkfield.respond, tern.respond, osprey.respond));
  desk = new Desk(lab);
  await lab.assay.grantHosts();
  await desk.collectFirms([BARE_YEARS, ...[larkfield, tern, osprey].map(({ portfolioUrl }) => portfolioUrl)]);
  review = await lab.assay.openWorkbench('#/review');
  await review.page.setViewport({ width: 1360, height: 800 });
});
afterAll(() => lab?.close());

const textOf = (selector) =>
  expect.poll(() => review.page.$eval(selector, (found) => found.textContent).catch(() => undefined), WAIT);
const asked = () => textOf('.review-question h2');
const marked = () => textOf('.page-copy mark');
const key = (name) => review.page.keyboard.press(name);
const open = (words) => review.page.locator(`[aria-label=Questions] ::-p-text(${words})`).click();
const stored = (firm, pick) =>
  expect.poll(
    async () => (await desk.records()).flatMap((each) => (each.investorId === firm && pick(each)) || []).sort(),
    WAIT,
  );

/** With ASSAY_SCREENSHOTS=folder, the screen is also saved there. */
async function audit(name) {
  expect(await accessibilityFaults(review)).toEqual([]);
  if (process.env.ASSAY_SCREENSHOTS) await review.screenshot(`${process.env.ASSAY_SCREENSHOTS}/review-${name}.png`);
}

test('asks first about the column with the most rows, beside its evidence, and one answer fills them all', async () => {
  await asked().toBe('Are these 8 values investment years?');
  await marked().toBe('2014');
  await key('ArrowDown');
  await marked().toBe('2015');
  await audit('column');

  await review.press('Make another field');
  await review.press('Founding year');
  await stored('wren.example', ({ values }) => values.foundedYear).toHaveLength(8);
  await asked().toBe('Are these 3 investment years right?');
  await key('u');
  await asked().toBe('Are these 8 values investment years?');
  await key('c');
  await review.waitForText('Kept the investment years of 8 companies.');
  await stored('wren.example', ({ values }) => values.foundedYear ?? values.investmentYear?.slice(0, 2)).toEqual(
    Array(8).fill('20'),
  );
});

test('one row of a question can be dropped or edited apart from the rest', async () => {
  await open('Before 1990');
  await marked().toBe('1980');
  await key('x');
  await asked().toBe('Are these 2 investment years right?');
  await key('e');
  await review.waitForText('The investment year, “1981”, lies before 1990.');
  await audit('record');
  await review.press('Edit Investment year');
  await review.until(() => document.activeElement.value === '1981');
  await review.page.keyboard.type('1995\n');
  await review.waitForText(`Investment year saved for ${early[1].name}.`);
  await review.press('Close');
  await asked().toBe('Is this investment year right?');
  await key('c');
  await stored(
    'larkfield.example',
    ({ values, flags }) => values.name !== shared.name && `${values.investmentYear}${flags}`,
  ).toEqual(['1982', '1995', 'undefined']);
});

test('merges and splits the record on show', async () => {
  await open('Tern Capital');
  await textOf('article h2').toBe(shared.name);
  const other = tern.companies[1];
  await key('m');
  await review.until(() => document.activeElement.type === 'search');
  await review.page.keyboard.type(other.domain);
  await review.until(() => document.querySelectorAll('dialog [role=option]').length === 1);
  await audit('merge');
  await key('Enter');
  await review.waitForText(`Merged ${shared.name} and ${other.name}.`);
  await stored('tern.example', ({ id }) => id).toHaveLength(3);

  await review.press('Split');
  await review.page.locator(`dialog label ::-p-text(${other.name})`).click();
  await audit('split');
  await review.press('Split off');
  await stored('tern.example', ({ id }) => id).toHaveLength(4);
});

test('shows contradicting values side by side, and takes the one that is picked', async () => {
  await open('Larkfield Ventures');
  await textOf('.review-question p').toBe('Larkfield Ventures');
  const rivals = await review.page.waitForSelector('[aria-label="Values for CEO"]');
  const shown = await rivals.$$eval('li', (all) => all.map((card) => [card.firstChild.textContent, card.offsetTop]));
  expect(shown).toEqual([shared.ceo, 'Ilse Marrow'].map((name) => [name, shown[0][1]]));
  await marked().toBe(shared.ceo);
  await audit('dispute');
  await key('2');
  await stored('larkfield.example', ({ values }) => values.name === shared.name && values.ceo).toEqual(['Ilse Marrow']);
});

test('asks before a large drop counts as removed', async () => {
  osprey.companies.length = 7;
  await desk.collectFirms([osprey.portfolioUrl], { refresh: true });
  await review.page.bringToFront();
  await review.waitForText('Osprey Partners no longer lists 5 of its 12 companies.');
  await audit('drop');
  await review.press('Mark as removed');
  await stored('osprey.example', ({ removedAt }) => removedAt).toHaveLength(5);
});
