import { useMemo, useState } from 'preact/hooks';
import { filterHoldings } from '../../lib/companies/filter';
import { sortHoldings } from '../../lib/companies/sort';
import type { HoldingDetail } from '../../lib/model/record';
import { holdingsOf } from '../../lib/storage/holdings';
import { Button } from '../shared/button';
import { decide } from '../shared/decide';
import { Dialog } from '../shared/dialog';
import { SearchField } from '../shared/fields';
import { Tag } from '../shared/tag';
import { useLive } from '../shared/use-live';
import { VirtualList } from '../shared/virtual-list';

export interface RegroupProps {
  record: HoldingDetail;
  /** Gets the record to show next, if the dialog changed anything. */
  onClose: (recordId?: string) => void;
}

/** Picks another of the investor's records that is the same company. Probable duplicates come first. */
export function MergeDialog({ record, onClose }: RegroupProps) {
  const holdings = useLive(() => holdingsOf(record.investorId), [record.investorId]);
  const [search, setSearch] = useState('');
  const [pickedId, setPickedId] = useState(record.twinIds[0]);
  const candidates = useMemo(() => {
    const others = filterHoldings(holdings ?? [], { search }).filter(
      ({ id, rejected }) => id !== record.id && !rejected,
    );
    return sortHoldings(sortHoldings(others, { by: 'name' }), { by: ({ id }) => Number(!record.twinIds.includes(id)) });
  }, [holdings, search]);
  const picked = candidates.find(({ id }) => id === pickedId) ?? (candidates.length === 1 ? candidates[0] : undefined);

  async function merge(event: Event) {
    event.preventDefault();
    if (!picked) return;
    const done = `Merged ${record.values.name} and ${picked.values.name}.`;
    const merged = await decide('merge', { ids: [record.id, picked.id] }, done);
    if (merged) onClose(merged.ids[0]);
  }
  const actions = (
    <Button variant="primary" disabled={!picked} onClick={merge}>
      Merge records
    </Button>
  );
  return (
    <Dialog title={`Merge ${record.values.name} with…`} actions={actions} onClose={() => onClose()}>
      <form class="merge-picker stack" onKeyDown={(event) => event.key === 'Enter' && merge(event)}>
        <div class="row">
          <SearchField label="Search this firm’s companies" autofocus value={search} onChange={setSearch} />
        </div>
        <VirtualList
          label="Companies"
          items={candidates}
          rowHeight={34}
          resetOn={[search]}
          keyOf={({ id }) => id}
          activeKey={picked?.id}
          onActive={({ id }) => setPickedId(id)}
        >
          {({ id, values, domain }) => (
            <>
              <span class="truncate">{values.name}</span>
              <span class="grow muted small truncate">{domain}</span>
              {record.twinIds.includes(id) && <Tag tone="yellow">Probably the same</Tag>}
            </>
          )}
        </VirtualList>
      </form>
    </Dialog>
  );
}
