import { shortUrl } from '../../components/shared/wording';
import { EMPTY_TALLY } from '../../lib/model/investor';
import type { Holding } from '../../lib/model/record';
import type { Run } from '../../lib/model/run';
import { countOf } from '../../lib/text/counts';
import type { Firm } from './extension';
import type { Terminal } from './terminal';

const FAILURES_SHOWN = 5;

/** A run that met trouble after it had the list is still worth its records: that is a warning. */
export const wasRead = (run: Run): boolean => run.state !== 'paused' && (run.found > 0 || run.outcome === 'complete');

function warningsOf(run: Run): string[] {
  const failures = run.failures.map(({ url, cause }) => `${url}: ${cause}`);
  const more = failures.length - FAILURES_SHOWN;
  const notices = run.notices.filter(({ text }) => text !== run.cause).map(({ text }) => text);
  return [
    run.outcome !== 'complete' && `Not complete. ${run.cause}`,
    ...notices,
    run.notices.some(({ kind }) => kind === 'page-limit') && 'Add --all-pages to read the rest.',
    ...failures.slice(0, FAILURES_SHOWN),
    more > 0 && `${countOf(more, 'more page')} failed. The workbench lists them under Runs and quality.`,
    run.ai?.cause && `The AI failed, so the local result stands. ${run.ai.cause}`,
  ].filter((warning) => typeof warning === 'string');
}

/** Says what came of one firm's run. */
export function reportRun(terminal: Terminal, run: Run, firm: Firm | undefined): void {
  const { name, tally } = firm ?? { name: run.url, tally: EMPTY_TALLY };
  if (!wasRead(run)) {
    const earlier = tally.total > 0 ? ` Assay keeps its ${countOf(tally.total, 'earlier record')}.` : '';
    terminal.fail(`${run.url} could not be read. ${run.cause}${earlier}`);
    return;
  }
  const { read, cached } = run.progress;
  const parts = [
    `${countOf(tally.total, 'company', 'companies')} (${tally.green} green, ${tally.yellow} yellow, ${tally.red} red)`,
    `${countOf(read, 'page')}${cached > 0 ? ` (${cached} from the cache)` : ''}`,
    run.ai && `${countOf(run.ai.calls, 'AI call')}, ${countOf(run.ai.tokens, 'token')}`,
  ];
  terminal.say(`${name} (${shortUrl(run.portfolioUrl ?? run.url)}): ${parts.filter(Boolean).join(', ')}`);
  for (const warning of warningsOf(run)) terminal.warn(`${name}: ${warning}`);
}

const COLUMNS: Record<string, (record: Holding) => string | undefined> = {
  Company: ({ values }) => values.name,
  Domain: ({ domain }) => domain,
  Industry: ({ values }) => values.industry,
  Invested: ({ values }) => values.investmentYear,
  Status: ({ values }) => values.status,
  Confidence: ({ confidence, badge }) => `${confidence} ${badge}`,
  Complete: ({ completeness }) => `${completeness}%`,
};

export function recordTable(records: readonly Holding[]): string {
  const columns = Object.entries(COLUMNS).map(([heading, cellOf]) => {
    const cells = [heading, ...records.map((record) => cellOf(record) ?? '')];
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => cell.padEnd(width));
  });
  const line = (row: number) =>
    columns
      .map((cells) => cells[row])
      .join('  ')
      .trimEnd();
  return Array.from({ length: records.length + 1 }, (_, row) => line(row)).join('\n');
}
