import { afterAll, beforeAll, expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { cardsOf, firmPage, listingOf, namesOf } from '../support/firm-pages';
import { type Lab, startLab } from '../support/lab';

const companies = fictionalCompanies(18);
const [first, second] = [companies.slice(0, 10), companies.slice(10)];
const json = JSON.stringify;
const listOf = (some) => `<ul>${cardsOf(some)}</ul>`;
const intro = '<p>We are a seed fund, and invest in founders from their first day.</p>';
const featured = (after = '') => `${intro}<h2>Our portfolio</h2>${listOf(companies.slice(0, 4))}${after}`;
const home = (main, nav = '') => firmPage('Backing bold founders', main, nav);
const link = (path, label) => `<a href="${path}">${label}</a>`;
const script = (body) => ({ body, headers: { 'content-type': 'text/javascript' } });

const SHELL = '<!doctype html><title>Larkfield Ventures</title><div id="root"></div><script src="/app.js"></script>';

/** A single-page app that its server knows only at the root. */
const app = (menu, code) => ({
  '/': SHELL,
  '/app.js': script(`const show = (main) => { root.querySelector('main').innerHTML = main };
root.innerHTML = ${json(`<header><nav>${menu}</nav></header><main></main><footer>A venture capital firm.</footer>`)};
const whole = ${json(`<h1>Portfolio</h1>${listOf(companies)}`)};
show(${json(`<h1>Backing bold founders</h1>${featured()}`)});
${code}`),
});

const SITES = {
  'one page, whose menu scrolls to the list': {
    '/': home(
      `${intro}<section id="portfolio"><h2>Portfolio</h2>${listOf(companies)}</section><script src="/app.js"></script>`,
      link('#portfolio', 'Portfolio') + link('/about', 'About'),
    ),
    '/about': firmPage('About', intro),
  },
  'a menu of buttons that changes no address': app(
    '<button>Team</button><button id="go">Portfolio</button><button>Contact</button>',
    'go.onclick = () => setTimeout(() => show(whole), 200);',
  ),
  'links whose addresses only the app knows': app(
    `${link('/team', 'Team')}<a id="go" href="/portfolio">Portfolio</a>`,
    `go.onclick = (event) => { event.preventDefault(); history.pushState(0, '', go.href); show(whole) };`,
  ),
  'routes after a hash': app(link('#/portfolio', 'Portfolio'), `if (location.hash === '#/portfolio') show(whole);`),
  'an app whose menu only hints at it': {
    ...app(link('/work', 'Our work'), `if (location.pathname === '/work') show(whole);`),
    '/work': SHELL,
  },
  'a button that loads another page': {
    '/': home(
      `${intro}<script src="/app.js"></script>`,
      `<div onclick="location.href='inner.html'">Our companies</div>`,
    ),
    '/inner.html': listingOf(companies),
  },
  'a menu with a word of its own for it': {
    '/': home(featured(), link('/story', 'Story') + link('/flock', 'The flock')),
    '/story': firmPage('Story', intro),
    '/flock': firmPage('The flock', `<h2>Companies we have invested in</h2>${listOf(companies)}`),
  },
  'a portfolio page that never says that the firm invests': {
    '/': home(intro, link('/yhtiot.html', 'Sijoitukset')),
    '/yhtiot.html': `<!doctype html><title>Larkfield</title><h1>Sijoitukset</h1>${listOf(companies)}`,
  },
  'a drop-down menu with a page for each strategy': Object.fromEntries(
    [
      ['/', 'Backing bold founders', intro],
      ['/early', 'Early stage', `<h2>Portfolio companies</h2>${listOf(first)}`],
      ['/later', 'Later stage', `<h2>Portfolio companies</h2>${listOf(second)}`],
    ].map(([path, title, main]) => {
      const items = `<li>${link('/early', 'Early stage')}</li><li>${link('/later', 'Later stage')}</li>`;
      return [path, firmPage(title, main, `<ul><li><span>Portfolio</span><ul>${items}</ul></li></ul>`)];
    }),
  ),
  'a portfolio page that only leads to its sectors': {
    '/': home(featured(), link('/portfolio', 'Portfolio')),
    '/portfolio': firmPage(
      'Portfolio',
      `<p>See ${link('/portfolio/healthcare', 'Healthcare')} or ${link('/portfolio/software', 'Software')}.</p>`,
    ),
    '/portfolio/healthcare': firmPage('Healthcare', listOf(first)),
    '/portfolio/software': firmPage('Software', listOf(second)),
  },
  'a portfolio page that only leads to its strategies': {
    '/': home(intro, link('/portfolio', 'Portfolio')),
    '/portfolio': firmPage('Portfolio', link('/portfolio/buyout', 'Buyout') + link('/portfolio/growth', 'Growth')),
    '/portfolio/buyout': firmPage('Buyout portfolio', listOf(first)),
    '/portfolio/growth': firmPage('Growth portfolio', listOf(second)),
  },
  'a menu that exists only once its button is pressed': {
    '/': home(`${featured()}<script src="/app.js"></script>`, '<button id="burger" aria-label="Open menu">☰</button>'),
    '/app.js': script(`burger.onclick = () => burger.insertAdjacentHTML('afterend', '${link('/flock', 'Companies')}')`),
    '/flock': listingOf(companies),
  },
  'a pager of dots': {
    '/': home(intro, link('/portfolio', 'Portfolio')),
    '/portfolio': listingOf(
      first,
      '<div id="dots"><b class="active">•</b><b>•</b></div><script src="/app.js"></script>',
    ),
    '/app.js': script(`dots.onclick = ({ target }) => {
      for (const dot of dots.children) dot.className = dot === target ? 'active' : '';
      list.innerHTML = target === dots.firstChild ? ${json(cardsOf(first))} : ${json(cardsOf(second))};
    }`),
  },
  'page numbers that only a script reads': {
    '/': home(intro, link('/portfolio', 'Portfolio')),
    '/portfolio': listingOf(first, `${link('/portfolio?page=2', 'Next')}<script src="/app.js"></script>`),
    '/app.js': script(`if (location.search) list.innerHTML = ${json(cardsOf(second))}`),
  },
  'a list to which a script adds without a sign': {
    '/': home(intro, link('/portfolio', 'Portfolio')),
    '/portfolio': listingOf(first, '<script src="/app.js"></script>'),
    '/app.js': script(`setTimeout(() => list.insertAdjacentHTML('beforeend', ${json(cardsOf(second))}), 400)`),
  },
};

const sites = Object.entries(SITES).map(([kind, pages], index) => ({ kind, pages, host: `firm${index}.example` }));
let lab: Lab;
beforeAll(async () => {
  lab = await startLab(({ host, pathname }, { headers }) => {
    const page = sites.find((site) => site.host === host)?.pages[pathname];
    const isUsersVisit = headers['sec-fetch-dest'] === 'document';
    return isUsersVisit && page ? { body: page, headers: { 'set-cookie': 'session=mine' } } : page;
  });
});
afterAll(() => lab.close());

test.each(sites.map(({ kind, host }) => [kind, host]))(
  'a click on the front page gets the whole list: %s',
  async (_, host) => {
    const popup = await lab.assay.collect(`https://${host}/`);
    const outcome = () => popup.page.$eval('main', (main) => main.dataset.outcome);
    if (await popup.has('Find the portfolio')) {
      await popup.press('Find the portfolio');
      await expect.poll(outcome, { timeout: 60_000 }).toBeDefined();
    }
    const names = (await popup.exportRows()).map(({ name }) => name).sort();
    expect([await outcome(), names], await popup.text()).toEqual(['complete', namesOf(companies)]);

    const tab = (await lab.assay.browser.pages()).find((page) => page.url().includes(host));
    expect([tab.url(), tab.frames().length]).toEqual([`https://${host}/`, 1]);
    const framed = lab.web.requests.filter(({ headers }) => headers['sec-fetch-dest'] === 'iframe');
    expect(framed.filter(({ headers }) => headers.cookie)).toEqual([]);
  },
);
