import type { Collection } from '../model/collection';
import type { Baseline, Investor } from '../model/investor';
import type { Sighting } from '../model/sighting';
import type { StoredRecord } from '../model/stored-record';
import { isByModel, listingsOf } from '../trust/history/removal';
import { hasNewChoice } from './collections';
import { currentVersions } from './versions';

const KEPT = 6;

const isOutdated = ({ extractor }: Baseline): boolean => extractor !== currentVersions().extractor;

export const hasOutdatedBaseline = ({ baselines = [] }: Investor): boolean => baselines.some(isOutdated);

/** Whether the firm's latest whole reading was made before an update of the extractor. */
export const isReadByEarlierBuild = ({ baselines = [] }: Investor): boolean => baselines.slice(-1).some(isOutdated);

/**
 * Finds the baseline for a row: a reading that began where its list begins, or that read its page. Two first pages are
 * of one list if each led to the other. An earlier extractor's baseline counts only in `knownViews`.
 */
export function baselineFinder(
  { baselines = [] }: Investor,
  pagesRead: string[],
  { startedAt, knownViews = [] }: Collection,
): (row: Sighting) => Baseline | undefined {
  const earlier = baselines.filter((each) => each.startedAt < startedAt);
  return ({ entry = '', source, checksum }) =>
    earlier.findLast((baseline) => {
      const { entry: first, pages } = baseline;
      if (isOutdated(baseline) && !knownViews.includes(checksum)) return false;
      return first === entry || pages.includes(source) || (pages.includes(entry) && pagesRead.includes(first));
    });
}

/** Whether saving a view was the collection's first sight of a company that this build has read on a stored page. */
export function meetsKnownCompany(before: StoredRecord[], after: StoredRecord[], { startedAt }: Collection): boolean {
  const { extractor } = currentVersions();
  const isSeen = (stored: StoredRecord) => listingsOf(stored).some(({ collectedAt }) => collectedAt >= startedAt);
  const seen = new Set(after.filter(isSeen).map(({ id }) => id));
  return before.some(
    (stored) => seen.has(stored.id) && !isSeen(stored) && listingsOf(stored).some((row) => row.extractor === extractor),
  );
}

interface WholeReading {
  entries: string[];
  pages: string[];
  startedAt: number;
}

/** The firm's baselines once a collection has ended. A correction of the list voids the earlier ones. */
export function baselinesAfter(investor: Investor, storedRecords: StoredRecord[], whole?: WholeReading): Baseline[] {
  const earlier = hasNewChoice(investor) ? [] : (investor.baselines ?? []);
  if (!whole) return earlier;
  const { entries, pages, startedAt } = whole;
  const fresh = storedRecords.flatMap(listingsOf).filter(({ collectedAt }) => collectedAt >= startedAt);
  const reader = { extractor: currentVersions().extractor, byModel: fresh.some(isByModel) };
  const others = earlier.filter(({ entry }) => !entries.includes(entry)).slice(-KEPT);
  return [...others, ...entries.map((entry) => ({ entry, pages, startedAt, ...reader }))];
}
