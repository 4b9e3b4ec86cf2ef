import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Tone } from './tag';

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
