import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { openLab } from '../support/open-lab';

const SITE = 'https://tern.example';
const COMPANIES = fictionalCompanies(18);
const MENU = `<nav><a href="/ueber-uns">Über uns</a><a href="/aktuelles">Aktuelles</a><a href="/team">Team</a>
  <a href="/beteiligungen">Beteiligungen</a></nav>`;

const cards = (companies) =>
  `<ul>${companies.map(({ name, website }) => `<li><a href="${website}"><h3>${name}</h3></a></li>`).join('')}</ul>`;
const page = (title, body) => `<title>${title} | Tern Kapital</title>${MENU}<main><h1>${title}</h1>${body}</main>`;
const namesIn = (rows) => rows.map(({ name }) => name).sort();

/** Two pages of six in the "energie" filter, whose "next" link drops the filter, and six more outside it. */
function respond({ pathname, searchParams }) {
  if (pathname === '/ueber-uns') return page('Über uns', '<p>Wir investieren in junge Unternehmen.</p>');
  if (pathname !== '/beteiligungen') return undefined;
  const all = searchParams.has('branche') ? COMPANIES.slice(6) : COMPANIES;
  const number = Number(searchParams.get('seite') ?? 1);
  const next = number * 6 < all.length ? `<a href="?seite=${number + 1}">Weiter</a>` : '';
  const blog = '<a href="/aktuelles/seite/2" rel="next">Ältere Beiträge</a>';
  return page('Beteiligungen', cards(all.slice(number * 6 - 6, number * 6)) + next + blog);
}

test('the portfolio is found from another page and read to its end, without a visit to the news', async () => {
  const lab = await openLab(respond);
  const popup = await lab.assay.collect(`${SITE}/ueber-uns`);
  await popup.press('Find the portfolio');
  await popup.waitForText('18 companies');
  await popup.waitForRun();
  expect(namesIn(await popup.exportRows())).toEqual(namesIn(COMPANIES));
  expect(lab.web.requests.filter(({ url }) => /aktuelles|team/.test(String(url)))).toEqual([]);
});

test('a filtered listing leads to the whole one', async () => {
  const lab = await openLab(respond);
  const popup = await lab.assay.collect(`${SITE}/beteiligungen?branche=energie`);
  expect(namesIn(await popup.exportRows())).toEqual(namesIn(COMPANIES));
});

test('fields that stand only in a script reach the export', async () => {
  const facts = COMPANIES.map(({ name, website }, index) => ({
    name,
    domain: new URL(website).hostname.replace(/^www\./, ''),
    industry: ['Energy', 'Software', 'Health'][index % 3],
  }));
  const data = facts.map(
    ({ name, domain, industry }) => `{name:'${name}',website:"www.${domain}",sector:{title:'${industry}'},shown:!0}`,
  );
  const tiles = COMPANIES.map(({ name }) => `<div class="tile"><h3>${name}</h3></div>`).join('');
  const lab = await openLab(() => page('Portfolio', `<div>${tiles}</div><script>var companies=[${data}]</script>`));
  expect(await (await lab.assay.collect(`${SITE}/portfolio`)).exportRows()).toMatchObject(facts);
});

test('a broker’s list of a customer’s holdings is left alone', async () => {
  const menu = '<a href="/accounts">Accounts</a><a href="/transfers">Transfers</a><a href="/logout">Sign out</a>';
  const lab = await openLab(
    () => `<title>Portfolio | Tern Invest</title>${menu}<h1>Your holdings</h1>${cards(COMPANIES)}`,
  );
  const popup = await lab.assay.collect(`${SITE}/portfolio`);
  expect(await popup.has('Collect anyway')).toBe(true);
  expect(await popup.has('Export CSV')).toBe(false);
});
