import { collectFirms } from '../crawl/run/collect-firms';
import { DAY } from '../model/limits';
import { hasHostAccess } from '../platform/access';
import { sessionValue } from '../platform/session';
import { pruneAnswers } from '../storage/ai';
import { dropCachedBefore } from '../storage/evidence';
import { allInvestors } from '../storage/investors';
import { latestRun } from '../storage/runs';
import { unerasedInvestorIds } from '../storage/trash';
import { dailyUpkeep, refreshStaleness } from '../storage/upkeep';

/** Past its 48 hours, an entry still saves a download through a conditional request. */
const CACHE_KEPT = 120 * DAY;

/** A firm is due some days after its last run began, however that ended, so that a broken site is not asked hourly. */
export async function refreshDueFirms(): Promise<void> {
  const firms = [];
  for (const { id, refreshDays, portfolioUrl: url, collectedAt = 0 } of await allInvestors()) {
    if (!refreshDays) continue;
    const last = await latestRun(id);
    const lastAt = last && last.trigger !== 'company-sites' ? last.startedAt : collectedAt;
    const isDue = Math.abs(Date.now() - lastAt) >= refreshDays * DAY && last?.state !== 'running';
    if (isDue && (await hasHostAccess(url))) firms.push({ url });
  }
  await collectFirms({ firms }, 'schedule');
}

const HOUR = DAY / 24;
const agedAt = sessionValue<number>('agedAt');

/** Brings staleness up to date, unless that was done within the hour. A browser may never run long enough for the alarm. */
export function ageRecords(): Promise<void> {
  return navigator.locks.request('ageing', async () => {
    const now = Date.now();
    if (Math.abs(now - ((await agedAt.get()) ?? 0)) < HOUR) return;
    await refreshStaleness(now);
    await agedAt.set(now);
  });
}

/** The daily alarm's work: staleness, the trash, and cache entries that are of no more use. */
export async function tidyUp(): Promise<void> {
  await dailyUpkeep();
  await pruneAnswers(await unerasedInvestorIds());
  await dropCachedBefore(Date.now() - CACHE_KEPT);
}
