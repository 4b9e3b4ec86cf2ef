import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import {
  ACTIVE,
  COMPANIES,
  EXITED,
  expectFacts,
  expectWholeAndPutBack,
  factsOf,
  filteredPage,
  rowsByStatus,
  shownIn,
} from '../support/live-filters';
import { card, cards, having, listPage, namesOf, portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect, visit, click, lab } = sharedBrowser();

describe('a list that starts on its active companies', () => {
  test.each([
    [
      'radio buttons',
      `<fieldset><legend>Statut</legend>${[
        ['all', 'Toutes'],
        ['active', 'En portefeuille'],
        ['exited', 'Cédées'],
      ]
        .map(
          ([value, label]) =>
            `<input hidden type="radio" name="s" id="${value}" value="${value}" ${value === 'active' ? 'checked' : ''}><label for="${value}">${label}</label>`,
        )
        .join('')}</fieldset>`,
      'onchange = ({ target }) => show(target.value);',
    ],
    [
      'checkboxes',
      '<div><label><input type="checkbox" id="a" checked> Current</label><label><input type="checkbox" id="e"> Realised</label></div>',
      `onchange = () => show(a.checked === e.checked ? 'all' : a.checked ? 'active' : 'exited');`,
    ],
    [
      'a menu that is hidden until it is opened',
      `<div class="picker"><div id="head">Activas</div><ul hidden><li data-v="all">Todas</li><li data-v="active">Activas</li><li data-v="exited">Vendidas</li></ul></div>`,
      `head.onclick = () => { $('.picker ul').hidden = !$('.picker ul').hidden; };
      $('.picker ul').onclick = ({ target }) => { head.textContent = target.textContent; head.click(); show(target.dataset.v); };`,
    ],
    [
      'a select without "All", which answers slowly',
      '<select><option value="active">Current</option><option value="exited">Former</option></select>',
      `onchange = ({ target }) => later(() => show(target.value), 2500);`,
    ],
  ])('%s', async (_, controls, script) => {
    await expectWholeAndPutBack(await collect(filteredPage(controls, script), rowsByStatus));
  });

  test('a box that includes the exits', async () => {
    const html = filteredPage(
      '<label><input type="checkbox"> Include exited companies</label>',
      `onchange = ({ target }) => show(target.checked ? 'all' : 'active');`,
    );
    const { rows, tab, outcome } = await collect(html, rowsByStatus);
    expect([rows.length, outcome, having(rows, 'status', 'exited')]).toEqual([20, 'complete', namesOf(EXITED)]);
    expect(await shownIn(tab)).toEqual(namesOf(ACTIVE));
  });

  test('a dead select leaves the run partial', async () => {
    const html = filteredPage(
      '<select><option>All</option><option selected>Active</option><option>Exited</option></select>',
      '',
    );
    const { rows, tab, outcome } = await collect(html);
    expect([rows.length, outcome, await tab.$eval('select', ({ value }) => value)]).toEqual([12, 'partial', 'Active']);
  });

  test('a firm without exits is complete', async () => {
    const html = filteredPage(
      '<select><option value="active">All</option><option value="active" selected>Active</option><option value="none">Exited</option></select>',
      'onchange = ({ target }) => show(target.value);',
    );
    const { rows, outcome } = await collect(html, rowsByStatus);
    expect([rows.length, outcome]).toEqual([12, 'complete']);
  });
});

test('two filters that the user has set are both opened and both put back', async () => {
  const companies = fictionalCompanies(24);
  const html = portfolioPage(
    `<select id="state"><option>All</option><option>Active</option><option>Exited</option></select>
    <select id="fund"><option>All funds</option><option>Fund I</option><option>Fund II</option></select><div id="list"></div>`,
    `onchange = () => { $('#list').innerHTML = CARDS.filter((_, index) =>
      [0, index < 16 ? 1 : 2].includes(state.selectedIndex) && [0, 1 + (index % 2)].includes(fund.selectedIndex)).join(''); };
    state.selectedIndex = fund.selectedIndex = 1;
    onchange();`,
    companies,
  );
  const { rows, tab, outcome } = await collect(html);
  expect(rows.map(({ name, status, fund }) => [name, status, fund].join()).sort()).toEqual(
    companies
      .map(({ name }, index) => [name, index < 16 ? 'active' : 'exited', index % 2 ? 'Fund II' : 'Fund I'].join())
      .sort(),
  );
  expect([outcome, await tab.evaluate('state.value + fund.value')]).toEqual(['complete', 'ActiveFund I']);
});

describe('sections whose content comes once they are opened', () => {
  test('all closed at first', async () => {
    const html = portfolioPage(
      '<details id="active"><summary>Current investments</summary><div></div></details><details id="exited"><summary>Realised investments</summary><div></div></details>',
      `for (const box of document.querySelectorAll('details'))
        box.ontoggle = async () => { box.lastChild.innerHTML = box.open ? await (await fetch('/rows?status=' + box.id)).text() : ''; };`,
    );
    const { rows, tab, outcome } = await collect(html, rowsByStatus);
    expect([having(rows, 'status', 'active'), having(rows, 'status', 'exited')]).toEqual([
      namesOf(ACTIVE),
      namesOf(EXITED),
    ]);
    expect([outcome, await tab.$('[open]')]).toEqual(['complete', null]);
  });

  test('one open at a time', async () => {
    const html = portfolioPage(
      '<div id="app"></div>',
      `const draw = (open) => { app.innerHTML = ['Fund I', 'Fund II', 'Fund III'].map((label, index) =>
        '<section><h2><button value="' + index + '" aria-expanded="' + (index === open) + '">' + label + '</button></h2>' +
        (index === open ? '<div>' + CARDS.slice(index * 7, index * 7 + 7).join('') + '</div>' : '') + '</section>').join(''); };
      onclick = ({ target }) => draw(target.ariaExpanded === 'true' ? -1 : Number(target.value));
      draw(0);`,
      COMPANIES,
    );
    const { rows, tab, outcome } = await collect(html);
    expect(['Fund I', 'Fund II', 'Fund III'].map((fund) => having(rows, 'fund', fund).length)).toEqual([7, 7, 6]);
    expect([outcome, await shownIn(tab)]).toEqual(['complete', namesOf(COMPANIES.slice(0, 7))]);
  });
});

describe('details', () => {
  const companies = COMPANIES.slice(0, 8);
  const facts = (url: URL) =>
    url.pathname === '/facts'
      ? sleep(150, `<h2>${COMPANIES[url.search.slice(1)].name}</h2>${factsOf(COMPANIES[url.search.slice(1)])}`)
      : undefined;
  const LOAD = `const load = (id) => new Promise((done) => { const request = new XMLHttpRequest(); request.open('GET', '/facts?' + id); request.onload = () => done(request.response); request.send(); });`;

  test('in a drawer that a logo opens and Escape closes', async () => {
    const html = portfolioPage(
      `<div>${companies.map(({ name }, id) => `<div class="company" style="cursor: pointer" data-id="${id}"><img src="/logo-${id}.png" alt="${name}"></div>`).join('')}</div>`,
      `${LOAD} onclick = async ({ target }) => document.body.insertAdjacentHTML('beforeend', '<aside id="drawer">' + await load(target.closest('.company').dataset.id) + '</aside>');
      onkeydown = ({ key }) => key === 'Escape' && $('#drawer').remove();`,
    );
    const { rows, tab } = await collect(html, facts);
    expectFacts(rows, companies);
    expect(await tab.$('#drawer')).toBeNull();
  });

  test('inside the card, on every page of a pager', async () => {
    const html = portfolioPage(
      '<div id="list"></div><div class="pager"><button class="active">1</button><button>2</button></div>',
      `${LOAD} const NAMES = '${COMPANIES.slice(0, 12).map(({ name }) => name)}'.split(',');
      const turn = (page) => { list.innerHTML = NAMES.map((name, id) => '<div><button aria-expanded="false" value="' + id + '">' + name + '</button><div></div></div>').slice(page * 6 - 6, page * 6).join(''); };
      onclick = async ({ target }) => {
        if (!target.value) { $('.active').className = ''; target.className = 'active'; return turn(target.textContent); }
        target.ariaExpanded = String(target.ariaExpanded === 'false');
        target.nextSibling.innerHTML = target.ariaExpanded === 'true' ? await load(target.value) : '';
      };
      turn(1);`,
    );
    const { rows, tab } = await collect(html, facts);
    expectFacts(rows, COMPANIES.slice(0, 12));
    expect(await tab.$('[aria-expanded=true]')).toBeNull();
  });
});

describe('slow and late rows', () => {
  const companies = fictionalCompanies(30);
  const loading = (hides: boolean) =>
    portfolioPage(
      `<div id="list">${cards(companies.slice(0, 6))}</div><button id="more">Cargar más</button>`,
      `more.onclick = async () => { list.insertAdjacentHTML('beforeend', await (await fetch('/rows?' + list.children.length)).text()); more.hidden = ${hides} && list.children.length >= 30; };`,
    );
  const from = (url: URL) => Number(url.search.slice(1));
  const part = (url: URL) => cards(companies.slice(from(url), from(url) + 6));

  test('one load takes twelve seconds, with no spinner', async () => {
    const { rows, outcome } = await collect(loading(true), (url) =>
      url.pathname === '/rows' ? sleep(from(url) === 18 ? 12_000 : 50, part(url)) : undefined,
    );
    expect([rows.length, outcome]).toEqual([30, 'complete']);
  });

  test('a button that stays is the end after an empty reply, and partial after an error under status 200', async () => {
    const ended = await collect(loading(false), (url) => (url.pathname === '/rows' ? part(url) : undefined));
    expect([ended.rows.length, ended.outcome]).toEqual([30, 'complete']);
    const failed = await collect(loading(false), (url) =>
      url.pathname === '/rows' ? (from(url) < 18 ? part(url) : '<!-- database error -->') : undefined,
    );
    expect([failed.rows.length, failed.outcome]).toEqual([18, 'partial']);
  });

  test('a scroll whose rows take four seconds, on a page with no sign of them', async () => {
    const html = portfolioPage(
      `<div id="list">${cards(companies.slice(0, 24))}</div>`,
      `let asked; onscroll = async () => { if (scrollY < 1500 || asked) return; asked = true; list.insertAdjacentHTML('beforeend', await (await fetch('/rows?24')).text()); };`,
    );
    expect(
      (await collect(html, (url) => (url.pathname === '/rows' ? sleep(4000, part(url)) : undefined))).rows,
    ).toHaveLength(30);
  });

  test('a container that fills long after a few featured cards', async () => {
    const html = portfolioPage(
      `<div>${cards(companies.slice(0, 4))}</div><div id="portfolio-grid"></div>`,
      `later(() => { $('#portfolio-grid').innerHTML = CARDS.join(''); }, 5000);`,
      companies,
    );
    const { rows, outcome } = await collect(html);
    expect([rows.length, outcome]).toEqual([30, 'complete']);
  });

  test('a window that is not drawn leaves a scrolling list partial, with that cause', async () => {
    const { html } = listPage(
      40,
      10,
      '<div id="end" style="height: 1px"></div><button>Load more</button>',
      `
      const gate = new Promise((open) => { window.openGate = open; });
      const addTen = () => $('#list').insertAdjacentHTML('beforeend', CARDS.slice($('#list').children.length).slice(0, 10).join(''));
      $('button').onclick = () => { window.isPressed = true; gate.then(() => { addTen(); $('button').remove(); }); };
      new IntersectionObserver(([end]) => end.isIntersecting && !$('button') && addTen()).observe($('#end'));`,
    );
    const tab = await visit(html);
    await lab().assay.clickToolbar();
    await tab.waitForFunction('window.isPressed');
    const front = await lab().assay.browser.newPage();
    await tab.evaluate('openGate()');
    await tab.waitForFunction('scrollY > 140', { polling: 100 });
    await tab.waitForFunction('scrollY === 140', { polling: 100, timeout: 90_000 });
    // Opening the popup would read the list again, so the run is looked up.
    const storedRuns = () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('assay');
        opening.onsuccess = () => {
          const all = opening.result.transaction('runs').objectStore('runs').getAll();
          all.onsuccess = () => resolve(all.result.map((run) => JSON.stringify(run)));
        };
      });
    const worker = await lab().assay.worker();
    const thisRun = async () => (await worker.evaluate(storedRuns)).find((run) => run.includes(tab.url()));
    await expect.poll(thisRun, { timeout: 20_000 }).toContain('"partial"');
    expect(await thisRun()).toMatch(/not-drawn|was covered/);
    await front.close();
    const { rows, outcome } = await click();
    expect([rows.length, outcome]).toEqual([40, 'complete']);
  });
});

test('pages by letter in folders, some with one company or none', async () => {
  const companies = fictionalCompanies(70).filter(({ name }, index) => name < 'C' || (name < 'E' && index < 4));
  const index = (open: string) =>
    `<ul>${[...'ABCDE'].map((letter) => `<li class="${letter === open ? 'current' : ''}"><a href="/portfolio/${letter.toLowerCase()}">${letter}</a></li>`).join('')}</ul>`;
  const page = (letter: string) =>
    portfolioPage(
      `${index(letter)}<div id="list">${companies
        .filter(({ name }) => name[0] === letter)
        .map(card)
        .join('')}</div>`,
    );
  const { rows, outcome } = await collect(page('A'), ({ pathname }) =>
    /^\/portfolio\/\w$/.test(pathname) ? page(pathname.at(-1).toUpperCase()) : undefined,
  );
  expect([namesOf(rows), outcome]).toEqual([namesOf(companies), 'complete']);
});

test('exits on a page of their own', async () => {
  const exits = portfolioPage(`<div id="list">${cards(EXITED)}</div>`)
    .replaceAll('Portfolio |', 'Exits |')
    .replace('<h1>Portfolio', '<h1>Exits');
  const { rows, outcome } = await collect(
    portfolioPage(`<div id="list">${cards(ACTIVE)}</div><p><a href="/exits">See our exits</a></p>`),
    ({ pathname }) => (pathname === '/exits' ? exits : undefined),
  );
  expect([rows.length, outcome, having(rows, 'status', 'exited')]).toEqual([20, 'complete', namesOf(EXITED)]);
});
