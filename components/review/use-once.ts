import { useMemo } from 'preact/hooks';

/** The usual limit of a double click. */
const DOUBLE_CLICK_MS = 500;

export type Once = (act: () => unknown) => (event: KeyboardEvent | MouseEvent) => void;

/** An answer brings up the next step, which a held key or a second quick click must not decide unseen. */
export const useOnce = (): Once =>
  useMemo(() => {
    let clickedAt = -Infinity;
    return (act) => (event) => {
      if ('repeat' in event ? event.repeat : event.detail > 1 || event.timeStamp - clickedAt < DOUBLE_CLICK_MS) return;
      if (event.type === 'click') clickedAt = event.timeStamp;
      act();
    };
  }, []);
