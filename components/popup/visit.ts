import { signal } from '@preact/signals';
import type { Investor } from '../../lib/model/investor';
import type { Preview, TabMessage, TabResult } from '../../lib/model/messages';
import { askWorker, onPreview } from '../../lib/platform/messages';
import { activeTab } from '../../lib/platform/tabs';
import { samePage } from '../../lib/text/addresses';
import { messageOf } from '../../lib/text/parse';
import { command } from '../shared/decide';
import { type ControlRun, controlRun } from '../shared/run-advice';
import { showToast } from '../shared/toasts';

/** What the popup last asked of the worker about the tab in view, and what came of the click. */
export interface Visit {
  activity: 'reading' | 'finding' | 'resuming';
  answered: boolean;
  tab?: { id: number; url?: string };
  /** What can be shown before the result. */
  preview?: Preview;
  result?: TabResult;
  /** The result is that of "Collect anyway". */
  forced?: boolean;
  isDiscarded?: boolean;
}

type TabOptions = Omit<TabMessage, 'tabId'>;

export const visit = signal<Visit>({ activity: 'reading', answered: false });

function updateVisit(change: Partial<Visit>): void {
  visit.value = { ...visit.value, ...change };
}

async function askAboutTab(type: 'collectTab' | 'findPortfolio', options?: TabOptions): Promise<void> {
  updateVisit({
    activity: type === 'collectTab' ? 'reading' : 'finding',
    answered: false,
    preview: undefined,
    isDiscarded: false,
  });
  try {
    const tab = visit.value.tab ?? (await activeTab());
    updateVisit({ tab });
    const result: TabResult = tab ? await askWorker(type, { ...options, tabId: tab.id }) : { kind: 'forbidden' };
    updateVisit({ answered: true, result, forced: options?.force });
  } catch (error) {
    const investorId = investorOf(visit.value);
    updateVisit({ answered: true, result: { kind: 'error', cause: messageOf(error), quota: false, investorId } });
  }
}

export const investorOf = ({ result, preview }: Visit): string | undefined =>
  result && 'investorId' in result ? result.investorId : preview?.investorId;

export const collectPage = (options?: TabOptions): Promise<void> => askAboutTab('collectTab', options);

/** What the toolbar click does. */
export function startVisit(): Promise<void> {
  onPreview((preview) => {
    if (preview.tabId === visit.value.tab?.id && !visit.value.answered) updateVisit({ preview });
  });
  // Afterwards, so that the first rows do not wait for it.
  return collectPage().then(() => askWorker('ageRecords', {}));
}

export const findPortfolio = (): Promise<void> => askAboutTab('findPortfolio');

/** Counts as work under way from the click on, unless a permission prompt comes first. */
export const controlFromPopup: ControlRun = async (run, action) => {
  if (action === 'resume' && run.access) return controlRun(run, action);
  updateVisit({ activity: 'resuming', answered: false });
  return controlRun(run, action).finally(() => updateVisit({ answered: true }));
};

export async function discardFirm({ id, name }: Investor): Promise<void> {
  const { trashId } = await command('deleteInvestor', { investorId: id });
  updateVisit({ isDiscarded: true });
  showToast(`Discarded ${name}.`, () => command('undeleteInvestor', { trashId }));
}

/** Takes back the rows of the list at `url`, and offers to look for the real one. */
export async function dismissList({ id: investorId }: Investor, url: string): Promise<void> {
  await command('dismissPage', { investorId, url });
  updateVisit({ result: { kind: 'no-portfolio', investorId }, forced: false });
  showToast('Removed the rows of that list.', async () => {
    await command('restorePage', { investorId, url });
    await (samePage(url, visit.value.tab?.url ?? '') ? collectPage({ restart: true }) : findPortfolio());
  });
}
