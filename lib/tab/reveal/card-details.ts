import { mayOperate, wordsOfControl } from '../../discovery/controls/operable';
import { shareOf } from '../../text/grouping';
import { nameKeyOf } from '../../text/names';
import { squash } from '../../text/normalise';
import { shownFindings } from '../cards';
import { descendantsOf, isShown } from '../elements';
import { type Scan, sameList, scanPage, scanSnapshot } from '../scan';
import { appendTo, type Markup, serialise } from '../snapshot/serialise';
import { parseSnapshot } from '../snapshot/snapshot';
import { pause, until } from '../wait';
import { type Card, cardsToOpen } from './cards-to-open';
import { MIN_PANEL_TEXT, PanelWatch, textIn } from './panel-watch';
import type { Revealer } from './revealer';

const SETTLING_MS = 60;
const CLOSING_MS = 800;
/** How long the first cards get to open: where their markup says that they do, and where only the cursor suggests it. */
const PROBE_MS = { declared: 3000, guessed: 1000 };
const MAX_MISSES = 2;
/** How long a list that a dialog has taken away gets to come back. */
const RETURN_MS = 1000;
/** Two companies may have the same facts, but not more letters of them than this. */
const MAX_SAME_FACTS = 120;

/** What a press gave: a panel, `none` where the card seems to have none, or `failed` where it did not come. */
type Opened = Markup | 'none' | 'failed';

/** Opens each card's dialog, drawer or `#/` route, and keeps what it shows. */
export class CardDetails {
  readonly #revealer: Revealer;
  /** By `nameKeyOf`. */
  readonly #opened = new Map<string, Opened>();
  /** The last panel's company and text, squashed. A dialog keeps that text until the next reply has been drawn. */
  #last = { name: '', text: '' };
  /** The names of the cards that gave no panel. Theirs may yet come. */
  readonly #unanswered = new Set<string>();
  #found = 0;
  /** Presses in a row that gave no panel. */
  #misses = 0;
  /** The details show in a pane that does not close. */
  #staysOpen = false;
  /** Going back has closed every routed panel so far, so that is worth waiting for. */
  #routeCloses = true;
  /** A router drew the list anew, so it may not have kept its page. */
  usesRoutes = false;

  constructor(revealer: Revealer) {
    this.#revealer = revealer;
  }

  /** One panel alone may be any dialog of the site's. */
  get works(): boolean {
    return this.#found > 1;
  }

  /** After this many cards in a row with no panel, one from the middle of the rest decides whether to go on. */
  get #patience(): number {
    return MAX_MISSES + Math.min(this.#found, 3);
  }

  /** Opens the cards that are showing. `onProgress` is called each time that the number read has doubled. */
  async collect(scan: Scan, onProgress: () => Promise<void> = async () => {}): Promise<void> {
    const revealer = this.#revealer;
    // Where some cards open, each further tab or page gets two tries at least.
    if (this.works) this.#misses = Math.min(this.#misses, this.#patience - 1);
    const wanted = this.#misses < this.#patience ? cardsToOpen(scan) : [];
    const queue = wanted.filter(({ key }) => !this.#opened.has(key));
    const lost: Card[] = [];
    let cards = wanted;
    let mayHaveMoved = true;
    /** Reads the page again for a card that is not where it was, once at most between presses. */
    const find = async (card: Card): Promise<Card | undefined> => {
      const lookUp = (): Card | undefined => [card, ...cards].find(({ key, opener }) => key === card.key && opener());
      if (!lookUp() && mayHaveMoved) await revealer.awaitLoad(async () => card.place() !== undefined, RETURN_MS);
      if (lookUp() || !mayHaveMoved) return lookUp();
      cards = cardsToOpen(await scanPage(scan.reading.url, sameList(scan)));
      mayHaveMoved = false;
      return lookUp();
    };
    while (queue.length > 0 && revealer.hasSpareTime && this.#misses <= this.#patience) {
      const [next] = queue.splice(this.#misses === this.#patience ? queue.length >> 1 : 0, 1) as [Card];
      await revealer.keepPace();
      const card = await find(next);
      const opened = card && (await this.#read(card, cards, scan));
      if (!opened || opened === 'failed') lost.push(next);
      if (!opened) continue;
      mayHaveMoved = true;
      this.#opened.set(next.key, opened);
      if (typeof opened === 'string') this.#unanswered.add(next.name);
      this.#misses = typeof opened === 'string' ? this.#misses + 1 : 0;
      if (this.#misses > 0) continue;
      // A pane may have shown the first company all along, so that its press changed nothing.
      if (++this.#found === 2 && wanted[0] && this.#opened.get(wanted[0].key) === 'none') queue.push(wanted[0]);
      if (this.#found >= 16 && Number.isInteger(Math.log2(this.#found))) await onProgress();
    }
    const isOutOfTime = queue.length > 0 && !revealer.hasSpareTime && !revealer.isOver;
    const isUntried = ![...this.#opened.values()].includes('none');
    if (this.#found > 0 ? lost.length > 0 || isOutOfTime : isUntried && lost.some(({ isDeclared }) => isDeclared))
      revealer.note({ kind: 'details-lost' });
  }

  /**
   * The scan with each card's panel put into the card, so that the chain reads them as columns of the list. None where
   * that leads the chain to another list.
   */
  async addTo(scan: Scan): Promise<Scan | undefined> {
    const additions = new Map<Element | undefined, Markup>();
    for (const [finding, card] of this.works ? shownFindings(scan) : []) {
      const panel = this.#opened.get(nameKeyOf(finding));
      if (typeof panel === 'object') additions.set(scan.snapshot.liveOf(card), panel);
    }
    if (additions.size === 0) return scan;
    const { reading } = scan;
    const snapshot = await parseSnapshot(appendTo(scan.snapshot.markup, additions), scan.snapshot.pageSize);
    const fuller = await scanSnapshot(snapshot, reading.url, sameList(scan));
    const names = new Set(reading.findings.map(nameKeyOf));
    const isSameList =
      fuller.reading.findings.length === reading.findings.length &&
      shareOf(fuller.reading.findings, (finding) => names.has(nameKeyOf(finding))) >= 0.8;
    return isSameList ? fuller : undefined;
  }

  /** Whether a panel's text says more than its company's name, and than the last panel did under either name. */
  #saysMore(text: string, { name }: Card): boolean {
    const names = [name, this.#last.name].sort((a, b) => b.length - a.length);
    const [facts, lastFacts] = [text, this.#last.text].map((whole) =>
      names.reduce((rest, each) => rest.replaceAll(each, ''), whole),
    );
    return facts !== '' && facts !== lastFacts;
  }

  async #read(card: Card, cards: Card[], scan: Scan): Promise<Opened | undefined> {
    const revealer = this.#revealer;
    const element = card.element();
    if (!element) return undefined;
    const route = revealer.markRoute();
    const watch = new PanelWatch(card, element, cards, this.#unanswered);
    let panel: Element | undefined;
    const look = (): string => {
      panel = watch.panel();
      return panel ? squash(textIn(panel)) : '';
    };
    const hasOpened = async (): Promise<boolean> => {
      const text = revealer.isRequesting ? '' : look();
      if (!this.#saysMore(text, card)) return false;
      await pause(SETTLING_MS);
      return !revealer.isRequesting && look() === text;
    };
    try {
      if (!(await revealer.press(card.opener, { recognisedAs: card.words }))) return 'none';
      const timeout = (this.#found > 0 && revealer.timeout) || PROBE_MS[card.isDeclared ? 'declared' : 'guessed'];
      const hasCome = await revealer.awaitLoad(hasOpened, this.works && this.#misses > 0 ? timeout / 2 : timeout);
      const isCutOff = !hasCome && (revealer.hasFailed || revealer.isRequesting);
      const repeated = !hasCome && this.works ? look() : '';
      const isOpen =
        hasCome ||
        (!isCutOff &&
          repeated !== this.#last.text &&
          repeated.includes(card.name) &&
          repeated.length <= MAX_SAME_FACTS);
      // A panel that the page held all along has been read with it.
      const isNew = (part: Element): boolean =>
        this.#found > 0 || !squash(scan.page.body.element.textContent ?? '').includes(squash(part.textContent ?? ''));
      if (isOpen && panel) this.#last = { name: card.name, text: squash(textIn(panel)) };
      const hasFailed = !isOpen && (isCutOff || repeated !== '');
      const opened = isOpen && panel && isNew(panel) ? await serialise(panel) : hasFailed ? 'failed' : 'none';
      const showing = panel ?? watch.dialog();
      if (route.hasChanged()) {
        this.usesRoutes = true;
        route.goBack();
        // A dialog that follows the address closes by itself.
        const hasGone = (): boolean => !showing || !isShown(showing) || squash(textIn(showing)) !== this.#last.text;
        this.#routeCloses &&= await until(hasGone, CLOSING_MS);
        const isBack = ({ control, words }: Card, found = control()): boolean =>
          found !== undefined && isShown(found) && wordsOfControl(found) === words;
        await until(() => isBack(card) || isBack(cards[0] as Card), PROBE_MS.declared);
      }
      const isList = showing?.contains(card.element() ?? null) ?? false;
      if (showing && !isList && isShown(showing)) await this.#close(showing, card);
      return opened;
    } finally {
      watch.end();
    }
  }

  async #close(panel: Element, card: Card): Promise<void> {
    const isClosed = (): boolean => !panel.isConnected || !isShown(panel) || textIn(panel).length < MIN_PANEL_TEXT;
    const box =
      panel.closest('[class*="modal" i], [class*="popup" i], [class*="drawer" i], [class*="overlay" i]') ?? panel;
    const button = (): Element | undefined =>
      descendantsOf(box).findLast((element) => mayOperate(element, 'close') && isShown(element));
    const ways = [
      () => this.#revealer.press(button, 'close'),
      () => panel.localName === 'dialog' && ((panel as HTMLDialogElement).close() ?? true),
      () =>
        card.element()?.parentElement?.contains(panel) &&
        this.#revealer.press(card.control, { recognisedAs: wordsOfControl(card.control() ?? panel) }),
      () =>
        !this.#staysOpen &&
        panel.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', keyCode: 27, bubbles: true })),
    ];
    for (const close of ways) if ((await close()) && (await until(isClosed, CLOSING_MS))) return;
    this.#staysOpen = true;
  }
}
