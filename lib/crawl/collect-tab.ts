import { messageOf } from '../model/errors';
import type { Investor } from '../model/investor';
import type { TabOrder, TabResult } from '../model/orders';
import type { Run } from '../model/run';
import { tabUrl } from '../platform/access';
import { showGlimpse } from '../platform/messages';
import { ensureInvestor, findInvestor, investorIdFor } from '../storage/investor-sites';
import { getSettings } from '../storage/settings';
import { absorb, isTeaser } from './absorb';
import type { Crawl } from './crawl';
import { isRecent, launch, newCrawl, REPLACED, resume, stop, unfinishedCrawl } from './crawls';
import { type Click, type FirstLook, type Look, takeFirstLook } from './first-look';
import { sendFirstRows } from './glimpse';
import { isFrontPage, leadsOnwards, STRONG_LINK, searchLeads, startLead, TEASER } from './leads';
import { StorageFault } from './setback';

const resultOf = ({ run }: Crawl): TabResult => ({ kind: 'run', runId: run.id, investorId: run.investorId });

function mayJoin({ run }: Crawl, { refresh, restart }: TabOrder): boolean {
  const isAlive = run.state === 'running' || (run.state === 'paused' && isRecent(run));
  return isAlive && !refresh && !restart;
}

/** Opening the popup again, on a page that the run has from this tab, only shows the run. */
function hasSeen({ run, frontier }: Crawl, url: string, tabId: number): boolean {
  const step = frontier.at(url);
  const isSiteCheck = run.trigger === 'company-sites' && url === run.url;
  const isInterrupted = run.state === 'paused' && run.pausedBy !== 'user';
  return !isInterrupted && (isSiteCheck || (step?.tabId === tabId && step.kind === 'reveal'));
}

async function takeIn(crawl: Crawl, { lead, page, more, others }: FirstLook): Promise<void> {
  const { frontier } = crawl;
  const step = frontier.add(lead);
  frontier.active.add(step);
  try {
    frontier.update(step, { ...lead, render: undefined, tabResult: undefined, failure: undefined });
    await absorb(crawl, step, page);
    frontier.update(step, { status: more ? 'queued' : 'done' });
  } finally {
    frontier.active.delete(step);
  }
  // A click on a front page with a few of the companies goes on to the rest.
  const { reading } = page;
  const wider = isFrontPage(lead.url) ? reading.portfolioLinks.filter(({ score }) => score >= STRONG_LINK) : [];
  for (const other of [...others, ...searchLeads(reading.url, wider.slice(0, 1), 1)]) frontier.add(other);
}

/** The click has given back the access that a closed tab took. A pause that the user chose stays. */
async function rejoin(crawl: Crawl, tabId: number): Promise<TabResult> {
  crawl.run.tabId = tabId;
  crawl.frontier.requeue(({ status, lostTab }) => status === 'held' && lostTab === true);
  await (crawl.run.pausedBy === 'user' ? crawl.save() : resume(crawl));
  return resultOf(crawl);
}

async function collect(order: TabOrder, click: Click, trigger: Run['trigger']): Promise<TabResult> {
  const { investorId, url, tabId, options } = click;
  const earlier = await unfinishedCrawl(investorId);
  const joined = earlier && trigger === 'click' && mayJoin(earlier, order) ? earlier : undefined;
  if (joined && hasSeen(joined, url, tabId)) return resultOf(joined);
  // Before the tab is read, since stopping a run also stops the reading of its tab.
  if (earlier?.isRunning && !joined) await stop(earlier, REPLACED);

  const look = await takeFirstLook(click);
  if (joined && joined.run.state !== 'ended') {
    if (look.kind === 'found') await takeIn(joined, look);
    return rejoin(joined, tabId);
  }
  if (look.kind !== 'found' && (trigger === 'click' || look.kind === 'forbidden')) {
    const { reading: _, ...result } = look;
    return result;
  }

  if (earlier) await stop(earlier, REPLACED);
  const crawl = newCrawl({ investorId, url, tabId, trigger, options });
  if (trigger === 'click' && look.kind === 'found') {
    if (click.isNew) sendFirstRows(click, look.page.reading);
    await takeIn(crawl, look);
  } else await beginSearch(crawl, look);
  if (!crawl.frontier.steps.some(({ fruitful }) => fruitful)) await ensureInvestor(url);
  await launch(crawl);
  return resultOf(crawl);
}

/** A search starts from the links of the page in view, unless that page is the portfolio itself. */
async function beginSearch(crawl: Crawl, look: Look): Promise<void> {
  const { frontier, run } = crawl;
  const reading = look.kind === 'found' ? look.page.reading : look.reading;
  const lead = { ...startLead(run.url), score: 0 };
  if (look.kind === 'found' && reading?.kind === 'listing') {
    if (!isTeaser(crawl, lead, reading)) return takeIn(crawl, look);
  }
  const start = frontier.add(lead);
  if (!reading) return;
  // A teaser stays queued, behind the links that promise more.
  frontier.update(start, reading.kind === 'listing' && look.kind === 'found' ? TEASER : { status: 'done' });
  for (const onwards of leadsOnwards(start, reading)) frontier.add(onwards);
}

async function answer(order: TabOrder, trigger: Run['trigger']): Promise<TabResult> {
  const url = await tabUrl(order.tabId);
  if (!url || !/^https?:/.test(url)) return { kind: 'forbidden' };
  let known: Investor | undefined;
  try {
    known = await findInvestor(url);
    const { tabId, force, refresh } = order;
    if (known) showGlimpse({ tabId, investorId: known.id });
    const [investorId, { pageLimit }] = await Promise.all([known?.id ?? investorIdFor(url), getSettings()]);
    const click = {
      investorId,
      url,
      tabId,
      isNew: !known,
      options: { force, refresh, cookies: known?.cookies, pageLimit },
    };
    // One click at a time for each firm, so that two in the same moment start one run.
    const result = await navigator.locks.request(`firm ${investorId}`, () => collect(order, click, trigger));
    return { ...(known && { investorId }), ...result };
  } catch (error) {
    const { quota, message } = error instanceof StorageFault ? error : new StorageFault(error);
    return { kind: 'error', cause: quota ? message : messageOf(error), quota, investorId: known?.id };
  }
}

export const collectTab = (order: TabOrder): Promise<TabResult> => answer(order, 'click');
export const findPortfolio = (order: TabOrder): Promise<TabResult> => answer(order, 'find');
