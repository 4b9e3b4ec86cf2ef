import { describe, expect, test } from 'vitest';
import { needsRender } from '../../../lib/discovery/controls/needs-render';
import { findPaging } from '../../../lib/discovery/controls/paging';
import { findTabs } from '../../../lib/discovery/controls/tabs';
import { bareStatus } from '../../../lib/extraction/fields/deal';
import { textOf } from '../../../lib/page/tree';
import { fictionalCompanies } from '../../support/companies';
import { nodesOf, pageOf } from './pages';

const SCRIPT = '<script src="/app.js"></script>';
const cards = (after = '') =>
  fictionalCompanies(6)
    .map(({ name, description }) => `<div class="card"><h3>${name}</h3><p>${description}</p></div>${after}`)
    .join('');
const LIST = `<div>${cards()}</div>`;

function read(main: string, script = SCRIPT) {
  const page = pageOf(`<html><body><main>${main}</main>${script}</body></html>`);
  const list = nodesOf(page, '.card');
  return {
    paging: findPaging(page, list),
    tabs: findTabs(page, list, bareStatus),
    render: (facts = {}) =>
      needsRender(page, list, { found: list.length, hasNextPage: false, namesStatus: bareStatus, ...facts }),
  };
}

describe('load more', () => {
  test.each([
    '<button>Load more</button>',
    '<div class="actions"><a href="#"><span>Show 12 more companies</span></a></div>',
    '<p>Showing 6 of 40</p><div class="btn">Voir plus</div>',
    '<form><button type="button">Weitere Beteiligungen laden</button></form>',
    '<button aria-label="もっと見る">+</button>',
    '<div hidden><h2>A dialog</h2></div><a href="javascript:void(0)">Cargar más</a>',
  ])('is found in %s', (after) => {
    expect(read(LIST + after).paging.more).toHaveLength(1);
  });

  test.each([
    '<a href="/portfolio/all">View all</a>',
    '<a href="#everything">View all</a><div id="everything"></div>',
    '<nav><ul><li><p>More…</p></li></ul></nav>',
    '<button>Learn more</button>',
    '<button>Load more news</button>',
    '<button disabled>Load more</button>',
    '<form><button>Load more</button></form>',
    '<h2>Insights</h2><button>Load more</button>',
    `<p>${'We write about what we learn. '.repeat(8)}</p><button>Load more</button>`,
  ])('is not found in %s', (after) => {
    expect(read(LIST + after).paging.more).toEqual([]);
  });

  test('is not the "More" that follows every company', () => {
    expect(read(cards('<button>More</button>')).paging.more).toEqual([]);
  });
});

test.each([
  ['<ul><li class="active">1</li><li>2</li><li>3</li></ul>', true],
  ['<button class="pager-next"><svg></svg></button>', true],
  ['<a href="?page=1">1</a><a href="?page=2">2</a>', false],
  ['<button class="swiper-button-next">Next</button>', false],
  ['<ul class="banner-dots"><li><button>1</button></li><li><button>2</button></li></ul>', false],
  ['<div><b>42</b><span>companies</span></div>', false],
])('a script-only pager in %s: %s', (after, expected) => {
  expect(read(LIST + after).paging.pager !== undefined).toBe(expected);
});

describe('tabs', () => {
  const buttons = (...labels: string[]) =>
    `<div>${labels.map((label, index) => `<button class="${index === 0 ? 'is-active' : 'inactive'}">${label}</button>`).join('')}</div>`;

  test('of statuses are preferred to a sector filter', () => {
    const { tabs } = read(buttons('Current', 'Exited (4)') + buttons('All', 'Fintech') + LIST);
    expect(tabs?.tabs.map(({ node, selected }) => [textOf(node), selected])).toEqual([
      ['Current', true],
      ['Exited (4)', false],
    ]);
  });

  test.each([
    buttons('Current', 'Team', 'News'),
    buttons('Grid', 'List'),
    '<div><a href="/current">Current</a><a href="/exited">Exited</a></div>',
    '<div><span>Current</span><span>Exited</span></div>',
  ])('are not %s', (before) => {
    expect(read(before + LIST).tabs).toBeUndefined();
  });

  test('of statuses are kept apart from a view switch in their row', () => {
    expect(read(buttons('Current', 'Exited', 'Map') + LIST).tabs?.tabs.map(({ label }) => label)).toEqual([
      'Current',
      'Exited',
    ]);
  });

  test('of another section are left alone', () => {
    const other = `<section><h2>Our funds</h2>${buttons('Fund I', 'Fund II')}</section>`;
    expect(read(`${other}<section><h2>Portfolio</h2>${LIST}</section>`).tabs).toBeUndefined();
    expect(read(`${other}<section>${LIST.replaceAll('h3>', 'h2>')}</section>`).tabs).toBeDefined();
  });

  test('need a window only where a part of the list is missing from the markup', () => {
    const row = buttons('Current', 'Realised');
    expect(read(`${row}<div class="tab-pane">${cards()}</div><div class="tab-pane"></div>`).render()).toBe('more');
    expect(
      read(`${row}<div class="tab-pane">${cards()}</div><div class="tab-pane">${cards()}</div>`).render(),
    ).toBeUndefined();
    expect(read(buttons('All', 'Current', 'Realised') + LIST).render()).toBeUndefined();
  });
});

describe('a fetched page needs a window', () => {
  test('as a shell, but not if it has no code to fill it', () => {
    expect(read('<div id="root"></div>').render()).toBe('shell');
    expect(read(`<p>${'We back founders early. '.repeat(20)}</p><div class="portfolio-grid"></div>`).render()).toBe(
      'shell',
    );
    expect(read(`<p>${'We back founders early. '.repeat(20)}</p>`).render()).toBeUndefined();
    expect(read('<div id="root"></div>', '<script>window.data = {"a": 1}</script>').render()).toBeUndefined();
  });

  test('for more rows, unless a link leads to them', () => {
    expect(read(`${LIST}<button>Load more</button>`).render()).toBe('more');
    expect(read(`${LIST}<div id="sentinel"></div>`).render()).toBe('more');
    expect(read(LIST).render({ statedCount: 40 })).toBe('more');
    expect(read(LIST).render({ statedCount: 40, hasNextPage: true })).toBeUndefined();
    expect(read(LIST).render()).toBeUndefined();
  });
});
