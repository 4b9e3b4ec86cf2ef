/** A script's navigation this soon after the user's own click or key is the user's. */
const USER_ACTION_MS = 1500;

const folderOf = (url: URL): string => `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;

/**
 * Keeps a window at its address while its controls are pressed. Forms are not submitted and links not followed. A page
 * that records its state in the address may do so, but in place, with no history entry, and `release` undoes it.
 * The user stays free to leave.
 */
export class AddressHold {
  readonly #window: Window;
  readonly #address: string;
  readonly #state: unknown;
  readonly #listening = new AbortController();
  readonly #onLeave: () => void;
  #userActedAt = -Infinity;
  /** A router may draw another route although its change of address was cancelled. */
  #refusedRoutes = 0;

  constructor(window: Window, onLeave: () => void) {
    this.#window = window;
    this.#address = window.location.href;
    this.#state = window.history.state;
    this.#onLeave = onLeave;
    const options = { capture: true, signal: this.#listening.signal };
    for (const type of ['click', 'keydown']) window.addEventListener(type, (event) => this.#noteActor(event), options);
    window.addEventListener('submit', (event) => this.#isUsers() || event.preventDefault(), options);
    // Older Firefox has no `navigation`. There, at least the link that we press is not followed.
    const holdLink = (event: Event): unknown => event.isTrusted || window.navigation || event.preventDefault();
    window.addEventListener('click', holdLink, { signal: options.signal });
    window.navigation?.addEventListener('navigate', (event) => this.#judge(event), options);
  }

  release(): void {
    if (this.#listening.signal.aborted) return;
    this.#listening.abort();
    if (this.#window.location.href !== this.#address) this.#window.history.replaceState(this.#state, '', this.#address);
  }

  /** Notes the present address. `goBack` has the page's router show it again, with no history entry. */
  markRoute(): { hasChanged(): boolean; goBack(): void } {
    const { location, history } = this.#window;
    const [address, state, refused] = [location.href, history.state, this.#refusedRoutes];
    return {
      hasChanged: () => location.href !== address || this.#refusedRoutes > refused,
      goBack: () => {
        const oldURL = location.href;
        history.replaceState(state, '', address);
        this.#window.dispatchEvent(new PopStateEvent('popstate', { state: structuredClone(state) }));
        this.#window.dispatchEvent(new HashChangeEvent('hashchange', { oldURL, newURL: address }));
      },
    };
  }

  #noteActor(event: Event): void {
    this.#userActedAt = event.isTrusted ? performance.now() : -Infinity;
  }

  #isUsers(): boolean {
    return performance.now() - this.#userActedAt < USER_ACTION_MS;
  }

  #judge(event: NavigateEvent): void {
    const { url, sameDocument } = event.destination;
    const staysInList = sameDocument && folderOf(new URL(url)).startsWith(folderOf(new URL(this.#address)));
    if (staysInList && event.navigationType === 'replace') return;
    if (event.userInitiated || event.navigationType === 'traverse' || this.#isUsers()) {
      this.#listening.abort();
      this.#onLeave();
      return;
    }
    event.preventDefault();
    if (sameDocument && !staysInList) this.#refusedRoutes++;
    if (!staysInList) return;
    if (event.hashChange) this.#window.location.replace(url);
    else this.#window.history.replaceState(this.#window.history.state, '', url);
  }
}
