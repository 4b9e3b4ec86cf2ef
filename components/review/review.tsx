import { CircleCheck, Undo2 } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { isRecordCause } from '../../lib/model/question';
import type { Decided } from '../../lib/storage/decide';
import { allQuestions } from '../../lib/storage/holdings';
import { allInvestors } from '../../lib/storage/investors';
import { countOf } from '../../lib/text/counts';
import type { Question } from '../../lib/trust/review/questions';
import { Button } from '../shared/button';
import { decide } from '../shared/decide';
import { EmptyState } from '../shared/notice';
import { undoLast } from '../shared/toasts';
import { undoStack } from '../shared/undo';
import { useLive } from '../shared/use-live';
import { useShortcuts } from '../shared/use-shortcuts';
import { VirtualList } from '../shared/virtual-list';
import { ColumnQuestion } from './column-question';
import { HeldDrop } from './held-drop';
import { RecordQuestion } from './record-question';
import { useOnce } from './use-once';
import { stepsOf, useSteps } from './use-steps';
import { wordingOf } from './wording';
import './review.css';

const ROW_HEIGHT = 54;

/** The questions that need a person, one firm's or all. It fills a flex column. */
export function Review({ investorId }: { investorId?: string }) {
  const all = useLive(() => allQuestions(investorId), [investorId]);
  const investors = useLive(allInvestors, []);
  const { questions, id, step, previous, next, show } = useSteps(all);
  const once = useOnce();
  /** Where each answer was given, to go back to when it is undone. */
  const answeredAt = useRef(new Map<string | undefined, string | undefined>()).current;
  const open = (question: Question | undefined) => show(question && stepsOf(question)[0]?.id);

  const onAnswer = async (answer: Promise<Decided | undefined>, isLast: boolean) => {
    const index = questions.findIndex(({ key }) => key === step?.question.key);
    const following = questions[index + 1] ?? questions[index - 1];
    if (isLast && following) open(following);
    const decided = await answer;
    if (decided) answeredAt.set(decided.decisionId, id);
  };
  const confirmAll = ({ rows }: Question) => {
    const ids = rows.map(({ holding }) => holding.id);
    return onAnswer(decide('confirm', { ids }, `Confirmed ${countOf(ids.length, 'record')}.`), true);
  };
  const last = undoStack.value.at(-1);
  const undo = async () => {
    const undone = await undoLast();
    if (undone) show(answeredAt.get(undone.decisionId) ?? undone.recordId);
  };
  useShortcuts({
    k: () => previous && show(previous.id),
    j: () => (next || !step) && show(next?.id),
    u: undo,
  });

  if (!all || !investors) return null;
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
      {id && questions.length > 0 ? (
        <div class="review-desk">
          <section class="review-queue" aria-label="Queue">
            <div class="review-bar row">
              <h2 class="grow numeric">{countOf(questions.length, 'question')}</h2>
              {undoButton}
            </div>
            <VirtualList
              label="Questions"
              items={questions}
              rowHeight={ROW_HEIGHT}
              keyOf={({ key }) => key}
              activeKey={step?.question.key}
              onActive={open}
            >
              {(question) => {
                const { title, label } = wordingOf(question);
                return (
                  <div class="grow" title={title}>
                    <div class="review-title truncate">{title}</div>
                    <div class="muted small truncate">
                      {[names.get(question.investorId ?? ''), label].filter(Boolean).join(' · ')}
                    </div>
                  </div>
                );
              }}
            </VirtualList>
            <p class="review-foot row muted small">
              <kbd>J</kbd> next <kbd>K</kbd> previous
            </p>
          </section>
          {step && !isRecordCause(step.question.cause) ? (
            <ColumnQuestion
              key={id}
              question={step.question}
              firm={names.get(step.question.investorId ?? '')}
              {...{ once, onAnswer }}
            />
          ) : (
            <RecordQuestion
              {...{ id, once }}
              question={step?.question}
              investorNames={names}
              onShow={show}
              onDecided={() => show((next ?? previous)?.id)}
              onConfirmAll={confirmAll}
            />
          )}
        </div>
      ) : (
        <EmptyState icon={CircleCheck} tone="green" title="Nothing to review" actions={last && undoButton}>
          Where a list, a column or a record is in doubt after a collection, Assay asks here, once for each firm and
          cause.
        </EmptyState>
      )}
    </div>
  );
}
