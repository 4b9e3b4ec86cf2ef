import { Braces } from 'lucide-preact';
import type { Run } from '../../lib/model/run';
import { qualityReport } from '../../lib/storage/history';
import { countOf, formatNumber } from '../../lib/text/counts';
import { Button } from './button';
import { QualitySummary, saveQualityReport } from './quality-report';
import { AdviceNotice, type ControlRun, runAdvice } from './run-advice';
import { RunFailures } from './run-failures';
import { useLive } from './use-live';
import { formatDuration, shortUrl } from './wording';

const HEADINGS = {
  running: 'Still collecting',
  paused: 'Paused',
  waiting: 'Waiting for permission',
  complete: 'Complete collection',
  partial: 'Partial collection',
  blocked: 'Blocked',
};

function effort({ progress, startedAt, endedAt }: Run): string {
  const cached = progress.cached > 0 ? ` (${formatNumber(progress.cached)} from the cache)` : '';
  return `${countOf(progress.read, 'page')} read${cached}${endedAt ? ` in ${formatDuration(endedAt - startedAt)}` : ''}.`;
}

function aiUse({ calls, tokens, dropped }: NonNullable<Run['ai']>): string {
  const invented = dropped > 0 ? ` ${countOf(dropped, 'value')} that the page does not state left out.` : '';
  return `${countOf(calls, 'AI call')}, ${countOf(tokens, 'token')}.${invented}`;
}

function Traces({ traces }: Pick<Run, 'traces'>) {
  return (
    <details class="traces small">
      <summary class="section-title">What each step found</summary>
      {traces.map(({ url, steps }) => (
        <dl key={url}>
          <dt class="truncate">{shortUrl(url)}</dt>
          {steps.map(({ tier, found, notes }) => (
            <dd key={tier} class="muted">
              {tier}: {tier !== 'classify' && `${formatNumber(found)} found.`} {notes.join(' ')}
            </dd>
          ))}
        </dl>
      ))}
    </details>
  );
}

interface RunAccountProps {
  run: Run;
  control?: ControlRun;
  /** A later run has replaced it, so there is nothing left to do about it. */
  past?: boolean;
}

/** How a run went: what needs the user, its quality, what failed and why. */
export function RunAccount({ run, control, past }: RunAccountProps) {
  const report = useLive(() => qualityReport(run.id), [run.id]);
  return (
    <div class="run-account stack">
      <div class="row">
        <div class="grow">
          <h2>{HEADINGS[run.state === 'ended' ? (run.outcome ?? 'partial') : run.state]}</h2>
          <p class="muted">
            {effort(run)} {run.ai && aiUse(run.ai)}
          </p>
        </div>
        {report && (
          <Button compact icon={Braces} onClick={() => saveQualityReport(report)}>
            Download JSON
          </Button>
        )}
      </div>
      {runAdvice(run, control).map((advice) => (
        <AdviceNotice key={advice.text} advice={past ? { ...advice, actions: [] } : advice} />
      ))}
      {report && <QualitySummary report={report} />}
      {run.failures.length > 0 && (
        <section class="stack">
          <h3 class="section-title">Pages that gave nothing</h3>
          <RunFailures failures={run.failures} />
        </section>
      )}
      {run.traces.length > 0 && <Traces traces={run.traces} />}
    </div>
  );
}
