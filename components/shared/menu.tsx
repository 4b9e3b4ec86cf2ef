import { Check, type LucideIcon } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps, IconButton } from './button';

interface MenuAction {
  label: string;
  icon?: LucideIcon;
  /** Shown at the right: a count or a shortcut. */
  note?: string;
  /** Makes it one of a set of choices. */
  checked?: boolean;
  /** For choices of which several can be made. */
  keepOpen?: boolean;
  danger?: boolean;
  disabled?: boolean;
  onSelect: () => void;
}

/** Falsy entries are left out, so that an entry can be written as `condition && {...}`. */
export type MenuEntry = MenuAction | { heading: string } | 'separator' | false | undefined;

interface MenuProps extends Pick<ButtonProps, 'variant' | 'compact' | 'icon' | 'disabled'> {
  label: string;
  /** Shows the icon alone on the button. */
  hideLabel?: boolean;
  items: readonly MenuEntry[];
}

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

function moveFocus(menu: HTMLElement, key: string): boolean {
  const items = [...menu.querySelectorAll<HTMLElement>('button:enabled')];
  const current = items.indexOf(document.activeElement as HTMLElement);
  const next = { ArrowDown: (current + 1) % items.length, ArrowUp: current - 1, Home: 0, End: -1 }[key];
  if (next !== undefined) items.at(next)?.focus();
  return next !== undefined;
}

function Entry({ entry, close }: { entry: MenuEntry; close: () => void }) {
  if (!entry) return null;
  if (entry === 'separator') return <hr />;
  if ('heading' in entry) return <p class="section-title">{entry.heading}</p>;
  const { label, note, checked, keepOpen, danger, disabled, onSelect } = entry;
  const Icon = checked === undefined ? entry.icon : Check;
  const role = checked === undefined ? 'menuitem' : keepOpen ? 'menuitemcheckbox' : 'menuitemradio';
  const select = () => {
    if (!keepOpen) close();
    onSelect();
  };
  return (
    <button
      type="button"
      class={danger ? 'menu-item danger' : 'menu-item'}
      {...{ role, 'aria-checked': checked, disabled }}
      onClick={select}
    >
      {Icon && <Icon aria-hidden />}
      <span class="grow truncate">{label}</span>
      {note && <span class="muted small numeric">{note}</span>}
    </button>
  );
}

/** A button that opens a list of actions or choices. The entries exist only while it is open. */
export function Menu({ label, hideLabel, items, ...look }: MenuProps) {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const close = () => {
    setOpen(false);
    button.current?.focus();
  };

  useLayoutEffect(() => {
    const [list, opener] = [menu.current, button.current];
    if (!open || !list || !opener) return;
    list.showPopover();
    place(list, opener.getBoundingClientRect());
    moveFocus(list, 'Home');
    const closeFromOutside = (event: Event) => {
      if (!event.composedPath().some((target) => target === list || target === opener)) setOpen(false);
    };
    addEventListener('pointerdown', closeFromOutside);
    return () => removeEventListener('pointerdown', closeFromOutside);
  }, [open]);

  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === 'Escape' || event.key === 'Tab') close();
    if (event.key === 'Escape' || (menu.current && moveFocus(menu.current, event.key))) event.preventDefault();
  };
  const opener: ButtonProps = {
    ...look,
    ref: button,
    'aria-haspopup': 'menu',
    'aria-expanded': open,
    onClick: () => setOpen(!open),
  };
  return (
    <>
      {hideLabel && look.icon ? (
        <IconButton {...opener} icon={look.icon} label={label} />
      ) : (
        <Button {...opener}>{label}</Button>
      )}
      {open && (
        <div ref={menu} class="menu" popover="manual" role="menu" aria-label={label} onKeyDown={onKeyDown}>
          {items.map((entry, index) => (
            <Entry key={index} entry={entry} close={close} />
          ))}
        </div>
      )}
    </>
  );
}
