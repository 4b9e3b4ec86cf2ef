import { fold } from '../model/text';
import { attributeOf, closest, HIDDEN_MARK, type Page, type PageNode, textOf } from '../page/tree';

const NUMBER = String.raw`(\d{1,2}[,. ]\d{3}|\d{1,5})(?![\d+%]|[,.]\d)`;
const OF = '(?:of|out of|von|sur|de|di|su|van|av|af|из|/)';
const SHOWING = '(?:showing|displaying|viewing|viewed|show|zeige|affichage(?: de)?|mostrando|toont|visar)';
const RESULTS =
  '(?:results?|matches|items|entries|ergebnisse|treffer|resultats?|resultados|risultati|resultaten|traffar)';
const COMPANIES =
  '(?:(?:portfolio )?(?:companies|investments|startups|holdings)|unternehmen|beteiligungen|entreprises|societes|participations|empresas|aziende|bedrijven|bolag)';
const PART = String.raw`\d+(?: ?(?:-|–|to|bis|a) ?\d+)?`;

/** Wordings that only a list's own counter uses. */
const COUNTERS = [
  `^${SHOWING}:? ?${PART} ?(?:\\p{L}+ )?${OF} ?${NUMBER}`,
  `${PART} ?${OF} ?${NUMBER} ?(?:${RESULTS}|${COMPANIES})`,
  `^${PART} (?:${RESULTS}|${COMPANIES}) ${OF} ${NUMBER}`,
  `^\\d+ ?(?:-|–|to) ?\\d+ ${OF} ${NUMBER}$`,
  `^${NUMBER} ?(?:${RESULTS}|${COMPANIES} (?:found|match))`,
  `^(?:${SHOWING} all|found) ${NUMBER} (?:${RESULTS}|${COMPANIES})`,
  `^${RESULTS} ?[:(] ?${NUMBER}\\)?$`,
  `^全 ?${NUMBER} ?[件社]`,
].map((source) => new RegExp(source, 'u'));
/** A wording that a boast shares, so that the markup must say which it is. */
const BARE_COUNT = new RegExp(`^(?:${SHOWING} )?${NUMBER} ?${COMPANIES}$|^${COMPANIES} ?\\(${NUMBER}\\)$`);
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
  const isHidden = (each: PageNode): boolean => each.element.hasAttribute(HIDDEN_MARK);
  return digits && !closest(node, isHidden) ? Number(digits.replace(/\D/g, '')) : undefined;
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
