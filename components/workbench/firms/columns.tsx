import { CalendarClock, Ellipsis, Pencil } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { Button, ExternalLink, IconButton } from '../../shared/button';
import { Menu, type MenuEntry } from '../../shared/menu';
import { Tag } from '../../shared/tag';
import { attempt } from '../../shared/toasts';
import { formatAgo, formatNumber, formatTime } from '../../shared/wording';
import type { TableColumn } from '../data-table';
import { deliver } from '../exports/deliver';
import { goTo, linkTo } from '../route';
import { outcomeOf, RunBar, RunOutcome } from '../run-outcome';
import { badgeShares, StackedBar } from '../stacked-bar';
import { EditFirmDialog, type FirmDialogProps, JoinFirmsDialog } from './edit-firm';
import {
  checkCompanySites,
  deleteFirms,
  refreshFirms,
  SCHEDULES,
  scheduleFirms,
  stopUsingCookies,
} from './firm-actions';
import { nextStep, type WorkItem } from './worklist';

export type OpenDialog = (Dialog: ComponentType<FirmDialogProps>, firm: WorkItem) => void;
export type FirmColumn = TableColumn<WorkItem> & { sortBy?(item: WorkItem): string | number };

const figure = (value: number | undefined) =>
  value === undefined ? <span class="muted">–</span> : formatNumber(value);

export const scheduleEntries = (firms: WorkItem[]): MenuEntry[] =>
  SCHEDULES.map((schedule) => ({
    label: schedule.label,
    checked: firms.every(({ refreshDays }) => refreshDays === schedule.days),
    onSelect: () => void scheduleFirms(firms, schedule),
  }));

const menuOf = (firm: WorkItem, open: OpenDialog): MenuEntry[] => [
  { label: 'Refresh', onSelect: () => void refreshFirms([firm]) },
  { label: 'Check company sites', disabled: firm.tally.total === 0, onSelect: () => void checkCompanySites(firm) },
  {
    label: 'Export CSV',
    disabled: firm.tally.total === 0,
    onSelect: () => void deliver('csv', { investorIds: [firm.id] }),
  },
  { label: 'Show runs', onSelect: () => goTo({ screen: 'runs', investor: firm.id }) },
  'separator',
  { label: 'Rename or edit address…', onSelect: () => open(EditFirmDialog, firm) },
  { label: 'Join another site…', onSelect: () => open(JoinFirmsDialog, firm) },
  firm.cookies && { label: 'Stop using my cookies here', onSelect: () => void stopUsingCookies(firm) },
  'separator',
  { heading: 'Scheduled refresh' },
  ...scheduleEntries([firm]),
  'separator',
  { label: 'Delete', danger: true, onSelect: () => void deleteFirms([firm]) },
];

function FirmCell({ firm, onEdit }: { firm: WorkItem; onEdit(): void }) {
  return (
    <div class="cell">
      <div class="grow">
        <p class="row">
          <a class="truncate strong-link" href={linkTo({ screen: 'records', investor: firm.id })}>
            {firm.name}
          </a>
          {firm.sites.length > 1 && <Tag>{firm.sites.length} sites</Tag>}
          {firm.refreshDays && (
            <CalendarClock
              class="muted"
              role="img"
              aria-hidden={false}
              aria-label={`Refreshed every ${firm.refreshDays} days`}
            />
          )}
        </p>
        <p class="truncate small address">
          <ExternalLink url={firm.portfolioUrl} />
        </p>
      </div>
      <IconButton compact icon={Pencil} label={`Edit ${firm.name}`} onClick={onEdit} />
    </div>
  );
}

function LastTime({ firm: { listing, listingBefore } }: { firm: WorkItem }) {
  // A partial run's count says nothing of how the portfolio changed.
  const change =
    listing?.outcome === 'complete' && listingBefore?.outcome === 'complete' ? listing.found - listingBefore.found : 0;
  return (
    <div class="row end">
      {change !== 0 && (
        <Tag tone={change > 0 ? 'green' : 'yellow'}>{`${change > 0 ? '+' : '−'}${Math.abs(change)}`}</Tag>
      )}{' '}
      {figure(listingBefore?.found)}
    </div>
  );
}

function NextCell({ firm, onEdit }: { firm: WorkItem; onEdit(): void }) {
  const { text, action } = nextStep(firm, onEdit);
  return (
    <div class="row">
      {action && (
        <Button compact onClick={() => attempt(action.perform)}>
          {action.label}
        </Button>
      )}
      {firm.run?.state === 'running' && <RunBar run={firm.run} />}
      <span class="muted two-lines" title={text}>
        {text}
      </span>
    </div>
  );
}

export const firmColumns = (open: OpenDialog): FirmColumn[] => [
  {
    key: 'name',
    label: 'Firm',
    width: 250,
    sortBy: ({ name }) => name,
    cell: (firm) => <FirmCell firm={firm} onEdit={() => open(EditFirmDialog, firm)} />,
  },
  {
    key: 'records',
    label: 'Records',
    width: 136,
    sortBy: ({ tally }) => tally.total,
    cell: ({ tally }) => (
      <div class="row">
        <span class="tally numeric">{formatNumber(tally.total)}</span>
        <StackedBar shares={badgeShares(tally)} />
      </div>
    ),
  },
  {
    key: 'found',
    label: 'Found',
    width: 72,
    numeric: true,
    sortBy: ({ listing }) => listing?.found ?? 0,
    cell: ({ listing }) => figure(listing?.found),
  },
  {
    key: 'stated',
    label: 'Stated',
    width: 68,
    numeric: true,
    cell: ({ listing }) => (
      <span class={listing && listing.found < (listing.statedCount ?? 0) ? 'short' : undefined}>
        {figure(listing?.statedCount)}
      </span>
    ),
  },
  { key: 'before', label: 'Last time', width: 100, numeric: true, cell: (firm) => <LastTime firm={firm} /> },
  {
    key: 'outcome',
    label: 'Outcome',
    width: 112,
    sortBy: ({ run }) => (run ? `${outcomeOf(run)} ${run.startedAt}` : ''),
    cell: ({ run }) =>
      run && (
        <>
          <RunOutcome run={run} />
          <p class="muted small" title={formatTime(run.startedAt)}>
            {formatAgo(run.endedAt ?? run.startedAt)}
          </p>
        </>
      ),
  },
  {
    key: 'next',
    label: 'Next',
    width: 250,
    grows: true,
    cell: (firm) => <NextCell firm={firm} onEdit={() => open(EditFirmDialog, firm)} />,
  },
  {
    key: 'menu',
    label: 'Actions',
    header: <span class="visually-hidden">Actions</span>,
    width: 52,
    cell: (firm) => <Menu hideLabel icon={Ellipsis} label={`Actions for ${firm.name}`} items={menuOf(firm, open)} />,
  },
];
