import type { Run } from '../../lib/model/run';
import { Tag, type Tone } from '../shared/tag';

const OUTCOMES = {
  running: ['Running', 'accent'],
  paused: ['Paused', 'neutral'],
  waiting: ['Needs access', 'yellow'],
  complete: ['Complete', 'green'],
  partial: ['Partial', 'yellow'],
  blocked: ['Blocked', 'red'],
} as const satisfies Record<string, [string, Tone]>;

export const outcomeOf = ({ state, outcome = 'partial' }: Run) => (state === 'ended' ? outcome : state);

export function RunOutcome({ run }: { run: Run }) {
  const [label, tone] = OUTCOMES[outcomeOf(run)];
  return <Tag tone={tone}>{label}</Tag>;
}

export function RunBar({ run: { progress } }: { run: Run }) {
  return <progress aria-label="Pages read" max={progress.done + progress.queued || 1} value={progress.done} />;
}
