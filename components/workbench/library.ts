import { computed, signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { groupCompanies, isHeld } from '../../lib/companies/company';
import { linkCompanies } from '../../lib/companies/link';
import type { Row } from '../../lib/companies/row';
import type { Holding } from '../../lib/model/record';
import type { Run } from '../../lib/model/run';
import type { SavedView, Settings } from '../../lib/model/settings';
import { askWorker } from '../../lib/platform/messages';
import { watch } from '../../lib/storage/database';
import { allHoldings, holdingsOf, reviewQueue } from '../../lib/storage/holdings';
import { allInvestors, type TalliedInvestor } from '../../lib/storage/investors';
import { allRuns } from '../../lib/storage/runs';
import { getSettings } from '../../lib/storage/settings';
import { showFailure } from '../shared/toasts';

/** The pause between two readings grows with the records: a second for 100,000. */
const RECORDS_A_MILLISECOND = 100;
const SHORTEST_REST = 100;
const REST_WHILE_RESTORING = 5000;
/** Up to this many records load so quickly that showing one firm's first would only flicker. */
const READ_AT_ONCE = 20_000;

/** A restore runs in this page, so reading its records over and over would slow it. */
export const isRestoring = signal(false);

/** By name. Undefined until read, like the others here. */
export const firms = signal<TalliedInvestor[] | undefined>(undefined);
/** By firm, then in page order. While not `whole`, only the firm that is shown first. */
const stored = signal<{ rows: Holding[]; whole: boolean } | undefined>(undefined);
/** The stored records, linked across firms. */
export const records = computed(() => stored.value && { ...stored.value, rows: linkCompanies(stored.value.rows) });
/** How many questions wait in Review, by firm. */
export const reviewCounts = signal<ReadonlyMap<string, number>>(new Map());

export const firmNames = computed(() => new Map(firms.value?.map(({ id, name }) => [id, name])));
export const firmName = (id: string): string => firmNames.value.get(id) ?? id;

/** By name. */
export const savedViews = signal<SavedView[]>([]);

/** What the firms list now. */
export const companies = computed(() => groupCompanies((records.value?.rows ?? []).filter(isHeld)));

/** Gives the firms that list a row's company now. */
export const holdersOf = computed(() => {
  const shared = companies.value.filter(({ investorIds }) => investorIds.length > 1);
  const several = new Map(shared.map(({ id, investorIds }) => [id, investorIds]));
  return ({ holdings }: Row): readonly string[] => {
    const holder = holdings.find(isHeld);
    return several.get(holdings[0]?.companyId ?? '') ?? (holder ? [holder.investorId] : []);
  };
});

/** Like `watch`, but it pauses after each change, so that a crawl's stream of writes leaves the page time for the user. */
function watchThrottled<T>(query: () => Promise<T>, next: (result: T) => void): () => void {
  let stop: () => void;
  const start = () => {
    let results = 0;
    const onResult = (result: T) => {
      next(result);
      if (++results < 2) return;
      stop();
      const since = performance.now();
      const timer = setInterval(
        () => {
          if (isRestoring.peek() && performance.now() - since < REST_WHILE_RESTORING) return;
          clearInterval(timer);
          start();
        },
        SHORTEST_REST + (stored.peek()?.rows.length ?? 0) / RECORDS_A_MILLISECOND,
      );
      stop = () => clearInterval(timer);
    };
    stop = watch(query, onResult, showFailure);
  };
  start();
  return () => stop();
}

/** All runs, the newest first, for as long as the caller is shown. */
export function useRuns(): Run[] | undefined {
  const [runs, setRuns] = useState<Run[]>();
  useLayoutEffect(() => watchThrottled(allRuns, setRuns), []);
  return runs;
}

function inOrder(rows: Holding[], order: TalliedInvestor[]): Holding[] {
  const byFirm = Map.groupBy(rows, (row) => row.investorId);
  return order.flatMap(({ id }) => byFirm.get(id)?.sort((a, b) => a.position - b.position) ?? []);
}

async function countReviews(): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const { investorId = '' } of await reviewQueue()) counts.set(investorId, (counts.get(investorId) ?? 0) + 1);
  return counts;
}

/** Reads what all screens share and keeps it up to date: first what fills the window, then the rest. */
export async function openLibrary(firstFirmId?: string): Promise<void> {
  const order = await allInvestors();
  firms.value = order;
  const showViews = ({ views = [] }: Settings) => {
    savedViews.value = views.toSorted((a, b) => a.name.localeCompare(b.name));
  };
  watch(getSettings, showViews, showFailure);
  const isLarge = order.reduce((sum, { tally }) => sum + tally.total, 0) > READ_AT_ONCE;
  const first = isLarge && order.find(({ id, tally }) => (firstFirmId ? id === firstFirmId : tally.total > 0));
  stored.value = { rows: first ? inOrder(await holdingsOf(first.id), order) : [], whole: false };
  watchThrottled(allInvestors, (found) => {
    firms.value = found;
  });
  watchThrottled(
    async () => inOrder(await allHoldings(), await allInvestors()),
    (rows) => {
      if (!stored.value?.whole) {
        // Not before, since the worker reads all records for it too.
        askWorker('ageRecords', {}).catch(console.error);
        watchThrottled(countReviews, (counts) => {
          reviewCounts.value = counts;
        });
      }
      const shown = stored.value;
      // Unchanged records are the same objects, and sorting them again would only cost time.
      if (shown?.whole && shown.rows.length === rows.length && rows.every((row, index) => row === shown.rows[index]))
        return;
      stored.value = { rows, whole: true };
    },
  );
}
