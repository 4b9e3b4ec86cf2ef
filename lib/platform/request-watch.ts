import { browser } from 'wxt/browser';
import { REQUEST_EVENTS, type RequestState } from '../model/requests';

/**
 * Runs in the page's own world, so it can use nothing from outside itself. Between `start` and `end` it tells when
 * the page's requests open and close and when it sets or clears a long timer, and keeps a press of ours from opening a
 * window or going back. No content leaves it.
 */
function watchRequests(events: typeof REQUEST_EVENTS): void {
  const mark = Symbol.for(events.request);
  if (mark in window) return;
  Object.defineProperty(window, mark, { value: true });
  const MAX_EMPTY_REPLY = 64;
  /** A shorter timer ends within the usual wait for rows. A longer one is a time-out or a heartbeat. */
  const TIMER_MS = { least: 800, most: 6000 };
  let requests = 0;
  function track(url: string): (body?: string) => void {
    const id = ++requests;
    const tell = (state: RequestState): unknown =>
      window.dispatchEvent(new CustomEvent(events.request, { detail: `${id} ${state} ${url}` }));
    tell('open');
    return (body) =>
      tell(
        body !== undefined && body.length <= MAX_EMPTY_REPLY && !/err|fail|wrong|later/i.test(body) ? 'empty' : 'done',
      );
  }
  window.addEventListener(events.start, () => {
    const { fetch, open, setTimeout, clearTimeout } = window;
    const { send } = XMLHttpRequest.prototype;
    const { back } = history;
    let isOn = true;
    const watchedFetch: typeof fetch = (input, init) => {
      const reply = fetch.call(window, input, init);
      if (!isOn) return reply;
      const close = track(input instanceof Request ? input.url : String(input));
      reply.then((response) => (response.ok ? response.clone().text() : undefined)).then(close, () => close());
      return reply;
    };
    function watchedSend(this: XMLHttpRequest, body?: Parameters<typeof send>[0]): void {
      send.call(this, body);
      if (!isOn || this.readyState === this.DONE) return;
      const close = track('');
      const isText = (): boolean => this.status === 200 && typeof this.response === 'string';
      this.addEventListener('loadend', () => close(isText() ? this.response : undefined), { once: true });
    }
    function tellTimer(id: number, delay: number): void {
      if (isOn) window.dispatchEvent(new CustomEvent(events.timer, { detail: `${id} ${delay}` }));
    }
    function watchedTimer(handler: TimerHandler, delay = 0, ...rest: unknown[]): number {
      const id = setTimeout(handler, delay, ...rest);
      if (delay >= TIMER_MS.least && delay <= TIMER_MS.most) tellTimer(id, delay);
      return id;
    }
    function watchedClear(id?: number): void {
      clearTimeout(id);
      if (id) tellTimer(id, 0);
    }
    const isOurs = (): boolean => isOn && window.event?.isTrusted === false;
    const replacements: [object, string, unknown][] = [
      [window, 'fetch', watchedFetch],
      [window, 'setTimeout', watchedTimer],
      [window, 'clearTimeout', watchedClear],
      [XMLHttpRequest.prototype, 'send', watchedSend],
      [window, 'open', (...options: Parameters<typeof open>) => (isOurs() ? null : open.apply(window, options))],
      [history, 'back', () => isOurs() || back.call(history)],
    ];
    const undo = replacements.map(([owner, name, replacement]) => {
      const original: unknown = Reflect.get(owner, name);
      Reflect.set(owner, name, replacement);
      // A wrapper that the page has added since stays.
      return () => Reflect.get(owner, name) === replacement && Reflect.set(owner, name, original);
    });
    const end = (): void => {
      isOn = false;
      for (const putBack of undo) putBack();
    };
    window.addEventListener(events.end, end, { once: true });
  });
}

/** Lets the content script see a request that is still open, which its own world cannot. */
export async function injectRequestWatch(tabId: number, frameId: number): Promise<void> {
  await browser.scripting
    .executeScript({
      target: { tabId, frameIds: [frameId] },
      world: 'MAIN',
      injectImmediately: true,
      func: watchRequests,
      args: [REQUEST_EVENTS],
    })
    // The page has gone, which the next message finds out.
    .catch(() => {});
}
