import { describe, expect, it } from 'vitest';
import { accessibilityFaults } from '../support/accessibility';
import { fictionalCompanies } from '../support/companies';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { shownNames } from '../support/popup';
import { firstOf, pages } from '../support/web';

const PATIENT = { timeout: 30_000 };
const onShow = (review) => review.page.$eval('article h2', (name) => name.textContent).catch(() => undefined);
const marked = (review) => review.page.$eval('.page-copy mark', (mark) => mark.textContent).catch(() => undefined);

async function openReview(assay) {
  await assay.closePopup();
  const review = await assay.openWorkbench('#/review');
  await review.waitForText(/to review/);
  return review;
}

async function exported(assay, url) {
  return (await assay.collect(url)).exportRows();
}

describe('review', () => {
  it('goes through flagged records by keyboard, each beside its evidence, and undoes', async () => {
    const site = investorSite({ companies: 6, companyPages: true });
    for (const company of site.companies.slice(0, 3))
      Object.assign(company, { foundedYear: '1970', investmentYear: '1985' });
    const { assay } = await openLab(site.respond);
    await assay.collect(site.portfolioUrl);
    const review = await openReview(assay);
    const { keyboard } = review.page;
    const [first, second, third] = await shownNames(review);
    expect([first, second, third].sort()).toEqual(site.companies.slice(0, 3).map(({ name }) => name));
    await expect.poll(() => marked(review), PATIENT).toBe(first);
    expect(await review.text()).toContain('A year lies before 1990');
    expect(await accessibilityFaults(review)).toEqual([]);

    for (const [key, next] of [
      ['j', second],
      ['k', first],
      ['c', second],
      ['r', third],
    ]) {
      await keyboard.press(key);
      await expect.poll(() => onShow(review), PATIENT).toBe(next);
    }
    await review.waitForText(`Rejected ${second}.`);
    await keyboard.press('u');
    await expect.poll(() => onShow(review), PATIENT).toBe(second);
    await expect.poll(() => shownNames(review), PATIENT).toEqual([second, third]);

    while ((await marked(review)) !== '1985') await keyboard.press('n', { delay: 150 });
    await keyboard.press('e');
    await review.until(() => document.activeElement.value === '1985');
    await keyboard.type('1995\n');
    await review.waitForText(`Investment year saved for ${second}.`);
    expect(await onShow(review)).toBe(second);

    const rows = await exported(assay, site.portfolioUrl);
    expect(rows.find(({ name }) => name === first).state).toBe('human_reviewed');
    expect(rows.find(({ name }) => name === second).investment_year).toBe('1995');
  });

  it('shows contradicting values side by side, and takes the one that is picked', async () => {
    const site = investorSite({ companies: 6, companyPages: true });
    const [company] = site.companies;
    const theirs = [
      { ...company, ceo: 'Ilse Marrow', description: 'Automation for warehouses.' },
      ...fictionalCompanies(5, 50),
    ];
    const other = investorSite({
      origin: 'https://tern.example',
      name: 'Tern Capital',
      companies: theirs,
      companyPages: true,
    });
    const { assay } = await openLab(firstOf(site.respond, other.respond));
    await assay.collect(site.portfolioUrl);
    await assay.collect(other.portfolioUrl);
    const review = await openReview(assay);

    const rivals = await review.page.waitForSelector('[aria-label="Values for CEO"]');
    const cards = await rivals.$$eval('li', (all) => all.map((card) => [card.firstChild.textContent, card.offsetTop]));
    expect(cards.map(([value]) => value).sort()).toEqual(['Ilse Marrow', company.ceo]);
    expect(cards[0][1]).toBe(cards[1][1]);
    await expect.poll(() => marked(review), PATIENT).toBe(cards[0][0]);
    expect(await accessibilityFaults(review)).toEqual([]);

    await review.page.keyboard.press('2');
    await review.waitForText('CEO saved for');
    await review.until(() => !document.querySelector('.record-field.disputed'));
    expect(await review.text()).toMatch(new RegExp(`CEO\\s+${cards[1][0]}\\s+Entered by hand`));
  });

  it('merges two records and splits them again', async () => {
    const site = investorSite();
    const { assay } = await openLab(site.respond);
    await assay.collect(site.portfolioUrl);
    const review = await openReview(assay);
    const { keyboard } = review.page;
    await review.page.waitForSelector('article');
    const shown = await onShow(review);
    const other = site.companies.find(({ name }) => name !== shown);

    await keyboard.press('m');
    await review.until(() => document.activeElement.type === 'search');
    await keyboard.type(other.domain);
    await review.until(() => document.querySelectorAll('dialog [role=option]').length === 1);
    expect(await accessibilityFaults(review)).toEqual([]);
    await keyboard.press('Enter');
    await review.waitForText(`Merged ${shown} and ${other.name}.`);
    expect(await exported(assay, site.portfolioUrl)).toHaveLength(11);

    await assay.closePopup();
    await review.page.bringToFront();
    await review.press('Split');
    await review.page.locator(`dialog label ::-p-text(${other.name})`).click();
    expect(await accessibilityFaults(review)).toEqual([]);
    await review.press('Split off');
    await review.waitForText('in two.');
    expect(await exported(assay, site.portfolioUrl)).toHaveLength(12);
  });

  it('confirms a whole list from a spot check', async () => {
    const address = 'https://larkfield.example/portfolio';
    const logos = fictionalCompanies(12).map(
      ({ website }, index) => `<li><a href="${website}"><img src="/media/${index}.png" alt=""></a></li>`,
    );
    const wall = `<title>Portfolio | Larkfield Ventures</title><h1>Our portfolio</h1><ul>${logos.join('')}</ul>`;
    const { assay } = await openLab(pages({ [address]: wall }));
    const before = await exported(assay, address);
    const review = await openReview(assay);
    await review.page.locator('[role=option] ::-p-text(Spot check)').click();
    await review.press('Confirm the whole list');
    await review.waitForText('Confirmed the list of Larkfield Ventures.');
    const after = await exported(assay, address);
    expect(after.map((row, index) => row.confidence - before[index].confidence > 0)).toEqual(Array(12).fill(true));
  });

  it('asks before a large drop counts as removed', async () => {
    const site = investorSite();
    const { assay } = await openLab(site.respond);
    await assay.collect(site.portfolioUrl);
    site.companies.length = 7;
    const popup = await assay.collect(site.portfolioUrl);
    await popup.waitForText('The site no longer lists 5 companies.');
    const review = await openReview(assay);
    await review.waitForText('Larkfield Ventures no longer lists 5 of its 12 companies.');
    expect(await accessibilityFaults(review)).toEqual([]);
    await review.press('Mark as removed');
    await review.waitForText('Marked 5 companies as removed.');
    expect((await exported(assay, site.portfolioUrl)).filter((row) => !row.removed_at)).toHaveLength(7);
  });
});
