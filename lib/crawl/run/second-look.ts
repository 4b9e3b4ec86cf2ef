import type { Reading } from '../../model/reading';
import type { Step } from '../../model/step';
import type { MissingCompany } from '../../storage/finish-collection';
import { samePage } from '../../text/addresses';
import { countOf } from '../../text/counts';
import { groupBy, shareOf } from '../../text/grouping';
import { errorOfBlockPage, FetchError } from '../fetch/errors';
import { isSecondLook } from '../queue/queue';
import type { Crawl } from './crawl';
import { type Gap, nameOfPage } from './gaps';
import { companiesAfter, countOn, nameIn, namesOn, portfolioOf, seriesOf } from './listed';

/** A list is shuffled if less than this share of its adjacent companies are adjacent again at the second look. */
const SHUFFLED = 1 / 3;

const wasFetched = ({ kind, render, press }: Step): boolean => kind === 'listing' && !render && !press;

/** The step that read this page for the list, if the run did. A view behind a menu item outranks the page's first. */
export function firstLookAt({ queue }: Crawl, url: string): Step | undefined {
  const isThere = (step: Step) => samePage(step.finalUrl ?? step.url, url) || samePage(step.url, url);
  const looks = portfolioOf(queue.steps).pages.filter(isThere);
  return looks.find(({ press }) => press) ?? looks[0];
}

/** Numbered pages that share companies: a strip that each of them shows, or an order that shifts between requests. */
function overlappingPages(pages: Step[]): Step[] {
  const overlaps = (series: Step[]) => countOn(series) < series.reduce((sum, page) => sum + countOn([page]), 0);
  return [...groupBy(pages, (page) => [seriesOf(page)]).values()].filter(overlaps).flat();
}

/**
 * Queues a second look at the pages that held the missing companies. The run's fetched pages are read again too, since
 * a company may have moved to one that answered wrongly; and so are pages that overlap, which may hide others.
 */
export function queueSecondLooks(crawl: Crawl, missing: MissingCompany[]): void {
  const { pages } = portfolioOf(crawl.queue.steps);
  const again = (missing.length > 0 ? pages : overlappingPages(pages)).filter(wasFetched);
  const formerPages = missing.flatMap(({ heldBy }) => heldBy);
  for (const address of new Set([...again, ...formerPages].map(({ url }) => url))) {
    const { url = address, entry, inView, isPdf, kind, render, press } = firstLookAt(crawl, address) ?? {};
    crawl.queue.add({ kind: 'second-look', url, entry, isPdf, inView: inView || kind === 'reveal', render, press });
  }
}

/** Keeps the companies that a second look shows. A page that has just listed some cannot be empty now. */
export function noteSecondLook({ queue }: Crawl, step: Step, reading: Reading): void {
  if (reading.kind === 'blocked') throw errorOfBlockPage(reading);
  const companies = companiesAfter(step, reading);
  if (companies.length === 0 && step.entry) throw new FetchError('unreadable', 'It showed no companies this time.');
  queue.update(step, { companies, signs: reading.signs });
}

const pairsOn = ({ companies = [] }: Step): string[] =>
  companies.slice(1).map((key, index) => `${nameIn(companies[index] ?? '')} | ${nameIn(key)}`);

/** Whether the pages gave other companies in another order. A page that is only shuffled in itself hides none. */
function isShuffled(looks: { first: Step; second: Step }[]): boolean {
  const differs = looks.some(({ first, second }) => countOn([first, second]) > countOn([first]));
  const before = new Set(looks.flatMap(({ first }) => pairsOn(first)));
  const after = looks.flatMap(({ second }) => pairsOn(second));
  return differs && shareOf(after, (pair) => before.has(pair)) < SHUFFLED;
}

/** A page that the list still links to, which held several of the missing companies and now adds none, has failed. */
function emptiedPageGap({ queue }: Crawl, missing: MissingCompany[]): Gap | undefined {
  const { pages } = portfolioOf(queue.steps);
  for (const [url, lost] of groupBy(missing, ({ heldBy }) => [...new Set(heldBy.map(({ url }) => url))])) {
    const step = queue.at(url);
    if (lost.length < 2 || step?.kind !== 'listing' || step.status !== 'done') continue;
    if (countOn(pages.filter((page) => page !== step)) < countOn(pages)) continue;
    const text = `${nameOfPage(step)} had companies of its own before, and gave none this time.`;
    return { kind: 'failed', text, lacks: lost.length };
  }
  return undefined;
}

export interface SecondOpinion {
  /** Set where it shows that the first reading was short. */
  doubt?: Gap;
  /** The missing records that it does not confirm as gone. */
  unconfirmedIds: string[];
}

/** What the second looks say of the first reading, and of the companies that it lacks. */
export function secondOpinion(crawl: Crawl, missing: MissingCompany[]): SecondOpinion {
  const { queue } = crawl;
  const seen = namesOn(portfolioOf(queue.steps).pages);
  const unseenOn = (look: Step) => [...namesOn([look])].filter((name) => !seen.has(name));
  const lookAt = (url: string) => queue.find({ url, ...firstLookAt(crawl, url), kind: 'second-look' });
  const repeated = queue.steps.filter(isSecondLook).flatMap((second) => {
    const first = second.companies && firstLookAt(crawl, second.url);
    return first ? [{ first, second }] : [];
  });
  // A fetched page and a drawn one differ in what they hide, so only like is compared with like.
  const alike = repeated.filter(({ first, second }) => wasFetched(first) && !second.render);
  const overlooked = new Set(alike.flatMap(({ second }) => unseenOn(second)));
  for (const { names, heldBy } of missing) {
    const atFormerPages = heldBy.flatMap(({ url, isOwn }) => (isOwn && lookAt(url)) || []);
    const shown = namesOn([...repeated.map(({ second }) => second), ...atFormerPages]);
    for (const name of names) if (shown.has(name) && !seen.has(name)) overlooked.add(name);
  }
  const confirmsGone = (look: Step | undefined, names: string[]): boolean => {
    if (look?.status !== 'done') return look?.failure?.kind === 'gone';
    if (look.signs?.some(({ kind, unless }) => kind !== 'unnamed' && !unless)) return false;
    // A page that the run did not read, and that shows other companies, is of another list, which may have it still.
    return unseenOn(look).every((name) => look.entry !== undefined && !names.includes(name));
  };
  const unconfirmedIds = missing
    .filter(({ names, heldBy }) => !heldBy.every(({ url }) => confirmsGone(lookAt(url), names)))
    .map(({ id }) => id);
  const lacks = overlooked.size;
  const text = isShuffled(alike)
    ? 'the order changes with each request, so its pages overlap.'
    : lacks > 0 && `a second look at the list showed ${countOf(lacks, 'company', 'companies')} that the first did not.`;
  return { unconfirmedIds, doubt: text ? { kind: 'more', text, lacks } : emptiedPageGap(crawl, missing) };
}
