import { type ByField, FIELDS, type Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { Page, PageNode } from '../../page/tree';
import { countBy } from '../../text/grouping';
import { type Grounded, INLINE_LABEL, valueIn, withoutLabel } from './grounding';
import type { Line } from './lines';

/** A line's place in the layout, its text, and the fields that the model found in it. */
interface LayoutLine {
  slot: string;
  text: string;
  gave: { field: Field; quote: string }[];
}

/** A company page as the model read it. `wrong` are the fields that it emptied. */
export interface LearnedLayout {
  lines: LayoutLine[];
  wrong: Field[];
}

const SLOT_DEPTH = 4;
const MAX_LABEL = 30;
/** Longer lines are sentences, in which a fact can stand anywhere. */
const PROSE_FROM = 50;

/** Models choose among paragraphs and links by no rule, and the local tiers find these well enough to save a call. */
const LEFT_TO_CODE: Field[] = ['description', 'website'];

/** Words without which a sentence is unlikely to state the field. */
const CUES: ByField<RegExp> = {
  ceo: /\bceo\b|chief executive|(?:led|run|headed) by/i,
  founders: /founder|(?:founded|started)\b[^.]{0,40} by/i,
  foundedYear: /(?:founded|established|started|launched|since)\b[^.]{0,60}\d{4}/i,
  investmentYear: /(?:invest|partner|backed|led |joined)[^.]{0,80}\d{4}|\d{4}[^.]{0,60}(?:invest|partner|backed|led )/i,
  role: /\b(?:led|participated|lead investor|board seat)\b/i,
  ownership: /\bstake\b|majority|minority|\bowns?\b/i,
  location: /\bbased\b|headquarter|located/i,
  acquirer: /acquired|sold to|merged|bought/i,
  status: /acquired|\bexit|\bipo\b|went public/i,
};

/** A line's place in the layout: tags and first classes up the tree, without the numbers that differ by page. */
function slotOf({ node, attribute }: Line): string {
  const steps = [attribute ?? ''];
  for (let at: PageNode | undefined = node; at && at.tag !== 'body' && steps.length <= SLOT_DEPTH; at = at.parent) {
    steps.push(`${at.tag}.${at.className.trim().split(/\s/)[0]?.replace(/\d+/g, '')}`);
  }
  return steps.join('<');
}

export function layoutFrom(lines: Line[], claims: Grounded[], wrong: Field[]): LearnedLayout {
  // The model cites one of the places where the name stands, and not the same one on every page.
  const gaveBy = (line: Line): LayoutLine['gave'] =>
    claims
      .filter(
        (claim) =>
          (claim.line.node === line.node && claim.line.text === line.text) ||
          (claim.field === 'name' && claim.quote === line.text),
      )
      .map(({ field, quote }) => ({ field, quote }));
  return { wrong, lines: lines.map((line) => ({ slot: slotOf(line), text: line.text, gave: gaveBy(line) })) };
}

/** The texts that the pages repeat and that gave no value: labels, headings and buttons. */
function fixedTexts(layouts: LearnedLayout[]): Set<string> {
  const lines = layouts.flatMap((layout) => [...new Map(layout.lines.map((line) => [line.text, line])).values()]);
  const values = new Set(layouts.flatMap((layout) => layout.lines.flatMap(({ text, gave }) => (gave[0] ? text : []))));
  const uses = countBy(lines, ({ text }) => text);
  return new Set([...uses].flatMap(([text, count]) => (count > 1 && !values.has(text) ? text : [])));
}

/** What tells each line from its neighbours in the same slot: its own label, or the label above it. */
function placesOf(lines: Pick<LayoutLine, 'slot' | 'text'>[], fixed: Set<string>): string[] {
  let label = '';
  let previous = '';
  let distance = 0;
  return lines.map(({ slot, text }) => {
    const own = INLINE_LABEL.exec(text)?.[0];
    if (fixed.has(text) && text.length <= MAX_LABEL && !own) [label, distance] = [text, 0];
    else if (slot !== previous) distance++;
    previous = slot;
    return `${slot}|${own ?? (distance <= 1 ? label : '')}`;
  });
}

/** For each place, what the model took from it each time that it saw it. */
function historyOf(layouts: LearnedLayout[], fixed: Set<string>): Map<string, LayoutLine[]> {
  const history = new Map<string, LayoutLine[]>();
  for (const { lines } of layouts) {
    for (const [index, place] of placesOf(lines, fixed).entries()) {
      const line = lines[index];
      if (line && !fixed.has(line.text)) history.set(place, [...(history.get(place) ?? []), line]);
    }
  }
  return history;
}

/** The fields that a place always gave, and that its whole line gives too. A description may come out longer. */
function ruleFor(page: Page, seen: LayoutLine[]): Field[] {
  const repeats = (field: Field, { text, gave }: LayoutLine): boolean => {
    const taught = gave.flatMap((one) => (one.field === field ? (valueIn(page, field, one.quote, true) ?? []) : []));
    if (field === 'description') return taught.length > 0;
    return taught.join('; ') === valueIn(page, field, withoutLabel(text), true);
  };
  const fields = new Set(seen.flatMap(({ gave }) => gave.map(({ field }) => field)));
  return [...fields].filter(
    (field) =>
      seen.every((line) => repeats(field, line)) &&
      (field === 'description' || FIELDS[field].type === 'url' || seen.every(({ text }) => text.length < PROSE_FROM)),
  );
}

/**
 * Reads a company page as the model read the firm's other pages. Undefined where the model is needed: fewer than two
 * pages share this layout, a line stands in an unknown place, a sentence may state a field that is still empty, or the
 * local tiers filled a field that they had wrong there.
 */
export function readByLayouts(
  page: Page,
  lines: Line[],
  layouts: LearnedLayout[],
  local: Finding['values'],
): Grounded[] | undefined {
  const fixed = fixedTexts(layouts);
  const history = historyOf(layouts, fixed);
  const places = placesOf(
    lines.map((line) => ({ slot: slotOf(line), text: line.text })),
    fixed,
  );
  const claims: Grounded[] = [];
  const suspected = new Set<string>(layouts.flatMap(({ wrong }) => wrong.filter((field) => local[field])));
  let namesSeen = 0;
  for (const [index, line] of lines.entries()) {
    if (fixed.has(line.text)) continue;
    const seen = history.get(places[index] ?? '');
    if (!seen) return undefined;
    const quote = withoutLabel(line.text);
    const rule = ruleFor(page, seen);
    if (rule.includes('name')) namesSeen = Math.max(namesSeen, new Set(seen.map(({ text }) => text)).size);
    for (const field of rule) {
      const value = valueIn(page, field, quote, true);
      if (value) claims.push({ field, value, quote, line });
    }
    for (const { field } of seen.flatMap(({ gave }) => gave)) {
      if (!rule.includes(field) || line.text.length >= PROSE_FROM) suspected.add(field);
    }
    for (const [field, cue] of Object.entries(CUES)) {
      if (line.text.length >= PROSE_FROM && cue.test(line.text)) suspected.add(field);
    }
  }
  const isRead = (field: string): boolean =>
    claims.some((claim) => claim.field === field) || LEFT_TO_CODE.some((easy) => easy === field && local[easy]);
  return namesSeen >= 2 && isRead('name') && [...suspected].every(isRead) ? claims : undefined;
}
