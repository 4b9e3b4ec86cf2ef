import { expect, onTestFinished, test } from 'vitest';
import { parseCsv } from '../../scripts/driver/screen';
import { openAi } from '../support/ai/configure';
import { knowing } from '../support/ai/models';
import { KEY, MODEL } from '../support/ai/providers';
import { fictionalCompanies } from '../support/companies';
import { Firefox } from '../support/firefox';
import { firmPage } from '../support/firm-pages';
import { investorSite, listingPage } from '../support/investor-site';
import { scratchWeb } from '../support/scratch';
import { firstOf, pages } from '../support/web';
import { archive } from '../support/zip-once';

const PATIENTLY = { timeout: 90_000, interval: 200 };
const facts = (rows) => rows.map(({ name, ceo }) => [name, ceo]);

async function openFirefox(respond) {
  const firefox = await Firefox.start(archive('firefox'), await scratchWeb(respond));
  onTestFinished(() => firefox.close(), 60_000);
  return firefox;
}

async function exportFromPopup(firefox) {
  const ended = `document.querySelector('main[aria-busy="false"]') && !document.querySelector('progress')`;
  await expect.poll(() => firefox.evaluate('popup', ended), PATIENTLY).toBe(true);
  const shown = await firefox.evaluate('popup', 'document.body.innerText');
  expect(await firefox.press('popup', 'Export CSV'), shown).toBe(true);
  await expect.poll(() => firefox.downloaded('.csv'), PATIENTLY).toBeDefined();
  return parseCsv(firefox.downloaded('.csv'));
}

test.each(['https://larkfield.example', 'http://larkfield.example'])(
  'in Firefox, a toolbar click on %s collects, crawls and exports',
  async (origin) => {
    const site = investorSite({ origin, perPage: 6, companyPages: true });
    const firefox = await openFirefox(site.respond);
    await firefox.visit(site.portfolioUrl);
    await firefox.clickToolbar();

    expect(facts(await exportFromPopup(firefox))).toEqual(facts(site.companies));
    await firefox.openPage('workbench.html#/records');
    await expect
      .poll(() => firefox.evaluate('tab', 'document.body.innerText'), PATIENTLY)
      .toContain(site.companies[0].name);
    expect(await firefox.errors()).toEqual([]);
  },
);

test('in Firefox, a page that needs its scripts is drawn without the user’s cookies, once access is allowed', async () => {
  const [, frame, list] = /^(.*<main>)(.*)<\/main>/s.exec(listingPage(12));
  const site = pages({
    '/': {
      body: firmPage('Home', '<p>We invest in early-stage founders.</p>', '<a href="/portfolio">Portfolio</a>'),
      headers: { 'set-cookie': 'session=mine; Path=/portfolio' },
    },
    '/portfolio': `${frame}<div id="root"></div></main><script src="/app.js"></script>`,
    '/app.js': { body: `root.innerHTML = ${JSON.stringify(list)}`, headers: { 'content-type': 'text/javascript' } },
  });
  const cookies = [];
  const firefox = await openFirefox((url, request) => {
    if (request.headers.cookie) cookies.push(url.href);
    return site(url, request);
  });
  await firefox.visit('https://larkfield.example/');
  await firefox.clickToolbar();
  await expect.poll(() => firefox.press('popup', 'Find the portfolio'), PATIENTLY).toBe(true);
  await expect.poll(() => firefox.press('popup', 'Allow access'), PATIENTLY).toBe(true);

  await firefox.openPage('workbench.html#/records');
  await expect
    .poll(() => firefox.evaluate('tab', 'document.body.innerText'), PATIENTLY)
    .toContain('Lumerital Security');
  expect(cookies).toEqual([]);
});

test('in Firefox, a PDF in a tab is read, and the workbench writes Excel, JSON and a backup', async () => {
  const companies = fictionalCompanies(10);
  const firefox = await openFirefox(() => undefined);
  const printer = await firefox.browser.newPage();
  await printer.setContent(`<h1>Portfolio companies</h1><p>Larkfield Ventures is a venture capital firm.</p>
    <table cellpadding="8"><tr><th>Company<th>Sector<th>Website
    ${companies.map(({ name, industry, domain }) => `<tr><td>${name}<td>${industry}<td>${domain}`).join('')}</table>`);
  const body = await printer.pdf();
  await printer.close();
  firefox.web.respond = pages({ '/portfolio.pdf': { body, headers: { 'content-type': 'application/pdf' } } });
  await firefox.visit('https://larkfield.example/portfolio.pdf');
  await firefox.clickToolbar();
  await expect.poll(() => firefox.press('popup', 'Allow access'), PATIENTLY).toBe(true);

  await firefox.openPage('workbench.html#/records');
  await expect.poll(() => firefox.evaluate('tab', 'document.body.innerText'), PATIENTLY).toContain(companies[9].name);
  for (const [route, button, ending] of [
    ['exports', 'Export Excel', '.xlsx'],
    ['exports', 'Export JSON', '.json'],
    ['backup', 'Back up now', '.gz'],
  ]) {
    await firefox.evaluate('tab', `content.location.hash = '#/${route}'`);
    await expect.poll(() => firefox.press('tab', button), PATIENTLY).toBe(true);
    await expect.poll(() => firefox.downloaded(ending), PATIENTLY).toBeDefined();
  }
  expect(JSON.parse(firefox.downloaded('.json').toString()).records).toHaveLength(10);
  // The PDF reader tries whether it may use WebAssembly, and does without.
  expect((await firefox.errors()).filter((error) => !error.includes('WebAssembly'))).toEqual([]);
});

test('in Firefox, nothing goes to the AI once the consent to share website content is withdrawn', async () => {
  let calls = 0;
  const endpoint = openAi((asked) => {
    calls++;
    return knowing(fictionalCompanies(12))(asked);
  });
  const firefox = await openFirefox(firstOf(endpoint, pages({ '/portfolio': listingPage(12) })));
  const fill = (label, value) =>
    firefox.evaluate(
      'tab',
      `[...document.querySelectorAll('label')].some(({ textContent, control }) => {
      if (textContent !== '${label}') return false;
      control.value = '${value}';
      for (const type of ['input', 'change']) control.dispatchEvent(new content.Event(type, { bubbles: true }));
      return true;
    })`,
    );
  const shown = (view) => firefox.evaluate(view, 'document.body.innerText');
  await firefox.openPage('workbench.html#/settings');
  for (const [label, value] of Object.entries({ Provider: 'openai', 'API key': KEY, Model: MODEL }))
    await expect.poll(() => fill(label, value), PATIENTLY).toBe(true);
  await firefox.press('tab', 'Save');
  await expect.poll(() => shown('tab'), PATIENTLY).toContain('Collections now use AI');
  await firefox.closePage();

  await firefox.withdrawContentConsent();
  const before = calls;
  await firefox.visit('https://larkfield.example/portfolio');
  await firefox.clickToolbar();
  await expect.poll(() => shown('popup'), PATIENTLY).toContain('does not let Assay send website content');
  expect(calls).toBe(before);
});
