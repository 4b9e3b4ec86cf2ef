import { findDetailsControl } from '../../discovery/controls/details';
import { wordsOfControl } from '../../discovery/controls/operable';
import { shareOf } from '../../text/grouping';
import { nameKeyOf } from '../../text/names';
import { squash } from '../../text/normalise';
import { elementFinder, shownFindings } from '../cards';
import { childrenOf, descendantsOf, type Followed, follower, isInPage } from '../elements';
import type { Scan } from '../scan';

const FACTS = ['description', 'industry', 'investmentYear', 'ceo', 'location'] as const;

export interface Card {
  /** The company's `nameKeyOf`. */
  key: string;
  /** Squashed. */
  name: string;
  /** The card that stands in this one's place, whichever company's it is by now. */
  place: Followed;
  /** That card and its control, while it is still this company's. */
  element: Followed;
  control: Followed;
  words: string;
  isDeclared: boolean;
}

const textsIn = (card: Element): string[] =>
  [card, ...descendantsOf(card)].flatMap((part) => [
    part.getAttribute('alt') ?? '',
    ...childrenOf(part).map((child) => child.textContent ?? ''),
  ]);

/** The ways in which a card bears a name, surest first: as one of its texts, in its markup, or by the first letters. */
const NAME_TESTS: ((card: Element, name: string) => boolean)[] = [
  (card, name) => textsIn(card).some((text) => squash(text) === name),
  (card, name) => squash(card.outerHTML).includes(name),
  (card, name) => squash(card.outerHTML).includes(name.slice(0, 3)),
];

/** The cards that have no page of their own for the crawl to read, and may say more in this one. */
export function cardsToOpen(scan: Scan): Card[] {
  const shown = [...shownFindings(scan)].filter(([{ values }]) => !values.detailUrl);
  const isWorthIt =
    shareOf(shown, ([{ values }]) => !values.website || FACTS.filter((field) => values[field]).length < 3) > 0.5;
  const [findNow, follow] = [elementFinder(scan), follower()];
  return (isWorthIt ? shown : []).flatMap(([finding, card]) => {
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
    const isDrawn = (): boolean => {
      const [placed, bearsName] = [place(), NAME_TESTS.find((test) => test(card.element, name))];
      return placed !== undefined && (bearsName ? bearsName(placed, name) : placed === element);
    };
    return {
      key: nameKeyOf(finding),
      name,
      place,
      element: () => (isDrawn() ? place() : isRoute ? element : undefined),
      control: () => (isDrawn() ? placedControl() : isRoute ? control : undefined),
      words: wordsOfControl(control),
      isDeclared: found.isDeclared,
    };
  });
}
