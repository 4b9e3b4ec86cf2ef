import type { Rule } from '../../model/ai';
import { FIELDS, type Field, LIST_SEPARATOR } from '../../model/fields';
import type { SourcedValue } from '../../model/finding';
import type { Page } from '../../page/tree';
import { domainMatch, nameKey } from '../../text/names';
import { cleanText, hasWords, squash } from '../../text/normalise';
import type { Cell } from '../columns/card';
import { isHiddenBadge } from '../columns/cells';
import type { Column } from '../columns/grid';
import { joinDistinct } from '../columns/values';
import { paragraphsOf } from '../embedded/plain-text';
import { statusOf } from '../fields/deal';
import { mayBeOfKind } from '../fields/kinds';
import { hasGivenName } from '../fields/people';
import type { RowName } from '../names/name-rows';
import type { NameSourceKind } from '../names/sources';
import { isUnnamed } from '../names/tidy';
import { patternFor, valueIn, websiteFrom } from './grounding';
import type { SheetRow } from './sheet';

const EDGES = /^[\s,;:|•·/–—)-]+|[\s,;:|•·/–—(-]+$/g;
/** Any sentence has these, so within one they mark nothing. */
const PUNCTUATION = /^[.,:;!?'’"/&-]+$/;
const MAX_NAME_WORDS = 10;
const MAX_BADGE = 40;
/** A longer text is prose, in which a name counts only at the start. */
const MAX_NAME_LINE = 100;

const find = (mark: string, text: string): RegExpExecArray | null =>
  mark.trim() ? patternFor(mark.trim()).exec(text) : null;

/** Whether a text has any of the marks. With none, any text will do. */
export const hasAny = (text: string, marks: string[]): boolean =>
  marks.length === 0 || marks.some((mark) => find(mark, text));

/** The pieces of a text that a rule takes. Each is the page's own words. */
export function piecesOf(text: string, { take, texts }: Pick<Rule, 'take' | 'texts'>): string[] {
  const [first = '', second = ''] = texts;
  // " - " parts a line, and the "-" of "E-Bikes" does not.
  const at = (mark: string, within: string) => {
    const exact = mark ? within.indexOf(mark) : -1;
    const cutsAWord = [exact, exact + mark.length].some((edge) => /\p{Ll}{2}/u.test(within.slice(edge - 1, edge + 1)));
    const index = cutsAWord ? -1 : exact;
    const match = index < 0 && mark === mark.trim() ? find(mark, within) : null;
    return { start: match?.index ?? index, end: (match?.index ?? index) + mark.length };
  };
  const before = (mark: string, within: string): string =>
    at(mark, within).start < 0 ? within : within.slice(0, at(mark, within).start);
  const rest = at(first, text).start < 0 ? '' : text.slice(at(first, text).end);
  const pieces: Partial<Record<Rule['take'], () => string[]>> = {
    whole: () => [text],
    before: () => [before(first, text)],
    after: () => [rest],
    between: () => [before(second, rest)],
    among: () => texts.flatMap((mark) => find(mark, text)?.[0] ?? []),
    without: () =>
      texts.reduce(
        (left, mark) => left.flatMap((piece) => (find(mark, piece) ? piece.split(patternFor(mark.trim())) : piece)),
        [text],
      ),
  };
  return (pieces[take]?.() ?? []).map((piece) => cleanText(piece).replace(EDGES, '')).filter(Boolean);
}

/** A status from a mark on the row. A mark that no table knows counts if it is a sign, or a badge that is nothing else. */
function statusBy({ take, texts }: Rule, row: SheetRow, cell: Cell, column: Column): string | undefined {
  const mark = texts.length === 0 ? cell.text : texts.map((text) => find(text, cell.text)?.[0]).find(Boolean);
  if (!mark || (cell.kind === 'text' && column.distinct === 1 && isHiddenBadge(cell))) return undefined;
  const said = statusOf(mark) ?? statusOf(column.label?.text ?? '');
  const isSign = (!hasWords(mark) && (mark === cell.text || !PUNCTUATION.test(mark))) || /^(?:true|yes)$/i.test(mark);
  const isBadge =
    (cell.kind !== 'text' || cell.text.length <= MAX_BADGE) &&
    !squash(row.read?.name.name ?? '').includes(squash(mark)) &&
    !hasGivenName(mark) &&
    mayBeOfKind('role', mark.replaceAll('_', ' '));
  return said === take || (!said && texts.length > 0 && (isSign || isBadge)) ? take : undefined;
}

/** A link of the row, where it is of the field's kind. */
function linkBy(page: Page, field: Field, row: SheetRow, column: Column): string | undefined {
  const link = row.links.find((each) => each.column === column);
  if (field === 'detailUrl') return link?.target === 'own' ? link.url.href : undefined;
  const { name, status } = row.read?.finding.values ?? {};
  const mayBeBuyers = status?.value === 'exited' && link && !domainMatch(name?.value ?? '', link.url.hostname);
  return link && !mayBeBuyers ? websiteFrom(page, link.url.href) : undefined;
}

/** What a rule gives in one row, as far as it is of the field's kind. `columns` are the rule's. */
export function valueBy(page: Page, rule: Rule, row: SheetRow, columns: Column[]): SourcedValue | undefined {
  const { field, take } = rule;
  const found = columns.flatMap((column) => {
    const cell = row.cells.get(column);
    if (!cell) return [];
    const text = field === 'description' ? paragraphsOf(cell.text).join(' ') : cell.text;
    const isWords = cell.kind !== 'link' && cell.kind !== 'file';
    const values =
      FIELDS[field].type === 'url'
        ? [linkBy(page, field, row, column)]
        : take === 'exited' || take === 'active'
          ? [field === 'status' ? statusBy(rule, row, cell, column) : undefined]
          : piecesOf(text, rule).map((piece) => valueIn(page, field, piece, isWords && piece.length * 3 > text.length));
    return values.flatMap((value) => (value && value !== row.read?.name.name ? { value, receipt: cell.receipt } : []));
  });
  const [first] = found;
  const separator = FIELDS[field].type === 'list' ? LIST_SEPARATOR : field === 'location' ? ', ' : undefined;
  return first && separator ? { ...first, value: joinDistinct(found, separator) } : first;
}

function sourceKindOf({ kind }: Cell, row: SheetRow, column: Column): NameSourceKind {
  if (kind === 'link')
    return row.links.some((link) => link.column === column && link.target === 'own') ? 'slug' : 'domain';
  return kind === 'file' || kind === 'classes' ? 'file' : kind === 'alt' ? 'caption' : 'text';
}

/**
 * The row's name, if these words stand where a name can: in a short cell, at the start of a long one, or run together in
 * a link or file name. So a sentence on a card cannot name the row.
 */
export function nameIn(row: SheetRow, words: string, columns = [...row.cells.keys()]): RowName | undefined {
  const key = nameKey(words);
  if (!key || isUnnamed(words) || words.split(' ').length > MAX_NAME_WORDS) return undefined;
  const spellings = [...row.cells].flatMap(([column, cell]) => {
    // A button says the same in every row.
    if (column.distinct === 1 && column.filled.length > 2) return [];
    const from = sourceKindOf(cell, row, column);
    const match = from === 'text' || from === 'caption' ? find(words, cell.text) : null;
    if (match)
      return match.index === 0 || cell.text.length <= MAX_NAME_LINE ? { name: match[0], column, cell, from } : [];
    return from !== 'text' && squash(cell.text.replace(/^https?:\/\/(?:www\.)?|%20/g, '')).includes(key)
      ? { name: words, column, cell, from }
      : [];
  });
  const rank = ({ from }: (typeof spellings)[number]): number =>
    Number(from === 'text') * 2 + Number(from === 'caption');
  const [best] = spellings.filter(({ column }) => columns.includes(column)).sort((a, b) => rank(b) - rank(a));
  if (!best) return undefined;
  const backedBy = [...new Set(spellings.map(({ from }) => from))].filter((from) => from !== best.from);
  return { name: best.name, key, cell: best.cell, from: best.from, backedBy };
}
