import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { Desk, fetched, peakLoad } from '../support/desk';
import { cardsOf, firmPage, listingOf, namesOf } from '../support/firm-pages';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { firstOf, pages } from '../support/web';

const HOME = 'https://larkfield.example';
const paths = (lab) => fetched(lab).map(({ url }) => url.pathname + url.search);
const next = (href) => `<nav aria-label="Pagination"><a rel="next" href="${href}">Next</a></nav>`;

test('a click collects all pages, paced and without cookies; the cache then spares the company pages', async () => {
  const site = investorSite({ companies: 12, perPage: 5, companyPages: true, latencyMs: 50 });
  const lab = await openLab(async (url, { headers }) => {
    if (headers['if-none-match'] === '"1"') return { status: 304 };
    const body = await site.respond(url);
    const etag = url.pathname.startsWith('/portfolio/') ? { etag: '"1"' } : {};
    return body && { body, headers: { 'set-cookie': 'visitor=1', ...etag } };
  });
  const desk = new Desk(lab);
  const companyRequests = () => fetched(lab).filter(({ url }) => url.pathname.startsWith('/portfolio/'));
  const first = await lab.assay.clickToolbar(await lab.assay.visit(site.portfolioUrl));
  expect(await first.page.$('progress')).not.toBeNull();
  const reopened = await lab.assay.clickToolbar();
  await reopened.waitForRun();

  const rows = await reopened.exportRows();
  expect(rows.map(({ name, ceo }) => [name, ceo]).sort()).toEqual(site.companies.map((c) => [c.name, c.ceo]).sort());
  expect(await desk.runs()).toMatchObject([{ outcome: 'complete', found: 12, progress: { done: 15, queued: 0 } }]);
  expect(new Set(paths(lab)).size).toBe(paths(lab).length);
  expect(fetched(lab).filter(({ headers }) => headers.cookie)).toEqual([]);
  expect(peakLoad(fetched(lab)).aSecond).toBeLessThanOrEqual(5);
  const badge = async (tabId) => (await desk.tab()).evaluate((id) => chrome.action.getBadgeText({ tabId: id }), tabId);
  await expect.poll(async () => badge((await desk.lastRun()).tabId)).toBe('12');

  const facts = await desk.facts();
  await lab.assay.collect(site.portfolioUrl);
  expect(companyRequests()).toHaveLength(12);
  expect(await desk.facts()).toEqual(facts);

  await desk.rows('cache', { fetchedAt: Date.now() - 49 * 3600_000 });
  await lab.assay.collect(site.portfolioUrl);
  expect(companyRequests().filter(({ headers }) => headers['if-none-match'])).toHaveLength(12);
  expect(await desk.facts()).toEqual(facts);

  await desk.send('collectTab', { tabId: (await desk.lastRun()).tabId, refresh: true });
  await desk.lastRun();
  expect(companyRequests().filter(({ headers }) => !headers['if-none-match'])).toHaveLength(24);
});

test('pages past the end that repeat for ever end the run, and the page limit offers to go on', async () => {
  const lab = await openLab((url) => {
    const page = Number(url.searchParams.get('page') ?? 1);
    if (url.pathname === '/portfolio') {
      return listingOf(fictionalCompanies(6, 6 * Math.min(page, 3)), next(`/portfolio?page=${page + 1}`));
    }
  });
  const desk = new Desk(lab);
  await desk.send('command', { name: 'saveSettings', input: { pageLimit: 2 } });
  const popup = await lab.assay.collect(`${HOME}/portfolio`);
  await popup.waitForText('limit of 2');
  expect(await desk.lastRun()).toMatchObject({ outcome: 'partial', found: 12 });

  await popup.press('Go on');
  await expect.poll(async () => (await desk.lastRun()).outcome, { timeout: 30_000 }).toBe('complete');
  expect(await desk.names()).toEqual(namesOf(fictionalCompanies(18, 6)));
  expect(paths(lab).at(-1)).toBe('/portfolio?page=4');
});

test('"next" is not followed out of the filter, into the blog or to the next company', async () => {
  const [first, filtered, others] = [0, 6, 12].map((from) => fictionalCompanies(6, from));
  const profile = `<p>${first[0].description}</p><dl><dt>CEO</dt><dd>${first[0].ceo}</dd></dl>`;
  const lab = await openLab(
    pages({
      '/portfolio?sector=health': listingOf(first, next('/portfolio?page=2')),
      '/portfolio?page=2&sector=health': listingOf(filtered),
      '/portfolio?page=2': listingOf(others),
      '/companies': listingOf(first, next('/blog/page/2/')),
      '/blog/page/2/': listingOf(others),
      '/portfolio/alabek': firmPage('Alabek', profile + next('/portfolio/breedax')),
    }),
  );
  for (const path of ['/portfolio?sector=health', '/companies', '/portfolio/alabek'])
    await lab.assay.collect(HOME + path);
  expect(await new Desk(lab).names()).toEqual(namesOf([...first, ...filtered]));
  expect(paths(lab).filter((path) => /page=2$|blog|breedax/.test(path))).toEqual([]);
});

test('"Find the portfolio" works from the About page; before it, nothing is stored or requested', async () => {
  const site = investorSite({ latencyMs: 200 });
  const lab = await openLab(site.respond);
  const desk = new Desk(lab);
  const popup = await lab.assay.collect(`${HOME}/about`);
  expect(fetched(lab)).toEqual([]);
  for (const table of ['runs', 'investors', 'evidence', 'cache']) expect(await desk.rows(table)).toEqual([]);

  await popup.press('Find the portfolio');
  // Progress shows from the press on, or this wait would end too soon.
  await popup.waitForRun();
  expect(await popup.exportRows()).toHaveLength(12);
  expect(await desk.lastRun()).toMatchObject({ outcome: 'complete', portfolioUrl: site.portfolioUrl });
  expect(paths(lab)).toEqual(['/robots.txt', '/portfolio']);
  expect(lab.assay.tab.url()).toBe(`${HOME}/about`);
});

test('from a list, the portfolio is found past a teaser, by the sitemap and after a move; a dead firm stops none', async () => {
  const [teased, mapped, moved] = [0, 20, 40].map((first) => fictionalCompanies(12, first));
  const teaser = `<h2>Our portfolio</h2><ul>${cardsOf(teased.slice(0, 5))}</ul>`;
  const sitemap = '<urlset><url><loc>https://mapped.example/x/portfolio</loc></url></urlset>';
  const lab = await openLab(
    firstOf(
      (url) => (url.host === 'dead.example' ? { status: 500 } : undefined),
      (url) =>
        url.host === 'old.example'
          ? { status: 301, headers: { location: `https://new.example${url.pathname}` } }
          : undefined,
      pages({
        'https://teased.example/': firmPage(
          'Home',
          teaser,
          '<a href="/blog">Blog</a><a href="/portfolio">Portfolio</a>',
        ),
        'https://teased.example/portfolio': listingOf(teased),
        'https://mapped.example/': firmPage(
          'Home',
          '<p>We back founders from their first day.</p>',
          '<a href="/blog">Blog</a>',
        ),
        'https://mapped.example/robots.txt': 'Sitemap: https://mapped.example/pages.xml.gz',
        'https://mapped.example/pages.xml.gz': {
          body: gzipSync(sitemap),
          headers: { 'content-type': 'application/gzip' },
        },
        'https://mapped.example/x/portfolio': listingOf(mapped),
        'https://new.example/portfolio': listingOf(moved),
      }),
    ),
  );
  const desk = new Desk(lab);
  await lab.assay.grantHosts();
  await desk.collectFirms(
    ['dead.example/', 'teased.example/', 'mapped.example/', 'old.example/portfolio'].map((rest) => `https://${rest}`),
  );
  const outcomes = Object.fromEntries(
    (await desk.runs()).map((run) => [run.investorId, run.portfolioUrl ?? run.cause]),
  );
  expect(outcomes).toEqual({
    'dead.example': expect.stringContaining('HTTP 500'),
    'teased.example': 'https://teased.example/portfolio',
    'mapped.example': 'https://mapped.example/x/portfolio',
    'old.example': 'https://new.example/portfolio',
  });
  expect(paths(lab)).not.toContain('/blog');
  await lab.assay.collect('https://new.example/portfolio');
  expect(await desk.names()).toEqual(namesOf([...teased, ...mapped, ...moved]));
});

test('fetched pages in Windows-1252, Shift_JIS and UTF-16 give the right characters', async () => {
  const named = (first) => listingOf(fictionalCompanies(6, first).map((c, at) => (at ? c : { ...c, name: '@@' })));
  const withName = (first, bytes) => {
    const [before, after] = named(first).split('@@');
    return Buffer.concat([Buffer.from(before), Buffer.from(bytes), Buffer.from(after)]);
  };
  const meta = Buffer.from('<meta charset="shift_jis">');
  const lab = await openLab(
    pages({
      'https://west.example/portfolio': {
        body: withName(0, Buffer.from('Caf\xe9 \x8cuvre', 'latin1')),
        headers: { 'content-type': 'text/html; charset=windows-1252' },
      },
      'https://east.example/portfolio': {
        body: Buffer.concat([meta, withName(10, [0x8e, 0x52, 0x90, 0xec])]),
        headers: { 'content-type': 'text/html' },
      },
      'https://wide.example/portfolio': {
        body: Buffer.from(`\ufeff${named(20).replace('@@', 'Żółw Ørn')}`, 'utf16le'),
        headers: { 'content-type': 'text/html' },
      },
    }),
  );
  const desk = new Desk(lab);
  await lab.assay.grantHosts();
  await desk.collectFirms(['west', 'east', 'wide'].map((firm) => `https://${firm}.example/portfolio`));
  expect(await desk.names()).toEqual(expect.arrayContaining(['Café Œuvre', '山川', 'Żółw Ørn']));
});
