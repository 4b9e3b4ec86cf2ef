import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useVirtualRows } from './use-virtual-rows';

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  rowHeight: number;
  /** The list goes back to its top when one of these changes: its filter, its order. */
  resetOn?: readonly unknown[];
  keyOf: (item: Item) => string;
  /** The key of the item that the keyboard acts on. */
  activeKey: string | undefined;
  onActive: (item: Item) => void;
  /** A click or Enter. */
  onOpen?: (item: Item) => void;
  /** A row's content, which must hold no controls. */
  children: (item: Item) => ComponentChildren;
}

/** A list box of any length that is one tab stop, with arrow, page, Home and End keys. It fills a flex column. */
export function VirtualList<Item>(props: VirtualListProps<Item>) {
  const { label, items, rowHeight, resetOn = [], keyOf, activeKey, onActive, onOpen, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const id = useId();
  const { start, end, before, after, reveal } = useVirtualRows(scroller, items.length, rowHeight);
  const active = activeKey === undefined ? -1 : items.findIndex((item) => keyOf(item) === activeKey);

  useLayoutEffect(() => {
    reveal(0);
  }, resetOn);
  useLayoutEffect(() => {
    if (active >= 0) reveal(active);
  }, [activeKey]);

  const onKeyDown = (event: KeyboardEvent) => {
    const page = Math.floor((scroller.current?.clientHeight ?? 0) / rowHeight);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity }[
      event.key
    ];
    const item = items[Math.max(0, Math.min(items.length - 1, active + (step ?? 0)))];
    if (item === undefined || (step === undefined && event.key !== 'Enter')) return;
    event.preventDefault();
    onActive(item);
    if (step === undefined) onOpen?.(item);
  };

  return (
    <div
      ref={scroller}
      class="virtual-list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={active >= start && active < end ? `${id}-${active}` : undefined}
      onKeyDown={onKeyDown}
    >
      <div style={{ paddingTop: `${before}px`, paddingBottom: `${after}px` }}>
        {items.slice(start, end).map((item, offset) => (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys.
          <div
            key={keyOf(item)}
            id={`${id}-${start + offset}`}
            class="virtual-row"
            role="option"
            aria-selected={start + offset === active}
            aria-posinset={start + offset + 1}
            aria-setsize={items.length}
            style={{ height: `${rowHeight}px` }}
            onClick={() => {
              onActive(item);
              onOpen?.(item);
            }}
          >
            {children(item)}
          </div>
        ))}
      </div>
    </div>
  );
}
