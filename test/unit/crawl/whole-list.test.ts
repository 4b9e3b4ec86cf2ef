import { describe, expect, test, vi } from 'vitest';
import { runCommand } from '../../../lib/storage/commands';
import { changesSince } from '../../../lib/storage/history';
import { holdingsOf } from '../../../lib/storage/holdings';
import { allInvestors, getInvestor } from '../../../lib/storage/investors';
import { latestRun } from '../../../lib/storage/runs';
import { fictionalCompanies } from '../../support/companies';
import { cardsOf, firmPage, listingOf, namesOf } from '../../support/firm-pages';
import { DAY, useFreshStorage } from '../../support/records';
import { pages } from '../../support/web';
import { refresh, serve, steer } from './worker-stand-in';

useFreshStorage();

const FIRM = 'larkfield.example';
const [HOME, PORTFOLIO] = [`https://${FIRM}/`, `https://${FIRM}/portfolio`];
const companies = fictionalCompanies(18);
const others = fictionalCompanies(8, 100);
const command = (name, input) => runCommand({ name, input: { investorId: FIRM, ...input } });
const names = async () => (await holdingsOf(FIRM)).map(({ values }) => values.name).sort();
const changes = async () => (await changesSince()).map(({ kind, name }) => `${kind} ${name}`).sort();
const next = (page) => `<nav aria-label="Pagination"><a rel="next" href="/portfolio?page=${page}">Next</a></nav>`;
const spotlight = ({ name }) => `Spotlight on ${name}, who change how we all work.`;
const tile = (each) => `<div><h3>${each.name}</h3><p>${spotlight(each)}</p><a href="${each.website}">Website</a></div>`;
const collect = (list, url = PORTFOLIO) => serve(pages({ [url]: listingOf(list) })) && refresh(url);

describe('page 2 of the list', () => {
  const first = listingOf(companies.slice(0, 12), next(2));
  const second = listingOf(companies.slice(12));
  const gate = '<p>This site is for professional investors only.</p><form><button>I agree</button></form>';

  test.each([
    ['is a 404', { status: 404 }, 'partial', '12 of about 24 companies: page 2 failed. The page does not exist'],
    ['is a 403', { status: 403 }, 'blocked', '12 of about 24 companies: page 2 failed'],
    ['is a gate', firmPage('Important information', gate), 'blocked', 'investor type'],
    [
      'is a cookie wall',
      firmPage('We use cookies', '<p>They help us.</p><button>Accept all</button>'),
      'blocked',
      'consent',
    ],
    [
      'is an error under 200',
      firmPage('Our portfolio', '<p>Sorry, an error occurred.</p>'),
      'partial',
      'reported an error',
    ],
    ['is being worked on', firmPage('Exits', '<p>We are doing maintenance.</p>'), 'partial', 'reported an error'],
    ['is blank', firmPage('Our portfolio', '<ul></ul>'), 'partial', 'page 2 failed'],
    ['is cut short', second.slice(0, second.lastIndexOf('<h3>') + 7), 'partial', 'cut short'],
    ['only repeats page 1', first, 'partial', 'page 2 only repeated'],
    ['says that the list has ended', firmPage('Our portfolio', '<p>No results found.</p>'), 'complete', ''],
    ['lies under a gate', listingOf(companies.slice(12), `<div role="dialog">${gate}</div>`), 'complete', ''],
    ['leaves out its optional end tags', second.replace('</body></html>', ''), 'complete', ''],
  ])('%s', async (_, answer, outcome, cause) => {
    serve(pages({ '/portfolio': first, '/portfolio?page=2': answer }));
    const run = await refresh(PORTFOLIO);
    expect([run.outcome, run.cause ?? '']).toEqual([outcome, expect.stringContaining(cause)]);
    expect(namesOf(companies)).toEqual(expect.arrayContaining(await names()));
  });

  test('removes nothing when it is still linked and suddenly has no results', async () => {
    const list = (last) =>
      pages({ '/portfolio': listingOf(companies.slice(0, 15), next(2)), '/portfolio?page=2': last });
    serve(list(listingOf(companies.slice(15))));
    await refresh(PORTFOLIO);
    serve(list(firmPage('Our portfolio', '<p>No results found.</p>')));
    expect((await refresh(PORTFOLIO)).cause).toContain('15 of about 18 companies: page 2 had companies');
    expect(await changes()).toEqual([]);
  });

  test('names a lone card by its heading, whatever its website', async () => {
    const card = `<li class="card"><h3>Zorvex</h3><span>Robotics</span><a href="https://getgoing.example/">Visit website</a></li>`;
    serve(pages({ '/portfolio': first, '/portfolio?page=2': firmPage('Our portfolio', `<ul id="list">${card}</ul>`) }));
    await refresh(PORTFOLIO);
    expect(await names()).toContain('Zorvex');
  });

  test('names its cards by their headings, although none has a website that bears its name', async () => {
    const moved = companies.slice(12).map((each, at) => ({ ...each, website: others[at].website, description: '' }));
    serve(pages({ '/portfolio': first, '/portfolio?page=2': listingOf(moved) }));
    await refresh(PORTFOLIO);
    expect(await names()).toEqual(namesOf(companies));
  });

  test('is read on a retry, which adds nothing to Changes', async () => {
    serve(pages({ '/portfolio': first, '/portfolio?page=2': { status: 500 } }));
    await refresh(PORTFOLIO);
    const run = await refresh(PORTFOLIO);
    serve(pages({ '/portfolio': first, '/portfolio?page=2': second }));
    expect([(await steer(run, 'retry-failed')).outcome, await names(), await changes()]).toEqual([
      'complete',
      namesOf(companies),
      [],
    ]);
  });
});

describe('a removal', () => {
  test('needs a second look that agrees', async () => {
    await collect(companies);
    const answers = [listingOf(companies.slice(1)), listingOf(companies)];
    serve(({ pathname }) => (pathname === '/portfolio' ? answers.shift() : undefined));
    expect((await refresh(PORTFOLIO)).cause).toMatch(/^17 of about 18 companies: a second look/);
    expect(await changes()).toEqual([]);
    await collect(companies.slice(1));
    expect(await changes()).toEqual([`removed ${companies[0].name}`]);
  });

  test('of many flags the rows until it is answered; "Keep them" lasts, and either answer can be undone', async () => {
    const flagged = async () =>
      (await holdingsOf(FIRM)).filter(({ flags, badge }) => flags.includes('drop-pending') && badge !== 'green').length;
    await collect(companies);
    await collect(companies.slice(6));
    const { heldDrop } = await getInvestor(FIRM);
    await command('settleDrop', { accept: true });
    expect([await flagged(), (await changes()).length]).toEqual([0, 6]);
    await command('reopenDrop', { heldDrop });
    expect([await flagged(), await changes()]).toEqual([6, []]);
    await command('settleDrop', { accept: false });
    await collect(companies.slice(6));
    expect([await flagged(), await changes(), (await getInvestor(FIRM)).heldDrop]).toEqual([0, [], undefined]);
  });

  test('ends the firm’s word for the company at other firms', async () => {
    const states = async () => (await holdingsOf(FIRM)).filter(({ state }) => state === 'multi_source_verified').length;
    const theirs = [{ ...companies[0], description: 'A company that we backed early on.' }, ...others];
    await collect(companies);
    await collect(theirs, 'https://tern.example/portfolio');
    expect(await states()).toBe(1);
    await collect(others, 'https://tern.example/portfolio');
    expect(await states()).toBe(0);
  });
});

describe('a firm whose address redirects', () => {
  const THERE = 'https://granite.example/portfolio';
  const redirect = (body) => serve(pages({ [PORTFOLIO]: { url: THERE, body }, [THERE]: body }));

  test.each([
    ['its acquirer', listingOf([...companies, ...fictionalCompanies(30, 50)]), THERE],
    ['a parked page', '<title>This domain is for sale</title>', undefined],
    ['a sign-in', '<title>Sign in</title><form><input type="password"></form>', undefined],
  ])('to %s stays as it is', async (_, body, movedTo) => {
    await collect(companies);
    redirect(body);
    const run = await refresh(PORTFOLIO);
    expect([run.investorId, run.movedTo, run.cause]).toEqual([
      FIRM,
      movedTo,
      expect.stringContaining('now leads to granite.example'),
    ]);
    expect([await names(), await changes(), (await getInvestor(FIRM)).sites]).toEqual([namesOf(companies), [], [FIRM]]);
  });

  test('to a tracked firm is joined only on the user’s word', async () => {
    await collect(companies);
    await collect(companies, THERE);
    redirect(listingOf(companies));
    const run = await refresh(PORTFOLIO);
    expect([(await latestRun(FIRM)).id, (await allInvestors()).length]).toEqual([run.id, 2]);
    expect([(await steer(run, 'accept-move')).outcome, (await allInvestors()).length]).toEqual(['complete', 1]);
  });

  test('to its new domain keeps its records', async () => {
    await collect(companies);
    const ids = async () => (await holdingsOf(FIRM)).map(({ id }) => id).sort();
    const before = await ids();
    redirect(listingOf(companies));
    expect((await refresh(PORTFOLIO)).outcome).toBe('complete');
    expect([await ids(), await changes(), (await getInvestor(FIRM)).portfolioUrl]).toEqual([before, [], THERE]);
  });
});

test('Refresh reads every site of a joined firm, and one site alone removes nothing of the other', async () => {
  const OTHER = 'https://tern.example/portfolio';
  await collect(companies.slice(1));
  await collect(others.slice(1), OTHER);
  await command('joinInvestors', { otherId: 'tern.example' });
  serve(pages({ [PORTFOLIO]: listingOf(companies), [OTHER]: listingOf(others) }));
  expect(await refresh(PORTFOLIO)).toMatchObject({ outcome: 'complete', found: 26 });
  await refresh(OTHER);
  expect(await names()).toEqual(namesOf([...companies, ...others]));
  expect((await changes()).filter((change) => !change.startsWith('added'))).toEqual([]);
});

test('a framed list belongs to the firm that frames it', async () => {
  const FRAME = 'https://lists.example/embed/portfolio';
  const framed = listingOf(companies).replaceAll('Larkfield Ventures', 'Lists Capital');
  serve(pages({ [PORTFOLIO]: firmPage('Our portfolio', `<iframe src="${FRAME}"></iframe>`), [FRAME]: framed }));
  expect((await refresh(PORTFOLIO)).outcome).toBe('complete');
  expect(await allInvestors()).toMatchObject([{ id: FIRM, name: 'Larkfield Ventures', portfolioUrl: PORTFOLIO }]);
});

test('a front page’s list is partial while the portfolio page fails, and goes once that is read', async () => {
  const home = firmPage(
    'Home',
    `<h2>Our portfolio</h2><ul>${cardsOf(others)}</ul>`,
    '<a href="/portfolio">Portfolio</a>',
  );
  serve(pages({ '/': home, '/portfolio': { status: 500 } }));
  expect((await refresh(HOME)).cause).toMatch(/^8 companies, and there may be more: \/portfolio failed/);
  await collect(companies);
  expect([await names(), await changes()]).toEqual([namesOf(companies), []]);
});

const frontWith = (strip) =>
  firmPage('Home', `<h2>Our portfolio</h2><ul>${cardsOf(strip)}</ul>`, '<a href="/portfolio">Portfolio</a>');

test('a portfolio that is gone while the front page still links to it leaves the strip partial', async () => {
  await collect(companies);
  serve(pages({ '/': frontWith(companies.slice(0, 6)) }));
  expect((await refresh(PORTFOLIO)).outcome).toBe('partial');
});

test('a new website that the front page showed first is a change once the list shows it', async () => {
  const moved = companies.with(0, { ...companies[0], website: 'https://getgoing.example/' });
  await collect(companies);
  serve(pages({ '/': frontWith(moved.slice(0, 6)), '/portfolio': { status: 500 } }));
  await refresh(HOME);
  await collect(moved);
  expect(await changes()).toEqual([`changed ${companies[0].name}`]);
});

test('a company that the front page showed first is added, although the clock was set back', async () => {
  const longer = [others[0], ...companies];
  await collect(companies);
  vi.setSystemTime(Date.now() - 90 * DAY);
  serve(pages({ '/': frontWith(longer.slice(0, 6)), '/portfolio': { status: 500 } }));
  await refresh(HOME);
  await collect(longer);
  expect(await changes()).toEqual([`added ${others[0].name}`]);
});

test('a new website is told by a partial run, after a whole one that began at a filter', async () => {
  const moved = { ...companies[17], website: 'https://getgoing.example/' };
  const site = (first, second) =>
    serve(
      pages({
        '/portfolio?sector=food': listingOf(companies.slice(8, 14)),
        '/portfolio': listingOf(first, next(2)),
        '/portfolio?page=2': second,
      }),
    );
  site(companies.slice(0, 6), listingOf(companies.slice(6)));
  await refresh(`${PORTFOLIO}?sector=food`);
  expect(await names()).toEqual(namesOf(companies));
  site([moved, ...companies.slice(0, 5)], { status: 500 });
  await refresh(PORTFOLIO);
  expect(await changes()).toEqual([`changed ${moved.name}`]);
});

test('a company that exits under a new name keeps its record, and review is offered its link', async () => {
  const show = (list) => {
    const cards = list.map((each) =>
      cardsOf([each]).replace('</h3>', `</h3><span class="status">${each.status}</span>`),
    );
    return (
      serve(pages({ '/portfolio': firmPage('Our portfolio', `<ul>${cards.join('')}</ul>`) })) && refresh(PORTFOLIO)
    );
  };
  await show(companies);
  const [{ id }] = (await holdingsOf(FIRM)).filter(({ values }) => values.name === companies[0].name);
  await show(
    companies.with(0, { ...companies[0], name: 'Quietwork', description: 'Builds robots.', status: 'exited' }),
  );
  expect(await changes()).toEqual(['exited Quietwork']);
  expect((await holdingsOf(FIRM)).find((each) => each.id === id).concerns).toContainEqual(
    expect.objectContaining({ cause: 'left-out', field: 'website', value: companies[0].website }),
  );
});

test('two companies that swap websites have new websites, and keep their names', async () => {
  const [one, other, ...rest] = companies;
  await collect(companies);
  await collect([{ ...one, website: other.website }, { ...other, website: one.website }, ...rest]);
  const told = (await changesSince()).map(({ name, fields }) => [name, ...fields.map(({ field }) => field)]);
  expect(told.sort()).toEqual(namesOf([one, other]).map((name) => [name, 'website']));
});

test.each([
  ['cards of its own', (some) => `<div>${some.map(tile).join('')}</div>`],
  ['the same cards', (some) => `<ul>${cardsOf(some.map((each) => ({ ...each, description: spotlight(each) })))}</ul>`],
])('a move into or out of a featured section with %s is no change, and a new text in the list is', async (_, show) => {
  const feature = (from, all = companies) => {
    const featured = `<h2>Featured</h2>${show(all.slice(from, from + 3))}`;
    const rest = `<h2>All companies</h2><ul>${cardsOf(all.toSpliced(from, 3))}</ul>`;
    serve(pages({ '/portfolio': firmPage('Our portfolio', featured + rest) }));
    return refresh(PORTFOLIO);
  };
  await feature(0);
  await feature(3);
  expect([await names(), await changes()]).toEqual([namesOf(companies), []]);
  await feature(3, companies.with(9, { ...companies[9], description: 'It now builds tidal turbines for harbours.' }));
  expect(await changes()).toEqual([`changed ${companies[9].name}`]);
});

test('featured companies that the list below leaves out are collected', async () => {
  const featured = `<h2>Featured</h2><div>${companies.slice(0, 3).map(tile).join('')}</div>`;
  const rest = `<h2>All companies</h2><ul>${cardsOf(companies.slice(3))}</ul>`;
  serve(pages({ '/portfolio': firmPage('Our portfolio', featured + rest) }));
  await refresh(PORTFOLIO);
  expect(await names()).toEqual(namesOf(companies));
});

test('a few exits in a design of their own are collected by their links to the firm’s company pages', async () => {
  const [listed, [exit]] = [companies.slice(0, 12), others];
  const logo = ({ name, slug }) => `<a href="/portfolio/${slug}"><img src="/${slug}.png" alt="${name}"></a>`;
  const about = ({ name, description, website }) =>
    firmPage(name, `<p>${description}</p><a href="${website}">Visit website</a>`);
  const list = `<ul>${listed.map((each) => `<li>${logo(each)}<h3>${each.name}</h3></li>`).join('')}</ul>`;
  const after = `<section><h2>A proud moment</h2><figure>${logo(exit)}</figure></section>
    <a href="/team/ida-voss"><img src="/ida.png" alt="Ida Voss"></a>`;
  serve(
    pages({
      '/portfolio': firmPage('Our portfolio', list + after),
      ...Object.fromEntries([...listed, exit].map((each) => [`/portfolio/${each.slug}`, about(each)])),
    }),
  );
  expect((await refresh(PORTFOLIO)).outcome).toBe('complete');
  expect(await names()).toEqual(namesOf([...listed, exit]));
});

test('a front page in a folder leads on to the portfolio too', async () => {
  const strip = `<h2>Our portfolio</h2><ul>${cardsOf(companies.slice(0, 5))}</ul>`;
  const home = firmPage('Bold ideas', strip, '<a href="/site/portfolio.html">Portfolio</a>');
  serve(pages({ '/site/': home, '/site/portfolio.html': listingOf(companies) }));
  expect(await refresh(`${HOME}site/`)).toMatchObject({ outcome: 'complete', found: 18 });
});

test('an overview leads to the list beneath it, and one fund’s page to the other funds’', async () => {
  const overview = listingOf(companies.slice(0, 5)).replace(
    '<ul',
    '<a href="/portfolio/investments">Investments</a><ul',
  );
  serve(pages({ '/portfolio': overview, '/portfolio/investments': listingOf(companies) }));
  expect(await refresh(PORTFOLIO)).toMatchObject({ outcome: 'complete', found: 18 });

  const menu = '<a href="/fund-1">Fund I</a><a href="/fund-2">Fund II</a>';
  const fund = (title, some) => firmPage(title, `<h2>Portfolio companies</h2><ul>${cardsOf(some)}</ul>`, menu);
  const home = firmPage('Home', '<p>We invest early.</p>', menu);
  serve(pages({ '/': home, '/fund-1': fund('Fund I', companies), '/fund-2': fund('Fund II', others) }));
  expect(await refresh('https://tern.example/')).toMatchObject({ outcome: 'complete', found: 26 });
});

test('a page for founders that lists nothing casts no doubt on the front page’s list', async () => {
  const list = `<h2>Our portfolio</h2><ul>${cardsOf(companies)}</ul>`;
  const pitch = firmPage('Startups', '<p>Send us your deck.</p>');
  serve(pages({ '/': firmPage('Home', list, '<a href="/startups">Startups</a>'), '/startups': pitch }));
  expect(await refresh(HOME)).toMatchObject({ outcome: 'complete', found: 18 });
});

test('"None of these" takes back the rows of all pages of the list, and holds', async () => {
  serve(
    pages({
      '/portfolio': listingOf(companies.slice(0, 12), next(2)),
      '/portfolio?page=2': listingOf(companies.slice(12)),
    }),
  );
  await refresh(PORTFOLIO);
  await command('dismissPage', { url: PORTFOLIO });
  await refresh(PORTFOLIO);
  expect([await names(), await changes()]).toEqual([[], []]);
});

test('a corrected list replaces the rows that came from another page', async () => {
  await collect(others, `${HOME}investments`);
  vi.setSystemTime(Date.now() + DAY);
  await runCommand({ name: 'saveChoice', input: { url: PORTFOLIO, choice: null } });
  await collect(companies);
  expect([await names(), await changes()]).toEqual([namesOf(companies), []]);
});
