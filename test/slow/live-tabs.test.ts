import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { cards, having, namesOf, portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect, click } = sharedBrowser();

const companies = fictionalCompanies(24);
const named = (from: number, to: number) => namesOf(companies.slice(from, to));

/** Tabs that each show a range of the companies. `draw` is the script that shows `html`. */
function tabsPage(
  tabs: Record<string, [number, number]>,
  draw = `later(() => { $('#list').innerHTML = html; })`,
  marked = true,
) {
  const ranges = Object.values(tabs);
  const buttons = Object.keys(tabs).map(
    (label, index) =>
      `<button role="tab" aria-selected="${marked && index === 0}" data-index="${index}">${label}</button>`,
  );
  return portfolioPage(
    `<div role="tablist">${buttons.join('')}</div><div id="list">${cards(companies.slice(...ranges[0]))}</div>`,
    `window.opened = [];
    $('[role=tablist]').addEventListener('click', ({ target, currentTarget }) => {
      for (const tab of currentTarget.children) tab.ariaSelected = String(${marked} && tab === target);
      opened.push(target.textContent);
      history.pushState({}, '', '?tab=' + target.dataset.index);
      const html = CARDS.slice(...${JSON.stringify(ranges)}[target.dataset.index]).join('');
      ${draw};
    });`,
    companies,
  );
}

test('tabs that load on a click give their status and heading, and the first is put back', async () => {
  const { rows, tab } = await collect(tabsPage({ 'Current (14)': [0, 14], 'Realised (10)': [14, 24] }));
  expect(having(rows, 'status', 'active')).toEqual(named(0, 14));
  expect(having(rows, 'status', 'exited')).toEqual(named(14, 24));
  expect(having(rows, 'listed_under', 'Realised')).toEqual(named(14, 24));
  expect(await tab.$$eval('#list h3', (all) => all.map((name) => name.textContent).sort())).toEqual(named(0, 14));

  const lasting = ({ last_observed_at, last_verified_at, ...rest }) => rest;
  expect((await click()).rows.map(lasting)).toEqual(rows.map(lasting));
});

test('a slow tab with one company, after an empty tab', async () => {
  const draw = `$('#list').innerHTML = ''; later(() => { $('#list').innerHTML = html; }, 1500)`;
  const { rows } = await collect(tabsPage({ 'Fund I': [0, 10], 'Fund II': [0, 0], Exited: [10, 11] }, draw));
  expect(having(rows, 'fund', 'Fund I')).toEqual(named(0, 10));
  expect(having(rows, 'status', 'exited')).toEqual(named(10, 11));
  expect(rows).toHaveLength(11);
});

test('tabs of which none is marked as open', async () => {
  const { rows } = await collect(tabsPage({ Active: [0, 12], Exited: [12, 20] }, undefined, false));
  expect(having(rows, 'status', 'active')).toEqual(named(0, 12));
  expect(having(rows, 'status', 'exited')).toEqual(named(12, 20));
});

test('a status filter that hides cards speaks only of those that it shows', async () => {
  const draw = `for (const card of $('#list').children) card.hidden = !html.includes(card.innerHTML)`;
  const { rows, tab } = await collect(tabsPage({ All: [0, 24], Active: [0, 15], Exited: [15, 22] }, draw));
  expect(having(rows, 'status', 'active')).toEqual(named(0, 15));
  expect(having(rows, 'status', 'exited')).toEqual(named(15, 22));
  expect(having(rows, 'status', '')).toEqual(named(22, 24));
  expect(await tab.$('.company[hidden]')).toBeNull();
});

test('an open tab that shows every company is not their heading', async () => {
  const { rows } = await collect(tabsPage({ 'Our companies': [0, 20], Exits: [14, 20] }));
  expect(having(rows, 'listed_under', 'Our companies')).toEqual([]);
  expect(having(rows, 'status', 'exited')).toEqual(named(14, 20));
});

test('dead tabs give no company the status of another tab', async () => {
  const { rows, outcome } = await collect(tabsPage({ Current: [0, 12], Exited: [12, 20] }, ''));
  expect(namesOf(rows)).toEqual(named(0, 12));
  expect(having(rows, 'status', 'exited')).toEqual([]);
  expect(outcome).toBe('partial');
});

test('sector filters under "All" give the sector, and are not pressed where the cards have it', async () => {
  const html = tabsPage({ All: [0, 24], Fintech: [0, 8], Climate: [8, 16] });
  expect(having((await collect(html)).rows, 'industry', 'Climate')).toEqual(named(8, 16));
  const { rows, tab } = await collect(
    companies.reduce(
      (page, { description, industry }) =>
        page.replaceAll(`${description}</p>`, `$&<span class="sector">${industry}</span>`),
      html,
    ),
  );
  expect(rows).toHaveLength(24);
  expect(await tab.evaluate('opened')).toEqual([]);
});

test('each tab has its own "load more"', async () => {
  const html = portfolioPage(
    '<div id="app"></div>',
    `let tab = 0, shown = 5;
    const draw = () => { $('#app').innerHTML = '<ul class="tabs">' +
      ['Aktuell', 'Exits'].map((label, index) => '<li class="' + (index === tab ? 'active' : '') + '"><a href="#' + index + '">' + label + '</a></li>').join('') +
      '</ul><div class="grid">' + CARDS.slice(tab * 12, tab * 12 + Math.min(12, shown)).join('') + '</div>' +
      (shown < 12 ? '<button>Mehr laden</button>' : ''); };
    addEventListener('hashchange', () => { tab = Number(location.hash.slice(1)); shown = 5; draw(); });
    $('#app').onclick = ({ target }) => { if (target.matches('button')) { shown += 5; later(draw); } };
    draw();`,
    companies,
  );
  const { rows } = await collect(html);
  expect(having(rows, 'status', 'active')).toEqual(named(0, 12));
  expect(having(rows, 'status', 'exited')).toEqual(named(12, 24));
});
