import type { AccessNeed, Notice, Run } from '../../model/run';
import type { Step } from '../../model/step';
import { countOf } from '../../text/counts';
import { isCompanyStep } from '../queue/queue';
import { failedSteps, type Gap, type GapContext, gapsInList, unnamedCards } from './gaps';

export type RunStatus = Pick<Run, 'state' | 'outcome' | 'pausedBy' | 'cause' | 'access' | 'notices' | 'unnamed'>;

/** These are noted as pages are read. The others are given anew each time that the run ends. */
export const noticesFromReading = (run: Run): Notice[] =>
  run.notices.filter(({ kind }) => kind === 'ai-consent' || kind === 'choice-missed');

const asSentence = (text: string): string => text.replace(/^\p{Ll}(?![\w-]*\.\w)/u, (first) => first.toUpperCase());

function accessNeeded(steps: Step[]): AccessNeed | undefined {
  const needs = steps.flatMap(({ status, access }) => (status === 'held' && access ? [access] : []));
  return needs[0] && { reason: needs[0].reason, origins: [...new Set(needs.flatMap(({ origins }) => origins))] };
}

/** "24 of about 36 companies: page 2 failed." */
function headline({ found, statedCount = 0 }: Run, first: Gap, gaps: Gap[]): string {
  if (found === 0) return asSentence(first.text);
  const estimate = gaps.reduce((sum, { lacks = 0 }) => sum + lacks, found);
  if (statedCount > found) return `${found} of ${statedCount} companies: ${first.text}`;
  if (estimate > found) return `${found} of about ${estimate} companies: ${first.text}`;
  return `${countOf(found, 'company', 'companies')}, and there may be more: ${first.text}`;
}

/** A company page that does not exist, or is closed to programs, leaves nothing to be had. */
function gapInFacts(steps: Step[]): Gap | undefined {
  const failed = failedSteps(steps).filter(
    (step) => isCompanyStep(step) && step.failure.kind !== 'gone' && step.failure.kind !== 'robots',
  );
  const text = `${countOf(failed.length, 'company page')} could not be read. ${failed[0]?.failure.cause}`;
  if (failed.length > 0) return { kind: 'failed', text };
  return steps.some(({ signs }) => signs?.some(({ kind }) => kind === 'details-lost'))
    ? {
        kind: 'details-lost',
        text: 'Some companies lack their details: not every card could be opened and read.',
      }
    : undefined;
}

function refusalNotices(run: Run, steps: Step[]): Notice[] {
  const failed = failedSteps(steps);
  const refused = failed.filter(({ kind, failure }) => failure.kind === 'refused' && kind !== 'company-site').length;
  const closed = failed.filter(({ failure }) => failure.kind === 'robots').length;
  const notices: (Notice | false)[] = [
    refused > 0 &&
      !run.options.cookies && {
        kind: 'refused',
        text: `Blocked on ${countOf(refused, 'page')}. The crawl sends no cookies.`,
      },
    closed > 0 && { kind: 'robots', text: `robots.txt keeps Assay from ${countOf(closed, 'page')}.` },
  ];
  return notices.filter((notice) => notice !== false);
}

/** Whether the site refused a page of its listing, or every page about a company that was asked for. */
function isBlocked(steps: Step[]): boolean {
  const gotACompanyPage = steps.some((step) => step.status === 'done' && isCompanyStep(step) && !step.cached);
  const gotAnything = steps.some(({ fruitful }) => fruitful);
  return failedSteps(steps).some(({ failure: { kind }, ...step }) => {
    if (step.kind === 'company-site') return false;
    return kind === 'refused' ? !isCompanyStep(step) || !gotACompanyPage : kind === 'robots' && !gotAnything;
  });
}

/** A click lends access to its own origin for as long as the tab stays there. */
function lostItsTab(run: Run, steps: Step[]): boolean {
  return run.tabId !== undefined && steps.some((step) => step.status === 'held' && step.lostTab);
}

/**
 * Where a run stands when it has nothing left that it can do. Nothing else decides an outcome. `cause` is the first of
 * the notices: what is missing from the list, in numbers, before anything about company pages.
 */
export function statusOfRun(run: Run, steps: Step[], context: GapContext = {}): RunStatus {
  const access = accessNeeded(steps);
  if (access && lostItsTab(run, steps)) {
    const cause = 'The tab was closed or left the site, and with it went the access that your click gave.';
    return { state: 'paused', pausedBy: 'tab-closed', cause, access, notices: noticesFromReading(run) };
  }
  const inList = gapsInList(run, steps, context);
  const gaps = [...inList, gapInFacts(steps) ?? []].flat().map(
    (gap, index): Notice => ({
      kind: gap.kind,
      text: index === 0 && inList.length > 0 ? headline(run, gap, inList) : asSentence(gap.text),
    }),
  );
  const cause = gaps[0]?.text ?? access?.reason;
  const notices = [...gaps, ...refusalNotices(run, steps), ...noticesFromReading(run)];
  const cards = unnamedCards(steps, context);
  const status = { cause, notices, unnamed: cards.length > 0 ? cards : undefined };
  if (access) return { ...status, state: 'waiting', outcome: 'partial', access };
  return { ...status, state: 'ended', outcome: isBlocked(steps) ? 'blocked' : cause ? 'partial' : 'complete' };
}

export function stopped(run: Run, text: string): RunStatus {
  return {
    state: 'ended',
    outcome: 'partial',
    cause: text,
    notices: [{ kind: 'stopped', text }, ...noticesFromReading(run)],
  };
}
