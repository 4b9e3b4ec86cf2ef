import type { Finding } from '../../model/finding';
import type { ColumnUse } from '../../model/lists';
import type { Card } from '../columns/card';
import type { Filters } from '../columns/filters';
import { claimsInRow, findingOf } from '../columns/finding';
import type { Grid } from '../columns/grid';
import { labelColumns, PRIORITY } from '../columns/labeller';
import { type Claim, claimsOf } from '../columns/values';
import { fact } from '../fields/facts';
import { soundsLikeIndustry } from '../fields/industries';
import { readTag } from '../fields/read-topic';
import type { InvestorKeys } from '../names/investor';
import type { RowName } from '../names/name-rows';
import { type Heading, outwards } from './headings';
import type { List } from './list';
import { isPerson, isTag, sampleRowReader } from './sample-rows';
import { subjectOfHeading } from './subjects';

/** A company as one list gives it. */
export interface Row {
  finding: Finding;
  name: RowName;
  card: Card | undefined;
}

/** A row fits its list when it fills this share of the usual columns. */
const FITS = 0.6;
const MAX_ODD_ROWS = 4;

/** What the headings over a card say: "Exited", "Fund II", or one of several industries. */
function sectionClaims(section: Heading | undefined, areIndustries: boolean): Claim[] {
  if (!section) return [];
  const typed = [...outwards(section)].flatMap(({ text, receipt }) =>
    claimsOf(readTag(text), receipt, PRIORITY.typed - 0.2),
  );
  const isIndustry =
    areIndustries && readTag(section.text).length === 0 && subjectOfHeading(section.text) === undefined;
  const own =
    section.text.length <= 60
      ? [...fact('listedUnder', section.text), ...fact('industry', isIndustry ? section.text : '')]
      : [];
  return [...typed, ...claimsOf(own, section.receipt, PRIORITY.typed - 0.8)];
}

function headingsAreIndustries(sections: (Heading | undefined)[]): boolean {
  const titles = [...new Set(sections.flatMap((section) => section?.text ?? []))];
  const trades = titles.filter((title) => title.split(' ').length <= 5 && soundsLikeIndustry(title));
  return titles.length >= 2 && titles.length < sections.length * 0.7 && trades.length >= titles.length * 0.4;
}

/** By row: the share of the list's usual columns that the row fills. */
function fitOf(grid: Grid): (row: number) => number {
  const usual = grid.columns.filter((column) => column.kind !== 'classes' && column.filled.length >= grid.size * 0.6);
  return (row) => (usual.length === 0 ? 1 : usual.filter((column) => column.cells[row]).length / usual.length);
}

/** Reads every row of a list by the decisions made once for its columns. */
export function readRows(
  list: List,
  filters: () => Filters,
  investor: InvestorKeys,
  uses: Record<string, ColumnUse> = {},
): Row[] {
  const whole = list.whole(uses);
  const { grid, links, names } = whole;
  const sampleRow = sampleRowReader(whole);
  const isLinkedList = links.filter((row) => row.some((link) => link.target !== 'platform')).length >= grid.size * 0.3;
  const readers = labelColumns(grid, names.columns, uses, filters);
  const sections = list.candidate?.sections ?? [];
  const areIndustries = headingsAreIndustries(sections);
  const bySection = new Map([...new Set(sections)].map((section) => [section, sectionClaims(section, areIndustries)]));
  const fit = fitOf(grid);
  // Many rows that differ are a second template, such as the exits' plainer cards, and not oddities.
  const hasOneTemplate = names.rows.filter((name, row) => name && fit(row) < FITS).length <= MAX_ODD_ROWS;
  return names.rows.flatMap((name, row) => {
    if (!name) return [];
    const claims = [...claimsInRow(readers, row), ...(bySection.get(sections[row]) ?? [])];
    const { values, signals } = findingOf(name, claims, links[row] ?? [], investor, uses);
    const fits = fit(row) >= FITS;
    // An intro, a sector's tile or a partner among the cards has no company's link, and often not their shape.
    const isStray = (): boolean =>
      (fit(row) < 0.4 && name.backedBy.length === 0 && (isLinkedList || !name.sureColumn)) ||
      (isLinkedList && (isTag(sampleRow(row)) || isPerson(sampleRow(row))));
    if (!values.website && !values.detailUrl && isStray()) return [];
    if (fits || hasOneTemplate) signals.push({ name: fits ? 'fits-template' : 'off-template' });
    const method = list.candidate ? ('page-structure' as const) : ('structured-data' as const);
    return { finding: { method, values, signals }, name, card: list.candidate?.cards[row] };
  });
}
