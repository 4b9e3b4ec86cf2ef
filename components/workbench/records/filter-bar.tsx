import { computed } from '@preact/signals';
import { ChevronDown } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { FIELD_NAMES, FIELDS, LIST_SEPARATOR } from '../../../lib/model/fields';
import { METHOD_NAMES, METHODS } from '../../../lib/model/methods';
import { BADGES, STATES } from '../../../lib/model/record';
import { Button } from '../../shared/button';
import { SearchField } from '../../shared/fields';
import { Menu } from '../../shared/menu';
import { useShortcuts } from '../../shared/use-shortcuts';
import { BADGE_WORDS, formatNumber, STATE_WORDS } from '../../shared/wording';
import { firms, records } from '../library';
import { amendRoute } from '../route';
import { filter, isFiltered, type RecordFilter, STANDINGS } from './view';

type Criterion = Exclude<keyof RecordFilter, 'search'>;
type Choice = [value: string, label: string, count?: number];

/** Investors coin industries freely; the search reaches the rare ones. */
const INDUSTRIES_OFFERED = 200;

const industries = computed((): Choice[] => {
  const cells = new Map<string, number>();
  for (const {
    values: { industry },
  } of records.value?.rows ?? []) {
    if (industry) cells.set(industry, (cells.get(industry) ?? 0) + 1);
  }
  const counts = new Map<string, number>();
  for (const [cell, count] of cells) {
    for (const industry of cell.split(LIST_SEPARATOR)) counts.set(industry, (counts.get(industry) ?? 0) + count);
  }
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, INDUSTRIES_OFFERED);
  return commonest.map(([industry, count]) => [industry, industry, count]);
});

const criteria = (): [Criterion, label: string, Choice[]][] => [
  ['investorIds', 'Investor', (firms.value ?? []).map(({ id, name, tally }) => [id, name, tally.total])],
  ['badges', 'Badge', BADGES.map((badge) => [badge, `${BADGE_WORDS[badge]} (${badge})`])],
  ['states', 'State', STATES.map((state) => [state, STATE_WORDS[state]])],
  ['methods', 'Method', METHOD_NAMES.map((method) => [method, METHODS[method].label])],
  ['industries', 'Industry', industries.value],
  [
    'statuses',
    'Status',
    [
      ['active', 'Active'],
      ['exited', 'Exited'],
    ],
  ],
  ['missing', 'Missing', FIELD_NAMES.map((field) => [field, FIELDS[field].label])],
  ['standings', 'Listing', Object.entries(STANDINGS)],
];

function setFilter(next: RecordFilter): void {
  if (next.investorIds !== filter.value.investorIds) amendRoute({ investor: undefined });
  filter.value = next;
}

export const clearFilter = () => setFilter({});

function CriterionMenu({ criterion, label, choices }: { criterion: Criterion; label: string; choices: Choice[] }) {
  const chosen: readonly string[] = filter.value[criterion] ?? [];
  const items = choices.map(([value, name, count]) => {
    const checked = chosen.includes(value);
    const next = checked ? chosen.filter((other) => other !== value) : [...chosen, value];
    const note = count === undefined ? undefined : formatNumber(count);
    return {
      label: name,
      note,
      checked,
      keepOpen: true,
      onSelect: () => setFilter({ ...filter.value, [criterion]: next }),
    };
  });
  const only = chosen.length === 1 ? choices.find(([value]) => value === chosen[0])?.[1] : undefined;
  return (
    <span class={chosen.length > 0 ? 'criterion chosen' : 'criterion'}>
      <Menu
        label={chosen.length > 0 ? `${label}: ${only ?? chosen.length}` : label}
        icon={ChevronDown}
        disabled={items.length === 0}
        items={items}
      />
    </span>
  );
}

export function FilterBar() {
  const search = useRef<HTMLInputElement>(null);
  useShortcuts({ '/': () => search.current?.select() });
  return (
    <div class="toolbar row wrap">
      <SearchField
        label="Search records"
        inputRef={search}
        value={filter.value.search ?? ''}
        onChange={(text) => setFilter({ ...filter.value, search: text })}
      />
      {criteria().map(([criterion, label, choices]) => (
        <CriterionMenu key={criterion} {...{ criterion, label, choices }} />
      ))}
      {isFiltered.value && (
        <Button variant="quiet" onClick={clearFilter}>
          Clear
        </Button>
      )}
    </div>
  );
}
