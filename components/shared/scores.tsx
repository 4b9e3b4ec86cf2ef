import type { Badge } from '../../lib/model/record';
import { TERMS } from './glossary';
import { BADGE_WORDS } from './wording';

/** Confidence as a number and a word, so that colour never carries it alone. */
export function ConfidenceBadge({ confidence, badge }: { confidence: number; badge: Badge }) {
  return (
    <span
      class={`badge tone-${badge}`}
      title={`Confidence ${confidence} of 100: how likely it is that what is filled in is right`}
    >
      <strong class="numeric">{confidence}</strong> {BADGE_WORDS[badge]}
    </span>
  );
}

/** How much of the record is filled in, in the badge's colours at the badge's thresholds. */
export function CompletenessMeter({ value }: { value: number }) {
  const tone = value >= 80 ? 'green' : value >= 50 ? 'yellow' : 'red';
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter cannot hold the number, nor be styled alike in all browsers.
    <span
      class={`meter tone-${tone}`}
      role="meter"
      aria-label="Completeness"
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={value}
      title={`Completeness ${value} of 100. ${TERMS.completeness.about}`}
    >
      <span class="meter-track">
        <span style={{ width: `${value}%` }} />
      </span>
      <span class="meter-value numeric">{value}% filled</span>
    </span>
  );
}
