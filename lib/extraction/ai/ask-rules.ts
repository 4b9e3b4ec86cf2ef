import type { Answer, Fix } from '../../model/ai';
import type { Page } from '../../page/tree';
import type { Applied } from './apply-rules';
import { type Line, showPage } from './lines';
import { askWithSample, type Dialogue } from './question';
import type { PageRules } from './rule-rows';
import { columnsAt, Numbering, oddness, rankForShowing, showRow } from './show-list';
import type { Digest } from './show-page';

const MAX_OUTLIERS = 20;
/** The most questions for one page. No review follows where the page was first asked about as a company's. */
const MAX_CALLS = 2;

/** For the letter L, "L2", "l2" and "2" all mean the second, and "P2" and "-2" mean none. */
const labelled = <T>(items: T[], letter: string, labels: string[]): T[] =>
  labels.flatMap((label) => {
    const number = Number(new RegExp(`^${letter}?(\\d+)\\b`, 'i').exec(label.trim())?.[1]);
    return number > 0 ? items.slice(number - 1, number) : [];
  });

const keysOf = (items: { key: string }[], letter: string, labels: string[]): string[] =>
  labelled(items, letter, labels).map(({ key }) => key);

const fixesIn = (fixes: Fix[], { rows }: Numbering): PageRules['fixes'] =>
  fixes.flatMap((fix) => {
    const row = rows[fix.row - 1];
    return row ? { ...fix, row: row.key } : [];
  });

/** The answer in the page's own keys, less what it says of lists, columns and rows that it was not shown. */
export function rulesIn(answer: Answer<'listing'>, { lists, numbering }: Digest): PageRules {
  const { columns, rows } = numbering;
  const isPortfolio = answer.page === 'portfolio';
  const taken = answer.lists.flatMap(({ list, rules, drop }) =>
    keysOf(lists, 'L', [list]).map((key) => ({
      key,
      rules: rules
        .filter((rule) => rule.columns.length === 0 || keysOf(columns, 'c', rule.columns).length > 0)
        .map((rule) => ({ ...rule, columns: keysOf(columns, 'c', rule.columns) })),
      drop: drop.flatMap((filter) => keysOf(columns, 'c', [filter.column]).map((column) => ({ ...filter, column }))),
    })),
  );
  return {
    lists: isPortfolio ? taken : [],
    rejected: isPortfolio ? keysOf(lists, 'L', answer.rejected) : lists.map(({ key }) => key),
    fixes: fixesIn(answer.fixes, numbering),
    seen: rows.map(({ key }) => key),
  };
}

/** The lines of the parts of the outline in which the model saw further companies. */
export function missedLines(answer: Answer<'listing'>, { parts }: Digest): Line[] {
  const missed = answer.page === 'portfolio' ? labelled(parts, 'P', answer.parts) : [];
  return parts.filter((part) => missed.includes(part)).flat();
}

/** Shows the model the oddest rows that its rules give, but for those that it has seen `inFull`, and adds its fixes. */
export async function reviewOutliers(
  dialogue: Dialogue,
  page: Page,
  rules: PageRules,
  { lists, byRow }: Applied,
  inFull: string[],
): Promise<PageRules> {
  const outliers = lists
    .flatMap((sheet) => {
      const kept = sheet.rows.filter(({ isDropped }) => !isDropped);
      const readings = kept.map((row) => ({ row, finding: byRow.get(row) ?? row.read?.finding }));
      const list = rankForShowing(sheet, readings);
      return readings.map((reading) => ({ list, reading, odd: oddness(reading) }));
    })
    .filter(({ reading, odd }) => odd > 0 && !inFull.includes(reading.row.key))
    .sort((a, b) => b.odd - a.odd);
  if (outliers.length === 0 || dialogue.answers >= MAX_CALLS) return rules;
  const { answer, sample } = await askWithSample(dialogue, 'review', (scale) => {
    const numbering = new Numbering();
    const rows = outliers
      .slice(0, Math.ceil(MAX_OUTLIERS * Math.min(1, scale * 3)))
      .map(({ list, reading }) => showRow(reading, columnsAt(list, scale), numbering, scale));
    return { text: [showPage(page), ...rows].join('\n'), numbering };
  });
  return {
    ...rules,
    fixes: [...rules.fixes, ...fixesIn(answer.fixes, sample.numbering)],
    seen: [...rules.seen, ...sample.numbering.inFull],
  };
}
