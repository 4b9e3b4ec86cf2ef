import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { Investor } from '../../model/investor';
import type { TabMessage, TabResult } from '../../model/messages';
import type { Reading } from '../../model/reading';
import type { Run } from '../../model/run';
import { tabUrl } from '../../platform/access';
import { showPreview } from '../../platform/messages';
import { allowsCookies, ensureInvestor, findInvestor, investorIdFor } from '../../storage/investor-sites';
import { restorePage } from '../../storage/list-corrections';
import { latestRun } from '../../storage/runs';
import { getSettings } from '../../storage/settings';
import { messageOf } from '../../text/parse';
import { previewOf } from '../../trust/derive';
import { StorageFault } from '../fetch/errors';
import { furtherSearches, HOME_SCORE, PROMISING_LINK, STRONG_LINK, startLink, TEASER } from '../queue/links';
import { type Click, type ClickResult, type FoundPage, readClickedTab } from './clicked-tab';
import type { Crawl } from './crawl';
import { isTeaser } from './judge-page';
import { isListing } from './listed';
import { crawlOf, isRecent, launch, newCrawl, REPLACED, resume, STOPPED_BY_USER, stop, unfinishedCrawl } from './runs';
import { storePage } from './store-page';

/** More than the popup shows without scrolling. */
const SCREENFUL = 12;

/** Saving a long list takes longer than reading it, so the popup gets the first rows meanwhile, scored as they will be. */
function sendFirstRows({ investorId, tabId }: Click, reading: Reading): void {
  if (reading.findings.length <= SCREENFUL) return;
  const first = { ...reading, findings: reading.findings.slice(0, SCREENFUL) };
  showPreview({ tabId, holdings: previewOf(investorId, first) });
}

const resultOf = ({ run }: Crawl): TabResult => ({ kind: 'run', runId: run.id, investorId: run.investorId });

function mayJoin({ run }: Crawl, { refresh, restart }: TabMessage): boolean {
  const isAlive = run.state === 'running' || (run.state === 'paused' && isRecent(run));
  return isAlive && !refresh && !restart;
}

/** Opening the popup again, on a page that the run has from this tab, only shows the run. */
function hasSeen({ run, queue }: Crawl, url: string, tabId: number): boolean {
  const step = queue.at(url);
  const isSiteCheck = run.trigger === 'company-sites' && url === run.url;
  const isInterrupted = run.state === 'paused' && run.pausedBy !== 'user';
  return !isInterrupted && (isSiteCheck || (step?.tabId === tabId && step.kind === 'reveal'));
}

async function storeClickedPage(crawl: Crawl, { queuedLink, page, more, others }: FoundPage): Promise<void> {
  const { queue } = crawl;
  const step = queue.add(queuedLink);
  queue.active.add(step);
  try {
    queue.update(step, { ...queuedLink, render: undefined, tabResult: undefined, failure: undefined });
    await storePage(crawl, step, page);
    queue.update(step, { status: more ? 'queued' : 'done' });
  } finally {
    queue.active.delete(step);
  }
  for (const other of others) queue.add(other);
}

/** The click has given back the access that a closed tab took. A pause that the user chose stays. */
async function rejoin(crawl: Crawl, tabId: number): Promise<TabResult> {
  crawl.run.tabId = tabId;
  crawl.queue.requeue(({ status, lostTab }) => status === 'held' && lostTab === true);
  await (crawl.run.pausedBy === 'user' ? crawl.save() : resume(crawl));
  return resultOf(crawl);
}

/** The run that the user stopped on this page today. Opening the popup again must not undo that. */
async function stoppedHere({ investorId, url }: Click): Promise<Crawl | undefined> {
  const run = await latestRun(investorId);
  const crawl = run?.cause === STOPPED_BY_USER && isRecent(run) ? await crawlOf(run.id) : undefined;
  return crawl?.queue.at(url) ? crawl : undefined;
}

const readingOf = (clicked: ClickResult): Reading | undefined =>
  clicked.kind === 'found' ? clicked.page.reading : clicked.reading;

/** A front page that shows a strip of logos and links to the portfolio is searched without a further click. */
function leadsToPortfolio(url: string, clicked: ClickResult): boolean {
  const reading = readingOf(clicked);
  if (reading?.kind !== 'listing' || isListing(reading) || reading.signedIn || !isFrontPage(url)) return false;
  const hasEmbeds = clicked.kind === 'needs-access' || reading.embeds.length > 0;
  return !hasEmbeds && reading.portfolioLinks.some(({ score }) => score >= STRONG_LINK);
}

async function collect(message: TabMessage, click: Click, trigger: Run['trigger']): Promise<TabResult> {
  const { investorId, url, tabId, options } = click;
  const isPlainClick = trigger === 'click' && !message.refresh && !message.restart && !message.force && !message.askAi;
  const stopped = isPlainClick && (await stoppedHere(click));
  if (stopped) return resultOf(stopped);
  const earlier = await unfinishedCrawl(investorId);
  const joined = earlier && trigger === 'click' && mayJoin(earlier, message) ? earlier : undefined;
  if (joined && hasSeen(joined, url, tabId)) return resultOf(joined);
  // Before the tab is read, since stopping a run also stops the reading of its tab.
  if (earlier?.isRunning && !joined) await stop(earlier, REPLACED);

  const clicked = await readClickedTab(click);
  if (joined && joined.run.state !== 'ended') {
    if (clicked.kind === 'found') await storeClickedPage(joined, clicked);
    return rejoin(joined, tabId);
  }
  const reading = readingOf(clicked);
  const signedIn = reading?.signedIn;
  if (trigger === 'find' && signedIn && clicked.kind !== 'found') return { kind: 'no-portfolio', signedIn };
  const leadsOn = leadsToPortfolio(url, clicked);
  if (clicked.kind !== 'found' && ((trigger === 'click' && !leadsOn) || clicked.kind === 'forbidden')) {
    const { reading: _, ...result } = clicked;
    return result.kind === 'no-portfolio' ? { ...result, signedIn } : result;
  }

  // One company's page adds to the firm's records, and leaves its run and report as they are.
  const isOnePage = trigger === 'click' && reading?.kind === 'company';
  if (earlier && !isOnePage) await stop(earlier, REPLACED);
  const crawl = newCrawl(
    { investorId, url, tabId, trigger: isOnePage ? 'company-page' : trigger, options },
    click.runId,
  );
  if (trigger === 'click' && clicked.kind === 'found' && !leadsOn) {
    if (click.isNew) sendFirstRows(click, clicked.page.reading);
    await storeClickedPage(crawl, clicked);
    if (!crawl.queue.steps.some(({ fruitful }) => fruitful)) await ensureInvestor(url);
  } else await beginSearch(crawl, clicked);
  await launch(crawl);
  return resultOf(crawl);
}

/**
 * A search starts from the promising links of the page in view, unless that page is the portfolio itself. Other links
 * are followed only from pages that the site gives without cookies.
 */
async function beginSearch(crawl: Crawl, clicked: ClickResult): Promise<void> {
  const { queue, run } = crawl;
  const reading = readingOf(clicked);
  const queuedLink = { ...startLink(run.url), score: 0 };
  const hasList = clicked.kind === 'found' && reading && isListing(reading);
  if (hasList && (isFrontPage(run.url) || !isTeaser(crawl, queuedLink, reading)))
    return storeClickedPage(crawl, clicked);
  const start = queue.add(queuedLink);
  if (!reading) return;
  // A teaser or a front page stays queued, behind the links that promise more.
  const isWorthFetching = isFrontPage(run.url) || reading.kind === 'listing';
  queue.update(start, hasList ? TEASER : isWorthFetching ? { score: HOME_SCORE } : { status: 'done' });
  for (const link of furtherSearches(start, reading)) if ((link.score ?? 0) >= PROMISING_LINK) queue.add(link);
}

async function answerClick(message: TabMessage, trigger: Run['trigger']): Promise<TabResult> {
  const url = await tabUrl(message.tabId);
  if (!url || !/^https?:/.test(url)) return { kind: 'forbidden' };
  let known: Investor | undefined;
  try {
    known = await findInvestor(url);
    const { tabId, force, askAi, refresh } = message;
    if (known) showPreview({ tabId, investorId: known.id });
    if (known && (force || askAi)) await restorePage(known.id, url);
    const [investorId, { pageLimit }] = await Promise.all([known?.id ?? investorIdFor(url), getSettings()]);
    const click = {
      investorId,
      url,
      tabId,
      runId: crypto.randomUUID(),
      mayAsk: trigger === 'click',
      isNew: !known,
      dismissedPages: force || askAi ? [] : known?.dismissedPages,
      options: { force, askAi, refresh, cookies: known && allowsCookies(known, url), pageLimit },
    };
    // One click at a time for each firm, so that two in the same moment start one run.
    const result = await navigator.locks.request(`firm ${investorId}`, () => collect(message, click, trigger));
    return { ...(known && { investorId }), ...result };
  } catch (error) {
    const { quota, message } = error instanceof StorageFault ? error : new StorageFault(error);
    return { kind: 'error', cause: quota ? message : messageOf(error), quota, investorId: known?.id };
  }
}

export const collectTab = (message: TabMessage): Promise<TabResult> => answerClick(message, 'click');
export const findPortfolio = (message: TabMessage): Promise<TabResult> => answerClick(message, 'find');
