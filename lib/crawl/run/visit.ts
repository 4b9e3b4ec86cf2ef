import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { Reading } from '../../model/reading';
import type { Step } from '../../model/step';
import { routeIn } from '../../text/addresses';
import { sameSite, siteLabel } from '../../text/hosts';
import { isCutShort } from '../fetch/cut-short';
import { FetchError } from '../fetch/errors';
import { LeavesSite } from '../fetch/request';
import { type Retrieved, retrieve, retrieveInView } from '../fetch/retrieve';
import { HOME_SCORE } from '../queue/links';
import { isCompanyStep, isSecondLook } from '../queue/queue';
import type { Crawl } from './crawl';
import { companyKeys, isListing } from './listed';
import { checkRedirect } from './moves';
import { isWorthAFrame, needsWindow, SAME_VIEW } from './needs-rendering';
import { readRequestFor, readRetrieved } from './read';
import { visitSitemap } from './sitemaps';
import { type ReadPage, storePage } from './store-page';
import { followReveal, render, renderInFrame } from './tabs';

/** Whether a link about a company led to a page about it, and not to a parent company or back to the list. */
function reachedTheCompany({ queue }: Crawl, step: Step, url: string): boolean {
  if (url === step.url) return true;
  if (step.kind === 'company-site') return siteLabel(new URL(url).hostname) === siteLabel(new URL(step.url).hostname);
  if (!sameSite(url, step.url)) return false;
  if (isFrontPage(url) || queue.at(url))
    throw new FetchError('gone', 'The page redirects to the front page or the list.');
  return true;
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

/** Reads a page in a frame of the clicked tab, if that is worth it and shows no less than the fetch did. */
async function readAsDrawn(crawl: Crawl, step: Step, page: ReadPage, signal: AbortSignal): Promise<boolean> {
  if (!isWorthAFrame(crawl, step, page)) return false;
  const isRead = await renderInFrame(crawl, step, signal, SAME_VIEW * companyKeys(page.reading).length);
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
