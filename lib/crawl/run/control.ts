import type { RunMessage } from '../../model/messages';
import type { Step } from '../../model/step';
import { allowSignedIn } from '../../storage/ai';
import { runCommand } from '../../storage/commands';
import { latestRun } from '../../storage/runs';
import { getSettings } from '../../storage/settings';
import type { Crawl } from './crawl';
import { crawlOf, resume, stop } from './runs';

const isFailed = ({ status }: Step): boolean => status === 'failed';
const AFRESH = { retried: true, tabResult: undefined };

/** What each way of going on does to the queue first. */
const PREPARATIONS: Record<Exclude<RunMessage['action'], 'pause' | 'stop'>, (crawl: Crawl) => void | Promise<void>> = {
  resume: ({ queue }) => queue.requeue(({ status }) => status === 'held'),
  'retry-failed': ({ queue }) => queue.requeue(isFailed, AFRESH),
  'retry-with-cookies': async ({ run, queue }) => {
    await runCommand({ name: 'updateInvestor', input: { investorId: run.investorId, cookies: true } });
    run.options.cookies = true;
    queue.requeue(isFailed, AFRESH);
  },
  'go-on': async ({ run, queue }) => {
    run.options.pageLimit += (await getSettings()).pageLimit;
    queue.requeue(({ status }) => status === 'over-limit');
  },
  'agree-to-ai': async ({ run, queue }) => {
    await allowSignedIn(run.url);
    run.notices = run.notices.filter(({ kind }) => kind !== 'ai-consent');
    queue.requeue(({ needsConsent }) => needsConsent === true, { tabResult: undefined, needsConsent: undefined });
  },
};

export async function controlRun({ runId, action }: RunMessage): Promise<void> {
  const crawl = await crawlOf(runId);
  if (!crawl) throw new Error('This run no longer exists.');
  if (action === 'stop') return stop(crawl, 'You stopped this run.');
  if (action === 'pause') {
    const { notices } = crawl.run;
    if (crawl.isRunning) crawl.setState({ state: 'paused', pausedBy: 'user', cause: 'You paused this run.', notices });
    return crawl.save();
  }
  if ((await latestRun(crawl.run.investorId))?.id !== runId) throw new Error('A later run has replaced this one.');
  await PREPARATIONS[action](crawl);
  await resume(crawl);
}
