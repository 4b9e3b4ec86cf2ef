/** The names of the events by which the content script and the watcher in the page's own world talk. */
export const REQUEST_EVENTS = {
  start: 'assay-watch',
  end: 'assay-unwatch',
  request: 'assay-request',
  timer: 'assay-timer',
} as const;

/** What the watcher tells of a request: `empty` is a good reply with next to nothing in it. */
export type RequestState = 'open' | 'done' | 'empty';
