import { computed, effect, signal } from '@preact/signals';
import { CRITERIA, type Filter } from '../../../lib/companies/filter';
import type { TableSort } from '../data-table';
import { amendRoute, linkTo, type Route, readRoute, route } from '../route';

/** `listing` says which records the table is made of: listed, removed or rejected ones. */
export type TableFilter = Filter & { listing?: readonly string[] };

const LISTS = [...CRITERIA, 'listing', 'unknown'] as const;
const SEPARATOR = ';';

/** Without a screen, the address is that of Companies. */
export const isTable = ({ screen }: Route) => ['', 'companies', 'records'].includes(screen);

/** The table's grouping, filter and order. It outlives the screen: exports use it, and it is there on coming back. */
export const viewAddress = signal(linkTo({ screen: 'companies' }));
effect(() => {
  const { record: _record, company: _company, screen, ...rest } = route.value;
  if (isTable(route.value)) viewAddress.value = linkTo({ ...rest, screen: screen || 'companies' });
});

const view = computed(() => readRoute(viewAddress.value));
// Each part is computed as text first, so that a new order does not filter again, nor a new filter sort again.
const sortText = computed(() => view.value.sort);
const filterText = computed(() => linkTo({ ...view.value, screen: '', sort: undefined }));

export const grouped = computed(() => view.value.screen === 'companies');

export const sort = computed((): TableSort | undefined =>
  sortText.value ? { key: sortText.value.replace(/^-/, ''), descending: sortText.value.startsWith('-') } : undefined,
);

export const filter = computed((): TableFilter => {
  const parameters = readRoute(filterText.value);
  const lists = LISTS.map((name) => [name, parameters[name]?.split(SEPARATOR).filter(Boolean)]);
  return { ...Object.fromEntries(lists), search: parameters.search };
});

export const isFiltered = computed(() =>
  Object.values({ ...filter.value, unknown: [] }).some((choice) => choice?.length),
);

const parametersOf = (wanted: TableFilter) =>
  Object.fromEntries(
    Object.entries(wanted).map(([name, choice]) => [
      name,
      typeof choice === 'string' ? choice : choice?.join(SEPARATOR),
    ]),
  );

/** The address of the companies that pass a filter. */
export const companiesLink = (wanted: TableFilter, sortBy?: string) =>
  linkTo({ ...parametersOf(wanted), sort: sortBy, screen: 'companies' });

/** Clearing a criterion also clears its "Include where unknown". */
export function amendFilter(change: TableFilter): void {
  const next = { ...filter.value, ...change };
  const unknown = CRITERIA.filter((criterion) => next[criterion]?.length && next.unknown?.includes(criterion));
  amendRoute(parametersOf({ ...next, unknown }));
}

export const clearFilter = () => amendFilter(Object.fromEntries([...LISTS, 'search'].map((name) => [name, undefined])));

export const setSort = (next?: TableSort) => amendRoute({ sort: next && `${next.descending ? '-' : ''}${next.key}` });
