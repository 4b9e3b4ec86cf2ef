import { hasHostAccess } from '../platform/access';
import { storedValue } from '../platform/stored-value';
import { dropCachedBefore } from '../storage/cache';
import { allInvestors } from '../storage/investors';
import { latestRun } from '../storage/runs';
import { dailyUpkeep } from '../storage/upkeep';
import { collectFirms } from './collect-firms';

const DAY = 24 * 60 * 60 * 1000;
/** Past its 48 hours, an entry still saves a download through a conditional request. */
const CACHE_KEPT = 120 * DAY;

const lastUpkeep = storedValue<number>('local', 'lastUpkeep');

/** A firm is due some days after its last run began, however that ended, so that a broken site is not asked hourly. */
async function refreshDueFirms(): Promise<void> {
  const firms = [];
  for (const { id, refreshDays, portfolioUrl: url, collectedAt = 0 } of await allInvestors()) {
    if (!refreshDays) continue;
    const last = await latestRun(id);
    const lastAt = last && last.trigger !== 'company-sites' ? last.startedAt : collectedAt;
    const isDue = Date.now() - lastAt >= refreshDays * DAY && last?.state !== 'running';
    if (isDue && (await hasHostAccess(url))) firms.push({ url });
  }
  await collectFirms({ firms }, 'schedule');
}

/** Does what is due. It goes by the clock and not by alarms, which browsers drop at a restart. */
export async function doUpkeep(): Promise<void> {
  if (Date.now() - ((await lastUpkeep.get()) ?? 0) >= DAY) {
    await dailyUpkeep();
    await dropCachedBefore(Date.now() - CACHE_KEPT);
    await lastUpkeep.set(Date.now());
  }
  await refreshDueFirms();
}
