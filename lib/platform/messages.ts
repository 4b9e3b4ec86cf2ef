import { defineExtensionMessaging } from '@webext-core/messaging';
import type { AskAnswer, AskRequest } from '../model/ai-ask';
import type { FirmsOrder, Glimpse, InvestorOrder, PendingIntent, RunOrder, TabOrder, TabResult } from '../model/orders';
import type { Reading } from '../model/reading';
import type { SnapshotOrder } from '../model/tab';

/** All that the worker answers. An error thrown there is thrown to the sender, with its name and message. */
export interface WorkerProtocol {
  /** Resolves once the first snapshot's records and the run are stored. During a run it joins that run. */
  collectTab(order: TabOrder): TabResult;
  /** Resolves once the search is stored as a run. */
  findPortfolio(order: TabOrder): TabResult;
  /** Starts one run a firm, and gives their ids in the order of the firms. */
  collectFirms(order: FirmsOrder): string[];
  /** Reads the home page of each of the investor's companies, and gives the run's id. */
  checkCompanySites(order: InvestorOrder): string;
  steerRun(order: RunOrder): void;
  /** Carries out the intent as soon as its origins are granted. */
  intend(pending: PendingIntent): void;
  /** Runs one of the storage commands, so that the worker makes every write. */
  command(command: { name: string; input: unknown }): unknown;
  /** Runs the whole chain on a tab's snapshot. A content script may send only this and `askAi`. */
  readSnapshot(order: SnapshotOrder): Reading;
  /** The chain's way to the model. */
  askAi(ask: { runId: string; request: AskRequest }): AskAnswer;
}

export const { sendMessage: askWorker, onMessage } = defineExtensionMessaging<WorkerProtocol>();

const popupMessages = defineExtensionMessaging<{ glimpse(glimpse: Glimpse): void }>();

export function showGlimpse(glimpse: Glimpse): void {
  // The popup may have closed.
  popupMessages.sendMessage('glimpse', glimpse).catch(() => {});
}

export function onGlimpse(listener: (glimpse: Glimpse) => void): void {
  popupMessages.onMessage('glimpse', ({ data, sender }) => {
    if (!sender.tab) listener(data);
  });
}
