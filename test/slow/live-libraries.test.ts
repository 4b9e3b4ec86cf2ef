import fs from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import {
  ACTIVE,
  COMPANIES,
  EXITED,
  expectFacts,
  expectWholeAndPutBack,
  factsOf,
  shownIn,
} from '../support/live-filters';
import { card, namesOf, portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect } = sharedBrowser();
const { resolve } = createRequire(import.meta.url);

/** The page with a library's own script, served by the site. */
function withLibrary(file: string, main: string, script: string) {
  const body = fs.readFileSync(file, 'utf8');
  return collect(portfolioPage(`${main}<script src="/library.js"></script>`, script), (url) =>
    url.pathname === '/library.js' ? { body, headers: { 'content-type': 'text/javascript' } } : undefined,
  );
}

test('Isotope, started on a filter whose classes say nothing', async () => {
  const tile = (company, index) => card(company).replace('"company"', `"company t${index < ACTIVE.length ? 7 : 9}"`);
  const result = await withLibrary(
    resolve('isotope-layout/dist/isotope.pkgd.min.js'),
    `<div id="filters"><button data-filter="*">Show all</button><button data-filter=".t7" class="is-checked">Current</button>
    <button data-filter=".t9">Realised</button></div><div id="list">${COMPANIES.map(tile).join('')}</div>`,
    `const grid = new Isotope('#list', { filter: '.t7' });
    $('#filters').onclick = ({ target }) => {
      $('.is-checked').className = '';
      target.className = 'is-checked';
      grid.arrange({ filter: target.dataset.filter });
    };`,
  );
  await expect.poll(() => shownIn(result.tab)).toEqual(namesOf(ACTIVE));
  await expectWholeAndPutBack(result);
});

test('DataTables, with its pager, counter and page length', async () => {
  const companies = fictionalCompanies(34);
  const row = ({ name, industry, website, domain }) =>
    `<tr><td>${name}</td><td>${industry}</td><td><a href="${website}">${domain}</a></td></tr>`;
  const { rows, tab, outcome } = await withLibrary(
    resolve('datatables.net/js/dataTables.min.js'),
    `<table><thead><tr><th>Company</th><th>Sector</th><th>Website</th></tr></thead><tbody>${companies.map(row).join('')}</tbody></table>`,
    `window.table = new DataTable('table');`,
  );
  expect(rows.map(({ name, industry }) => name + industry).sort()).toEqual(
    companies.map(({ name, industry }) => name + industry).sort(),
  );
  expect([outcome, await tab.evaluate('table.page()')]).toEqual(['complete', 0]);
});

test('List.js, with its pager under radio buttons', async () => {
  const item = (company, index) =>
    card(company).replace('"company"', `"company" data-group="${index < ACTIVE.length ? 1 : 2}"`);
  const { rows, tab, outcome } = await withLibrary(
    resolve('list.js/dist/list.min.js'),
    `<div id="app"><p><label><input type="radio" name="group" value="1" checked> Active</label>
    <label><input type="radio" name="group" value="2"> Exited</label></p>
    <div class="list">${COMPANIES.map(item).join('')}</div><ul class="pagination"></ul></div>`,
    `const list = new List('app', { valueNames: [{ data: ['group'] }], page: 6, pagination: true });
    const filter = () => list.filter((item) => item.values().group === $(':checked').value);
    $('#app').onchange = filter;
    filter();`,
  );
  expect(rows.map(({ name, status }) => name + status).sort()).toEqual(
    [...ACTIVE.map(({ name }) => `${name}active`), ...EXITED.map(({ name }) => `${name}exited`)].sort(),
  );
  expect([outcome, await shownIn(tab)]).toEqual(['complete', namesOf(ACTIVE.slice(0, 6))]);
});

test('a Vue app with a drop-down of its own and a route for each company', async () => {
  const data = COMPANIES.slice(6, 16).map((company) => ({
    ...company,
    state: ACTIVE.includes(company) ? 'Active' : 'Exited',
    facts: factsOf(company),
  }));
  const { rows, tab, outcome } = await withLibrary(
    resolve('vue/dist/vue.global.prod.js'),
    `<div id="app"><article v-if="opened"><a href="#/">Back</a><h2>{{ opened.name }}</h2><div v-html="opened.facts"></div></article>
    <template v-else><button aria-haspopup="listbox" :aria-expanded="isOpen" @click="isOpen = !isOpen">Status: {{ state }}</button>
    <teleport to="body"><ul v-if="isOpen" role="listbox"><li v-for="each in ['Active', 'Exited']" role="option" @click="state = each; isOpen = false">{{ each }}</li></ul></teleport>
    <div><div class="company" v-for="each in shown" :key="each.slug"><a :href="'#/company/' + each.slug"><h3>{{ each.name }}</h3></a></div></div></template></div>`,
    `const all = JSON.parse(decodeURIComponent("${encodeURIComponent(JSON.stringify(data))}"));
    Vue.createApp({
      data: () => ({ state: 'Active', isOpen: false, route: '' }),
      created() { addEventListener('hashchange', () => { this.route = location.hash; }); },
      computed: {
        shown() { return all.filter(({ state }) => state === this.state); },
        opened() { return all.find(({ slug }) => this.route === '#/company/' + slug); },
      },
    }).mount('#app');`,
  );
  expectFacts(rows, data);
  expect(rows.map(({ name, status }) => name + status).sort()).toEqual(
    data.map(({ name, state }) => name + state.toLowerCase()).sort(),
  );
  expect([outcome, await shownIn(tab), await tab.$('[role=listbox]')]).toEqual([
    'complete',
    namesOf(ACTIVE.slice(6)),
    null,
  ]);
});

test.each([
  ['links', `<a :href="'#/company/' + each.slug"><h3>{{ each.name }}</h3></a>`, 'complete'],
  ['buttons', '<h3>{{ each.name }}</h3><button @click="open(each)">View details</button>', 'partial'],
])('Vue, with %s to routes and a list that comes back with its first rows only', async (_, face, expected) => {
  const data = COMPANIES.map((company) => ({ ...company, facts: factsOf(company) }));
  const { rows, outcome } = await withLibrary(
    resolve('vue/dist/vue.global.prod.js'),
    `<div id="app"><article v-if="opened"><h2>{{ opened.name }}</h2><div v-html="opened.facts"></div></article>
    <template v-else><div><div class="company" v-for="each in all.slice(0, count)" :key="each.slug">${face}</div></div>
    <button v-if="count < all.length" @click="count = all.length">Load more</button></template></div>`,
    `const all = JSON.parse(decodeURIComponent("${encodeURIComponent(JSON.stringify(data))}"));
    Vue.createApp({
      data: () => ({ all, count: 6, route: '' }),
      created() { addEventListener('hashchange', () => { this.route = location.hash; this.count = 6; }); },
      methods: { open({ slug }) { location.hash = '#/company/' + slug; } },
      computed: { opened() { return all.find(({ slug }) => this.route === '#/company/' + slug); } },
    }).mount('#app');`,
  );
  expect([outcome, namesOf(rows)]).toEqual([expected, namesOf(data)]);
  if (expected === 'complete') expectFacts(rows, data);
});
