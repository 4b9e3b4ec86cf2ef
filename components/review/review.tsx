import { CircleCheck, Undo2 } from 'lucide-preact';
import type { ReviewItem } from '../../lib/model/record';
import { reviewQueue } from '../../lib/storage/holdings';
import { allInvestors } from '../../lib/storage/investors';
import { Button } from '../shared/button';
import { EmptyState } from '../shared/notice';
import { ConfidenceBadge } from '../shared/scores';
import { undoLast } from '../shared/toasts';
import { undoStack } from '../shared/undo';
import { useLive } from '../shared/use-live';
import { useShortcuts } from '../shared/use-shortcuts';
import { VirtualList } from '../shared/virtual-list';
import { formatNumber } from '../shared/wording';
import { HeldDrop } from './held-drop';
import { REASONS, ReviewCase } from './review-case';
import { useQueuePlace } from './use-queue-place';
import './review.css';

const ROW_HEIGHT = 50;

/** The queue of records that need a person, one firm's or all. It fills a flex column. */
export function Review({ investorId }: { investorId?: string }) {
  const queue = useLive(() => reviewQueue(investorId), [investorId]);
  const investors = useLive(allInvestors, []);
  const { id, item, previous, next, show } = useQueuePlace(queue);
  const items = queue ?? [];
  const pick = (picked: ReviewItem | undefined) => show(picked?.holding.id);

  const last = undoStack.value.at(-1);
  const undo = async () => {
    const undone = await undoLast();
    if (undone) show(undone.recordId);
  };
  useShortcuts({
    k: () => previous && pick(previous),
    j: () => (next || !item) && pick(next),
    u: undo,
  });

  if (!queue || !investors) return null;
  const names = new Map(investors.map((investor) => [investor.id, investor.name]));
  const drops = investors.filter((each) => each.heldDrop && (!investorId || each.id === investorId));
  const undoButton = (
    <Button variant="quiet" compact icon={Undo2} aria-keyshortcuts="u" disabled={!last} onClick={undo}>
      Undo last
    </Button>
  );
  return (
    <div class="review">
      {drops.map((investor) => (
        <HeldDrop key={investor.id} investor={investor} />
      ))}
      {id ? (
        <div class="review-desk">
          <section class="review-queue" aria-label="Queue">
            <div class="review-bar row">
              <h2 class="grow numeric">{formatNumber(items.length)} to review</h2>
              {undoButton}
            </div>
            <VirtualList
              label="Records to review"
              items={items}
              rowHeight={ROW_HEIGHT}
              keyOf={({ holding }) => holding.id}
              activeKey={id}
              onActive={pick}
            >
              {({ holding, reason }) => (
                <>
                  <div class="grow">
                    <div class="truncate">
                      <strong>{holding.values.name}</strong>
                    </div>
                    <div class="muted small truncate">
                      {REASONS[reason].label} · {names.get(holding.investorId)}
                    </div>
                  </div>
                  <ConfidenceBadge confidence={holding.confidence} badge={holding.badge} />
                </>
              )}
            </VirtualList>
            <p class="review-keys row muted small">
              <kbd>J</kbd> next <kbd>K</kbd> previous <kbd>N</kbd> next source
            </p>
          </section>
          <ReviewCase
            id={id}
            reason={item?.reason}
            investorNames={names}
            onShow={show}
            onDecided={() => pick(next ?? previous)}
          />
        </div>
      ) : (
        <EmptyState icon={CircleCheck} tone="green" title="No records to review" actions={last && undoButton}>
          Doubtful, disputed and flagged records come here after each collection, with a few spot checks.
        </EmptyState>
      )}
    </div>
  );
}
