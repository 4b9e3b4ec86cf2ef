import type { Breakdown } from '../../../lib/companies/firm-figures';
import { countOf, formatNumber } from '../../../lib/text/counts';

const BARS = 8;
/** Earlier years share one column. */
const YEARS = 12;

interface ChartProps {
  breakdown: Breakdown;
  /** Where the companies with a value are listed. */
  linkOf(value: string): string;
}

/** `linkOf` gets a range of years. */
export function YearChart({ breakdown: { counts }, linkOf }: ChartProps) {
  const earlier = counts.length > YEARS ? counts.slice(0, 1 - YEARS) : [];
  const columns = counts
    .slice(earlier.length)
    .map(([year, count]) => ({ label: `’${year.slice(2)}`, words: year, range: `${year}..${year}`, count }));
  const [last] = earlier.at(-1) ?? [];
  if (last) {
    const count = earlier.reduce((sum, [, deals]) => sum + deals, 0);
    columns.unshift({ label: `≤’${last.slice(2)}`, words: `Until ${last}`, range: `..${last}`, count });
  }
  const tallest = Math.max(1, ...columns.map(({ count }) => count));
  return (
    <ol class="year-chart small numeric">
      {columns.map(({ label, words, range, count }) => (
        <li key={range}>
          <a href={linkOf(range)} aria-label={`${words}: ${countOf(count, 'deal')}`}>
            {count > 0 && formatNumber(count)}
            <span
              class={range.startsWith('..') ? 'bar pale' : 'bar'}
              style={{ height: `${(84 * count) / tallest}%` }}
            />
          </a>
          <span class="muted">{label}</span>
        </li>
      ))}
    </ol>
  );
}

export function BarChart({
  breakdown: { counts },
  linkOf,
  wordsFor = String,
}: ChartProps & { wordsFor?(value: string): string }) {
  const longest = Math.max(1, ...counts.map(([, count]) => count));
  return (
    <ol class="bar-chart">
      {counts.slice(0, BARS).map(([value, count]) => (
        <li key={value}>
          <a href={linkOf(value)} title={wordsFor(value)}>
            <span class="bar pale" style={{ width: `${(100 * count) / longest}%` }} />
            <span class="grow truncate">{wordsFor(value)}</span>
            <span class="numeric">{formatNumber(count)}</span>
          </a>
        </li>
      ))}
      {counts.length > BARS && <li class="muted small">and {formatNumber(counts.length - BARS)} more</li>}
    </ol>
  );
}
