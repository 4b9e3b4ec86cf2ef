import { FileX, UserRound } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { FIELD_NAMES, type Field } from '../../lib/model/fields';
import { METHODS } from '../../lib/model/methods';
import type { HoldingDetail, ReviewReason } from '../../lib/model/record';
import { holdingDetail } from '../../lib/storage/holding-details';
import { MergeDialog } from '../evidence/merge-dialog';
import { RecordBody } from '../evidence/record-body';
import { type Citation, firstCitation } from '../evidence/source-quote';
import { SplitDialog } from '../evidence/split-dialog';
import { StoredPage } from '../evidence/stored-page';
import { Button } from '../shared/button';
import { confirmRecord, decide, rejectRecord, setField } from '../shared/decide';
import { EmptyState } from '../shared/notice';
import { useLive } from '../shared/use-live';
import { useShortcuts } from '../shared/use-shortcuts';

export const REASONS: Record<ReviewReason, { label: string; question: string }> = {
  disputed: { label: 'Disputed', question: 'Sources contradict each other. Which value is right? Press 1 or 2.' },
  flagged: { label: 'Flagged', question: 'A rule flagged this record. Is it right as it stands?' },
  'low-confidence': { label: 'Low confidence', question: 'Is this a portfolio company, and are its values right?' },
  'spot-check': { label: 'Spot check', question: 'One of a few rows that stand for their list. Is it right?' },
  audit: { label: 'Audit', question: 'A green record, drawn at random to keep the badges honest. Is it right?' },
};

/** The usual limit of a double click. */
const DOUBLE_CLICK_MS = 500;

interface ReviewCaseProps {
  id: string;
  /** Absent once the record has left the queue. */
  reason?: ReviewReason;
  investorNames: ReadonlyMap<string, string>;
  /** Without an id, the first of the queue. */
  onShow: (id: string | undefined) => void;
  onDecided: () => void;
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
  if (rival) void setField(record, field, rival.value);
}

/** One record beside its evidence, with what can be decided about it. */
export function ReviewCase({ id, reason, investorNames, onShow, onDecided }: ReviewCaseProps) {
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
  const clickedAt = useRef(-Infinity);
  /** A verdict brings up the next record, which a held key or a second quick click must not decide unseen. */
  const settle = (verdict: (shown: HoldingDetail) => unknown) => (event: KeyboardEvent | MouseEvent) => {
    const repeated =
      'repeat' in event ? event.repeat : event.detail > 1 || event.timeStamp - clickedAt.current < DOUBLE_CLICK_MS;
    if (repeated || record?.id !== id) return;
    if (event.type === 'click') clickedAt.current = event.timeStamp;
    verdict(record);
    onDecided();
  };
  const canSplit = (record?.parts.length ?? 0) > 1;
  const keys = {
    1: onRecord((shown) => takeRival(shown, 0)),
    2: onRecord((shown) => takeRival(shown, 1)),
    c: settle(confirmRecord),
    r: settle(rejectRecord),
    e: onRecord(() => change({ editing: citation?.field ?? 'name' })),
    m: onRecord(() => change({ regrouping: 'merge' })),
    s: onRecord(() => canSplit && change({ regrouping: 'split' })),
    n: onRecord((shown) => change({ citation: citationAfter(shown, citation) })),
    l: onRecord(async ({ investorId, method }) => {
      const done = `Confirmed the list of ${investorNames.get(investorId)}.`;
      if (reason === 'spot-check' && (await decide('confirmList', { investorId, method }, done))) onShow(undefined);
    }),
  };
  useShortcuts(keys);

  if (record === undefined) return null;
  if (record === null) {
    return (
      <EmptyState
        icon={FileX}
        title="This record is gone"
        actions={<Button onClick={() => onShow(undefined)}>Go on</Button>}
      >
        It was merged into another, or its firm was deleted.
      </EmptyState>
    );
  }
  const regrouped = (recordId?: string) => {
    change({ regrouping: undefined });
    if (recordId) onShow(recordId);
  };
  return (
    <>
      <section class="review-record" aria-label="Record">
        <div class="review-bar row">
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
          <Button variant="quiet" aria-keyshortcuts="s" disabled={!canSplit} onClick={keys.s}>
            Split
          </Button>
        </div>
        <div class="review-question stack small">
          <p aria-live="polite">
            <strong>{investorNames.get(record.investorId)}.</strong>{' '}
            {reason ? REASONS[reason].question : 'This record has left the queue. Confirm it, or go on to the next.'}
          </p>
          {reason === 'spot-check' && (
            <div class="row">
              <Button compact aria-keyshortcuts="l" onClick={keys.l}>
                Confirm the whole list
              </Button>
              <span class="muted">all of this firm’s records from “{METHODS[record.method].label}”</span>
            </div>
          )}
        </div>
        <RecordBody
          key={record.id}
          record={record}
          shown={citation?.source}
          editing={work.editing}
          onCite={(cited) => change({ citation: cited })}
          onEdit={(editing) => change({ editing })}
        />
      </section>
      <section class="review-evidence" aria-label="Evidence">
        {citation ? (
          <StoredPage source={citation.source} />
        ) : (
          <EmptyState icon={UserRound} title="No stored page">
            This record was entered by hand.
          </EmptyState>
        )}
      </section>
      {work.regrouping === 'merge' && <MergeDialog record={record} onClose={regrouped} />}
      {work.regrouping === 'split' && <SplitDialog record={record} onClose={regrouped} />}
    </>
  );
}
