import { defineExtensionMessaging } from '@webext-core/messaging';
import type { ListSummary } from '../model/lists';
import type { CompanyOnPage, SnapshotMessage, TabReport, TabStart } from '../model/messages';
import type { Reading, ReadRequest } from '../model/reading';
import { askWorker } from './messages';

interface TabProtocol {
  // To the content script.
  readTab(request: ReadRequest): TabStart;
  continueReading(runId: string): boolean;
  isReading(runId: string): boolean;
  /** It names the run, since it may arrive after the next one has begun in the tab. */
  stopReading(runId: string): void;
  settle(): void;
  pressMenuItem(label: string): boolean;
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

/** A worker that dies before it has answered is woken and asked again. */
async function withRetries<T>(ask: () => Promise<T>): Promise<T> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await ask();
    } catch {
      await new Promise((retry) => setTimeout(retry, delay));
    }
  }
  return ask();
}

export const reportToWorker = (report: TabReport): Promise<void> =>
  withRetries(() => tabMessages.sendMessage('tabReport', report));

/** The way to the model leads through the worker, so the content script never sees a key. */
export const readInWorker = (message: SnapshotMessage): Promise<Reading> =>
  withRetries(() => askWorker('readSnapshot', message));
