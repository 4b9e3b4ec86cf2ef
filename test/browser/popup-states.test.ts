import { describe, expect, it } from 'vitest';
import { accessibilityFaults } from '../support/accessibility';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { pickFromMenu, shownNames, storedRows } from '../support/popup';
import { firstOf, pages } from '../support/web';

const LETTERS = ['Ida Voss', 'Per Ek', 'Lena Roth', 'Sam Iwu', 'Tom Hale', 'Ana Paz'].map(
  (sender, index) => `<tr><td>${sender}<td><a href="/mail/${index}">Lunch on the ${index + 11}th?</a><td>9:0${index}`,
);
const MAIL = `<!doctype html><title>Inbox (6)</title><nav><a href="/compose">Compose</a><a href="/logout">Sign out</a></nav>
<h1>Inbox</h1><table>${LETTERS.join('')}</table>`;

const BOT_CHECK = `<!doctype html><title>Just a moment...</title><h1>Verify you are human</h1>
<p>Checking your browser before accessing this site. Enable JavaScript and cookies to continue.</p>`;

const TOO_DEEP = `<body><script>let node = document.body;
for (let depth = 0; depth < 600; depth++) node = node.appendChild(document.createElement('div'));</script>`;

const hasProgress = (popup) => popup.page.evaluate(() => document.querySelector('progress') !== null);

/** A site whose company pages do not answer until `release` is called. */
function stalledSite(options) {
  const site = investorSite({ companyPages: true, ...options });
  let release = () => {};
  const gate = new Promise((resolve) => {
    release = resolve;
  });
  const respond = async (url, visit) => {
    if (url.pathname.startsWith('/portfolio/')) await gate;
    return site.respond(url, visit);
  };
  return { ...site, respond, release };
}

describe('a page with nothing to collect', () => {
  it('stores nothing and requests nothing for someone’s mail', async () => {
    const { assay, web } = await openLab(pages({ '/inbox': MAIL }));
    await assay.visit('https://mail.example/inbox');
    const popup = await assay.clickToolbar();

    expect(await popup.text()).toContain('No portfolio on this page');
    expect(await hasProgress(popup)).toBe(false);
    const offered = ['Find the portfolio', 'Collect anyway', 'Export CSV'].map((name) => popup.has(name));
    expect(await Promise.all(offered)).toEqual([false, true, false]);
    expect(await accessibilityFaults(popup)).toEqual([]);
    expect(await storedRows(popup)).toEqual({});
    expect(web.requests.map(({ url }) => url.href)).toEqual(['https://mail.example/inbox']);
  });

  it('collects anyway when told to', async () => {
    const links = investorSite().companies.map(({ name, website }) => `<li><a href="${website}">${name}</a></li>`);
    const bookmarks = `<title>My bookmarks</title><h1>Bookmarks</h1><ul>${links.join('')}</ul>`;
    const { assay } = await openLab(pages({ '/': bookmarks }));
    await assay.visit('https://notes.example/');
    const popup = await assay.clickToolbar();
    await popup.press('Collect anyway');
    await popup.waitForRun();
    expect(await popup.exportRows()).toHaveLength(12);
  });

  it('says what happened on a bot check, a browser page or a page past the limits, and what to do', async () => {
    const { assay } = await openLab(pages({ '/check': BOT_CHECK, '/deep': TOO_DEEP }));
    const cases = [
      ['https://larkfield.example/check', 'This page is blocked', 'Try again'],
      ['chrome://version/', 'Assay cannot read this page', 'Open the workbench'],
      ['https://larkfield.example/deep', 'This page could not be read', 'Try again'],
    ];
    for (const [url, title, action] of cases) {
      await assay.visit(url);
      const popup = await assay.clickToolbar();
      expect(await popup.text()).toContain(title);
      expect(await popup.has(action), url).toBe(true);
      expect(await hasProgress(popup), url).toBe(false);
      expect(await storedRows(popup), url).toEqual({});
      expect(await accessibilityFaults(popup), url).toEqual([]);
    }
  });

  it('asks for access to a list in another origin’s frame, and then reads it', async () => {
    const framed = investorSite({ origin: 'https://lists.example' });
    const outer = `<title>Portfolio | Tern Capital</title><h1>Our portfolio</h1><p>We invest in seed rounds.</p>
<iframe src="${framed.portfolioUrl}" title="Portfolio companies" width="900" height="700"></iframe>`;
    const { assay } = await openLab(firstOf(framed.respond, pages({ '/portfolio': outer })));
    await assay.allowHosts();
    const popup = await assay.collect('https://tern.example/portfolio');
    expect(await popup.text()).toContain('The list is on another site');
    expect(await storedRows(popup)).toEqual({});
    await popup.press('Allow access');
    await popup.waitForText('12 companies');
    await popup.waitForRun();
    expect(await popup.exportRows()).toHaveLength(12);
  });

  it('says that storage is full, and keeps what it had', async () => {
    const site = investorSite();
    const { assay } = await openLab(site.respond);
    const before = await (await assay.collect(site.portfolioUrl)).exportRows();
    await (await assay.worker()).evaluate(() => {
      IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
        throw new DOMException('The disk is full.', 'QuotaExceededError');
      };
    });
    site.companies[0].stage = 'Series C';
    const popup = await assay.collect(site.portfolioUrl);
    expect(await popup.text()).toContain('Storage is full');
    expect(await popup.exportRows()).toEqual(before);
  });
});

describe('a run', () => {
  it('shows the first rows of a long list while it is being saved, and stays busy', async () => {
    const site = investorSite({ companies: 40 });
    const { assay } = await openLab(site.respond);
    await assay.collect(`${site.homeUrl}about`);
    const worker = await assay.worker();
    // Saving starts with the page's checksum.
    await worker.evaluate(() => {
      const digest = crypto.subtle.digest.bind(crypto.subtle);
      const gate = new Promise((resolve) => Object.assign(globalThis, { letSave: resolve }));
      crypto.subtle.digest = (...input) => gate.then(() => digest(...input));
    });
    await assay.visit(site.portfolioUrl);
    const popup = await assay.openPopup();
    await popup.waitForText(site.companies[0].name);
    expect(await popup.page.$eval('main', (main) => main.ariaBusy)).toBe('true');
    expect(await popup.has('Export CSV')).toBe(false);

    await worker.evaluate(() => letSave());
    await popup.waitUntilRead();
    expect(await popup.exportRows()).toHaveLength(40);
  });

  it('shows progress without a gap until it ends, and exports meanwhile', async () => {
    const site = stalledSite({ companies: 6 });
    const { assay } = await openLab(site.respond);
    await assay.visit(site.portfolioUrl);
    const popup = await assay.openPopup();
    await popup.until(() => document.querySelector('main'));
    await popup.page.evaluate(() => {
      globalThis.idleMoments = 0;
      new MutationObserver(() => {
        if (document.querySelector('main[aria-busy="false"]') && !document.querySelector('progress')) idleMoments++;
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await popup.waitUntilRead();
    expect(await shownNames(popup)).toHaveLength(6);
    await popup.waitForText(/Reading company pages.*\s+\d+ of \d+ pages/);
    expect((await popup.exportRows()).map((row) => row.ceo)).toEqual(Array(6).fill(''));
    expect(await accessibilityFaults(popup)).toEqual([]);
    await popup.press('Report');
    await popup.waitForText('Still collecting');
    await popup.press('Back');
    expect(await popup.page.evaluate(() => idleMoments)).toBe(0);

    site.release();
    await popup.waitForRun();
    expect(await popup.text()).toContain(site.companies[5].location);
  });

  it('pauses, resumes and stops', async () => {
    const site = stalledSite({ companies: 20 });
    const { assay } = await openLab(site.respond);
    await assay.visit(site.portfolioUrl);
    const popup = await assay.clickToolbar();

    await popup.press('Pause');
    await popup.waitForRun();
    expect(await accessibilityFaults(popup)).toEqual([]);
    await popup.press('Resume');
    expect(await hasProgress(popup)).toBe(true);
    await popup.until(() => document.querySelector('[aria-label=Pause]'));
    await popup.press('Stop');
    await popup.waitForRun();
    expect(await popup.text()).toContain('You stopped this run.');
    expect(await popup.exportRows()).toHaveLength(20);
  });

  it('reports its quality and each failed page, and retries those', async () => {
    const site = investorSite({ companies: 6, companyPages: true });
    const broken = site.companies[2];
    const { assay, web } = await openLab((url, visit) =>
      url.pathname.endsWith(broken.slug) ? { status: 400 } : site.respond(url, visit),
    );
    const popup = await assay.collect(site.portfolioUrl);
    await popup.waitForText('1 company page could not be read.');
    await popup.press('See why');
    await popup.waitForText(new RegExp(`portfolio/${broken.slug}\\s+.*400`));
    expect(await accessibilityFaults(popup)).toEqual([]);
    const report = JSON.parse((await popup.download('Download JSON')).bytes);
    expect(report.extractionQuality).toMatchObject({ totalPages: 7, successfulExtractions: 6 });

    web.respond = site.respond;
    await popup.press('Retry failed');
    await popup.waitForRun();
    expect(await popup.text()).toContain('Complete collection');
    expect((await popup.exportRows())[2].ceo).toBe(broken.ceo);
  });

  it('fetches the company pages again on "Refresh now"', async () => {
    const site = investorSite({ companies: 6, companyPages: true });
    const { assay } = await openLab(site.respond);
    const popup = await assay.collect(site.portfolioUrl);
    site.companies[0].ceo = 'Ilse Marrow';
    await pickFromMenu(popup, 'More', 'Refresh now');
    await popup.waitForRun();
    expect((await popup.exportRows())[0].ceo).toBe('Ilse Marrow');
  });

  it('checks the companies’ own sites once access is given', async () => {
    const site = investorSite({ companies: 6 });
    const { assay, web } = await openLab(site.respond);
    await assay.allowHosts();
    const popup = await assay.collect(site.portfolioUrl);
    await pickFromMenu(popup, 'More', 'Check company sites');
    await expect
      .poll(() => web.requests.map(({ url }) => url.href), { timeout: 60_000 })
      .toEqual(expect.arrayContaining(site.companies.map(({ website }) => website)));
  });
});
