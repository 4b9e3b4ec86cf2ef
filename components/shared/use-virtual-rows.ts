import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const OVERSCAN = 6;

interface VirtualRows {
  /** Render `rows.slice(start, end)`, after a gap of `before` pixels and before one of `after`. */
  start: number;
  end: number;
  before: number;
  after: number;
  /** Scrolls just enough to show a row. */
  reveal: (index: number) => void;
}

/**
 * Which rows of equal height lie in or near view. The cost does not depend on `count`.
 * `headerHeight` is that of a sticky header inside the scroller, which must be mounted with the caller.
 */
export function useVirtualRows(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
  headerHeight = 0,
): VirtualRows {
  const [first, setFirst] = useState(0);
  const [fitting, setFitting] = useState(() => Math.ceil(innerHeight / rowHeight));

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const onScroll = () => setFirst(Math.floor(element.scrollTop / rowHeight));
    const sizes = new ResizeObserver(() => {
      if (element.clientHeight > 0) setFitting(Math.ceil(element.clientHeight / rowHeight));
    });
    sizes.observe(element);
    element.addEventListener('scroll', onScroll, { passive: true });
    return () => {
      sizes.disconnect();
      element.removeEventListener('scroll', onScroll);
    };
  }, [scroller, rowHeight]);

  const start = Math.max(0, Math.min(first, count - fitting) - OVERSCAN);
  const end = Math.min(count, start + fitting + 2 * OVERSCAN);
  const reveal = (index: number) => {
    const element = scroller.current;
    if (!element) return;
    const top = index * rowHeight;
    const lowest = top + rowHeight + headerHeight - element.clientHeight;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, lowest));
    setFirst(Math.floor(element.scrollTop / rowHeight));
  };
  return { start, end, before: start * rowHeight, after: (count - end) * rowHeight, reveal };
}
