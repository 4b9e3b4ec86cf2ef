import { saveFile } from '../../lib/exchange/files';
import { FIELD_NAMES, FIELDS } from '../../lib/model/fields';
import { METHODS } from '../../lib/model/methods';
import type { QualityReport } from '../../lib/model/quality';
import { formatNumber } from '../../lib/text/counts';

export function saveQualityReport(report: QualityReport): void {
  const name = `${report.investorId.replace(/\W+/g, '-')}-quality.json`;
  saveFile(new File([JSON.stringify(report, null, 2)], name, { type: 'application/json' }));
}

/** The fields that count towards completeness and that some records lack, as "CEO 12". */
function gaps({ methods }: QualityReport): string[] {
  return FIELD_NAMES.filter((field) => FIELDS[field].weight > 0).flatMap((field) => {
    const lacking = methods.reduce((sum, { missing }) => sum + (missing[field] ?? 0), 0);
    return lacking > 0 ? `${FIELDS[field].label} ${formatNumber(lacking)}` : [];
  });
}

/** One run's quality report: its headline figures, and how each method fared. */
export function QualitySummary({ report }: { report: QualityReport }) {
  const { totalPages, successfulExtractions, averageConfidence, incompleteInvestments } = report.extractionQuality;
  const figures = {
    Records: formatNumber(report.records),
    'Avg. confidence': formatNumber(averageConfidence),
    Incomplete: formatNumber(incompleteInvestments),
    'Pages with companies': `${formatNumber(successfulExtractions)}/${formatNumber(totalPages)}`,
  };
  const missing = gaps(report);
  return (
    <section class="stack" aria-label="Quality">
      <dl class="figures">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt class="muted small">{label}</dt>
            <dd class="numeric">{figure}</dd>
          </div>
        ))}
      </dl>
      {report.methods.length > 0 && (
        <table class="plain-table">
          <thead>
            <tr>
              <th>Read from</th>
              <th class="numeric">Records</th>
              <th class="numeric">Avg. confidence</th>
            </tr>
          </thead>
          <tbody>
            {report.methods.map(({ method, records, averageConfidence: average }) => (
              <tr key={method}>
                <td>{METHODS[method].label}</td>
                <td class="numeric">{formatNumber(records)}</td>
                <td class="numeric">{formatNumber(average)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {missing.length > 0 && <p class="muted small">Records without a field: {missing.join(' · ')}</p>}
    </section>
  );
}
