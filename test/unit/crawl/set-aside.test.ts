import './worker-stand-in';
import { beforeEach, expect, test, vi } from 'vitest';
import { readJob } from '../../../lib/crawl/run/read-job';
import { newCrawl } from '../../../lib/crawl/run/runs';
import { storePage } from '../../../lib/crawl/run/store-page';
import { runCommand } from '../../../lib/storage/commands';
import { changesSince } from '../../../lib/storage/history';
import { holdingsOf } from '../../../lib/storage/holdings';
import { columnOf, factsIn, knowing, listing, onListings, templateOf } from '../../support/ai/models';
import { CODE_NAMED, codeNamedPortfolio, companyPage } from '../../support/ai/pages';
import { fictionalCompanies } from '../../support/companies';
import { listingOf, namesOf } from '../../support/firm-pages';
import { useFreshStorage } from '../../support/records';
import { pages } from '../../support/web';
import { chainWith } from '../ai/read';
import { refresh, serve, useAi } from './worker-stand-in';

useFreshStorage();
beforeEach(() => {
  vi.stubGlobal('navigator', { locks: { request: (_name, _options, work) => work() } });
  useAi(undefined);
});

const FIRM = 'larkfield.example';
const PORTFOLIO = `https://${FIRM}/portfolio`;
const companies = fictionalCompanies(18);
const thirds = [0, 6, 12].map((start) => companies.slice(start, start + 6));
const next = (page) => `<nav aria-label="Pagination"><a rel="next" href="/portfolio?page=${page}">Next</a></nav>`;
const exported = async () =>
  (await holdingsOf(FIRM)).flatMap(({ values, rejected }) => (rejected ? [] : values.name)).sort();
const confidences = async () => (await holdingsOf(FIRM)).map(({ confidence }) => confidence);
const bringBack = () => runCommand({ name: 'overruleAi', input: { url: PORTFOLIO, scope: 'rows' } });

/** Serves the lists as numbered pages. With `isEndless`, every further page repeats the last. */
const servePages = (lists, isEndless = false) =>
  serve(({ pathname, searchParams }) => {
    const page = Number(searchParams.get('page') ?? 1);
    const list = lists[page - 1] ?? lists.at(-1);
    return pathname === '/portfolio' ? listingOf(list, isEndless || lists[page] ? next(page + 1) : '') : undefined;
  });

const linkingToPages = (some) =>
  some.reduce(
    (html, { name, slug }) => html.replace(`<h3>${name}<`, `<h3><a href="/portfolio/${slug}">${name}</a><`),
    listingOf(some),
  );

function answerBy(model) {
  const chain = chainWith(model);
  useAi(chain.ask);
  return chain.prompts;
}

const filtering = (some) =>
  onListings((input) => {
    const filter = { column: columnOf(input, ...namesOf(companies)), test: 'has', texts: namesOf(some) };
    return listing({ lists: [{ list: 'L1', rules: [], drop: [filter] }] });
  });

test.each([
  ['every row', thirds, 'partial'],
  ['every new row', [thirds[0], [companies[0], ...thirds[1]], thirds[2]], 'complete'],
])('the crawl goes on past a page on which the model sets aside %s', async (_, lists, outcome) => {
  servePages(lists);
  await refresh(PORTFOLIO);
  answerBy(filtering(thirds[1]));
  expect(await refresh(PORTFOLIO)).toMatchObject({ outcome, found: 12, ai: { setAside: 6 } });
  expect([await exported(), await changesSince()]).toEqual([namesOf([...thirds[0], ...thirds[2]]), []]);
  await bringBack();
  expect(await exported()).toEqual(namesOf(companies));
});

test('a company that leaves is removed, and the rows that are set aside are not', async () => {
  answerBy(filtering(thirds[1].slice(1)));
  servePages(thirds);
  await refresh(PORTFOLIO);
  servePages([thirds[0], thirds[1], thirds[2].slice(1)]);
  expect((await refresh(PORTFOLIO)).outcome).toBe('complete');
  expect(await changesSince()).toMatchObject([{ kind: 'removed', name: companies[12].name }]);
});

test('pages that repeat the same rejected rows for ever come to an end', async () => {
  answerBy(filtering(thirds[2]));
  const requests = servePages(thirds, true);
  await refresh(PORTFOLIO);
  expect(requests).not.toContain(`${PORTFOLIO}?page=6`);
});

test.each([
  ['other', thirds],
  ['company', thirds],
  ['company', [companies]],
])('a list that the model calls "%s" leaves the run partial, and one click brings it back', async (page, lists) => {
  const prompts = answerBy(({ instructions, input }) =>
    templateOf(instructions) === 'detail'
      ? { page, facts: factsIn(input, { name: companies[0].name }), wrong: [] }
      : listing({ page }),
  );
  servePages(lists);
  expect((await refresh(PORTFOLIO)).outcome).toBe('partial');
  await bringBack();
  expect((await refresh(PORTFOLIO)).outcome).toBe('complete');
  expect(await exported()).toEqual(namesOf(companies));
  expect(new Set(prompts.map(({ input }) => input)).size).toBeLessThanOrEqual(2);
});

test('the pages of rows that the model sets aside leave the queue, when its answer follows the first rows of a tab', async () => {
  const [kept, rejected] = thirds;
  const bytes = new TextEncoder().encode(linkingToPages([...kept, ...rejected]));
  const job = { url: PORTFOLIO, contentType: 'text/html', bytes };
  const crawl = newCrawl({ investorId: FIRM, url: PORTFOLIO, trigger: 'click', options: { pageLimit: 50 } });
  const step = crawl.queue.add({ kind: 'reveal', url: PORTFOLIO });
  const queuedAfter = async (request) => {
    const reading = await readJob({ ...job, request }, chainWith(filtering(rejected)).ask);
    await storePage(crawl, step, { reading, payload: bytes, contentType: job.contentType });
    return crawl.queue.steps
      .flatMap(({ company, status }) => (company && status === 'queued' ? company.name : []))
      .sort();
  };
  expect(await queuedAfter({})).toEqual(namesOf([...kept, ...rejected]));
  expect(await queuedAfter({ ai: 'all-pages' })).toEqual(namesOf(kept));
});

test('company pages that the model rejects count as corrections, so that the popup offers the way back', async () => {
  const some = thirds[0];
  const own = some.map((one) => [`/portfolio/${one.slug}`, companyPage(one)]);
  serve(pages({ '/portfolio': linkingToPages(some), ...Object.fromEntries(own) }));
  answerBy(({ instructions }) =>
    templateOf(instructions) === 'detail' ? { page: 'other', facts: [], wrong: [] } : listing(),
  );
  expect((await refresh(PORTFOLIO)).ai).toMatchObject({ corrected: 6, setAside: 0 });
  expect(await exported()).toEqual(namesOf(some));
});

test.each([
  ['the same', ''],
  ['an edited', '<p>Updated in spring.</p>'],
])(
  'names that the model mends on %s page replace the misread ones, with no change and no less confidence',
  async (_, edit) => {
    serve(pages({ '/portfolio': codeNamedPortfolio() }));
    await refresh(PORTFOLIO);
    const before = Math.max(...(await confidences()));
    serve(pages({ '/portfolio': codeNamedPortfolio().replace('</main>', `${edit}</main>`) }));
    answerBy(knowing(CODE_NAMED.map(({ name }) => ({ name }))));
    expect((await refresh(PORTFOLIO)).outcome).toBe('complete');
    expect([await exported(), await changesSince()]).toEqual([namesOf(CODE_NAMED), []]);

    expect(Math.min(...(await confidences()))).toBeGreaterThanOrEqual(before);
  },
);
