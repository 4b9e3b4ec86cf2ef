import { describe, expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { ADD_TEN, drawRows, pager, watchEnd } from '../support/live-growing';
import { listPage, namesOf, portfolioPage, sharedBrowser } from '../support/live-sites';

const { collect } = sharedBrowser();

describe('load more', () => {
  test('is pressed until it goes, though it is drawn anew and writes to the history', async () => {
    const { companies, html } = listPage(
      45,
      10,
      '<div id="bar"><a href="#">Load more</a></div>',
      `${ADD_TEN}
      $('#bar').addEventListener('click', () => {
        $('#bar').innerHTML = 'Loading…';
        history.pushState({}, '', '?shown=' + shown);
        later(() => { addTen(); $('#bar').innerHTML = shown < 45 ? '<a href="#">Load ' + (45 - shown) + ' more</a>' : ''; });
      });`,
    );
    expect(namesOf((await collect(html)).rows)).toEqual(namesOf(companies));
  });

  test('of the news is left alone, and so is a form', async () => {
    const { companies, html } = listPage(
      12,
      12,
      `<form action="/sent"><button>Show more</button></form>
      <section><h2>News</h2><p>Our third fund has closed.</p><button>Load more</button></section>`,
      `window.presses = 0; document.addEventListener('click', () => presses++);`,
    );
    const { rows, tab } = await collect(html);
    expect(namesOf(rows)).toEqual(namesOf(companies));
    expect(await tab.evaluate('presses')).toBe(0);
  });

  test('cannot take the tab to another page', async () => {
    const { html } = listPage(
      12,
      12,
      '<button>View all</button>',
      `$('button').onclick = () => { location.href = '/all'; };`,
    );
    const { rows, outcome } = await collect(html, () => 'Elsewhere');
    expect(rows).toHaveLength(12);
    expect(outcome).toBe('partial');
  });
});

describe('infinite scroll', () => {
  test.each([
    ['a timer', 'later(addTen, 3000)'],
    ['a request to another site', `fetch('https://rows.example/', { mode: 'no-cors' }).then(addTen)`],
  ])('whose rows come late through %s, with no sign of loading', async (_, load) => {
    const script = `${ADD_TEN} let isAsked = false;
      addEventListener('scroll', () => { if (!isAsked && scrollY > 400) { isAsked = true; ${load}; } });`;
    const { companies, html } = listPage(20, 10, '', script);
    const slowly = ({ host }) =>
      host === 'rows.example' ? new Promise((reply) => setTimeout(reply, 3000, 'Rows')) : undefined;
    expect(namesOf((await collect(html, slowly)).rows)).toEqual(namesOf(companies));
  });

  test('whose trigger a jump to the bottom would skip', async () => {
    const { companies, html } = listPage(55, 10, '<div id="end" style="height: 1px"></div>', watchEnd());
    expect(namesOf((await collect(html)).rows)).toEqual(namesOf(companies));
  });
});

describe('a virtualised list', () => {
  test('in a box is read screen by screen', async () => {
    const companies = fictionalCompanies(60);
    const box = '<div id="box" style="height: 600px; overflow: auto"><div id="list"></div></div>';
    const { rows } = await collect(portfolioPage(box, drawRows(`$('#box').scrollTop`), companies));
    expect(namesOf(rows)).toEqual(namesOf(companies));
  });
});

describe('a pager without links', () => {
  test('is turned by its numbers, and turned back', async () => {
    const numbers = `[1, 2, 3, 4].map((n) => '<button data-to="' + n + '"' + (n === page ? ' aria-current="page">' : '>') + n + '</button>').join('')`;
    const { companies, html } = listPage(31, 0, '<nav id="pager"></nav>', pager(numbers));
    const { rows, tab } = await collect(html);
    expect(namesOf(rows)).toEqual(namesOf(companies));
    expect(await tab.$eval('[aria-current]', (button) => button.textContent)).toBe('1');
  });
});
