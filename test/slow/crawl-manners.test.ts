import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { Desk, eventually, fetched, peakLoad } from '../support/desk';
import { listingOf, namesOf } from '../support/firm-pages';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { firstOf, pages } from '../support/web';

const BOT_CHECK = `<!doctype html><title>Just a moment...</title><h1>Checking your browser</h1>
<p>Verify you are human. Enable JavaScript and cookies to continue.</p>`;

const requestsFor = (lab, path) => fetched(lab).filter(({ url }) => url.pathname + url.search === path);
const withCeo = async (desk) => (await desk.records()).filter(({ values }) => values.ceo).length;

test('429, 503, a hanging reply and a huge one are retried or reported, while the rest goes on', async () => {
  const site = investorSite({ companies: 9, companyPages: true, latencyMs: 700 });
  const [limited, flaky, hanging, broken, huge] = site.companies.map(({ slug }) => `/portfolio/${slug}`);
  const asked = new Set();
  const lab = await openLab(
    firstOf(({ pathname }) => {
      const isFirst = !asked.has(pathname) && asked.add(pathname);
      if (pathname === limited && isFirst) return { status: 429, headers: { 'retry-after': '3' } };
      if (pathname === flaky && isFirst) return { status: 503 };
      if (pathname === hanging && isFirst) return new Promise(() => {});
      if (pathname === broken) return { status: 500 };
      if (pathname === huge) return { body: Buffer.alloc(26 * 2 ** 20, 'a') };
    }, site.respond),
  );
  const desk = new Desk(lab);
  const popup = await lab.assay.collect(site.portfolioUrl);

  const { outcome, failures } = await desk.lastRun();
  expect(outcome).toBe('partial');
  expect(failures.map(({ url, cause }) => [new URL(url).pathname, cause])).toEqual([
    [broken, expect.stringContaining('HTTP 500')],
    [huge, expect.stringContaining('25 MB')],
  ]);
  expect(requestsFor(lab, broken)).toHaveLength(3);
  const [refused, again] = requestsFor(lab, limited);
  expect(again.at - refused.at).toBeGreaterThanOrEqual(3000);
  expect(peakLoad(fetched(lab)).inFlight).toBeLessThanOrEqual(4);
  expect(await withCeo(desk)).toBe(7);

  lab.web.respond = site.respond;
  await popup.press('Retry failed');
  await eventually(async () => (await desk.lastRun()).outcome === 'complete');
  expect(await withCeo(desk)).toBe(9);
});

test('a 403, or a bot check under status 200, blocks the run and removes nobody; cookies go only when asked', async () => {
  const site = investorSite({ companies: 20, perPage: 17 });
  const lab = await openLab(site.respond);
  const desk = new Desk(lab);
  await lab.assay.collect(site.portfolioUrl);
  const facts = await desk.facts();
  expect(facts).toHaveLength(20);

  let popup = null;
  for (const refusal of [BOT_CHECK, { status: 403, body: 'Forbidden' }]) {
    lab.web.respond = async (url, { headers }) =>
      url.search && !headers.cookie
        ? refusal
        : { body: await site.respond(url), headers: { 'set-cookie': 'member=1' } };
    popup = await lab.assay.collect(site.portfolioUrl);
    expect(await desk.lastRun()).toMatchObject({ outcome: 'blocked', failures: [{ kind: 'refused' }] });
    expect(await desk.facts()).toEqual(facts);
  }
  await popup.waitForText('HTTP 403');
  await popup.press('Retry with my browser’s cookies');
  await eventually(async () => (await desk.lastRun()).outcome === 'complete');
  expect(fetched(lab).filter(({ headers }) => headers.cookie)).toHaveLength(1);
});

test('where robots.txt forbids all, the page in view is collected and nothing else is asked for', async () => {
  const site = investorSite({ companies: 300, companyPages: true });
  const lab = await openLab(firstOf(pages({ '/robots.txt': 'User-agent: *\nDisallow: /' }), site.respond));
  const desk = new Desk(lab);
  await lab.assay.collect(site.portfolioUrl);
  expect(await desk.names()).toEqual(namesOf(site.companies));
  expect(fetched(lab).map(({ url }) => url.pathname)).toEqual(['/robots.txt']);
  expect((await desk.lastRun()).failures.filter(({ kind }) => kind === 'robots')).toHaveLength(300);
});

test("company sites are read without cookies, and a public page's way to a private address is closed", async () => {
  const companies = fictionalCompanies(6);
  const [plain, redirecting, local] = companies;
  local.website = 'http://127.0.0.1/private';
  const home = (name) =>
    `<!doctype html><title>${name}</title><meta name="description" content="${name} makes things for factories.">
<h1>${name}</h1><p>${name} was founded in 2011 and makes things for factories around the world.</p>`;
  const lab = await openLab(
    pages({
      '/portfolio': listingOf(companies),
      [plain.website]: { body: home(plain.name), headers: { 'set-cookie': 'visitor=1' } },
      [redirecting.website]: { status: 302, headers: { location: 'http://127.0.0.1/redirected' } },
      '/redirected': home(redirecting.name),
    }),
  );
  const desk = new Desk(lab);
  await lab.assay.visit(plain.website);
  await lab.assay.collect('https://larkfield.example/portfolio');
  const { investorId } = await desk.lastRun();

  // As when the browser's prompt closes the popup: the intent is sent, and the grant comes later.
  const intent = { type: 'checkCompanySites', message: { investorId } };
  await desk.send('intend', { origins: ['http://*/*', 'https://*/*'], intent });
  await lab.assay.closePopup();
  await lab.assay.killWorker();
  await lab.assay.grantHosts();
  await eventually(async () => (await desk.runs()).length === 2);

  const { failures } = await desk.lastRun();
  expect(failures).toContainEqual(expect.objectContaining({ cause: expect.stringContaining('private address') }));
  expect(requestsFor(lab, '/private')).toEqual([]);
  expect(fetched(lab).filter(({ headers }) => headers.cookie)).toEqual([]);
  const sources = (await desk.rows('evidence')).map(({ url }) => url).sort();
  expect(sources).toEqual([plain.website, 'https://larkfield.example/portfolio']);
});

test('a content script cannot steer the worker', async () => {
  const site = investorSite();
  const lab = await openLab(site.respond);
  const desk = new Desk(lab);
  await lab.assay.collect(site.portfolioUrl);
  const { tabId, investorId } = await desk.lastRun();
  const message = { type: 'command', timestamp: 0, data: { name: 'deleteInvestor', input: { investorId } } };
  const [{ result }] = await (await desk.tab()).evaluate(
    (id, sent) =>
      chrome.scripting.executeScript({
        target: { tabId: id },
        func: (m) => chrome.runtime.sendMessage(m),
        args: [sent],
      }),
    tabId,
    message,
  );
  expect(result.err.message).toContain('may not send');
  expect(await desk.names()).toHaveLength(12);
});

test('redirects count against the rate; one to another origin waits for access; one to the list is a dead link', async () => {
  const site = investorSite({ companies: 8, companyPages: true, latencyMs: 200 });
  const [moved, gone] = site.companies.slice(-2).map(({ slug }) => `/portfolio/${slug}`);
  const to = (location) => ({ status: 301, headers: { location } });
  const lab = await openLab((url) => {
    const { pathname, host } = url;
    if (pathname === gone) return to('/portfolio');
    if (pathname === moved && host === 'larkfield.example') return to(`https://www.${host}${pathname}/`);
    if (/^\/portfolio\/[^/]+$/.test(pathname)) return to(`${pathname}/`);
    return site.respond(new URL(pathname.replace(/\/$/, ''), site.homeUrl));
  });
  const desk = new Desk(lab);
  await lab.assay.allowHosts();
  const popup = await lab.assay.collect(site.portfolioUrl);
  expect(await desk.lastRun()).toMatchObject({ state: 'waiting', failures: [{ kind: 'gone' }] });
  expect(peakLoad(fetched(lab).filter(({ url }) => url.host === 'larkfield.example')).aSecond).toBeLessThanOrEqual(5);

  await popup.press('Allow access');
  await eventually(async () => (await desk.lastRun()).outcome === 'complete');
  expect(await withCeo(desk)).toBe(7);
  expect(await desk.names()).toEqual(namesOf(site.companies));
});
