import type { AccessNeed, Failure, Notice, Run } from '../../model/run';
import type { Step } from '../../model/step';
import { isCompanyStep, isSearch } from '../queue/queue';

export type RunStatus = Pick<Run, 'state' | 'outcome' | 'pausedBy' | 'cause' | 'access' | 'notices'>;

/** Kinds of notice that are given when a run ends. The others are noted as pages are read. */
const CLOSING_NOTICES = new Set(['page-limit', 'refused', 'no-portfolio', 'fewer-than-stated', 'robots', 'stopped']);

const pages = (count: number): string => (count === 1 ? '1 page' : `${count} pages`);

export const noticesFromReading = (run: Run): Notice[] => run.notices.filter(({ kind }) => !CLOSING_NOTICES.has(kind));

/** Once the portfolio is found, the dead ends on the way to it are of no account. */
export function failedSteps(run: Run, steps: Step[]): (Step & { failure: Failure })[] {
  return steps.filter(
    (step): step is Step & { failure: Failure } =>
      step.status === 'failed' && step.failure !== undefined && !(run.portfolioUrl && isSearch(step)),
  );
}

function accessNeeded(steps: Step[]): AccessNeed | undefined {
  const needs = steps.flatMap(({ status, access }) => (status === 'held' && access ? [access] : []));
  return needs[0] && { reason: needs[0].reason, origins: [...new Set(needs.flatMap(({ origins }) => origins))] };
}

function noticesOf(run: Run, steps: Step[]): Notice[] {
  const failed = failedSteps(run, steps);
  const failedBy = (kind: Failure['kind']) => failed.filter(({ failure }) => failure.kind === kind);
  const refused = failedBy('refused').filter(({ kind }) => kind !== 'company-site');
  const forbidden = failedBy('robots');
  const isWaiting = steps.some(({ status }) => status === 'held' || status === 'over-limit');
  const notices: (Notice | false)[] = [
    steps.some(({ status }) => status === 'over-limit') && {
      kind: 'page-limit',
      text: `Stopped at the limit of ${run.options.pageLimit} listing and discovery pages. There are more.`,
    },
    refused.length > 0 &&
      !run.options.cookies && {
        kind: 'refused',
        text: `Blocked on ${pages(refused.length)}. ${refused[0]?.failure.cause} The crawl sends no cookies.`,
      },
    run.found < (run.statedCount ?? 0) && {
      kind: 'fewer-than-stated',
      text: `The site says that it has ${run.statedCount} companies; ${run.found} were found.`,
    },
    !isWaiting &&
      steps.some((step) => step.status === 'done' && !isCompanyStep(step)) &&
      !steps.some(({ fruitful }) => fruitful) && { kind: 'no-portfolio', text: 'No portfolio was found on this site.' },
    forbidden.length > 0 && { kind: 'robots', text: `robots.txt keeps Assay from ${pages(forbidden.length)}.` },
  ];
  return notices.filter((notice) => notice !== false);
}

/** Why the run is blocked: the site refused its listing, or every page about a company that was asked for. */
function blockedCause(run: Run, steps: Step[]): string | undefined {
  const failed = failedSteps(run, steps).filter(({ kind }) => kind !== 'company-site');
  const gotACompanyPage = steps.some((step) => step.status === 'done' && isCompanyStep(step) && !step.cached);
  const gotAnything = steps.some(({ fruitful }) => fruitful);
  return failed.find(({ failure: { kind }, ...step }) =>
    kind === 'refused' ? !isCompanyStep(step) || !gotACompanyPage : kind === 'robots' && !gotAnything,
  )?.failure.cause;
}

/** Why the run is partial. A company page that does not exist, or is closed to programs, leaves nothing to be had. */
function partialCause(run: Run, steps: Step[], notices: Notice[]): string | undefined {
  const missing = failedSteps(run, steps).filter(
    (step) => !(isCompanyStep(step) && ['gone', 'robots'].includes(step.failure.kind)),
  );
  const notice = notices.find(({ kind }) => ['page-limit', 'no-portfolio'].includes(kind));
  if (notice) return notice.text;
  if (missing.length > 1) return `${pages(missing.length)} could not be read. ${missing[0]?.failure.cause}`;
  return missing[0]?.failure.cause ?? notices.find(({ kind }) => kind === 'fewer-than-stated')?.text;
}

/** A click lends access to its own origin for as long as the tab stays there. */
function lostItsTab(run: Run, steps: Step[]): boolean {
  return run.tabId !== undefined && steps.some((step) => step.status === 'held' && step.lostTab);
}

/** Where a run stands when it has nothing left that it can do. */
export function statusOfRun(run: Run, steps: Step[]): RunStatus {
  const closingNotices = noticesOf(run, steps);
  const notices = [...noticesFromReading(run), ...closingNotices];
  const access = accessNeeded(steps);
  if (access && lostItsTab(run, steps)) {
    const cause = 'The tab was closed or left the site, and with it went the access that your click gave.';
    return { state: 'paused', pausedBy: 'tab-closed', cause, access, notices: noticesFromReading(run) };
  }
  if (access) return { state: 'waiting', outcome: 'partial', cause: access.reason, access, notices };
  const blocked = blockedCause(run, steps);
  if (blocked) return { state: 'ended', outcome: 'blocked', cause: blocked, notices };
  const cause = partialCause(run, steps, closingNotices);
  return { state: 'ended', outcome: cause ? 'partial' : 'complete', cause, notices };
}

export function stopped(run: Run, text: string): RunStatus {
  const notices: Notice[] = [...noticesFromReading(run), { kind: 'stopped', text }];
  return { state: 'ended', outcome: 'partial', cause: text, notices };
}
