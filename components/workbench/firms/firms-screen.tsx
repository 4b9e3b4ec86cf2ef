import { CalendarClock, Plus, RefreshCw, SearchX, Trash2 } from 'lucide-preact';
import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { countOf } from '../../../lib/text/counts';
import { fold } from '../../../lib/vocabulary/words';
import { Button } from '../../shared/button';
import { SearchField } from '../../shared/fields';
import { Menu } from '../../shared/menu';
import { EmptyState } from '../../shared/notice';
import { BackupOffer } from '../backup/backup-offer';
import { DataTable, type TableSort } from '../data-table';
import { ExportMenu } from '../exports/export-menu';
import { firms, records, reviewCounts, useRuns } from '../library';
import { NoFirms } from '../no-firms';
import { Quality } from '../quality/quality';
import { linkTo, route } from '../route';
import { Cards, Screen, Tabs } from '../screen';
import { SelectionBar, selectionColumn, useSelection } from '../use-selection';
import { AddFirmsDialog } from './add-firms';
import { type FirmColumn, firmColumns, scheduleEntries } from './columns';
import { deleteFirms, refreshFirms } from './firm-actions';
import { type WorkItem, worklist } from './worklist';

const ROW_HEIGHT = 52;

function inOrder(items: WorkItem[], columns: FirmColumn[], sort?: TableSort): WorkItem[] {
  const by = columns.find(({ key }) => key === sort?.key)?.sortBy;
  if (!by) return items;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return items.toSorted((a, b) => compare(String(by(a)), String(by(b))) * (sort?.descending ? -1 : 1));
}

export function FirmsScreen() {
  const runs = useRuns();
  const [search, setSearch] = useState('');
  const [sort, setSort] = useState<TableSort>();
  const [dialog, setDialog] = useState<ComponentChild>();
  const close = () => setDialog(undefined);
  const columns = firmColumns((Dialog, firm) => setDialog(<Dialog firm={firm} onClose={close} />));
  const all = firms.value ?? [];
  const rows = useMemo(() => {
    const matching = all.filter(({ name, portfolioUrl }) =>
      fold(`${name} ${portfolioUrl}`).includes(fold(search.trim())),
    );
    return runs ? inOrder(worklist(matching, runs, reviewCounts.value), columns, sort) : [];
  }, [all, runs, reviewCounts.value, search, sort]);
  const selection = useSelection(rows);

  if (firms.value?.length === 0) return <NoFirms title="Firms" />;
  const total = all.reduce((sum, { tally }) => sum + tally.total, 0);
  const running = new Set(runs?.filter(({ state }) => state === 'running').map(({ investorId }) => investorId));
  const idle = all.filter(({ id }) => !running.has(id));
  const busy = !firms.value || !runs;
  const isQuality = route.value.tab === 'quality';
  const tabs = [
    { label: 'List', href: linkTo({ screen: 'firms' }), current: !isQuality },
    { label: 'Quality', href: linkTo({ screen: 'firms', tab: 'quality' }), current: isQuality },
  ];
  const actions = (
    <>
      {!isQuality && <SearchField label="Search firms" value={search} onChange={setSearch} />}
      <Tabs label="Views of the firms" tabs={tabs} />
      <Button icon={RefreshCw} disabled={busy || idle.length === 0} onClick={() => refreshFirms(idle)}>
        Refresh all
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => setDialog(<AddFirmsDialog onClose={close} />)}>
        Add firms
      </Button>
    </>
  );
  return (
    <Screen
      title="Firms"
      summary={busy ? '' : `${countOf(all.length, 'firm')} · ${countOf(total, 'record')}`}
      busy={busy}
      actions={actions}
    >
      {runs && <BackupOffer runs={runs} />}
      {isQuality ? (
        <Cards>{records.value?.whole && <Quality />}</Cards>
      ) : !busy && rows.length === 0 ? (
        <EmptyState icon={SearchX} title="No firm matches" />
      ) : (
        <DataTable
          label="Firms"
          rows={rows}
          rowHeight={ROW_HEIGHT}
          keyOf={({ id }) => id}
          columns={[
            selectionColumn(selection, { shown: rows.length, nameOf: ({ name }) => name }),
            ...columns.map((column) => ({ ...column, sortable: Boolean(column.sortBy) })),
          ]}
          isSelected={selection.has}
          sort={sort}
          onSort={setSort}
        />
      )}
      {!isQuality && selection.rows.length > 0 && (
        <SelectionBar selection={selection}>
          <Button icon={RefreshCw} onClick={() => refreshFirms(selection.rows)}>
            Refresh
          </Button>
          <Menu label="Schedule" icon={CalendarClock} items={scheduleEntries(selection.rows)} />
          <ExportMenu selection={() => ({ investorIds: selection.rows.map(({ id }) => id) })} />
          <Button variant="danger" icon={Trash2} onClick={() => deleteFirms(selection.rows)}>
            Delete
          </Button>
        </SelectionBar>
      )}
      {dialog}
    </Screen>
  );
}
