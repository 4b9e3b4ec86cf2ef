import { FIELD_NAMES, FIELDS } from '../../lib/model/fields';
import { BADGES, type Badge, type Check, type Holding } from '../../lib/model/record';
import { DEFAULT_SETTINGS } from '../../lib/model/settings';
import type { Weights } from '../../lib/trust/checks/weights';
import { derive } from '../../lib/trust/derive';
import type { LabelledPage } from './labelled-pages';

/** A row with one of these wrong is a wrong row. */
const EXACT_COLUMNS = ['website', 'status', 'investment_year', 'founded_year', 'ceo'];

type Row = Record<string, string>;

/** Compares CSV rows with a page's labels. `wrong` has the rows that are no company of the page. */
export type Compare = (
  labels: unknown,
  rows: Row[],
  source?: string,
) => { wrong: Row[]; fieldErrors: { name: string; column: string; verdict: string; got?: string; want?: unknown }[] };

export interface Judged {
  page: LabelledPage;
  /** What is wrong with the record, if anything. */
  fault?: string;
  holding: Holding;
  checks: Check[];
  /** Its badge under other sizes. */
  badgeWith(table: Weights): Badge;
}

export function judge(page: LabelledPage, compare: Compare): Judged[] {
  const options = { now: Date.now(), staleDays: DEFAULT_SETTINGS.staleDays };
  const records = page.records.map((record) => {
    const { holding, checks } = derive(record, [], options);
    const row: Row = Object.fromEntries(
      FIELD_NAMES.map((field) => [FIELDS[field].column, holding.values[field] ?? '']),
    );
    const badgeWith = (table: Weights) => derive(record, [], { ...options, table }).holding.badge;
    return { page, holding, checks, row, badgeWith };
  });
  const { wrong, fieldErrors } = compare(
    page.labels,
    records.map(({ row }) => row),
    page.source,
  );
  const errors = fieldErrors.filter(({ column, verdict }) => verdict === 'wrong' && EXACT_COLUMNS.includes(column));
  return records.map(({ row, ...record }) => {
    const error = errors.find(({ name, column, got }) => name === row.name && got === row[column]);
    const fault = wrong.includes(row)
      ? 'no company'
      : error && `${error.column} ${error.got}, not ${error.want ?? 'empty'}`;
    return { ...record, fault };
  });
}

const percent = (part: number, whole: number): string =>
  (whole ? `${((100 * part) / whole).toFixed(1)}%` : '-').padStart(6);

/** One line: how often each badge is right, and how many of the right rows are green. */
export function figuresOf(rows: { fault?: string; badge: Badge }[]): string {
  const right = rows.filter(({ fault }) => !fault);
  const count = (some: typeof rows, colour: Badge) => some.filter(({ badge }) => badge === colour).length;
  const badges = BADGES.map(
    (badge) =>
      `${badge} ${percent(count(right, badge), count(rows, badge))} of ${String(count(rows, badge)).padEnd(5)}`,
  );
  return `${badges.join(' ')} right rows green ${percent(count(right, 'green'), right.length)}`;
}
