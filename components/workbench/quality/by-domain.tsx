import { useMemo, useState } from 'preact/hooks';
import { METHOD_NAMES, METHODS, type Method } from '../../../lib/model/methods';
import type { GreenAudit } from '../../../lib/model/quality';
import type { Holding } from '../../../lib/model/record';
import { qualityLog } from '../../../lib/storage/history';
import { formatNumber } from '../../../lib/text/counts';
import { Button } from '../../shared/button';
import { useLive } from '../../shared/use-live';
import { linkTo } from '../route';
import { type Share, StackedBar } from '../stacked-bar';
import { Legend } from './charts';
import { type Measures, measure } from './measures';

const SHOWN_AT_FIRST = 50;

/** Apart from the badges' colours, which mean trust. */
const COLOURS: Record<Method, string> = {
  'ai-detail': '#8b46d6',
  'ai-listing': '#c29bf0',
  'structured-data': '#12a5b8',
  'page-structure': '#4c61e0',
  'fallback-markdown': '#d6609e',
  'harvested-internal': '#93b4f5',
  'harvested-external': '#a9825a',
  'global-fallback-title': '#a0a8b8',
  manual: '#5a6373',
};

const methodShares = ({ methods }: Measures): Share[] =>
  METHOD_NAMES.filter((method) => methods[method]).map((method) => ({
    label: METHODS[method].label,
    count: methods[method] ?? 0,
    colour: COLOURS[method],
  }));

/** "1 of 40": the green records that reviewers found wrong, of those that they looked at. */
export function greenWrong(audits: GreenAudit[]): string {
  const reviewed = audits.reduce((sum, audit) => sum + audit.reviewed, 0);
  const wrong = audits.reduce((sum, audit) => sum + audit.wrong, 0);
  return reviewed > 0 ? `${formatNumber(wrong)} of ${formatNumber(reviewed)}` : '–';
}

interface ByDomainProps {
  firmIds: string[];
  rows: Holding[];
  overall: Measures;
  audits: GreenAudit[];
}

/** Each firm's site: those that gave no record first, then the least sure. */
export function ByDomain({ firmIds, rows, overall, audits }: ByDomainProps) {
  const [whole, setWhole] = useState(false);
  const reports = useLive(async () => Map.groupBy(await qualityLog(), (report) => report.investorId), []);
  const sites = useMemo(() => {
    const byFirm = Map.groupBy(rows, (row) => row.investorId);
    return firmIds
      .map((id) => ({ id, ...measure(byFirm.get(id) ?? []) }))
      .sort((a, b) => a.averageConfidence - b.averageConfidence);
  }, [firmIds, rows]);
  const failedPages = (id: string) =>
    (reports?.get(id) ?? []).flatMap(({ failures }) => failures).reduce((sum, { pages }) => sum + pages, 0);
  return (
    <>
      <Legend shares={methodShares(overall)} />
      <table class="plain-table by-domain">
        <thead>
          <tr>
            <th>Site</th>
            <th>Read from</th>
            {['Records', 'Confidence', 'Completeness', 'Runs', 'Failed pages', 'High, but wrong'].map((label) => (
              <th key={label} class="numeric">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sites.slice(0, whole ? undefined : SHOWN_AT_FIRST).map((site) => (
            <tr key={site.id}>
              <td>
                <a class="strong-link" href={linkTo({ screen: 'firm', investor: site.id, tab: 'collection' })}>
                  {site.id}
                </a>
              </td>
              <td>
                {site.count > 0 ? (
                  <StackedBar shares={methodShares(site)} />
                ) : (
                  <span class="muted">{reports?.get(site.id)?.[0]?.failures[0]?.cause ?? 'No records.'}</span>
                )}
              </td>
              {[
                site.count,
                ...(site.count > 0 ? [site.averageConfidence, site.averageCompleteness] : [undefined, undefined]),
                reports?.get(site.id)?.length ?? 0,
                failedPages(site.id),
              ].map((figure, index) => (
                <td key={index} class="numeric">
                  {figure === undefined ? '–' : formatNumber(figure)}
                </td>
              ))}
              <td class="numeric">{greenWrong(audits.filter(({ investorId }) => investorId === site.id))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!whole && sites.length > SHOWN_AT_FIRST && (
        <p>
          <Button onClick={() => setWhole(true)}>Show all {formatNumber(sites.length)}</Button>
        </p>
      )}
    </>
  );
}
