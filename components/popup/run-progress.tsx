import { Pause, Square } from 'lucide-preact';
import type { Run } from '../../lib/model/run';
import { formatNumber } from '../../lib/text/counts';
import { IconButton } from '../shared/button';
import { controlRun } from '../shared/run-advice';
import { attempt } from '../shared/toasts';
import { formatDuration } from '../shared/wording';

const ACTIVITIES: Record<NonNullable<Run['progress']['activity']>, string> = {
  revealing: 'Reading the rest of this page',
  finding: 'Looking for the portfolio',
  listing: 'Reading further pages of the list',
  rendering: 'Opening pages that need a browser',
  companies: 'Reading company pages',
  'company-sites': 'Checking company sites',
};

/** The popup's only `<progress>`: it is there exactly as long as work on the site is under way. */
export function RunProgress({ run, fallback }: { run?: Run; fallback: string }) {
  const { done = 0, queued = 0, activity, secondsLeft } = run?.progress ?? {};
  const counted = done + queued > 1 && queued > 0;
  const label = activity ? ACTIVITIES[activity] : fallback;
  return (
    <div class="run-progress row">
      <div class="grow">
        <div class="row small">
          <span class="grow truncate" role="status">
            {label}…
          </span>
          {counted && (
            <span class="muted numeric">
              {formatNumber(done)} of {formatNumber(done + queued)} pages
              {secondsLeft ? ` · ${formatDuration(secondsLeft * 1000)} left` : ''}
            </span>
          )}
        </div>
        <progress aria-label={label} max={1} {...(counted && { value: done / (done + queued) })} />
      </div>
      {run && (
        <div class="run-controls">
          <IconButton compact icon={Pause} label="Pause" onClick={() => attempt(() => controlRun(run, 'pause'))} />
          <IconButton compact icon={Square} label="Stop" onClick={() => attempt(() => controlRun(run, 'stop'))} />
        </div>
      )}
    </div>
  );
}
