import { describe, expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { ADD_TEN, drawRows, pager, watchEnd } from '../support/live-growing';
import { cards, listPage, namesOf, portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect, click, visit, lab, whereabouts } = sharedBrowser();

describe('load more', () => {
  test('that fails half-way leaves the collection partial', async () => {
    const { html } = listPage(
      40,
      10,
      '<button>Load more</button>',
      `${ADD_TEN} $('button').onclick = () => fetch('/rows?from=' + shown).then((reply) => reply.text() && reply.ok && addTen());`,
    );
    const { rows, outcome } = await collect(html, (url) =>
      url.pathname !== '/rows' ? undefined : { status: url.search === '?from=10' ? 200 : 500 },
    );
    expect(rows).toHaveLength(20);
    expect(outcome).toBe('partial');
  });

  test('works in a shadow root, as a component, with the tab in the background', async () => {
    const companies = fictionalCompanies(30);
    const script = `customElements.define('fancy-button', class extends HTMLElement {
        connectedCallback() { this.attachShadow({ mode: 'open' }).innerHTML = '<button><slot></slot></button>'; }
      });
      const root = $('#host').attachShadow({ mode: 'open' });
      root.innerHTML = '<div>' + CARDS.slice(0, 10).join('') + '</div><fancy-button>Load more</fancy-button>';
      const [list, button] = root.children;
      const gate = new Promise((open) => { window.openGate = open; });
      button.onclick = () => gate.then(() => {
        list.innerHTML = CARDS.slice(0, list.children.length + 10).join('');
        button.hidden = window.isWhole = list.children.length === 30;
      });`;
    const tab = await visit(portfolioPage('<div id="host"></div>', script, companies));
    await lab().assay.clickToolbar();
    const front = await lab().assay.browser.newPage();
    await tab.evaluate('openGate()');
    await tab.waitForFunction('window.isWhole', { polling: 100 });
    await front.close();
    expect(namesOf((await click()).rows)).toEqual(namesOf(companies));
  });

  test('goes on with the popup closed and the worker killed', async () => {
    const { companies, html } = listPage(
      60,
      10,
      '<button>Show more</button>',
      `${ADD_TEN} const gate = new Promise((open) => { window.openGate = open; });
      $('button').onclick = () => { $('button').textContent = 'Loading…';
        gate.then(() => { addTen(); $('button').textContent = 'Show more'; $('button').hidden = shown >= 60; }); };`,
    );
    const tab = await visit(html);
    await lab().assay.clickToolbar();
    await tab.waitForFunction(`document.querySelector('button').textContent === 'Loading…'`);
    await lab().assay.closePopup();
    await lab().assay.killWorker();
    await tab.evaluate('openGate()');
    await tab.waitForSelector('button[hidden]');
    const popup = await lab().assay.clickToolbar();
    await popup.waitForRun();
    expect(namesOf(await popup.exportRows())).toEqual(namesOf(companies));
  });
});

describe('infinite scroll', () => {
  test("that waits for the page's very end", async () => {
    const { companies, html } = listPage(
      35,
      10,
      '',
      `${ADD_TEN} addEventListener('scroll', () => innerHeight + scrollY >= document.body.offsetHeight && later(addTen));`,
    );
    expect(namesOf((await collect(html)).rows)).toEqual(namesOf(companies));
  });

  test('in a box of its own', async () => {
    const companies = fictionalCompanies(42);
    const box = `<div id="box" style="height: 400px; overflow: auto">
      <div id="list">${cards(companies.slice(0, 10))}</div><div id="end" style="height: 1px"></div></div>`;
    const { rows, tab } = await collect(
      portfolioPage(box, `${watchEnd(`$('#box')`)} $('#box').scrollTop = 70;`, companies),
    );
    expect(namesOf(rows)).toEqual(namesOf(companies));
    expect(await tab.$eval('#box', (element) => element.scrollTop)).toBe(70);
  });

  test('without end shows rows as they come, and stops when told', async () => {
    const { html } = listPage(3000, 10, '<div id="end" style="height: 1px"></div>', watchEnd());
    const tab = await visit(html);
    const before = await whereabouts();
    const popup = await lab().assay.clickToolbar();
    await expect.poll(async () => (await popup.exportRows()).length, { timeout: 60_000 }).toBeGreaterThan(10);
    await popup.press('Stop');
    await popup.waitForRun();
    await expect.poll(whereabouts, { timeout: 30_000 }).toEqual(before);
    expect(await tab.$$eval('.company', (all) => all.length)).toBeLessThan(3000);
  });
});

describe('a virtualised list', () => {
  test('that draws only once the scrolling has stopped', async () => {
    const companies = fictionalCompanies(40);
    const box = '<div id="box" style="height: 600px; overflow: auto"><div id="list"></div></div>';
    const script = drawRows(`$('#box').scrollTop`).replace(
      'requestAnimationFrame(draw)',
      '{ clearTimeout(window.timer); window.timer = later(draw, 400); }',
    );
    expect(namesOf((await collect(portfolioPage(box, script, companies))).rows)).toEqual(namesOf(companies));
  });

  test('in the window, three cards to a line', async () => {
    const companies = fictionalCompanies(200);
    const script = drawRows(`-$('#list').getBoundingClientRect().top`, 3);
    const { rows } = await collect(portfolioPage('<div id="list"></div>', script, companies));
    expect(namesOf(rows)).toEqual(namesOf(companies));
  });
});

describe('a pager without links', () => {
  test('is read both ways from a page in the middle', async () => {
    const arrows = `'<button data-to="' + (page - 1) + '"' + (page === 1 ? ' disabled' : '') + '>‹</button>' +
      '<button data-to="' + (page + 1) + '"' + (page === 4 ? ' disabled' : '') + '>›</button>'`;
    const { companies, html } = listPage(38, 0, '<nav id="pager"></nav>', pager(arrows, 2));
    const { rows, tab } = await collect(html);
    expect(namesOf(rows)).toEqual(namesOf(companies));
    expect(await tab.evaluate('page')).toBe(2);
  });
});

test('a list whose figures tick is not taken for a growing one', async () => {
  const script = `setInterval(() => { for (const price of document.querySelectorAll('.company p')) price.textContent = 'Share price ' + Date.now(); }, 100)`;
  const { companies, html } = listPage(8, 8, '', script);
  const { rows, outcome } = await collect(html);
  expect(namesOf(rows)).toEqual(namesOf(companies));
  expect(outcome).toBe('complete');
});
