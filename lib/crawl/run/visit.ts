import type { Reading } from '../../model/reading';
import type { Step } from '../../model/step';
import { runCommand } from '../../storage/commands';
import { ensureInvestor, findInvestor } from '../../storage/investor-sites';
import { sameSite, siteLabel } from '../../text/hosts';
import { FetchError } from '../fetch/errors';
import { LeavesSite } from '../fetch/request';
import { type Retrieved, retrieve, retrieveInView } from '../fetch/retrieve';
import { isFrontPage, STRONG_LINK } from '../queue/links';
import { isCompanyStep } from '../queue/queue';
import type { Crawl } from './crawl';
import { readOffscreen, readRequestFor } from './read';
import { visitSitemap } from './sitemaps';
import { addsCompanies, isListing, isTeaser, type ReadPage, storePage } from './store-page';
import { followReveal, render } from './tabs';

/** Whether a link about a company led to a page about it, and not to a parent company or back to the list. */
function reachedTheCompany({ queue }: Crawl, step: Step, url: string): boolean {
  if (url === step.url) return true;
  if (step.kind === 'company-site') return siteLabel(new URL(url).hostname) === siteLabel(new URL(step.url).hostname);
  if (!sameSite(url, step.url)) return false;
  if (isFrontPage(url) || queue.at(url))
    throw new FetchError('gone', 'The page redirects to the front page or the list.');
  return true;
}

/** A firm whose address redirects to another site has moved there, and a click there must find the same records. */
async function followMove({ run }: Crawl, url: string): Promise<void> {
  const known = await findInvestor(url);
  if (known) run.investorId = known.id;
  else {
    const { id: otherId } = await ensureInvestor(url);
    await runCommand({ name: 'joinInvestors', input: { investorId: run.investorId, otherId } });
  }
  run.url = url;
}

/** Windows are costly, so one is opened only for a page that is likely to be wanted and to add something. */
function needsWindow(crawl: Crawl, step: Step, reading: Reading): boolean {
  if (!reading.needsRender || reading.kind === 'blocked' || step.kind === 'company-site') return false;
  if (step.kind === 'company') return reading.needsRender === 'shell';
  if (isListing(reading)) return !isTeaser(crawl, step, reading) && addsCompanies(crawl, step, reading);
  if (reading.needsRender === 'more' && reading.kind !== 'listing') return false;
  return step.kind !== 'search' || step.levelsLeft === undefined || (step.score ?? 0) >= STRONG_LINK;
}

async function read(crawl: Crawl, step: Step, retrieved: Retrieved, signal: AbortSignal): Promise<ReadPage> {
  const { url, contentType, bytes, at, cache, personal } = retrieved;
  const request = await readRequestFor(crawl.run, step, crawl.usesAi);
  // A PDF has no sign-out link by which the chain could tell that it is private.
  if (personal && request.ai === 'public-pages') request.ai = undefined;
  const reading = await readOffscreen({ runId: crawl.run.id, url, contentType, bytes, request }, signal);
  return { reading, payload: bytes, contentType, at, cache };
}

async function visitByFetch(crawl: Crawl, step: Step, signal: AbortSignal): Promise<void> {
  const retrieved = step.inView
    ? await retrieveInView(step.url, step.isPdf === true, signal)
    : await retrieve(crawl, step, signal);
  if (!retrieved || (isCompanyStep(step) && !reachedTheCompany(crawl, step, retrieved.url))) return;
  if (step.kind === 'search' && step.order === 0 && !sameSite(retrieved.url, crawl.run.url)) {
    await followMove(crawl, retrieved.url);
  }
  const page = await read(crawl, step, retrieved, signal);
  signal.throwIfAborted();
  if (retrieved.cache?.rendered || !needsWindow(crawl, step, page.reading)) return storePage(crawl, step, page);

  crawl.queue.update(step, { render: true });
  try {
    await render(crawl, step, signal);
  } catch (error) {
    // Without a window, the rows of the fetched page are better than none.
    if (!isCompanyStep(step) && !step.companies && !signal.aborted) await storePage(crawl, step, page);
    throw error;
  }
}

/** Does one step. It throws `FetchError`, `AccessMissing` or `StorageFault` where it cannot. */
export async function visit(crawl: Crawl, step: Step, signal: AbortSignal): Promise<void> {
  try {
    if (step.kind === 'reveal') await followReveal(crawl, step, signal);
    else if (step.kind === 'sitemap') await visitSitemap(crawl, step, signal);
    else if (step.render) await render(crawl, step, signal);
    else await visitByFetch(crawl, step, signal);
  } catch (error) {
    if (!(error instanceof LeavesSite && step.kind === 'company')) throw error;
  }
}
