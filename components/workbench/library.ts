import { computed, signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Holding } from '../../lib/model/record';
import type { Run } from '../../lib/model/run';
import { watch } from '../../lib/storage/database';
import { allHoldings, holdingsOf, reviewQueue } from '../../lib/storage/holdings';
import { allInvestors, type TalliedInvestor } from '../../lib/storage/investors';
import { allRuns } from '../../lib/storage/runs';
import { showFailure } from '../shared/toasts';

/** A hundred thousand records rest for a second between readings, a thousand hardly at all. */
const RECORDS_A_MILLISECOND = 100;
const SHORTEST_REST = 100;

/** By name. Undefined until read, like the others here. */
export const firms = signal<TalliedInvestor[] | undefined>(undefined);
/** By firm, then in page order. While not `whole`, only the firm that is shown first. */
export const records = signal<{ rows: Holding[]; whole: boolean } | undefined>(undefined);
/** How many records wait for review, by firm. */
export const reviewCounts = signal<ReadonlyMap<string, number>>(new Map());

export const firmNames = computed(() => new Map(firms.value?.map(({ id, name }) => [id, name])));

/** Like `watch`, but after a change it rests, so that a crawl's stream of writes leaves the page time for the user. */
function watchAtEase<T>(query: () => Promise<T>, next: (result: T) => void): () => void {
  let stop: () => void;
  const start = () => {
    let results = 0;
    const onResult = (result: T) => {
      next(result);
      if (++results < 2) return;
      stop();
      const timer = setTimeout(start, SHORTEST_REST + (records.peek()?.rows.length ?? 0) / RECORDS_A_MILLISECOND);
      stop = () => clearTimeout(timer);
    };
    stop = watch(query, onResult, showFailure);
  };
  start();
  return () => stop();
}

/** All runs, the newest first, for as long as the caller is shown. */
export function useRuns(): Run[] | undefined {
  const [runs, setRuns] = useState<Run[]>();
  useLayoutEffect(() => watchAtEase(allRuns, setRuns), []);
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
  const first = order.find(({ id, tally }) => (firstFirmId ? id === firstFirmId : tally.total > 0));
  records.value = { rows: first ? inOrder(await holdingsOf(first.id), order) : [], whole: false };
  watchAtEase(allInvestors, (found) => {
    firms.value = found;
  });
  watchAtEase(
    async () => inOrder(await allHoldings(), await allInvestors()),
    (rows) => {
      if (!records.value?.whole) {
        watchAtEase(countReviews, (counts) => {
          reviewCounts.value = counts;
        });
      }
      const shown = records.value;
      // Unchanged records are the same objects, and sorting them again would only cost time.
      if (shown?.whole && shown.rows.length === rows.length && rows.every((row, index) => row === shown.rows[index]))
        return;
      records.value = { rows, whole: true };
    },
  );
}
