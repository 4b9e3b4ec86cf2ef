import { signal } from '@preact/signals';
import { messageOf } from '../../lib/model/errors';
import type { Glimpse, TabOrder, TabResult } from '../../lib/model/orders';
import { askWorker, onGlimpse } from '../../lib/platform/messages';
import { activeTab } from '../../lib/platform/windows';
import { type Steer, steerRun } from '../shared/steer-run';

/** What the popup last asked of the worker about the tab in view, and what came of the click. */
export interface Visit {
  order: 'reading' | 'finding' | 'steering';
  answered: boolean;
  tab?: { id: number; url?: string };
  /** What can be shown before the result. */
  glimpse?: Glimpse;
  result?: TabResult;
  /** The result is that of "Collect anyway". */
  forced?: boolean;
}

type TabOptions = Omit<TabOrder, 'tabId'>;

export const visit = signal<Visit>({ order: 'reading', answered: false });

function note(news: Partial<Visit>): void {
  visit.value = { ...visit.value, ...news };
}

async function sendOrder(type: 'collectTab' | 'findPortfolio', options?: TabOptions): Promise<void> {
  note({ order: type === 'collectTab' ? 'reading' : 'finding', answered: false, glimpse: undefined });
  try {
    const tab = visit.value.tab ?? (await activeTab());
    note({ tab });
    const result: TabResult = tab ? await askWorker(type, { ...options, tabId: tab.id }) : { kind: 'forbidden' };
    note({ answered: true, result, forced: options?.force });
  } catch (error) {
    const investorId = investorOf(visit.value);
    note({ answered: true, result: { kind: 'error', cause: messageOf(error), quota: false, investorId } });
  }
}

export const investorOf = ({ result, glimpse }: Visit): string | undefined =>
  result && 'investorId' in result ? result.investorId : glimpse?.investorId;

export const collectPage = (options?: TabOptions): Promise<void> => sendOrder('collectTab', options);

/** What the toolbar click does. */
export function startVisit(): Promise<void> {
  onGlimpse((glimpse) => {
    if (glimpse.tabId === visit.value.tab?.id && !visit.value.answered) note({ glimpse });
  });
  return collectPage();
}

export const findPortfolio = (): Promise<void> => sendOrder('findPortfolio');

/** Counts as work under way from the click on, unless a permission prompt comes first. */
export const steerFromPopup: Steer = async (run, action) => {
  if (action === 'resume' && run.access) return steerRun(run, action);
  note({ order: 'steering', answered: false });
  return steerRun(run, action).finally(() => note({ answered: true }));
};
