import { signal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Change } from '../../../lib/model/collection';
import { command } from '../../shared/decide';
import { attempt } from '../../shared/toasts';

/** The changes that this tab was the first to show. They stay marked while the user follows a link and comes back. */
const firstShown = signal<ReadonlySet<string>>(new Set());

/** Gives the test of whether a change is new since the last visit. No time is compared, so no clock can hide one. */
export function freshness(): (change: Change) => boolean {
  const ids = firstShown.value;
  return ({ id, unseen }) => unseen !== undefined || ids.has(id);
}

/** Marks the listed changes as seen, once the tab is in view. */
export function useMarkSeen(listed: readonly Change[]): void {
  const hasMarked = useRef(false);
  useEffect(() => {
    const ids = listed.flatMap(({ id, unseen }) => (unseen ? id : []));
    if (ids.length === 0) return;
    const mark = () => {
      if (document.hidden) return;
      // Coming back to further changes is a new visit.
      firstShown.value = new Set([...(hasMarked.current ? firstShown.value : []), ...ids]);
      hasMarked.current = true;
      void attempt(() => command('markChangesSeen', { ids }));
    };
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [listed.flatMap(({ id, unseen }) => (unseen ? id : [])).join()]);
}
