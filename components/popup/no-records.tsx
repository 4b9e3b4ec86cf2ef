import { CirclePause, KeyRound, SearchX, ShieldAlert, Sparkles } from 'lucide-preact';
import { EmptyState } from '../shared/notice';
import { AdviceButtons, type EmptyAdvice, runAdvice, TextToSend } from '../shared/run-advice';
import { aiAdvice } from './ai-advice';
import { COLLECT_ANYWAY, FIND_PORTFOLIO, outcomeAdvice } from './outcome';
import type { Site } from './use-site';
import { controlFromPopup } from './visit';

const TONES = { info: 'accent', success: 'green', warning: 'yellow', error: 'red' } as const;
const PLACEHOLDER_WIDTHS = [34, 46, 28, 40, 52, 31, 43, 37];

function emptyRunAdvice(site: Site): EmptyAdvice {
  const { run, isErased } = site;
  const ofAi = aiAdvice(site);
  if (ofAi?.kind === 'warning') return { ...ofAi, icon: Sparkles, title: 'The AI rejected the only list' };
  if (isErased) {
    const text = 'No portfolio was found on this site, and nothing from it was stored.';
    return { kind: 'info', icon: SearchX, title: 'No companies found', text, actions: [COLLECT_ANYWAY] };
  }
  const [advice] = run ? runAdvice(run, controlFromPopup) : [];
  const { text = 'No page that was read lists portfolio companies.', actions = [] } = advice ?? {};
  if (run?.state === 'paused') return { kind: 'info', icon: CirclePause, title: 'Paused', text, actions };
  if (run?.state === 'waiting')
    return { kind: 'info', icon: KeyRound, title: 'Assay needs your permission', text, actions };
  if (run?.outcome === 'blocked')
    return { kind: 'warning', icon: ShieldAlert, title: 'The site is blocked', text, actions };
  const otherWays = [run?.trigger !== 'find' && FIND_PORTFOLIO, !run?.options.force && COLLECT_ANYWAY];
  return {
    kind: 'info',
    icon: SearchX,
    title: 'No companies found',
    text,
    actions: [...actions, ...otherWays.filter((action) => action !== false)],
  };
}

/** Stands where the list would: placeholder rows while work is under way, or else why there are none. */
export function NoRecords({ site }: { site: Site }) {
  const { run, pending } = site;
  const idle = !pending && run?.state !== 'running';
  const outcome = idle && (outcomeAdvice(site) ?? emptyRunAdvice(site));
  if (!outcome) {
    return (
      <div class="placeholders" aria-hidden>
        {PLACEHOLDER_WIDTHS.map((width) => (
          <div key={width} style={{ '--width': `${width}%` }} />
        ))}
      </div>
    );
  }
  const { kind, icon, title, text, quote, actions } = outcome;
  return (
    <EmptyState icon={icon} tone={TONES[kind]} title={title} actions={<AdviceButtons actions={actions} />}>
      {text}
      {quote && <TextToSend text={quote} />}
    </EmptyState>
  );
}
