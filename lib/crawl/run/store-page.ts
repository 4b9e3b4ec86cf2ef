import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { CachedPage } from '../../model/evidence';
import type { Reading } from '../../model/reading';
import type { Step } from '../../model/step';
import { cachePage } from '../../storage/evidence';
import { ensureInvestor } from '../../storage/investor-sites';
import { getInvestor } from '../../storage/investors';
import { savePage } from '../../storage/save-page';
import { sameSite } from '../../text/hosts';
import { errorOfBlockPage, FetchError, StorageFault } from '../fetch/errors';
import {
  companyPagesToQueue,
  embedsToQueue,
  furtherSearches,
  linkedCompanies,
  nextPagesToQueue,
  partsToQueue,
  STRONG_LINK,
  searchesPastFront,
  searchesPastList,
  TEASER,
} from '../queue/links';
import { isCompanyStep, isSearch, isSecondLook } from '../queue/queue';
import type { Crawl } from './crawl';
import { addsCompanies, continuesList, isPortfolio, isTeaser, lacksExpectedRows } from './judge-page';
import { companiesAfter, isListing, isOnFront, setAsideKeys } from './listed';
import { noteReading } from './notes';
import { noteSecondLook } from './second-look';

/** A reading with the payload that backs it. */
export interface ReadPage {
  reading: Reading;
  payload: string | Uint8Array<ArrayBuffer>;
  contentType: string;
  at?: number;
  /** What to remember of the fetch. */
  cache?: CachedPage;
}

async function saveReading({ run, queue }: Crawl, step: Step, page: ReadPage): Promise<void> {
  const { payload, contentType, at, cache } = page;
  const about = isCompanyStep(step) ? { kind: step.kind, url: step.company?.link ?? step.url } : undefined;
  const pageNumber = about
    ? undefined
    : queue.steps.filter((each) => each.companies && each.order < step.order).length + 1;
  // A framed list belongs to the firm that frames it, whatever its own host calls itself.
  const isFramed = !sameSite(page.reading.url, step.entry ?? run.url);
  const reading = isFramed ? { ...page.reading, investorName: step.investorName } : page.reading;
  const { investorId, id: runId } = run;
  const { companies } = await savePage(
    { investorId, runId, payload, contentType, reading, at, about, pageNumber, entryUrl: step.entry },
    async ({ checksum }) => cache && cachePage({ ...cache, checksum }),
  ).catch((cause: unknown) => {
    throw new StorageFault(cause);
  });
  queue.update(step, { fruitful: step.fruitful || companies > 0 });
}

/** Ends the search of the site on which a list has been found, but for its parts and better links that wait for access. */
function endSearch({ queue }: Crawl, found: Step): void {
  for (const other of queue.steps.filter(isSearch)) {
    const isBetter = other.status === 'held' && (other.score ?? 0) > (found.score ?? 1);
    const isOver = other.status === 'done' || other.status === 'failed';
    if (!isOver && !isBetter && !other.isPart && sameSite(other.url, found.entry ?? found.url))
      queue.update(other, { status: 'dropped' });
  }
}

/** Queues the other pages over which the portfolio is split, also those that the search had meant to try. */
function queueParts({ queue }: Crawl, reading: Reading): void {
  for (const link of partsToQueue(reading)) queue.update(queue.add(link), { isPart: true });
}

/** Queues the links of a page that is not the portfolio. Once a front page has given a list, only the strong ones. */
function continueSearch(crawl: Crawl, step: Step, reading: Reading): void {
  const hasStrip = crawl.queue.steps.some((other) => other.companies && isOnFront(other));
  const onward = furtherSearches(step, reading).filter(({ score = 0 }) => !hasStrip || score >= STRONG_LINK);
  for (const queuedLink of onward) crawl.queue.add({ ...queuedLink, unlinked: step.unlinked });
  if (!step.isPart) queueParts(crawl, reading);
}

/** Notes a listing page's companies on its step, and queues its further pages, embeds and company pages. */
function followListing(crawl: Crawl, step: Step, reading: Reading): void {
  const { run, queue } = crawl;
  const { entry } = step;
  const [continues, followsRepeat] = [continuesList(crawl, step, reading), !addsCompanies(crawl, step, reading)];
  const isFirstReading = !step.companies;
  queue.update(step, {
    companies: companiesAfter(step, reading),
    setAside: setAsideKeys(reading),
    kind: step.kind === 'search' ? 'listing' : step.kind,
    signs: continues ? reading.signs : undefined,
    statedCount: reading.statedCount ?? step.statedCount,
  });
  run.portfolioUrl ??= entry;
  if (isFirstReading && (!isOnFront(step) || step.lastResort || step.press)) endSearch(crawl, step);
  const onward = [...nextPagesToQueue(reading), ...embedsToQueue(reading, step.kind === 'reveal')];
  const isFront = isFirstReading && isOnFront(step) && step.kind !== 'embed' && !step.press && isFrontPage(reading.url);
  const isEntry = isFirstReading && entry === reading.url && !run.options.force;
  const isGiven = step.kind === 'reveal' || step.isStart === true;
  const queuedLinks = [
    ...(continues ? onward.map((link) => ({ ...link, entry, followsRepeat })) : []),
    ...(isFront ? searchesPastFront(reading) : isEntry ? searchesPastList(reading, isGiven) : []),
    ...companyPagesToQueue(reading.url, linkedCompanies(reading)).filter(({ url }) => !queue.at(url)?.companies),
  ];
  for (const queuedLink of queuedLinks) {
    const known = queue.add(queuedLink);
    // An address that the front page still links to is not merely out of date.
    if (isFront && known.isStart && known.failure) queue.update(known, { isStart: false, score: queuedLink.score });
  }
  queueParts(crawl, reading);
}

/** The page's rows were counted, and their pages queued, before the model set them aside. */
function forgetSetAside({ queue }: Crawl, step: Step, reading: Reading): void {
  const { setAside = [] } = reading.ai ?? {};
  if (setAside.length === 0) return;
  // What the model takes for one company's page is no list, and so cannot make the run complete.
  if (step.companies && !isListing(reading))
    queue.update(step, {
      companies: reading.kind === 'company' ? undefined : companiesAfter(step, reading),
      setAside: setAsideKeys(reading),
    });
  const kept = new Set(reading.findings.map(({ values }) => values.detailUrl?.value));
  for (const link of setAside.flatMap(({ values }) => values.detailUrl?.value ?? [])) {
    const page = kept.has(link) ? undefined : queue.find({ kind: 'company', url: link });
    if (page?.status === 'queued') queue.update(page, { status: 'dropped' });
  }
}

/** Stores what a page says and queues where it leads. A block page gives a `FetchError` and nothing else. */
export async function storePage(crawl: Crawl, step: Step, page: ReadPage): Promise<void> {
  const { reading } = page;
  const { run, queue } = crawl;
  if (isSecondLook(step)) return noteSecondLook(crawl, step, reading);
  if (reading.kind === 'blocked') throw errorOfBlockPage(reading);
  if (step.kind === 'listing' && !step.companies && lacksExpectedRows(crawl, step, reading)) {
    throw new FetchError('unreadable', 'A link to more of the list led to a page that is not part of it.');
  }
  const listsCompanies = await isPortfolio(crawl, step, reading);
  const isPassedOver = isSearch(step) && (!listsCompanies || isTeaser(crawl, step, reading));
  // A front page without a list gets an entry too, so that it is not reported as a portfolio page that gave none.
  if (listsCompanies ? !isPassedOver : isFrontPage(reading.url))
    queue.update(step, { entry: step.entry ?? reading.url });
  const isExpected = step.kind === 'reveal' || (step.kind === 'listing' && Boolean(reading.ai?.setAside?.length));
  // Any page other than the one in view is stored only as what the crawl went there for.
  const isWanted = !isPassedOver && (listsCompanies || isCompanyStep(step) || (isExpected && !isListing(reading)));
  const wanted: Reading = isWanted ? reading : { ...reading, kind: 'other', findings: [], ai: undefined };
  await saveReading(crawl, step, { ...page, reading: wanted });
  await noteReading(crawl, step, reading);
  if (!isCompanyStep(step)) forgetSetAside(crawl, step, reading);

  if (isPassedOver) continueSearch(crawl, step, reading);
  if (listsCompanies && isPassedOver) queue.update(step, TEASER);
  else if (listsCompanies) {
    // A listing of bare links stores nothing yet, and its company pages need a firm to belong to.
    if (!step.fruitful && !(await getInvestor(run.investorId))) await ensureInvestor(run.url);
    followListing(crawl, step, reading);
  } else if (!isCompanyStep(step) && step.kind !== 'embed') {
    for (const queuedLink of embedsToQueue(reading, step.kind === 'reveal', step.entry)) queue.add(queuedLink);
  }
}
