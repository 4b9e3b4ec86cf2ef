import { Check, Minus, X } from 'lucide-preact';
import type { HoldingDetail } from '../../lib/model/record';
import { Button } from '../shared/button';
import { undoForRecord } from '../shared/decide';
import { formatTime } from '../shared/wording';

const OUTCOMES = {
  passed: { Icon: Check, tone: 'green' },
  failed: { Icon: X, tone: 'red' },
  noted: { Icon: Minus, tone: 'neutral' },
} as const;

/** The recorded checks that make up the confidence, each with the number before and after. */
export function RecordHistory({ record }: { record: HoldingDetail }) {
  const { checks, confidence, firstSeenAt, lastObservedAt, lastVerifiedAt } = record;
  return (
    <section class="stack">
      <h3 class="section-title">Why the confidence is {confidence}</h3>
      <ol>
        {checks.map(({ name, outcome, sentence, at, before, after, decisionId }, index) => {
          const { Icon, tone } = OUTCOMES[outcome];
          return (
            <li key={`${index} ${name}`} class={`check tone-${tone}`} title={formatTime(at)}>
              <Icon role="img" aria-label={outcome} />
              <span class="grow">{sentence}</span>
              {decisionId && (
                <Button
                  compact
                  aria-label={`Undo: ${sentence}`}
                  onClick={() => undoForRecord(record, decisionId, sentence)}
                >
                  Undo
                </Button>
              )}
              <span class="check-move numeric small muted">
                {index > 0 && before !== after && `${before} → `}
                <strong>{after}</strong>
              </span>
            </li>
          );
        })}
      </ol>
      <p class="muted small">
        First seen {formatTime(firstSeenAt)} · last seen {formatTime(lastObservedAt)}
        {lastVerifiedAt && ` · verified ${formatTime(lastVerifiedAt)}`}
      </p>
    </section>
  );
}
