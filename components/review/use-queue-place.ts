import { useLayoutEffect, useState } from 'preact/hooks';
import type { ReviewItem } from '../../lib/model/record';

interface QueuePlace {
  /** The record on show, and its item unless it has left the queue. */
  id?: string;
  item?: ReviewItem;
  previous?: ReviewItem;
  next?: ReviewItem;
  /** Without an id, the first of the queue as it next stands. */
  show: (id: string | undefined) => void;
}

/**
 * The reviewer's place in a queue that changes under them. The record on show stays until they move on, also when a
 * crawl puts others before it or an edit takes it out of the queue, so that no key acts on a record that they have not seen.
 */
export function useQueuePlace(queue: readonly ReviewItem[] | undefined): QueuePlace {
  const [picked, setPicked] = useState<{ id: string; index: number }>();
  const items = queue ?? [];
  const indexOf = (id: string | undefined) => items.findIndex(({ holding }) => holding.id === id);
  const id = picked?.id ?? items[0]?.holding.id;
  const queued = indexOf(id);
  const index = queued >= 0 ? queued : (picked?.index ?? 0);
  useLayoutEffect(() => setPicked(id ? { id, index } : undefined), [queue]);
  return {
    id,
    item: items[queued],
    previous: items[index - 1],
    next: items[queued >= 0 ? index + 1 : index],
    show: (wanted) =>
      setPicked(wanted ? { id: wanted, index: indexOf(wanted) < 0 ? index : indexOf(wanted) } : undefined),
  };
}
