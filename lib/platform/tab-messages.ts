import { defineExtensionMessaging } from '@webext-core/messaging';
import type { ListSummary } from '../model/lists';
import type { ReadRequest } from '../model/reading';
import type { CompanyOnPage, TabReport, TabStart } from '../model/tab';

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
