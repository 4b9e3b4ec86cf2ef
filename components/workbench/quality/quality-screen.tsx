import { ChartColumn } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import type { Holding } from '../../../lib/model/record';
import { greenAudits } from '../../../lib/storage/history';
import { isListed } from '../../../lib/trust/history/decisions';
import { EmptyState } from '../../shared/notice';
import { useLive } from '../../shared/use-live';
import { formatNumber } from '../../shared/wording';
import { firms, records } from '../library';
import { FirmPicker } from '../pickers';
import { route } from '../route';
import { Card, Cards, Figures, Screen } from '../screen';
import { ByDomain, greenWrong } from './by-domain';
import { ConfidenceChart, CoverageChart } from './charts';
import { measure, percent } from './measures';
import './quality.css';

function Charts({ rows, firmIds }: { rows: Holding[]; firmIds: string[] }) {
  const overall = useMemo(() => measure(rows), [rows]);
  const audits = (useLive(greenAudits, []) ?? []).filter(({ investorId }) => firmIds.includes(investorId));
  const figures = {
    Records: formatNumber(overall.count),
    Green: percent(overall.badges.green, overall.count),
    'Average confidence': formatNumber(overall.averageConfidence),
    'Average completeness': formatNumber(overall.averageCompleteness),
    'Green but wrong in review': greenWrong(audits),
  };
  return (
    <Cards>
      {rows.length > 0 && (
        <>
          <div class="card">
            <Figures figures={figures} />
          </div>
          <Card half title="Confidence" about="Records by how likely they are right.">
            <ConfidenceChart {...overall} />
          </Card>
          <Card half title="Field coverage" about="The share of records that have each field.">
            <CoverageChart {...overall} />
          </Card>
        </>
      )}
      <Card title="Methods by domain" about="How each site was read, the least sure first.">
        <ByDomain firmIds={firmIds} rows={rows} overall={overall} audits={audits} />
      </Card>
    </Cards>
  );
}

export function QualityScreen() {
  const { investor } = route.value;
  const all = records.value?.whole ? records.value.rows : undefined;
  const rows = useMemo(
    () => all?.filter((row) => isListed(row) && (!investor || row.investorId === investor)),
    [all, investor],
  );
  const firmIds = useMemo(
    () => (firms.value ?? []).map(({ id }) => id).filter((id) => !investor || id === investor),
    [firms.value, investor],
  );
  return (
    <Screen title="Quality" summary={rows ? '' : 'Loading…'} busy={!rows} actions={<FirmPicker />}>
      {rows && firmIds.length === 0 ? (
        <EmptyState icon={ChartColumn} title="Nothing to chart yet">
          Confidence, field coverage and methods appear once a firm is collected.
        </EmptyState>
      ) : (
        rows && <Charts rows={rows} firmIds={firmIds} />
      )}
    </Screen>
  );
}
