import { useLayoutEffect, useRef } from 'preact/hooks';

const TYPING = 'input:not([type=checkbox]), textarea, select';

/**
 * Shortcuts for the whole page, by `event.key`. With "Ctrl+" before it, a key takes Ctrl or ⌘.
 * They are off while the user types or a dialog is open.
 */
export function useShortcuts(shortcuts: Record<string, ((event: KeyboardEvent) => void) | undefined>): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const withCtrl = event.ctrlKey || event.metaKey;
      const run = latest.current[withCtrl ? `Ctrl+${event.key.toLowerCase()}` : event.key];
      const typing = event.target instanceof Element && event.target.closest(TYPING);
      const modified = event.altKey || (withCtrl && event.shiftKey);
      if (!run || typing || modified || event.defaultPrevented || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      run(event);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
