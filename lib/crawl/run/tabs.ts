import PQueue from 'p-queue';
import { LIVE_TYPE, type TabReport } from '../../model/messages';
import type { Capture } from '../../model/reading';
import type { Step } from '../../model/step';
import { hasHostAccess, tabUrl } from '../../platform/access';
import { inRenderFrame } from '../../platform/render-frame';
import { inRenderWindow } from '../../platform/render-window';
import {
  continueReading,
  isReading,
  pressMenuItem,
  readTab,
  stopReading,
  waitUntilSettled,
} from '../../platform/tab-calls';
import { originsOf, pageKey } from '../../text/addresses';
import { sameSite } from '../../text/hosts';
import { mayFollow } from '../../text/private-hosts';
import { siteOf } from '../../text/sites';
import { AccessMissing, FetchError, StorageFault } from '../fetch/errors';
import { pacerFor } from '../fetch/pacer';
import { isCompanyStep } from '../queue/queue';
import type { Crawl } from './crawl';
import { companyKeys } from './listed';
import { readRequestFor } from './read';
import { type ReadPage, storePage } from './store-page';

const POLL_INTERVAL = 1000;
const windows = new PQueue({ concurrency: 3 });

/** Where a page is shown: a tab's own page, or Assay's frame in it. */
interface View {
  tabId: number;
  frameId?: number;
}

export const pageOfCapture = ({ html, reading }: Capture): ReadPage => ({
  reading,
  payload: html,
  contentType: LIVE_TYPE,
});

/** Saves what a tab reports. It needs nothing but the stored step, so any worker can take the report. */
export async function takeReport(crawl: Crawl, report: Exclude<TabReport, { type: 'picked' }>, tabId: number) {
  const step = crawl.queue.steps.find((each) => each.tabId === tabId && each.status === 'queued');
  if (!step || crawl.run.state === 'ended') return;
  if (report.type === 'capture') {
    await storePage(crawl, step, pageOfCapture(report.capture)).catch((error: unknown) => {
      const cause = error instanceof FetchError || error instanceof StorageFault ? error.message : undefined;
      if (!cause) throw error;
      crawl.queue.update(step, { tabResult: { cause } });
    });
  } else if (crawl.isRunning && !step.tabResult) {
    const { signs = [], cause } = report;
    crawl.queue.update(step, { signs, tabResult: { cause: signs.length > 0 ? undefined : cause } });
  }
  crawl.changed();
  await crawl.save();
}

/** Waits for the tab's last report. False means that the page has gone and none will come. */
async function awaitLastReport(
  crawl: Crawl,
  step: Step,
  { tabId, frameId }: View,
  signal: AbortSignal,
): Promise<boolean> {
  const { id } = crawl.run;
  let reading =
    !step.tabResult && ((await isReading(tabId, id, frameId)) || (await continueReading(tabId, id, frameId)));
  for (let askedAt = performance.now(); reading && !step.tabResult && !signal.aborted; ) {
    await crawl.nextChange(POLL_INTERVAL);
    if (performance.now() - askedAt < POLL_INTERVAL) continue;
    reading = await isReading(tabId, id, frameId);
    askedAt = performance.now();
  }
  if (signal.aborted || step.tabResult?.cause) await stopReading(tabId, id, frameId);
  signal.throwIfAborted();
  if (step.tabResult?.cause) throw new FetchError('unreadable', step.tabResult.cause);
  return step.tabResult !== undefined;
}

/** Reads the page that a tab shows, and all that it has to reveal. False if it went away first, or shows fewer companies than `least`. */
async function readToTheEnd(crawl: Crawl, step: Step, view: View, signal: AbortSignal, least = 0): Promise<boolean> {
  const { tabId, frameId } = view;
  if (step.press && !(await pressMenuItem(tabId, step.press, frameId))) {
    throw new FetchError('gone', `The menu has no “${step.press}”.`);
  }
  if (step.kind !== 'reveal' && !isCompanyStep(step)) await waitUntilSettled(tabId, frameId);
  const start = await readTab(tabId, await readRequestFor(crawl.run, step), frameId);
  signal.throwIfAborted();
  if (start.kind === 'failed' && frameId === undefined) throw new FetchError('unreadable', start.cause);
  if (start.kind !== 'page' || companyKeys(start.capture.reading).length < least) return false;
  const { url } = step;
  const finalUrl = start.capture.reading.url;
  if (!mayFollow(url, finalUrl)) throw new FetchError('unreadable', 'It redirects to a private address.');
  if (!sameSite(finalUrl, step.finalUrl ?? url)) {
    throw new FetchError('unreadable', `Its scripts lead to another site, ${new URL(finalUrl).host}.`);
  }
  if (step.press) crawl.queue.update(step, { finalUrl });
  const cache = { url, finalUrl, fetchedAt: Date.now(), status: 200, contentType: LIVE_TYPE, rendered: true };
  await storePage(crawl, step, { ...pageOfCapture(start.capture), cache: isCompanyStep(step) ? cache : undefined });
  const { kind, worthAsking } = start.capture.reading;
  const isPassedOver = step.kind === 'search' && (step.lastResort || (kind !== 'listing' && !worthAsking));
  if (!start.more || isPassedOver) return true;
  crawl.queue.update(step, { tabId, tabResult: undefined });
  await crawl.save();
  return awaitLastReport(crawl, step, view, signal);
}

const addressToShow = ({ url, finalUrl = url, press }: Step): string => (press ? url : finalUrl);

/** Reads a page of the list in a frame of the clicked tab. False where that cannot be done, or shows too little. */
export async function renderInFrame(crawl: Crawl, step: Step, signal: AbortSignal, least = 0): Promise<boolean> {
  const { tabId } = crawl.run;
  const url = addressToShow(step);
  // A tab's reports are told apart by its id alone, and company pages are read side by side.
  if (tabId === undefined || isCompanyStep(step)) return false;
  if (!(await tabUrl(tabId))?.startsWith(`${new URL(url).origin}/`)) return false;
  if (!step.inView) await crawl.robots.check(url, signal);
  return inRenderFrame(tabId, async (show) => {
    const turn = await pacerFor(url).turn(url, signal);
    const frameId = await show(url).finally(turn.release);
    return frameId !== undefined && readToTheEnd(crawl, step, { tabId, frameId }, signal, least);
  }).finally(() => crawl.queue.update(step, { tabId: undefined, tabResult: undefined }));
}

/** Reads a page as the user's own tab would be read: in an unfocused window, or without host access in a frame. */
export async function render(crawl: Crawl, step: Step, signal: AbortSignal): Promise<void> {
  const { run } = crawl;
  const url = addressToShow(step);
  const domain = siteOf(new URL(url)).replace(/:\d+$/, '');
  if (!(await hasHostAccess(url))) {
    if (!run.options.cookies && (await renderInFrame(crawl, step, signal))) return;
    const reason = `Part of ${new URL(url).host} shows only in a real window. Assay needs access to open one.`;
    // The whole site, since cookies can be kept only from hosts to which Assay has access.
    throw new AccessMissing({ origins: originsOf([`https://${domain}`]), reason });
  }
  if (!step.inView) await crawl.robots.check(url, signal);
  const readInWindow: Parameters<typeof inRenderWindow<boolean>>[1] = async (tabId, show) => {
    const turn = await pacerFor(url).turn(url, signal);
    await show(url, signal).finally(turn.release);
    return readToTheEnd(crawl, step, { tabId }, signal);
  };
  try {
    const cookieSite = run.options.cookies && sameSite(url, run.url) ? domain : undefined;
    const isRead = await windows.add(() => inRenderWindow(cookieSite, readInWindow), { signal });
    if (!isRead) throw new FetchError('unreachable', 'The page could not be read in a window.');
  } finally {
    crawl.queue.update(step, { tabId: undefined, tabResult: undefined });
  }
}

/** Follows the reading of the user's own tab. If the tab has left the page, a window of ours takes over. */
export async function followReveal(crawl: Crawl, step: Step, signal: AbortSignal): Promise<void> {
  const { tabId } = step;
  if (tabId !== undefined) {
    if (await awaitLastReport(crawl, step, { tabId }, signal)) return;
    const url = await tabUrl(tabId);
    if (url && pageKey(url) === step.key && (await readToTheEnd(crawl, step, { tabId }, signal))) return;
  }
  if (step.fruitful && !step.companies) return;
  crawl.queue.update(step, { kind: 'listing', render: true, inView: true, tabId: undefined });
  await render(crawl, step, signal);
}
