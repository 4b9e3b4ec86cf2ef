import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../shared/button';
import { useShortcuts } from '../shared/use-shortcuts';

interface SheetProps {
  label: string;
  /** Controls for the right of the bar. */
  tools?: ComponentChildren;
  onBack: () => void;
  children: ComponentChildren;
}

/** A view that lies over the list. Escape goes back, and the focus returns to where it was. */
export function Sheet({ label, tools, onBack, children }: SheetProps) {
  const sheet = useRef<HTMLElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  useShortcuts({ Escape: onBack });
  useEffect(() => {
    sheet.current?.focus();
    return () => queueMicrotask(() => opener.current?.focus());
  }, []);
  return (
    <section ref={sheet} class="sheet" aria-label={label} tabIndex={-1}>
      <div class="sheet-bar row">
        <Button variant="quiet" compact icon={ArrowLeft} onClick={onBack}>
          Back
        </Button>
        <span class="grow" />
        {tools}
      </div>
      {children}
    </section>
  );
}
