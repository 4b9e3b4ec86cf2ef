import { ArrowLeft, X } from 'lucide-preact';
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
        <h1 class="truncate">{title}</h1>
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
  /** How much of the width it takes, where there is room for others beside it. */
  size?: 'half' | 'third';
  /** A link beside the title. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, about, size, action, children }: CardProps) {
  return (
    <section class={`card stack ${size ?? ''}`}>
      <div class="card-head row">
        <div class="grow">
          <h2>{title}</h2>
          {about && <p class="muted">{about}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

/** A row of headline figures, by their labels. */
export function Figures({ figures }: { figures: Record<string, ComponentChildren> }) {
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

interface SidePanelProps {
  title: string;
  /** The panel that this one lies over. */
  back?: { label: string; go(): void };
  onClose(): void;
  children: ComponentChildren;
}

/** The detail of one row, beside its table. Escape goes back, or closes it. */
export function SidePanel({ title, back, onClose, children }: SidePanelProps) {
  useShortcuts({ Escape: back?.go ?? onClose });
  return (
    <aside class="side-panel" aria-label={title}>
      <div class="side-panel-head row">
        {back && <IconButton compact icon={ArrowLeft} label={back.label} onClick={back.go} />}
        <p class="section-title grow">{title}</p>
        <IconButton compact icon={X} label={`Close the ${title.toLowerCase()}`} onClick={onClose} />
      </div>
      {children}
    </aside>
  );
}

interface Tab {
  label: string;
  about?: string;
  href: string;
  current: boolean;
}

/** Links to the other views of one screen. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.label} href={tab.href} title={tab.about} aria-current={tab.current}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}
