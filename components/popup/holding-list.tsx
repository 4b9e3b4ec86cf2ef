import { SearchX } from 'lucide-preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Filter, filterHoldings } from '../../lib/companies/filter';
import { sortHoldings } from '../../lib/companies/sort';
import type { Holding } from '../../lib/model/record';
import { countOf } from '../../lib/text/counts';
import { isListed } from '../../lib/trust/history/decisions';
import { Button } from '../shared/button';
import { EmptyState } from '../shared/notice';
import { useShortcuts } from '../shared/use-shortcuts';
import { VirtualList } from '../shared/virtual-list';
import { HoldingRow } from './holding-row';
import { ListControls, PAGE_ORDER } from './list-controls';

const ROW_HEIGHT = 52;

interface HoldingListProps {
  /** In page order. */
  holdings: readonly Holding[];
  /** These are only the first rows, and not stored yet: there is nothing to count or open. */
  unsaved: boolean;
  /** Another view lies on top. The list stays, with its filters and scroll position. */
  covered: boolean;
  onOpen: (holding: Holding) => void;
}

/** The investor's records, to search, filter, sort and open. Rejected and removed ones come last, and are not listedOnly. */
export function HoldingList({ holdings, unsaved, covered, onOpen }: HoldingListProps) {
  const [filter, setFilter] = useState<Filter>({});
  const [order, setOrder] = useState(PAGE_ORDER);
  const [activeId, setActiveId] = useState<string>();
  const search = useRef<HTMLInputElement>(null);
  useShortcuts({ '/': covered ? undefined : () => search.current?.focus() });

  const sorted = useMemo(() => {
    const rows = sortHoldings(holdings, order);
    return sortHoldings(rows, { by: (holding) => Number(!isListed(holding)) });
  }, [holdings, order]);
  const shown = useMemo(() => {
    // These filters show counts of listed records, and must give as many rows.
    const listedOnly = filter.badge?.length || filter.method?.length;
    return filterHoldings(listedOnly ? sorted.filter(isListed) : sorted, filter);
  }, [sorted, filter]);

  return (
    <div class="holding-list" inert={covered}>
      <ListControls
        {...{ filter, order }}
        holdings={unsaved ? undefined : holdings}
        searchRef={search}
        onFilter={setFilter}
        onOrder={setOrder}
      />
      <p class="visually-hidden" role="status">
        {shown.length < holdings.length && `${countOf(shown.length, 'company', 'companies')} shown`}
      </p>
      {shown.length === 0 ? (
        <EmptyState
          icon={SearchX}
          title="No company matches"
          actions={<Button onClick={() => setFilter({})}>Clear filters</Button>}
        />
      ) : (
        <VirtualList
          label="Companies"
          items={shown}
          rowHeight={ROW_HEIGHT}
          resetOn={[filter, order]}
          keyOf={({ id }) => id}
          activeKey={activeId}
          onActive={({ id }) => setActiveId(id)}
          onOpen={unsaved ? undefined : onOpen}
        >
          {(holding) => <HoldingRow holding={holding} />}
        </VirtualList>
      )}
    </div>
  );
}
