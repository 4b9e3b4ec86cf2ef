import { useState } from 'preact/hooks';
import type { Run } from '../../../lib/model/run';
import { formatNumber } from '../../../lib/text/counts';
import { Button } from '../../shared/button';
import { RunAccount } from '../../shared/run-account';
import { controlRun } from '../../shared/run-advice';
import { attempt } from '../../shared/toasts';
import { formatDuration, formatTime } from '../../shared/wording';
import { RunBar, RunOutcome } from '../run-outcome';
import { Card } from '../screen';

const TRIGGERS: Record<Run['trigger'], string> = {
  click: 'Toolbar click',
  find: 'Find the portfolio',
  list: 'List or refresh',
  schedule: 'Schedule',
  'company-sites': 'Company sites',
  'company-page': 'One company’s page',
};

function RunNotes({ run }: { run: Run }) {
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

/** A firm's runs, the newest first, and the account of one of them. */
export function Runs({ runs }: { runs: Run[] }) {
  const [openId, setOpenId] = useState<string>();
  const opened = runs.find(({ id }) => id === openId) ?? runs[0];
  if (!opened) return null;
  return (
    <Card title="Runs" about="Each time Assay read this firm’s site. The last ten are kept.">
      <table class="plain-table runs">
        <thead>
          <tr>
            <th>Started</th>
            <th>Outcome</th>
            <th>Started by</th>
            {['Companies', 'Pages', 'Failed'].map((label) => (
              <th key={label} class="numeric">
                {label}
              </th>
            ))}
            <th>Notes</th>
          </tr>
        </thead>
        <tbody>
          {runs.map((run) => (
            <tr key={run.id}>
              <td>
                <button
                  type="button"
                  class="strong-link"
                  aria-pressed={run === opened}
                  onClick={() => setOpenId(run.id)}
                >
                  {formatTime(run.startedAt)}
                </button>
              </td>
              <td>
                <RunOutcome run={run} />
              </td>
              <td class="muted">{TRIGGERS[run.trigger]}</td>
              <td class="numeric">{formatNumber(run.found)}</td>
              <td class="numeric">{formatNumber(run.progress.done)}</td>
              <td class={run.failures.length > 0 ? 'numeric short' : 'numeric muted'}>
                {formatNumber(run.failures.length)}
              </td>
              <td>
                <RunNotes run={run} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <RunAccount run={opened} past={opened !== runs[0]} />
    </Card>
  );
}
