import { CircleCheck } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { FIELD_NAMES, type Field } from '../../lib/model/fields';
import type { HoldingDetail } from '../../lib/model/record';
import { holdingDetail } from '../../lib/storage/holding-details';
import { formatNumber } from '../../lib/text/counts';
import type { Question } from '../../lib/trust/review/questions';
import { MergeDialog } from '../evidence/merge-dialog';
import { RecordBody } from '../evidence/record-body';
import { type Citation, firstCitation } from '../evidence/source-quote';
import { SplitDialog } from '../evidence/split-dialog';
import { Button } from '../shared/button';
import { EmptyState } from '../shared/notice';
import { confirmRecords, editRecords, rejectRecords } from '../shared/record-actions';
import { useLive } from '../shared/use-live';
import { useShortcuts } from '../shared/use-shortcuts';
import { EvidencePane } from './evidence-pane';
import { QuestionHead } from './question-head';
import type { Once } from './use-once';

interface RecordQuestionProps {
  id: string;
  /** Absent once the record has been settled. */
  question?: Question;
  investorNames: ReadonlyMap<string, string>;
  once: Once;
  /** Without an id, the first question. */
  onShow: (id: string | undefined) => void;
  onDecided: () => void;
  onConfirmAll: (question: Question) => void;
}

/** Where the reviewer is within one record. */
interface Work {
  id: string;
  citation?: Citation;
  editing?: Field;
  regrouping?: 'merge' | 'split';
}

function citationAfter(record: HoldingDetail, current: Citation | undefined): Citation | undefined {
  const all = FIELD_NAMES.flatMap((field) =>
    (record.sources[field] ?? []).flatMap((source) => (source.by === 'page' ? { field, source } : [])),
  );
  const at = all.findIndex(({ field, source }) => field === current?.field && source.value === current.source.value);
  return all[(at + 1) % all.length];
}

function takeRival(record: HoldingDetail, index: number): void {
  const [field] = record.disputedFields;
  const rival = field && record.sources[field]?.[index];
  if (rival) void editRecords([record], field, rival.value);
}

/** One record beside its evidence, with what can be decided about it. */
export function RecordQuestion(props: RecordQuestionProps) {
  const { id, question, investorNames, once, onShow, onDecided, onConfirmAll } = props;
  // The last record stays on show while the next one loads, so that a page which they share is not opened again.
  const record = useLive(async () => (await holdingDetail(id)) ?? null, [id], { keepLast: true });
  const [lastWork, setWork] = useState<Work>();
  const work = lastWork?.id === id ? lastWork : { id };
  const change = (changes: Partial<Work>) => {
    setWork({ ...work, ...changes });
    onShow(id);
  };
  const citation = record ? (work.citation ?? firstCitation(record)) : undefined;

  /** Nothing is decided about a record that is not on show. */
  const onRecord = (act: (shown: HoldingDetail) => unknown) => () => void (record?.id === id && act(record));
  const settle = (verdict: typeof confirmRecords) =>
    once(
      onRecord((shown) => {
        void verdict([shown]);
        onDecided();
      }),
    );
  const canSplit = (record?.parts.length ?? 0) > 1;
  const keys = {
    1: onRecord((shown) => takeRival(shown, 0)),
    2: onRecord((shown) => takeRival(shown, 1)),
    c: settle(confirmRecords),
    r: settle(rejectRecords),
    e: onRecord(() => change({ editing: citation?.field ?? 'name' })),
    m: onRecord(() => change({ regrouping: 'merge' })),
    s: onRecord(() => canSplit && change({ regrouping: 'split' })),
    n: onRecord((shown) => change({ citation: citationAfter(shown, citation) })),
  };
  useShortcuts(keys);

  if (record === undefined) return null;
  if (record === null) {
    return (
      <EmptyState
        icon={CircleCheck}
        title="This has been settled"
        actions={<Button onClick={() => onShow(undefined)}>Go on</Button>}
      >
        It was answered or merged, or its firm was deleted.
      </EmptyState>
    );
  }
  const regrouped = (recordId?: string) => {
    change({ regrouping: undefined });
    if (recordId) onShow(recordId);
  };
  const rows = question?.rows ?? [];
  const place =
    rows.length > 1 && `${rows.findIndex(({ holding }) => holding.id === id) + 1} of ${formatNumber(rows.length)}`;
  // An audit and a dispute are worth nothing without a look at each record.
  const canConfirmAll = question && rows.length > 1 && question.cause !== 'audit' && question.cause !== 'disputed';
  return (
    <>
      <section class="review-record" aria-label="Record">
        <QuestionHead
          question={question}
          context={[investorNames.get(record.investorId), place].filter(Boolean).join(' · ')}
        >
          <Button variant="primary" aria-keyshortcuts="c" onClick={keys.c}>
            Confirm
          </Button>
          <Button aria-keyshortcuts="r" onClick={keys.r}>
            Reject
          </Button>
          <Button variant="quiet" aria-keyshortcuts="e" onClick={keys.e}>
            Edit
          </Button>
          <Button variant="quiet" aria-keyshortcuts="m" onClick={keys.m}>
            Merge
          </Button>
          {canSplit && (
            <Button variant="quiet" aria-keyshortcuts="s" onClick={keys.s}>
              Split
            </Button>
          )}
        </QuestionHead>
        <RecordBody
          key={record.id}
          record={record}
          shown={citation?.source}
          editing={work.editing}
          onCite={(cited) => change({ citation: cited })}
          onEdit={(editing) => change({ editing })}
        />
        {canConfirmAll && (
          <footer class="review-foot row">
            <span class="grow truncate muted small">The whole question</span>
            <Button variant="quiet" compact onClick={once(() => onConfirmAll(question))}>
              {`Confirm all ${formatNumber(rows.length)}`}
            </Button>
          </footer>
        )}
      </section>
      <EvidencePane source={citation?.source} />
      {work.regrouping === 'merge' && <MergeDialog record={record} onClose={regrouped} />}
      {work.regrouping === 'split' && <SplitDialog record={record} onClose={regrouped} />}
    </>
  );
}
