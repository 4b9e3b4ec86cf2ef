import { computed } from '@preact/signals';
import type { HoldingSort } from '../../../lib/companies/sort';
import { type ByField, FIELD_NAMES, FIELDS, type Field } from '../../../lib/model/fields';
import { METHODS } from '../../../lib/model/methods';
import type { Holding } from '../../../lib/model/record';
import { CompletenessMeter, ConfidenceBadge } from '../../shared/scores';
import { StateTag, Tag } from '../../shared/tag';
import { formatAgo, shortUrl } from '../../shared/wording';
import type { TableColumn } from '../data-table';
import { firmNames, records } from '../library';

export interface RecordColumn extends TableColumn<Holding> {
  /** Set where the cell can be edited and has evidence. */
  field?: Field;
  sortBy?: HoldingSort['by'];
}

const WIDTH_BY_TYPE = { text: 140, url: 170, list: 150, year: 118, status: 84 };
const WIDTHS: ByField<number> = { name: 210, description: 320 };

/** The firms that hold each company, for the companies that several hold. */
const holders = computed(() => {
  const first = new Map<string, string>();
  const several = new Map<string, Set<string>>();
  for (const { companyId, investorId, rejected } of records.value?.rows ?? []) {
    if (rejected) continue;
    const known = first.get(companyId);
    if (known) several.set(companyId, (several.get(companyId) ?? new Set([known])).add(investorId));
    else first.set(companyId, investorId);
  }
  return several;
});

const firmName = (id: string) => firmNames.value.get(id);
const otherHolders = ({ companyId, investorId }: Holding) =>
  [...(holders.value.get(companyId) ?? [])].filter((id) => id !== investorId).map(firmName);

const text = (value: string | undefined, muted = false) => (
  <span class={muted ? 'truncate muted' : 'truncate'} title={value}>
    {value}
  </span>
);

function FieldCell({ record, field }: { record: Holding; field: Field }) {
  const value = record.values[field];
  const shown = value && FIELDS[field].type === 'url' ? shortUrl(value) : value;
  return (
    <>
      {field === 'status' && value ? <span class="capitalised">{value}</span> : text(shown)}
      {record.disputedFields.includes(field) && <Tag tone="red">Disputed</Tag>}
      {field === 'name' && record.rejected && <Tag tone="red">Rejected</Tag>}
      {field === 'name' && !record.rejected && record.removedAt && <Tag tone="yellow">Gone</Tag>}
    </>
  );
}

function InvestorCell({ record }: { record: Holding }) {
  const others = otherHolders(record);
  return (
    <>
      {text(firmName(record.investorId))}
      {others.length > 0 && (
        <span class="row" title={`Also held by ${others.join(', ')}`}>
          <Tag>+{others.length}</Tag>
        </span>
      )}
    </>
  );
}

const fieldColumn = (field: Field): RecordColumn => ({
  key: field,
  field,
  label: FIELDS[field].label,
  width: WIDTHS[field] ?? WIDTH_BY_TYPE[FIELDS[field].type],
  sortBy: field,
  cell: (record) => <FieldCell record={record} field={field} />,
});

const timeColumn = (key: 'firstSeenAt' | 'lastObservedAt' | 'lastVerifiedAt', label: string): RecordColumn => ({
  key,
  label,
  width: 112,
  sortBy: key,
  cell: ({ [key]: time }) => text(time === undefined ? undefined : formatAgo(time), true),
});

export const RECORD_COLUMNS: RecordColumn[] = [
  fieldColumn('name'),
  {
    key: 'investor',
    label: 'Investor',
    width: 180,
    sortBy: (record) => firmName(record.investorId),
    cell: (record) => <InvestorCell record={record} />,
  },
  {
    key: 'confidence',
    label: 'Confidence',
    width: 108,
    sortBy: 'confidence',
    cell: (record) => <ConfidenceBadge confidence={record.confidence} badge={record.badge} />,
  },
  {
    key: 'completeness',
    label: 'Completeness',
    width: 120,
    sortBy: 'completeness',
    cell: (record) => <CompletenessMeter value={record.completeness} />,
  },
  ...FIELD_NAMES.filter((field) => field !== 'name').map(fieldColumn),
  {
    key: 'holders',
    label: 'Also held by',
    width: 220,
    sortBy: (record) => holders.value.get(record.companyId)?.size,
    cell: (record) => text(otherHolders(record).join(', ')),
  },
  { key: 'state', label: 'State', width: 116, sortBy: 'state', cell: (record) => <StateTag state={record.state} /> },
  {
    key: 'method',
    label: 'Method',
    width: 170,
    sortBy: 'method',
    cell: ({ method }) => text(METHODS[method].label, true),
  },
  {
    key: 'flags',
    label: 'Flags',
    width: 170,
    sortBy: ({ flags }) => flags.join(),
    cell: ({ flags }) => text(flags.join(', '), true),
  },
  timeColumn('firstSeenAt', 'First seen'),
  timeColumn('lastObservedAt', 'Last seen'),
  timeColumn('lastVerifiedAt', 'Last verified'),
];
