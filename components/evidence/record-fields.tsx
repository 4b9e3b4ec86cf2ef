import { Pencil, Plus } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { FIELD_NAMES, FIELDS, type Field } from '../../lib/model/fields';
import type { HoldingDetail, ValueSource } from '../../lib/model/record';
import { countOf } from '../../lib/text/counts';
import { Button, ExternalLink, IconButton } from '../shared/button';
import { Menu } from '../shared/menu';
import { editRecords } from '../shared/record-actions';
import { Tag } from '../shared/tag';
import { FieldEditor } from './field-editor';
import { type Citation, type PageSource, SourceQuote } from './source-quote';

export interface RecordFieldsProps {
  record: HoldingDetail;
  /** The source whose page is on show. */
  shown?: PageSource;
  editing?: Field;
  onCite: (citation: Citation) => void;
  onEdit: (field: Field | undefined) => void;
}

type FieldRowProps = RecordFieldsProps & { field: Field };

function Value({ field, value }: { field: Field; value: string }) {
  if (FIELDS[field].type === 'url') return <ExternalLink url={value} />;
  return <span class={field === 'status' ? 'capitalised' : undefined}>{value}</span>;
}

function SourcedValue({ record, field, shown, onCite, source }: FieldRowProps & { source?: ValueSource }) {
  return (
    <>
      <Value field={field} value={source?.value ?? ''} />
      {source && (
        <SourceQuote
          {...{ source, shown }}
          home={record.sourceUrl}
          onShow={(page) => onCite({ field, source: page })}
        />
      )}
    </>
  );
}

/** Values that sources give for one field, side by side, to pick from. */
function RivalValues({ sources, ...props }: FieldRowProps & { sources: ValueSource[] }) {
  const { record, field } = props;
  return (
    <ul class="rival-values" aria-label={`Values for ${FIELDS[field].label}`}>
      {sources.map((source) => (
        <li key={source.value}>
          <SourcedValue {...props} source={source} />
          <Button
            compact
            aria-label={`Use this: ${source.value}`}
            onClick={() => editRecords([record], field, source.value)}
          >
            Use this
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** A dispute is laid open. Values that merely differ stay folded under the one in force. */
function FieldValues(props: FieldRowProps) {
  const { record, field } = props;
  const sources = record.sources[field] ?? [];
  const [source, ...rivals] = sources;
  if (rivals.length > 0 && record.disputedFields.includes(field)) return <RivalValues {...props} sources={sources} />;
  return (
    <div class="grow">
      <SourcedValue {...props} source={source} />
      {rivals.length > 0 && (
        <details class="other-values">
          <summary class="muted">{countOf(rivals.length, 'other value')}</summary>
          <RivalValues {...props} sources={rivals} />
        </details>
      )}
    </div>
  );
}

function FieldRow(props: FieldRowProps) {
  const { record, field, editing, onEdit } = props;
  const pencil = useRef<HTMLButtonElement>(null);
  const { label } = FIELDS[field];
  const value = record.values[field] ?? '';
  const disputed = record.disputedFields.includes(field);
  const close = () => {
    onEdit(undefined);
    setTimeout(() => pencil.current?.focus());
  };
  return (
    <div class={disputed ? 'record-field disputed' : 'record-field'}>
      <dt class="muted">
        {label} {disputed && <Tag tone="red">Disputed</Tag>}
      </dt>
      {editing === field ? (
        <dd>
          <FieldEditor
            field={field}
            value={value}
            onSave={async (typed) => Boolean(await editRecords([record], field, typed))}
            onClose={close}
          />
        </dd>
      ) : (
        <dd>
          <FieldValues {...props} />
          <IconButton ref={pencil} compact icon={Pencil} label={`Edit ${label}`} onClick={() => onEdit(field)} />
        </dd>
      )}
    </div>
  );
}

/** Each known field with its quoted source, disputed ones first. Any field can be corrected or filled in. */
export function RecordFields(props: RecordFieldsProps) {
  const { record, editing, onEdit } = props;
  const isListed = (field: Field) =>
    Boolean(record.values[field] || record.sources[field]?.length) || field === editing;
  const unknown = FIELD_NAMES.filter((field) => !isListed(field));
  const costly = unknown.filter((field) => FIELDS[field].weight > 0).map((field) => FIELDS[field].label);
  return (
    <div>
      <dl>
        {[...new Set([...record.disputedFields, ...FIELD_NAMES.filter(isListed)])].map((field) => (
          <FieldRow key={field} {...props} field={field} />
        ))}
      </dl>
      {unknown.length > 0 && (
        <div class="unknown-fields row">
          <p class="grow muted small">{costly.length > 0 && `Not found: ${costly.join(', ')}`}</p>
          <Menu
            label="Add a field"
            icon={Plus}
            variant="quiet"
            compact
            items={unknown.map((field) => ({ label: FIELDS[field].label, onSelect: () => onEdit(field) }))}
          />
        </div>
      )}
    </div>
  );
}
