import type { RunMessage } from '../../lib/model/messages';
import type { Run, Notice as RunNotice } from '../../lib/model/run';
import { askAccess } from '../../lib/platform/access';
import { askWorker } from '../../lib/platform/messages';
import { openWorkbench } from '../../lib/platform/tabs';
import { Button } from './button';
import { Notice, type NoticeProps } from './notice';
import { attempt } from './toasts';
import { countOf } from './wording';

export type ControlRun = (run: Run, action: RunMessage['action']) => Promise<unknown>;

/** Call it straight from a click: resuming may ask for host access. */
export const controlRun: ControlRun = (run, action) => {
  const message = { runId: run.id, action };
  return action === 'resume' && run.access
    ? askAccess(run.access.origins, { type: 'controlRun', message })
    : askWorker('controlRun', message);
};

/** Something that happened, and what the user can do about it, the likeliest first. */
export interface Advice {
  kind: NonNullable<NoticeProps['kind']>;
  title?: string;
  text: string;
  actions: { label: string; perform: () => Promise<unknown> }[];
}

const NOTICE_ACTIONS: Partial<Record<RunNotice['kind'], [label: string, RunMessage['action']]>> = {
  'page-limit': ['Go on', 'go-on'],
  refused: ['Retry with my browser’s cookies', 'retry-with-cookies'],
  'ai-consent': ['Send it to the AI', 'agree-to-ai'],
};

/** All that the user should know of a run, the most pressing first. */
export function runAdvice(run: Run, control = controlRun): Advice[] {
  const action = (label: string, message: RunMessage['action']) => ({ label, perform: () => control(run, message) });
  const advice: Advice[] = [];
  if (run.state === 'paused') {
    advice.push({
      kind: run.pausedBy === 'storage' ? 'error' : run.pausedBy === 'user' ? 'info' : 'warning',
      text: run.cause ?? 'Paused.',
      actions: [action('Resume', 'resume'), action('Stop', 'stop')],
    });
  } else if (run.access && run.state !== 'running') {
    advice.push({ kind: 'warning', text: run.access.reason, actions: [action('Allow access', 'resume')] });
  }
  const notices = run.notices.map(({ kind, text }): Advice => {
    const remedy = NOTICE_ACTIONS[kind];
    const calm = kind === 'stopped' || kind === 'ai-consent' || kind === 'robots';
    return { kind: calm ? 'info' : 'warning', text, actions: remedy ? [action(...remedy)] : [] };
  });
  advice.push(...notices.filter(({ actions }) => actions.length > 0));
  if (run.ai?.cause) {
    const settings = { label: 'AI settings', perform: () => openWorkbench('#/settings') };
    advice.push({ kind: 'warning', text: `AI: ${run.ai.cause} The local result stands.`, actions: [settings] });
  }
  advice.push(...notices.filter(({ actions }) => actions.length === 0));
  const retriable = run.failures.filter(({ kind }) => kind !== 'robots').length;
  if (retriable > 0 && run.state !== 'running' && run.outcome !== 'complete') {
    const text = `${countOf(retriable, 'page')} could not be read.`;
    advice.push({ kind: 'warning', text, actions: [action('Retry failed', 'retry-failed')] });
  }
  if (advice.length === 0 && run.state !== 'running' && run.cause) {
    advice.push({ kind: 'warning', text: run.cause, actions: [] });
  }
  return advice;
}

export function AdviceButtons({ actions, compact }: Pick<Advice, 'actions'> & { compact?: boolean }) {
  return (
    <>
      {actions.map(({ label, perform }, index) => (
        <Button
          key={label}
          compact={compact}
          variant={index === 0 && !compact ? 'primary' : undefined}
          onClick={() => attempt(perform)}
        >
          {label}
        </Button>
      ))}
    </>
  );
}

export function AdviceNotice({ advice: { kind, title, text, actions } }: { advice: Advice }) {
  return (
    <Notice
      kind={kind}
      title={title && `${title}.`}
      actions={actions.length > 0 && <AdviceButtons compact actions={actions} />}
    >
      {text}
    </Notice>
  );
}
