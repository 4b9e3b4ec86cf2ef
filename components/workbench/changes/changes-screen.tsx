import { GitCompareArrows } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { describeDifference } from '../../../lib/exchange/differences';
import { selectChanges } from '../../../lib/exchange/selection';
import { CHANGE_KINDS, type Change } from '../../../lib/model/collection';
import { HeldDrop } from '../../review/held-drop';
import { Button } from '../../shared/button';
import { EmptyState } from '../../shared/notice';
import { Tag, type Tone } from '../../shared/tag';
import { useLive } from '../../shared/use-live';
import { countOf, formatNumber, formatTime } from '../../shared/wording';
import { DataTable, type TableColumn } from '../data-table';
import { ExportMenu } from '../exports/export-menu';
import { firmNames, firms, records } from '../library';
import { FirmPicker, useSince } from '../pickers';
import { openRecord, RecordPanel } from '../record-panel';
import { route } from '../route';
import { Screen } from '../screen';

const ROW_HEIGHT = 36;
const KINDS: Record<Change['kind'], { label: string; tone: Tone; about?: string }> = {
  added: { label: 'New', tone: 'green', about: 'Listed for the first time' },
  exited: { label: 'Exited', tone: 'accent' },
  changed: { label: 'Changed', tone: 'neutral' },
  removed: { label: 'Gone', tone: 'yellow', about: 'No longer listed' },
};

function Difference({ kind, fields }: Change) {
  const text = fields.map(describeDifference).join(' · ');
  return (
    <p class={text ? 'truncate' : 'truncate muted'} title={text}>
      {text || KINDS[kind].about}
    </p>
  );
}

const COLUMNS: TableColumn<Change>[] = [
  {
    key: 'kind',
    label: 'Change',
    width: 100,
    cell: ({ kind }) => <Tag tone={KINDS[kind].tone}>{KINDS[kind].label}</Tag>,
  },
  {
    key: 'name',
    label: 'Company',
    width: 210,
    cell: ({ name, recordId }) => (
      <button type="button" class="strong-link truncate" onClick={() => openRecord(recordId)}>
        {name}
      </button>
    ),
  },
  {
    key: 'firm',
    label: 'Firm',
    width: 190,
    cell: ({ investorId }) => <p class="truncate">{firmNames.value.get(investorId)}</p>,
  },
  { key: 'what', label: 'What differs', width: 260, grows: true, cell: (change) => <Difference {...change} /> },
  { key: 'at', label: 'Noticed', width: 176, cell: ({ at }) => <span class="muted numeric">{formatTime(at)}</span> },
];

export function ChangesScreen() {
  const { investor } = route.value;
  const { since = 0, controls } = useSince('All changes', true);
  const [kind, setKind] = useState<Change['kind']>();
  const all = useLive(() => selectChanges(since), [since], { keepLast: true });
  const changes = useMemo(
    () => (all ?? []).filter(({ investorId }) => !investor || investorId === investor).sort((a, b) => b.at - a.at),
    [all, investor],
  );
  const rows = changes.filter((change) => !kind || change.kind === kind);
  const selection = () => {
    // Since the last export, the file also holds what this screen does not list: corrections, new firms and rejections.
    if (!kind && since === 'last-export') return { since, investorIds: investor ? [investor] : undefined };
    const ids = new Set(rows.map(({ recordId }) => recordId));
    return { since, records: records.value?.rows.filter(({ id }) => ids.has(id)) ?? [] };
  };
  const isEmpty = rows.length === 0 && (kind !== undefined || since !== 'last-export');
  const actions = <ExportMenu primary disabled={isEmpty || !records.value?.whole} selection={selection} />;
  return (
    <Screen title="Changes" summary={all && countOf(rows.length, 'change')} busy={!all} actions={actions}>
      <div class="toolbar row wrap">
        <FirmPicker />
        {controls}
        <span class="grow" />
        {CHANGE_KINDS.map((name) => (
          <Button key={name} aria-pressed={kind === name} onClick={() => setKind(kind === name ? undefined : name)}>
            {KINDS[name].label}{' '}
            <span class="muted numeric">{formatNumber(changes.filter((change) => change.kind === name).length)}</span>
          </Button>
        ))}
      </div>
      <div class="banners">
        {firms.value?.map(
          (firm) => firm.heldDrop && (!investor || firm.id === investor) && <HeldDrop key={firm.id} investor={firm} />,
        )}
      </div>
      <div class="split">
        {all && rows.length === 0 ? (
          <EmptyState icon={GitCompareArrows} title="No changes">
            When a firm is collected again, what is new, exited, changed or gone is listed here.
          </EmptyState>
        ) : (
          <DataTable
            label="Changes"
            rows={rows}
            rowHeight={ROW_HEIGHT}
            keyOf={({ id }) => id}
            columns={COLUMNS}
            isSelected={({ recordId }) => recordId === route.value.record}
          />
        )}
        <RecordPanel />
      </div>
    </Screen>
  );
}
