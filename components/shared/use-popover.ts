import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const GAP = 4;
const MARGIN = 8;

/** Puts the menu under its button, or above it where there is more room, and inside the window. */
function place(menu: HTMLElement, button: DOMRect): void {
  const below = innerHeight - button.bottom - GAP - MARGIN;
  const above = button.top - GAP - MARGIN;
  const dropsDown = menu.offsetHeight <= below || below >= above;
  menu.style.maxHeight = `${dropsDown ? below : above}px`;
  menu.style.top = `${dropsDown ? button.bottom + GAP : button.top - GAP - menu.offsetHeight}px`;
  const fitsRight = button.left + menu.offsetWidth <= innerWidth - MARGIN;
  menu.style.left = `${Math.max(MARGIN, fitsRight ? button.left : button.right - menu.offsetWidth)}px`;
}

function moveFocus(menu: HTMLElement, stops: string, key: string): boolean {
  const items = [...menu.querySelectorAll<HTMLElement>(stops)];
  const current = items.indexOf(document.activeElement as HTMLElement);
  const next = { ArrowDown: (current + 1) % items.length, ArrowUp: current - 1, Home: 0, End: -1 }[key];
  if (next !== undefined) items.at(next)?.focus();
  return next !== undefined;
}

/**
 * A button and the box that it opens, as attributes for each. The arrow keys move among the box's `stops`, a selector.
 * Escape closes it, and so does a click or the focus going elsewhere.
 */
export function usePopover(stops: string, openAtFirst = false) {
  const [open, setOpen] = useState(openAtFirst);
  const button = useRef<HTMLButtonElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(false);
    button.current?.focus();
  };

  useLayoutEffect(() => {
    const [list, opener] = [box.current, button.current];
    if (!open || !list || !opener) return;
    list.showPopover();
    place(list, opener.getBoundingClientRect());
    moveFocus(list, stops, 'Home');
    const listening = new AbortController();
    const closeFromOutside = (event: Event) => {
      if (!event.composedPath().some((target) => target === list || target === opener)) setOpen(false);
    };
    for (const type of ['pointerdown', 'keyup']) addEventListener(type, closeFromOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  const onKeyDown = (event: KeyboardEvent) => {
    const { key, target } = event;
    event.stopPropagation();
    if (key === 'Escape' || (key === 'Tab' && box.current?.role === 'menu')) close();
    const movesCaret = target instanceof HTMLInputElement && target.type !== 'checkbox' && !key.startsWith('Arrow');
    if (key === 'Escape' || (box.current && !movesCaret && moveFocus(box.current, stops, key))) event.preventDefault();
  };
  return {
    open,
    close,
    opener: { ref: button, 'aria-expanded': open, onClick: () => setOpen(!open) },
    popover: { ref: box, popover: 'manual' as const, onKeyDown },
  };
}
