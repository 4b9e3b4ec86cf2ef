import * as z from 'zod/mini';
import type { RunMessage } from '../../model/messages';
import type { Step } from '../../model/step';
import { giveConsent } from '../../storage/ai';
import { runCommand } from '../../storage/commands';
import { allowCookies, findInvestor } from '../../storage/investor-sites';
import { latestRun } from '../../storage/runs';
import { getSettings } from '../../storage/settings';
import { isSecondLook } from '../queue/queue';
import type { Crawl } from './crawl';
import { followMove } from './moves';
import { crawlOf, resume, STOPPED_BY_USER, stop, unfinishedCrawl } from './runs';

const isFailed = ({ status }: Step): boolean => status === 'failed';
const AFRESH = { retried: true, tabResult: undefined };

/** The commands that take a site from a firm, and the input that names that firm. */
const FIRM_LOSING_SITE = new Map([
  ['deleteInvestor', 'investorId'],
  ['joinInvestors', 'otherId'],
  ['separateInvestors', 'investorId'],
]);

/** Runs a storage command. A firm that loses a site has its run stopped first, which would store that site's pages anew. */
export async function runCommandBesideRuns(message: { name: string; input: unknown }): Promise<unknown> {
  const key = FIRM_LOSING_SITE.get(message.name);
  const investorId = key && z.record(z.string(), z.string()).parse(message.input)[key];
  const crawl = investorId && (await unfinishedCrawl(investorId));
  if (crawl) await stop(crawl, 'The firm was deleted, joined with another or separated from one.');
  return runCommand(message as Parameters<typeof runCommand>[0]);
}

/** Reads again the pages that failed or left a sign of more. What a second look doubted is read again as a whole. */
function retryUnfinished({ queue }: Crawl): void {
  const looks = queue.steps.filter(isSecondLook);
  const isDoubted = (step: Step) => step.companies !== undefined && looks.some(({ url }) => url === step.url);
  for (const look of looks) queue.update(look, { status: 'dropped', companies: undefined });
  const isUnfinished = (step: Step) =>
    isFailed(step) || step.signs?.some(({ kind }) => kind !== 'unnamed') || isDoubted(step);
  queue.requeue((step) => !isSecondLook(step) && isUnfinished(step), AFRESH);
}

/** What each way of going on does to the queue first. */
const PREPARATIONS: Record<Exclude<RunMessage['action'], 'pause' | 'stop'>, (crawl: Crawl) => void | Promise<void>> = {
  resume: ({ queue }) => queue.requeue(({ status }) => status === 'held'),
  'retry-failed': retryUnfinished,
  'retry-with-cookies': async ({ run, queue }) => {
    await allowCookies(run.url);
    run.options.cookies = true;
    queue.requeue(isFailed, AFRESH);
  },
  'accept-move': async (crawl) => {
    const { investorId, movedTo } = crawl.run;
    if (!movedTo) return;
    const owner = await findInvestor(movedTo);
    if (owner && owner.id !== investorId)
      await runCommandBesideRuns({ name: 'joinInvestors', input: { investorId, otherId: owner.id } });
    await followMove(crawl, movedTo);
    crawl.queue.requeue(isFailed, AFRESH);
  },
  'go-on': async ({ run, queue }) => {
    run.options.pageLimit += (await getSettings()).pageLimit;
    queue.requeue(({ status }) => status === 'over-limit');
  },
  'agree-to-ai': async ({ run, queue }) => {
    await giveConsent(run.url);
    run.notices = run.notices.filter(({ kind }) => kind !== 'ai-consent');
    queue.requeue(({ needsConsent }) => needsConsent === true, { tabResult: undefined, needsConsent: undefined });
  },
};

export async function controlRun({ runId, action }: RunMessage): Promise<void> {
  const crawl = await crawlOf(runId);
  if (!crawl) throw new Error('This run no longer exists.');
  if (action === 'stop') return stop(crawl, STOPPED_BY_USER);
  if (action === 'pause') {
    const { notices } = crawl.run;
    if (crawl.isRunning) crawl.setState({ state: 'paused', pausedBy: 'user', cause: 'You paused this run.', notices });
    return crawl.save();
  }
  const isReplaced = crawl.run.trigger !== 'company-page' && (await latestRun(crawl.run.investorId))?.id !== runId;
  if (isReplaced) throw new Error('A later run has replaced this one.');
  await PREPARATIONS[action](crawl);
  await resume(crawl);
}
