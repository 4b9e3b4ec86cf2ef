import { labelOf, saysMore } from '../../discovery/controls/control';
import { nameKeyOf } from '../../text/names';
import { liveElements, shownCards } from '../cards';
import { ancestryOf, descendantsOf, elementsIn, follow, isInPage, isShown, parentOf } from '../elements';
import { type Scan, scanPage } from '../scan';
import { isOutdated } from '../snapshot/snapshot';
import { pause, until } from '../wait';
import { PRESS_TIMEOUT_MS, type Revealer } from './revealer';
import { Rows } from './rows';

const AT_REST_MS = 500;
const SETTLING_MS = 50;
const MAX_SETTLING_ROUNDS = 20;
/** A pager or a button with its caption has no more text than this around it. */
const MAX_BAR_TEXT = 200;

/** A button, bare or wrapped, may be the last child of the list itself. */
const isMoreButton = (child: Element): boolean => saysMore(labelOf(child));

/** The list that one view of the page shows, while more of it is being revealed. */
export class OpenList {
  readonly rows: Rows;
  readonly revealer: Revealer;
  #scan: Scan;
  /** How many rows had been seen when `#scan` was taken. */
  #seenAtScan = 0;
  readonly #show: (scan: Scan) => Promise<void>;

  /** `show` gets a scan each time the list has doubled: rows appear as they come, yet a long list costs few snapshots. */
  constructor(scan: Scan, revealer: Revealer, show: (scan: Scan) => Promise<void>) {
    this.rows = new Rows(liveElements(scan, shownCards(scan)), (child) => !isMoreButton(child));
    this.revealer = revealer;
    this.#scan = scan;
    this.#show = show;
  }

  async open(): Promise<void> {
    await this.rows.note();
    this.#seenAtScan = this.rows.seen;
  }

  /** A scan of all the rows seen so far. */
  async scan(): Promise<Scan> {
    if (this.rows.seen > this.#seenAtScan && !this.revealer.hasLeft) {
      this.#seenAtScan = this.rows.seen;
      const scan = await scanPage(this.#scan.reading.url, this.#scan.request, this.rows.substitute);
      // Rows that only changed their words, as a share price does, are no reason to put their earlier selves back.
      const known = new Set(this.#scan.reading.findings.map(nameKeyOf));
      if (!this.rows.hasLost || scan.reading.findings.some((finding) => !known.has(nameKeyOf(finding))))
        this.#scan = scan;
    }
    return this.#scan;
  }

  /**
   * A scan of the page as it is: the last one, if nothing has changed. `wasLost` says that the watched rows had gone,
   * so that nothing was learned from pressing or scrolling; the list is then given time to come back.
   */
  async lookAgain(): Promise<{ scan: Scan; wasLost: boolean }> {
    const last = await this.scan();
    if (!isOutdated(last.snapshot)) return { scan: last, wasLost: false };
    const isRedrawn = shownCards(last).some((card) => {
      const element = last.snapshot.liveOf(card);
      return element && !isInPage(element);
    });
    const wasLost = isRedrawn && !(await this.isInSight());
    // A virtualised list may draw no rows where the page was scrolled to.
    if (wasLost) this.revealer.putScrollBack();
    let scan = last;
    const hasList = async (): Promise<boolean> => {
      scan = await scanPage(last.reading.url, last.request);
      return shownCards(scan).length > 0;
    };
    await until(hasList, wasLost ? PRESS_TIMEOUT_MS : 0, this.revealer.signal);
    return { scan, wasLost };
  }

  async isInSight(): Promise<boolean> {
    await this.rows.note();
    return this.rows.present > 0;
  }

  /** Whether a control is there within `ms`, or comes back with the rows, which a page may take out along with it. */
  async awaitControl(isThere: () => boolean, ms: number): Promise<boolean> {
    const { signal } = this.revealer;
    if (await until(isThere, ms, signal)) return true;
    return this.rows.seen > 0 && (await until(() => this.isInSight(), PRESS_TIMEOUT_MS, signal)) && isThere();
  }

  /** A test that passes once a row has come that is new as of now. */
  watchForNewRows(): () => Promise<boolean> {
    const { seen } = this.rows;
    return () => this.rows.note().then(() => this.rows.seen > seen);
  }

  /** A test that passes once other rows show than do now. */
  watchForOtherRows(): () => Promise<boolean> {
    const { showing } = this.rows;
    return () => this.rows.note().then(() => this.rows.showing !== showing && /[^,]/.test(this.rows.showing));
  }

  /** Notes the rows until two notes agree, since the page may draw them anew in the middle of one. */
  async comeToRest(): Promise<void> {
    await until(async () => !(await this.watchForOtherRows()()), AT_REST_MS);
  }

  /** Waits for the last rows of a load, which a page may draw one by one. */
  async awaitLastRows(): Promise<void> {
    for (let round = 0; round < MAX_SETTLING_ROUNDS; round++) {
      const hasChanged = this.watchForOtherRows();
      await pause(SETTLING_MS);
      if (!(await hasChanged())) break;
    }
    this.revealer.countLoad(this.rows.seen);
    await this.showIfDoubled();
  }

  async showIfDoubled(): Promise<void> {
    if (this.rows.seen >= 2 * this.#seenAtScan) await this.#show(await this.scan());
  }

  /** Gives the shown elements of the bar that holds this control, also after the page has drawn the bar anew. */
  barOf(control: Element): () => Element[] {
    const aroundRows = new Set(this.rows.holders.flatMap(ancestryOf));
    const isBar = (element: Element | undefined): element is Element =>
      element !== undefined && !aroundRows.has(element) && (element.textContent ?? '').trim().length <= MAX_BAR_TEXT;
    let bar = parentOf(control) ?? control;
    for (let wider = parentOf(bar); isBar(bar) && isBar(wider); wider = parentOf(bar)) bar = wider;
    const standsAlone = isBar(bar);
    const followed = follow(bar);
    return () => {
      const now = followed();
      // Where the control stands among the rows themselves, nothing inside them is meant.
      return (now ? (standsAlone ? descendantsOf(now) : elementsIn(now)) : []).filter(isShown);
    };
  }
}
