import { describe, expect, test } from 'vitest';
import { findPaging } from '../../../lib/discovery/controls/paging';
import { readLocally } from '../../../lib/extraction/chain';
import { surveyList } from '../../../lib/extraction/list-controls';
import { fictionalCompanies } from '../../support/companies';
import { nodesOf, pageOf } from './pages';

const SCRIPT = '<script src="/app.js"></script>';
const COMPANIES = fictionalCompanies(12);
const cards = (after = '', companies = COMPANIES.slice(0, 6), attributes = () => '') =>
  companies
    .map(
      ({ name, description, website }, index) =>
        `<div class="card" ${attributes(index)}><h3>${name}</h3><p>${description}</p><a href="${website}">Website</a></div>${after}`,
    )
    .join('');
const LIST = `<div>${cards()}</div>`;
const SITE = 'https://www.larkspur.example';

function read(main: string) {
  const page = pageOf(`<html><body><main>${main}</main>${SCRIPT}</body></html>`);
  return { paging: findPaging(page, nodesOf(page, '.card')) };
}

/** What the chain makes of a portfolio page. A filter is its recognised labels, with a star on the open ones. */
async function survey(main: string, { script = SCRIPT, path = '/portfolio' } = {}) {
  const html = `<html><head><title>Portfolio | Larkspur Ventures</title></head><body><main><h1>Portfolio</h1>${main}</main>${script}</body></html>`;
  const { reading, page, structure } = await readLocally(pageOf(html, SITE + path), { force: true }, async () => {});
  return {
    ...reading,
    filters: surveyList(page, structure).filters.map(({ choices }) =>
      choices.map(({ label, selected }) => (selected ? `*${label}` : label)).join('|'),
    ),
    signs: (reading.signs ?? []).map(({ kind, label }) => (label ? `${kind} ${label}` : kind)),
    next: reading.nextPages.map((url) => url.replace(SITE, '')),
    statuses: [...new Set(reading.findings.map(({ values }) => values.status?.value))],
  };
}

const buttons = (...labels: string[]) =>
  `<div>${labels.map((label, index) => `<button class="${index === 0 ? 'is-active' : 'inactive'}">${label}</button>`).join('')}</div>`;
const options = (labels: string[]) =>
  labels.map((label) => `<option${label[0] === '*' ? ' selected' : ''}>${label.replace('*', '')}</option>`).join('');
const select = (...labels: string[]) => `<select name="pick">${options(labels)}</select>`;
const inputs = (type: string, ...labels: string[]) =>
  `<div>${labels.map((label) => `<label><input type="${type}" name="pick"${label[0] === '*' ? ' checked' : ''}> ${label.replace('*', '')}</label>`).join('')}</div>`;

describe('load more', () => {
  test.each([
    '<button>Load more</button>',
    '<div class="actions"><a href="#"><span>Show 12 more companies</span></a></div>',
    '<p>Showing 6 of 40</p><div class="btn">Voir plus</div>',
    '<form><button type="button">Weitere Beteiligungen laden</button></form>',
    '<button>View past investments</button>',
    '<button><span>Load more</span><span>Load more</span></button>',
    '<button>Daha fazla göster</button>',
    '<button>View the full list</button>',
    '<button>Alle Unternehmen anzeigen</button>',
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
    '<button>Delete all</button>',
    '<button>View</button>',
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
  ['<div><button disabled>Previous</button><button>Next</button></div>', true],
  ['<div><span>Seite 1 von 4</span><button>Weiter</button></div>', true],
  ['<button>Next</button>', false],
  ['<div><p>Step 1 of 3</p><button>Previous</button><button>Next</button></div>', false],
  ['<div><input placeholder="Your idea"><button>Précédent</button><button>Suivant</button></div>', false],
  ['<div><p>How useful was this?</p><button>1</button><button>2</button><button>3</button></div>', false],
  ['<div><b>42</b><span>companies</span></div>', false],
])('a script-only pager in %s: %s', (after, expected) => {
  expect(read(LIST + after).paging.pager !== undefined).toBe(expected);
});

describe('filters', () => {
  test.each([
    'Delete all',
    'Log out',
    'Subscribe to updates',
    'Alle löschen',
    'Tout supprimer',
    'すべて削除',
    'Smazat vše',
    'Odhlásit se',
    'Withdraw funds',
    'Archive Fund II',
    'Erase data',
    'Aktivieren',
    'Map',
  ])('never include "%s"', async (label) => {
    expect((await survey(buttons('Current', 'Exited', label) + LIST)).filters).toEqual(['*Current|Exited']);
    expect((await survey(buttons('Fund I', label, 'Fund II') + LIST)).filters).toEqual(['*Fund I|Fund II']);
    expect((await survey(select('All', '*Active', label) + LIST)).filters).toEqual(['All|*Active']);
  });

  test.each([
    [buttons('Current', 'Exited (4)') + buttons('All', 'Fintech'), ['*Current|Exited (4)', '*All|Fintech']],
    [buttons('Larkspur II', 'Larkspur III', 'Growth Fund'), ['*Larkspur II|Larkspur III|Growth Fund']],
    [select('Alle Branchen', 'Zukunft der Arbeit', '*Klima'), ['Alle Branchen|Zukunft der Arbeit|*Klima']],
    [inputs('radio', 'Tous', '*En portefeuille', 'Cédées'), ['Tous|*En portefeuille|Cédées']],
    [inputs('checkbox', 'Include exited companies'), ['Include exited companies']],
    [
      '<div class="dropdown"><button>Status: Active</button><ul hidden><li>All</li><li>Active</li><li>Exited</li></ul></div>',
      ['All|*Active|Exited'],
    ],
    [buttons('Current', 'Exited').replace('</div>', `${select('Newest', 'Oldest')}</div>`), ['*Current|Exited']],
    [buttons('Current', 'Exited') + select('*Current', 'Exited'), ['*Current|Exited']],
  ])('are found in %s', async (before, expected) => {
    expect((await survey(before + LIST)).filters).toEqual(expected);
  });

  test.each([
    buttons('Current', 'Team', 'News'),
    buttons('Grid', 'List'),
    '<div><span>Current</span><span>Exited</span></div>',
    select('Newest', 'Oldest', 'Name'),
    select('10', '25', 'All'),
    `<div class="cookie-banner">${inputs('checkbox', '*Analytics', 'Marketing', 'All')}</div>`,
    `<form><input type="email">${select('All', '*Fintech', 'Climate')}</form>`,
    '<div><a href="#now">Current</a><a href="#then">Exited</a></div><h2 id="now"></h2><h2 id="then"></h2>',
  ])('are not %s', async (before) => {
    expect((await survey(before + LIST)).filters).toEqual([]);
  });

  test('are found between a featured strip and the list', async () => {
    const featured = cards('', COMPANIES.slice(0, 3)).replaceAll('"card"', '"feature"');
    const main = `<div>${featured}</div>${buttons('Current', 'Exited')}<div>${cards('', COMPANIES.slice(3))}</div>`;
    const { findings, filters } = await survey(main);
    expect([findings.length, filters]).toEqual([12, ['*Current|Exited']]);
  });

  test('of another section are left alone', async () => {
    const other = `<section><h2>Our funds</h2>${buttons('Fund I', 'Fund II')}</section>`;
    expect((await survey(`${other}<section><h2>Portfolio</h2>${LIST}</section>`)).filters).toEqual([]);
    expect((await survey(`${other}<section>${LIST.replaceAll('h3>', 'h2>')}</section>`)).filters).toHaveLength(1);
  });
});

describe('signs of more', () => {
  const panes = (second: string) =>
    `${buttons('Current', 'Realised')}<div class="tab-pane">${cards()}</div><div class="tab-pane">${second}</div>`;

  test.each([
    [`${LIST}<button>Load more</button>`, 'not-operated Load more', 'more'],
    [`${LIST}<div><b>Meet our partners</b><button>Load more</button></div>`, 'not-operated Load more', 'more'],
    [panes(''), 'filter-set Current', 'more'],
    [buttons('Current', 'Hall of fame') + LIST, 'filter-set Current', 'more'],
    [buttons('Europe', 'US') + LIST, 'filter-set Europe', 'more'],
    [select('All', '*US', 'Europe') + LIST, 'filter-set US', 'more'],
    [`${LIST}<button>Explore US companies</button>`, 'not-operated Explore US companies', undefined],
    [select('All', '*Active', 'Exited') + LIST, 'filter-set Active', 'more'],
    [inputs('checkbox', 'Show exits') + LIST, 'not-operated Show exits', 'more'],
    [`<button role="combobox">Active</button>${LIST}`, 'filter-set Active', 'more'],
    [`${LIST}<details><summary>Realised investments</summary></details>`, 'not-operated Realised investments', 'more'],
    [`${LIST}<div id="portfolio-list"></div>`, 'empty-container', 'more'],
    [
      `${LIST}<form method="post"><input type="hidden" name="page" value="2"><button>Next</button></form>`,
      'form-pager Next',
      undefined,
    ],
    [inputs('checkbox', '*Hide exited companies') + LIST, 'filter-set Hide exited companies', 'more'],
    [`<div><span>Show exits</span><button role="switch"></button></div>${LIST}`, 'not-operated Show exits', 'more'],
    [`${LIST}<a href="/admin-ajax.php?action=rows">Load more</a>`, 'not-operated Load more', undefined],
    [`${LIST}<div>Page ${select('1', '2', '3')}</div>`, 'not-operated', undefined],
    [`${LIST}<button>Next</button>`, 'not-operated Next', undefined],
    [`${LIST}<button>Keep exploring</button>`, 'not-operated Keep exploring', undefined],
    [
      `${LIST}<div><button>Wait, there is a second shelf</button></div>`,
      'not-operated Wait, there is a second shelf',
      undefined,
    ],
    [`${LIST}<div class="btn">+</div>`, 'not-operated', undefined],
    [`${LIST}<div><i class="dot active"></i><i class="dot"></i></div>`, 'not-operated', 'more'],
    [
      `${LIST}<div><button disabled><svg></svg></button>1 / 3<button><svg></svg></button></div>`,
      'not-operated',
      'more',
    ],
    [buttons('Highlights', 'A-Z') + LIST, 'filter-set Highlights', 'more'],
    [`<input type="search" value="ar">${LIST}`, 'filter-set', undefined],
  ])('are seen in %s', async (main, sign, needsRender) => {
    expect(await survey(main)).toMatchObject({ signs: [sign], needsRender });
  });

  test.each([
    LIST,
    buttons('All', 'Current', 'Realised') + LIST,
    select('Sector', 'Fintech', 'Climate') + inputs('checkbox', 'Active', 'Exited') + LIST,
    panes(cards('', COMPANIES.slice(6))),
    `<div class="tabs">${buttons('Companies', 'Founders')}</div>${LIST}`,
    `<div><button>Exits</button><button>Fintech</button><button>Health</button></div>${LIST}`,
    `<div><a href="#exits">Exits</a><a href="/exits">Exits</a><a href="/jobs">Jobs</a></div>${LIST}`,
    `${buttons('Current', 'Exited')}<div>${cards('', COMPANIES, (index) => `data-status="${index < 8 ? 'current' : 'exited'}"`)}</div>`,
    `${LIST}<button>Talk to us</button><button>Learn more</button><a href="#team">Explore our team</a>`,
    `${LIST}<div class="swiper-pagination"><i class="bullet active"></i><i class="bullet"></i></div>`,
    ...[
      'Get in touch',
      'Pitch us',
      'Back to top',
      '↑',
      '×',
      'Chat',
      'Book a call',
      'Nach oben',
      'Kontakt aufnehmen',
    ].map((label) => `${LIST}<button>${label}</button>`),
    `${LIST}<button class="show-more">Show less</button>`,
    `${LIST}<div class="cookie-bar"><p>We use cookies.</p><button>Accept</button><button>Show more</button></div>`,
    `${LIST}<div><b>Latest news</b><a href="/a">Fund IV</a><a href="/b">A new partner</a><button>Load more</button></div>`,
    `${LIST}</main><div><button>Dark mode</button></div><main>`,
    `<div>${cards('', COMPANIES.slice(0, 7))}</div><button>Our thesis</button>`,
    `${LIST}<details><summary>How do we invest?</summary></details>`,
    `${LIST}<button>Load more</button><a href="?page=2" rel="next">Next</a>`,
    `${LIST}<form><p>Tell us about your company</p><input name="company"><button>Next</button></form>`,
  ])('are not seen in %s', async (main) => {
    expect(await survey(main)).toMatchObject({ signs: [], needsRender: undefined });
  });

  test('are seen in arrows that have the shape of the cards', async () => {
    const pictured = LIST.replaceAll('<h3>', '<img src="/logo.png" alt=""><h3>');
    const arrows = '<button disabled><svg></svg></button><span>1 / 3</span><button><svg></svg></button>';
    expect((await survey(`${pictured}<div>${arrows}</div>`)).signs).toEqual(['not-operated']);
  });

  test('leave out the last page’s link to itself, and the pager of dated posts', async () => {
    const pager = '<nav class="pagination"><a href="?page=1">1</a><a href="?page=2">2</a></nav>';
    expect((await survey(LIST + pager, { path: '/portfolio?page=2' })).signs).toEqual([]);
    expect((await survey(`${LIST}<h2>From our founders</h2><time>1 May 2025</time>${pager}`)).next).toEqual([]);
  });

  test('include the count in an open "All"', async () => {
    expect((await survey(buttons('All (48)', 'Active (30)', 'Exited (18)') + LIST)).statedCount).toBe(48);
  });

  test('need a script, or a form', async () => {
    expect(
      (await survey(`${buttons('Current', 'Exited')}${LIST}<button>Load more</button>`, { script: '' })).signs,
    ).toEqual([]);
    const posted = `<form method="post">${select('All', '*Active')}<button>Go</button></form>${LIST}`;
    expect((await survey(posted, { script: '' })).signs).toEqual(['filter-set Active']);
  });

  test('a filter in the address leads to the list without it', async () => {
    expect(await survey(LIST, { path: '/portfolio?lang=en&sector=food' })).toMatchObject({
      signs: ['filter-set food'],
      next: ['/portfolio?lang=en'],
    });
    expect(await survey(`<a href="/portfolio">Back</a>${LIST}`, { path: '/portfolio/sector/food' })).toMatchObject({
      next: ['/portfolio'],
    });
    expect(await survey(LIST, { path: '/portfolio?lang=en&status=all' })).toMatchObject({ signs: [], next: [] });
  });
});

describe('choices that are addresses', () => {
  const links = (table: Record<string, string>) =>
    `<nav>${Object.entries(table)
      .map(([label, href]) => (href ? `<a href="${href}">${label}</a>` : `<span>${label}</span>`))
      .join('')}</nav>`;

  test.each([
    [
      'letters',
      '/portfolio',
      links({ A: '', B: '?l=b', C: '', D: '?l=d', E: '?l=e' }),
      ['/portfolio?l=b', '/portfolio?l=d', '/portfolio?l=e'],
      undefined,
    ],
    [
      'ranges',
      '/companies-a-m',
      links({ 'A–M': '/companies-a-m', 'N–Z': '/companies-n-z' }),
      ['/companies-n-z'],
      undefined,
    ],
    [
      'statuses',
      '/portfolio',
      links({ Aktuell: '/portfolio', Ehemalige: '/portfolio/ehemalige', Abmelden: '/logout' }),
      ['/portfolio/ehemalige'],
      'active',
    ],
    ['the open one as text', '/portfolio?t=2', links({ Current: '?t=1', Realised: '' }), ['/portfolio?t=1'], 'exited'],
    [
      'a sector',
      '/portfolio?in=food',
      links({ All: '/portfolio', Food: '/portfolio?in=food', Energy: '/portfolio?in=energy' }),
      ['/portfolio'],
      undefined,
    ],
    [
      'a form that reloads the page',
      '/portfolio',
      `<form>${select('*Active', 'Exited')}<button>Go</button></form>`,
      ['/portfolio?pick=Exited'],
      'active',
    ],
    [
      'a link in a sentence',
      '/portfolio',
      '<p>We also have <a href="/exits">See our exits</a></p>',
      ['/exits'],
      undefined,
    ],
  ])('are followed: %s', async (_, path, before, next, status) => {
    const few = `<div>${cards(
      '',
      COMPANIES.map((company) => ({ ...company, name: `A${company.name.toLowerCase()}` })),
    )}</div>`;
    expect(await survey(before + few, { path })).toMatchObject({ next, signs: [], statuses: [status] });
  });

  test('a form whose address the site ignores is a sign', async () => {
    const form = `<form>${select('*Active', 'Exited')}<button>Go</button></form>`;
    expect((await survey(form + LIST, { path: '/portfolio?pick=Exited' })).signs).toEqual(['filter-set Active']);
  });

  test('"View all" under the list is followed', async () => {
    expect((await survey(`${LIST}<a href="/portfolio/all">View all</a>`)).next).toEqual(['/portfolio/all']);
  });
});

describe('a fetched page needs a window', () => {
  const render = async (main: string, script?: string) => (await survey(main, { script })).needsRender;

  test('as a shell, but not if it has no code to fill it', async () => {
    expect(await render('<div id="root"></div>')).toBe('shell');
    expect(await render(`<p>${'We back founders early. '.repeat(20)}</p><div class="portfolio-grid"></div>`)).toBe(
      'shell',
    );
    expect(await render(`<p>${'We back founders early. '.repeat(20)}</p>`)).toBeUndefined();
    expect(await render('<div id="root"></div>', '<script>window.data = {"a": 1}</script>')).toBeUndefined();
  });

  test('for more rows, unless a link leads to them', async () => {
    expect(await render(`${LIST}<div id="sentinel"></div>`)).toBe('more');
    expect(await render(`<p>Showing 6 of 40</p>${LIST}`)).toBe('more');
    expect(await render(`<p>Showing 6 of 40</p>${LIST}<a href="?page=2">Next</a>`)).toBeUndefined();
    expect(await render(`<a href="/portfolio/exited">Exited</a>${LIST}<button>Load more</button>`)).toBe('more');
  });
});
