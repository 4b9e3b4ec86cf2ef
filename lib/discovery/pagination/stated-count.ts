import { attributeOf, liesHidden, type Page, type PageNode, textOf } from '../../page/tree';
import { COUNT_COMPANIES, COUNT_OF, COUNT_RESULTS, COUNT_SHOWING } from '../../vocabulary/controls';
import { fold } from '../../vocabulary/words';

const NUMBER = String.raw`(\d{1,2}[,. ]\d{3}|\d{1,5})(?![\d+%]|[,.]\d)`;
const PART = String.raw`\d+(?: ?(?:-|–|to|bis|a) ?\d+)?`;

/** Wordings that only a list's own counter uses. */
const COUNTERS = [
  `^${COUNT_SHOWING}:? ?${PART} ?(?:\\p{L}+ )?${COUNT_OF} ?${NUMBER}`,
  `${PART} ?${COUNT_OF} ?${NUMBER} ?(?:${COUNT_RESULTS}|${COUNT_COMPANIES})`,
  `^${PART} (?:${COUNT_RESULTS}|${COUNT_COMPANIES}) ${COUNT_OF} ${NUMBER}`,
  `^\\d+ ?(?:-|–|to) ?\\d+ ${COUNT_OF} ${NUMBER}$`,
  `^${NUMBER} ?(?:${COUNT_RESULTS}|${COUNT_COMPANIES} (?:found|match))`,
  `^(?:${COUNT_SHOWING} all|found) ${NUMBER} (?:${COUNT_RESULTS}|${COUNT_COMPANIES})`,
  `^${COUNT_RESULTS} ?[:(] ?${NUMBER}\\)?$`,
  `^全 ?${NUMBER} ?[件社]`,
].map((source) => new RegExp(source, 'u'));
/** A wording that a boast shares, so that the markup must say which it is. */
const BARE_COUNT = new RegExp(
  `^(?:${COUNT_SHOWING} )?${NUMBER} ?${COUNT_COMPANIES}$|^${COUNT_COMPANIES} ?\\(${NUMBER}\\)$`,
);
const COUNTER_NAME = /count(?!er|ry|-?up)|result|total/i;
const MAX_LENGTH = 70;
/** How many elements before and after the list are searched. Filters can put many between. */
const REACH = { before: 1200, after: 150 };

function countIn(node: PageNode): number | undefined {
  const text = textOf(node);
  if (!/\d/.test(text)) return undefined;
  const words = fold(text);
  const isCounter = (): boolean =>
    /^show/.test(words) ||
    [node, node.parent].some((each) => each && COUNTER_NAME.test(each.className + attributeOf(each, 'id')));
  const match = COUNTERS.map((pattern) => pattern.exec(words)).find(Boolean);
  const bare = match ? null : BARE_COUNT.exec(words);
  const digits = match?.[1] ?? (bare && isCounter() ? (bare[1] ?? bare[2]) : undefined);
  return digits && !liesHidden(node) ? Number(digits.replace(/\D/g, '')) : undefined;
}

/** How many companies the list's own counter says there are. "300+ companies backed" is a boast and does not count. */
export function statedCount(page: Page, cards: PageNode[]): number | undefined {
  const [first, last] = [cards[0], cards.at(-1)];
  if (!first || !last) return undefined;
  const before = page.nodes.slice(Math.max(0, first.id - REACH.before), first.id);
  const after = page.nodes.slice(last.end + 1, last.end + REACH.after);
  const counts = [...before, ...after]
    .filter(({ textLength, tag }) => textLength >= 4 && textLength <= MAX_LENGTH && tag !== 'option')
    .map((node) => countIn(node) ?? 0);
  // An unfilled template says 0, and "Showing 12" may stand inside "Showing 12 of 80".
  return Math.max(0, ...counts) || undefined;
}
