import { expect, test } from 'vitest';
import { REQUEST_EVENTS } from '../../lib/model/requests';
import { fictionalCompanies } from '../support/companies';
import { expectFacts, factsOf } from '../support/live-filters';
import { portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect } = sharedBrowser();

/** Some names hold others. */
const NAMES = ['Nordlock', 'Nordwind', 'Norvale', 'Lock', 'Nordwind Labs', 'Galeno'];
const COMPANIES = fictionalCompanies(NAMES.length).map((company, index) => {
  const name = NAMES[index];
  const domain = `${name.toLowerCase().replace(' ', '')}.example`;
  const description = company.description.replace(company.name, 'The company');
  return { ...company, name, domain, website: `https://${domain}/`, description };
});

const TITLE = `'<h3>' + name + '</h3>'`;
const BUTTON = `${TITLE} + '<button>Learn more</button>'`;
const LOGO = `'<img width="90" height="40" src="/' + id + '.svg" alt="' + name + ' logo">'`;
const SHOW_AT_ONCE = `const open = show; show = (id) => { $('dialog').show(); return open(id); };`;
const PAGED = `let page = 1;
  const drawCards = draw;
  draw = () => {
    ids = [...DATA.keys()].slice(page * 4 - 4, page * 4);
    drawCards();
    $('#app').innerHTML += '<nav class="pagination"><button>1</button><button>2</button></nav>';
    $('#app nav').children[page - 1].ariaCurrent = 'page';
  };
  addEventListener('click', ({ target }) => target.closest('nav') && later(() => { page = target.textContent; draw(); }));`;
const onPress = (work: string) => `addEventListener('click', () => { ${work}; })`;

/** Collects a page that asks its server for a pressed card's facts. It runs `meanwhile` just as revealing begins. */
const collectCards = ({ card = BUTTON, script = '', meanwhile = '', failing = -1 }) =>
  collect(
    portfolioPage(
      '<style>* { overflow-anchor: none } .company { cursor: pointer; height: auto }</style><div id="app"></div><dialog></dialog>',
      `const DATA = ${JSON.stringify(NAMES.map((name) => ({ name, slug: name.toLowerCase().replace(' ', '-') })))};
      let ids = [...DATA.keys()], tag = 'div', expanded = {};
      const cardOf = (id, _, __, { name, slug } = DATA[id]) =>
        '<div class="company" id="' + id + '">' + ${card} + (expanded[id] ?? '') + '</div>';
      let draw = () => { $('#app').innerHTML = '<' + tag + '>' + ids.map(cardOf).join('') + '</' + tag + '>'; };
      const ask = (id) => fetch('/facts?' + id).then((reply) => reply.ok ? reply.text() : Promise.reject());
      let fill = (facts) => { $('dialog').innerHTML = facts; $('dialog').show(); };
      let show = async (id) => fill(await ask(id), id);
      onclick = ({ target }) => target.closest('.company') && show(target.closest('.company').id);
      ${script}
      draw();
      addEventListener('${REQUEST_EVENTS.start}', () => { ${meanwhile}; }, { once: true });`,
    ),
    ({ pathname, search }) => {
      if (pathname !== '/facts') return undefined;
      return search === `?${failing}` ? { status: 500, body: '' } : factsOf(COMPANIES[search.slice(1)]);
    },
  );

test.each(
  Object.entries({
    'are drawn anew': { meanwhile: 'draw()' },
    'are drawn anew all the time': { meanwhile: 'setInterval(draw, 30)' },
    'are drawn in other markup': { meanwhile: `tag = 'section'; draw()` },
    'are put in another order': { meanwhile: 'ids.reverse(); draw()' },
    'are put in another order, with only a cursor to mark them': { card: TITLE, meanwhile: 'ids.reverse(); draw()' },
    'are reordered by each press': { meanwhile: onPress('ids.push(ids.shift()); draw()') },
    'swap places with a logo whose name holds theirs': {
      card: LOGO,
      meanwhile: onPress('ids = [0, 4, 2, 3, 1, 5]; draw()'),
    },
    'are filled with each other’s companies': {
      meanwhile: `for (const card of $('#app').firstChild.children) card.firstChild.textContent = DATA[card.id = 5 - card.id].name`,
    },
    'are gone for a while after each press': { meanwhile: onPress(`$('#app').innerHTML = ''; later(draw, 500)`) },
    'expand by drawing the list anew': {
      meanwhile: `fill = (facts, id) => { expanded = expanded[id] ? {} : { [id]: '<div>' + facts + '</div>' }; draw(); }`,
    },
    'open a dialog that keeps the last company’s facts under the new name for a while': {
      meanwhile: `let last = '';
        const draws = fill;
        fill = (facts, id) => {
          const title = '<h2>' + DATA[id].name + '</h2>';
          draws(title + last);
          later(() => draws(title + (last = facts)), 300);
        }`,
    },
    'open a dialog that is headed by the next company': {
      script: `const draws = fill;
        fill = (facts, id) => draws(facts + '<nav>Next <h3>' + DATA[(+id + 1) % 6].name + '</h3></nav>');`,
    },
    'fill a pane that starts on the first company': {
      script: `document.body.append(document.createElement('aside'));
        let shown;
        fill = (facts, id) => { if (id !== shown) $('aside').innerHTML = '<h2>' + DATA[shown = id].name + '</h2>' + facts; };`,
      meanwhile: `fill(${JSON.stringify(factsOf(COMPANIES[0]))}, '0')`,
    },
    'lead to routes, on the pages of a pager': {
      card: `'<a href="#/company/' + id + '"><h3>' + name + '</h3></a>'`,
      script: `${PAGED} show = () => {};
        onhashchange = async (_, id = location.hash.split('/')[2]) =>
          id ? $('#app').innerHTML = '<article><h2>' + DATA[id].name + '</h2>' + await ask(id) + '</article>' : draw();`,
    },
    'name their company only in a logo’s address': {
      card: `'<img width="90" height="40" src="/' + slug + '-logo.svg">'`,
    },
  }),
)('each company gets its own facts where the cards %s', async (_, page) => {
  const { rows, outcome } = await collectCards(page);
  expectFacts(rows, COMPANIES);
  expect(outcome).toBe('complete');
});

test.each([
  [
    'the first cards have no dialog',
    'complete',
    [0, 1],
    { meanwhile: 'const open = show; show = (id) => id > 1 && open(id)' },
  ],
  [
    'a page ends in cards with no dialog',
    'complete',
    [2, 3],
    { script: `${PAGED} const open = show; show = (id) => id >> 1 !== 1 && open(id);` },
  ],
  [
    'a card with no dialog only has its press counted',
    'complete',
    [3],
    { script: `const open = show; show = (id) => id === '3' ? ask(id) : open(id);` },
  ],
  ['a card has gone before its turn', 'partial', [5], { meanwhile: onPress('ids = ids.slice(0, 5); draw()') }],
  ['a reply fails', 'partial', [3], { failing: 3 }],
  ['a reply fails and the dialog keeps the last one', 'partial', [3], { failing: 3, meanwhile: SHOW_AT_ONCE }],
])('where %s, the collection is %s', async (_, expected, lacking, page) => {
  const { rows, outcome } = await collectCards(page);
  const ceos = NAMES.map((name) => rows.find((row) => row.name === name).ceo);
  expect([ceos, outcome]).toEqual([COMPANIES.map(({ ceo }, id) => (lacking.includes(id) ? '' : ceo)), expected]);
});
