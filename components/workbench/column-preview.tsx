import type { Roles, Table } from '../../lib/exchange/lists/table';
import { SelectField } from '../shared/fields';
import './column-preview.css';

const ROWS_SHOWN = 3;

interface ColumnPreviewProps<Role extends string> {
  table: Table;
  roles: Roles<Role>;
  labels: Record<Role, string>;
  onChange(roles: Roles<Role>): void;
}

/** A list's first rows, under a menu for each column that says how it is read. A role has at most one column. */
export function ColumnPreview<Role extends string>({ table, roles, labels, onChange }: ColumnPreviewProps<Role>) {
  const options = [
    { value: '' as const, label: 'Not read' },
    ...(Object.keys(labels) as Role[]).map((value) => ({ value, label: labels[value] })),
  ];
  const assign = (column: number, role: Role | '') =>
    onChange(roles.map((own, index) => (index === column ? role || undefined : own === role ? undefined : own)));
  const headingOf = (column: number) => table.header?.cells[column]?.text || `Column ${column + 1}`;
  return (
    <div class="column-preview">
      <table class="plain-table" aria-label="The first rows, and how each column is read">
        {table.sheet && <caption class="muted small">From the sheet “{table.sheet}”. No other is read.</caption>}
        <thead>
          <tr>
            {roles.map((role, column) => (
              <th key={column}>
                <SelectField<Role | ''>
                  label={headingOf(column)}
                  value={role ?? ''}
                  options={options}
                  onChange={(next) => assign(column, next)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.slice(0, ROWS_SHOWN).map(({ line, cells }) => (
            <tr key={line}>
              {roles.map((role, column) => (
                <td key={column} class={role ? 'truncate' : 'truncate muted'}>
                  {cells[column]?.text}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
