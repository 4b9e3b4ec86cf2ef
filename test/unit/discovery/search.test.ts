import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressKind, searchDepth } from '../../../lib/discovery/classify/address-kind';
import { nextPages } from '../../../lib/discovery/pagination/next-pages';
import { portfolioLinks } from '../../../lib/discovery/portfolio/portfolio-links';
import { readSitemap } from '../../../lib/discovery/portfolio/sitemap';
import { pageOf } from './pages';

const SITE = 'https://tern.example';
const paths = (links) => links.map((link) => (link.url ?? link).replace(SITE, ''));
const sitemap = (root, list) =>
  `<${root}>${list.map((path) => `<loc>${new URL(path, SITE)}</loc>`).join('')}</${root}>`;

test.each([
  ['listing', '/portfolio /en/our-companies/ /about/investments.html /portfolio/page/2 /portfolio/sector/ai /投資先'],
  ['listing', '/portfolio-category/food /portfolio/realised /portfolio/fund-ii /unsere-beteiligungen /portfolio.pdf'],
  ['company', '/portfolio/acme /company/acme/ /portfolio-item/acme /companies/news-break /portfolio/current/acme'],
  ['other', '/ /about /company /company/history /investment-approach /funds/growth'],
  ['avoid', '/blog/our-portfolio /team/ida /2024/03/hello /portfolio/news /privacy-policy /logout /portfolio/a.png'],
])('%s: %s', (kind, list) => {
  for (const path of list.split(' ')) expect([path, addressKind(new URL(path, SITE))]).toEqual([path, kind]);
});

test('the search is shallower from a page with more links', () => {
  expect([10, 120, 200, 900].map(searchDepth)).toEqual([5, 4, 3, 2]);
});

test('links are ranked by their words and address, without the blog, people or other sites', () => {
  const page = pageOf(
    `<a href="/about">About</a><a href="/strategies">Strategies</a><a href="/node/4">Nos participations</a>
    <a href="/portfolio/">Portfolio</a><a href="/portfolio#top"><img alt="Top"></a><a href="/blog">Portfolio news</a>
    <a href="/team">Team</a><a href="https://other.example/portfolio">Portfolio</a><a href="/portfolio/acme">Acme</a>`,
    `${SITE}/`,
  );
  expect(paths(portfolioLinks(page))).toEqual(['/portfolio/', '/node/4', '/strategies', '/about']);
});

test('a sitemap gives the portfolio, or else the folder of the company pages', () => {
  const companies = ['/company/acme', '/company/brill', '/company/cobalt'];
  const xml = sitemap('urlset', ['/blog/portfolio', '/investments', 'https://other.example/portfolio', ...companies]);
  const { portfolioLinks: links, companyLinks } = readSitemap(xml, new URL(SITE));
  expect(paths(links)).toEqual(['/investments', '/company/']);
  expect(paths(companyLinks)).toEqual(companies);
});

test('an index gives the sitemaps of pages and companies first, and none of posts', () => {
  const xml = sitemap('sitemapindex', [
    '/post-sitemap.xml',
    '/sitemap-1.xml',
    '/portfolio-sitemap.xml',
    '/page-sitemap.xml',
  ]);
  expect(paths(readSitemap(xml, new URL(SITE)).sitemaps)).toEqual([
    '/page-sitemap.xml',
    '/portfolio-sitemap.xml',
    '/sitemap-1.xml',
  ]);
});

test('whatever a link holds, only addresses on the site come out', () => {
  const piece = fc.constantFrom(
    ...'/ // portfolio page 2 ? = & % %ff # . .. \\ : http: javascript: x.example @ é'.split(' '),
  );
  const href = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  const holds = (a, b) => {
    const page = pageOf(`<a rel="next" href="${a}">Portfolio</a><a href="${b}">2</a>`, `${SITE}/portfolio`);
    const urls = [...nextPages(page, [], { namesStatus: () => true }), ...portfolioLinks(page).map(({ url }) => url)];
    return urls.every((url) => /^https?:\/\/tern\.example$/.test(new URL(url).origin));
  };
  fc.assert(fc.property(href, href, holds), { seed: 14, numRuns: 500 });
});
