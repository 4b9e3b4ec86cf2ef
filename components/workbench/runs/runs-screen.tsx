import { History } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Run } from '../../../lib/model/run';
import { Button } from '../../shared/button';
import { EmptyState } from '../../shared/notice';
import { RunAccount } from '../../shared/run-account';
import { controlRun } from '../../shared/run-advice';
import { attempt } from '../../shared/toasts';
import { countOf, formatDuration, formatNumber, formatTime } from '../../shared/wording';
import { DataTable, type TableColumn } from '../data-table';
import { firmNames, useRuns } from '../library';
import { FirmPicker } from '../pickers';
import { route } from '../route';
import { RunBar, RunOutcome } from '../run-outcome';
import { Screen, SidePanel } from '../screen';

const ROW_HEIGHT = 40;
const TRIGGERS: Record<Run['trigger'], string> = {
  click: 'Toolbar click',
  find: 'Find the portfolio',
  list: 'List or refresh',
  schedule: 'Schedule',
  'company-sites': 'Company sites',
  'company-page': 'One company’s page',
};

function Standing({ run }: { run: Run }) {
  const { state, progress, cause, endedAt, startedAt } = run;
  const left = progress.secondsLeft ? `${formatDuration(progress.secondsLeft * 1000)} left` : '';
  const text = state === 'running' ? left : (cause ?? `Took ${formatDuration((endedAt ?? startedAt) - startedAt)}`);
  return (
    <div class="row">
      {state !== 'ended' && (
        <>
          <Button compact onClick={() => attempt(() => controlRun(run, state === 'running' ? 'pause' : 'resume'))}>
            {state === 'running' ? 'Pause' : 'Resume'}
          </Button>
          <Button compact onClick={() => attempt(() => controlRun(run, 'stop'))}>
            Stop
          </Button>
        </>
      )}
      {state === 'running' && <RunBar run={run} />}
      <span class="muted truncate" title={text}>
        {text}
      </span>
    </div>
  );
}

const columnsOf = (open: (id: string) => void): TableColumn<Run>[] => [
  {
    key: 'firm',
    label: 'Firm',
    width: 200,
    cell: (run) => (
      <button type="button" class="strong-link truncate" onClick={() => open(run.id)}>
        {firmNames.value.get(run.investorId)}
      </button>
    ),
  },
  { key: 'outcome', label: 'Outcome', width: 108, cell: (run) => <RunOutcome run={run} /> },
  {
    key: 'started',
    label: 'Started',
    width: 170,
    cell: (run) => <span class="numeric">{formatTime(run.startedAt)}</span>,
  },
  {
    key: 'trigger',
    label: 'Started by',
    width: 130,
    cell: (run) => <span class="muted">{TRIGGERS[run.trigger]}</span>,
  },
  { key: 'found', label: 'Found', width: 68, numeric: true, cell: (run) => formatNumber(run.found) },
  { key: 'pages', label: 'Pages', width: 68, numeric: true, cell: (run) => formatNumber(run.progress.done) },
  {
    key: 'failed',
    label: 'Failed',
    width: 68,
    numeric: true,
    cell: ({ failures }) => (
      <span class={failures.length > 0 ? 'short' : 'muted'}>{formatNumber(failures.length)}</span>
    ),
  },
  { key: 'standing', label: 'Notes', width: 240, grows: true, cell: (run) => <Standing run={run} /> },
];

export function RunsScreen() {
  const all = useRuns();
  const [openId, setOpenId] = useState<string>();
  const { investor } = route.value;
  const runs = (all ?? [])
    .filter(({ investorId }) => (investor ? investorId === investor : firmNames.value.has(investorId)))
    .sort((a, b) => Number(a.state === 'ended') - Number(b.state === 'ended'));
  const opened = runs.find(({ id }) => id === openId);
  const running = runs.filter(({ state }) => state === 'running').length;
  const summary = all && `${countOf(runs.length, 'run')}${running > 0 ? ` · ${running} under way` : ''}`;
  return (
    <Screen title="Runs" summary={summary} busy={!all} actions={<FirmPicker />}>
      {all && runs.length === 0 ? (
        <EmptyState icon={History} title="No runs yet">
          Each collection of a firm is listed here, with any page that failed and why.
        </EmptyState>
      ) : (
        <div class="split">
          <DataTable
            label="Runs"
            rows={runs}
            rowHeight={ROW_HEIGHT}
            keyOf={({ id }) => id}
            columns={columnsOf(setOpenId)}
            isSelected={(run) => run === opened}
          />
          {opened && (
            <SidePanel title="Run" onClose={() => setOpenId(undefined)}>
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
              <div class="side-panel-body stack" tabIndex={0}>
                <RunAccount
                  run={opened}
                  past={opened !== all?.find(({ investorId }) => investorId === opened.investorId)}
                />
              </div>
            </SidePanel>
          )}
        </div>
      )}
    </Screen>
  );
}
