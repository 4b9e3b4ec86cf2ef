import type { Rule } from '../../model/ai';
import { LIST_SEPARATOR } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { Page } from '../../page/tree';
import { keySimilarity } from '../../text/names';
import { squash } from '../../text/normalise';
import { overlaps } from '../columns/card';
import { SAME_SET } from '../lists/gather';
import { CompanySet } from '../lists/join';
import { cardsOf, type List } from '../lists/list';
import type { Structure } from '../lists/read-structure';
import type { Row } from '../lists/rows';
import { findingsInPageOrder } from '../lists/rows';
import { valueBy } from './cell-values';
import { correct, correctableCopy, noteAgreement, overwrite } from './corrections';
import { areCompanyNames, type PageRules, type RuledList, type RuledRow, ruleRows } from './rule-rows';
import { columnsOf, sheetOf, sourceOf } from './sheet';

export interface Applied {
  lists: RuledList[];
  /** The company that each row stands for. */
  byRow: Map<RuledRow, Finding>;
  /** In page order. */
  findings: Finding[];
  /** The local tiers' companies that no row stands for any more. */
  setAside: Finding[];
  /** How many lists, rules and fixes found nothing of their kind. */
  dropped: number;
}

const keptOf = ({ rows }: RuledList): RuledRow[] => rows.filter((row) => !row.isLeftOut && !row.isDropped);

/** Each company of the lists once, starting from all that the local tiers know of it. */
function join(lists: RuledList[], seen: string[]) {
  const companies = new CompanySet();
  const byLocal = new Map<Finding, Row>();
  const byRow = new Map<RuledRow, Finding>();
  for (const [order, list] of lists.entries()) {
    const kept = keptOf(list);
    const matches = companies.match(
      kept.flatMap(({ read }) => read ?? []),
      SAME_SET,
    );
    const earlierCards = list.isExported ? [] : lists.slice(0, order).map((other) => cardsOf(other.list));
    for (const row of kept) {
      const { read, company, before } = row;
      if (!read) continue;
      const known = (company && byLocal.get(company)) ?? matches.get(read) ?? companies.find(read);
      if (!known && earlierCards.some((cards) => read.card && overlaps(cards, read.card))) continue;
      const isRenamed = read.name.name !== before.read?.name.name;
      // A better spelling of the name does not cost the row its website.
      const { website } =
        (before.read && keySimilarity(before.read.name.key, read.name.key) > 0 && before.read.finding.values) || {};
      const anew = {
        ...read.finding,
        values: { ...(website && { website }), ...company?.values, ...read.finding.values },
      };
      const added = { ...read, finding: correctableCopy(company && !isRenamed ? company : anew, 'ai-listing') };
      companies.add(added, known, true);
      const { finding } = known ?? added;
      if (isRenamed) overwrite(finding, { name: read.finding.values.name });
      else if (company && seen.includes(row.key) && !row.isDisputed) noteAgreement(finding);
      for (const local of [company, before.company]) if (local) byLocal.set(local, known ?? added);
      byRow.set(row, finding);
    }
  }
  return { rows: companies.rows, byLocal, byRow };
}

/** Whether a rule withdraws the local value: it says so, or cuts the cell that the value was read from in another way. */
function withdraws({ field, take, columns }: Rule, row: RuledRow, { values }: Finding): boolean {
  const receipt = values[field]?.receipt;
  const isFromThere = receipt !== undefined && columns.includes(sourceOf(row, receipt)?.key ?? '');
  if (take === 'nothing') return isFromThere || columns.length === 0;
  return isFromThere && take !== 'whole' && field !== 'status';
}

/** A fix is a rule for one row: it takes its text from the cells that have it, or a status from those that say it. */
function fixedValue(page: Page, row: RuledRow, field: Rule['field'], text: string) {
  const status = text === 'exited' || text === 'active' ? text : undefined;
  const texts = status ? [] : text.split(LIST_SEPARATOR);
  const holders = [...row.cells].filter(
    ([, cell]) => status ?? texts.some((each) => squash(cell.text).includes(squash(each))),
  );
  return valueBy(
    page,
    { field, columns: [], take: status ?? 'among', texts },
    row,
    holders.map(([column]) => column),
  );
}

/** Writes the rules' and fixes' values into the companies. It counts those that find nothing. */
function setFields(page: Page, lists: RuledList[], byRow: Applied['byRow']): number {
  const rows = lists.flatMap((list) =>
    list.rows.flatMap((row) => {
      const finding = byRow.get(row);
      return finding ? { list, row, finding } : [];
    }),
  );
  // All withdrawals come first, since a company may get from one list what another's rule empties.
  for (const { list, row, finding } of rows)
    for (const rule of list.rules) if (withdraws(rule, row, finding)) correct(finding, rule.field, undefined);

  const idle = new Set<unknown>(lists.flatMap(({ rules }) => rules.filter(({ take }) => take !== 'nothing')));
  for (const { list, row, finding } of rows.toReversed()) {
    const values: Finding['values'] = {};
    for (const rule of list.rules) {
      const value = valueBy(page, rule, row, columnsOf(list, rule.columns));
      if (value) idle.delete(rule);
      if (value) values[rule.field] ??= value;
    }
    overwrite(finding, values);
  }

  for (const { row, finding } of rows) {
    for (const fix of row.fixes) {
      if (fix.field === 'name' || fix.field === 'drop') continue;
      const value = fix.text ? fixedValue(page, row, fix.field, fix.text) : undefined;
      if (value) overwrite(finding, { [fix.field]: value });
      else if (fix.text) idle.add(fix);
      else correct(finding, fix.field, undefined);
    }
  }
  return idle.size;
}

/** Applies a page's rules to every row of its lists. An exported list that they do not mention stays as it is. */
export function applyRules(page: Page, structure: Structure, candidates: List[], rules: PageRules): Applied {
  const isChosen = ({ key }: List): boolean => rules.lists.some((list) => list.key === key);
  const isExported = ({ key }: List): boolean => structure.listKeys.includes(key);
  const isTaken = (list: List): boolean => isChosen(list) || (isExported(list) && !rules.rejected.includes(list.key));
  const taken = candidates.filter(isTaken).map((list) => ruleRows(list, structure, rules));
  const lists = taken.filter(
    (list) =>
      list.isExported ||
      areCompanyNames(
        list,
        keptOf(list).flatMap(({ index, read }) => (read ? [[index, read.name]] : [])),
      ),
  );
  const { rows, byLocal, byRow } = join(lists, rules.seen);
  const idle = setFields(page, lists, byRow);

  // A company that the local tiers took from a list's margins is in no list that the model was shown, so it stays with them.
  const shown = [
    ...lists.flatMap((list) => list.rows.map(({ before }) => before)),
    ...candidates.filter((list) => isExported(list) && !isTaken(list)).flatMap((list) => sheetOf(list, structure).rows),
  ];
  const judged = new Set(shown.map(({ company }) => company));
  const left = structure.companies.rows.filter(({ finding }) => !byLocal.has(finding));
  const stay = lists.some((list) => list.isExported) ? left.filter(({ finding }) => !judged.has(finding)) : [];

  return {
    lists,
    byRow,
    findings: findingsInPageOrder([...rows, ...stay]),
    setAside: left.filter((row) => !stay.includes(row)).map(({ finding }) => finding),
    dropped: idle + taken.length - lists.length + lists.reduce((sum, { dropped }) => sum + dropped, 0),
  };
}
