import type { Field } from '../../model/fields';
import type { Finding } from '../../model/finding';
import type { ColumnUse } from '../../model/lists';
import type { Signal } from '../../model/signals';
import { fact } from '../fields/facts';
import { soundsLikeIndustry } from '../fields/industries';
import { readTag } from '../fields/read-topic';
import type { Card } from '../grid/card';
import { detailLinkAmong, isNamedAfter, websiteAmong } from '../grid/company-links';
import type { Filters } from '../grid/filters';
import type { Grid } from '../grid/grid';
import { type ColumnReader, labelColumns, SURE } from '../grid/labeller';
import { type Claim, claimsOf, settle } from '../grid/values';
import type { RowName } from '../naming/names';
import type { WitnessKind } from '../naming/witnesses';
import type { List, NamedGrid } from './list';
import { outwards, type Section } from './sections';
import { subjectOfHeading } from './subjects';

/** A company as one list gives it. */
export interface Row {
  finding: Finding;
  name: RowName;
  card: Card | undefined;
}

const WITNESS_WORDS: Record<WitnessKind, string> = {
  text: 'text',
  caption: 'image caption',
  description: 'description',
  slug: 'link',
  domain: 'domain',
  file: 'file name',
};
const EXACT_FIELDS: Field[] = ['status', 'investmentYear', 'foundedYear', 'ceo'];

export const isSpelled = ({ from }: RowName): boolean =>
  from === 'text' || from === 'caption' || from === 'description';

function nameSignals(name: RowName): Signal[] {
  const detail = [name.from, ...name.backedBy].map((kind) => WITNESS_WORDS[kind]).join(', ');
  const witness =
    name.backedBy.length > 0
      ? 'witnesses-agree'
      : name.contradicted
        ? 'witnesses-differ'
        : isSpelled(name)
          ? 'single-witness'
          : 'name-guessed';
  return [{ name: witness, detail }, ...(name.sureColumn ? [{ name: 'name-column-sure' as const }] : [])];
}

/** What the headings over a card say: "Exited", "Fund II", or one of several industries. */
function sectionClaims(section: Section | undefined, areIndustries: boolean): Claim[] {
  if (!section) return [];
  const typed = [...outwards(section)].flatMap(({ text, receipt }) =>
    claimsOf(readTag(text), receipt, SURE.typed - 0.2),
  );
  const isIndustry =
    areIndustries && readTag(section.text).length === 0 && subjectOfHeading(section.text) === undefined;
  const own =
    section.text.length <= 60
      ? [...fact('listedUnder', section.text), ...fact('industry', isIndustry ? section.text : '')]
      : [];
  return [...typed, ...claimsOf(own, section.receipt, SURE.typed - 0.8)];
}

function headingsAreIndustries(sections: (Section | undefined)[]): boolean {
  const titles = [...new Set(sections.flatMap((section) => section?.text ?? []))];
  const trades = titles.filter((title) => title.split(' ').length <= 5 && soundsLikeIndustry(title));
  return titles.length >= 2 && titles.length < sections.length * 0.7 && trades.length >= titles.length * 0.4;
}

/** By row: the share of the list's usual columns that the row fills. */
function fitOf(grid: Grid): (row: number) => number {
  const usual = grid.columns.filter((column) => column.kind !== 'classes' && column.filled.length >= grid.size * 0.6);
  return (row) => (usual.length === 0 ? 1 : usual.filter((column) => column.cells[row]).length / usual.length);
}

export const claimsInRow = (readers: ColumnReader[], row: number): Claim[] =>
  readers.flatMap(({ column, read, sureness }) => {
    const cell = column.cells[row];
    return cell ? claimsOf(read(cell), cell.receipt, sureness) : [];
  });

/** One company from its name, claims and links. */
export function findingOf(
  name: RowName,
  claims: Claim[],
  links: NamedGrid['links'][number],
  uses: Record<string, ColumnUse> = {},
): Omit<Finding, 'method'> {
  const { values, inferred } = settle(
    claims.filter(
      ({ field, value }) =>
        field !== 'name' &&
        field !== 'website' &&
        field !== 'detailUrl' &&
        (value !== name.name || field === 'listedUnder'),
    ),
  );
  const signals = nameSignals(name);
  values.name = { value: name.name, receipt: name.cell.receipt };
  const company = { name: name.name, exited: values.status?.value === 'exited', acquirer: values.acquirer?.value };
  const site = websiteAmong(links, company, uses);
  const detail = detailLinkAmong(links, name.name, uses);
  if (site) values.website = { value: site.url.href, receipt: site.cell.receipt };
  if (detail) values.detailUrl = { value: detail.url.href, receipt: detail.cell.receipt };
  if (site && !isNamedAfter(site.url, name.name))
    signals.push({ name: 'website-unlike-name', detail: site.url.hostname });
  const guessed = inferred.find((field) => EXACT_FIELDS.includes(field));
  if (guessed) signals.push({ name: 'fact-from-prose', field: guessed });
  return { values, signals };
}

/** Reads every row of a list by the decisions made once for its columns. */
export function readRows(list: List, filters: () => Filters, uses: Record<string, ColumnUse> = {}): Row[] {
  const { grid, links, names } = list.whole(uses);
  const readers = labelColumns(grid, names.columns, uses, filters);
  const sections = list.candidate?.sections ?? [];
  const areIndustries = headingsAreIndustries(sections);
  const bySection = new Map([...new Set(sections)].map((section) => [section, sectionClaims(section, areIndustries)]));
  const fit = fitOf(grid);
  return names.rows.flatMap((name, row) => {
    if (!name) return [];
    const claims = [...claimsInRow(readers, row), ...(bySection.get(sections[row]) ?? [])];
    const { values, signals } = findingOf(name, claims, links[row] ?? [], uses);
    const fits = fit(row) >= 0.6;
    // An intro or a call to action among the cards has neither their shape nor a company's link.
    if (fit(row) < 0.4 && !values.website && !values.detailUrl && name.backedBy.length === 0 && !name.sureColumn)
      return [];
    signals.push({ name: fits ? 'fits-template' : 'off-template' });
    const method = list.candidate ? ('page-structure' as const) : ('structured-data' as const);
    return { finding: { method, values, signals }, name, card: list.candidate?.cards[row] };
  });
}
