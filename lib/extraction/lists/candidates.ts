import { IMAGE, LINK, type Outline, TEXT } from '../../page/outline';
import { attributeOf, type PageNode, textOf } from '../../page/tree';
import { countWhere } from '../../text/grouping';
import { memoize, memoizeByObject } from '../../text/memoize';
import { CONSENT_NAME, type Subject } from '../../vocabulary/headings';
import { wordsOf } from '../../vocabulary/words';
import { type Card, elementsOf } from '../columns/card';
import { soundsLikeIndustry } from '../fields/industries';
import { readTag } from '../fields/read-topic';
import type { PageContext } from '../page-context';
import type { Steps } from '../steps';
import { type Heading, headingsOfCards, isPortfolioSection, outwards } from './headings';
import { findRepeats, type Repeat } from './repeats';
import { subjectOfHeading, subjectOfIdentifier } from './subjects';

/** Cards of one template that the page puts under one subject. */
export interface Candidate {
  key: string;
  cards: Card[];
  /** Which of TEXT, IMAGE and LINK its cards hold. */
  holds: number;
  /** By card. */
  sections: (Heading | undefined)[];
  /** What the nearest telling heading says the cards are. */
  headed: Subject | undefined;
  /** That heading is the cards' own, not one further up such as the page's title. */
  headedDirectly: boolean;
  /** What the markup around the cards says they are. */
  marked: Subject | undefined;
  /** It lies in a menu, a footer or a consent dialog, by more than a class name. */
  inBoilerplate: boolean;
}

type SubjectReader = (heading: string) => Subject | undefined;

const MAX_REPEATS = 28;
/** In elements. */
const MAX_HEADING_DISTANCE = 120;
const MARKUP_LEVELS = 5;
const MAX_DIALOG_TITLE = 60;

/** A consent dialog lists its vendors as a portfolio lists companies, and often deep inside. */
function isConsentDialog(node: PageNode): boolean {
  const isDialog = node.tag === 'dialog' || attributeOf(node, 'role').endsWith('dialog');
  const title = isDialog ? textOf(node).slice(0, MAX_DIALOG_TITLE) : '';
  const isOutermost = node.parent?.tag === 'body' && node.tag !== 'main';
  return (isDialog || isOutermost) && CONSENT_NAME.test(`${node.element.id} ${node.className.split(' ')[0]} ${title}`);
}

function isBoilerplate(node: PageNode, bodyText: number): boolean {
  if (isConsentDialog(node)) return true;
  // Some themes wrap the whole page in one of these.
  if (node.textLength > bodyText * 0.7) return false;
  return (
    (node.tag === 'nav' && node.parent?.tag !== 'main') ||
    node.tag === 'footer' ||
    (node.tag === 'header' && node.end - node.id < 400) ||
    /^(?:navigation|contentinfo|menu)$/.test(attributeOf(node, 'role'))
  );
}

/** What the markup around a page's cards says. Each element is read once, however many lists lie in it. */
class Markup {
  readonly #body: PageNode;
  readonly #inBoilerplate = new Map<PageNode, boolean>();
  readonly #subjects = new Map<PageNode, Subject | undefined>();

  constructor(body: PageNode) {
    this.#body = body;
  }

  liesInBoilerplate({ parent }: PageNode): boolean {
    if (!parent) return false;
    const known = this.#inBoilerplate.get(parent);
    const liesIn = known ?? (this.liesInBoilerplate(parent) || isBoilerplate(parent, this.#body.textLength));
    if (known === undefined) this.#inBoilerplate.set(parent, liesIn);
    return liesIn;
  }

  subjectOf(card: Card): Subject | undefined {
    if (this.liesInBoilerplate(card.node)) return 'navigation';
    let node: PageNode | undefined = card.node;
    for (let level = 0; node && node !== this.#body && level < MARKUP_LEVELS; level++, node = node.parent) {
      if (!this.#subjects.has(node)) this.#subjects.set(node, this.#read(node, level));
      const subject = this.#subjects.get(node);
      if (subject) return subject;
    }
    return undefined;
  }

  #read(node: PageNode, level: number): Subject | undefined {
    // A card's later classes are its filters, which can be any word.
    const classes = level === 0 ? node.className.split(' ', 2).join(' ') : node.className.slice(0, 200);
    // A tab's pane is often named after the `nav` that opens it.
    const id = attributeOf(node, 'role') === 'tabpanel' ? '' : attributeOf(node, 'id');
    const subject = subjectOfIdentifier(id ? `${classes} ${id}` : classes);
    // The page's wrapper has classes such as "has-footer" and "nav-open".
    const isWrapper = level > 1 && node.textLength > this.#body.textLength * 0.6;
    return isWrapper && subject !== 'portfolio' ? undefined : subject;
  }
}

/** What the first, middle and last card hold. */
function heldBy(cards: Card[], { holds }: Outline): number[] {
  const held = (card: Card): number =>
    (card.run?.parts ?? [card.node]).reduce<number>(
      (all, part) => all | (typeof part === 'string' ? TEXT : (holds[part.id] ?? 0)),
      0,
    );
  return [cards[0], cards[cards.length >> 1], cards.at(-1)].flatMap((card) => (card ? held(card) : []));
}

/** A first guess at whether a repeat is worth reading, from its size and what its cards hold. */
function roughScore({ cards }: Repeat, outline: Outline): number {
  const sample = heldBy(cards, outline);
  const has = (flag: number): number => sample.filter((flags) => flags & flag).length / sample.length;
  return Math.log2(Math.min(cards.length, 64)) + 1.5 * has(LINK) + 1.5 * has(IMAGE) + 0.5 * has(TEXT);
}

/** A page's sections repeat too, but they are few and large, or one of them dwarfs the rest. */
function areSections({ cards }: Repeat, { images, size }: Outline): boolean {
  if (cards.length > 30) return false;
  const sizes = cards
    .map((card) => elementsOf(card).reduce((sum, node) => sum + (size[node.id] ?? 0), 0))
    .sort((a, b) => a - b);
  const [usual = 0, largest = 0] = [sizes[(sizes.length - 1) >> 1], sizes.at(-1)];
  return (
    (largest > 100 && largest > usual * 6) ||
    (largest > 250 && cards.length < 4) ||
    cards.some(({ node }) => (images[node.id] ?? 0) > 40)
  );
}

const depthOf = ({ key }: Repeat): number => Number(key.slice(key.lastIndexOf('@') + 1));

const speaksOfHoldings = ({ text }: Heading, subjectOf: SubjectReader): boolean =>
  subjectOf(text) === 'portfolio' || readTag(text).length > 0 || (text.length < 40 && soundsLikeIndustry(text));

/** What the nearest telling heading says. One that speaks against the cards is believed only from close by. */
function subjectOver(card: Card, section: Heading | undefined, subjectOf: SubjectReader): Subject | undefined {
  for (const { text } of outwards(section)) {
    const subject = subjectOf(text);
    if (!subject) continue;
    return subject === 'portfolio' || card.first - (section?.receipt.node ?? 0) < MAX_HEADING_DISTANCE
      ? subject
      : undefined;
  }
  return undefined;
}

/**
 * One template can serve the portfolio and the team, so a repeat is parted by what its headings say.
 * Where the portfolio `mayBeOnePart` of the page, the cards outside its section are parted from it too.
 */
function partBySubject(
  repeat: Repeat,
  outline: Outline,
  subjectOf: SubjectReader,
  markup: Markup,
  mayBeOnePart: boolean,
): Candidate[] {
  const sections = headingsOfCards(repeat.cards, outline);
  const holds = heldBy(repeat.cards, outline).reduce((all, held) => all | held, 0);
  const subjects = new Map<Heading | undefined, Subject | undefined>();
  const parts = new Map<string, Candidate>();
  const headings = [...new Set(sections)];
  const isApart = (section: Heading | undefined): boolean =>
    !isPortfolioSection(section) && !(section && speaksOfHoldings(section, subjectOf));
  const apart = new Set(mayBeOnePart && headings.some(isPortfolioSection) ? headings.filter(isApart) : []);
  const markedByParent = new Map<PageNode | undefined, Subject | undefined>();
  repeat.cards.forEach((card, index) => {
    const section = sections[index];
    if (!subjects.has(section)) subjects.set(section, subjectOver(card, section, subjectOf));
    const headed = subjects.get(section);
    if (!markedByParent.has(card.node.parent)) markedByParent.set(card.node.parent, markup.subjectOf(card));
    const marked = markedByParent.get(card.node.parent);
    const against = headed && headed !== 'portfolio' ? headed : marked === 'navigation' ? marked : undefined;
    const kind = against ?? (apart.has(section) ? 'apart' : '');
    const part = parts.get(kind) ?? {
      key: `${repeat.key} ${kind}`.trim(),
      cards: [],
      holds,
      sections: [],
      headed,
      marked,
      headedDirectly: false,
      inBoilerplate: marked === 'navigation' && markup.liesInBoilerplate(card.node),
    };
    parts.set(kind, part);
    part.headed ??= headed;
    part.headedDirectly ||=
      section !== sections[index - 1] && section !== undefined && speaksOfHoldings(section, subjectOf);
    part.cards.push(card);
    part.sections.push(section);
  });
  return [...parts.values()];
}

/** A repeat that is worth reading. Most lie inside the portfolio's cards, so it is parted only when that is asked for. */
export interface UnpartedRepeat extends Repeat {
  /** Its lists, each under a key of its own. */
  candidates(): Candidate[];
}

/** The page's best repeats, outermost first. */
export function* findCandidates(
  { outline, investorName = '', topic }: PageContext,
  wanted: Set<string>,
): Steps<UnpartedRepeat[]> {
  const plainKeys = new Set([...wanted].map((key) => key.split(' ')[0] ?? ''));
  const markup = new Markup(outline.page.body);
  const worth = (repeat: Repeat): number => {
    const [card] = repeat.cards;
    const marked = card && markup.subjectOf(card);
    return (
      roughScore(repeat, outline) +
      (plainKeys.has(repeat.key) ? 9 : 0) +
      (marked === 'navigation' ? -4 : 0) -
      depthOf(repeat) * 0.02
    );
  };
  const repeats = (yield* findRepeats(outline, plainKeys))
    .filter((repeat) => plainKeys.has(repeat.key) || !areSections(repeat, outline))
    .map((repeat) => ({ repeat, worth: worth(repeat) }));
  const kept = repeats
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MAX_REPEATS)
    .map(({ repeat }) => repeat);
  kept.sort((a, b) => depthOf(a) - depthOf(b) || (a.cards[0]?.first ?? 0) - (b.cards[0]?.first ?? 0));
  const investor = wordsOf(investorName);
  const subjectOf = memoize((heading) => subjectOfHeading(heading, investor));
  const partsOf = memoizeByObject((repeat: Repeat) =>
    partBySubject(repeat, outline, subjectOf, markup, topic !== 'portfolio'),
  );
  return kept.map((repeat, index) => ({
    ...repeat,
    candidates() {
      const earlier = kept.filter(({ key }, at) => at < index && key === repeat.key).flatMap(partsOf);
      return partsOf(repeat).map((candidate) => {
        const count = countWhere(earlier, ({ key }) => key === candidate.key);
        return count === 0 ? candidate : { ...candidate, key: `${candidate.key} ${count + 1}` };
      });
    },
  }));
}
