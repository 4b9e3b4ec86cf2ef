import { afterAll, beforeAll, expect } from 'vitest';
import { type FictionalCompany, fictionalCompanies } from './companies';
import { type Lab, startLab } from './lab';
import type { Respond } from './web';

export const card = ({ name, website, description }: FictionalCompany) =>
  `<div class="company"><h3>${name}</h3><p>${description}</p><a href="${website}">Website</a></div>`;

export const cards = (companies: FictionalCompany[]) => companies.map(card).join('');
export const namesOf = (rows: { name?: string }[]) => rows.map(({ name }) => name).sort();
export const having = (rows, column: string, value: string) => namesOf(rows.filter((row) => row[column] === value));

/** A portfolio page with a tall footer. Its script has `$`, `CARDS`, and `later`, which stands in for a server. */
export const portfolioPage = (main: string, script = '', companies: FictionalCompany[] = []) => `<!doctype html>
  <title>Portfolio | Tidewater Ventures</title>
  <style>.company { height: 110px; overflow: hidden } footer { height: 2500px } html { scroll-behavior: smooth }</style>
  <header><nav><a href="/">Tidewater Ventures</a> <a href="/team">Team</a> <a href="/portfolio">Portfolio</a></nav></header>
  <main><h1>Portfolio</h1><p>We invest in founders from seed to growth.</p>${main}</main>
  <footer>Tidewater Ventures is a venture capital firm.</footer>
  ${
    script &&
    `<script>
    const $ = (selector) => document.querySelector(selector);
    const later = (work, ms = 120) => setTimeout(work, ms);
    const CARDS = '${companies.map(card).join('|')}'.split('|');
    ${script}</script>`
  }`;

/** `count` companies, of which the first `shown` are in the markup, followed by `after`. */
export function listPage(count: number, shown: number, after: string, script: string) {
  const companies = fictionalCompanies(count);
  const html = portfolioPage(`<div id="list">${cards(companies.slice(0, shown))}</div>${after}`, script, companies);
  return { companies, html };
}

const START_SCROLL = 140;

/** One browser for a file's tests. Each visit is to a new firm, so none sees another's records. */
export function sharedBrowser() {
  let lab: Lab;
  let firms = 0;
  beforeAll(async () => {
    lab = await startLab(() => undefined);
  });
  afterAll(() => lab.close());

  const whereabouts = () => lab.assay.tab.evaluate(() => ({ url: location.href, scrollY, visits: history.length }));

  async function visit(html: string, others: Respond = () => undefined) {
    const url = `https://tidewater-${++firms}.example/portfolio`;
    lab.web.respond = (asked, request) => (asked.href === url ? html : others(asked, request));
    const tab = await lab.assay.visit(url);
    await tab.evaluate((top) => scrollTo({ top, behavior: 'instant' }), START_SCROLL);
    return tab;
  }

  /** Clicks, waits for the run, and checks that the tab's address, history and scroll position are as before. */
  async function click() {
    const before = await whereabouts();
    const popup = await lab.assay.clickToolbar();
    await popup.waitForRun();
    expect(await whereabouts()).toEqual(before);
    const outcome = await popup.page.$eval(
      'main',
      (main) => main.dataset.outcome ?? (/See why/.test(main.innerText) ? 'partial' : 'complete'),
    );
    return { popup, outcome, rows: await popup.exportRows(), tab: lab.assay.tab };
  }

  const collect = (html: string, others?: Respond) => visit(html, others).then(click);
  return { lab: () => lab, whereabouts, visit, click, collect };
}
