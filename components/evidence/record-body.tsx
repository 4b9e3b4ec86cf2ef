import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { METHODS } from '../../lib/model/methods';
import { FLAGS, type Flag, type HoldingDetail } from '../../lib/model/record';
import { STATE_MEANINGS, TERMS } from '../shared/glossary';
import { Notice } from '../shared/notice';
import { CompletenessMeter, ConfidenceBadge } from '../shared/scores';
import { StateTag } from '../shared/tag';
import { formatTime } from '../shared/wording';
import { OtherInvestors } from './other-investors';
import { RecordFields, type RecordFieldsProps } from './record-fields';
import { RecordHistory } from './record-history';
import './record.css';

interface RecordBodyProps extends RecordFieldsProps {
  /** Stands beside the name: what can be decided. */
  children?: ComponentChildren;
  onOpenRecord?: (id: string) => void;
}

/** The checks that raised a flag name the field and the value. */
function causesOf(flag: Flag, { checks }: HoldingDetail): string[] {
  const sentences = checks.filter((check) => check.flag === flag).map(({ sentence }) => sentence);
  return sentences.length > 0 ? sentences : [`${FLAGS[flag]}.`];
}

function Score({ term, children }: { term: keyof typeof TERMS; children: ComponentChildren }) {
  return (
    <div>
      <dt class="muted small" title={TERMS[term].about}>
        {TERMS[term].label}
      </dt>
      <dd class="row">{children}</dd>
    </div>
  );
}

/** All that is known of a record, and why. It scrolls, and fills a flex column. */
export function RecordBody({ children, onOpenRecord, ...fields }: RecordBodyProps) {
  const { record } = fields;
  const history = useRef<HTMLDivElement>(null);
  return (
    <article class="record stack">
      <div class="stack">
        <div class="row">
          <h2 class="record-name grow">{record.values.name}</h2>
          {children}
        </div>
        <dl class="record-standing row wrap">
          <Score term="confidence">
            <ConfidenceBadge confidence={record.confidence} badge={record.badge} />
            <button type="button" class="link-button small" onClick={() => history.current?.scrollIntoView()}>
              Why?
            </button>
          </Score>
          <Score term="completeness">
            <CompletenessMeter value={record.completeness} />
          </Score>
          <Score term="state">
            <StateTag state={record.state} />
          </Score>
        </dl>
        <p class="muted small">
          {STATE_MEANINGS[record.state]} {TERMS.method.label}: {METHODS[record.method].label}.
        </p>
      </div>
      {record.rejected && (
        <Notice kind="error">
          {record.setAside
            ? 'The AI says that this is no portfolio company, so it is not exported. Confirm brings it back.'
            : 'Rejected. It is not exported, and collecting again does not bring it back.'}
        </Notice>
      )}
      {record.removedAt && <Notice kind="warning">No longer listed since {formatTime(record.removedAt)}.</Notice>}
      {record.flags.length > 0 && (
        <Notice kind="warning">{record.flags.flatMap((flag) => causesOf(flag, record)).join(' ')}</Notice>
      )}
      <RecordFields {...fields} />
      <div ref={history}>
        <RecordHistory record={record} />
      </div>
      <OtherInvestors record={record} onOpen={onOpenRecord} />
    </article>
  );
}
