import type { Baseline, Investor } from '../model/investor';
import type { Sighting } from '../model/sighting';
import type { StoredRecord } from '../model/stored-record';
import { isByModel, listingsOf } from '../trust/history/removal';
import { hasNewChoice } from './collections';
import { currentVersions } from './versions';

const KEPT = 6;

/**
 * Finds the baseline for a row: a reading that began where its list begins, or that read its page. Two first pages are
 * of one list if each led to the other. Another extractor's baseline is none: this one may reach what it did not.
 */
export function baselineFinder(
  { baselines = [] }: Investor,
  pagesRead: string[],
  startedAt: number,
): (row: Sighting) => Baseline | undefined {
  const usable = baselines.filter(
    (each) => each.extractor === currentVersions().extractor && each.startedAt < startedAt,
  );
  return ({ entry = '', source }) =>
    usable.findLast(
      ({ entry: first, pages }) =>
        first === entry || pages.includes(source) || (pages.includes(entry) && pagesRead.includes(first)),
    );
}

interface WholeReading {
  entries: string[];
  pages: string[];
  startedAt: number;
  at: number;
}

/** The firm's baselines once a collection has ended. A correction of the list voids the earlier ones. */
export function baselinesAfter(investor: Investor, storedRecords: StoredRecord[], whole?: WholeReading): Baseline[] {
  const earlier = hasNewChoice(investor) ? [] : (investor.baselines ?? []);
  if (!whole) return earlier;
  const { entries, pages, startedAt } = whole;
  const fresh = storedRecords.flatMap(listingsOf).filter(({ collectedAt }) => collectedAt >= startedAt);
  // Records may lie in the future, after the clock has been set back.
  const at = storedRecords.reduce((latest, { firstSeenAt }) => Math.max(latest, firstSeenAt), whole.at);
  const reader = { extractor: currentVersions().extractor, byModel: fresh.some(isByModel) };
  const others = earlier.filter(({ entry }) => !entries.includes(entry)).slice(-KEPT);
  return [...others, ...entries.map((entry) => ({ entry, pages, startedAt, at, ...reader }))];
}
