import { Plus, SearchX } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Button } from '../../shared/button';
import { Menu } from '../../shared/menu';
import { EmptyState } from '../../shared/notice';
import { countOf, formatNumber } from '../../shared/wording';
import { ExportMenu } from '../exports/export-menu';
import { firms, records } from '../library';
import { NoFirms } from '../no-firms';
import { RecordPanel } from '../record-panel';
import { Screen } from '../screen';
import { useSelection } from '../use-selection';
import { AddCompanyDialog } from './add-dialog';
import { BulkBar } from './bulk-bar';
import { ColumnMenu } from './column-menu';
import { clearFilter, FilterBar } from './filter-bar';
import { PasteRowsDialog } from './paste-rows';
import { RecordGrid } from './record-grid';
import { filter, isFiltered, shownRecords } from './view';

function summary(): string {
  if (!records.value?.whole) return 'Loading…';
  const shown = shownRecords.value.length;
  const count = (kind: 'total' | 'removed') => (firms.value ?? []).reduce((sum, { tally }) => sum + tally[kind], 0);
  const removed = count('removed');
  if (isFiltered.value)
    return `${formatNumber(shown)} of ${countOf(Math.max(count('total') + removed, shown), 'record')}`;
  return countOf(shown, 'record') + (removed > 0 ? `, ${formatNumber(removed)} no longer listed` : '');
}

export function RecordsScreen() {
  const rows = shownRecords.value;
  const whole = records.value?.whole ?? false;
  const selection = useSelection(rows);
  const [Adding, setAdding] = useState<typeof AddCompanyDialog>();

  if (firms.value?.length === 0) return <NoFirms title="Records" />;
  const additions = [
    { label: 'One company…', onSelect: () => setAdding(() => AddCompanyDialog) },
    { label: 'Paste rows…', onSelect: () => setAdding(() => PasteRowsDialog) },
  ];
  const actions = (
    <>
      <ColumnMenu />
      <Menu label="Add" icon={Plus} items={additions} />
      <ExportMenu primary disabled={!whole || rows.length === 0} selection={() => ({ records: rows })} />
    </>
  );
  return (
    <Screen title="Records" summary={summary()} busy={!whole} actions={actions}>
      <FilterBar />
      <div class="split">
        <div class="split-main">
          {whole && rows.length === 0 ? (
            <EmptyState
              icon={SearchX}
              title={isFiltered.value ? 'No record matches' : 'No records yet'}
              actions={isFiltered.value && <Button onClick={clearFilter}>Clear the filters</Button>}
            >
              {isFiltered.value ? 'Try fewer words or filters.' : 'They appear here as firms are collected.'}
            </EmptyState>
          ) : (
            <RecordGrid rows={rows} selection={selection} />
          )}
          {selection.rows.length > 0 && <BulkBar selection={selection} />}
        </div>
        <RecordPanel />
      </div>
      {Adding && <Adding investorId={filter.value.investorIds?.[0]} onClose={() => setAdding(undefined)} />}
    </Screen>
  );
}
