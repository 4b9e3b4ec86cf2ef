import * as z from 'zod/mini';
import { answerAsk } from '../ai/access';
import { awaitingModel } from '../crawl/run/clicked-tab';
import { checkCompanySites, collectFirms } from '../crawl/run/collect-firms';
import { collectTab, findPortfolio } from '../crawl/run/collect-tab';
import { controlRun, runCommandBesideRuns } from '../crawl/run/control';
import { Crawl } from '../crawl/run/crawl';
import { readSnapshot } from '../crawl/run/read';
import { crawlOf, resumeInterruptedRuns, useNewAccess } from '../crawl/run/runs';
import { takeReport } from '../crawl/run/tabs';
import { askRequestSchema } from '../model/ai';
import {
  firmsMessageSchema,
  investorMessageSchema,
  pendingIntentSchema,
  runMessageSchema,
  snapshotMessageSchema,
  type TabReport,
  tabMessageSchema,
} from '../model/messages';
import { onAccessGranted, tabUrl } from '../platform/access';
import { onAlarm, onBrowserStart, setAlarm, whileAwake } from '../platform/alarms';
import { answerAnyone, answerOwnPages } from '../platform/answering';
import { closeLeftoverWindows } from '../platform/render-window';
import { onTabReport } from '../platform/tab-calls';
import { onInstall, openWelcomeOnce } from '../platform/welcome';
import { isEmptyProfile } from '../storage/backup';
import { runCommand } from '../storage/commands';
import { catchUp, catchUpInBackground, withPriority } from './catch-up';
import { intend, runPendingIntent } from './intents';
import { showNewsOnToolbar, showOnToolbar } from './toolbar';
import { ageRecords, refreshDueFirms, tidyUp } from './upkeep';

const commandSchema = z.object({ name: z.string(), input: z.unknown() });
const askSchema = z.object({ runId: z.string(), request: askRequestSchema });

async function command(message: z.infer<typeof commandSchema>): Promise<unknown> {
  const result = await runCommandBesideRuns(message);
  // A firm that is brought back or joined may hold an earlier build's readings.
  catchUpInBackground();
  return result;
}

/** The model is asked only for a run or a click that is under way, whoever asks. */
async function askAi({ runId, request }: z.infer<typeof askSchema>): ReturnType<typeof answerAsk> {
  const isUnderWay = awaitingModel.has(runId) || (await crawlOf(runId))?.isRunning;
  return isUnderWay ? answerAsk(runId, request) : { ok: false, cause: 'The run was halted.' };
}

async function receiveReport(report: TabReport, tabId: number): Promise<void> {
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
  Crawl.onSaved = (run) => {
    showOnToolbar(run);
    if (run.state === 'ended') catchUpInBackground();
  };
  answerOwnPages('collectTab', tabMessageSchema, withPriority(collectTab));
  answerOwnPages('findPortfolio', tabMessageSchema, findPortfolio);
  answerOwnPages('collectFirms', firmsMessageSchema, collectFirms);
  answerOwnPages('checkCompanySites', investorMessageSchema, checkCompanySites);
  answerOwnPages('controlRun', runMessageSchema, controlRun);
  answerOwnPages('intend', pendingIntentSchema, intend);
  answerOwnPages('command', commandSchema, withPriority(command));
  answerOwnPages('catchUp', investorMessageSchema, withPriority(catchUp));
  answerOwnPages('restored', z.object({}), async () => catchUpInBackground());
  answerOwnPages('ageRecords', z.object({}), ageRecords);
  answerOwnPages('askAi', askSchema, askAi);
  answerAnyone('readSnapshot', snapshotMessageSchema, readSnapshot);
  onTabReport(receiveReport);

  onAccessGranted(() => runPendingIntent().finally(useNewAccess));
  onAlarm('wake', resumeInterruptedRuns);
  onAlarm('catch-up', catchUpInBackground);
  onAlarm('daily', () => whileAwake(tidyUp()));
  onAlarm('refresh', refreshDueFirms);
  onBrowserStart(resumeInterruptedRuns);
  onInstall(async () => (await isEmptyProfile()) && openWelcomeOnce());

  closeLeftoverWindows();
  resumeInterruptedRuns();
  catchUpInBackground();
  showNewsOnToolbar();
  setAlarm('daily');
  setAlarm('refresh');
}
