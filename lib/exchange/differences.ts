import type { Change } from '../model/collection';
import type { Delivered, DeliveredRow } from '../model/export-mark';
import { FIELDS } from '../model/fields';
import type { Holding } from '../model/record';
import { cellText, type Sheet } from './sheet';

export interface RowChange {
  /** `removed` is a record that its investor no longer lists; `gone` is one that a full export no longer has. */
  kinds: (Change['kind'] | 'gone')[];
  at: number;
  details: string[];
}

/** Of a row that is gone, only the cells that say which one it was. */
export interface GoneRow {
  cells: DeliveredRow;
  change: RowChange;
}

export interface Differences {
  /** By record id. */
  changed: Map<string, RowChange>;
  gone: GoneRow[];
  /** The companies that these rows belong to, or belonged to. */
  companyIds: Set<string>;
}

export interface Compared {
  /** The records that a full export would hold. */
  sheet: Sheet<Holding>;
  rejected: readonly Holding[];
  /** What the firms' sites changed in the period, by record and the oldest first. */
  events: ReadonlyMap<string, Change[]>;
  /** When a person last decided about each record in the period. */
  decidedAt: ReadonlyMap<string, number>;
}

const SCORES = new Set(['confidence', 'completeness', 'badge']);
const IDENTIFYING = ['name', 'domain', 'investor', 'record_id', 'company_id'];
const LABELS = new Map<string, string>(Object.values(FIELDS).map(({ column, label }) => [column, label]));

/** "Status: active → exited". */
function describeValues(label: string, before: string | undefined, after: string | undefined): string {
  return `${label}: ${before || '(empty)'} → ${after || '(empty)'}`;
}

export function describeDifference({ field, before, after }: Change['fields'][number]): string {
  return describeValues(FIELDS[field].label, before, after);
}

/** A record's row as it is compared. Times and scores move at every collection, so they are left out. */
export function deliveredRow({ columns }: Sheet<Holding>, record: Holding): DeliveredRow {
  const row: DeliveredRow = record.removedAt === undefined ? {} : { listed: 'no' };
  for (const column of columns) {
    const text = SCORES.has(column.header) || column.isTime ? '' : cellText(column.cell(record));
    if (text) row[column.header] = text;
  }
  return row;
}

function goneRow(row: DeliveredRow, at: number, isRejected: boolean): GoneRow {
  const cells = Object.fromEntries(Object.entries(row).filter(([header]) => IDENTIFYING.includes(header)));
  const why = isRejected ? 'Rejected' : 'Merged into another record, or deleted';
  return { cells, change: { kinds: ['gone'], at, details: [why] } };
}

function changeBetween(before: DeliveredRow | undefined, after: DeliveredRow): Omit<RowChange, 'at'> | undefined {
  if (!before) return { kinds: after.listed ? ['added', 'removed'] : ['added'], details: [] };
  const headers = Object.keys({ ...after, ...before }).filter((header) => before[header] !== after[header]);
  if (headers.length === 0) return undefined;
  const hasExited = after.status === 'exited' && before.status !== 'exited';
  const kind = after.listed && !before.listed ? 'removed' : hasExited ? 'exited' : 'changed';
  const details = headers.map((header) =>
    header === 'listed'
      ? describeValues('Listed', before.listed ?? 'yes', after.listed ?? 'yes')
      : describeValues(LABELS.get(header) ?? header, before[header], after[header]),
  );
  return { kinds: [kind], details };
}

/** The latest time at which something is known to have happened to a record in the period. */
function latestEvent({ events, decidedAt }: Compared, id: string): number | undefined {
  return Math.max(events.get(id)?.at(-1)?.at ?? 0, decidedAt.get(id) ?? 0) || undefined;
}

/** Every row that differs from what was delivered. Of `expected`, the rows that the sheet lacks are gone. */
export function differencesFrom(delivered: Delivered, expected: Delivered, compared: Compared): Differences {
  const { sheet, rejected } = compared;
  const now = Date.now();
  const differences: Differences = { changed: new Map(), gone: [], companyIds: new Set() };
  const missing = new Map(Object.entries(expected));
  for (const record of sheet.rows) {
    missing.delete(record.id);
    const before = delivered[record.id];
    const change = changeBetween(before, deliveredRow(sheet, record));
    if (!change) continue;
    const at = latestEvent(compared, record.id) ?? (before ? now : record.firstSeenAt);
    differences.changed.set(record.id, { ...change, at });
    differences.companyIds.add(record.companyId).add(before?.company_id ?? record.companyId);
  }
  const rejectedIds = new Set(rejected.map(({ id }) => id));
  for (const [id, row] of missing) {
    differences.gone.push(goneRow(row, compared.decidedAt.get(id) ?? now, rejectedIds.has(id)));
    differences.companyIds.add(row.company_id ?? id);
  }
  return differences;
}

/** The rows first seen after `since`, changed by their site, or decided about. Earlier values are known only of a site's changes. */
export function differencesSince(since: number, compared: Compared): Differences {
  const { sheet, rejected, events, decidedAt } = compared;
  const differences: Differences = { changed: new Map(), gone: [], companyIds: new Set() };
  for (const record of sheet.rows) {
    const own = events.get(record.id) ?? [];
    const isNew = record.firstSeenAt > since;
    const kinds = new Set<Change['kind']>(isNew ? ['added'] : []);
    for (const { kind } of own) kinds.add(kind);
    if (kinds.size === 0 && decidedAt.has(record.id)) kinds.add('changed');
    if (kinds.size === 0) continue;
    const details = own.flatMap(({ fields }) => fields.map(describeDifference));
    if (decidedAt.has(record.id)) details.push('Reviewed by a person');
    const at = latestEvent(compared, record.id) ?? record.firstSeenAt;
    differences.changed.set(record.id, { kinds: [...kinds], at, details });
    differences.companyIds.add(record.companyId);
  }
  for (const record of rejected) {
    const at = decidedAt.get(record.id);
    if (at === undefined) continue;
    differences.gone.push(goneRow(deliveredRow(sheet, record), at, true));
    differences.companyIds.add(record.companyId);
  }
  return differences;
}
