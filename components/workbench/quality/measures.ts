import { type ByField, FIELD_NAMES, type Field } from '../../../lib/model/fields';
import type { Method } from '../../../lib/model/methods';
import type { Badge, Holding } from '../../../lib/model/record';

export const BAND = 10;

type ByBadge = Record<Badge, number>;

/** What the charts show of a set of records. */
export interface Measures {
  count: number;
  averageConfidence: number;
  averageCompleteness: number;
  badges: ByBadge;
  /** By confidence: 0–9, 10–19 and so on. The last takes in 100. */
  bands: ByBadge[];
  filled: ByField<number>;
  methods: Partial<Record<Method, number>>;
}

const noBadges = (): ByBadge => ({ green: 0, yellow: 0, red: 0 });

export function measure(rows: readonly Holding[]): Measures {
  const bands = Array.from({ length: 100 / BAND }, noBadges);
  const badges = noBadges();
  const filled = Object.fromEntries(FIELD_NAMES.map((field) => [field, 0])) as Record<Field, number>;
  const methods: Measures['methods'] = {};
  let [confidence, completeness] = [0, 0];
  for (const row of rows) {
    const band = bands[Math.min(bands.length - 1, Math.floor(row.confidence / BAND))];
    if (band) band[row.badge]++;
    badges[row.badge]++;
    methods[row.method] = (methods[row.method] ?? 0) + 1;
    for (const field in row.values) filled[field as Field]++;
    confidence += row.confidence;
    completeness += row.completeness;
  }
  const count = rows.length;
  return {
    count,
    averageConfidence: confidence / (count || 1),
    averageCompleteness: completeness / (count || 1),
    badges,
    bands,
    filled,
    methods,
  };
}

/** Rounded, but never to 0% for some or to 100% for not all. */
export function percent(part: number, whole: number): string {
  if (part === 0 || part === whole) return part === 0 ? '0%' : '100%';
  return `${Math.min(99, Math.max(1, Math.round((100 * part) / whole)))}%`;
}
