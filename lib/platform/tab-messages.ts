import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Ask } from '../model/ai-ask';
import type { ListSummary } from '../model/lists';
import type { ReadRequest } from '../model/reading';
import type { CompanyOnPage, TabReport, TabStart } from '../model/tab';
import { askWorker } from './messages';

interface TabProtocol {
  // To the content script.
  readTab(request: ReadRequest): TabStart;
  continueReading(runId: string): boolean;
  isReading(runId: string): boolean;
  stopReading(): void;
  listsInTab(request: ReadRequest): ListSummary[];
  highlightList(key: string | undefined): boolean;
  showOnPage(company: CompanyOnPage): boolean;
  pickOnPage(): void;
  // From it.
  tabReport(report: TabReport): void;
}

export const tabMessages = defineExtensionMessaging<TabProtocol>();

declare global {
  /** Set in the content script's own world, which the page cannot see, once the script listens. */
  var assayListens: true | undefined;
}

const RETRY_DELAYS_MS = [200, 1000, 3000, 10_000];

/** Sends a report from the tab. A worker that dies before it has answered is woken and told again. */
export async function reportToWorker(report: TabReport): Promise<void> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await tabMessages.sendMessage('tabReport', report);
    } catch {
      await new Promise((retry) => setTimeout(retry, delay));
    }
  }
  await tabMessages.sendMessage('tabReport', report);
}

/** The way to the model from a tab. It leads through the worker, so the content script never sees a key. */
export const askModelFor =
  (runId: string): Ask =>
  (request) =>
    askWorker('askAi', { runId, request }).catch(() => ({
      ok: false,
      cause: 'Assay was interrupted while it waited for the model.',
    }));
