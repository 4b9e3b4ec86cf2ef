import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { accessibilityFaults } from '../support/accessibility';
import { fictionalCompanies } from '../support/companies';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { openRecord } from '../support/popup';
import { pages } from '../support/web';

/** The ways in which a page asks for something or runs, on load or on a click. */
const RESTLESS = `<meta http-equiv="refresh" content="0;url=https://elsewhere.example/refresh">
<base href="https://larkfield.example/" target="_top">
<link rel="preconnect" href="https://elsewhere.example"><link rel="prefetch" href="https://elsewhere.example/prefetch">
<link rel="stylesheet" href="https://elsewhere.example/style.css">
<style>@import "https://elsewhere.example/import.css"; body { background: url(https://elsewhere.example/bg.png) }</style>
<script>document.title = 'ran'; fetch('https://elsewhere.example/script')</script>
<img src="https://elsewhere.example/logo.png" alt="A logo" onerror="document.title = 'ran'">
<svg><image href="https://elsewhere.example/svg.png"/></svg><video poster="https://elsewhere.example/poster.png"></video>
<object data="https://elsewhere.example/object"></object><iframe src="https://elsewhere.example/frame"></iframe>
<p style="background: url(https://elsewhere.example/inline.png)">&lt;img src=x&gt; stays text</p>
<a href="https://elsewhere.example/link" ping="https://elsewhere.example/ping">Press kit</a>
<form action="https://elsewhere.example/form"><button onclick="document.title = 'ran'">Subscribe</button></form>`;

it('shows a stored page with the source marked, and that page runs and requests nothing', async () => {
  const site = investorSite({ companies: 6, companyPages: true });
  const company = site.companies[1];
  let served = '';
  const { assay, web } = await openLab(async (url, visit) => {
    const page = await site.respond(url, visit);
    if (!url.pathname.endsWith(company.slug)) return page;
    served = page.replace('</footer>', `${RESTLESS}</footer>`);
    return served;
  });
  const popup = await assay.collect(site.portfolioUrl);
  const tabs = (await assay.browser.pages()).length;
  const requests = web.requests.length;

  await openRecord(popup, company.name);
  await popup.page.locator(`.source-quote ::-p-text(${company.ceo})`).click();
  const mark = await popup.page.waitForSelector('.page-copy mark');
  expect(await mark.evaluate((element) => element.textContent)).toBe(company.ceo);
  expect(await mark.isIntersectingViewport()).toBe(true);

  const shown = await popup.page.$eval('dialog', (dialog) => dialog.textContent);
  expect(shown).toContain(`larkfield.example/portfolio/${company.slug}`);
  expect(shown).toContain(createHash('sha256').update(served).digest('hex'));
  expect(shown).toContain('<img src=x> stays text');

  for (const control of ['Press kit', 'Subscribe'])
    await popup.page.locator(`.page-copy ::-p-text(${control})`).click();
  const made = await popup.page.$$eval('.page-copy *', (all) =>
    all.flatMap((element) => [element.localName, ...element.getAttributeNames()]),
  );
  expect(new Set(made)).toEqual(new Set(['span', 'data-was', 'mark']));
  expect(await accessibilityFaults(popup)).toEqual([]);
  expect((await popup.download('Download raw')).bytes.toString()).toBe(served);

  expect(await popup.page.title()).toBe('Assay');
  expect(web.requests.slice(requests)).toEqual([]);
  expect(await assay.browser.pages()).toHaveLength(tabs);
});

it('marks a source that is an attribute, far down a live page', async () => {
  const site = investorSite({ companies: 80 });
  const company = site.companies[70];
  const { assay } = await openLab(site.respond);
  const popup = await assay.collect(site.portfolioUrl);
  await popup.page.type('[type=search]', company.name);
  await openRecord(popup, company.name);
  await popup.page.locator(`.source-quote ::-p-text(${company.domain})`).click();
  const mark = await popup.page.waitForSelector('.page-copy mark');
  expect(await mark.evaluate((element) => element.textContent)).toBe(company.website);
  expect(await mark.evaluate((element) => element.closest('[data-was=li]').textContent)).toContain(company.name);
  expect(await mark.isIntersectingViewport()).toBe(true);

  await popup.page.keyboard.press('Escape');
  await popup.until(() => !document.querySelector('dialog') && document.activeElement.matches('.source-quote'));
});

it('says where in the embedded data a source lies', async () => {
  const companies = fictionalCompanies(8);
  const data = companies.map(({ name, website, industry }) => ({ name, website, sector: industry }));
  const page = `<title>Portfolio | Tern Capital</title><h1>Our portfolio</h1>
<ul>${companies.map(({ name }) => `<li><h3>${name}</h3></li>`).join('')}</ul>
<script type="application/json">${JSON.stringify({ companies: data })}</script>`;
  const { assay } = await openLab(pages({ '/portfolio': page }));
  const popup = await assay.collect('https://tern.example/portfolio');
  await openRecord(popup, companies[2].name);
  await popup.page.locator(`.source-quote ::-p-text(${companies[2].domain})`).click();
  await popup.waitForText(new RegExp(`In the page’s data at .*companies/2/website: ${companies[2].website}`));
});
