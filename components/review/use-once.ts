import { useMemo } from 'preact/hooks';

/** The usual limit of a double click. */
const DOUBLE_CLICK_MS = 500;

export type Once = (act: () => unknown) => (event: KeyboardEvent | MouseEvent) => void;

/** Wraps an answer's handler to ignore a held key and a second quick click, which would answer the next question unseen. */
export const useOnce = (): Once =>
  useMemo(() => {
    let clickedAt = -Infinity;
    return (act) => (event) => {
      if ('repeat' in event ? event.repeat : event.detail > 1 || event.timeStamp - clickedAt < DOUBLE_CLICK_MS) return;
      if (event.type === 'click') clickedAt = event.timeStamp;
      act();
    };
  }, []);
