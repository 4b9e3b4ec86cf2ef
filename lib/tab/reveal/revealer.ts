import { isControl, isDisabled, staysOnPage } from '../../discovery/controls/control';
import { LIMITS } from '../../model/limits';
import { countLoadingSigns, watchFailedRequests } from '../activity';
import { isShown } from '../elements';
import { until } from '../wait';
import { AddressHold } from './address-hold';
import { noteScrolling } from './scroll';

/** How long a pressed control gets to answer, before anything is known of the site's speed. */
export const PRESS_TIMEOUT_MS = 6000;
const MIN_TIMEOUT_MS = 2000;
/** How long a spinner is believed. */
const LOADING_TIMEOUT_MS = 30_000;
const AFTER_SPINNER_MS = 400;
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];

export const STOPPED = 'Reading was stopped before the end of the list.';
const LEFT = 'The tab went to another page before the end of the list.';
const TOO_LONG = `The list was still growing at the limit of ${LIMITS.revealLoads} loads, ${LIMITS.revealRows.toLocaleString('en')} rows or ${LIMITS.revealMinutes} minutes.`;
const NO_ANSWER = 'The site failed to send the next part of the list.';

/** Pressing and scrolling in the user's page: its bounds, its waiting, and putting the page back. */
export class Revealer {
  /** Why the list may hold more than was seen. */
  incompleteCause: string | undefined;
  /** The user went elsewhere, so there is nothing to put back. */
  hasLeft = false;
  readonly signal: AbortSignal;
  readonly putScrollBack: () => void;
  readonly #halt = new AbortController();
  readonly #holds: AddressHold[];
  readonly #root: Document | ShadowRoot;
  readonly #usualLoadingSigns: number;
  readonly #endWatching = watchFailedRequests(() => this.#failures++);
  #failures = 0;
  #loads = 0;
  #slowestMs: number | undefined;

  constructor(cards: [Element, ...Element[]], stop: AbortSignal) {
    this.signal = AbortSignal.any([stop, this.#halt.signal, AbortSignal.timeout(LIMITS.revealMinutes * 60_000)]);
    this.signal.addEventListener('abort', () => this.markIncomplete(stop.aborted ? STOPPED : TOO_LONG));
    this.putScrollBack = noteScrolling([cards[0], cards.at(-1) as Element]);
    this.#root = cards[0].getRootNode() as Document | ShadowRoot;
    this.#usualLoadingSigns = countLoadingSigns(this.#root);
    const windows = new Set([window, cards[0].ownerDocument.defaultView ?? window]);
    this.#holds = [...windows].map((held) => new AddressHold(held, () => this.#leave()));
  }

  get isOver(): boolean {
    return this.signal.aborted;
  }

  /** How long to wait for the next load, once the site has shown how fast it answers. */
  get timeout(): number | undefined {
    return this.#slowestMs === undefined ? undefined : Math.max(MIN_TIMEOUT_MS, 3 * this.#slowestMs);
  }

  get isLoading(): boolean {
    return countLoadingSigns(this.#root) > this.#usualLoadingSigns;
  }

  markIncomplete(cause: string): void {
    this.incompleteCause ??= cause;
  }

  /** Counts a load against the limits. */
  countLoad(rows: number): void {
    if (++this.#loads >= LIMITS.revealLoads || rows >= LIMITS.revealRows) this.#halt.abort();
  }

  /** Presses a control as a pointer would, unless that could take the page elsewhere. Focus stays where it is. */
  press(control: Element | undefined): boolean {
    let target = control;
    while (target && !isControl(target) && target.childElementCount === 1) target = target.children[0];
    if (!control || !target || this.hasLeft || !isShown(control) || isDisabled(control)) return false;
    if (!staysOnPage(target, new URL(target.ownerDocument.URL))) return false;
    const init = { bubbles: true, cancelable: true, composed: true, pointerType: 'mouse', isPrimary: true };
    for (const type of PRESS_EVENTS) target.dispatchEvent(new PointerEvent(type, init));
    return true;
  }

  /** Whether `hasCome` passed within `timeout`, or later while the page showed that it was loading. */
  async awaitLoad(hasCome: () => Promise<boolean>, timeout: number): Promise<boolean> {
    const start = performance.now();
    const failures = this.#failures;
    let came = await until(hasCome, timeout, this.signal);
    if (!came && !this.isOver && this.isLoading) {
      const hasEnded = async (): Promise<boolean> => this.#failures > failures || !this.isLoading || hasCome();
      if (!(await until(hasEnded, LOADING_TIMEOUT_MS, this.signal))) this.markIncomplete(NO_ANSWER);
      came = await until(hasCome, AFTER_SPINNER_MS, this.signal);
    }
    if (came) this.#slowestMs = Math.max(this.#slowestMs ?? 0, performance.now() - start);
    else if (this.#failures > failures) this.markIncomplete(NO_ANSWER);
    return came;
  }

  /** Puts the address and the scroll position back. */
  end(): void {
    this.#endWatching();
    for (const hold of this.#holds) hold.release();
    if (!this.hasLeft) this.putScrollBack();
  }

  #leave(): void {
    this.hasLeft = true;
    this.markIncomplete(LEFT);
    this.#halt.abort();
  }
}
