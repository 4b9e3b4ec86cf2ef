import { useLayoutEffect, useRef } from 'preact/hooks';

/** Single-key shortcuts by `event.key`, for the whole page. They rest while the user types or a dialog is open. */
export function useShortcuts(shortcuts: Record<string, (() => void) | undefined>): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const run = latest.current[event.key];
      const typing = event.target instanceof Element && event.target.closest('input, textarea, select');
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      if (!run || typing || modified || event.defaultPrevented || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      run();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
