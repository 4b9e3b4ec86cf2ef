import { Check, Ellipsis, FileX, Merge, Split, X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { FIELDS, type Field } from '../../lib/model/fields';
import type { HoldingDetail } from '../../lib/model/record';
import { holdingDetail } from '../../lib/storage/holding-details';
import { Button } from '../shared/button';
import { Dialog } from '../shared/dialog';
import { Menu } from '../shared/menu';
import { EmptyState } from '../shared/notice';
import { confirmRecords, rejectRecords } from '../shared/record-actions';
import { useLive } from '../shared/use-live';
import { MergeDialog } from './merge-dialog';
import { RecordBody } from './record-body';
import { firstCitation } from './source-quote';
import { SplitDialog } from './split-dialog';
import { StoredPage } from './stored-page';

interface RecordDetailProps {
  id: string;
  /** Opens the stored page at this field's source at once. */
  field?: Field;
  /** Asks for another record in this one's place: another investor's, or the result of a merge. */
  onOpenRecord?: (id: string) => void;
}

function LoadedRecord({ record, field, onOpenRecord }: RecordDetailProps & { record: HoldingDetail }) {
  const [citation, setCitation] = useState(() => field && firstCitation(record, field));
  const [editing, setEditing] = useState<Field>();
  const [regrouping, setRegrouping] = useState<'merge' | 'split'>();
  const regrouped = (id?: string) => {
    setRegrouping(undefined);
    if (id && id !== record.id) onOpenRecord?.(id);
  };
  return (
    <>
      <RecordBody {...{ record, editing, onOpenRecord }} onCite={setCitation} onEdit={setEditing}>
        <div class="record-verdicts row">
          <Button compact icon={Check} onClick={() => confirmRecords([record])}>
            Confirm
          </Button>
          <Button
            compact
            icon={X}
            disabled={record.rejected && !record.flags.includes('opposing-decisions')}
            onClick={() => rejectRecords([record])}
          >
            Reject
          </Button>
          <Menu
            label="Merge or split"
            hideLabel
            compact
            icon={Ellipsis}
            items={[
              { label: 'Merge with…', icon: Merge, onSelect: () => setRegrouping('merge') },
              {
                label: 'Split…',
                icon: Split,
                disabled: record.parts.length < 2,
                onSelect: () => setRegrouping('split'),
              },
            ]}
          />
        </div>
      </RecordBody>
      {citation && (
        <Dialog
          wide
          title={`${record.values.name}: ${FIELDS[citation.field].label}`}
          onClose={() => setCitation(undefined)}
        >
          <div class="stored-page-window">
            <StoredPage source={citation.source} />
          </div>
        </Dialog>
      )}
      {regrouping === 'merge' && <MergeDialog record={record} onClose={regrouped} />}
      {regrouping === 'split' && <SplitDialog record={record} onClose={regrouped} />}
    </>
  );
}

/** One record, to read, check against its stored pages, correct, confirm or reject. It fills a flex column. */
export function RecordDetail(props: RecordDetailProps) {
  const { id, field } = props;
  const record = useLive(async () => (await holdingDetail(id)) ?? null, [id]);
  if (record) return <LoadedRecord key={`${id} ${field}`} {...props} record={record} />;
  return record === undefined ? null : (
    <EmptyState icon={FileX} title="This record is gone">
      It was merged into another, or its firm was deleted.
    </EmptyState>
  );
}
