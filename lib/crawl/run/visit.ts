import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { Reading } from '../../model/reading';
import type { Step } from '../../model/step';
import { routeIn } from '../../text/addresses';
import { sameSite, siteLabel } from '../../text/hosts';
import { isCutShort } from '../fetch/cut-short';
import { FetchError } from '../fetch/errors';
import { LeavesSite } from '../fetch/request';
import { type Retrieved, retrieve, retrieveInView } from '../fetch/retrieve';
import { HOME_SCORE, LIKELY_LINK, PROMISING_LINK, STRONG_LINK } from '../queue/links';
import { isCompanyStep, isSecondLook } from '../queue/queue';
import type { Crawl } from './crawl';
import { companyKeys, countOn, isListing, isOnFront, listingSteps, repeatsPage, seriesOf } from './listed';
import { checkRedirect } from './moves';
import { readRequestFor, readRetrieved } from './read';
import { firstLookAt } from './second-look';
import { visitSitemap } from './sitemaps';
import { continuesList, isTeaser, mayBePortfolio, type ReadPage, storePage } from './store-page';
import { followReveal, render, renderInFrame } from './tabs';

/** A portfolio page with scripts and no more companies than this may be only what stands before they run. */
const FEW = 4;
/** A second look by fetch stands for the page as it was drawn only if it shows this share of its companies. */
const SAME_VIEW = 0.9;

/** Whether a link about a company led to a page about it, and not to a parent company or back to the list. */
function reachedTheCompany({ queue }: Crawl, step: Step, url: string): boolean {
  if (url === step.url) return true;
  if (step.kind === 'company-site') return siteLabel(new URL(url).hostname) === siteLabel(new URL(step.url).hostname);
  if (!sameSite(url, step.url)) return false;
  if (isFrontPage(url) || queue.at(url))
    throw new FetchError('gone', 'The page redirects to the front page or the list.');
  return true;
}

const hasScripts = ({ payload }: ReadPage): boolean =>
  typeof payload !== 'string' && /<script[^>]*\ssrc=|\bfetch\(|\.innerHTML\b/i.test(new TextDecoder().decode(payload));

/** Whether the first page of a search has so few links that a script must draw its menu. */
function lacksMenu({ run }: Crawl, step: Step, page: ReadPage): boolean {
  const { linkCount, portfolioLinks } = page.reading;
  const leadsOn = portfolioLinks.some(({ score }) => score >= STRONG_LINK);
  return (
    step.isStart === true &&
    run.tabId === undefined &&
    linkCount <= FEW &&
    !leadsOn &&
    !isListing(page.reading) &&
    hasScripts(page)
  );
}

/** Whether the page that a search took for the portfolio has so little that its scripts must have the rest. */
function looksUnfilled({ queue }: Crawl, step: Step, page: ReadPage): boolean {
  const { reading } = page;
  if (reading.parts?.length && !isListing(reading) && !step.isPart) return false;
  if (step.kind !== 'search' || isFrontPage(reading.url) || reading.embeds.length + reading.nextPages.length > 0)
    return false;
  const found = companyKeys(reading).length + reading.companyLinks.length;
  const isExpected = reading.kind === 'listing' || (!step.isStart && (step.score ?? 0) >= LIKELY_LINK);
  const isFew = found <= FEW || found < countOn(queue.steps.filter(isOnFront));
  return isExpected && isFew && hasScripts(page);
}

/** Whether the server gave the first page again, so that a script must turn to the one that the address asks for. */
function isTurnedByScript({ queue }: Crawl, step: Step, page: ReadPage): boolean {
  const [first, ...later] = listingSteps(queue.steps).filter((other) => seriesOf(other) === seriesOf(step));
  return (
    first !== undefined &&
    later.every(({ render }) => render) &&
    repeatsPage(first, step.url, companyKeys(page.reading)) &&
    hasScripts(page)
  );
}

/** Windows are costly, so one is opened only for a page that is likely to be wanted and to add something. */
function needsWindow(crawl: Crawl, step: Step, page: ReadPage): boolean {
  const { reading } = page;
  if (reading.kind === 'blocked' || step.kind === 'company-site' || step.isPdf) return false;
  if (step.kind === 'company') return reading.needsRender === 'shell';
  if (isSecondLook(step)) {
    const first = firstLookAt(crawl, step.url);
    const shown = first?.kind === 'reveal' ? countOn([first]) : 0;
    return first ? companyKeys(reading).length < SAME_VIEW * shown : reading.needsRender === 'more';
  }
  if (!mayBePortfolio(crawl, step, reading)) return false;
  if (isTurnedByScript(crawl, step, page)) return true;
  if (!reading.needsRender) return looksUnfilled(crawl, step, page) || lacksMenu(crawl, step, page);
  if (isListing(reading)) return !isTeaser(crawl, step, reading) && continuesList(crawl, step, reading);
  if (reading.needsRender === 'more' && reading.kind !== 'listing') return false;
  return step.kind !== 'search' || step.levelsLeft === undefined || (step.score ?? 0) >= STRONG_LINK;
}

/** The last card of a page that is cut short may be half a card. */
const asCutShort = (reading: Reading): Reading => ({
  ...reading,
  findings: reading.findings.slice(0, -1),
  signs: [{ kind: 'cut-short' }],
  needsRender: undefined,
});

async function read(crawl: Crawl, step: Step, retrieved: Retrieved, signal: AbortSignal): Promise<ReadPage> {
  const { contentType, bytes, at, cache } = retrieved;
  const request = await readRequestFor(crawl.run, step, crawl.usesAi);
  const reading = await readRetrieved(crawl.run.id, retrieved, request, signal);
  const page = { reading, payload: bytes, contentType, at, cache };
  if (reading.kind === 'blocked' || step.kind === 'company-site' || !isCutShort(bytes, contentType)) return page;
  // It is asked for again first. After that, the rows that it has are better than none.
  if (!step.attempts || !isListing(reading) || isSecondLook(step))
    throw new FetchError('busy', 'The page was cut short.');
  return { ...page, reading: asCutShort(reading) };
}

/**
 * A script may add rows and leave no sign of that in the markup. So the portfolio that a search has found is read as the
 * browser draws it, where that costs the user nothing and shows no less. So is a shell that may be the portfolio.
 */
async function readAsDrawn(crawl: Crawl, step: Step, page: ReadPage, signal: AbortSignal): Promise<boolean> {
  const { reading } = page;
  if (step.kind !== 'search' || !hasScripts(page)) return false;
  const isFound = isListing(reading) && mayBePortfolio(crawl, step, reading) && !isTeaser(crawl, step, reading);
  const mayHideIt = reading.needsRender === 'shell' && (step.score ?? 0) >= PROMISING_LINK && !isFrontPage(reading.url);
  if (!isFound && !mayHideIt) return false;
  const isRead = await renderInFrame(crawl, step, signal, SAME_VIEW * companyKeys(reading).length);
  if (isRead) crawl.queue.update(step, { render: true });
  return isRead;
}

async function visitByFetch(crawl: Crawl, step: Step, signal: AbortSignal): Promise<void> {
  const retrieved =
    step.inView && (step.isPdf || !crawl.run.options.cookies)
      ? await retrieveInView(step.url, step.isPdf === true, signal)
      : await retrieve(crawl, step, signal);
  if (!retrieved || (isCompanyStep(step) && !reachedTheCompany(crawl, step, retrieved.url))) return;
  if (!isCompanyStep(step) && step.kind !== 'embed') await checkRedirect(crawl, step, retrieved, signal);
  crawl.queue.update(step, { finalUrl: retrieved.url });
  const page = await read(crawl, step, retrieved, signal);
  signal.throwIfAborted();
  if (retrieved.cache?.rendered || !needsWindow(crawl, step, page)) {
    return (await readAsDrawn(crawl, step, page, signal)) ? undefined : storePage(crawl, step, page);
  }

  crawl.queue.update(step, { render: true });
  try {
    await render(crawl, step, signal);
  } catch (error) {
    // Without a window, the rows of the fetched page are better than none.
    const isOfList = !isCompanyStep(step) && !isSecondLook(step);
    if (isOfList && !step.companies && !signal.aborted) await storePage(crawl, step, page);
    throw error;
  }
}

/** Does one step. It throws `FetchError`, `AccessMissing` or `StorageFault` where it cannot. */
export async function visit(crawl: Crawl, step: Step, signal: AbortSignal): Promise<void> {
  try {
    if (step.kind === 'reveal') await followReveal(crawl, step, signal);
    else if (step.kind === 'sitemap') await visitSitemap(crawl, step, signal);
    else if (step.render || step.press || (routeIn(new URL(step.url)) && !isCompanyStep(step)))
      await render(crawl, step, signal);
    else await visitByFetch(crawl, step, signal);
  } catch (error) {
    const isGone = error instanceof FetchError && error.kind === 'gone';
    // The portfolio may have another address now.
    if (isGone && step.isStart)
      crawl.queue.add({ kind: 'search', url: new URL('/', step.url).href, score: HOME_SCORE });
    const { via, score, levelsLeft, vouchedFor } = step;
    if (isGone && via) crawl.queue.add({ kind: 'search', ...via, score, levelsLeft, vouchedFor });
    if (!(error instanceof LeavesSite && step.kind === 'company')) throw error;
  }
}
