import { saysLoading } from '../../page/loading';
import { squash } from '../../text/normalise';
import { descendantsOf, elementsIn, isElement, isShown } from '../elements';
import type { Card } from './cards-to-open';

const DIALOG = 'dialog, [role="dialog"], [aria-modal="true"]';
export const MIN_PANEL_TEXT = 20;
const MAX_PANEL_TEXT = 8000;

export const textIn = (element: Element): string => (element as Partial<HTMLElement>).innerText ?? '';

/** Watches, from before a card is pressed, for the panel that the page adds, fills or shows. */
export class PanelWatch {
  readonly #card: Card;
  readonly #others: Card[];
  readonly #unanswered: Set<string>;
  readonly #pressed: { element: Element; control: Element | null; text: string; listText: string };
  readonly #changed = new Set<Element>();
  readonly #observer = new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      for (const node of [isElement(target) ? target : target.parentElement, ...addedNodes])
        if (node && isElement(node)) this.#changed.add(node);
    }
  });

  /** `unanswered` are the names of cards whose panel may come late, in this one's turn. */
  constructor(card: Card, element: Element, cards: Card[], unanswered: Set<string>) {
    this.#unanswered = unanswered;
    this.#card = card;
    this.#others = cards.filter((other) => other !== card).slice(0, 3);
    const listText = textIn(element.parentElement ?? element);
    this.#pressed = { element, control: card.control() ?? null, text: textIn(element), listText };
    this.#observer.observe(element.ownerDocument, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  }

  /** The longest of the parts that may be the card's panel. */
  panel(): Element | undefined {
    const [element, place] = [this.#card.element() ?? this.#pressed.element, this.#card.place()];
    // Of a list that is drawn anew, the page reports only the outermost element.
    const redrawn =
      place?.parentElement && place !== this.#pressed.element
        ? [...elementsIn(place.parentElement), ...descendantsOf(element)]
        : [];
    const parts = new Set([...this.#changed, ...redrawn].map((part) => part.closest(DIALOG) ?? part));
    return [...parts].filter(this.#panelTest(element)).sort((a, b) => textIn(b).length - textIn(a).length)[0];
  }

  /** A dialog that has opened, whatever it holds. */
  dialog(): Element | undefined {
    return [...this.#changed].flatMap((part) => part.closest(DIALOG) ?? []).find(isShown);
  }

  end(): void {
    this.#observer.disconnect();
  }

  /** A panel is loaded text about this card: within it, in a dialog, or elsewhere under its name. */
  #panelTest(element: Element): (part: Element) => boolean {
    const before = this.#pressed;
    const control = this.#card.control() ?? before.control;
    const own = this.#others.flatMap((other) => other.element() ?? []);
    const placed = this.#others.flatMap((other) => other.place() ?? []).filter(isShown);
    return (part) => {
      if (!part.isConnected || (part.contains(control) && !element.contains(part))) return false;
      if (own.some((other) => other !== element && other.contains(part))) return false;
      if (placed.some((other) => other !== part && part.contains(other))) return false;
      const text = isShown(part) ? textIn(part) : '';
      if (text.length < MIN_PANEL_TEXT || text.length > MAX_PANEL_TEXT || text.split('\n').some(saysLoading))
        return false;
      if (element.contains(part))
        return !part.contains(control) && textIn(element).length > before.text.length && !before.text.includes(text);
      const isNamed = squash(part.outerHTML).includes(this.#card.name);
      if (!part.matches(DIALOG)) return isNamed && !before.listText.includes(text);
      return isNamed || !this.#unanswered.has(squash(part.querySelector('h1, h2, h3')?.textContent ?? ''));
    };
  }
}
