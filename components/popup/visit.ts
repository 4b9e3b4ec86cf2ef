import { signal } from '@preact/signals';
import type { TabOrder, TabResult } from '../../lib/model/orders';
import { askWorker } from '../../lib/platform/messages';
import { activeTab } from '../../lib/platform/windows';
import { type Steer, steerRun } from '../shared/steer-run';
import { messageOf } from '../shared/wording';

/** What the popup has asked of the worker about the tab in view, and the last answer. */
export interface Visit {
  tab?: { id: number; url?: string };
  result?: TabResult;
  /** The answer is to "Collect anyway". */
  forced?: boolean;
  /** An order that has no answer yet. It counts as work under way, so that the progress bar has no gap. */
  pending?: 'reading' | 'finding' | 'steering';
}

export const visit = signal<Visit>({ pending: 'reading' });

async function sendOrder(type: 'collectTab' | 'findPortfolio', options?: Omit<TabOrder, 'tabId'>): Promise<void> {
  const earlier = visit.value;
  visit.value = { ...earlier, pending: type === 'collectTab' ? 'reading' : 'finding' };
  let { tab } = earlier;
  try {
    tab ??= await activeTab();
    const result: TabResult = tab ? await askWorker(type, { ...options, tabId: tab.id }) : { kind: 'forbidden' };
    visit.value = { tab, result, forced: options?.force };
  } catch (error) {
    const investorId = investorOf(earlier);
    visit.value = { tab, result: { kind: 'error', cause: messageOf(error), quota: false, investorId } };
  }
}

export const investorOf = ({ result }: Visit): string | undefined =>
  result && 'investorId' in result ? result.investorId : undefined;

export const collectPage = (options?: Omit<TabOrder, 'tabId'>): Promise<void> => sendOrder('collectTab', options);

export const findPortfolio = (): Promise<void> => sendOrder('findPortfolio');

/** Shows work under way from the click until the stored run has been read again, unless a prompt comes first. */
export const steerFromPopup: Steer = async (run, action) => {
  if (action === 'resume' && run.access) return steerRun(run, action);
  visit.value = { ...visit.value, pending: 'steering' };
  try {
    return await steerRun(run, action);
  } finally {
    visit.value = { ...visit.value, pending: undefined };
  }
};
