import { isControl, staysOnPage } from '../../discovery/controls/control';
import { mayOperate, type Purpose } from '../../discovery/controls/operable';
import { LIMITS } from '../../model/limits';
import type { Sign } from '../../model/signs';
import { countLoadingSigns } from '../activity';
import { isShown } from '../elements';
import { pause, until } from '../wait';
import { AddressHold } from './address-hold';
import { Requests } from './requests';
import { noteScrolling } from './scroll';

/** How long a pressed control gets to answer, before anything is known of the site's speed. */
export const PRESS_TIMEOUT_MS = 6000;
const MIN_TIMEOUT_MS = 2000;
/** How long a spinner or an open request is waited for. */
const LOADING_TIMEOUT_MS = 45_000;
const AFTER_LOADING_MS = 600;
/** The crawl's rate of five requests a second holds for those that presses set off, too. */
const MS_A_REQUEST = 220;
const MAX_PACED_REQUESTS = 5;
/** The share of the time limit after which only the list itself is worked on. */
const SPARE_TIME = 0.75;
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];

function operate(control: Element): void {
  const select = control.closest('select');
  if (select) {
    const option = control as HTMLOptionElement;
    option.selected = !(select.multiple && option.selected);
    for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    return;
  }
  // The handler may sit on an element within the one that was recognised.
  let inner = control;
  while (!isControl(inner) && inner.childElementCount === 1) inner = inner.children[0] as Element;
  const target = staysOnPage(inner, new URL(inner.ownerDocument.URL)) ? inner : control;
  const init = { bubbles: true, cancelable: true, composed: true, pointerType: 'mouse', isPrimary: true };
  for (const type of PRESS_EVENTS) target.dispatchEvent(new PointerEvent(type, init));
}

/** Pressing and scrolling in the user's page: its bounds, its waiting, and putting the page back. */
export class Revealer {
  /** Why the list may hold more than was seen. */
  signs: Sign[] = [];
  /** The user went elsewhere, so there is nothing to put back. */
  hasLeft = false;
  /** The most rows that a view has had without any more coming on scrolling. */
  rowsWithoutScrolling = 0;
  readonly signal: AbortSignal;
  readonly putScrollBack: () => void;
  readonly #halt = new AbortController();
  readonly #holds: AddressHold[];
  readonly #root: Document | ShadowRoot;
  readonly #usualLoadingSigns: number;
  readonly #requests: Requests;
  readonly #startedAt = performance.now();
  /** The latest press or scroll, and the counts of requests and failures before it. */
  #asked = { at: 0, requests: 0, failures: 0, isPress: false };
  #loads = 0;
  #slowestMs: number | undefined;

  /** `parts` are elements of the list, from its start to its end. */
  constructor(parts: [Element, ...Element[]], stop: AbortSignal) {
    this.signal = AbortSignal.any([stop, this.#halt.signal, AbortSignal.timeout(LIMITS.revealMinutes * 60_000)]);
    this.signal.addEventListener('abort', () =>
      this.note({ kind: this.hasLeft ? 'left' : stop.aborted ? 'stopped' : 'limit' }),
    );
    this.putScrollBack = noteScrolling([parts[0], parts.at(-1) as Element]);
    this.#root = parts[0].getRootNode() as Document | ShadowRoot;
    this.#usualLoadingSigns = countLoadingSigns(this.#root);
    const windows = new Set([parts[0].ownerDocument.defaultView ?? window, window]);
    this.#holds = [...windows].map((held) => new AddressHold(held, () => this.#leave()));
    // Last, since it runs code in the page's own world.
    this.#requests = new Requests();
  }

  get isOver(): boolean {
    return this.signal.aborted;
  }

  /** Whether there is time for work that adds facts and no companies. */
  get hasSpareTime(): boolean {
    return !this.isOver && performance.now() - this.#startedAt < SPARE_TIME * LIMITS.revealMinutes * 60_000;
  }

  /** How long to wait for the next load, once the site has shown how fast it answers. */
  get timeout(): number | undefined {
    return this.#slowestMs === undefined
      ? undefined
      : Math.min(PRESS_TIMEOUT_MS, Math.max(MIN_TIMEOUT_MS, 3 * this.#slowestMs));
  }

  /** Whether a request of the latest press or scroll is open. Scrolling also sets off those of other sites' trackers. */
  get isRequesting(): boolean {
    const { requests, isPress } = this.#asked;
    return this.#requests
      .since(requests)
      .some(({ state, isOwn }) => state === 'open' && (isOwn || isPress || this.#loads > 0));
  }

  get isLoading(): boolean {
    return this.isRequesting || countLoadingSigns(this.#root) > this.#usualLoadingSigns;
  }

  /** Whether the site answered the latest press by saying that it has nothing more. */
  get gotEmptyReply(): boolean {
    const own = this.#requests.since(this.#asked.requests).filter(({ isOwn }) => isOwn);
    return own.length > 0 && own.every(({ state }) => state === 'empty');
  }

  /** Whether the latest press or scroll set off a request to the page's own site. */
  get hasAskedSite(): boolean {
    return this.#requests.since(this.#asked.requests).some(({ isOwn }) => isOwn);
  }

  /** Whether it set off a request to any site, or a long timer. */
  get hasSetOffWork(): boolean {
    return this.#requests.count > this.#asked.requests || this.#requests.timers.size > 0;
  }

  /** Whether a request to the page's own site has failed since. */
  get hasFailed(): boolean {
    return this.#requests.failures > this.#asked.failures;
  }

  note(sign: Sign): void {
    if (!this.signs.some(({ kind, label }) => kind === sign.kind && label === sign.label)) this.signs.push(sign);
  }

  /** Does work that adds facts to a list which has been read. What fails in it hides no company. */
  async withoutSigns<T>(work: () => Promise<T>): Promise<T> {
    const before = this.signs.length;
    const result = await work();
    this.signs = this.signs.filter(
      ({ kind }, index) => index < before || ['stopped', 'left', 'limit', 'details-lost'].includes(kind),
    );
    return result;
  }

  /** Counts a load against the limits. */
  countLoad(rows: number): void {
    if (++this.#loads >= LIMITS.revealLoads || rows >= LIMITS.revealRows) this.#halt.abort();
  }

  /** Starts the watch for the answer to a press or a scroll. */
  startWatch(isPress = false): void {
    this.#requests.timers.clear();
    this.#asked = { at: performance.now(), requests: this.#requests.count, failures: this.#requests.failures, isPress };
  }

  /** Waits until the requests of the latest press or scroll leave room for another. */
  async keepPace(): Promise<void> {
    const requests = Math.min(MAX_PACED_REQUESTS, this.#requests.since(this.#asked.requests).length);
    const early = this.#asked.at + requests * MS_A_REQUEST - performance.now();
    if (early > 0) await pause(early);
  }

  /** Every control is operated through this, as a pointer would do it. Focus stays where it is. */
  async press(find: () => Element | undefined, purpose: Purpose): Promise<boolean> {
    await this.keepPace();
    const control = find();
    if (!control || this.hasLeft || !mayOperate(control, purpose)) return false;
    // An option may lie in a closed menu, or behind a drawn checkbox.
    if (typeof purpose === 'string' && !isShown(control)) return false;
    this.startWatch(true);
    operate(control);
    return true;
  }

  /**
   * Waits, for no longer than a press is, for what a scroll has set off so far: a timer, or a request to any site.
   * Either may be a tracker's, so neither is a sign of more.
   */
  async awaitTimersAndRequests(hasCome: () => Promise<boolean>): Promise<void> {
    const { timers } = this.#requests;
    const endsAt = Math.max(0, ...timers.values());
    const isPending = (): boolean =>
      // A debounced handler clears its timer and sets another, so a later timer counts too, but not for longer.
      [...timers.values()].some((end) => performance.now() < Math.min(end, endsAt)) ||
      this.#requests.since(this.#asked.requests).some(({ state }) => state === 'open');
    await until(() => !isPending() || hasCome(), PRESS_TIMEOUT_MS, this.signal);
  }

  /** Whether `hasCome` passed within `timeout`, or later while a request was open or the page said it was loading. */
  async awaitLoad(hasCome: () => Promise<boolean>, timeout: number): Promise<boolean> {
    const start = performance.now();
    let came = await until(hasCome, timeout, this.signal);
    const isLate = !came && !this.isOver && this.isLoading;
    if (isLate) {
      const hasEnded = async (): Promise<boolean> => this.hasFailed || !this.isLoading || hasCome();
      if (!(await until(hasEnded, LOADING_TIMEOUT_MS, this.signal)) && !this.isOver) this.note({ kind: 'no-answer' });
    }
    // The reply may have come at the last moment, and is yet to be drawn.
    if (!came && (isLate || this.hasAskedSite)) came = await until(hasCome, AFTER_LOADING_MS, this.signal);
    if (came) this.#slowestMs = Math.max(this.#slowestMs ?? 0, performance.now() - start);
    else if (this.hasFailed) this.note({ kind: 'no-answer' });
    return came;
  }

  /** The address of the list's window, and a way to have its router show that address again. */
  markRoute(): { hasChanged(): boolean; goBack(): void } {
    return (this.#holds[0] as AddressHold).markRoute();
  }

  /** Puts the address and the scroll position back. */
  end(): void {
    this.#requests.end();
    for (const hold of this.#holds) hold.release();
    if (!this.hasLeft) this.putScrollBack();
  }

  #leave(): void {
    this.hasLeft = true;
    this.#halt.abort();
  }
}
