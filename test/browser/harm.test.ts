import { expect, test } from 'vitest';
import { AI_HOST, openAi, storeEndpoint } from '../support/ai/configure';
import { knowing } from '../support/ai/models';
import { Clock } from '../support/clock';
import { fictionalCompanies } from '../support/companies';
import { Desk, fetched } from '../support/desk';
import { cardsOf, firmPage, listingOf, namesOf } from '../support/firm-pages';
import { openLab } from '../support/open-lab';
import { storedRows } from '../support/popup';
import { firstOf, pages } from '../support/web';

const HOME = 'https://larkfield.example';
const companies = fictionalCompanies(12);
const withCookie = (body, cookie) => ({ body, headers: { 'set-cookie': `${cookie}; Path=/; Secure; SameSite=None` } });

/** The test browser blocks them, which would hide a leak. */
async function allowThirdPartyCookies({ assay }) {
  const settings = await assay.browser.newPage();
  await settings.goto('chrome://settings/cookies');
  await settings.evaluate(`chrome.settingsPrivate.setPref('profile.cookie_controls_mode', 0)`);
  await settings.close();
}

test('a window neither sends nor sets cookies', async () => {
  const shell = firmPage(
    'Our portfolio',
    `<ul id="portfolio"></ul><script>fetch('/rows').then(async (rows) => { portfolio.innerHTML = await rows.text() })</script>`,
  );
  const lab = await openLab(
    pages({
      '/account': withCookie('Signed in', 'session=mine'),
      '/portfolio': withCookie(shell, 'session=anonymous'),
      '/rows': withCookie(cardsOf(companies), 'visitor=1'),
    }),
  );
  const desk = new Desk(lab);
  await lab.assay.visit(`${HOME}/account`);
  await lab.assay.grantHosts();
  expect(await desk.collectFirms([`${HOME}/portfolio`])).toMatchObject({ outcome: 'complete', found: 12 });
  expect(lab.web.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
  await lab.assay.visit(`${HOME}/account`);
  expect(lab.web.requests.at(-1).headers.cookie).toBe('session=mine');
});

test('a window loads what other hosts add to the page without their cookies', async () => {
  const OTHER = 'https://widgets.larkfield.example';
  const shell = firmPage(
    'Our portfolio',
    `<ul id="portfolio"></ul><img src="${OTHER}/pixel"><iframe src="${OTHER}/chat"></iframe><script src="${OTHER}/list.js"></script>`,
  );
  const script = `navigator.sendBeacon('${OTHER}/seen'); portfolio.innerHTML = ${JSON.stringify(cardsOf(companies))}`;
  const lab = await openLab(
    pages({
      [`${OTHER}/account`]: withCookie('Signed in', 'session=mine'),
      [`${OTHER}/list.js`]: { body: script, headers: { 'content-type': 'text/javascript' } },
      '/portfolio': shell,
    }),
  );
  await lab.assay.visit(`${OTHER}/account`);
  const withCookies = () => lab.web.requests.filter(({ headers }) => headers.cookie).map(({ url }) => url.pathname);
  await lab.assay.visit(`${HOME}/portfolio`);
  expect(withCookies()).toContain('/list.js');
  await lab.assay.visit('about:blank');
  await lab.assay.grantHosts([`${HOME}/*`]);
  lab.web.requests.length = 0;
  expect(await new Desk(lab).collectFirms([`${HOME}/portfolio`])).toMatchObject({ found: 12 });
  expect(withCookies()).toEqual([]);
});

test('a retry with cookies sends them to that site, and to no host that its page loads from', async () => {
  const OTHER = 'https://widgets.larkfield-chat.example';
  const shell = firmPage(
    'Our portfolio',
    `<ul id="portfolio"></ul><img src="${OTHER}/pixel"><iframe src="${OTHER}/chat"></iframe>
    <script>fetch('/rows').then(async (rows) => { portfolio.innerHTML = await rows.text() })</script>`,
  );
  const gate = ({ pathname }, { headers }) =>
    /portfolio|rows/.test(pathname) && !headers.cookie ? { status: 403, body: 'Forbidden' } : undefined;
  const site = {
    '/account': withCookie('Signed in', 'session=mine'),
    '/portfolio': shell,
    '/rows': cardsOf(companies),
  };
  const lab = await openLab(firstOf(gate, pages(site)));
  const hostsWithCookies = () => [
    ...new Set(lab.web.requests.filter(({ headers }) => headers.cookie).map(({ url }) => url.origin)),
  ];
  await allowThirdPartyCookies(lab);
  for (const url of [`${HOME}/account`, `${OTHER}/account`]) await lab.assay.visit(url);
  lab.web.requests.length = 0;
  await lab.assay.visit(`${HOME}/portfolio`);
  expect(hostsWithCookies()).toEqual([HOME, OTHER]);

  await lab.assay.visit('about:blank');
  await lab.assay.grantHosts([`${HOME}/*`]);
  lab.web.requests.length = 0;
  const desk = new Desk(lab);
  const { id: runId } = await desk.collectFirms([`${HOME}/portfolio`]);
  await desk.send('controlRun', { runId, action: 'retry-with-cookies' });
  expect(await desk.lastRun()).toMatchObject({ outcome: 'complete', found: 12 });
  expect(hostsWithCookies()).toEqual([HOME]);
});

test('with access to all sites, a window takes rows from another host’s frame, which gets no cookies', async () => {
  const OTHER = 'https://rows.larkfield.example';
  const rows = `<script>fetch('/rows').then(async (rows) => parent.postMessage(await rows.text(), '*'))</script>`;
  const lab = await openLab(
    pages({
      [`${OTHER}/account`]: withCookie('Signed in', 'session=mine'),
      [`${OTHER}/bridge`]: rows,
      [`${OTHER}/rows`]: cardsOf(companies),
      '/portfolio': listingOf(
        companies.slice(0, 4),
        `<script>onmessage = ({ data }) => { list.innerHTML = data }</script><iframe hidden src="${OTHER}/bridge"></iframe>`,
      ),
    }),
  );
  await lab.assay.visit(`${OTHER}/account`);
  await lab.assay.grantHosts();
  expect(await new Desk(lab).collectFirms([`${HOME}/portfolio`])).toMatchObject({ outcome: 'complete', found: 12 });
  expect(lab.web.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
});

test('a redirect to the acquirer is a question, and takes no cookies there', async () => {
  const ACQUIRER = 'https://granite.example/portfolio';
  const acquired = fictionalCompanies(42);
  const lab = await openLab(
    pages({ [ACQUIRER]: withCookie(listingOf(acquired), 'session=mine'), '/portfolio': listingOf(companies) }),
  );
  const desk = new Desk(lab);
  await lab.assay.visit(ACQUIRER);
  await lab.assay.grantHosts();
  await desk.collectFirms([`${HOME}/portfolio`]);
  await desk.send('command', { name: 'updateInvestor', input: { investorId: 'larkfield.example', cookies: true } });

  lab.web.respond = pages({
    [ACQUIRER]: listingOf(acquired),
    '/portfolio': { status: 301, headers: { location: ACQUIRER } },
  });
  const run = await desk.collectFirms([`${HOME}/portfolio`]);
  expect(run).toMatchObject({ investorId: 'larkfield.example', outcome: 'partial', movedTo: ACQUIRER });
  expect([await desk.names(), await desk.rows('changes')]).toEqual([namesOf(companies), []]);
  expect(await desk.rows('investors')).toMatchObject([{ sites: ['larkfield.example'] }]);

  const firms = await lab.assay.openWorkbench('#/firms');
  await firms.waitForText('now leads to granite.example');
  await firms.press('It is the same firm');
  await expect.poll(() => desk.names(), { timeout: 60_000 }).toEqual(namesOf(acquired));
  expect(lab.web.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
});

test('a weekly schedule stays weekly when the address leads to a tracked firm, and a short run shows no fall', async () => {
  const THERE = 'https://granite.example/portfolio';
  const acquirer = { [THERE]: listingOf(fictionalCompanies(20, 50)) };
  const lab = await openLab(pages({ ...acquirer, '/portfolio': listingOf(companies) }));
  const [desk, clock] = [new Desk(lab), new Clock(lab.assay)];
  await lab.assay.grantHosts();
  await desk.collectFirms([`${HOME}/portfolio`, THERE]);
  await desk.send('command', { name: 'updateInvestor', input: { investorId: 'larkfield.example', refreshDays: 7 } });
  const scheduled = async () => (await desk.runs()).filter(({ trigger }) => trigger === 'schedule');

  const short = listingOf(fictionalCompanies(8, 50), '<a rel="next" href="?page=2">Next</a>');
  lab.web.respond = pages({ [THERE]: short, [`${HOME}/portfolio`]: { status: 301, headers: { location: THERE } } });
  await clock.goToDay(8);
  await clock.ring('refresh');
  await expect.poll(scheduled, { timeout: 60_000 }).toMatchObject([{ outcome: 'partial', movedTo: THERE }]);
  await clock.goToDay(8.1);
  await clock.ring('refresh');
  lab.web.respond = pages({ [THERE]: short });
  expect(await desk.collectFirms([THERE])).toMatchObject({ outcome: 'partial', found: 8 });
  expect(await scheduled()).toHaveLength(1);

  const firms = await clock.openWorkbench('#/firms');
  await firms.waitForText('8 of about 16 companies');
  expect(await firms.text()).not.toContain('fewer than before');
});

test('a page goes to the AI only if what would be sent is there without cookies, or once the user has seen it', async () => {
  const rows = (extra) =>
    companies.map(
      (one, at) => `<tr><td><a href="${one.website}">${one.name}</a></td><td>${one.industry}</td>${extra(at)}</tr>`,
    );
  const table = (extra, heading = '') =>
    firmPage(
      'Our portfolio',
      `<table><tr><th>Company</th><th>Sector</th>${heading}</tr>${rows(extra).join('')}</table>`,
    );
  const [open, portal] = [table(() => ''), table((at) => `<td>$${at + 3}.7m</td>`, '<th>Fair value</th>')];
  const site = ({ host, pathname }, { headers }) => {
    if (pathname === '/login') return withCookie('Welcome', 'session=mine');
    return pathname === '/portfolio' ? (headers.cookie || host === 'wiki.corp' ? portal : open) : undefined;
  };
  const lab = await openLab(firstOf(openAi(knowing(companies)), site));
  await storeEndpoint(lab.assay);
  const sent = () => lab.web.requests.filter(({ url, method }) => url.host === AI_HOST && method === 'POST');

  await (await lab.assay.collect('http://wiki.corp/portfolio')).waitForText('may not be public');
  await lab.assay.visit(`${HOME}/login`);
  const popup = await lab.assay.collect(`${HOME}/portfolio`);
  expect(await popup.page.$eval('[aria-label="What would be sent"]', ({ value }) => value)).toMatch(/\$\d+\.7m/);
  expect(sent()).toEqual([]);
  await popup.press('Send it to the AI');
  await expect.poll(() => sent().length, { timeout: 60_000 }).toBe(1);

  await lab.assay.collect('https://tern.example/portfolio');
  expect(sent()).toHaveLength(2);
});

test('a signed-in site is not searched, and a search that finds nothing stores nothing', async () => {
  const links = [1, 2, 3].map((id) => `<li><a href="/m/${id}">Your order ${id}</a></li>`).join('');
  const inbox = `<title>Inbox</title><h1>Inbox</h1><p>${'You have three unread messages. '.repeat(8)}</p><ul>${links}</ul>`;
  const lab = await openLab(
    pages({
      'https://mail.example/inbox': `${inbox}<a href="/logout">Sign out</a>`,
      'https://shop.example/inbox': inbox,
    }),
  );
  const desk = new Desk(lab);
  const mail = await lab.assay.collect('https://mail.example/inbox');
  expect(await mail.has('Find the portfolio')).toBe(false);
  const tabs = await (await desk.tab()).evaluate(() => chrome.tabs.query({}));
  const tabId = tabs.find(({ url }) => url?.includes('mail.example')).id;
  expect(await desk.send('findPortfolio', { tabId })).toMatchObject({ kind: 'no-portfolio', signedIn: true });
  expect(fetched(lab)).toEqual([]);

  const shop = await lab.assay.collect('https://shop.example/inbox');
  await shop.press('Find the portfolio');
  await shop.waitForText('No portfolio was found on this site, and nothing');
  expect(fetched(lab).map(({ url }) => url.pathname)).toEqual(['/robots.txt', '/', '/sitemap.xml']);
  expect(await storedRows(shop)).toEqual({});
});
