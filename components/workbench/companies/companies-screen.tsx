import { Plus, SearchX } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { countOf, formatNumber } from '../../../lib/text/counts';
import { Button } from '../../shared/button';
import { TERMS } from '../../shared/glossary';
import { Menu } from '../../shared/menu';
import { EmptyState } from '../../shared/notice';
import { ExportMenu } from '../exports/export-menu';
import { firms, records } from '../library';
import { NoFirms } from '../no-firms';
import { linkTo, readRoute } from '../route';
import { Screen, Tabs } from '../screen';
import { useSelection } from '../use-selection';
import { AddCompanyDialog } from './add-dialog';
import { clearFilter, filter, grouped, isFiltered, viewAddress } from './address';
import { BulkBar } from './bulk-bar';
import { ColumnMenu } from './column-menu';
import { CompanyOrRecordPanel } from './company-panel';
import { FilterBar } from './filter-bar';
import { Grid } from './grid';
import { PasteRowsDialog } from './paste-rows';
import { currentView, SaveView } from './saved-views';
import { allRows, exportOf, shownRows } from './view';
import './companies.css';

function summary(): string {
  if (!records.value?.whole) return 'Loading…';
  const all = allRows.value.length;
  const total = grouped.value ? countOf(all, 'company', 'companies') : countOf(all, 'record');
  if (isFiltered.value) return `${formatNumber(shownRows.value.length)} of ${total}`;
  const removed = grouped.value ? 0 : (firms.value ?? []).reduce((sum, { tally }) => sum + tally.removed, 0);
  return total + (removed > 0 ? `, ${formatNumber(removed)} no longer listed` : '');
}

function Grouping() {
  const tab = (screen: string, label: string, about: string) => {
    const view = readRoute(viewAddress.value);
    return { label, about, href: linkTo({ ...view, screen }), current: view.screen === screen };
  };
  const tabs = [
    tab('companies', 'By company', 'A row for each company, with all its investors'),
    tab('records', 'By record', TERMS.record.about),
  ];
  return <Tabs label="Rows" tabs={tabs} />;
}

function NoRows() {
  const noun = grouped.value ? 'company' : 'record';
  if (!isFiltered.value)
    return (
      <EmptyState icon={SearchX} title={`No ${noun} yet`}>
        They appear here as firms are collected.
      </EmptyState>
    );
  return (
    <EmptyState
      icon={SearchX}
      title={`No ${noun} matches`}
      actions={<Button onClick={clearFilter}>Clear the filters</Button>}
    >
      Try fewer words or filters. {grouped.value && 'Companies that no firm lists any more are under “By record”.'}
    </EmptyState>
  );
}

export function CompaniesScreen() {
  const rows = shownRows.value;
  const whole = records.value?.whole ?? false;
  const selection = useSelection(rows);
  const [Adding, setAdding] = useState<typeof AddCompanyDialog>();

  if (firms.value?.length === 0) return <NoFirms title="Companies" />;
  const additions = [
    { label: 'One company…', onSelect: () => setAdding(() => AddCompanyDialog) },
    { label: 'Paste rows…', onSelect: () => setAdding(() => PasteRowsDialog) },
  ];
  const actions = (
    <>
      <Grouping />
      <ColumnMenu />
      <Menu label="Add" variant="quiet" icon={Plus} items={additions} />
      <SaveView />
      <ExportMenu primary disabled={!whole || rows.length === 0} selection={() => exportOf(rows)} />
    </>
  );
  return (
    <Screen title={currentView()?.name ?? 'Companies'} summary={summary()} busy={!whole} actions={actions}>
      <FilterBar />
      <div class="split">
        <div class="split-main">
          {whole && rows.length === 0 ? <NoRows /> : <Grid rows={rows} selection={selection} />}
          {selection.rows.length > 0 && <BulkBar selection={selection} />}
        </div>
        <CompanyOrRecordPanel />
      </div>
      {Adding && <Adding investorId={filter.value.investor?.[0]} onClose={() => setAdding(undefined)} />}
    </Screen>
  );
}
