import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { Desk } from '../support/desk';
import { cardsOf, firmPage, listingOf, namesOf } from '../support/firm-pages';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { pickFromMenu } from '../support/popup';
import { pages } from '../support/web';

const HOME = 'https://larkfield.example';
const companies = fictionalCompanies(24);
const outcomeOf = (popup) => popup.page.$eval('main', (main) => main.dataset.outcome);
const exported = async (popup) => (await popup.exportRows()).map(({ name }) => name).sort();

test('from a front page with a strip, a list that a script draws and no frame may show is reached, and the strangers go', async () => {
  const strip = `<h2>Our portfolio</h2><ul>${cardsOf([...companies.slice(0, 4), ...fictionalCompanies(2, 90)])}</ul>`;
  const lab = await openLab(
    pages({
      '/': firmPage('Home', strip, '<a href="/portfolio">Portfolio</a>'),
      '/portfolio': {
        body: listingOf(companies.slice(0, 3), '<script src="/app.js"></script>'),
        headers: { 'x-frame-options': 'deny' },
      },
      '/app.js': {
        body: `list.innerHTML = ${JSON.stringify(cardsOf(companies))}`,
        headers: { 'content-type': 'text/javascript' },
      },
    }),
  );
  await lab.assay.allowHosts();
  const popup = await lab.assay.collect(HOME);
  expect(await outcomeOf(popup)).toBe('waiting');
  await popup.press('Allow access');
  await expect.poll(() => outcomeOf(popup), { timeout: 60_000 }).toBe('complete');
  expect(await exported(popup)).toEqual(namesOf(companies));
});

test('what is missing comes first; one company’s page leaves that report; "None of these" and discarding hold', async () => {
  const site = investorSite({ companies: 6, perPage: 4, companyPages: true });
  const [first, second] = site.companies;
  const lab = await openLab((url) => {
    if (url.search === '?page=2') return undefined;
    return url.pathname.endsWith(second.slug) ? { status: 403 } : site.respond(url);
  });
  const popup = await lab.assay.collect(site.portfolioUrl);
  const notice = (screen) => screen.page.$eval('.notice', ({ textContent }) => textContent);
  expect([await outcomeOf(popup), await notice(popup)]).toEqual([
    'partial',
    expect.stringMatching(/^4 of about 8 companies: page 2 failed/),
  ]);
  expect(await popup.has('Retry with my browser’s cookies')).toBe(true);
  expect(await notice(await lab.assay.collect(`${site.portfolioUrl}/${first.slug}`))).toMatch(/^4 of about 8/);

  const again = await lab.assay.collect(site.portfolioUrl);
  await again.press('Wrong list?');
  await again.waitForText('In use');
  await again.press('None of these');
  await again.waitForText('No portfolio on this page');
  const dismissed = await lab.assay.collect(site.portfolioUrl);
  expect(await exported(dismissed)).toEqual([]);

  await pickFromMenu(dismissed, 'More', 'Discard this firm');
  await dismissed.waitForText('Firm discarded');
  expect(await new Desk(lab).rows('investors')).toEqual([]);
});

test('Stop lasts when the popup is opened again, and logos without a name can be named', async () => {
  const logo = (alt, file) => `<li class="card"><img src="/logos/${file}.png" alt="${alt}"></li>`;
  const logos = [
    ...companies.slice(0, 10).map(({ name, slug }) => logo(name, slug)),
    logo('', '1043'),
    logo('', '2211'),
  ];
  const site = investorSite({ origin: 'https://tern.example', companies: 6, companyPages: true });
  const lab = await openLab((url) => {
    if (url.origin === HOME)
      return url.pathname === '/portfolio' ? firmPage('Our portfolio', `<ul>${logos.join('')}</ul>`) : undefined;
    return url.pathname.startsWith('/portfolio/') ? new Promise(() => {}) : site.respond(url);
  });
  const running = await lab.assay.clickToolbar(await lab.assay.visit(site.portfolioUrl));
  await running.press('Stop');
  await running.waitForRun();
  await (await lab.assay.clickToolbar()).waitForText('You stopped this run');
  expect(await new Desk(lab).runs()).toMatchObject([{ state: 'ended' }]);

  const popup = await lab.assay.collect(`${HOME}/portfolio`);
  await popup.waitForText('10 of about 12 companies: 2 logos have no name');
  await popup.press('Name them');
  await popup.page.locator('.unnamed-card input').fill('Quillon');
  await popup.press('Save, and skip the rest');
  await expect.poll(() => outcomeOf(popup), { timeout: 60_000 }).toBe('complete');
  const later = await lab.assay.collect(`${HOME}/portfolio`);
  expect([await outcomeOf(later), await exported(later)]).toEqual(['complete', expect.arrayContaining(['Quillon'])]);
});
