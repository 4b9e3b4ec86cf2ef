import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Tone } from './tag';

const KINDS = {
  info: { tone: 'accent', Icon: Info },
  success: { tone: 'green', Icon: CircleCheck },
  warning: { tone: 'yellow', Icon: TriangleAlert },
  error: { tone: 'red', Icon: CircleAlert },
} as const;

export interface NoticeProps {
  kind?: keyof typeof KINDS;
  title?: string;
  /** Compact buttons: what to do next. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** Says in place what happened and what to do next. */
export function Notice({ kind = 'info', title, actions, children }: NoticeProps) {
  const { tone, Icon } = KINDS[kind];
  return (
    <div class={`notice tone-${tone}`} role={kind === 'error' ? 'alert' : 'status'}>
      <Icon aria-hidden />
      <div class="notice-body row wrap grow">
        <div>
          {title && <strong>{title} </strong>}
          {children}
        </div>
        {actions && <div class="notice-actions row wrap">{actions}</div>}
      </div>
    </div>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** Fills a view that has nothing to list: what happened, and what to do next. */
export function EmptyState({ icon: Icon, tone = 'neutral', title, actions, children }: EmptyStateProps) {
  return (
    <div class="empty-state">
      <span class={`empty-state-icon tone-${tone}`}>
        <Icon aria-hidden />
      </span>
      <h2>{title}</h2>
      {children && <p class="muted">{children}</p>}
      {actions && <div class="empty-state-actions row wrap">{actions}</div>}
    </div>
  );
}
