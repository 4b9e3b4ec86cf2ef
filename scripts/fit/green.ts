import { groupBy } from '../../lib/text/grouping';

/** A row, with the chance that all its parts are right by a model that was fitted without its investor. */
export interface ScoredRow {
  investor: string;
  chance: number;
  isRight: boolean;
  /** It cannot be green, whatever its chance. */
  isFlagged: boolean;
}

/** The share of green rows that are to be right: on these investors, and on as many others. */
const PROMISE = { here: 0.99, elsewhere: 0.98 };
/** Standard errors by which the share must lie above the promise for other investors. */
const MARGIN = 2;
/** Green is stricter than the promise needs, as a margin for unseen sites, while this share of the right rows keeps it. */
const KEEP_GREEN = 0.76;
/** The thresholds that are tried, the most lenient first. */
const THRESHOLDS = Array.from({ length: 20 }, (_, step) => (900 + 5 * step) / 1000);

/** Mistakes come by the column and the page, so the standard error takes investors, not rows, to be independent. */
export function greenFigures(rows: ScoredRow[], threshold: number) {
  const green = rows.filter(({ chance, isFlagged }) => chance >= threshold && !isFlagged);
  const rightIn = (some: ScoredRow[]): number => some.filter(({ isRight }) => isRight).length;
  const precision = rightIn(green) / green.length;
  const investors = [...groupBy(green, ({ investor }) => [investor]).values()];
  const error = Math.hypot(...investors.map((own) => rightIn(own) - precision * own.length)) / green.length;
  return { precision, error, coverage: rightIn(green) / rightIn(rows) };
}

/** The promise comes first, so it may cost more right rows their green. Where no threshold keeps it, the nearest is taken. */
export function greenThreshold(rows: ScoredRow[]): number {
  const trials = THRESHOLDS.map((threshold) => {
    const { precision, error, coverage } = greenFigures(rows, threshold);
    const shortfall = Math.max(0, PROMISE.here - precision, PROMISE.elsewhere - (precision - MARGIN * error));
    return { threshold, coverage, shortfall: Number.isNaN(shortfall) ? 1 : shortfall };
  });
  const mostLenient = trials.reduce((best, each) => (each.shortfall < best.shortfall ? each : best));
  const strictest = trials.findLast(({ coverage, shortfall }) => coverage >= KEEP_GREEN && shortfall === 0);
  return (strictest ?? mostLenient).threshold;
}
