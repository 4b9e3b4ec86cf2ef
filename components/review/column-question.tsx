import { useState } from 'preact/hooks';
import type { HoldingDetail } from '../../lib/model/record';
import type { Decided } from '../../lib/storage/decide';
import { holdingDetail } from '../../lib/storage/holding-details';
import type { Question, QuestionRow } from '../../lib/trust/review/questions';
import { RecordDetail } from '../evidence/record-detail';
import { firstCitation, type PageSource } from '../evidence/source-quote';
import { Button } from '../shared/button';
import { Dialog } from '../shared/dialog';
import { Menu } from '../shared/menu';
import { useLive } from '../shared/use-live';
import { useShortcuts } from '../shared/use-shortcuts';
import { VirtualList } from '../shared/virtual-list';
import { shortUrl } from '../shared/wording';
import { type Answer, answersTo } from './answers';
import { EvidencePane } from './evidence-pane';
import { QuestionHead } from './question-head';
import type { Once } from './use-once';

const ROW_HEIGHT = 34;

interface ColumnQuestionProps {
  question: Question;
  firm?: string;
  once: Once;
  /** `isLast` where the answer leaves the question no row. */
  onAnswer: (decided: Promise<Decided | undefined>, isLast: boolean) => void;
}

/** The value in question. Where that is the company or its name, something else that identifies it. */
function shownValue({ holding: { values }, concern }: QuestionRow): string {
  const field = concern?.field ?? 'name';
  if (field === 'name') return shortUrl(values.website ?? values.detailUrl ?? values.description ?? '');
  return shortUrl(concern?.value ?? values[field] ?? '');
}

function sourceIn(record: HoldingDetail, { concern }: QuestionRow): PageSource | undefined {
  const field = concern?.field ?? 'name';
  return concern?.value === undefined ? firstCitation(record, field)?.source : record.doubts[field];
}

/** A question with all its rows, beside the page that the chosen row is from. One answer settles them all. */
export function ColumnQuestion({ question, firm, once, onAnswer }: ColumnQuestionProps) {
  const { rows } = question;
  const [index, setIndex] = useState(0);
  const [openId, setOpenId] = useState<string>();
  const row = rows[Math.min(index, rows.length - 1)];
  const id = row?.holding.id ?? '';
  const record = useLive(() => holdingDetail(id), [id], { keepLast: true });
  const { keep, drop, moves } = answersTo(question);

  const answer = ({ give }: Answer, some = rows) => onAnswer(give(some), some.length === rows.length);
  const move = (by: number) => () =>
    setIndex(Math.max(0, Math.min(rows.length - 1, (row ? rows.indexOf(row) : 0) + by)));
  const keys = {
    c: once(() => answer(keep)),
    r: once(() => answer(drop)),
    x: once(() => row && answer(drop, [row])),
    e: () => setOpenId(id),
    ArrowDown: move(1),
    ArrowUp: move(-1),
  };
  useShortcuts(keys);

  const all = rows.length > 1 ? ' all' : '';
  return (
    <>
      <section class="review-record" aria-label="Question">
        <QuestionHead question={question} context={firm}>
          <Button variant="primary" aria-keyshortcuts="c" onClick={keys.c}>
            {keep.label + all}
          </Button>
          {moves.length > 0 && (
            <Menu
              label="Make another field"
              items={moves.map((to) => ({ label: to.label, onSelect: () => answer(to) }))}
            />
          )}
          <Button aria-keyshortcuts="r" onClick={keys.r}>
            {drop.label + all}
          </Button>
        </QuestionHead>
        <VirtualList
          label="Rows of the question"
          items={rows}
          rowHeight={ROW_HEIGHT}
          keyOf={({ holding }) => holding.id}
          activeKey={id}
          onActive={(picked) => setIndex(rows.indexOf(picked))}
        >
          {(each) => (
            <div class={question.field && question.field !== 'name' ? 'review-row of-value' : 'review-row'}>
              <span class="truncate">{each.holding.values.name}</span>
              <span class="truncate" title={shownValue(each)}>
                {shownValue(each)}
              </span>
            </div>
          )}
        </VirtualList>
        <footer class="review-foot row">
          <span class="grow truncate muted small">Only {row?.holding.values.name}</span>
          <Button variant="quiet" compact aria-keyshortcuts="x" onClick={keys.x}>
            {`${drop.label} this one`}
          </Button>
          <Button variant="quiet" compact aria-keyshortcuts="e" onClick={keys.e}>
            Edit
          </Button>
        </footer>
      </section>
      <EvidencePane isLoading={!record} source={record && row && sourceIn(record, row)} />
      {openId && (
        <Dialog title="Record" onClose={() => setOpenId(undefined)}>
          <RecordDetail id={openId} onOpenRecord={setOpenId} />
        </Dialog>
      )}
    </>
  );
}
