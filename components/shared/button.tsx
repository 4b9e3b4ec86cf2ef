import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes } from 'preact';

export interface ButtonProps extends Omit<ButtonHTMLAttributes, 'class' | 'className'> {
  /** A screen has at most one `primary` button: the next thing to do. */
  variant?: 'primary' | 'quiet' | 'danger';
  compact?: boolean;
  icon?: LucideIcon;
  class?: string;
}

export function Button({ variant, compact, icon: Icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={['button', variant, compact && 'compact', extra].filter(Boolean).join(' ')} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** A button that shows only its icon. The label is its name and its tooltip. */
export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button variant="quiet" class="icon-only" aria-label={label} title={label} {...rest} />;
}
