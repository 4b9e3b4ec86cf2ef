import type { LucideIcon } from 'lucide-preact';
import type { RunMessage } from '../../lib/model/messages';
import type { Run, Notice as RunNotice } from '../../lib/model/run';
import { askAccess } from '../../lib/platform/access';
import { askWorker } from '../../lib/platform/messages';
import { openWorkbench } from '../../lib/platform/tabs';
import { Button } from './button';
import { Notice, type NoticeProps } from './notice';
import { attempt } from './toasts';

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
  /** Page text that the user should see before they act. */
  quote?: string;
  actions: { label: string; perform: () => Promise<unknown> }[];
}

/** Advice that is shown in place of an empty list. */
export type EmptyAdvice = Advice & { icon: LucideIcon; title: string };

export const AI_SETTINGS = { label: 'AI settings', perform: () => openWorkbench('#/settings') };

const REMEDIES: [RunNotice['kind'], label: string, RunMessage['action']][] = [
  ['refused', 'Retry with my browser’s cookies', 'retry-with-cookies'],
  ['page-limit', 'Go on', 'go-on'],
  ['failed', 'Retry failed', 'retry-failed'],
  ['more', 'Retry', 'retry-failed'],
  ['stopped', 'Resume', 'resume'],
];

const CALM = new Set<RunNotice['kind']>(['stopped', 'ai-consent', 'robots', 'one-company', 'updated']);

/** The ways to get what a paused or ended run still lacks, the likeliest first. */
function remediesOf(run: Run): [label: string, RunMessage['action']][] {
  if (run.state === 'paused')
    return [
      ['Resume', 'resume'],
      ['Stop', 'stop'],
    ];
  const offered = new Map<RunMessage['action'], string>();
  if (run.access) offered.set('resume', 'Allow access');
  if (run.movedTo) offered.set('accept-move', 'It is the same firm');
  for (const [kind, label, action] of REMEDIES) {
    const isOffered = run.notices.some((notice) => notice.kind === kind) && !(kind === 'more' && run.access);
    if (isOffered && !offered.has(action)) offered.set(action, label);
  }
  return [...offered].map(([action, label]) => [label, action]);
}

/** All that the user should know of a run. What is missing comes first, with every way of getting it. */
export function runAdvice(run: Run, control = controlRun): Advice[] {
  const action = (label: string, message: RunMessage['action']) => ({ label, perform: () => control(run, message) });
  const advice: Advice[] = [];
  if (run.state !== 'running' && run.cause) {
    const isCalm =
      run.pausedBy === 'user' || run.notices.some(({ kind, text }) => text === run.cause && CALM.has(kind));
    advice.push({
      kind: run.pausedBy === 'storage' ? 'error' : isCalm ? 'info' : 'warning',
      text: run.cause,
      actions: remediesOf(run).map((remedy) => action(...remedy)),
    });
  }
  const notices = run.notices.filter(({ text }) => text !== run.cause);
  for (const { kind, text, preview } of notices) {
    if (kind === 'ai-consent')
      advice.push({ kind: 'info', text, quote: preview, actions: [action('Send it to the AI', 'agree-to-ai')] });
  }
  if (run.ai?.cause) {
    advice.push({ kind: 'warning', text: `AI: ${run.ai.cause} The local result stands.`, actions: [AI_SETTINGS] });
  }
  for (const { kind, text } of notices) {
    if (kind !== 'ai-consent') advice.push({ kind: CALM.has(kind) ? 'info' : 'warning', text, actions: [] });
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

export function TextToSend({ text }: { text: string }) {
  return <textarea class="notice-quote" aria-label="What would be sent" readOnly rows={4} value={text} />;
}

export function AdviceNotice({ advice: { kind, title, text, quote, actions } }: { advice: Advice }) {
  return (
    <Notice
      kind={kind}
      title={title && `${title}.`}
      actions={actions.length > 0 && <AdviceButtons compact actions={actions} />}
    >
      {text}
      {quote && <TextToSend text={quote} />}
    </Notice>
  );
}
