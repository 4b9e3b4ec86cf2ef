import { computed, effect, signal } from '@preact/signals';
import { type HoldingFilter, testOf } from '../../../lib/companies/filter';
import { sortOrder } from '../../../lib/companies/sort';
import type { Holding } from '../../../lib/model/record';
import type { TableSort } from '../data-table';
import { records } from '../library';
import { route } from '../route';
import { RECORD_COLUMNS } from './columns';

export const STANDINGS = { listed: 'Listed', removed: 'No longer listed', rejected: 'Rejected' } as const;

export interface RecordFilter extends HoldingFilter {
  /** Without a choice, all but the rejected. */
  standings?: readonly (keyof typeof STANDINGS)[];
}

/** The table's filter and order outlive the screen: exports use them, and they are there on coming back. */
export const filter = signal<RecordFilter>({});
export const sort = signal<TableSort | undefined>(undefined);

export const isFiltered = computed(() => Object.values(filter.value).some((choice) => choice?.length));

const linkedFirm = computed(() => (route.value.screen === 'records' ? route.value.investor : undefined));
effect(() => {
  if (linkedFirm.value) filter.value = { investorIds: [linkedFirm.value] };
});

const standings = computed(() => filter.value.standings);
const admitted = computed(() => {
  const chosen = standings.value?.length ? standings.value : ['listed', 'removed'];
  return (records.value?.rows ?? []).filter(({ rejected, removedAt }) =>
    chosen.includes(rejected ? 'rejected' : removedAt ? 'removed' : 'listed'),
  );
});

const order = computed(() => {
  const by = RECORD_COLUMNS.find(({ key }) => key === sort.value?.key)?.sortBy;
  return by && sortOrder(admitted.value, { by, descending: sort.value?.descending });
});

/** Rows are tested in the order in which they lie in memory, which is much quicker than in sorted order. */
const passes = computed(() => (isFiltered.value ? admitted.value.map(testOf(filter.value)) : undefined));

/** Typing a search never sorts again, and sorting never searches again. */
export const shownRecords = computed(() => {
  const [rows, passing] = [admitted.value, passes.value];
  const indexes = order.value ?? rows.map((_, index) => index);
  return (passing ? indexes.filter((index) => passing[index]) : indexes).map((index) => rows[index] as Holding);
});
