import { Check, type LucideIcon } from 'lucide-preact';
import { Button, type ButtonProps, IconButton } from './button';
import { usePopover } from './use-popover';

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
  const { open, close, popover, ...trigger } = usePopover('button:enabled');
  const opener: ButtonProps = { ...look, ...trigger.opener, 'aria-haspopup': 'menu' };
  return (
    <>
      {hideLabel && look.icon ? (
        <IconButton {...opener} icon={look.icon} label={label} />
      ) : (
        <Button {...opener}>{label}</Button>
      )}
      {open && (
        <div {...popover} class="menu" role="menu" aria-label={label}>
          {items.map((entry, index) => (
            <Entry key={index} entry={entry} close={close} />
          ))}
        </div>
      )}
    </>
  );
}
