import { describe, expect, test } from 'vitest';
import { nextLinks } from '../../../lib/discovery/pagination/next-links';
import { nextPages } from '../../../lib/discovery/pagination/next-pages';
import { statedCount } from '../../../lib/discovery/pagination/stated-count';
import { bareStatus } from '../../../lib/extraction/fields/deal';
import { nodesOf, pageOf } from './pages';

const SITE = 'https://tern.example';
const CARDS = '<ul><li class="card">Acme</li><li class="card">Brill</li></ul>';
const link = (href, label, attributes = '') => `<a href="${href}" ${attributes}>${label}</a>`;

function pagesAfter(path, html, isStart = false) {
  const page = pageOf(html.includes('class="card"') ? html : CARDS + html, SITE + path);
  const urls = nextPages(page, nodesOf(page, '.card'), { namesStatus: bareStatus, isStart });
  return urls.map((url) => url.replace(SITE, ''));
}

describe('nextLinks', () => {
  const found = (html) => nextLinks(pageOf(html, `${SITE}/list?page=2`)).map(({ url }) => url.search);

  test.each([
    link('?page=3', 'x', 'rel="next"'),
    link('?page=3', 'Nächste Seite'),
    link('?page=3', '<img alt="Next">'),
    link('?page=3', '<i class="fa-angle-right"></i>'),
    link('?page=3', 'Older entries »'),
    `<div class="pager">${link('?page=1', '‹')}${link('?page=3', '›')}${link('?page=9', '»')}</div>`,
  ])('finds %s', (html) => expect(found(html)).toEqual(['?page=3']));

  test.each([
    link('?page=1', '<i class="arrow-right"></i>', 'rel="prev"'),
    link('?page=9', 'Last »'),
    link('?page=2&month=4', '»', 'class="date-next"'),
    link('?limit=all', 'Everything', 'class="next"'),
    link('/blog/the-next-big-thing', 'The next big thing'),
  ])('passes over %s', (html) => expect(found(html)).toEqual([]));
});

describe('nextPages', () => {
  test.each([
    ['a head link', '/portfolio/', '<link rel="next" href="/portfolio/page/2/">', '/portfolio/page/2/'],
    ['numbers alone', '/portfolio/2', [1, 4, 3].map((n) => link(`/portfolio/${n}`, n)).join(''), '/portfolio/3'],
    ['numbers from zero', '/portfolio', link('?page=1', 2) + link('?page=2', 3), '/portfolio?page=1'],
    ['a "more" link', '/portfolio', link('?pg=2', 'Load more'), '/portfolio?pg=2'],
    ['an offset', '/portfolio?start=20', link('?start=0', 1) + link('?start=40', 3), '/portfolio?start=40'],
    ['a cursor', '/portfolio?after=a', link('?after=b', 'Next'), '/portfolio?after=b'],
    ['an unknown parameter', '/portfolio?g=2', link('?g=3', 3) + link('?g=2&n=50', 50), '/portfolio?g=3'],
    ['file names', '/portfolio.html', link('portfolio-2.html', 'Next'), '/portfolio-2.html'],
    ['older entries', '/portfolio/', link('page/2/', '← Older'), '/portfolio/page/2/'],
    ['a dropped filter', '/portfolio?sector=ai', link('?page=2', 'Next'), '/portfolio?page=2&sector=ai'],
    ['a dropped folder', '/portfolio/ai/', link('/portfolio/page/2/', 'Next'), '/portfolio/ai/page/2/'],
  ])('follows %s', (_, path, html, next) => expect(pagesAfter(path, html)).toEqual([next]));

  test.each([
    ['the blog', '/portfolio', link('/blog/page/2', 'Next', 'rel="next"')],
    ['the next company', '/portfolio', link('/portfolio/brill', 'Next', 'rel="next"')],
    ['a company by number', '/portfolio', link('/portfolio/17', 'Acme') + link('/portfolio?p=17', 'Acme')],
    ['another filter', '/portfolio?sector=ai', link('?sector=food&page=2', 2)],
    ['years', '/portfolio', link('?year=2021', 2021) + link('/portfolio/2022', 2022)],
    ['the news below', '/portfolio', `<h2>Latest news</h2><p>Acme grows</p>${link('?page=2', 'Next')}`],
    ['earlier pages', '/portfolio?page=3', link('?page=2', 2) + link('?page=2', 'Previous')],
  ])('stays out of %s', (_, path, html) => expect(pagesAfter(path, html)).toEqual([]));

  test('each Webflow list that holds cards is paged on its own', () => {
    const list = (items, query) =>
      `<div class="w-dyn-list">${items}${link(query, 'Next', 'class="w-pagination-next"')}</div>`;
    const html = list(CARDS, '?aa_page=3') + list(CARDS, '?aa_page=2&bb_page=2') + list('<p>Tag</p>', '?cc_page=2');
    expect(pagesAfter('/portfolio?aa_page=2', html).sort()).toEqual(['/portfolio?aa_page=3', '/portfolio?bb_page=2']);
  });

  test('a collection that starts in the middle goes back to the first page', () => {
    expect(pagesAfter('/portfolio/page/3/', link('../4/', 4), true)).toEqual(['/portfolio/page/4/', '/portfolio/']);
  });

  test('tabs that are links are further pages, and badges are not', () => {
    const tabs = link('/portfolio/current', 'Current') + link('/portfolio/realised', 'Realised (12)');
    const others =
      link('/portfolio/fund-ii', 'Fund II') + link('/portfolio/acme', 'Exited') + link('/events/past', 'Past');
    expect(pagesAfter('/portfolio/current', tabs + others)).toEqual(['/portfolio/realised', '/portfolio/fund-ii']);
  });
});

test.each([
  ['<p>Showing <b>1–12</b> of <b>1,240</b></p>', 1240],
  ['<p>12 of 80 companies</p>', 80],
  ['<p>64 Ergebnisse</p>', 64],
  ['<p class="result-count">64 companies</p>', 64],
  ['<p class="stat">64 companies</p>', undefined],
  ['<p class="count">300+ companies</p>', undefined],
  ['<p>We have backed 300 companies</p>', undefined],
  ['<p>Page 1 of 12</p><p>1 / 8</p>', undefined],
  ['<p>0 results</p>', undefined],
])('the count in %s', (html, count) => {
  const page = pageOf(html + CARDS);
  expect(statedCount(page, nodesOf(page, '.card'))).toBe(count);
});
