import { REQUEST_EVENTS, type RequestState } from '../../model/requests';
import { sameSite } from '../../text/hosts';

interface PageRequest {
  state: RequestState;
  isOwn: boolean;
}

/** Statistics, and a router's look-ahead at the links that come into view. They bring no rows. */
const SIDE_REQUEST =
  /\/(?:analytics|_vercel|cdn-cgi|collect|track(?:ing)?|beacon|monitoring|events?|logs?|vitals)(?:[/?]|$)|[?&]_rsc=|\/_next\/data\/|page-data\.json|_payload\./;

/** The requests that the page's scripts make while its list is revealed. */
export class Requests {
  /** How many requests to the page's own site have failed. */
  failures = 0;
  /** By id, when each of the page's long timers ends. One that the page has cleared is taken out. */
  readonly timers = new Map<string, number>();
  readonly #all = new Map<string, PageRequest>();
  readonly #listening = new AbortController();
  readonly #timings = new PerformanceObserver((list) => {
    for (const { name, initiatorType, responseStatus } of list.getEntries() as PerformanceResourceTiming[]) {
      const isOwn = /^(?:fetch|xmlhttprequest)$/.test(initiatorType) && name.startsWith(`${location.origin}/`);
      // Asking past the last page is commonly answered with 400 or 404.
      const hasFailed = responseStatus === 0 || responseStatus === 403 || responseStatus >= 429;
      if (isOwn && hasFailed && !SIDE_REQUEST.test(name)) this.failures++;
    }
  });

  constructor() {
    this.#timings.observe({ type: 'resource' });
    const note = (event: Event): void => {
      const [id = '', state, url = ''] = String((event as CustomEvent).detail).split(' ');
      const isOwn = URL.canParse(url, location.href) && sameSite(new URL(url, location.href), location.href);
      this.#all.set(id, { state: state as RequestState, isOwn });
    };
    const noteTimer = (event: Event): void => {
      const [id = '', delay] = String((event as CustomEvent).detail).split(' ');
      if (delay === '0') this.timers.delete(id);
      else this.timers.set(id, performance.now() + Number(delay));
    };
    window.addEventListener(REQUEST_EVENTS.request, note, { signal: this.#listening.signal });
    window.addEventListener(REQUEST_EVENTS.timer, noteTimer, { signal: this.#listening.signal });
    window.dispatchEvent(new Event(REQUEST_EVENTS.start));
  }

  get count(): number {
    return this.#all.size;
  }

  /** The requests made since there were `count`. */
  since(count: number): PageRequest[] {
    return [...this.#all.values()].slice(count);
  }

  end(): void {
    this.#timings.disconnect();
    this.#listening.abort();
    window.dispatchEvent(new Event(REQUEST_EVENTS.end));
  }
}
