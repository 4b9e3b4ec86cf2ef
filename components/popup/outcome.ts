import { Ban, CircleAlert, HardDrive, KeyRound, SearchX, ShieldAlert, Sparkles, Trash2 } from 'lucide-preact';
import type { TabResult } from '../../lib/model/messages';
import { askAccess } from '../../lib/platform/access';
import { pickOnPage } from '../../lib/platform/tab-calls';
import { openWorkbench } from '../../lib/platform/tabs';
import { giveConsent } from '../../lib/storage/ai';
import { AI_SETTINGS, type EmptyAdvice } from '../shared/run-advice';
import type { Site } from './use-site';
import { collectPage, findPortfolio, visit } from './visit';

/** How the site's run stands while no work is under way, for `data-outcome`. */
export function outcomeOf({
  pending,
  result,
  run,
  isErased,
}: Site): 'complete' | 'partial' | 'blocked' | 'waiting' | undefined {
  if (pending || run?.state === 'running') return undefined;
  if (result?.kind === 'blocked') return 'blocked';
  if (result?.kind === 'needs-access' || run?.access) return 'waiting';
  if (result?.kind === 'error-page' || result?.kind === 'error' || isErased) return 'partial';
  return run && (run.outcome ?? 'partial');
}

const TRY_AGAIN = { label: 'Try again', perform: () => collectPage() };
const ASK_THE_AI = { label: 'Ask the AI', perform: () => collectPage({ askAi: true }) };
const SEND_TO_AI = {
  label: 'Send it to the AI',
  perform: () => giveConsent(visit.value.tab?.url ?? '').then(ASK_THE_AI.perform),
};

export const FIND_PORTFOLIO = { label: 'Find the portfolio', perform: findPortfolio };
export const COLLECT_ANYWAY = { label: 'Collect anyway', perform: () => collectPage({ force: true }) };

/** Closes the popup, so that the user can click in the page. The worker handles that click. */
export const POINT_AT_COMPANY = {
  label: 'Click a company on the page',
  async perform() {
    const { tab } = visit.value;
    if (!tab || !(await pickOnPage(tab.id))) throw new Error('This tab holds no page to click on.');
    window.close();
  },
};

async function allowAndCollect(origins: string[]): Promise<void> {
  const { tab } = visit.value;
  if (tab && (await askAccess(origins, { type: 'collectTab', message: { tabId: tab.id } }))) await collectPage();
}

function noPortfolioAdvice(
  { ai, signedIn }: TabResult & { kind: 'no-portfolio' },
  { forced, holdings }: Site,
): EmptyAdvice {
  const base = { kind: 'info', icon: SearchX, title: 'No portfolio on this page' } as const;
  if (forced) {
    const text = 'Assay read it anyway and found none. If you can see them, click one to show Assay the list.';
    return { ...base, title: 'No companies on this page', text, actions: [FIND_PORTFOLIO, POINT_AT_COMPANY] };
  }
  const actions = signedIn ? [COLLECT_ANYWAY] : [FIND_PORTFOLIO, COLLECT_ANYWAY];
  if (typeof ai === 'object') {
    const asked = { ...base, icon: Sparkles };
    if (ai.outcome === 'needs-consent') {
      const text = 'This text may not be public, so it was not sent to your AI endpoint.';
      return { ...asked, text, quote: ai.withheld, actions: [...actions, SEND_TO_AI] };
    }
    if (ai.cause) return { ...asked, kind: 'warning', text: `AI: ${ai.cause}`, actions: [...actions, AI_SETTINGS] };
    return { ...asked, text: 'The AI found none either. Nothing was stored.', actions };
  }
  const text = signedIn
    ? 'Nothing from it was stored or sent. You seem to be signed in here, so Assay does not search this site.'
    : holdings.length > 0
      ? 'These companies were collected earlier.'
      : 'It does not look like an investor’s list of companies, so nothing from it was stored or sent.';
  return { ...base, text, actions: ai ? [...actions, ASK_THE_AI] : actions };
}

/** What happened, and what to do next, when a click started no run. */
export function outcomeAdvice(site: Site): EmptyAdvice | undefined {
  const { result, run, investor, isDiscarded } = site;
  if (isDiscarded && !investor) {
    const text = 'Its records can be brought back for a day, in the workbench.';
    return {
      kind: 'info',
      icon: Trash2,
      title: 'Firm discarded',
      text,
      actions: [{ ...TRY_AGAIN, label: 'Collect again' }],
    };
  }
  switch (result?.kind) {
    case undefined:
    case 'run':
      return undefined;
    case 'no-portfolio':
      // Opening the popup on a firm's other pages in mid-run is a look at the run, not a page that failed.
      return run && run.state !== 'ended' ? undefined : noPortfolioAdvice(result, site);
    case 'needs-access':
      return {
        kind: 'info',
        icon: KeyRound,
        title: 'The list is on another site',
        text: result.access.reason,
        actions: [{ label: 'Allow access', perform: () => allowAndCollect(result.access.origins) }, FIND_PORTFOLIO],
      };
    case 'blocked':
      return {
        kind: 'warning',
        icon: ShieldAlert,
        title: 'This page is blocked',
        text: `${result.cause} Nothing was stored. Once the tab shows the real page, try again.`,
        actions: [TRY_AGAIN, FIND_PORTFOLIO],
      };
    case 'error-page':
      return {
        kind: 'warning',
        icon: CircleAlert,
        title: 'This is an error page',
        text: `${result.cause} Nothing was stored.`,
        actions: [FIND_PORTFOLIO, TRY_AGAIN],
      };
    case 'forbidden':
      return {
        kind: 'info',
        icon: Ban,
        title: 'Assay cannot read this page',
        text: 'Browsers keep extensions out of their own pages and stores. Open an investor’s website and click Assay there.',
        actions: [{ label: 'Open the workbench', perform: () => openWorkbench() }],
      };
    case 'error':
      return result.quota
        ? {
            kind: 'error',
            icon: HardDrive,
            title: 'Storage is full',
            text: 'This page could not be saved. Your earlier records are whole. Free some disk space, then try again.',
            actions: [TRY_AGAIN, { label: 'Manage storage', perform: () => openWorkbench('#/backup') }],
          }
        : {
            kind: 'error',
            icon: CircleAlert,
            title: 'This page could not be read',
            text: result.cause,
            actions: [TRY_AGAIN],
          };
  }
}
