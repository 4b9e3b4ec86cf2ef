import type { ComponentChildren } from 'preact';
import type { Badge, Holding, State } from '../../lib/model/record';
import { STATE_MEANINGS } from './glossary';
import { STATE_WORDS } from './wording';

export type Tone = Badge | 'accent' | 'neutral';

const STATE_TONES: Partial<Record<State, Tone>> = {
  multi_source_verified: 'green',
  human_reviewed: 'accent',
  disputed: 'red',
  stale: 'yellow',
};

export function Tag({
  tone = 'neutral',
  about,
  children,
}: {
  tone?: Tone;
  about?: string;
  children: ComponentChildren;
}) {
  return (
    <span class={`tag tone-${tone}`} title={about}>
      {children}
    </span>
  );
}

export function StateTag({ state }: { state: State }) {
  return (
    <Tag tone={STATE_TONES[state]} about={STATE_MEANINGS[state]}>
      {STATE_WORDS[state]}
    </Tag>
  );
}

/** The one thing, if any, that a reader of a list should know about a record beyond its scores. */
export function RecordTag({ holding }: { holding: Holding }) {
  if (holding.rejected) return <Tag tone="red">{holding.setAside ? 'Set aside' : 'Rejected'}</Tag>;
  if (holding.removedAt) return <Tag tone="yellow">No longer listed</Tag>;
  if (STATE_TONES[holding.state]) return <StateTag state={holding.state} />;
  if (holding.flags.length === 0) return null;
  return <Tag tone="yellow">{holding.flags.every((flag) => flag === 'incomplete') ? 'Incomplete' : 'Flagged'}</Tag>;
}
