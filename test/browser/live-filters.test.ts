import { expect, test } from 'vitest';
import {
  COMPANIES,
  expectFacts,
  expectWholeAndPutBack,
  factsOf,
  filteredPage,
  rowsByStatus,
} from '../support/live-filters';
import { portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect, lab } = sharedBrowser();
const posts = () =>
  lab()
    .web.requests.filter(({ method }) => method === 'POST')
    .map(({ url }) => url.pathname);

test('what stands among the tabs or under the list is never pressed', async () => {
  const others = ['Delete all', 'Log out', 'Subscribe to updates', 'Alle löschen', 'Smazat vše', 'Withdraw funds'];
  const html = filteredPage(
    `<div class="filters"><button class="active" value="active">Current</button><button value="exited">Exited</button>
    ${others.map((label) => `<button>${label}</button>`).join('')}</div>`,
    `addEventListener('click', ({ target }) => {
      if (!target.value) return fetch('/' + target.textContent, { method: 'POST' });
      for (const button of target.parentElement.children) button.classList.toggle('active', button === target);
      show(target.value);
    });`,
    '<div><p>Pitch us your company</p><button>Back</button><button>Next</button></div>',
  );
  await expectWholeAndPutBack(await collect(html, rowsByStatus));
  expect(posts()).toEqual([]);
});

test('a select that starts on "Aktiv"', async () => {
  const html = filteredPage(
    '<select><option value="all">Alle</option><option value="active" selected>Aktiv</option><option value="exited">Verkauft</option></select>',
    `$('select').onchange = ({ target }) => show(target.value);`,
  );
  const result = await collect(html, rowsByStatus);
  await expectWholeAndPutBack(result);
  expect(await result.tab.$eval('select', ({ value }) => value)).toBe('active');
});

test('facts that load in a dialog are read at the pace of the crawl, and its other buttons are left alone', async () => {
  const companies = COMPANIES.slice(0, 8);
  const card = ({ name }, id) =>
    `<div class="company"><h3>${name}</h3><button class="drop">Remove</button><button data-id="${id}">En savoir plus</button></div>`;
  const html = portfolioPage(
    `<div id="list">${companies.map(card).join('')}</div>
    <div class="modal" hidden><button class="drop">Follow</button><h2></h2><div id="facts"></div><button id="close">×</button></div>`,
    `onclick = async ({ target }) => {
      if (target.matches('.drop')) fetch('/drop', { method: 'POST' });
      $('.modal').hidden = !target.dataset.id;
      if (!target.dataset.id) return;
      $('.modal h2').textContent = target.parentElement.firstChild.textContent;
      $('#facts').innerHTML = await (await fetch('/facts?' + target.dataset.id)).text();
    };`,
  );
  const { rows, tab } = await collect(html, (url) =>
    url.pathname === '/facts' ? factsOf(companies[url.search.slice(1)]) : undefined,
  );
  expectFacts(rows, companies);
  expect(await tab.$eval('.modal', ({ hidden }) => hidden)).toBe(true);
  expect(posts()).toEqual([]);
  const times = lab()
    .web.requests.filter(({ url }) => url.pathname === '/facts')
    .map(({ at }) => at);
  expect(times).toHaveLength(8);
  expect(times[7] - times[0]).toBeGreaterThan(1000);
});
