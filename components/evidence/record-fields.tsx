import { Pencil, Plus } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { FIELD_NAMES, FIELDS, type Field } from '../../lib/model/fields';
import type { HoldingDetail } from '../../lib/model/record';
import { Button, IconButton } from '../shared/button';
import { decide } from '../shared/decide';
import { ExternalLink } from '../shared/external-link';
import { Menu } from '../shared/menu';
import { Tag } from '../shared/tag';
import { FieldEditor } from './field-editor';
import { SourceQuote } from './source-quote';
import type { Citation, PageSource } from './sources';

export interface RecordFieldsProps {
  record: HoldingDetail;
  /** The source whose page is on show. */
  shown?: PageSource;
  editing?: Field;
  onCite: (citation: Citation) => void;
  onEdit: (field: Field | undefined) => void;
}

type FieldRowProps = RecordFieldsProps & { field: Field };

const setField = (record: HoldingDetail, field: Field, value: string) =>
  decide('edit', { ids: [record.id], field, value }, `${FIELDS[field].label} ${value ? 'saved' : 'cleared'}.`);

function Value({ field, value }: { field: Field; value: string }) {
  if (FIELDS[field].type === 'url') return <ExternalLink url={value} />;
  return <span class={field === 'status' ? 'capitalised' : undefined}>{value}</span>;
}

/** The values that sources give for one field, side by side, the one in force first. */
function RivalValues({ record, field, shown, onCite }: FieldRowProps) {
  const disputed = record.disputedFields.includes(field);
  return (
    <ul class={disputed ? 'rival-values disputed' : 'rival-values'} aria-label={`Values for ${FIELDS[field].label}`}>
      {record.sources[field]?.map((source) => {
        const inForce = source.value === record.values[field];
        return (
          <li key={source.value}>
            <Value field={field} value={source.value || '(empty)'} />
            <SourceQuote source={source} shown={shown} onShow={(page) => onCite({ field, source: page })} />
            {inForce && !disputed ? (
              <Tag>In use</Tag>
            ) : (
              <Button compact aria-label={`Use ${source.value}`} onClick={() => setField(record, field, source.value)}>
                Use this
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function FieldRow(props: FieldRowProps) {
  const { record, field, shown, editing, onCite, onEdit } = props;
  const pencil = useRef<HTMLButtonElement>(null);
  const { label } = FIELDS[field];
  const value = record.values[field] ?? '';
  const [source, ...rivals] = record.sources[field] ?? [];
  const close = () => {
    onEdit(undefined);
    setTimeout(() => pencil.current?.focus());
  };
  return (
    <div class="record-field">
      <dt class="muted">
        {label} {record.disputedFields.includes(field) && <Tag tone="red">Disputed</Tag>}
      </dt>
      {editing === field ? (
        <dd>
          <FieldEditor
            field={field}
            value={value}
            onSave={async (typed) => Boolean(await setField(record, field, typed))}
            onClose={close}
          />
        </dd>
      ) : (
        <dd>
          {rivals.length > 0 ? (
            <RivalValues {...props} />
          ) : (
            <div class="grow">
              <Value field={field} value={value} />
              {source && (
                <SourceQuote source={source} shown={shown} onShow={(page) => onCite({ field, source: page })} />
              )}
            </div>
          )}
          <IconButton ref={pencil} compact icon={Pencil} label={`Edit ${label}`} onClick={() => onEdit(field)} />
        </dd>
      )}
    </div>
  );
}

/** Each known field with its quoted source. Any field can be corrected or filled in. */
export function RecordFields(props: RecordFieldsProps) {
  const { record, editing, onEdit } = props;
  const isListed = (field: Field) =>
    Boolean(record.values[field] || record.sources[field]?.length) || field === editing;
  const unknown = FIELD_NAMES.filter((field) => !isListed(field));
  const costly = unknown.filter((field) => FIELDS[field].weight > 0).map((field) => FIELDS[field].label);
  return (
    <div>
      <dl>
        {FIELD_NAMES.filter(isListed).map((field) => (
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
