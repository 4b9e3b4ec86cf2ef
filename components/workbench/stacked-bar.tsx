import type { Tally } from '../../lib/model/investor';
import { BADGES } from '../../lib/model/record';
import { formatNumber } from '../../lib/text/counts';
import { BADGE_WORDS } from '../shared/wording';

export interface Share {
  label: string;
  count: number;
  colour: string;
}

/** Parts of a whole. Its name gives the same in words. */
export function StackedBar({ shares }: { shares: Share[] }) {
  const present = shares.filter(({ count }) => count > 0);
  const words = present.map(({ label, count }) => `${label}: ${formatNumber(count)}`).join(', ') || 'No records';
  return (
    <span class="stacked-bar" role="img" aria-label={words} title={words}>
      {present.map(({ label, count, colour }) => (
        <span key={label} style={{ flexGrow: count, background: colour }} />
      ))}
    </span>
  );
}

export const badgeShares = (tally: Pick<Tally, (typeof BADGES)[number]>): Share[] =>
  BADGES.map((badge) => ({ label: BADGE_WORDS[badge], count: tally[badge], colour: `var(--${badge}-solid)` }));
