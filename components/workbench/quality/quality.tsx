import { useMemo } from 'preact/hooks';
import { greenAudits } from '../../../lib/storage/history';
import { formatNumber } from '../../../lib/text/counts';
import { isListed } from '../../../lib/trust/history/decisions';
import { useLive } from '../../shared/use-live';
import { firms, records } from '../library';
import { Card, Figures } from '../screen';
import { ByDomain, greenWrong } from './by-domain';
import { ConfidenceChart, CoverageChart } from './charts';
import { measure, percent } from './measures';
import './quality.css';

/** Cards on how far the records can be trusted: one firm's, or all firms' with a line for each site. */
export function Quality({ firmId }: { firmId?: string }) {
  const all = records.value?.rows;
  const rows = useMemo(
    () => (all ?? []).filter((row) => isListed(row) && (!firmId || row.investorId === firmId)),
    [all, firmId],
  );
  const firmIds = useMemo(() => (firmId ? [firmId] : (firms.value ?? []).map(({ id }) => id)), [firms.value, firmId]);
  const overall = useMemo(() => measure(rows), [rows]);
  const audits = (useLive(greenAudits, []) ?? []).filter(({ investorId }) => firmIds.includes(investorId));
  const figures = {
    Records: formatNumber(overall.count),
    'High confidence': percent(overall.badges.green, overall.count),
    'Average confidence': formatNumber(overall.averageConfidence),
    'Average completeness': formatNumber(overall.averageCompleteness),
    'High, but wrong in review': greenWrong(audits),
  };
  return (
    <>
      {rows.length > 0 && (
        <>
          <div class="card">
            <Figures figures={figures} />
          </div>
          <Card size="half" title="Confidence" about="Records by how likely they are right.">
            <ConfidenceChart {...overall} />
          </Card>
          <Card size="half" title="What is filled in" about="The share of records that have each field.">
            <CoverageChart {...overall} />
          </Card>
        </>
      )}
      {!firmId && (
        <Card title="How each site was read" about="The least sure first.">
          <ByDomain firmIds={firmIds} rows={rows} overall={overall} audits={audits} />
        </Card>
      )}
    </>
  );
}
