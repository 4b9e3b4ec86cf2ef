import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { Desk, eventually } from '../support/desk';
import { cardsOf, firmPage, listingOf, namesOf } from '../support/firm-pages';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { pages } from '../support/web';

const shell = (html) =>
  `<!doctype html><html><head><title>Larkfield Ventures</title></head><body><div id="root"></div>
<noscript>You need to enable JavaScript to run this app.</noscript><script src="/app.js?${Buffer.from(html).toString('base64url')}"></script></body></html>`;

const app = (url) =>
  url.pathname === '/app.js' && {
    body: `root.innerHTML = ${JSON.stringify(Buffer.from(url.search.slice(1), 'base64url').toString())}`,
    headers: { 'content-type': 'text/javascript' },
  };

const [more, tabbed, scripted] = [0, 20, 40].map((first) => fictionalCompanies(12, first));

const LOAD_MORE = listingOf(
  more.slice(0, 6),
  `<button id="more">Load more</button><script>more.addEventListener('click', async () => {
  list.insertAdjacentHTML('beforeend', await (await fetch('/rest')).text());
  more.remove();
})</script>`,
);
const TABS = firmPage(
  'Our portfolio',
  `<div role="tablist"><button role="tab" aria-selected="true" onclick="show(this, '/current')">Current</button>
<button role="tab" aria-selected="false" onclick="show(this, '/realised')">Realised</button></div>
<ul id="list" role="tabpanel">${cardsOf(tabbed.slice(0, 6))}</ul>
<script>async function show(tab, path) {
  for (const other of tab.parentNode.children) other.ariaSelected = other === tab;
  list.innerHTML = await (await fetch(path)).text();
}</script>`,
);
const FIRMS = {
  'https://more.example/portfolio': LOAD_MORE,
  'https://tabs.example/portfolio': TABS,
  'https://shell.example/portfolio': shell(listingOf(scripted)),
};
const parts = pages({
  ...FIRMS,
  '/rest': cardsOf(more.slice(6)),
  '/current': cardsOf(tabbed.slice(0, 6)),
  '/realised': cardsOf(tabbed.slice(6)),
});
const respond = (url) => app(url) || parts(url);

test('a firm from a list gives the records of a click, also with "load more", tabs or an empty shell', async () => {
  const clicked = await openLab(respond);
  for (const url of Object.keys(FIRMS)) await clicked.assay.collect(url);
  const facts = await new Desk(clicked).facts();
  expect(facts.map(({ values }) => values.name).sort()).toEqual(namesOf([...more, ...tabbed, ...scripted]));

  const listed = await openLab(respond);
  const desk = new Desk(listed);
  await listed.assay.grantHosts();
  await desk.collectFirms(Object.keys(FIRMS));
  expect(await desk.facts()).toEqual(facts);
  expect((await desk.runs()).map(({ outcome }) => outcome)).toEqual(['complete', 'complete', 'complete']);
  await eventually(async () => (await (await desk.tab()).evaluate(() => chrome.windows.getAll())).length === 1);
});

test('pages that are shells leave the run partial until access is given, and are then cached as rendered', async () => {
  const site = investorSite({ companies: 6, companyPages: true });
  const shells = site.companies.slice(0, 2).map(({ slug }) => `/portfolio/${slug}`);
  const lab = await openLab(async (url) => {
    const html = app(url) || (await site.respond(url));
    return shells.includes(url.pathname) ? shell(html) : html;
  });
  const desk = new Desk(lab);
  await lab.assay.allowHosts();
  const popup = await lab.assay.collect(site.portfolioUrl);
  expect(await desk.lastRun()).toMatchObject({ state: 'waiting', outcome: 'partial' });

  await popup.press('Allow access');
  await eventually(async () => (await desk.lastRun()).outcome === 'complete');
  expect((await desk.records()).map(({ values }) => values.ceo).sort()).toEqual(
    site.companies.map(({ ceo }) => ceo).sort(),
  );

  lab.web.requests.length = 0;
  await lab.assay.collect(site.portfolioUrl);
  expect(lab.web.requests.map(({ url }) => url.pathname)).toEqual(['/portfolio']);
});

test('a listing that states a larger count is scrolled in a window', async () => {
  const scrolling = `<p>Showing 6 of 12 companies</p><div id="end">.</div><script>
new IntersectionObserver(async ([seen], observer) => {
  if (!seen.isIntersecting) return;
  observer.disconnect();
  list.insertAdjacentHTML('beforeend', await (await fetch('/rest')).text());
}).observe(end)</script>`;
  const tall = '<style>.card{height:400px}</style>';
  const lab = await openLab(
    pages({ '/portfolio': listingOf(more.slice(0, 6), tall + scrolling), '/rest': cardsOf(more.slice(6)) }),
  );
  const desk = new Desk(lab);
  await lab.assay.grantHosts();
  expect(await desk.collectFirms(['https://larkfield.example/portfolio'])).toMatchObject({ outcome: 'complete' });
  expect(await desk.names()).toEqual(namesOf(more));
});

test('a tab that closes while its list is being revealed hands over to a window', async () => {
  const lab = await openLab((url) => (url.pathname === '/rest' ? new Promise(() => {}) : respond(url)));
  const desk = new Desk(lab);
  await desk.tab();
  await lab.assay.clickToolbar(await lab.assay.visit('https://more.example/portfolio'));
  await lab.assay.tab.close();
  expect(await desk.lastRun()).toMatchObject({ pausedBy: 'tab-closed' });

  lab.web.respond = respond;
  await lab.assay.grantHosts();
  await eventually(async () => (await desk.lastRun()).outcome === 'complete');
  expect(await desk.names()).toEqual(namesOf(more));
});
