import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { IconButton } from '../shared/button';
import { useShortcuts } from '../shared/use-shortcuts';

interface ScreenProps {
  title: string;
  /** A few words beside the title, such as a count. */
  summary?: string;
  actions?: ComponentChildren;
  busy?: boolean;
  children: ComponentChildren;
}

/** The frame of every screen: a heading with its actions, above a column that fills the window. */
export function Screen({ title, summary, actions, busy = false, children }: ScreenProps) {
  useEffect(() => {
    document.title = `${title} · Assay`;
  }, [title]);
  return (
    <main class="screen" aria-busy={busy}>
      <div class="screen-head row">
        <h1>{title}</h1>
        <p class="grow muted numeric truncate" role="status">
          {summary}
        </p>
        {actions}
      </div>
      {children}
    </main>
  );
}

/** A scrolling body of cards, as wide as is comfortable to read. */
export function Cards({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <div class="cards-scroller" tabIndex={0}>
      <div class="cards">{children}</div>
    </div>
  );
}

interface CardProps {
  title: string;
  about?: ComponentChildren;
  /** Takes one of two columns. */
  half?: boolean;
  children: ComponentChildren;
}

export function Card({ title, about, half, children }: CardProps) {
  return (
    <section class={half ? 'card half stack' : 'card stack'}>
      <div>
        <h2>{title}</h2>
        {about && <p class="muted">{about}</p>}
      </div>
      {children}
    </section>
  );
}

/** A row of headline figures, by their labels. */
export function Figures({ figures }: { figures: Record<string, string> }) {
  return (
    <dl class="headline-figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt class="muted">{label}</dt>
          <dd class="numeric">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The detail of one row, beside its table. Escape closes it. */
export function SidePanel({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  useShortcuts({ Escape: onClose });
  return (
    <aside class="side-panel" aria-label={title}>
      <div class="side-panel-head row">
        <p class="section-title grow">{title}</p>
        <IconButton compact icon={X} label={`Close the ${title.toLowerCase()}`} onClick={onClose} />
      </div>
      {children}
    </aside>
  );
}
