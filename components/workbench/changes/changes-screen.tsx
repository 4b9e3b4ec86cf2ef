import { ClipboardCopy, GitCompareArrows } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { digestOf } from '../../../lib/exchange/news';
import { selectChanges } from '../../../lib/exchange/selection';
import { CHANGE_KINDS, type Change } from '../../../lib/model/collection';
import { countOf, formatNumber } from '../../../lib/text/counts';
import { HeldDrop } from '../../review/held-drop';
import { Button } from '../../shared/button';
import { EmptyState } from '../../shared/notice';
import { attempt, showToast } from '../../shared/toasts';
import { useLive } from '../../shared/use-live';
import { formatDate } from '../../shared/wording';
import { DataTable } from '../data-table';
import { ExportMenu } from '../exports/export-menu';
import { firms, records } from '../library';
import { FirmPicker, useSince } from '../pickers';
import { RecordPanel } from '../record-panel';
import { route } from '../route';
import { Screen } from '../screen';
import { COLUMNS, KINDS, newsOf, watchlistsOf } from './columns';
import { freshness, useMarkSeen } from './use-fresh';
import './changes.css';

const ROW_HEIGHT = 52;

const isWatched = (change: Change): boolean => watchlistsOf.value(change).length > 0;
const earliest = (changes: Change[]): number => changes.reduce((least, { at }) => Math.min(least, at), Infinity);

async function copyDigest(changes: Change[]): Promise<void> {
  const latest = changes.reduce((most, { at }) => Math.max(most, at), 0);
  const days = new Set([earliest(changes), latest].map(formatDate));
  const title = `Portfolio changes, ${[...days].join(' to ')}`;
  await navigator.clipboard.writeText(digestOf(title, changes, newsOf.value, isWatched));
  showToast(`Copied a digest of ${countOf(changes.length, 'change')}.`);
}

/** What is new since the last visit comes first, and of that, watched companies. The rest keeps its order. */
function inOrder(changes: Change[], isFresh: (change: Change) => boolean): Change[] {
  const groups = Map.groupBy(changes, (change) =>
    !isFresh(change) ? 'seen' : isWatched(change) ? 'watched' : 'fresh',
  );
  return (['watched', 'fresh', 'seen'] as const).flatMap((group) => groups.get(group) ?? []);
}

export function ChangesScreen() {
  const { investor } = route.value;
  const { since = 0, controls } = useSince('All changes', true);
  const [kind, setKind] = useState<Change['kind']>();
  const [onlyFresh, setOnlyFresh] = useState(false);
  const all = useLive(() => selectChanges(since), [since], { keepLast: true });
  const ofFirm = useMemo(
    () => (all ?? []).filter(({ investorId }) => !investor || investorId === investor),
    [all, investor],
  );
  const isFresh = freshness();
  const fresh = ofFirm.filter(isFresh);
  const changes = inOrder(onlyFresh ? fresh : ofFirm, isFresh);
  const rows = changes.filter((change) => !kind || change.kind === kind);
  useMarkSeen(rows);

  // Since the last export, the file also holds what this screen does not list: corrections, new firms and rejections.
  const isWholeExport = !kind && !onlyFresh && since === 'last-export';
  const selection = () => {
    if (isWholeExport) return { since, investorIds: investor ? [investor] : undefined };
    const ids = new Set(rows.map(({ recordId }) => recordId));
    return {
      since: onlyFresh ? earliest(rows) : since,
      records: records.value?.rows.filter(({ id }) => ids.has(id)) ?? [],
    };
  };
  const isLoaded = all !== undefined && records.value?.whole === true;
  const actions = (
    <>
      <Button
        icon={ClipboardCopy}
        disabled={!isLoaded || rows.length === 0}
        onClick={() => attempt(() => copyDigest(rows))}
      >
        Copy digest
      </Button>
      <ExportMenu primary disabled={!isLoaded || (rows.length === 0 && !isWholeExport)} selection={selection} />
    </>
  );
  const freshShown = rows.filter(isFresh).length;
  const summary = `${countOf(rows.length, 'change')}, ${freshShown ? formatNumber(freshShown) : 'none'} since your last visit`;
  return (
    <Screen title="Changes" summary={all && (rows.length > 0 ? summary : undefined)} busy={!isLoaded} actions={actions}>
      <div class="toolbar row wrap">
        <FirmPicker />
        {controls}
        <Button aria-pressed={onlyFresh} onClick={() => setOnlyFresh(!onlyFresh)}>
          Since your last visit <span class="muted numeric">{formatNumber(fresh.length)}</span>
        </Button>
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
            When a firm is collected again, what is new, exited, changed or removed is listed here.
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
