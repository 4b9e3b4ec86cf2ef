import type { Fix, RowFilter, Rule } from '../../model/ai';
import { shareOf } from '../../text/grouping';
import { cleanText } from '../../text/normalise';
import { hasGivenName, isJobTitle, looksLikePerson } from '../fields/people';
import type { List } from '../lists/list';
import type { Structure } from '../lists/read-structure';
import { isTagName } from '../lists/sample-rows';
import type { RowName } from '../names/name-rows';
import { isSentence, printedName } from '../names/tidy';
import { hasAny, nameIn, piecesOf } from './cell-values';
import { columnsOf, type Sheet, type SheetRow, sheetOf } from './sheet';

/** The model's answer in the keys of lists, columns and rows, so that it holds for other pages and later loads. */
export interface PageRules {
  lists: { key: string; rules: Rule[]; drop: RowFilter[] }[];
  rejected: string[];
  fixes: (Omit<Fix, 'row'> & { row: string })[];
  /** The rows whose names the model was shown. */
  seen: string[];
}

/** A row under the name that the rules give it. */
export interface RuledRow extends SheetRow {
  /** As the local tiers read it. */
  before: SheetRow;
  /** The rules remove it. */
  isDropped: boolean;
  fixes: PageRules['fixes'];
  /** The model gave it a name that the page does not bear out. */
  isDisputed: boolean;
}

export interface RuledList extends Sheet {
  rows: RuledRow[];
  /** For the fields other than the name. */
  rules: Rule[];
  /** How many of the names and name rules that were given for it are not in it. */
  dropped: number;
}

const MOST = 0.5;
/** Names differ from row to row, so a rule that leaves fewer of them than this share has found something else. */
const DISTINCT = 0.7;

/** Whether these names of a list's rows can be companies': most are no tags, sentences or people, or have a site of that name. */
export function areCompanyNames({ rows }: Sheet, names: [row: number, name: RowName][]): boolean {
  const hasJob = (row: number): boolean => [...(rows[row]?.cells.values() ?? [])].some(({ text }) => isJobTitle(text));
  const isOther = ([row, { name, backedBy }]: [number, RowName]): boolean =>
    !backedBy.includes('domain') &&
    (isTagName(name) ||
      (isSentence(name) && name.split(' ').length > 4) ||
      hasGivenName(name) ||
      (looksLikePerson(name) && hasJob(row)));
  return names.length > 0 && shareOf(names, isOther) < MOST;
}

/** The names that a rule gives, by row. A whole cell is tidied as the local tiers do it: "acme-logo.png" gives "Acme". */
function namesBy(sheet: Sheet, rule: Rule): [number, RowName][] {
  const names = new Map<number, RowName>();
  for (const column of columnsOf(sheet, rule.columns).reverse()) {
    const tidied = rule.take === 'whole' ? sheet.list.whole({ [column.key]: 'name' }).names.rows : [];
    const isAddress = rule.take === 'whole' && (column.kind === 'link' || column.kind === 'file');
    for (const row of sheet.rows) {
      const cell = row.cells.get(column);
      if (!cell) continue;
      const printed = isAddress ? undefined : printedName(piecesOf(cell.text, rule)[0] ?? '');
      const name = tidied[row.index]?.cell === cell ? tidied[row.index] : printed && nameIn(row, printed, [column]);
      if (name) names.set(row.index, name);
    }
  }
  const replaced = new Set([...names.keys()].map((index) => sheet.rows[index]?.read?.name.key));
  const areDistinct = new Set([...names.values()].map(({ key }) => key)).size >= replaced.size * DISTINCT;
  return areDistinct && areCompanyNames(sheet, [...names]) ? [...names] : [];
}

const isFiltered = (sheet: Sheet, row: SheetRow, { column: key, test, texts }: RowFilter): boolean =>
  columnsOf(sheet, [key]).some((column) => {
    const cell = row.cells.get(column);
    return (cell !== undefined && hasAny(cell.text, texts)) === (test === 'has');
  });

/** Decides by the rules what each row of a list is called, and whether it stays. */
export function ruleRows(list: List, structure: Structure, given: PageRules): RuledList {
  const { rules = [], drop = [] } = given.lists.find(({ key }) => key === list.key) ?? {};
  const local = sheetOf(list, structure);
  const fixesOf = ({ key }: SheetRow): PageRules['fixes'] => given.fixes.filter(({ row }) => row === key);
  const byRule = rules.filter(({ field }) => field === 'name').map((rule) => namesBy(local, rule));
  const byFix = local.rows.flatMap((row) =>
    fixesOf(row)
      .filter(({ field }) => field === 'name')
      .map(({ text }) => nameIn(row, cleanText(text)))
      .map((name): [number, RowName][] => (name ? [[row.index, name]] : [])),
  );
  const [names, fixed] = [new Map([...byRule.toReversed(), ...byFix].flat()), new Map(byFix.flat())];
  const sheet = names.size > 0 ? sheetOf(list, structure, names) : local;
  const hasIdleRule = byRule.some(({ length }) => length === 0);

  const rows = sheet.rows.map((row): RuledRow => {
    const before = local.rows[row.index] ?? row;
    const fixes = fixesOf(before);
    const isNamed = fixed.has(row.index) || (names.has(row.index) && (row.read?.odds ?? 0) >= 0);
    const isDropped =
      fixes.some(({ field }) => field === 'drop') || drop.some((filter) => isFiltered(local, before, filter));
    return {
      ...row,
      key: before.key,
      isLeftOut: !row.read || (before.isLeftOut && !isNamed),
      before,
      isDropped,
      fixes,
      isDisputed:
        (hasIdleRule && !names.has(row.index)) ||
        (fixes.some(({ field }) => field === 'name') && !fixed.has(row.index)),
    };
  });
  const dropped = [...byRule, ...byFix].filter(({ length }) => length === 0).length;
  return { ...sheet, rows, rules: rules.filter(({ field }) => field !== 'name'), dropped };
}
