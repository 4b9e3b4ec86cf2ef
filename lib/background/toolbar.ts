import type { Run } from '../model/run';
import { tabUrl } from '../platform/access';
import { showBadge, type ToolbarBadge } from '../platform/toolbar';
import { watch } from '../storage/database';
import { getTally } from '../storage/investors';
import { type Unseen, unseenSummary } from '../storage/unseen-changes';
import { sameSite } from '../text/hosts';

const REDRAW_DELAY = 250;
/** A badge has room for four characters. */
const MOST_SHOWN = 999;

/** The runs of the work under way, ended ones included, so that the percentage does not fall back. */
const currentRuns = new Map<string, Run>();
let redraw: ReturnType<typeof setTimeout> | undefined;
let news: ToolbarBadge | undefined;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

function progressBadge(runs: Run[]): ToolbarBadge {
  const running = runs.filter(({ state }) => state === 'running');
  const share = ({ state, progress: { done, queued } }: Run) => (state === 'running' ? done / (done + queued || 1) : 1);
  const percent = Math.min(99, Math.floor((100 * sum(runs.map(share))) / runs.length));
  const seconds = Math.max(...running.map(({ progress }) => progress.secondsLeft ?? 0));
  const parts = [
    runs.length > 1 && `${runs.length - running.length} of ${runs.length} firms`,
    `${sum(runs.map(({ progress }) => progress.done))} pages done`,
    `${sum(running.map(({ progress }) => progress.queued))} queued`,
    seconds > 0 && `about ${seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`,
  ];
  return { text: `${percent}%`, title: parts.filter(Boolean).join(', '), tone: 'working' };
}

function newsBadge({ count, watched }: Unseen): ToolbarBadge | undefined {
  if (count === 0) return undefined;
  const title = `${count} unseen ${count === 1 ? 'change' : 'changes'}`;
  const capped = (number: number) => Math.min(number, MOST_SHOWN);
  if (watched.length === 0) return { text: `+${capped(count)}`, title, tone: 'news' };
  return {
    text: `★${capped(watched.length)}`,
    title: `${title}, ${watched.length} of your watched companies among them`,
    tone: 'watched',
  };
}

function drawForAllTabs(): void {
  redraw = undefined;
  if (![...currentRuns.values()].some(({ state }) => state === 'running')) currentRuns.clear();
  showBadge(currentRuns.size > 0 ? progressBadge([...currentRuns.values()]) : news);
}

function redrawSoon(): void {
  if (redraw === undefined) redraw = setTimeout(drawForAllTabs, REDRAW_DELAY);
}

/** Shows unseen changes whenever no work is under way. They are read from the database, so a new worker shows them too. */
export function showNewsOnToolbar(): void {
  const show = (unseen: Unseen) => {
    news = newsBadge(unseen);
    redrawSoon();
  };
  watch(unseenSummary, show, console.error);
}

async function countBadge({ investorId, state, cause }: Run): Promise<ToolbarBadge> {
  const { total } = await getTally(investorId);
  const text = total < 10_000 ? String(total) : `${Math.floor(total / 1000)}k`;
  const title = `${total} ${total === 1 ? 'company' : 'companies'}. ${cause ?? ''}`.trim();
  return { text, title, tone: state === 'ended' ? 'done' : 'halted' };
}

async function drawTab(run: Run, tabId: number): Promise<void> {
  const url = await tabUrl(tabId);
  if (!url || !sameSite(url, run.url)) return;
  const isCrawling = run.state === 'running' && run.progress.queued > 1;
  await showBadge(isCrawling ? progressBadge([run]) : await countBadge(run), tabId);
}

let drawn: Promise<void> = Promise.resolve();

/** While work is under way every tab shows how far it is. Afterwards the clicked tab shows the firm's count. */
export function showOnToolbar(run: Run): void {
  if (run.state === 'running' || currentRuns.has(run.id)) currentRuns.set(run.id, run);
  redrawSoon();
  const { tabId } = run;
  if (tabId !== undefined) drawn = drawn.then(() => drawTab(run, tabId)).catch(console.error);
}
