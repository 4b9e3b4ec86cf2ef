import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { card, cards, listPage, namesOf, portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect, visit, click, lab } = sharedBrowser();
const companies = fictionalCompanies(12);

/** The stored snapshots of the tab's page. */
function evidenceOf({ popup, tab }): Promise<string[]> {
  return popup.page.evaluate(async (url) => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await settled(indexedDB.open('assay'));
    const rows = await settled(database.transaction('evidence').objectStore('evidence').getAll());
    database.close();
    const unpack = ({ gzip }) =>
      new Response(new Response(gzip).body.pipeThrough(new DecompressionStream('gzip'))).text();
    return Promise.all(rows.filter((row) => row.url === url).map(unpack));
  }, tab.url());
}

test('the page is left unchanged, nothing is requested, and what the user typed is not stored', async () => {
  const tab = await visit(
    portfolioPage(
      `<div>${cards(companies)}</div><img src="/logo.png"><p style="display: none">Out of sight</p>
      <form><input type="hidden" value="secret-1"><input value="secret-2"><textarea>secret-3</textarea></form>
      <div contenteditable>secret-4</div><noscript><img src="/pixel.gif"></noscript>`,
      `window.changes = 0;
      addEventListener('load', () => new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, attributes: true }));`,
    ),
  );
  const requests = lab().web.requests.length;
  const result = await click();
  const [html] = await evidenceOf(result);
  expect(html).not.toContain('secret');
  expect(html).toContain('data-assay-hidden="">Out of sight');
  expect(await tab.evaluate('changes')).toBe(0);
  expect(
    lab()
      .web.requests.slice(requests)
      .map(({ url }) => url.pathname),
  ).toEqual([]);
});

test('open shadow roots are read, with their slots', async () => {
  const items = companies.map(
    ({ name, website }) => `<company-card link="${website}"><b slot="name">${name}</b></company-card>`,
  );
  const html = portfolioPage(
    '<div id="host"></div>',
    `customElements.define('company-card', class extends HTMLElement {
      connectedCallback() {
        this.attachShadow({ mode: 'open' }).innerHTML =
          '<h3><slot name="name"></slot></h3><a href="' + this.getAttribute('link') + '">Website</a>';
      }
    });
    $('#host').attachShadow({ mode: 'open' }).innerHTML = '<div>${items.join('')}</div>';`,
  );
  const { rows } = await collect(html);
  expect(rows.map(({ name, domain }) => [name, domain])).toEqual(companies.map(({ name, domain }) => [name, domain]));
});

test('a same-origin frame is read and revealed, and its links lead where they did', async () => {
  const linked = companies.map((company) =>
    card(company).replace(company.name, `<a href="${company.slug}">${company.name}</a>`),
  );
  const frame = `<div id="list">${linked.slice(0, 6).join('')}</div><button>Load more</button><script>
    document.querySelector('button').onclick = ({ target }) => { list.innerHTML += '${linked.slice(6).join('')}'; target.remove(); };</script>`;
  const { rows, tab } = await collect(
    portfolioPage('<iframe src="/companies/" width="800" height="500"></iframe>'),
    (url) => (url.pathname === '/companies/' ? frame : undefined),
  );
  expect(rows.map((row) => row.detail_url)).toEqual(
    companies.map(({ slug }) => new URL(`/companies/${slug}`, tab.url()).href),
  );
});

test('a frame of another origin brings an offer to ask for access', async () => {
  const { rows, popup } = await collect(
    portfolioPage('<iframe src="https://lists.example/tidewater" width="800" height="500"></iframe>'),
    () => portfolioPage(cards(companies)),
  );
  expect(rows).toEqual([]);
  expect(await popup.text()).toContain('lists.example');
});

test('a link within a link stays in its card, under Trusted Types', async () => {
  const script = `for (const [name, slug, website] of ${JSON.stringify(companies.map(({ name, slug, website }) => [name, slug, website]))}) {
    const make = (tag, more, ...children) => { const made = Object.assign(document.createElement(tag), more); made.append(...children); return made; };
    $('#list').append(make('a', { href: '/portfolio/' + slug, className: 'company' },
      make('p', {}, make('h3', {}, name), make('div', {}, make('a', { href: website }, 'Website')))));
  }`;
  const body = portfolioPage('<div id="list"></div>', script);
  const url = (await visit(body)).url();
  const headers = { 'content-security-policy': "require-trusted-types-for 'script'" };
  lab().web.respond = (asked) => (asked.href === url ? { body, headers } : undefined);
  await lab().assay.visit(url);
  const { rows } = await click();
  expect(rows.map((row) => [row.name, row.domain, row.detail_url])).toEqual(
    companies.map(({ name, domain, slug }) => [name, domain, `${url}/${slug}`]),
  );
});

test('embedded data of an earlier route is not read', async () => {
  const data = JSON.stringify({ props: { pageProps: { companies: fictionalCompanies(20, 100) } } });
  const html = portfolioPage(
    `<div id="list"></div><script id="__NEXT_DATA__" type="application/json">${data}</script>`,
    ';',
    companies,
  );
  const tab = await visit(html);
  await tab.evaluate(`history.pushState({}, '', '/investments'); $('#list').innerHTML = CARDS.join('')`);
  expect(namesOf((await click()).rows)).toEqual(namesOf(companies));
});

test('a list that is still loading at the click is waited for', async () => {
  const tab = await visit(portfolioPage('<div id="list">Loading…</div>', ';', companies));
  const popup = await lab().assay.openPopup();
  await tab.evaluate(`later(() => { $('#list').innerHTML = CARDS.join(''); }, 1500)`);
  await popup.waitForRun();
  expect(namesOf(await popup.exportRows())).toEqual(namesOf(companies));
});

test('a long list leaves few snapshots', async () => {
  const script = `let shown = 10; $('button').onclick = () => {
    $('#list').insertAdjacentHTML('beforeend', CARDS.slice(shown, (shown += 10)).join('')); $('button').hidden = shown >= 400; };`;
  const result = await collect(listPage(400, 10, '<button>Load more</button>', script).html);
  expect(result.rows).toHaveLength(400);
  expect((await evidenceOf(result)).length).toBeLessThanOrEqual(7);
});

test('a page that nests too deep is refused with the limit', async () => {
  const script = `let at = $('main'); for (let depth = 0; depth < 520; depth++) at = at.appendChild(document.createElement('div'));`;
  const { popup } = await collect(portfolioPage(cards(companies), script));
  expect(await popup.text()).toContain('nests more than 500 levels');
});
