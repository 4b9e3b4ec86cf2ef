import { expect, test } from 'vitest';
import {
  ACTIVE,
  COMPANIES,
  EXITED,
  expectWholeAndPutBack,
  filteredPage,
  rowsByStatus,
  shownIn,
} from '../support/live-filters';
import { card, listPage, namesOf, portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect, lab } = sharedBrowser();

/** Moves a class to the pressed one of some elements, and shows the rows of its `data-v`. */
const marking = (selector: string, mark: string) => `onclick = (event) => {
  const pressed = event.target.closest('${selector}');
  if (!pressed) return;
  event.preventDefault();
  for (const each of document.querySelectorAll('${selector}')) each.classList.toggle('${mark}', each === pressed);
  show(pressed.dataset.v);
};`;

test.each([
  [
    "Webflow's radio buttons in a form",
    `<div class="w-form"><form name="email-form" method="get"><div class="w-dyn-list"><div role="list" class="w-dyn-items">
    ${[
      ['active', 'Actief'],
      ['exited', 'Verkocht'],
    ]
      .map(
        ([value, label]) =>
          `<div role="listitem" class="w-dyn-item"><label class="w-radio"><div class="w-radio-input"></div><input type="radio" name="radio" value="${value}" style="opacity: 0; position: absolute" ${value === 'active' ? 'checked' : ''}><span class="w-form-label">${label}</span></label></div>`,
      )
      .join('')}</div></div><a href="#">Clear</a></form><div class="w-form-done" hidden>Thank you!</div></div>`,
    'onchange = ({ target }) => show(target.value);',
  ],
  [
    "Webflow's drop-down",
    `<div class="w-dropdown"><div class="w-dropdown-toggle" role="button" aria-haspopup="menu" aria-expanded="false"><div class="w-icon-dropdown-toggle"></div><div id="head">Nuvarande</div></div>
    <nav class="w-dropdown-list" hidden><a href="#" data-v="active" class="w-dropdown-link w--current">Nuvarande</a><a href="#" data-v="exited" class="w-dropdown-link">Avyttrade</a></nav></div>`,
    `${marking('.w-dropdown-link', 'w--current')}
    $('.w-dropdown').onclick = ({ target }) => { $('.w-dropdown-list').hidden ^= 1; if (target.dataset.v) head.textContent = target.textContent; };`,
  ],
  [
    "FacetWP's radio buttons, which are plain boxes with counts",
    `<div class="facetwp-facet facetwp-type-radio" data-name="status">
    <div class="facetwp-radio" data-v="all">Any</div>
    <div class="facetwp-radio checked" data-v="active"><span class="facetwp-display-value">Current</span><span class="facetwp-counter">(12)</span></div>
    <div class="facetwp-radio" data-v="exited"><span class="facetwp-display-value">Realized</span><span class="facetwp-counter">(8)</span></div></div>`,
    marking('.facetwp-radio', 'checked'),
  ],
  [
    "Elementor's filter bar",
    `<search class="e-filter" role="search"><button class="e-filter-item" data-v="active" aria-pressed="true">In portafoglio</button><button class="e-filter-item" data-v="exited" aria-pressed="false">Disinvestite</button></search>`,
    `onclick = ({ target }) => { for (const each of target.parentElement.children) each.ariaPressed = each === target; show(target.dataset.v); };`,
  ],
  [
    'buttons that each have a column of their own, and a style as their mark',
    `<div class="row">${[
      ['active', 'Current Portfolio'],
      ['exited', 'Prior Investments'],
    ]
      .map(
        ([value, label]) =>
          `<div class="col"><div class="wrap"><a role="button" data-v="${value}" class="btn ${value === 'active' ? 'bg-black' : ''}"><span><span>${label}</span></span></a></div></div>`,
      )
      .join('')}</div>`,
    marking('.btn', 'bg-black'),
  ],
  [
    'headings that are tabs',
    `<div class="portfolio-tabs"><h3 class="tab active" data-v="active">現在の投資先</h3><h3 class="tab" data-v="exited">EXIT済み</h3></div>`,
    marking('.tab', 'active'),
  ],
  [
    'tabs that are routes',
    `<nav><a href="#/current" data-v="active" class="to router-link-active">Atuais</a> | <a href="#/past" data-v="exited" class="to">Desinvestidas</a></nav>`,
    marking('.to', 'router-link-active'),
  ],
])('%s', async (_, controls, script) => {
  await expectWholeAndPutBack(await collect(filteredPage(controls, script), rowsByStatus));
});

test('buttons that hide cards by class, as MixItUp does', async () => {
  const mixed = (companies, kind: string) =>
    companies.map((company) => card(company).replace('company', `company mix ${kind}`)).join('');
  const html = portfolioPage(
    `<div class="controls"><button type="button" data-v="all">Tous</button><button type="button" data-v="c1" class="mixitup-control-active">Participations actuelles</button><button type="button" data-v="c2">Sorties</button></div>
    <div>${mixed(ACTIVE, 'c1')}${mixed(EXITED, 'c2')}<div class="gap"></div><div class="gap"></div></div>`,
    `const show = (kind) => { for (const each of document.querySelectorAll('.mix')) each.style.display = kind === 'all' || each.matches('.' + kind) ? '' : 'none'; };
    ${marking('button', 'mixitup-control-active')} show('c1');`,
  );
  await expectWholeAndPutBack(await collect(html));
});

test.each([
  [
    "FacetWP's pager, whose links have no address",
    '<div class="facetwp-facet facetwp-type-pager"><div class="facetwp-pager"></div></div>',
    `const turn = (page) => { list.innerHTML = CARDS.slice(page * 8 - 8, page * 8).join('');
      $('.facetwp-pager').innerHTML = [1, 2, 3].map((n) => '<a class="facetwp-page' + (n === page ? ' active' : '') + '" data-page="' + n + '">' + n + '</a>').join('') +
        (page < 3 ? '<a class="facetwp-page next" data-page="' + (page + 1) + '">Next »</a>' : ''); };
    onclick = ({ target }) => later(() => turn(Number(target.dataset.page))); turn(1);`,
  ],
  [
    "Elementor's button, beside its spinner and its hidden last word",
    `<span class="e-load-more-spinner"><svg></svg></span><div class="e-load-more-anchor" data-page="1" data-max-page="3"></div>
    <div class="e-loop__load-more elementor-button-wrapper"><a href="#" class="elementor-button" role="button"><span><span>Meer participaties laden</span></span></a></div><div class="e-load-more-message" hidden>No more posts</div>`,
    `$('.elementor-button').onclick = () => later(() => { list.innerHTML = CARDS.slice(0, list.children.length + 8).join(''); $('.e-loop__load-more').hidden = list.children.length >= 20; });`,
  ],
  [
    'a button that puts each load into a new box',
    '<button>Show me the rest</button>',
    `let shown = 8; $('button').onclick = () => later(() => {
      $('button').insertAdjacentHTML('beforebegin', '<div>' + CARDS.slice(shown, (shown += 8)).join('') + '</div>'); $('button').hidden = shown >= 20; });`,
  ],
  [
    'a button that fills another part of the page',
    '<section></section><button>View entire portfolio</button>',
    `$('button').onclick = () => later(() => { $('section').innerHTML = '<div>' + CARDS.slice(8).join('') + '</div>'; $('button').remove(); });`,
  ],
  [
    'a button that shows hidden cards, and stays',
    '<button>Load more</button>',
    `list.innerHTML = CARDS.join(''); [...list.children].forEach((card, index) => { card.hidden = index >= 10; });
    $('button').onclick = () => { for (const card of list.children) card.hidden = false; };`,
  ],
  [
    'a button that opens a fold, and stays',
    '<button>See more</button>',
    `list.innerHTML = CARDS.join(''); list.style = 'height: 500px; overflow: hidden'; $('button').onclick = () => { list.style = ''; };`,
  ],
  [
    'arrows that slide a row',
    '<div><button>‹</button><button>›</button></div>',
    `list.innerHTML = CARDS.join(''); list.style = 'display: grid; grid-auto-flow: column; grid-auto-columns: 300px; overflow: hidden';
    onclick = () => { list.scrollLeft += 300; };`,
  ],
  [
    'a button in Czech',
    '<div><button>Načíst další</button></div>',
    `$('button').onclick = () => later(() => { list.innerHTML = CARDS.slice(0, list.children.length + 8).join(''); $('button').hidden = list.children.length >= 20; });`,
  ],
])('%s', async (_, after, script) => {
  const { html } = listPage(20, 8, after, script);
  const { rows, outcome } = await collect(html);
  expect([namesOf(rows), outcome]).toEqual([namesOf(COMPANIES), 'complete']);
});

test('a switch that hides the exits', async () => {
  const html = filteredPage(
    '<div><span>Hide exited</span><button role="switch" aria-checked="true"></button></div>',
    `onclick = ({ target }) => { target.ariaChecked = target.ariaChecked === 'false'; show(target.ariaChecked === 'true' ? 'active' : 'all'); };`,
  );
  const { rows, outcome, tab } = await collect(html, rowsByStatus);
  expect([namesOf(rows), outcome, await shownIn(tab)]).toEqual([namesOf(COMPANIES), 'complete', namesOf(ACTIVE)]);
});

test('a request for statistics that fails on scrolling is no sign of more', async () => {
  const { html } = listPage(
    20,
    20,
    '',
    `onscroll = () => fetch('/api/track?depth=' + scrollY).then((reply) => reply.text());`,
  );
  const { outcome } = await collect(html, ({ pathname }) => (pathname === '/api/track' ? { status: 503 } : undefined));
  expect(outcome).toBe('complete');
});

test('actions that are dressed as tabs, and a wizard among them, are not pressed', async () => {
  const others = ['Next', 'Sell all', 'Déconnexion', 'Archive', 'Close account', 'Get updates'];
  const html = filteredPage(
    `<div role="tablist"><button role="tab" data-v="active" class="active">Current</button><button role="tab" data-v="exited">Exited</button>
    ${others.map((label) => `<button role="tab">${label}</button>`).join('')}</div>`,
    `${marking('[data-v]', 'active')}
    addEventListener('click', ({ target }) => target.dataset.v || fetch('/' + target.textContent, { method: 'POST' }));`,
  );
  const { rows } = await collect(html, rowsByStatus);
  expect(namesOf(rows)).toEqual(namesOf(COMPANIES));
  expect(lab().web.requests.flatMap(({ method, url }) => (method === 'POST' ? url.pathname : []))).toEqual([]);
});
