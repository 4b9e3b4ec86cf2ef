import { FIELD_NAMES, FIELDS } from '../../lib/model/fields';
import type { ColumnUse, ListSummary } from '../../lib/model/lists';
import { SelectField } from '../shared/fields';

const USES: { value: ColumnUse; label: string }[] = [
  { value: 'ignore', label: 'Not used' },
  ...FIELD_NAMES.map((field) => ({ value: field, label: FIELDS[field].label })),
];

interface ListColumnsProps {
  list: ListSummary;
  /** The user's word on columns, by key. */
  uses: Record<string, ColumnUse>;
  onChange: (uses: Record<string, ColumnUse>) => void;
}

/** A list's columns with sample cells, each with the field that it fills. Those that fill none come last. */
export function ListColumns({ list, uses, onChange }: ListColumnsProps) {
  const fieldOf = ({ key, field }: ListSummary['columns'][number]) => uses[key] ?? field ?? 'ignore';
  /** The column that had the field gives it up. */
  function assign(key: string, use: ColumnUse) {
    const displaced = list.columns.filter((column) => use !== 'ignore' && fieldOf(column) === use);
    onChange({
      ...uses,
      ...Object.fromEntries(displaced.map((column) => [column.key, 'ignore' as const])),
      [key]: use,
    });
  }
  return (
    <ul class="list-columns" aria-label="Columns">
      {list.columns
        .toSorted((a, b) => Number(!a.field) - Number(!b.field))
        .map((column) => {
          const samples = column.samples.filter(Boolean);
          return (
            <li key={column.key} class="row">
              <div class="grow">
                <div class="truncate">{samples.join(' · ') || 'Empty in the first rows'}</div>
                <div class="muted small truncate">{column.title}</div>
              </div>
              <SelectField
                label={`Field for ${samples[0] ?? column.title}`}
                hideLabel
                options={USES}
                value={fieldOf(column)}
                onChange={(use) => assign(column.key, use)}
              />
            </li>
          );
        })}
    </ul>
  );
}
