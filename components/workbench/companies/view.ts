import { computed } from '@preact/signals';
import { groupCompanies } from '../../../lib/companies/company';
import { type FilterContext, filterRows } from '../../../lib/companies/filter';
import { sameCompanyOffers } from '../../../lib/companies/link';
import { regionOf } from '../../../lib/companies/locate';
import { type Row, rowOf } from '../../../lib/companies/row';
import { namesFirst } from '../../../lib/companies/search';
import { sortOrder } from '../../../lib/companies/sort';
import type { Holding } from '../../../lib/model/record';
import type { Delivery } from '../exports/deliver';
import { companies, firms, holdersOf, records } from '../library';
import { filter, grouped, sort } from './address';
import { COLUMNS } from './columns';

/** The record's value for the `listing` filter. */
export const listingOf = ({ rejected, removedAt }: Holding) =>
  rejected ? 'rejected' : removedAt ? 'removed' : 'listed';

const listings = computed(() => filter.value.listing?.join() || (grouped.value ? 'listed' : 'listed,removed'));

const showsHeldCompanies = computed(() => grouped.value && listings.value === 'listed');

/** The rows before any filter. Companies are what firms list now; records include those that are no longer listed. */
export const allRows = computed((): Row[] => {
  if (showsHeldCompanies.value) return companies.value;
  const chosen = listings.value.split(',');
  const admitted = (records.value?.rows ?? []).filter((record) => chosen.includes(listingOf(record)));
  return grouped.value ? groupCompanies(admitted) : admitted.map(rowOf);
});

/** Computed only while the Namesakes filter is in use. */
const offers = computed(() => sameCompanyOffers(companies.value));

export const filterContext = computed(
  (): FilterContext => ({
    firms: firms.value ?? [],
    holdersOf: holdersOf.value,
    hasOffer: ({ holdings }) => offers.value.has(holdings[0].companyId),
    regionOf,
  }),
);

/** Rows are tested in the order in which they lie in memory, which is much quicker than in sorted order. */
export const filtered = computed(() => filterRows(allRows.value, filter.value, filterContext.value));

/** Without a choice, the companies that most firms hold come first, and records stay in their firms' page order. */
const order = computed(() => {
  const { key, descending } = sort.value ?? { key: grouped.value && 'holders', descending: true };
  const { sortBy, ofHoldings } = COLUMNS.find((column) => column.key === key) ?? {};
  const holdingsOf = ofHoldings ? filtered.value.holdingsOf : (row: Row) => row.holdings;
  return sortBy && sortOrder(allRows.value, (row) => sortBy(row, holdingsOf(row)), descending);
});

/** Typing a search never sorts names again, and sorting never searches again. */
export const shownRows = computed((): Row[] => {
  const [all, { rows }, { search }] = [allRows.value, filtered.value, filter.value];
  // The passing rows are in the order of all rows, so one walk puts each at its index there.
  let next = 0;
  const passing = all.map((row) => (row === rows[next] ? rows[next++] : undefined));
  const sorted = order.value?.map((index) => passing[index]).filter((row) => row !== undefined) ?? rows;
  return search && !sort.value ? namesFirst(sorted, search) : sorted;
});

/** The records behind these rows, less those that the filter turns away. */
export const recordsIn = (rows: readonly Row[]): Holding[] => rows.flatMap(filtered.value.holdingsOf);

/** A file of companies has only those that a firm holds, so any others are written as records. */
export const exportOf = (rows: readonly Row[]): Delivery => ({
  records: recordsIn(rows),
  byCompany: showsHeldCompanies.value,
});
