import * as z from 'zod/mini';
import { answerAsk } from '../ai/answer-ask';
import { askRequestSchema } from '../model/ai-ask';
import {
  firmsOrderSchema,
  investorOrderSchema,
  pendingIntentSchema,
  runOrderSchema,
  tabOrderSchema,
} from '../model/orders';
import { snapshotOrderSchema, type TabReport } from '../model/tab';
import { onAccessGranted, tabUrl } from '../platform/access';
import { onAlarm, onBrowserStart, setAlarm } from '../platform/alarms';
import { answerAnyone, answerOwnPages } from '../platform/answering';
import { whileAwake } from '../platform/keep-alive';
import { closeLeftoverWindows } from '../platform/render-window';
import { onTabReport } from '../platform/tab-reading';
import { runCommand } from '../storage/commands';
import { checkCompanySites, collectFirms } from './collect-firms';
import { collectTab, findPortfolio } from './collect-tab';
import { crawlOf, stop, takeUpRuns, unfinishedCrawl, useNewAccess } from './crawls';
import { intend, settleIntent } from './intents';
import { readSnapshot } from './read-offscreen';
import { steerRun } from './steer';
import { takeReport } from './tabs';
import { refreshDueFirms, tidyUp } from './upkeep';

const commandSchema = z.object({ name: z.string(), input: z.unknown() });
const askSchema = z.object({ runId: z.string(), request: askRequestSchema });
const firmsGoneSchema = z.object({ investorId: z.string(), otherId: z.optional(z.string()) });

/** A run of a firm that is deleted or joined into another would bring it back. */
async function command(order: z.infer<typeof commandSchema>): Promise<unknown> {
  if (order.name === 'deleteInvestor' || order.name === 'joinInvestors') {
    const { investorId, otherId = investorId } = firmsGoneSchema.parse(order.input);
    const crawl = await unfinishedCrawl(otherId);
    if (crawl) await stop(crawl, 'The firm was deleted or joined with another.');
  }
  return runCommand(order as Parameters<typeof runCommand>[0]);
}

/** The model is asked only for a run that is under way, whoever asks. */
async function askAi({ runId, request }: z.infer<typeof askSchema>): ReturnType<typeof answerAsk> {
  return (await crawlOf(runId))?.isRunning ? answerAsk(runId, request) : { ok: false, cause: 'The run was halted.' };
}

async function hear(report: TabReport, tabId: number): Promise<void> {
  if (report.type === 'picked') {
    const url = await tabUrl(tabId);
    if (!url) return;
    await runCommand({ name: 'saveChoice', input: { url, choice: report.choice } });
    await collectTab({ tabId, restart: true, force: true });
  } else {
    const crawl = await crawlOf(report.runId);
    if (crawl) await takeReport(crawl, report, tabId);
  }
}

/** Registers all of the worker's listeners, as it must before its first `await`, and takes up what was under way. */
export function startWorker(): void {
  answerOwnPages('collectTab', tabOrderSchema, collectTab);
  answerOwnPages('findPortfolio', tabOrderSchema, findPortfolio);
  answerOwnPages('collectFirms', firmsOrderSchema, collectFirms);
  answerOwnPages('checkCompanySites', investorOrderSchema, checkCompanySites);
  answerOwnPages('steerRun', runOrderSchema, steerRun);
  answerOwnPages('intend', pendingIntentSchema, intend);
  answerOwnPages('command', commandSchema, command);
  answerAnyone('askAi', askSchema, askAi);
  answerAnyone('readSnapshot', snapshotOrderSchema, readSnapshot);
  onTabReport(hear);

  onAccessGranted(() => settleIntent().finally(useNewAccess));
  onAlarm('wake', takeUpRuns);
  onAlarm('daily', () => whileAwake(tidyUp()));
  onAlarm('refresh', refreshDueFirms);
  onBrowserStart(takeUpRuns);

  closeLeftoverWindows();
  takeUpRuns();
  setAlarm('daily');
  setAlarm('refresh');
}
