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

/** The lowest chance from which green keeps its promise. Where none does, the one at which it comes nearest. */
export function greenThreshold(rows: ScoredRow[]): number {
  const shortfalls = THRESHOLDS.map((threshold) => {
    const { precision, error } = greenFigures(rows, threshold);
    const shortfall = Math.max(0, PROMISE.here - precision, PROMISE.elsewhere - (precision - MARGIN * error));
    return { threshold, shortfall: Number.isNaN(shortfall) ? 1 : shortfall };
  });
  return shortfalls.reduce((best, each) => (each.shortfall < best.shortfall ? each : best)).threshold;
}
