import { ArrowDownWideNarrow, ListFilter } from 'lucide-preact';
import type { Ref } from 'preact';
import type { Filter } from '../../lib/companies/filter';
import type { HoldingSort } from '../../lib/companies/sort';
import { METHOD_NAMES, METHODS } from '../../lib/model/methods';
import { BADGES, type Holding } from '../../lib/model/record';
import { formatNumber } from '../../lib/text/counts';
import { isListed } from '../../lib/trust/history/decisions';
import { SearchField, toggled } from '../shared/fields';
import { Menu } from '../shared/menu';
import { BADGE_WORDS } from '../shared/wording';

export type Order = HoldingSort & { label: string };

export const PAGE_ORDER: Order = { label: 'Page order', by: 'position' };

const ORDERS: Order[] = [
  PAGE_ORDER,
  { label: 'Name', by: 'name' },
  { label: 'Confidence', by: 'confidence', descending: true },
  { label: 'Confidence, lowest first', by: 'confidence' },
  { label: 'Completeness', by: 'completeness', descending: true },
  { label: 'Completeness, lowest first', by: 'completeness' },
];

interface ListControlsProps {
  /** Absent while they cannot be counted. */
  holdings?: readonly Holding[];
  filter: Filter;
  order: Order;
  searchRef: Ref<HTMLInputElement>;
  onFilter: (filter: Filter) => void;
  onOrder: (order: Order) => void;
}

/** Search, sort, the filter by method, and the counts by badge, which are filters too. */
export function ListControls({ holdings, filter, order, searchRef, onFilter, onOrder }: ListControlsProps) {
  const counts = new Map<string, number>();
  for (const { badge, method } of holdings?.filter(isListed) ?? []) {
    for (const key of [badge, method]) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const { badge: badges = [], method: methods = [], search = '' } = filter;
  return (
    <div class="list-controls stack">
      <div class="badge-filters">
        {BADGES.map((badge) => (
          <button
            key={badge}
            type="button"
            class={`badge-filter tone-${badge}`}
            title={`Show only those with ${BADGE_WORDS[badge].toLowerCase()} confidence`}
            aria-pressed={badges.includes(badge)}
            onClick={() => onFilter({ ...filter, badge: toggled(badges, badge) })}
          >
            <strong class="numeric">{holdings ? formatNumber(counts.get(badge) ?? 0) : '…'}</strong>{' '}
            {BADGE_WORDS[badge]}
            {badge === 'green' && ' confidence'}
          </button>
        ))}
      </div>
      <div class="row">
        <SearchField
          label="Search companies"
          inputRef={searchRef}
          value={search}
          onChange={(typed) => onFilter({ ...filter, search: typed })}
        />
        <Menu
          label={methods.length > 0 ? `Read from (${methods.length})` : 'Read from'}
          icon={ListFilter}
          items={METHOD_NAMES.filter((method) => counts.has(method) || methods.includes(method)).map((method) => ({
            label: METHODS[method].label,
            note: formatNumber(counts.get(method) ?? 0),
            checked: methods.includes(method),
            keepOpen: true,
            onSelect: () => onFilter({ ...filter, method: toggled(methods, method) }),
          }))}
        />
        <Menu
          label="Sort"
          icon={ArrowDownWideNarrow}
          items={ORDERS.map((each) => ({ label: each.label, checked: each === order, onSelect: () => onOrder(each) }))}
        />
      </div>
    </div>
  );
}
