import { findDetailsControl } from '../../discovery/controls/details';
import { wordsOfControl } from '../../discovery/controls/operable';
import { shareOf } from '../../text/grouping';
import { once } from '../../text/memoize';
import { nameKeyOf } from '../../text/names';
import { squash } from '../../text/normalise';
import { elementFinder, shownFindings } from '../cards';
import { type Followed, follower, isInPage } from '../elements';
import type { Scan } from '../scan';

const FACTS = ['description', 'industry', 'investmentYear', 'ceo', 'location'] as const;

export interface Card {
  /** The company's `nameKeyOf`. */
  key: string;
  /** Squashed. */
  name: string;
  /** The card that stands in this one's place, whichever company's it is by now. */
  place: Followed;
  /** That card and its control, while it bears this company's name. */
  element: Followed;
  control: Followed;
  /** The control, while the card shows just what it did. A name is too little to go by: Scalefast's card bears Scale's. */
  opener: Followed;
  words: string;
  isDeclared: boolean;
}

/** What a card shows: its text, and its pictures' names or else their addresses. */
const faceOf = (card: Element | undefined): string | undefined =>
  card &&
  [
    card.textContent,
    card.shadowRoot?.textContent,
    ...[...card.querySelectorAll('img')].map((image) => image.alt || image.getAttribute('src')),
  ].join();

const holds = (card: Element, letters: string): boolean =>
  squash(`${card.textContent}${card.outerHTML}${card.shadowRoot?.innerHTML}`).includes(letters);

/** The cards that have no page of their own for the crawl to read, and may say more in this one. */
export function cardsToOpen(scan: Scan): Card[] {
  const shown = [...shownFindings(scan)].filter(([{ values }]) => !values.detailUrl);
  const isWorthIt =
    shareOf(shown, ([{ values }]) => !values.website || FACTS.filter((field) => values[field]).length < 3) > 0.5;
  if (!isWorthIt) return [];
  const [findNow, follow] = [elementFinder(scan), follower()];
  const faces = once(() => new Set(shown.map(([, card]) => faceOf(card.element))));
  return shown.flatMap(([finding, card]) => {
    // In a list that drops rows, another company's card may stand in this one's place.
    const isSame = findNow(card)?.isEqualNode(scan.snapshot.liveOf(card) ?? null);
    const find = isSame ? findNow : scan.snapshot.liveOf;
    const element = find(card);
    if (!element) return [];
    // A card that has left the page has no cursor to go by.
    const isClickable = (): boolean => !isInPage(element) || getComputedStyle(element).cursor === 'pointer';
    const printed = finding.values.name?.value ?? '';
    const found = findDetailsControl(scan.page, card, printed, isClickable);
    const control = found && find(found.node);
    if (!control || !(found.isDeclared || !finding.values.website)) return [];
    const name = squash(printed);
    // A router may come back to the list's first rows only. A link to a route works although it has left the page.
    const isRoute = control.matches('a[href^="#/"], a[href^="#!"]');
    const [place, placedControl] = [follow(element), follow(control)];
    // Since the snapshot, the page may have touched the card up, or put another company into it.
    const [faceThen, faceNow] = [faceOf(card.element), faceOf(element)];
    const face = faceNow !== faceThen && faces().has(faceNow) ? faceThen : faceNow;
    const isDrawn = (): boolean => {
      // A name from an address or from embedded data may be spelled otherwise on the card.
      const [placed, letters] = [place(), [name, name.slice(0, 3)].find((part) => holds(card.element, part))];
      return placed !== undefined && holds(placed, letters ?? '');
    };
    const controlIf = (isThere: boolean): Element | undefined =>
      isThere ? placedControl() : isRoute ? control : undefined;
    return {
      key: nameKeyOf(finding),
      name,
      place,
      element: () => (isDrawn() ? place() : isRoute ? element : undefined),
      control: () => controlIf(isDrawn()),
      opener: () => controlIf(isDrawn() && faceOf(place()) === face),
      words: wordsOfControl(control),
      isDeclared: found.isDeclared,
    };
  });
}
