import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { IconButton } from '../shared/button';
import { useShortcuts } from '../shared/use-shortcuts';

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
