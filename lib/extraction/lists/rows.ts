import { type Features, logOdds } from '../../discovery/classify/model';
import type { Finding } from '../../model/finding';
import type { ColumnUse } from '../../model/lists';
import type { Card } from '../columns/card';
import type { Filters } from '../columns/filters';
import { claimsInRow, findingOf } from '../columns/finding';
import { labelColumns, PRIORITY } from '../columns/labeller';
import { type Claim, claimsOf } from '../columns/values';
import { fact } from '../fields/facts';
import { soundsLikeIndustry } from '../fields/industries';
import { readTag } from '../fields/read-topic';
import type { InvestorKeys } from '../names/investor';
import type { RowName } from '../names/name-rows';
import { type Heading, outwards } from './headings';
import type { List } from './list';
import { ROW_MODEL, rowFeatureReader } from './strays';
import { subjectOfHeading } from './subjects';

/** A company as one list gives it. */
export interface Row {
  finding: Finding;
  name: RowName;
  card: Card | undefined;
  /** What it was judged by, and the log odds that it is a company and no stray. */
  features: Features;
  odds: number;
}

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

/** Reads every row of a list by the decisions made once for its columns. Strays are among them. */
export function readRows(
  list: List,
  filters: () => Filters,
  investor: InvestorKeys,
  uses: Record<string, ColumnUse> = {},
): Row[] {
  const whole = list.whole(uses);
  const { grid, links, names } = whole;
  const featuresOf = rowFeatureReader(whole, investor);
  const readers = labelColumns(grid, names.columns, uses, filters);
  const sections = list.candidate?.sections ?? [];
  const areIndustries = headingsAreIndustries(sections);
  const bySection = new Map([...new Set(sections)].map((section) => [section, sectionClaims(section, areIndustries)]));
  return names.rows.flatMap((name, row) => {
    if (!name) return [];
    const claims = [...claimsInRow(readers, row), ...(bySection.get(sections[row]) ?? [])];
    const found = findingOf(name, claims, links[row] ?? [], investor, uses);
    const features = featuresOf(row, found.values);
    const odds = logOdds(ROW_MODEL, features);
    if (!features.secondTemplate) found.signals.push({ name: features.offTemplate ? 'off-template' : 'fits-template' });
    const method = list.candidate ? ('page-structure' as const) : ('structured-data' as const);
    return { finding: { ...found, method }, name, card: list.candidate?.cards[row], features, odds };
  });
}
