import { FIELD_NAMES, FIELDS } from '../../../lib/model/fields';
import { formatNumber } from '../../../lib/text/counts';
import { badgeShares, type Share, StackedBar } from '../stacked-bar';
import { BAND, type Measures, percent } from './measures';

export function Legend({ shares }: { shares: Share[] }) {
  return (
    <ul class="legend row wrap small">
      {shares.map(({ label, count, colour }) => (
        <li key={label} class="row">
          <span class="swatch" style={{ background: colour }} />
          {label} <span class="muted numeric">{formatNumber(count)}</span>
        </li>
      ))}
    </ul>
  );
}

export function ConfidenceChart({ bands, badges }: Measures) {
  const totals = bands.map(({ green, yellow, red }) => green + yellow + red);
  const tallest = Math.max(1, ...totals);
  return (
    <>
      <ol class="histogram small numeric">
        {bands.map((band, index) => {
          const [from, total = 0] = [index * BAND, totals[index]];
          return (
            <li key={from}>
              <span class="muted">{from}+</span>
              <span class="histogram-column" style={{ height: `${(80 * total) / tallest}%` }}>
                {total > 0 && <StackedBar shares={badgeShares(band)} />}
              </span>
              {total > 0 && formatNumber(total)}
            </li>
          );
        })}
      </ol>
      <Legend shares={badgeShares(badges)} />
    </>
  );
}

export function CoverageChart({ filled, count }: Measures) {
  const fields = FIELD_NAMES.toSorted((a, b) => (filled[b] ?? 0) - (filled[a] ?? 0));
  return (
    <ul class="coverage">
      {fields.map((field) => {
        const share = percent(filled[field] ?? 0, count);
        return (
          <li key={field} class="tone-accent">
            <span class="truncate">{FIELDS[field].label}</span>
            <span class="meter-track">
              <span style={{ width: share }} />
            </span>
            <span class="muted small numeric">{share}</span>
          </li>
        );
      })}
    </ul>
  );
}
