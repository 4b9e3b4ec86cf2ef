import { describe, expect, test } from 'vitest';
import { blockCause, looksSignedIn } from '../../../lib/discovery/classify/block-page';
import { INVESTOR_MODEL, investorFeatures } from '../../../lib/discovery/classify/investor-likeness';
import { investorName } from '../../../lib/discovery/classify/investor-name';
import { logOdds, probability } from '../../../lib/discovery/classify/model';
import { pageTopic } from '../../../lib/discovery/classify/page-topic';
import { embedsOf } from '../../../lib/discovery/portfolio/embeds';
import { pageOf } from './pages';

const LOGOS = ['Acme', 'Brill', 'Cobalt', 'Dunlin', 'Ember']
  .map((name) => `<a href="https://${name}.example"><img alt="${name}"></a>`)
  .join('');

/** A page with a menu of the comma-separated labels. */
function site(url, title, menu = '', body = LOGOS) {
  const links = menu.split(', ').map((label, index) => `<a href="/m${index}">${label}</a>`);
  return pageOf(`<title>${title}</title><nav>${links.join('')}</nav>${body}`, `https://${url}`);
}

const investorLikeness = (page) => probability(logOdds(INVESTOR_MODEL, investorFeatures(page)));

describe('by its own words', () => {
  test.each([
    ['a bare logo wall', 'tern.example/portfolio', 'Portfolio'],
    ['a wall called companies', 'tern.example/companies', 'Companies | Tern', 'People, Contact'],
    ['sector filters', 'tern.example/portfolio', 'Portfolio', 'Payments, Trade, Shipping, Lifestyle, Sports, API'],
    ['a one-page site', 'tern.example/', 'Tern Capital', 'About, Contact', `<h2>Portfolio</h2>${LOGOS}`],
    ['a German holding', 'tern.example/beteiligungen', 'Tern Gruppe', 'Über uns, Kontakt'],
    ['a French fund', 'tern.example/nos-participations', 'Tern', 'Équipe'],
    ['a Japanese fund', 'tern.example/works', '投資先 | アジサシ', 'ニュース'],
    ['an accelerator', 'tern.example/2024', 'Tern Accelerator', 'Apply, Mentors'],
    [
      'a bank’s venture arm',
      'ternbank.example/ventures',
      'Ventures: corporate venture capital | Tern Bank',
      'Accounts',
    ],
    ['a family office', 'tern.example/direct', 'Tern Family Office', 'Investments, Contact'],
    [
      'a programme page',
      'tern.example/food',
      'Food',
      'Apply',
      '<p>We invest in early-stage startups and their founders.</p>',
    ],
    [
      'a company that is an agency',
      'tern.example/portfolio/acme',
      'Acme | Tern',
      'Portfolio, Team',
      '<h1>A design agency</h1> Invested at seed.',
    ],
    ['a signed-in partner', 'tern.example/portfolio', 'Portfolio | Tern Ventures', 'Team, Log out'],
  ])('%s is an investor’s', (_, ...page) => expect(investorLikeness(site(...page))).toBeGreaterThanOrEqual(0.5));

  const talk =
    '<p>The venture capital firm led a seed round and a Series A for the founders, a private equity fund said.</p>';
  test.each([
    [
      'mail',
      'mail.post.example/u/0',
      'Inbox (3) - Post',
      'Compose, Inbox 3, Sent',
      `<h2>Our portfolio</h2>We invest. ${talk}`,
    ],
    ['a bank', 'ternbank.example/investments', 'Investments | Tern Bank', 'Accounts, Transfers, Sign out'],
    [
      'a broker',
      'terninvest.example/portfolio',
      'Portfolio | Tern Invest',
      'Log out',
      '<table><tr><th>Symbol</th><th>Shares</th><th>Price</th></tr></table>',
    ],
    [
      'a plain account page',
      'tern.example/portfolio',
      'Portfolio',
      'Home',
      '<p>Welcome back. Your holdings, total value $9</p>',
    ],
    ['a shop', 'tern.example/brands', 'Brands | Tern', 'Sale, Wishlist, Add to cart'],
    ['a newspaper', 'daily.example/startups/acme', 'Acme raises $5m | Daily', 'Politics, World, Opinion', talk],
    ['a blog about funding', 'jo.example/thoughts', 'Thoughts', 'Home', talk],
    ['an agency', 'pixel.example/portfolio', 'Portfolio | Pixel', 'Services, Clients, Get a quote'],
    [
      'a quiet agency',
      'pixel.example/portfolio',
      'Portfolio',
      'Contact',
      `<p>We design brands for our clients.</p>${LOGOS}`,
    ],
    ['a photographer', 'jo.example/portfolio', 'Portfolio | Jo Voss Photography'],
    ['a vendor’s customers', 'tool.example/customers', 'Companies that use Tool', 'Pricing, Docs'],
    ['a vendor’s own pages', 'tool.example/company/security', 'Security | Tool', 'Pricing, Book a demo'],
    ['an encyclopaedia', 'en.wikipedia.org/wiki/Tern_Capital', 'Tern Capital', '', `<h2>Investments</h2>${talk}`],
  ])('%s is not', (_, ...page) => expect(investorLikeness(site(...page))).toBeLessThan(0.4));
});

describe('blockCause', () => {
  test.each([
    ['<title>Just a moment...</title>', /bot check/],
    ['<title>tern.example</title><div id="px-captcha"></div>', /bot check/],
    ['<p>Please verify you are human.</p>', /bot check/],
    ['<title>403 Forbidden</title>', /refused/],
    ['<h1>Zugriff verweigert</h1>', /refused/],
    [`<title>Page not found – Tern</title>${LOGOS}`, /not exist/],
    [`<title>Tern</title><h1>404</h1>${LOGOS}`, /not exist/],
    ['<h1>ページが見つかりません</h1>', /not exist/],
    ['<h1>502 Bad Gateway</h1>', /error/],
    ['<h1>Too Many Requests</h1>', /limiting/],
    ['<p>This domain is for sale!</p>', /parked/],
    [`<h1>Protected: Portfolio</h1><input type="password">${LOGOS}`, /password/],
  ])('%s', (html, cause) => expect(blockCause(pageOf(html))).toMatch(cause));

  test.each([
    `<h1>Portfolio</h1>${LOGOS}<footer><form><div class="g-recaptcha">I’m not a robot</div></form></footer>`,
    `<h1>Portfolio</h1>${LOGOS}<form hidden><h3>Investor login</h3><input type="password"></form>`,
    `<title>Portfolio</title>${LOGOS}<div hidden><h2>Something went wrong</h2></div>`,
    '<title>Forbidden Foods | 404 Ventures</title><h1>Forbidden Foods</h1>',
    '<title>Tern</title><div id="root"></div><noscript>Enable JavaScript and cookies</noscript>',
  ])('no alarm on %s', (html) => expect(blockCause(pageOf(html))).toBeUndefined());
});

test.each([
  ['tern.example/en/portfolio/', 'Tern', 'portfolio'],
  ['tern.example/node/7', 'Our companies | Tern', 'portfolio'],
  ['tern.example/?page_id=4', 'Portfolio | Tern', 'portfolio'],
  ['tern.example/portfolio/people-ai', 'People AI', 'company'],
  ['tern.example/investment-team', 'Tern', 'team'],
  ['tern.example/x', 'Portfolio news | Tern', 'news'],
  ['tern.example/2024/03/our-portfolio', 'Our portfolio', 'news'],
  ['tern.example/x', 'Karriere', 'careers'],
  ['tern.example/x', 'Great people, bold ideas', 'other'],
  ['tern.example/sectors/media/portfolio', 'Tern', 'portfolio'],
  ['tern.example/portfolio/checkout', 'Tern', 'company'],
  ['tern.example/kontakt.html', 'Tern', 'contact'],
  ['tern.example/de/', 'Tern Investments', 'home'],
  ['tern.example/about', 'About | Tern Investments', 'other'],
  ['tern.example/portfolio-services', 'Tern', 'other'],
])('%s titled %s is %s', (url, title, topic) => expect(pageTopic(site(url, title))).toBe(topic));

test.each([
  ['<title>Portfolio | Larkspur Ventures</title>', 'Larkspur Ventures'],
  ['<title>Larkspur: Our Companies</title>', 'Larkspur'],
  ['<title>Acme — Larkspur Portfolio</title>', 'Larkspur'],
  ['<meta property="og:site_name" content="LS Capital - Backing the bold"><title>Portfolio</title>', 'LS Capital'],
  ['<title>Portfolio</title><p>© 2019–2024 Larkspur Partners LLC. All rights reserved.</p>', 'Larkspur Partners'],
  ['<title>Portfolio</title><p>© 2024 4Larks Capital</p>', '4Larks Capital'],
  ['<title>Portfolio | Larkspur Website</title>', 'Larkspur'],
  ['<title>Portfolio</title><p>Lark Spur backs these.</p>', 'Lark Spur'],
  ['<meta property="og:site_name" content="Home"><title>Home</title><p>Lark-Spur backs these.</p>', 'Lark-Spur'],
  [`<title>Portfolio</title><p>${'Robots. '.repeat(400)}Lark Spur led it. ${'Robots. '.repeat(400)}</p>`, 'Lark Spur'],
  ['<title>Larkspur Ventures | Lark and Bird Capital</title>', 'Larkspur Ventures'],
  ['<meta property="og:site_name" content="larkspur-proptech-vc"><title>Larkspur VC | Europe</title>', 'Larkspur VC'],
  ['<title>Portfolio</title>', undefined],
])('the investor of %s', (html, name) => expect(investorName(pageOf(html))).toBe(name));

test.each([
  ['<button>Abmelden</button>', true],
  ['<a href="/wp-login.php?action=logout"><svg></svg></a>', true],
  ['<body class="page logged-in">', true],
  ['<a href="/login">Investor login</a><a href="/blog">Our catalog outlook</a>', false],
])('signed in: %s', (html, signedIn) => expect(looksSignedIn(pageOf(html))).toBe(signedIn));

test('embeds are PDFs and frames that could hold a list', () => {
  const page = pageOf(`
    <embed src="/files/list.pdf#zoom=80">
    <iframe src="/viewer.html?file=%2Ffiles%2Fexits.pdf"></iframe>
    <iframe src="about:blank" data-src="https://tables.example/embed/abc"></iframe>
    <iframe src="https://www.youtube.com/embed/abc"></iframe>
    <iframe src="https://www.google.com/maps/embed"></iframe>
    <iframe src="https://cmp.example/consent"></iframe>
    <iframe src="https://count.example/" width="1" height="1"></iframe>
    <div data-assay-hidden><iframe src="https://other.example/"></iframe></div>`);
  expect(embedsOf(page)).toEqual([
    { url: 'https://www.larkspur.example/files/list.pdf', kind: 'pdf' },
    { url: 'https://www.larkspur.example/files/exits.pdf', kind: 'pdf' },
    { url: 'https://tables.example/embed/abc', kind: 'frame' },
  ]);
});
