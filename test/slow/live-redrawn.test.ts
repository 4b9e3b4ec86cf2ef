import { describe, expect, test } from 'vitest';
import { REQUEST_EVENTS } from '../../lib/model/requests';
import { fictionalCompanies } from '../support/companies';
import { card, having, namesOf, portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect } = sharedBrowser();
const COMPANIES = fictionalCompanies(30);

/** A page that writes `view` whole on every change of its state, and runs `meanwhile` just as revealing begins. */
const app = (view: string, script: string, meanwhile = 'draw()') =>
  portfolioPage(
    '<div id="app"></div>',
    `let shown = 10;
    const list = (from, to) => '<div class="list">' + CARDS.slice(from, to).join('') + '</div>';
    const draw = () => { $('#app').innerHTML = ${view}; };
    const press = (work) => addEventListener('click', ({ target }) => later(() => { work(target); draw(); }));
    ${script}
    draw();
    addEventListener('${REQUEST_EVENTS.start}', () => { ${meanwhile}; }, { once: true });`,
    COMPANIES,
  );

const WITH_BUTTON = `list(0, shown) + (shown < 30 ? '<p><button>Load more</button></p>' : '')`;
const ON_PRESS = 'press(() => { shown += 10; });';
const WITH_PAGER = `list(shown - 10, shown) + '<nav>' + [1, 2, 3].map((page) =>
  '<button' + (page * 10 === shown ? ' aria-current="page">' : '>') + page + '</button>').join('') + '</nav>'`;
const ON_TURN = 'press((button) => { shown = button.textContent * 10; });';
const EMPTY_FOR_A_WHILE = `$('#app').innerHTML = ''; later(draw, 1200)`;
const ON_SCROLL = `addEventListener('scroll', () => {
  if (shown < 30 && $('.list')?.getBoundingClientRect().bottom < innerHeight) { shown += 10; draw(); }
});`;

async function expectWhole(html: string) {
  const { rows, outcome } = await collect(html);
  expect([namesOf(rows), outcome]).toEqual([namesOf(COMPANIES), 'complete']);
}

describe('a page that draws itself anew after the snapshot', () => {
  test('is scrolled', () => expectWhole(app('list(0, shown)', ON_SCROLL)));

  test('has its button pressed', () => expectWhole(app(WITH_BUTTON, ON_PRESS)));

  test('has its pages turned', () => expectWhole(app(WITH_PAGER, ON_TURN)));

  test('has its tabs opened', () =>
    expectWhole(
      app(
        `'<div class="tabs">' + ['Current', 'Exited'].map((label) =>
          '<button' + (label === open ? ' class="active">' : '>') + label + '</button>').join('') + '</div>' +
          (open === 'Current' ? list(0, 20) : list(20, 30))`,
        `let open = 'Current'; press((button) => { open = button.textContent; });`,
      ),
    ));

  test.each([
    ['in other markup', `$('#app').innerHTML = '<section>' + list(0, 10) + '</section><button>Load more</button>'`],
    ['with another button', `$('#app > p').innerHTML = '<a href="#">Load more</a>'`],
    ['with another button in the place of its own', `$('.list').outerHTML += '<p><button>Subscribe</button></p>'`],
  ])('%s is read to its end', (_, meanwhile) => expectWhole(app(WITH_BUTTON, ON_PRESS, meanwhile)));

  test('is scrolled once it is back from being empty', () =>
    expectWhole(app('list(0, shown)', ON_SCROLL, EMPTY_FOR_A_WHILE)));

  test('has a button pressed that the snapshot lacked', () =>
    expectWhole(app(`isReady ? ${WITH_BUTTON} : list(0, 10)`, `let isReady; ${ON_PRESS}`, 'isReady = true; draw()')));

  test('has its pages turned though another bar has taken the place of the pager', () =>
    expectWhole(
      app(`bar + ${WITH_PAGER}`, `let bar = ''; ${ON_TURN}`, `bar = '<nav><button>Share</button></nav>'; draw()`),
    ));

  test('leaves the collection partial if the list does not come back', async () => {
    const { rows, outcome } = await collect(app(WITH_BUTTON, ON_PRESS, `$('#app').innerHTML = ''`));
    expect([rows.length, outcome]).toEqual([10, 'partial']);
  });

  test('does not have another button pressed that took the place of a tab', async () => {
    const { tab, outcome } = await collect(
      app(
        `'<div class="tabs"><button class="active">Current</button><button>' + second + '</button></div>' + list(0, 20)`,
        `let second = 'Exited'; window.pressed = []; press((button) => pressed.push(button.textContent));`,
        `second = 'Withdraw funds'; draw()`,
      ),
    );
    expect(await tab.evaluate('pressed')).not.toContain('Withdraw funds');
    expect(outcome).toBe('partial');
  });
});

describe('a page that changes after a press', () => {
  const emptyOnce = `addEventListener('click', () => later(() => { ${EMPTY_FOR_A_WHILE}; }, 160), { once: true });`;

  test.each([
    ['button', WITH_BUTTON, ON_PRESS],
    ['pager', WITH_PAGER, ON_TURN],
  ])('has its %s waited for while the list is empty', (_, view, script) =>
    expectWhole(app(view, script + emptyOnce, '')),
  );

  test.each(['opacity: 0', 'height: 0; overflow: hidden'])('is whole once its button is put away by %s', (style) =>
    expectWhole(
      app(
        `list(0, shown) + '<p style="' + (shown < 30 ? '' : '${style}') + '"><button>Load more</button></p>'`,
        ON_PRESS,
        '',
      ),
    ),
  );

  test('is partial if a button that has faded out asks another site in vain', async () => {
    const view = `list(0, shown) + '<p style="opacity: ' + (shown > 10 ? 0 : 1) + '"><button>Load more</button></p>'`;
    const script = `press(() => { if (shown > 10) fetch('https://rows.example/').catch(() => {}); shown = 20; });`;
    const { rows, outcome } = await collect(app(view, script, ''));
    expect([rows.length, outcome]).toEqual([20, 'partial']);
  });

  test('is partial if a button that was never seen stops answering', async () => {
    const view = `list(0, shown) + '<p style="opacity: 0"><button>Load more</button></p>'`;
    const { rows, outcome } = await collect(app(view, 'press(() => { shown = 20; });', ''));
    expect([rows.length, outcome]).toEqual([20, 'partial']);
  });

  test('has a pager turned that takes the place of its button', () =>
    expectWhole(
      app(
        `shown === 10 ? ${WITH_BUTTON} : (shown === 20 ? list(0, 20) : list(20, 30)) +
          '<nav class="pagination"><button>1</button><button>2</button></nav>'`,
        `press((button) => { shown = button.textContent === '2' ? 30 : 20; });`,
        '',
      ),
    ));

  test('keeps the rows that its button swaps for others', () =>
    expectWhole(
      app(
        `list(last - 5, last) + (last < 30 ? '<p><button>Show more</button></p>' : '')`,
        'let last = 5; press(() => { last += 5; });',
        '',
      ),
    ));

  test('is left after one round of a button that opens and closes the list', async () => {
    const { rows, tab } = await collect(
      app(
        `shown > 10 ? list(0, 30) + '<p><button>Show pages</button></p>' : list(0, 10) + '<p><button>Show all</button></p>'`,
        'window.presses = 0; press(() => { presses++; shown = 40 - shown; });',
        '',
      ),
    );
    expect([namesOf(rows), await tab.evaluate('presses')]).toEqual([namesOf(COMPANIES), 2]);
  });

  test('has its list found again below a new banner', () =>
    expectWhole(
      app(`(shown > 10 ? '<div>Fund IV has closed.</div>' : '') + '<div>' + ${WITH_BUTTON} + '</div>'`, ON_PRESS, ''),
    ));

  test.each([
    ['as it was', `''`],
    ['in other markup', `(sizes[0] > 10 ? '<div>' : '')`],
  ])('has the button of a second section pressed, which is drawn anew %s', (_, wrapper) =>
    expectWhole(
      app(
        `[0, 15].map((from, part) => '<section><h2>Fund ' + ['I', 'II'][part] + '</h2>' + ${wrapper} + list(from, from + sizes[part]) +
          (sizes[part] < 15 ? '<p><button value="' + part + '">Load more</button></p>' : '') + '</section>').join('')`,
        'const sizes = [10, 10]; press((button) => { sizes[button.value] = 15; });',
        '',
      ),
    ),
  );
});

test('a list that is drawn anew during the snapshot keeps its hidden badges apart from the shown ones', async () => {
  const companies = fictionalCompanies(600);
  const isExited = (_, index: number) => index % 7 === 0;
  const cards = companies.map((company) => card(company).replace('</h3>', '</h3><span class="badge">Exited</span>'));
  const html = portfolioPage(
    `<style>.company:not(:nth-child(7n + 1)) .badge { display: none }</style><div id="list">${cards.join('')}</div>`,
    `const draw = () => { $('#list').innerHTML += ''; later(draw, 20); }; draw();`,
  );
  const { rows } = await collect(html);
  expect(namesOf(rows)).toEqual(namesOf(companies));
  expect(having(rows, 'status', 'exited')).toEqual(namesOf(companies.filter(isExited)));
});
