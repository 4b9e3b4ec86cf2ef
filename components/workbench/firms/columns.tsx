import { CalendarClock, Ellipsis, Pencil } from 'lucide-preact';
import type { ComponentType } from 'preact';
import { countOf, formatNumber } from '../../../lib/text/counts';
import { Button, ExternalLink, IconButton } from '../../shared/button';
import { Menu, type MenuEntry } from '../../shared/menu';
import { Tag } from '../../shared/tag';
import { attempt } from '../../shared/toasts';
import { formatAgo, formatTime } from '../../shared/wording';
import type { TableColumn } from '../data-table';
import { deliver } from '../exports/deliver';
import { firmLink, goTo } from '../route';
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

export const scheduleEntries = (firms: WorkItem[]): MenuEntry[] =>
  SCHEDULES.map((schedule) => ({
    label: schedule.label,
    checked: firms.every(({ refreshDays }) => refreshDays === schedule.days),
    onSelect: () => void scheduleFirms(firms, schedule),
  }));

export const firmMenu = (firm: WorkItem, open: OpenDialog): MenuEntry[] => [
  { label: 'Refresh', onSelect: () => void refreshFirms([firm]) },
  { label: 'Check company sites', disabled: firm.tally.total === 0, onSelect: () => void checkCompanySites(firm) },
  {
    label: 'Export CSV',
    disabled: firm.tally.total === 0,
    onSelect: () => void deliver('csv', { investorIds: [firm.id] }),
  },
  { label: 'Runs and quality', onSelect: () => goTo({ screen: 'firm', investor: firm.id, tab: 'collection' }) },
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
          <a class="truncate strong-link" href={firmLink(firm.id)}>
            {firm.name}
          </a>
          {firm.sites.length > 1 && <Tag>{firm.sites.length} sites</Tag>}
          {firm.refreshDays && (
            <CalendarClock
              class="muted"
              role="img"
              aria-hidden={false}
              aria-label={`Refreshed every ${countOf(firm.refreshDays, 'day')}`}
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

function FoundCell({ firm: { listing, listingBefore } }: { firm: WorkItem }) {
  if (!listing) return null;
  const { found, statedCount } = listing;
  // A partial run's count says nothing of how the portfolio changed.
  const change =
    listing.outcome === 'complete' && listingBefore?.outcome === 'complete' ? found - listingBefore.found : 0;
  return (
    <>
      <p class="row numeric">
        {formatNumber(found)}{' '}
        {change !== 0 && (
          <Tag
            tone={change > 0 ? 'green' : 'yellow'}
          >{`${Math.abs(change)} ${change > 0 ? 'more' : 'fewer'} than before`}</Tag>
        )}
      </p>
      {statedCount !== undefined && (
        <p class={found < statedCount ? 'small short' : 'small muted'}>The site says {formatNumber(statedCount)}</p>
      )}
    </>
  );
}

export function NextStepLine({ firm, onEdit }: { firm: WorkItem; onEdit(): void }) {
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
    label: 'Companies',
    about: 'The companies that the firm lists. The bar shows how many have high, medium and low confidence.',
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
    label: 'Found last time',
    about: 'The companies that the latest collection found, and the count that the site itself gives, if it gives one.',
    width: 176,
    sortBy: ({ listing }) => listing?.found ?? 0,
    cell: (firm) => <FoundCell firm={firm} />,
  },
  {
    key: 'outcome',
    label: 'Last collection',
    about: 'Complete means that the whole list was read to its end.',
    width: 128,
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
    label: 'Next step',
    width: 250,
    grows: true,
    cell: (firm) => <NextStepLine firm={firm} onEdit={() => open(EditFirmDialog, firm)} />,
  },
  {
    key: 'menu',
    label: 'Actions',
    header: <span class="visually-hidden">Actions</span>,
    width: 52,
    cell: (firm) => <Menu hideLabel icon={Ellipsis} label={`Actions for ${firm.name}`} items={firmMenu(firm, open)} />,
  },
];
