import { mayOperate, wordsOfControl } from '../../discovery/controls/operable';
import type { ReadRequest } from '../../model/reading';
import { saysLoading } from '../../page/loading';
import { shareOf } from '../../text/grouping';
import { nameKeyOf } from '../../text/names';
import { squash } from '../../text/normalise';
import { shownFindings } from '../cards';
import { descendantsOf, isElement, isShown } from '../elements';
import { type Scan, scanPage, scanSnapshot } from '../scan';
import { appendTo, type Markup, serialise } from '../snapshot/serialise';
import { parseSnapshot } from '../snapshot/snapshot';
import { pause, until } from '../wait';
import { type Card, cardsToOpen } from './cards-to-open';
import type { Revealer } from './revealer';

const DIALOG = 'dialog, [role="dialog"], [aria-modal="true"]';
const MIN_PANEL_TEXT = 20;
const MAX_PANEL_TEXT = 8000;
const SETTLING_MS = 60;
const CLOSING_MS = 800;
/** How long the first cards get to open: where their markup says that they do, and where only the cursor suggests it. */
const PROBE_MS = { declared: 3000, guessed: 1000 };
const MAX_MISSES = 2;

const textIn = (element: Element): string => (element as Partial<HTMLElement>).innerText ?? '';

/** Asks for the list that the scan found, on a page where a panel may look like one. */
const sameList = ({ request, reading }: Scan): ReadRequest => ({
  ...request,
  expect: 'listing',
  like: reading.listKeys,
});

/** Call before the press. A panel is loaded text about this card: within it, in a dialog, or elsewhere under its name. */
function panelTest(card: Card, pressed: Element, cards: Card[]): (part: Element) => boolean {
  const others = cards.filter((other) => other !== card).slice(0, 3);
  const shownBefore = textIn(pressed);
  const pressedControl = card.control();
  return (part) => {
    // The press may have drawn the list anew.
    const [element, control] = [card.element() ?? pressed, card.control() ?? pressedControl ?? null];
    if (!part.isConnected || (part.contains(control) && !element.contains(part))) return false;
    const isOfOther = (other = element): boolean =>
      other !== element && (other.contains(part) || (part.contains(other) && isShown(other)));
    if (others.some(({ place }) => isOfOther(place()))) return false;
    const text = isShown(part) ? textIn(part) : '';
    if (text.length < MIN_PANEL_TEXT || text.length > MAX_PANEL_TEXT || text.split('\n').some(saysLoading))
      return false;
    if (element.contains(part)) return !part.contains(control) && textIn(element).length > shownBefore.length;
    return part.matches(DIALOG) || (text !== shownBefore && squash(part.outerHTML).includes(card.name));
  };
}

/** Collects the elements that the page adds, fills or shows. */
function watchChanges(root: Node): { changed: Set<Element>; end(): void } {
  const changed = new Set<Element>();
  const observer = new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      for (const node of [isElement(target) ? target : target.parentElement, ...addedNodes])
        if (node && isElement(node)) changed.add(node);
    }
  });
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  return { changed, end: () => observer.disconnect() };
}

/** Opens each card's dialog, drawer or `#/` route, and keeps what it shows. */
export class CardDetails {
  readonly #revealer: Revealer;
  /** By `nameKeyOf`. A card that was tried in vain has none. */
  readonly #panels = new Map<string, Markup | undefined>();
  /** What the last panel said, less the company's name. A dialog keeps that until the next reply has come. */
  #lastText = '';
  #found = 0;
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

  get works(): boolean {
    return this.#found > 0 && this.#misses < MAX_MISSES;
  }

  /** Opens the cards that are showing. `onProgress` is called each time that the number read has doubled. */
  async collect(scan: Scan, onProgress: () => Promise<void> = async () => {}): Promise<void> {
    const wanted = this.#misses < MAX_MISSES ? cardsToOpen(scan) : [];
    const lost: Card[] = [];
    let cards = wanted;
    let mayHaveMoved = true;
    /** Reads the page again for a card that is not where it was, once at most between presses. */
    const find = async (card: Card): Promise<Card | undefined> => {
      const lookUp = (): Card | undefined => [card, ...cards].find(({ key, element }) => key === card.key && element());
      if (lookUp() || !mayHaveMoved) return lookUp();
      cards = cardsToOpen(await scanPage(scan.reading.url, sameList(scan)));
      mayHaveMoved = false;
      return lookUp();
    };
    for (const next of wanted) {
      if (!this.#revealer.hasSpareTime || this.#misses >= MAX_MISSES + Math.min(this.#found, 3)) return;
      if (this.#panels.has(next.key)) continue;
      await this.#revealer.keepPace();
      const card = await find(next);
      if (!card) {
        lost.push(next);
        continue;
      }
      const panel = await this.#read(card, cards, scan);
      mayHaveMoved = true;
      this.#panels.set(card.key, panel);
      this.#misses = panel ? 0 : this.#misses + 1;
      if (panel && ++this.#found >= 16 && Number.isInteger(Math.log2(this.#found))) await onProgress();
    }
    if (lost.some(({ isDeclared }) => this.#found > 1 || (isDeclared && this.#panels.size === 0)))
      this.#revealer.note({ kind: 'details-lost' });
  }

  /** The scan with each card's panel put into the card, so that the chain reads them as columns of the list. */
  async addTo(scan: Scan): Promise<Scan> {
    const additions = new Map<Element | undefined, Markup>();
    // One panel alone may be any dialog of the site's.
    for (const [finding, card] of this.#found > 1 ? shownFindings(scan) : []) {
      const panel = this.#panels.get(nameKeyOf(finding));
      if (panel) additions.set(scan.snapshot.liveOf(card), panel);
    }
    if (additions.size === 0) return scan;
    const { reading } = scan;
    const snapshot = await parseSnapshot(appendTo(scan.snapshot.markup, additions), scan.snapshot.pageSize);
    const fuller = await scanSnapshot(snapshot, reading.url, sameList(scan));
    const names = new Set(reading.findings.map(nameKeyOf));
    // The panels must add facts to these companies, and not lead the chain to another list.
    const isSameList =
      fuller.reading.findings.length === reading.findings.length &&
      shareOf(fuller.reading.findings, (finding) => names.has(nameKeyOf(finding))) >= 0.8;
    return isSameList ? fuller : scan;
  }

  async #read(card: Card, cards: Card[], scan: Scan): Promise<Markup | undefined> {
    const revealer = this.#revealer;
    const element = card.element();
    if (!element) return undefined;
    const route = revealer.markRoute();
    const { changed, end } = watchChanges(element.ownerDocument);
    const factsIn = (panel: Element): string => squash(textIn(panel)).replaceAll(card.name, '');
    const isPanel = panelTest(card, element, cards);
    let panel: Element | undefined;
    const look = (): string => {
      const parts = new Set([...changed].map((part) => part.closest(DIALOG) ?? part));
      panel = [...parts].filter(isPanel).sort((a, b) => textIn(b).length - textIn(a).length)[0];
      return panel ? factsIn(panel) : '';
    };
    const hasOpened = async (): Promise<boolean> => {
      const text = revealer.isRequesting ? '' : look();
      if (text === '' || text === this.#lastText) return false;
      await pause(SETTLING_MS);
      return !revealer.isRequesting && look() === text;
    };
    try {
      if (!(await revealer.press(card.control, { recognisedAs: card.words }))) return undefined;
      const isOpen = await revealer.awaitLoad(
        hasOpened,
        (this.#found > 0 && revealer.timeout) || PROBE_MS[card.isDeclared ? 'declared' : 'guessed'],
      );
      // A panel that the page held all along has been read with it.
      const isNew =
        isOpen &&
        panel &&
        (this.#found > 0 ||
          !squash(scan.page.body.element.textContent ?? '').includes(squash(panel.textContent ?? '')));
      if (isOpen && panel) this.#lastText = factsIn(panel);
      const markup = isNew && panel ? await serialise(panel) : undefined;
      const showing =
        panel ?? [...changed].map((part) => part.closest(DIALOG)).find((dialog) => dialog && isShown(dialog));
      if (route.hasChanged()) {
        this.usesRoutes = true;
        route.goBack();
        // A dialog that follows the address closes by itself.
        const hasGone = (): boolean => !showing || !isShown(showing) || factsIn(showing) !== this.#lastText;
        this.#routeCloses &&= await until(hasGone, CLOSING_MS);
        const isBack = ({ control, words }: Card, found = control()): boolean =>
          found !== undefined && isShown(found) && wordsOfControl(found) === words;
        await until(() => isBack(card) || isBack(cards[0] as Card), PROBE_MS.declared);
      }
      const isList = showing?.contains(card.element() ?? null) ?? false;
      if (showing && !isList && isShown(showing)) await this.#close(showing, card);
      return markup;
    } finally {
      end();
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
