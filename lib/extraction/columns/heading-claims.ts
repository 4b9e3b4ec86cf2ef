import { shareOf } from '../../text/grouping';
import { memoize } from '../../text/memoize';
import { nameKey } from '../../text/names';
import { bareStatus } from '../fields/deal';
import { type Fact, fact, LIKELY } from '../fields/facts';
import { soundsLikeIndustry } from '../fields/industries';
import { isOfKind } from '../fields/kinds';
import { batchYear, readParts } from '../fields/read-topic';
import { type Heading, outwards } from '../lists/headings';
import { subjectOfHeading } from '../lists/subjects';
import type { Names } from '../names/name-rows';
import type { Grid } from './grid';
import { PRIORITY } from './labeller';
import { type Claim, claimsOf } from './values';

/** "Current companies (49)" without its count. */
const titleOf = ({ text }: Heading): string => text.replace(/ ?[([]\d*[)\]]?$|:$/, '');

/** What a heading says by its own words: "Exited", "Fund II", "Class of 2021". Years as headings date the deals. */
function factsInTitle(title: string): Fact[] {
  // "Venture. Capital." is a slogan.
  if (title.includes('. ')) return [];
  const year = batchYear(title);
  return year
    ? fact('investmentYear', year)
    : readParts(title).filter(({ field, chance }) => field !== 'industry' && !chance);
}

/** By row: what the headings over its card say, and the one that it is listed under. */
export function claimsOfHeadings(sections: (Heading | undefined)[], { rows }: Names, grid: Grid): Claim[][] {
  const names = new Set(rows.map((name) => name?.key));
  const isBadge = memoize(
    (text: string) =>
      bareStatus(text) !== undefined &&
      grid.columns.some(({ kind, cells }) =>
        cells.some((cell, row) => kind === 'text' && cell?.text === text && sections[row]?.text !== text),
      ),
  );
  // The title of a featured card, or a badge that strayed from its card, may stand over the cards that follow it.
  const headingsOver = (section: Heading | undefined): Heading[] =>
    [...outwards(section)].filter((heading) => !names.has(nameKey(heading.text)) && !isBadge(heading.text));
  const distinct = [...new Set(sections)].map((section) => [section, headingsOver(section)] as const);
  const titles = [...new Set(distinct.flatMap(([, [own]]) => (own ? titleOf(own) : [])))];
  const partsTheList = titles.length > 1 && titles.length < sections.length;
  const open = titles.filter((title) => factsInTitle(title).length === 0 && !subjectOfHeading(title));
  const areIndustries = partsTheList && open.length > 1 && shareOf(open, soundsLikeIndustry) >= LIKELY;

  function claimsUnder(headings: Heading[]): Claim[] {
    const typed = headings.flatMap((heading) =>
      claimsOf(factsInTitle(titleOf(heading)), heading.receipt, PRIORITY.heading),
    );
    const [own] = headings;
    if (!own) return [];
    const title = titleOf(own);
    const isIndustry = areIndustries && open.includes(title) && isOfKind('industry', title);
    // A lone heading may as well be a slogan, or belong to the filter bar.
    const namesTheList = (text: string): boolean =>
      isOfKind('listedUnder', text) &&
      ((partsTheList && text === title) || subjectOfHeading(text) === 'portfolio' || factsInTitle(text).length > 0);
    const over = headings.find((heading) => namesTheList(titleOf(heading)));
    const listed = over ? claimsOf(fact('listedUnder', titleOf(over)), over.receipt, PRIORITY.heading) : [];
    return [...typed, ...listed, ...claimsOf(fact('industry', isIndustry ? title : ''), own.receipt, PRIORITY.heading)];
  }
  const claims = new Map(distinct.map(([section, headings]) => [section, claimsUnder(headings)]));
  return sections.map((section) => claims.get(section) ?? []);
}
