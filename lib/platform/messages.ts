import { defineExtensionMessaging } from '@webext-core/messaging';
import type { AskAnswer, AskRequest } from '../model/ai';
import type {
  FirmsMessage,
  InvestorMessage,
  PendingIntent,
  Preview,
  RunMessage,
  SnapshotMessage,
  TabMessage,
  TabResult,
} from '../model/messages';
import type { Reading } from '../model/reading';

/** All that the worker answers. An error thrown there is thrown to the sender, with its name and message. */
export interface WorkerProtocol {
  /** Resolves once the first snapshot's records and the run are stored. During a run it joins that run. */
  collectTab(message: TabMessage): TabResult;
  /** Resolves once the search is stored as a run. */
  findPortfolio(message: TabMessage): TabResult;
  /** Starts one run a firm, and gives their ids in the order of the firms. */
  collectFirms(message: FirmsMessage): string[];
  /** Reads the home page of each of the investor's companies, and gives the run's id. */
  checkCompanySites(message: InvestorMessage): string;
  controlRun(message: RunMessage): void;
  /** Carries out the intent as soon as its origins are granted. */
  intend(pending: PendingIntent): void;
  /** Runs one of the storage commands, so that the worker makes every write. */
  command(command: { name: string; input: unknown }): unknown;
  /** Resolves once the firm's records are derived, and its stored pages read, by this build. */
  catchUp(message: InvestorMessage): void;
  /** Says that a restore has added firms, which may be of another build. */
  restored(message: Record<string, never>): void;
  /** Resolves once the records that time has made stale are marked so. */
  ageRecords(message: Record<string, never>): void;
  /** Runs the whole chain on a tab's snapshot. A content script may send only this. */
  readSnapshot(message: SnapshotMessage): Reading;
  /** The chain's way to the model. */
  askAi(ask: { runId: string; request: AskRequest }): AskAnswer;
}

export const { sendMessage: askWorker, onMessage } = defineExtensionMessaging<WorkerProtocol>();

const popupMessages = defineExtensionMessaging<{ preview(preview: Preview): void }>();

export function showPreview(preview: Preview): void {
  // The popup may have closed.
  popupMessages.sendMessage('preview', preview).catch(() => {});
}

export function onPreview(listener: (preview: Preview) => void): void {
  popupMessages.onMessage('preview', ({ data, sender }) => {
    if (!sender.tab) listener(data);
  });
}
