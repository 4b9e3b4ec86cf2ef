import { expect } from 'vitest';
import { type FictionalCompany, fictionalCompanies } from './companies';
import { cards, having, namesOf, portfolioPage } from './live-sites';

export const COMPANIES = fictionalCompanies(20);
export const [ACTIVE, EXITED] = [COMPANIES.slice(0, 12), COMPANIES.slice(12)];

/** A list that starts on its active companies. The script has `show(status)`, which asks the server. */
export const filteredPage = (controls: string, script: string, after = '') =>
  portfolioPage(
    `${controls}<div id="list">${cards(ACTIVE)}</div>${after}`,
    `const show = async (status) => { $('#list').innerHTML = await (await fetch('/rows?status=' + status)).text(); }; ${script}`,
  );

export const rowsByStatus = (url: URL) =>
  url.pathname === '/rows'
    ? cards({ all: COMPANIES, active: ACTIVE, exited: EXITED, none: [] }[url.searchParams.get('status')])
    : undefined;

export const shownIn = (tab) =>
  tab.$$eval('.company h3', (all) =>
    all
      .filter((name) => name.checkVisibility())
      .map((name) => name.textContent)
      .sort(),
  );

/** Every company has come with its status, and the page shows the active ones again. */
export async function expectWholeAndPutBack({ rows, tab, outcome }) {
  expect(having(rows, 'status', 'active')).toEqual(namesOf(ACTIVE));
  expect(having(rows, 'status', 'exited')).toEqual(namesOf(EXITED));
  expect([rows.length, outcome]).toEqual([COMPANIES.length, 'complete']);
  expect(await shownIn(tab)).toEqual(namesOf(ACTIVE));
}

export const factsOf = ({ description, industry, investmentYear, ceo, website, domain }: FictionalCompany) =>
  `<p>${description}</p><dl><dt>Sector</dt><dd>${industry}</dd><dt>Invested</dt><dd>${investmentYear}</dd>
  <dt>CEO</dt><dd>${ceo}</dd><dt>Website</dt><dd><a href="${website}">${domain}</a></dd></dl>`;

export function expectFacts(rows, companies: FictionalCompany[]) {
  const got = rows.map(({ name, domain, industry, investment_year, ceo }) =>
    [name, domain, industry, investment_year, ceo].join(),
  );
  const wanted = companies.map(({ name, domain, industry, investmentYear, ceo }) =>
    [name, domain, industry, investmentYear, ceo].join(),
  );
  expect(got.sort()).toEqual(wanted.sort());
}
