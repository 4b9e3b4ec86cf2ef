import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes, ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { shortUrl } from './wording';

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

/** A button that has the user choose a file. The same file can be chosen again. */
export function FileButton({ accept, onFile, ...button }: ButtonProps & { accept?: string; onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}

/** Opens an address from a page in a new tab. Anything but http(s) stays text. */
export function ExternalLink({ url, children = shortUrl(url) }: { url: string; children?: ComponentChildren }) {
  if (!/^https?:\/\//i.test(url)) return <span>{children}</span>;
  return (
    <a href={url} target="_blank" rel="noreferrer" title={url}>
      {children}
    </a>
  );
}
